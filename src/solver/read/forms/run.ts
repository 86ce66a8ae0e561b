import { formatCount } from '../../core/errors.ts';
import { isSquare } from '../../core/numbers.ts';
import { MAX_ROWS, MAX_SOLVE_LENGTH } from '../bounds.ts';
import {
  type Draft,
  entriesIn,
  type Form,
  isDraft,
  most,
  notSquare,
  type Outcome,
  reachOf,
  type Strip,
  squareDraft,
  strayEntry,
} from '../form.ts';
import { greatestOf, isNumber, isWrittenBlank, valueLimit } from '../marks.ts';
import { isFigure, type Page, TextLine } from '../page.ts';
import { cut, entryTest, hasLongNumbers, type Spelling, spellingsOf } from '../spelling.ts';
import { sizesOn } from './boxes.ts';
import { countMiss, longFields } from './fields.ts';
import { marksIn } from './pencil.ts';
import { rows } from './rows.ts';

// Grids whose lines are not their rows.

/** The lines that are no notes. With none, the one that has words before its entries. */
function linesOfCells({ lines }: Page): TextLine[] {
  const short = lines.filter(({ text }) => text.trim().length < 3);
  // One entry on each line.
  if (short.length > 8 && lines.every((line) => line.text.trim().length < 3 || line.isProse)) return short;
  const written = lines.filter(
    (line) => !line.isRule && !(line === lines[0] && lines.length > 1 && sizesOn(line.text)),
  );
  const found = written.filter((line) => !line.isProse);
  const filled = found.filter(({ body }) => /[^-*\s,;|]/.test(body));
  // Dashes or commas beside one line of cells are a rule, unless they could be as many cells.
  const separatorsOn = ({ tokens, words }: TextLine) => tokens.length - words.length;
  const isLike = (line: TextLine, cells: TextLine) =>
    Math.abs(line.body.length - cells.body.length) <= 2 + cells.body.length / 4 ||
    (separatorsOn(line) > 0 && separatorsOn(line) === separatorsOn(cells));
  if (filled.length === 1 && !found.some((line) => line !== filled[0] && isLike(line, filled[0]))) return filled;
  if (found.length > 0) return found;
  return written.length === 1 ? written : written.filter(({ hasHead }) => hasHead);
}

/** Every entry in order on one line, or wrapped over lines that are each longer than a row. */
export const run: Form = (page) => {
  const isHuge = page.lines.length > MAX_ROWS || page.lines.some(({ text }) => text.length > MAX_SOLVE_LENGTH);
  const lines = isHuge ? [] : linesOfCells(page);
  if (lines.length === 0 || (lines.length > 1 && (!page.solves || page.notation.isBoard))) return [];
  // The rows of a square are never so long.
  if (lines.length > 1 && lines[0].body.length < 2 * lines.length && lines[0].body.trim().length > 2) return [];
  return spellingsOf({ ...page, lines }).flatMap((spelling) => {
    const strips = lines.map((line) => cut(line, spelling, page));
    return readRun(strips, spelling, page).filter((outcome) => !isDraft(outcome) || fitsHead(outcome, lines, page));
  });
};

/** A first line of several numbers may be left out only if it states this grid's size. Otherwise it may be a row. */
function fitsHead({ columns }: Draft, used: TextLine[], { lines: [head] }: Page): boolean {
  const sizes = used.includes(head) ? [] : (sizesOn(head.text) ?? []);
  return sizes.length < 2 || sizes.every((size) => size === columns || size * size === columns);
}

function readRun(strips: Strip[], spelling: Spelling, page: Page): Outcome[] {
  const last = strips[strips.length - 1];
  // With no blank written, the spaces may be the blanks.
  if (/^[1-9 ]{60,92}$/.test(last.line.text) && /\d {2}/.test(last.line.text)) return [];
  // Where blanks are written, a delimiter may end each line.
  if (entriesIn(strips).some(isWrittenBlank) && strips.every(({ entries }) => !entries.slice(0, -1).includes(''))) {
    for (const strip of strips) strip.entries = strip.entries.filter(Boolean);
  }
  const end = last.entries.at(-1) ?? '';
  const isRated = page.format === 'auto' && isFigure(end) && !isNumber(end);
  if (isRated) last.entries.pop();
  const entries = entriesIn(strips);
  const side = Math.round(Math.sqrt(entries.length));
  const isSpelt = spelling === 'numbers' ? areNumbers(entries, side, page) : areCharacters(strips, side, page);
  if (side === 0 || !isSpelt) return [];

  const isEntry = entryTest(spelling, page);
  for (const { line, entries: own } of strips) {
    const stray = own.find((entry) => !isEntry(entry));
    // Letters are for another spelling to judge.
    if (stray)
      return spelling === 'digits' && /[a-z]/i.test(stray) ? [] : [strayEntry(entries.indexOf(stray) / 2, stray, line)];
  }
  if (strips.length > 1 && !areWrapped(strips, side, page)) return [];
  if (!isSquare(entries.length)) {
    const { line } = strips.find((strip) => strip.entries.length % side !== 0) ?? last;
    // Of two spellings, the one that is nearer to a square has got further.
    const reach = reachOf(strips) - Math.abs(side * side - entries.length) / side;
    return [{ ...countMiss(entries.length, line), reach }];
  }
  const isAlone = page.lines.length === strips.length && !last.note && !last.line.hasHead && !entries.includes('');
  return side > 2 || isAlone ? [squareDraft(strips)] : [];
}

/** Groups of digits, as in `003020600 900305001`, are not numbers. With 81 of them, they are pencil marks. */
function areNumbers(entries: string[], side: number, { format, solves, notation }: Page): boolean {
  if (format === 'numbers' || entries.every((entry) => entry.length < 2 || /^(?:null|none|nan)$/i.test(entry)))
    return true;
  const areSmall = greatestOf(entries) <= 2 * valueLimit(notation, side) || most(entries, ({ length }) => length < 3);
  return solves && side > 2 && (areSmall || side === 9);
}

/** A word that is a whole grid is not part of a larger one, unless each word is a row. */
function areCharacters(strips: Strip[], side: number, page: Page): boolean {
  if (!page.solves) return true;
  const { words } = strips[0].line;
  if (strips.length === 1 && words.length > 1 && !strips[0].note) {
    const grids = longFields(words.join(' ')).filter(({ text }) => isSquare(text.length) && text.length !== side);
    if (grids.length > 1 || grids.some(({ text }) => text.length >= 81)) return false;
    const areAlike = words.every(({ length }) => length === words[0].length);
    if (!areAlike && words.length >= 9 && isSquare(words.length) && words.every(page.marks.isEntry)) return false;
  }
  return words.every((word) => word.length === side && !word.endsWith('.0')) || !hasLongNumbers(strips, side, page);
}

function areWrapped(strips: Strip[], side: number, page: Page): boolean {
  const widths = strips.map(({ entries }) => entries.length);
  if (widths.every((width) => width === 1)) return true;
  if (page.notation.statesRules && marksIn(entriesIn(strips))) return true;
  const areGrids =
    widths.every((width) => width === widths[0]) && isSquare(widths[0]) && widths[0] >= page.notation.leastSide ** 2;
  return !areGrids && widths.slice(0, -1).every((width) => width >= 2 * side);
}

/** Rows on one line, joined by `/` or `;` or, where blanks are 0, by `.`. */
export const joinedRows: Form = (page) => {
  const [line, second] = page.lines.length > MAX_ROWS ? [] : linesOfCells(page);
  if (!line || second || line.text.length > MAX_SOLVE_LENGTH) return [];
  const body = line.body.trim();
  const dotted = /^\w{4,36}(?:\.\w{4,36}){3,35}(?!\S)/.exec(body)?.[0];
  const unrated = body.replace(/\s(?:\w\w=)?\d+\.\d[\d./]*$/, '');
  const joint = unrated.includes('/') ? '/' : body.includes(';') && !body.includes(';;') ? ';' : undefined;
  const parts = dotted?.includes('0') ? dotted.split('.') : joint ? unrated.split(joint, MAX_ROWS).filter(Boolean) : [];
  if (parts.length < 2 || body.includes('://') || isFigure(body)) return [];
  const lines = parts.map((part) => new TextLine(line.number, part));
  const isWhole = (outcome: Outcome) => (isDraft(outcome) ? outcome.strips.length === parts.length : parts.length > 2);
  const outcomes = rows({ ...page, lines }).filter(isWhole);
  return outcomes.map((outcome) =>
    isDraft(outcome) ? outcome : { ...outcome, reach: 2 * outcome.reach, position: { line: line.number } },
  );
};

/** The rule of /grid and of the format option: every entry in order, wherever the lines break. */
export function inOrder(page: Page): Outcome {
  const { format, marks, spend } = page;
  const strips: Strip[] = [];
  let count = 0;
  for (const line of page.lines.filter(({ isRule }) => !isRule || format === 'chars')) {
    spend(3 * line.text.length);
    const words = format === 'chars' ? line.text.split(/\s+/).filter(Boolean) : line.words;
    const stray = words.find((word) =>
      format === 'numbers'
        ? !marks.isEntry(word)
        : /[^\w.*?#-]/.test(word) || (word.includes('#') && !marks.isHole('#')),
    );
    if (stray !== undefined) {
      const character = /[^\w.*?-]/u.exec(stray)?.[0] ?? stray;
      const miss = strayEntry(0, format === 'numbers' ? stray : character, line);
      return format === 'chars'
        ? { ...miss, message: `With format=chars, only spacing is skipped. ${miss.message}` }
        : miss;
    }
    const entries = format === 'numbers' ? words : [...words.join('')];
    count += entries.length;
    if (entries.length > 0) strips.push({ line, entries });
  }
  if (count === 0) return notSquare(0, 'These lines have no entries. Write - for each blank.');
  const words = page.lines.length < MAX_ROWS ? page.lines.flatMap((line) => line.words) : [];
  const areNumbers = words.length > 1 && isSquare(words.length) && words.every(marks.isEntry);
  if (!isSquare(count))
    return countMiss(count, undefined, areNumbers ? 'If they are separated numbers, set format=numbers.' : undefined);
  const side = Math.sqrt(count);
  const odd = strips.length > 1 && !page.solves && strips.find(({ entries }) => entries.length !== side);
  const message = `The ${formatCount(strips.length)} lines were run together and cut into ${side} rows of ${side}.`;
  return { ...squareDraft(strips), warning: odd ? { code: 'reflowed', message, line: odd.line.number } : undefined };
}
