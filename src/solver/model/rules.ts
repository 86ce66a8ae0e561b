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
  holes: true,
  values: true,
  sum: true,
} satisfies Record<keyof Rules, true>) as (keyof Rules)[];

/** Generated clients send false or an empty list for a rule that they leave out. */
export const isSet = <Rule>(rule: Rule): rule is NonNullable<Rule> =>
  rule !== undefined && rule !== false && !(Array.isArray(rule) && rule.length === 0);

export const badRule = (message: string): PuzzleError => new PuzzleError('invalid_request', message);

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

/** A misspelt field would silently make another puzzle. */
export function requireFields(path: string, value: unknown, fields: string[], example: string): void {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    throw badRule(`${path} must look like ${example}, and it is ${show(value)}.`);
  }
  for (const name in value) {
    if (!fields.includes(name)) throw badRule(`${path} has no field ${quote(name)}. It looks like ${example}.`);
  }
}

export function toCells(path: string, positions: readonly CellPosition[], shape: Omit<Shape, 'holes'>): number[] {
  const { rows, columns } = shape;
  requireList(path, positions, 'cells', rows * columns);
  const isWithin = (place: number, most: number) => Number.isInteger(place) && place >= 1 && place <= most;
  return positions.map((position, index) => {
    requireFields(`${path}[${index}]`, position, ['row', 'column'], '{"row": 1, "column": 4}');
    const { row, column } = position;
    if (isWithin(row, rows) && isWithin(column, columns)) return cellAt(position, shape);
    throw badRule(
      `${path}[${index}] has row ${show(row)} and column ${show(column)}, which is off the grid. ` +
        `Rows run from 1 to ${rows}, and columns from 1 to ${columns}.`,
    );
  });
}
