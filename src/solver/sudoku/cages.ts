import { invalidRequest } from '../core/errors.ts';
import { filled, sumOf } from '../core/numbers.ts';
import { cellName } from '../model/cells.ts';
import { type Conflicts, describeMiss } from '../model/conflicts.ts';
import { type Constraint, type Model, type Shape, valueAt } from '../model/model.ts';
import { toCells } from '../model/rules.ts';
import type { Cage } from '../model/schema.ts';
import { cage } from './rules/cage.ts';
import { compileAlone } from './rules/stated.ts';

/** Each cage is an all-different group and, if it has a sum, a sum over the same list of cells. */
export function cageConstraints(cages: readonly Cage[], shape: Shape): Constraint[] {
  const owners = filled(shape.rows * shape.columns, -1);
  const constraints: Constraint[] = [];
  for (const [index, stated] of cages.entries()) {
    const path = `cages[${index}]`;
    const cells = toCells(`${path}.cells`, stated.cells, shape);
    if (cells.length === 0) throw invalidRequest(`${path} has no cells. Give it some, or leave it out.`);
    if (cells.some((cell, place) => place > 0 && cell < cells[place - 1])) cells.sort((a, b) => a - b);
    for (const cell of cells) {
      const owner = owners[cell];
      if (owner === index) throw invalidRequest(`${path} lists ${cellName(cell, shape)} twice.`);
      if (owner >= 0) throw invalidRequest(`cages[${owner}] and ${path} overlap at ${cellName(cell, shape)}.`);
      owners[cell] = index;
    }
    constraints.push(...compileAlone(cage, { cells, value: stated.sum }, shape.rows));
  }
  return constraints;
}

export function findCageConflicts(model: Model, conflicts: Conflicts): void {
  const { givens, values, constraints, shape } = model;
  const rising = values.toSorted((a, b) => a - b);
  let caged = 0;
  let allTotals = 0;
  for (const constraint of constraints) {
    if (constraint.type === 'allDifferent' && constraint.cells.length > values.length) {
      const { name, cells } = constraint;
      conflicts.add(`${name} has ${cells.length} cells, and there are only ${values.length} values.`, cells);
    }
    if (constraint.type !== 'sum' || constraint.role !== 'cage' || constraint.cells.length > values.length) continue;
    const { name, cells, total = 0 } = constraint;
    const placed = cells.filter((cell) => givens[cell] !== 0).map((cell) => valueAt(model, givens[cell]));
    const spare = placed.length === 0 ? rising : rising.filter((value) => !placed.includes(value));
    let least = sumOf(placed);
    let most = least;
    for (let blank = 0; blank < cells.length - placed.length; blank++) {
      least += spare[blank];
      most += spare[spare.length - 1 - blank];
    }
    if (total < least || total > most) conflicts.add(describeMiss(name, least, most, total), cells);
    caged += cells.length;
    allTotals += total;
  }
  const needed = shape.rows * sumOf(values);
  if (conflicts.isEmpty && caged === givens.length && allTotals !== needed) {
    conflicts.add(`The cages cover the grid and add up to ${allTotals}, but its rows add up to ${needed}.`, []);
  }
}
