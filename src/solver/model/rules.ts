import { invalidRequest } from '../core/errors.ts';
import { cellAt } from './cells.ts';
import type { Shape } from './model.ts';
import type { CellPosition, Rules } from './schema.ts';

export const RULE_NAMES = Object.keys({
  boxRows: true,
  symbols: true,
  diagonals: true,
  regions: true,
  cages: true,
  candidates: true,
  constraints: true,
  holes: true,
  values: true,
  sum: true,
} satisfies Record<keyof Rules, true>) as (keyof Rules)[];

export function toCells(path: string, positions: readonly CellPosition[], shape: Omit<Shape, 'holes'>): number[] {
  const { rows, columns } = shape;
  return positions.map((position, index) => {
    const { row, column } = position;
    if (row <= rows && column <= columns) return cellAt(position, shape);
    throw invalidRequest(
      `${path}[${index}] has row ${row} and column ${column}, which is off the grid. ` +
        `Rows run from 1 to ${rows}, and columns from 1 to ${columns}.`,
    );
  });
}
