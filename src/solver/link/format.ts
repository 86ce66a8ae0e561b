// What reading and writing f-puzzles data share.
import { PuzzleError } from '../core/errors.ts';
import { range } from '../core/numbers.ts';
import { isOnGrid, toRows } from '../model/cells.ts';
import type { CellPosition } from '../model/schema.ts';
import type { RuleDefinition } from '../sudoku/rules/define.ts';

/** It lists the `constraints` that f-puzzles cannot state. Other programs see only their drawings. */
export const OWN_KEY = 'cryptogrid';

export const linkError = (fault: string): PuzzleError =>
  new PuzzleError('syntax_error', `This f-puzzles data ${fault}.`);

export const nameOf = ({ row, column }: CellPosition): string => `R${row}C${column}`;

export const inReadingOrder = (cells: readonly CellPosition[]): CellPosition[] =>
  cells.toSorted((a, b) => a.row - b.row || a.column - b.column);

export type Offset = [down: number, right: number];

export const DIRECTIONS = new Map<unknown, Offset>([
  ['DR', [1, 1]],
  ['DL', [1, -1]],
  ['UR', [-1, 1]],
  ['UL', [-1, -1]],
]);

/** The cells that a clue outside the grid looks along. */
export const seenFrom = ({ row, column }: CellPosition, [down, right]: Offset, side: number): CellPosition[] =>
  range(side)
    .map((place) => ({ row: row + down * (place + 1), column: column + right * (place + 1) }))
    .filter((cell) => isOnGrid(cell, side));

export const diagonalsOf = (side: number): [key: string, cells: CellPosition[]][] => [
  ['diagonal-', seenFrom({ row: 0, column: 0 }, [1, 1], side)],
  ['diagonal+', seenFrom({ row: 0, column: side + 1 }, [1, -1], side)],
];

/** Each cell's box, counted from 0 as f-puzzles does. */
export const boxLabels = (side: number, height: number): number[] =>
  toRows({ rows: side, columns: side }, (cell) => {
    const [row, column] = [Math.floor(cell / side), cell % side];
    return row - (row % height) + Math.floor((column * height) / side);
  }).flat();

const LAYOUTS = {
  any: 'cells',
  corner: 'cells',
  pair: 'edge',
  line: 'lines',
  loop: 'lines',
  diagonal: 'outside',
  rowOrColumn: 'outside',
} as const;

export const layoutOf = ({ fpuzzles, form }: RuleDefinition) =>
  fpuzzles?.layout ?? (form ? LAYOUTS[form.name] : 'flag');
