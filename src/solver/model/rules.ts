import { PuzzleError, quote } from '../core/errors.ts';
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

export const badRule = (message: string): PuzzleError => new PuzzleError('invalid_request', message);

export function toCells(path: string, positions: readonly CellPosition[], shape: Omit<Shape, 'holes'>): number[] {
  const { rows, columns } = shape;
  return positions.map((position, index) => {
    const { row, column } = position;
    if (row <= rows && column <= columns) return cellAt(position, shape);
    throw badRule(
      `${path}[${index}] has row ${row} and column ${column}, which is off the grid. ` +
        `Rows run from 1 to ${rows}, and columns from 1 to ${columns}.`,
    );
  });
}
/** A caller's value, for a message. */
export const show = (value: unknown): string => {
  if (typeof value === 'number' || value === null) return String(value);
  return typeof value === 'string' ? quote(value) : Array.isArray(value) ? 'a list' : `of type ${typeof value}`;
};

/** Refuses a list before it is walked. `path` names it, as in `cages[2].cells`. */
export function requireList(path: string, list: unknown, of: string, most: number): asserts list is readonly unknown[] {
  if (!Array.isArray(list)) throw badRule(`${path} must be a list of ${of}, and it is ${show(list)}.`);
  if (list.length > most) throw badRule(`${path} has ${list.length} ${of}, and this grid allows at most ${most}.`);
}
