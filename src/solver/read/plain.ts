import { describeCharacter, formatCount, PuzzleError, quote } from '../core/errors.ts';
import { isSquare, range } from '../core/numbers.ts';
import { emptyGridError, LINE_WORK, MANY_GRIDS_CURE, MAX_ROWS, requireReadableSide } from './bounds.ts';
import { type Draft, type Page, squareDraft } from './form.ts';
import { isNumber, isNumberOrBlank, valueLimit } from './marks.ts';
import { describeFault, findNearSquare, refuseBrokenTable, refuseNearMiss } from './near-miss.ts';
import { characterAt, charactersOf, offsetOf, positionIn, type Row, wordsOf } from './rows.ts';

const SEPARATORS = range(128).map((code) => charactersOf(String.fromCharCode(code)) === '');

/** The plain rule: every entry in order, wherever the lines break. */
export function readPlainly(page: Page): Draft {
  const { rows, format, solves } = page;
  // These cannot be the rows of a grid, so there is no broken row to look for before counting.
  if (rows.length === 1 || rows.length > MAX_ROWS) requireReadableSide(Math.floor(Math.sqrt(countEntries(page))));
  // A plus sign belongs to a number, so the fault is more likely in the rows.
  if (format === 'auto' && page.notation.isSigned) refuseNearMiss(page);
  refuseCharacters(rows, page);
  if (format === 'numbers') {
    refuseWords(rows, page);
    refuseBrokenTable(page);
  }
  if (format === 'auto') refuseNearMiss(page);
  if (format === 'auto' && solves) refuseNumbers(page);

  const runs = rows.map(({ text }) => {
    page.spend(LINE_WORK + text.length);
    return format === 'numbers' ? wordsOf(text) : charactersOf(text);
  });
  const widths = runs.map(({ length }) => length).filter(Boolean);
  const count = widths.reduce((sum, width) => sum + width, 0);
  if (count === 0) throw emptyGridError();
  const side = Math.floor(Math.sqrt(count));
  requireReadableSide(side);
  if (side * side !== count) throw notSquareError(count, widths, page);

  const strips = rows.map((row, index) => ({ row, entries: [...runs[index]] }));
  const draft = squareDraft(format === 'numbers' ? format : 'chars', strips);
  const odd = runs.findIndex(({ length }) => length > 0 && length !== side);
  if (widths.length > 1 && odd >= 0) {
    const message = `The ${formatCount(widths.length)} lines were run together and cut into ${side} rows of ${side}.`;
    draft.warning = { code: 'reflowed', message, line: rows[odd].line };
  }
  return draft;
}

function countEntries({ rows, format, spend }: Page): number {
  let count = 0;
  for (const { text } of rows) {
    spend(text.length);
    for (let index = 0, isInEntry = false; index < text.length; index++) {
      const isSeparator = SEPARATORS[text.charCodeAt(index)] === true;
      if (!isSeparator && !(isInEntry && format === 'numbers')) count++;
      isInEntry = !isSeparator;
    }
  }
  return count;
}

export function refuseCharacters(rows: Row[], { format, notation }: Page, areNumbers = format === 'numbers'): void {
  const allowed = `${format === 'chars' ? '' : ',;|'}${notation.isBoard ? '#' : ''}${areNumbers ? '+' : ''}`;
  const forbidden = new RegExp(`[^\\w.*?\\s${allowed}-]`);
  for (const row of rows) {
    const offset = row.text.search(forbidden);
    if (offset < 0) continue;
    const character = characterAt(row, offset);
    const cure = format === 'chars' ? 'With format=chars, only spacing is skipped.' : cureFor(row.text.slice(offset));
    throw new PuzzleError(
      'invalid_character',
      `${describeCharacter(character)} has no meaning here. An entry is 0-9 or A-Z, and a blank is -, *, ., _ or ?. ${cure}`,
      positionIn(row, offset),
    );
  }
}

function cureFor(rest: string): string {
  if (/^#[A-Z]{1,5}[/!?]/.test(rest)) return "It starts a spreadsheet's error: mend that cell.";
  return rest[0] === '#'
    ? 'It is a hole only in a Numbrix or a Hidato: set kind.'
    : 'Name any other in the blank option.';
}

export function refuseWords(rows: Row[], { marks, spend }: Page): void {
  for (const row of rows) {
    spend(LINE_WORK + 3 * row.text.length);
    const entry = wordsOf(row.text).find((word) => !marks.isEntry(word));
    if (entry === undefined) continue;
    const offset = offsetOf(entry, row) + entry.search(/\D/);
    throw new PuzzleError(
      'invalid_character',
      `${describeCharacter(characterAt(row, offset))} makes ${quote(entry)} neither a whole number nor a blank. ` +
        'For one character per entry, set format=chars.',
      positionIn(row, offset),
    );
  }
}

/** Numbers of several digits that are not set out in rows would be cut into their digits. */
function refuseNumbers({ rows, marks, notation }: Page): void {
  const words = rows.flatMap(({ text }) => wordsOf(text));
  const side = Math.ceil(Math.sqrt(words.length));
  if (side < 3 || !words.every(marks.isEntry)) return;
  const numbers = words.filter(isNumber);
  const limit = valueLimit(notation, side);
  const long = numbers.find((number) => /^(?:[-+]|[1-9].)/.test(number));
  if (long === undefined || numbers.some((number) => Number(number) > limit)) return;
  throw new PuzzleError(
    'not_square',
    `These ${formatCount(words.length)} entries are not in n rows of n, so ${quote(long)} could be one number or ` +
      'several entries. Set format=numbers or format=chars to say which.',
  );
}

function notSquareError(count: number, widths: number[], page: Page): PuzzleError {
  const side = Math.floor(Math.sqrt(count));
  const square = (length: number) => `${formatCount(length * length)} (${length}x${length})`;
  const miss = findNearSquare(page.rows, page.format === 'numbers' ? 'numbers' : 'chars', page.spend);
  const { fault, position } = miss ? describeFault(miss) : { fault: undefined, position: undefined };
  const words = page.rows.flatMap(({ text }) => wordsOf(text));
  const [width] = widths;
  const areBlocks = width >= 4 && widths.length % width === 0 && widths.every((each) => each === width);
  let cure = areBlocks ? `They may be ${widths.length / width} grids. ${MANY_GRIDS_CURE}` : 'Write - for each blank.';
  if (words.length > 1 && isSquare(words.length) && words.every(isNumberOrBlank)) {
    cure = 'If they are separated numbers, set format=numbers.';
  }
  const sentences = [
    `There are ${formatCount(count)} entries, which is not a perfect square.`,
    `The nearest are ${square(side)} and ${square(side + 1)}.`,
    fault,
    cure,
  ];
  return new PuzzleError('not_square', sentences.filter(Boolean).join(' '), position);
}
