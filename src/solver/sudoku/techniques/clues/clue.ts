import { groupBy } from '../../../core/words.ts';
import { type Constraint, hasOnlyGroupsAndCages, type Model, perRules, type Rule } from '../../../model/model.ts';
import type { SudokuBoard } from '../board.ts';
import { geometryOf } from '../geometry.ts';
import { type Bits, only, without } from '../sets.ts';
import { type Filter, filterOf, type Setting } from './filters.ts';

export type Condition = Extract<Constraint, { cells: unknown }>;

/** As much of a rule as a person thinks of at once: a thermometer, a dot, or one pair of nonconsecutive neighbours. */
export interface Clue {
  rule: Rule;
  cells: number[];
  conditions: Condition[];
  /** For each condition: its filter, and the places in `cells` that this reads, in its own order. */
  parts: { filter: Filter; places: number[] }[];
  /** By place: the places of the cells that it sees. */
  rivals: number[][];
  /** Every value, for each cell. */
  open: Bits[];
  /** What it leaves of those, once that has been worked out. */
  limits?: Bits[];
  memo: Memo;
  /** Of a total: its houses, as one area, and the clues that were taken from them. */
  areas?: (readonly number[])[];
}

/** What the clues of a puzzle have lately left of some options, by a hash of those. */
type Memo = Map<number, { clue: Clue; options: Bits[]; left: Bits[] | undefined }>;
type Shared = Setting & { memo: Memo };

export function toClue(rule: Rule, conditions: Condition[], setting: Shared): Clue {
  const cells = [...new Set(conditions.flatMap((condition) => condition.cells))];
  const parts = conditions.map((condition) => {
    const { filter, order } = filterOf(condition, setting);
    return { filter, places: order.map((cell) => cells.indexOf(cell)) };
  });
  const rivals = cells.map((cell) => cells.flatMap((other, place) => (setting.sees(cell, other) ? [place] : [])));
  return {
    rule,
    cells,
    conditions,
    parts,
    rivals,
    open: cells.map(() => only(setting.side + 1) - 2),
    memo: setting.memo,
  };
}

/** The sets of conditions that hang together by their cells. One that spreads over `most` cells is taken apart. */
function clustersOf(conditions: Condition[], most: number): Condition[][] {
  const parents = new Map<number, number>();
  const rootOf = (cell: number): number => {
    let root = cell;
    while (parents.has(root)) root = parents.get(root) as number;
    if (root !== cell) parents.set(cell, root);
    return root;
  };
  for (const { cells } of conditions) {
    for (const cell of cells) if (rootOf(cell) !== rootOf(cells[0])) parents.set(rootOf(cell), rootOf(cells[0]));
  }
  return [...groupBy(conditions, ({ cells }) => rootOf(cells[0])).values()].flatMap((cluster) =>
    new Set(cluster.flatMap(({ cells }) => cells)).size > most ? cluster.map((one) => [one]) : [cluster],
  );
}

/** A person follows a supposition through a clue only if no part of it speaks of many cells at once. */
export const isShort = ({ conditions }: Clue): boolean => conditions.every(({ cells }) => cells.length <= 10);

export function byCellOf({ givens }: Model, clues: Clue[]): Clue[][] {
  const byCell = givens.map((): Clue[] => []);
  for (const clue of clues) for (const cell of clue.cells) byCell[cell].push(clue);
  return byCell;
}

/** A puzzle with nothing but groups and cages has no clues. Groups alone make none, as they only say who sees whom. */
export const cluesOf = perRules((model) => {
  const { sight } = geometryOf(model);
  const { length } = model.givens;
  const setting: Shared = { side: model.values.length, sees: (a, b) => sight[a * length + b] === 1, memo: new Map() };
  const conditions = hasOnlyGroupsAndCages(model)
    ? []
    : model.constraints.filter((one): one is Condition => 'cells' in one && !!one.rule && one.cells.length > 0);
  const all = [...groupBy(conditions, ({ rule }) => rule as Rule)].flatMap(([rule, own]) =>
    clustersOf(own, rule.cells.length > 0 ? 2 * setting.side : 0)
      .filter((cluster) => cluster.some(({ type }) => type !== 'allDifferent'))
      .map((cluster) => toClue(rule, cluster, setting)),
  );
  const short = all.filter(isShort);
  // Cages have techniques of their own, and count as clues only where several bear on each other.
  return {
    all,
    uncaged: all.filter(({ rule }) => rule.type !== 'cage'),
    short,
    byCell: byCellOf(model, short),
    setting,
  };
});

/** What each cell may hold: its candidates, or the value that is placed there. */
export const optionsIn = ({ marks, placed }: SudokuBoard, cells: readonly number[]): Bits[] =>
  cells.map((cell) => marks[cell] || (placed[cell] && only(placed[cell])));

/** The options of a clue, if none of some cells may hold a value. */
export const lacking = ({ cells }: Clue, options: Bits[], losers: number[], index: number): Bits[] =>
  options.map((set, place) => (losers.includes(cells[place]) ? without(set, only(index)) : set));
