// What a rule compiles to. Engines, conflicts and techniques see only these, so they need not know any rule by name.
import type { AllDifferent, Automaton, Binary, Count, Domain, Group, Sum } from './model.ts';

type Cells = readonly number[];

/** A constraint that has yet to be given its rule, and so its name. */
export type Primitive =
  | Omit<Domain, 'rule'>
  | Omit<Binary, 'rule'>
  | Omit<Count, 'rule'>
  | Omit<Automaton, 'rule'>
  | (Pick<AllDifferent, 'type' | 'cells' | 'mayMeet'> & Partial<Group>)
  | (Pick<Sum, 'type' | 'cells' | 'weights' | 'total'> & Partial<Group>);

export const domain = (cells: Cells, allows: Domain['allows']): Primitive => ({ type: 'domain', cells, allows });

export const binary = (a: number, b: number, allows: Binary['allows']): Primitive =>
  a === b ? domain([a], (value) => allows(value, value)) : { type: 'binary', cells: [a, b], allows };

export const distinct = (cells: Cells): Primitive => ({ type: 'allDifferent', cells });

export const sumTo = (cells: Cells, total: number): Primitive => ({ type: 'sum', cells, total });

/** The two lists, which share no cell, have the same sum. A cell on the left may count several times. */
export const equalSums = (left: Cells, right: Cells, leftWeights = left.map(() => 1)): Primitive => ({
  type: 'sum',
  cells: [...left, ...right],
  weights: [...leftWeights, ...right.map(() => -1)],
  total: 0,
});

export const atLeast = (cells: Cells, value: number, times: number): Primitive => ({
  type: 'count',
  cells,
  value,
  times,
});

export const automaton = (
  cells: Cells,
  next: Automaton['next'],
  accepts: Automaton['accepts'],
  key?: string,
): Primitive => ({
  type: 'automaton',
  cells,
  next,
  accepts,
  key,
});

/** A binary constraint on each two cells that are up to `reach` places apart in a list. */
export function pairwise(cells: Cells, allows: Binary['allows'], reach = 1): Primitive[] {
  const pairs: Primitive[] = [];
  for (let first = 0; first < cells.length; first++) {
    const last = Math.min(cells.length - 1, first + reach);
    for (let second = first + 1; second <= last; second++) pairs.push(binary(cells[first], cells[second], allows));
  }
  return pairs;
}

/** Different values, each two of which stand in a symmetric relation. More than `side` cells fail without it. */
export const mutual = (cells: Cells, side: number, mayMeet: Binary['allows']): Primitive[] => [
  { type: 'allDifferent', cells, mayMeet },
  ...pairwise(cells.slice(0, side), mayMeet, side),
];
