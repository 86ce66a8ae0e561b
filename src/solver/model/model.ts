/** Cells are numbered from 0, row by row, holes included. */
export interface Shape {
  rows: number;
  columns: number;
  /** The cells that are not on the board, rising. */
  holes: readonly number[];
}

/** For each cell, the index of its value, counted from 1, or 0 for a blank or a hole. A solution has the same form. */
export type Givens = readonly number[];

/** One rule of a Sudoku as a person knows it, such as one thermometer. The lists that it does not use are empty. */
export interface Rule {
  type: string;
  /** "the thermometer at r1c2" */
  name: string;
  sentence: string;
  cells: readonly number[];
  circle: readonly number[];
  copy: readonly number[];
  values: readonly number[];
  /** NaN if it has none. */
  value: number;
}

/** Cells that a rule speaks of together. */
export interface Group {
  role: 'row' | 'column' | 'box' | 'region' | 'diagonal' | 'cage' | 'other';
  /** As it stands in a sentence: "row 3", "the cage at r1c2". */
  name: string;
  cells: readonly number[];
  /** What it was compiled from. Rows, columns and boxes have none. */
  rule?: Rule;
}

/** No value repeats. With as many cells as there are values it is a unit, which holds each value once. */
export interface AllDifferent extends Group {
  type: 'allDifferent';
  /** Holds for each two of its values, either way round. Binary constraints say so too, so it may be ignored. */
  mayMeet?(a: number, b: number): boolean;
}

/**
 * The values, not their indexes, add up to `total`. They may repeat, unless another constraint forbids it, as one does for
 * every sum whose role is `cage`. The sums that have no total are equal to each other.
 */
export interface Sum extends Group {
  type: 'sum';
  total: number | undefined;
  /** What each value is multiplied by. Without them, 1. */
  weights?: readonly number[];
}

// The next four come only from rules, with which values run from 1, and so are their own indexes. No cell repeats in one.

/** Each of the cells holds a value that it allows. */
export interface Domain {
  type: 'domain';
  rule: Rule;
  cells: readonly number[];
  allows(value: number): boolean;
}

export interface Binary {
  type: 'binary';
  rule: Rule;
  cells: readonly [number, number];
  allows(first: number, second: number): boolean;
}

/** The cells hold `value` at least so many times. */
export interface Count {
  type: 'count';
  rule: Rule;
  cells: readonly number[];
  value: number;
  times: number;
}

/** A deterministic finite automaton accepts the values in order. It starts in state 0, and fails where `next` has none. */
export interface Automaton {
  type: 'automaton';
  rule: Rule;
  cells: readonly number[];
  next(state: number, value: number, place: number): number | undefined;
  accepts(state: number): boolean;
  /** Automata with the same key, side and length are alike, so an engine may keep what it derives from one. */
  key?: string;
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

export type Constraint = AllDifferent | Sum | Domain | Binary | Count | Automaton | Supply | Path;

/** A puzzle of any kind, as the engines, the generator and the pictures take it. It never changes. */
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

/** Whether a model has nothing but all-different groups with these roles. */
export const hasOnlyRoles = ({ constraints }: Model, ...roles: Group['role'][]): boolean =>
  constraints.every((each) => each.type === 'allDifferent' && roles.includes(each.role));

/** The sums of a killer. The values in each differ, and no two share a cell. */
export const cagesOf = (model: Model): Sum[] => constraintsOf(model, 'sum').filter(({ role }) => role === 'cage');

/** Whether it has nothing but all-different groups and cages. */
export const hasOnlyGroupsAndCages = (model: Model): boolean =>
  hasOnly(model, 'allDifferent') ||
  (hasOnly(model, 'allDifferent', 'sum') && constraintsOf(model, 'sum').every(({ role }) => role === 'cage'));

const DERIVED = Symbol('derived');
let slotCount = 0;

/** The rules that its constraints were compiled from, in order. */
export const rulesOf = perRules(({ constraints }): readonly Rule[] => {
  const rules = new Set<Rule>();
  for (const constraint of constraints) if ('rule' in constraint && constraint.rule) rules.add(constraint.rule);
  return [...rules];
});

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
