/** Cells are numbered from 0, row by row, holes included. */
export interface Shape {
  rows: number;
  columns: number;
  /** The cells that are not on the board, rising. */
  holes: readonly number[];
}

/** For each cell, the index of its value, counted from 1, or 0 for a blank or a hole. A solution has the same form. */
export type Givens = readonly number[];

/** Cells that a rule speaks of together. */
export interface Group {
  role: 'row' | 'column' | 'box' | 'region' | 'diagonal' | 'cage';
  /** As it stands in a sentence: "row 3", "the cage at r1c2". */
  name: string;
  cells: readonly number[];
}

/** No value repeats. With as many cells as there are values it is a unit, which holds each value once. */
export interface AllDifferent extends Group {
  type: 'allDifferent';
}

/** The values, not their indexes, add up to `total`. The sums that have no total are equal to each other. */
export interface Sum extends Group {
  type: 'sum';
  total: number | undefined;
}

/** The board holds the value with index i exactly `counts[i - 1]` times. */
interface Supply {
  type: 'supply';
  counts: readonly number[];
}

/** The board holds each value once, and consecutive values touch: along an edge, or at a corner too. */
export interface Path {
  type: 'path';
  touch: 'edges' | 'corners';
}

export type Constraint = AllDifferent | Sum | Supply | Path;

/** A puzzle of any kind, as the engines, the generator and the pictures take it. It is plain data, and never changes. */
export interface Model {
  shape: Shape;
  /** What the indexes 1, 2, … stand for. Empty if any integer will do: see `valueAt`. */
  values: readonly number[];
  givens: Givens;
  /** Pencil marks: for each cell, the indexes that it may take. Without them, it may take any. */
  candidates?: readonly (readonly number[])[];
  /** Models with the same rules share one list, so what is derived from it can be kept: see `perRules`. */
  constraints: readonly Constraint[];
}

/** The value that an index stands for. Where any integer will do, 1, 2, 3, 4, … stand for 0, 1, -1, 2, … */
export function valueAt({ values }: Pick<Model, 'values'>, index: number): number {
  if (values.length > 0) return values[index - 1];
  return index % 2 === 0 ? index / 2 : (1 - index) / 2;
}

/** The inverse of `valueAt`, where any integer will do. */
export const indexOfInteger = (value: number): number => (value > 0 ? 2 * value : 1 - 2 * value);

/** The inverse of `valueAt`. It gives 0 for a value that the puzzle does not have. */
export function indexOfValue({ values }: Model): (value: number) => number {
  const indexes = new Map(values.map((value, at) => [value, at + 1]));
  return values.length > 0 ? (value) => indexes.get(value) ?? 0 : indexOfInteger;
}

/** By cell: its value, or null. */
export const givenCells = (model: Model): (number | null)[] =>
  model.givens.map((given) => (given === 0 ? null : valueAt(model, given)));

export function countGivens(givens: Givens): number {
  let count = 0;
  for (let cell = 0; cell < givens.length; cell++) if (givens[cell] !== 0) count++;
  return count;
}

export const withGivens = ({ shape, values, candidates, constraints }: Model, givens: Givens): Model => ({
  shape,
  values,
  givens,
  candidates,
  constraints,
});

export const constraintsOf = <Type extends Constraint['type']>({ constraints }: Model, type: Type) =>
  constraints.filter((constraint): constraint is Extract<Constraint, { type: Type }> => constraint.type === type);

export const groupsWithRole = (model: Model, ...roles: Group['role'][]): Group[] =>
  constraintsOf(model, 'allDifferent').filter(({ role }) => roles.includes(role));

/** The values that a supply holds, with their repeats. Undefined if there is no supply. */
export const suppliedValues = (model: Model): number[] | undefined =>
  constraintsOf(model, 'supply')[0]?.counts.flatMap((count, index) =>
    new Array<number>(count).fill(model.values[index]),
  );

/** Whether a model has no constraints but those of the types listed. */
export const hasOnly = (model: Model, ...types: Constraint['type'][]): boolean => {
  for (const type of typesIn(model)) if (!types.includes(type)) return false;
  return true;
};

const DERIVED = Symbol('derived');
let slotCount = 0;

const typesIn = perRules(({ constraints }) => [...new Set(constraints.map(({ type }) => type))]);

/**
 * Remembers what is derived from a model's shape and constraints, for every model that shares them. It is kept on the
 * list, out of sight: in a WeakMap it would outlive a request until the next full garbage collection.
 */
export function perRules<Derived>(derive: (model: Model) => Derived): (model: Model) => Derived {
  const slot = slotCount++;
  return (model) => {
    const holder = model.constraints as { [DERIVED]?: unknown[] };
    if (!holder[DERIVED]) Object.defineProperty(holder, DERIVED, { value: [] });
    const known = holder[DERIVED] as (Derived | undefined)[];
    if (known[slot] === undefined) known[slot] = derive(model);
    return known[slot] as Derived;
  };
}
