import { PuzzleError } from '../../core/errors.ts';
import { LIMITS } from '../../core/limits.ts';
import { isSquare } from '../../core/numbers.ts';
import type { Line } from '../../core/text.ts';
import { opensList } from '../brackets.ts';
import { looseCells, SPACED, tableCuts } from '../cuts.ts';
import { undress } from '../dressing.ts';
import { gridField } from '../fields.ts';
import type { Page, Reader } from '../form.ts';
import { recognise } from '../forms.ts';
import { entriesIn } from '../margins.ts';
import { greatestOf, isNumberOrBlank } from '../marks.ts';
import { findNearSquare } from '../near-miss.ts';
import { toPage } from '../page.ts';
import { charactersOf, most, wordsOf } from '../rows.ts';

// Whether some lines of a batch are one grid, or a grid each.

/** No block of rows is longer: the tallest board, with a frame round each row and a few headings. */
export const MAX_BLOCK_LINES = 2 * LIMITS.boardSide + 8;

export const widthOf = ({ text }: Line): number => charactersOf(text).length;

/** Only pencil marks, nine lines of 81, have longer rows with no separator in them. */
const isWholeGrid = ({ text }: Line) => text.length >= 81 && !/[^\w.*-]/.test(text);

const mayBeBlock = (lines: Line[]) =>
  lines.length > 1 && lines.length <= MAX_BLOCK_LINES && (lines.length === 9 || !lines.slice(0, 2).every(isWholeGrid));

/** Several rows in brackets, which is a whole grid and not a row of bracketed cells. */
const holdsLists = ({ text }: Line) => opensList(text) && /[\]})](?:,|,? {1,9}(?=[{(]))\s{0,9}[[{(]|\]\]/.test(text);

const pageOf = (lines: Line[], reader: Reader): Page =>
  toPage(
    lines.map(({ number, text }) => ({ number, text: reader.marks.respell(text) })),
    reader,
  );

/** Whether the reader finds in these lines one grid that is spread over them. */
export function isBlock(lines: Line[], reader: Reader): boolean {
  if (!mayBeBlock(lines)) return false;
  if (lines.every(({ text }) => isPlainRow(text, lines.length))) return lines.length <= LIMITS.solveSide;
  if (lines.every(holdsLists)) return false;
  try {
    const draft = recognise(pageOf(lines, reader));
    if (!draft || Math.max(draft.rows, draft.columns) > (reader.notation.isBoard ? LIMITS.boardSide : LIMITS.solveSide))
      return false;
    // A string that states rules may be wrapped over several lines.
    const isOnOneLine = draft.strips[0].row.line === draft.strips.at(-1)?.row.line;
    if (isOnOneLine) return draft.rules !== undefined && draft.skipped.length === 0;
    const holdsGivens = () => greatestOf(entriesIn(draft.strips)) <= draft.rows * draft.columns;
    return draft.rows === draft.columns || (holdsGivens() && !areSmallSquares(lines, reader));
  } catch (error) {
    if (error instanceof PuzzleError) return false;
    throw error;
  }
}

/** Spares the commonest blocks a second reading. */
function isPlainRow(text: string, side: number): boolean {
  if (text.length === side) return !/[^\w.*-]/.test(text);
  if (side < 3 || text.length >= 5 * side || /[^\d.*_ ,-]/.test(text)) return false;
  return (text.includes(',') ? text.split(',') : wordsOf(text)).length === side;
}

/** Whether most lines could each be a whole board, since no entry is too great for that. */
function areSmallSquares(lines: Line[], { notation }: Reader): boolean {
  return most(lines, ({ text }) => {
    const cells = looseCells(text.replace(/["']/g, ''));
    return isSquare(cells.length) && cells.length >= notation.leastSide ** 2 && greatestOf(cells) <= cells.length;
  });
}

/** A block with a broken row is one bad puzzle, unless its rows could each be a grid of so many cells. */
export function isBrokenBlock(lines: Line[], leastCells: number, reader: Reader): boolean {
  if (!mayBeBlock(lines)) return false;
  const { notation, marks, spend } = reader;
  const rows = undress(lines.map(({ number, text }) => ({ text: marks.respell(text), line: number, indent: 0 })));
  const isRowOfBoard = (cells: string[]) =>
    cells.length > 1 && cells.every(marks.isEntry) && greatestOf(cells) <= LIMITS.solveCells;
  if (notation.isBoard && most(rows, ({ text }) => isRowOfBoard(looseCells(text))) && !areSmallSquares(lines, reader))
    return true;

  const near =
    findNearSquare(rows, 'chars', spend) ??
    [SPACED, ...tableCuts(rows)].map((cut) => findNearSquare(rows, 'numbers', spend, cut)).find(Boolean);
  const isFramed =
    rows.length > 3 && rows.every(({ text }) => text.includes('|')) && most(lines, (line) => widthOf(line) < 16);
  if (!isFramed && (!near || near.width > LIMITS.solveSide)) return false;
  const isRowOfNumbers = ({ text }: Line) =>
    wordsOf(text).every((entry) => entry.length <= String(lines.length ** 2).length && isNumberOrBlank(entry));
  const cellsOn = (line: Line) => gridField(line.text)?.text.length ?? (isSquare(widthOf(line)) ? widthOf(line) : 0);
  return most(lines, isRowOfNumbers) || !most(lines, (line) => cellsOn(line) >= leastCells);
}

/** Whether the first line opens brackets that only the last closes, however many lines a program spreads them over. */
export function isOneList(lines: Line[]): boolean {
  if (lines.length < 2 || !/[[{(]/.test(lines[0].text)) return false;
  // A list may hold a whole puzzle on each line.
  const isPuzzle = (line: Line) =>
    (gridField(line.text)?.text.length ?? 0) > LIMITS.solveSide ||
    (line.text.includes('[[') && line.text.includes(']]'));
  if (lines.slice(0, 3).some(isPuzzle)) return false;
  let depth = 0;
  return lines.every(({ text }, index) => {
    for (const bracket of text.match(/[[\]{}()]/g) ?? []) depth += '[{('.includes(bracket) ? 1 : -1;
    return index === lines.length - 1 ? depth === 0 : depth > 0;
  });
}
