import { PuzzleError } from '../core/errors.ts';
import { LIMITS } from '../core/limits.ts';
import { isSquare } from '../core/numbers.ts';
import type { Line } from '../core/text.ts';
import { isNumberOrBlank, wordsOf } from './entries.ts';
import { fitSquare } from './fit.ts';
import { findNearSquare } from './near-miss.ts';
import { tidyRow, toRows } from './rows.ts';

// Whether some lines of a batch are one grid, or a grid each.

const FIELD = /[^ \t:,;]{16,}/g;
/** No block is longer: the largest grid, with a frame round each row and a few headings. */
export const MOST_BLOCK_LINES = 2 * LIMITS.solveSide + 8;

export const widthOf = ({ text }: Line): number => wordsOf(text).join('').length;

const most = (lines: Line[], test: (line: Line) => unknown) => 2 * lines.filter(test).length > lines.length;

/** The first long field of square length. */
export function gridField(text: string): RegExpExecArray | undefined {
  FIELD.lastIndex = 0;
  for (let field = FIELD.exec(text); field; field = FIELD.exec(text)) {
    if (isSquare(field[0].replace(/^"(.*)"$/, '$1').length)) return field;
  }
  return undefined;
}

const hasBlockLength = (lines: Line[]) => lines.length > 1 && lines.length <= MOST_BLOCK_LINES;

export function fits(lines: Line[]): boolean {
  if (!hasBlockLength(lines)) return false;
  try {
    const grid = fitSquare(toRows(lines), { allowX: true });
    return grid !== undefined && grid.size <= LIMITS.solveSide;
  } catch (error) {
    if (error instanceof PuzzleError) return false;
    throw error;
  }
}

export function isNearBlock(lines: Line[]): boolean {
  if (!hasBlockLength(lines)) return false;
  const rows = lines.map(tidyRow);
  const near = findNearSquare(rows, 'chars') ?? findNearSquare(rows, 'numbers');
  return near !== undefined && near.width <= LIMITS.solveSide;
}

/** Whether most lines could each be a grid of at least so many cells. */
export function hasGridsOnLines(lines: Line[], leastCells: number): boolean {
  const isRowOfNumbers = ({ text }: Line) =>
    wordsOf(text).every((entry) => entry.length <= String(lines.length ** 2).length && isNumberOrBlank(entry));
  const cellsOn = (line: Line) => gridField(line.text)?.[0].length ?? (isSquare(widthOf(line)) ? widthOf(line) : 0);
  return !most(lines, isRowOfNumbers) && most(lines, (line) => cellsOn(line) >= leastCells);
}
