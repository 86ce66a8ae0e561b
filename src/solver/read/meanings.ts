import { describeCharacter, formatCount, type Position, PuzzleError, quote } from '../core/errors.ts';
import { LIMITS } from '../core/limits.ts';
import { range } from '../core/numbers.ts';
import { type Cell, describeCell, toRows } from '../model/cells.ts';
import type { GridFormat, Notation, Sheet } from '../model/sheet.ts';
import { HOLE, isBlankMark, isCross, isNumber, type Marks, MISSING, NAMED_BLANK } from './marks.ts';

// From entries to sheets. A mark may be a blank, a hole or a value, so there may be several.

const [CROSS, LETTER_X] = ['x', 33];

export interface Written {
  columns: number;
  format: GridFormat;
  entries: string[];
  positionOf?(entry: string): Position;
}

export interface Marking {
  notation: Notation;
  marks: Marks;
  /** The caller has said which cells are holes, so no mark is taken for one. */
  holesAreNamed: boolean;
  /** Where any integer may stand, a letter is more likely an unknown than a value, unless the caller says so. */
  format: GridFormat | 'auto';
}

export function toSheets(written: Written, marking: Marking): Sheet[] {
  const { columns, format, entries } = written;
  const { notation } = marking;
  const sheet: Sheet = { rows: entries.length / columns, columns, format, entries: [], holes: [], ignoredLines: [] };
  const hasCrosses = entries.some(isCross) && !isCrossAValue(written, notation);
  const meanings = new Map<string, number | string | undefined>();
  /** The cells that hold each mark. */
  const marked = new Map<string, number[]>();
  const strays = new Set<string>();
  for (const [cell, entry] of entries.entries()) {
    const meaning =
      meanings.get(entry) ??
      (hasCrosses && isCross(entry) && !marking.marks.namedAs(entry) ? CROSS : meaningOf(entry, written, marking));
    if (entry.length <= 2) meanings.set(entry, meaning);
    sheet.entries.push(typeof meaning === 'number' ? meaning : null);
    if (meaning === undefined && (!notation.isBoard || strays.add(entry).size > 1))
      throw entryError(written, cell, notation);
    if (typeof meaning === 'number' || !notation.zeroIsBlank) continue;
    marked.get(meaning ?? entry)?.push(cell) ?? marked.set(meaning ?? entry, [cell]);
  }
  if (!notation.zeroIsBlank) return [sheet];
  if (!notation.isBoard) return withZeroAsValue(sheet, marked);
  const [stray] = strays;
  const sheets = withHoles(sheet, marked, stray, marking);
  if (sheets.length === 0) throw entryError(written, entries.indexOf(stray), notation);
  return sheets;
}

/** X is 33 only in a grid that is large enough, and where values differ, only if it stands once among other letters. */
function isCrossAValue({ columns, format, entries }: Written, { xIsBlankBelow = 0, zeroIsBlank, isSigned }: Notation) {
  if (format === 'numbers' || isSigned) return false;
  if (!zeroIsBlank) return columns >= xIsBlankBelow;
  return (
    entries.length >= LETTER_X &&
    entries.some((entry) => /[a-wyz]/i.test(entry)) &&
    entries.filter(isCross).length === 1
  );
}

/** A value, a mark, or undefined for what this kind of puzzle cannot hold. */
function meaningOf(entry: string, { format, entries }: Written, marking: Marking): number | string | undefined {
  const { marks, notation } = marking;
  const named = marks.namedAs(entry);
  if (named) return named;
  if (entry === MISSING || marks.isHole(entry)) return HOLE;
  if (isBlankMark(entry)) return /^[a-z<]/i.test(entry) ? entry.toLowerCase() : entry.slice(0, 1);
  if (!isNumber(entry)) {
    const isValue = format === 'chars' && /[a-z]/i.test(entry) && (!notation.isSigned || marking.format === 'chars');
    const value = Number.parseInt(entry, 36);
    // Where values differ, a letter that is too great and stands twice is a mark.
    const isMark =
      notation.zeroIsBlank && value > entries.length && entries.indexOf(entry) < entries.lastIndexOf(entry);
    return isValue && !isMark ? value : undefined;
  }
  // Adding 0 turns -0 into 0.
  const value = Number(entry) + 0;
  if (notation.isSigned) return Math.abs(value) <= LIMITS.magicValue ? value : undefined;
  if (value === -1 || (value === 0 && notation.zeroIsBlank)) return String(value);
  return value >= 0 && value <= LIMITS.cellValue ? value : undefined;
}

const greatestGiven = ({ entries }: Sheet) => entries.reduce((most: number, entry) => Math.max(most, entry ?? 0), 0);

/** Beside another blank mark, a lone 0 or -1 in a magic square may be one of its values. */
function withZeroAsValue(sheet: Sheet, marked: Map<string, number[]>): Sheet[] {
  const lone = ['-1', '0'].filter((mark) => marked.get(mark)?.length === 1);
  const count = sheet.entries.length;
  const greatest = greatestGiven(sheet);
  if (lone.length === 0 || lone.length === marked.size || greatest > count) return [sheet];
  const entries = sheet.entries.slice();
  for (const mark of lone) entries[(marked.get(mark) as number[])[0]] = Number(mark);
  const firsts = [Number(lone[0]), (1 - count) / 2].filter(
    (first) => Number.isInteger(first) && first + count > greatest,
  );
  const others = [...firsts.map((first) => `${first}..${first + count - 1}`), 'any'].map((values) => ({
    ...sheet,
    entries,
    rules: { values },
    about: `with ${lone.join(' and ')} as given, in which the values are ${values === 'any' ? 'any integers' : values.replace('..', ' to ')}`,
  }));
  return [{ ...sheet, about: `with ${lone.join(' and ')} as blank` }, ...others];
}

/** Each choice of the marks that are holes which leaves a cell for the greatest given. */
function withHoles(sheet: Sheet, marked: Map<string, number[]>, stray: string | undefined, marking: Marking): Sheet[] {
  const cellsOf = (marks: string[]) => marks.flatMap((mark) => marked.get(mark) ?? []);
  const greatest = greatestGiven(sheet);
  const spare = (marks: string[]) => sheet.entries.length - cellsOf(marks).length - greatest;
  const open = [...marked.keys()].filter((mark) => ![HOLE, NAMED_BLANK, CROSS].includes(mark));
  // X is a hole, unless it is the only mark and the board could not do without those cells.
  const mayBeBlank = open.length === 0 && !marked.has(NAMED_BLANK) && greatest < cellsOf([CROSS]).length;
  const isBlank = open.length === 0 && !marked.has(NAMED_BLANK) && spare([HOLE, CROSS]) < 0 && spare([HOLE]) >= 0;
  const sure = isBlank ? [HOLE] : [HOLE, CROSS];
  // A mark of the author's own must stand more than once, or else be just the holes, not to be a slip.
  if (stray !== undefined && spare([...sure, stray]) !== 0 && !(open.length === 1 && cellsOf(open).length > 1))
    return [];

  let choices: string[][] = [[]];
  const hasOtherBlank = open.length > 1 || marked.has(NAMED_BLANK);
  // With no other blank, a mark that is seldom a blank may be the holes of a board that has been filled in.
  const isFilledIn = ['*', '-1'].includes(open[0]) && cellsOf(open).length < greatest;
  if (stray !== undefined || (!marking.holesAreNamed && (hasOtherBlank || isFilledIn))) {
    const allBut = open.length > 2 ? open.map((blank) => open.filter((mark) => mark !== blank)) : [];
    choices = [[], ...open.map((mark) => [mark]), ...allBut].filter(
      (holes) => holes.length === 0 || spare([...sure, ...holes]) >= 0,
    );
  }
  const sheetOf = (holes: string[], about: string): Sheet => ({
    ...sheet,
    holes: cellsOf(holes).sort((a, b) => a - b),
    about,
  });
  const nameOf = (mark: string) => (mark === '' ? 'each empty cell' : `each ${quote(mark)}`);
  const sheets = choices.map((holes) =>
    sheetOf(
      [...sure, ...holes],
      holes.length > 0
        ? `in which ${holes.map(nameOf).join(' and ')} is a hole`
        : choices.length > 1
          ? `in which ${open.map(nameOf).join(' and ')} is a blank`
          : '',
    ),
  );
  return mayBeBlank && !isBlank
    ? [sheetOf(sure, 'in which each X is a hole'), sheetOf([HOLE], 'in which each X is a blank')]
    : sheets;
}

function entryError({ entries, columns, positionOf }: Written, cell: number, notation: Notation): PuzzleError {
  const entry = entries[cell];
  const { isBoard, isSigned, zeroIsBlank } = notation;
  const position = positionOf?.(entry);
  if (!isNumber(entry) && position) {
    const cure = `If it is a mark, name it in the ${isBoard ? 'hole or blank' : 'blank'} option. For letters as values, from 10 for A, set format=chars.`;
    return new PuzzleError(
      'invalid_character',
      `${describeCharacter(entry)} is neither a number nor a blank. ${cure}`,
      position,
    );
  }
  let cure = position ? 'If each of its characters is an entry, set format=chars.' : 'Write null for a blank.';
  if (zeroIsBlank) cure = 'For other numbers, list them in values, or set values=any.';
  if (isBoard) cure = `If it is a hole, set hole=${entry.slice(0, 20)}.`;
  if (entry === HOLE) cure = 'Only a Numbrix or a Hidato has holes.';
  const most = formatCount(isSigned ? LIMITS.magicValue : LIMITS.cellValue);
  const where = describeCell(cell, { rows: entries.length / columns, columns });
  const message = `${quote(entry)}, at ${where}, is not a whole number from ${isSigned ? `-${most}` : 0} to ${most}. ${cure}`;
  return new PuzzleError('value_out_of_range', message, position);
}

/** A sheet as the `cells` of a request. */
export function cellsOf(sheet: Sheet): (Cell | '#')[][] {
  const holes = new Set(sheet.holes);
  return toRows(sheet, (cell) => (holes.has(cell) ? HOLE : sheet.entries[cell]));
}

/** A list of row, column and value states neither its size nor where it counts from, so it is not read. */
export function refuseClueList(entries: string[], columns: number, { isBoard }: Notation, line: number): void {
  if (entries.length < 12 || entries.length % 3 !== 0 || !entries.every((entry) => /^\d\d?$/.test(entry))) return;
  const places = range(entries.length / 3).map((clue) => `${entries[3 * clue]} ${entries[3 * clue + 1]}`);
  // A grid repeats no value in a row, and a board none at all.
  const givens = entries.flatMap((entry, cell) =>
    Number(entry) ? `${isBoard ? 0 : Math.floor(cell / columns)} ${entry}` : [],
  );
  if (new Set(places).size < places.length || new Set(givens).size >= givens.length - 2) return;
  const cure = 'Write out the grid, with - for each blank. If it is a grid already, set format.';
  throw new PuzzleError('not_square', `This looks like a list of row, column and value. ${cure}`, { line });
}
