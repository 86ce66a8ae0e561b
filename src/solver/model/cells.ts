import type { Shape } from './model.ts';
import type { CellPosition } from './schema.ts';

export const DEFAULT_SIZE = 9;
/** One character for each value from 0. */
export const SYMBOLS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** A value, or null for a blank. */
export type Cell = number | null;

type Extent = Pick<Shape, 'rows' | 'columns'>;

export const cellPosition = (cell: number, { columns }: Extent): CellPosition => ({
  row: Math.floor(cell / columns) + 1,
  column: (cell % columns) + 1,
});

export const cellAt = ({ row, column }: CellPosition, { columns }: Extent): number => (row - 1) * columns + column - 1;

export const isOnGrid = ({ row, column }: CellPosition, side: number): boolean =>
  Math.min(row, column) >= 1 && Math.max(row, column) <= side;

/** "row 1, column 2" */
export function describeCell(cell: number, extent: Extent): string {
  const { row, column } = cellPosition(cell, extent);
  return `row ${row}, column ${column}`;
}

export const positionName = ({ row, column }: CellPosition): string => `r${row}c${column}`;

/** "r1c2" */
export const cellName = (cell: number, extent: Extent): string => positionName(cellPosition(cell, extent));

export function toRows<Value>({ rows, columns }: Extent, valueIn: (cell: number) => Value): Value[][] {
  // Arrays of the exact length take half the memory of grown ones.
  const table = new Array<Value[]>(rows);
  for (let row = 0; row < rows; row++) {
    table[row] = new Array<Value>(columns);
    for (let column = 0; column < columns; column++) table[row][column] = valueIn(row * columns + column);
  }
  return table;
}
