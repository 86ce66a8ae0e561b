import { LIMITS } from '../core/limits.ts';
import type { Cell } from '../model/cells.ts';
import type { Notation, Sheet } from '../model/sheet.ts';

const [BLANK, NO_ENTRY, LETTER_X] = [-1, -2, 33];
const [LF, CR, SPACE] = [10, 13, 32];
const MAX_PADDING = 200;
/** As many characters as this may be pencil marks. */
export const PENCIL_MARKS = 729;

const VALUES = Int8Array.from({ length: 128 }, (_, code) => {
  const character = String.fromCharCode(code);
  if ('-*._?'.includes(character)) return BLANK;
  return /[a-z\d]/i.test(character) ? Number.parseInt(character, 36) : NO_ENTRY;
});

/** The commonest input by far is one line of characters, or n lines of n, and nothing else. It is read in one pass. */
export function readBare(text: string, { xIsBlankBelow = 0, statesRules }: Notation): Sheet | undefined {
  let start = 0;
  let end = text.length;
  while (end > 0 && end > text.length - MAX_PADDING && isPadding(text.charCodeAt(end - 1))) end--;
  while (start < end && start < MAX_PADDING && text.charCodeAt(start) === SPACE) start++;
  const side = Math.sqrt(end - start) | 0;
  // A line end after each row but the last makes n² + n - 1 characters.
  const lineEnd = side * side === end - start ? 0 : 1;
  if (side === 0 || side * side + lineEnd * (side - 1) !== end - start) return undefined;
  if (side > (statesRules ? LIMITS.solveSide : LIMITS.readSide) || (statesRules && side * side === PENCIL_MARKS))
    return undefined;

  const cross = side < xIsBlankBelow ? LETTER_X : BLANK;
  const entries = new Array<Cell>(side * side);
  let greatest = 0;
  for (let cell = 0, index = start; cell < entries.length; index += lineEnd) {
    if (lineEnd && cell > 0 && text.charCodeAt(index - 1) !== LF) return undefined;
    for (const rowEnd = cell + side; cell < rowEnd; cell++) {
      const code = text.charCodeAt(index++);
      const value = code < 128 ? VALUES[code] : NO_ENTRY;
      if (value === NO_ENTRY) return undefined;
      entries[cell] = value === BLANK || value === cross ? null : value;
      if (value > greatest && value !== cross) greatest = value;
    }
  }
  // One of the lines may be a word, or each may be a small Sudoku.
  if (statesRules && lineEnd && (greatest > side + 9 || greatest * greatest <= side)) return undefined;
  return { rows: side, columns: side, format: 'chars', entries, holes: [], ignoredLines: [] };
}

const isPadding = (code: number) => code === SPACE || code === LF || code === CR;
