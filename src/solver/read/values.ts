import { describeCharacter, formatCount, PuzzleError, quote } from '../core/errors.ts';
import { LIMITS } from '../core/limits.ts';
import type { Notation, Sheet } from '../model/sheet.ts';
import type { Draft, Page, Strip } from './form.ts';
import { findHoles, type MarkedCells, zeroWarnings } from './holes.ts';
import { HOLE, isBlankMark, isCross, isNumber, MISSING, NAMED_BLANK } from './marks.ts';
import { offsetOf, positionIn, type Row, wordsOf } from './rows.ts';

const LETTER_X = 33;

/** Gives each entry its meaning. Where the caller has said which cells are holes, no mark is taken for one. */
export function toSheet(draft: Draft, page: Page, holesAreNamed: boolean): Sheet {
  const { rows, columns, format, strips, skipped, rules, warning } = draft;
  const { notation } = page;
  const ignoredLines = [...new Set(page.ignoredLines.concat(skipped.map(({ line }) => line)))].sort((a, b) => a - b);
  const sheet: Sheet = {
    rows,
    columns,
    format,
    entries: [],
    holes: [],
    ignoredLines,
    warnings: warning ? [warning] : [],
  };
  if (rules && notation.statesRules) sheet.rules = rules;

  const crossMark = markOfCross(draft, notation);
  const meanings = new Map<string, number | string | undefined>();
  const marked: MarkedCells = new Map();
  for (const strip of strips) {
    page.spend(5 * strip.entries.length);
    for (const entry of strip.entries) {
      const meaning = meanings.get(entry) ?? meaningOf(entry, draft, page, crossMark);
      if (entry.length <= 2) meanings.set(entry, meaning);
      sheet.entries.push(typeof meaning === 'number' ? meaning : null);
      if (meaning === undefined && !notation.isBoard) throw entryError(entry, strip.row, page);
      if (typeof meaning === 'number' || !notation.zeroIsBlank) continue;
      const mark = meaning ?? entry;
      const fault = meaning === undefined ? () => faultOf(entry, strip, draft, page) : undefined;
      if (!marked.has(mark)) marked.set(mark, { cells: [], line: strip.row.line, fault });
      marked.get(mark)?.cells.push(sheet.entries.length - 1);
    }
  }
  if (notation.isBoard) findHoles(sheet, marked, !holesAreNamed);
  sheet.warnings.push(...zeroWarnings(marked, notation));
  return sheet;
}

/** What X marks, unless it is the value 33. */
function markOfCross({ rows, columns, format, strips }: Draft, { xIsBlankBelow = 0, isBoard }: Notation) {
  if (!isBoard) return rows < xIsBlankBelow ? NAMED_BLANK : undefined;
  if (format === 'numbers' || rows * columns < LETTER_X) return HOLE;
  const entries = strips.flatMap((strip) => strip.entries);
  const isAmongLetters = entries.some((entry) => /[a-wyz]/i.test(entry)) || wordsOf(strips[0].row.text).length === 1;
  return isAmongLetters && entries.filter(isCross).length === 1 ? undefined : HOLE;
}

/** A value, a mark, or undefined for what this kind of puzzle cannot hold. */
function meaningOf(entry: string, { format }: Draft, page: Page, crossMark?: string): number | string | undefined {
  const { marks, notation } = page;
  const named = marks.namedAs(entry);
  if (named) return named;
  if (isNumber(entry)) return meaningOfNumber(Number(entry), notation);
  if (isBlankMark(entry)) return /^[a-z<]/i.test(entry) ? entry.toLowerCase() : entry.slice(0, 1);
  if (marks.isHole(entry)) return HOLE;
  if (crossMark && isCross(entry)) return crossMark;
  // Where any integer may stand, a letter is more likely an unknown than a value.
  const isValue = format === 'chars' && entry !== MISSING && (!notation.isSigned || page.format === 'chars');
  return isValue ? Number.parseInt(entry, 36) : undefined;
}

export function meaningOfNumber(value: number, { isSigned, zeroIsBlank }: Notation): number | string | undefined {
  // Adding 0 turns -0 into 0.
  if (isSigned) return Math.abs(value) <= LIMITS.magicValue ? value + 0 : undefined;
  if (value === -1 || (value === 0 && zeroIsBlank)) return String(value);
  return value >= 0 && value <= LIMITS.cellValue ? value + 0 : undefined;
}

export function describeRange({ isSigned }: Notation): string {
  const most = formatCount(isSigned ? LIMITS.magicValue : LIMITS.cellValue);
  return `from ${isSigned ? `-${most}` : 0} to ${most}`;
}

/** The option that would make sense of a number that is out of range. */
export function cureForNumber(number: string, { isBoard, zeroIsBlank }: Notation): string | undefined {
  if (isBoard) return `If it is a hole, set hole=${number.slice(0, 20)}.`;
  return zeroIsBlank ? 'For other numbers, list them in values, or set values=any.' : undefined;
}

function faultOf(entry: string, strip: Strip, { strips, columns }: Draft, page: Page): PuzzleError {
  if (entry !== MISSING) return entryError(entry, strip.row, page);
  const widths = strips.map((each) => each.entries.filter((cell) => cell !== MISSING).length);
  const longest = widths.indexOf(columns);
  // One long row makes all the others short.
  const isOneLong = widths.length > 2 && widths.lastIndexOf(columns) === longest && new Set(widths).size === 2;
  const [odd, other] = isOneLong ? [longest, strips.indexOf(strip)] : [strips.indexOf(strip), longest];
  return new PuzzleError(
    'not_square',
    `Row ${odd + 1} has ${widths[odd]} entries, but row ${other + 1} has ${widths[other]}, and the greatest given ` +
      'does not show that the missing cells are off the board. Mend the row, or write # for each hole.',
    { line: strips[odd].row.line },
  );
}

function entryError(entry: string, row: Row, { notation }: Page): PuzzleError {
  const position = positionIn(row, offsetOf(entry, row));
  if (isNumber(entry)) {
    const cure = cureForNumber(entry, notation) ?? 'If each of its characters is an entry, set format=chars.';
    return new PuzzleError(
      'value_out_of_range',
      `${quote(entry)} is not ${describeRange(notation)}. ${cure}`,
      position,
    );
  }
  const option = notation.isBoard ? 'hole or blank' : 'blank';
  return new PuzzleError(
    'invalid_character',
    `${describeCharacter(entry)} is neither a number nor a blank. If it is a mark, name it in the ${option} option. ` +
      'For letters as values, from 10 for A, set format=chars.',
    position,
  );
}
