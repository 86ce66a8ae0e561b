import { sumOf } from '../core/numbers.ts';
import { type Conflicts, describeMiss } from '../model/conflicts.ts';
import { constraintsOf, type Model, valueAt } from '../model/model.ts';
import { spareValues } from './square.ts';

export function findMagicConflicts(model: Model, conflicts: Conflicts): void {
  if (!conflicts.isEmpty) return;
  const { givens, shape } = model;
  const lines = constraintsOf(model, 'sum');
  const cluesIn = (cells: readonly number[]) => cells.filter((cell) => givens[cell] !== 0);
  const givenSum = (cells: readonly number[]) => sumOf(cluesIn(cells).map((cell) => valueAt(model, givens[cell])));
  const firstFull = lines.find(({ cells }) => cluesIn(cells).length === cells.length);
  const total = lines[0].total ?? (firstFull && givenSum(firstFull.cells));
  if (total === undefined) return;

  const spare = model.values.length > 0 ? spareValues(model) : undefined;
  const all = spare && sumOf(spare) + givenSum([...givens.keys()]);
  if (all !== undefined && (!Number.isInteger(total) || all !== total * shape.rows)) {
    const lineSum = Number.isInteger(total) ? `a sum of ${total}` : 'the same sum';
    const rows = shape.rows === 1 ? 'the one row cannot' : `${shape.rows} rows cannot each`;
    conflicts.add(`The values add up to ${all}, so ${rows} have ${lineSum}.`, []);
    return;
  }
  for (const { name, cells } of lines) {
    const blanks = cells.length - cluesIn(cells).length;
    if (!spare && blanks > 0) continue;
    const least = givenSum(cells) + sumOf(spare?.slice(0, blanks) ?? []);
    const most = givenSum(cells) + sumOf(spare?.slice(spare.length - blanks) ?? []);
    if (total < least || total > most) conflicts.add(describeMiss(name, least, most, total), cluesIn(cells));
  }
}
