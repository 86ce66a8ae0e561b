// Min-conflicts search, for a large grid with few givens. That has solutions in plenty, but a complete search fills most
// of it before it meets its mistakes. Here each row always holds every value, and a cell whose value repeats in its column
// or box changes places with the cell of its row that leaves the fewest repeats.
import type { Budget } from '../../core/budget.ts';
import { range } from '../../core/numbers.ts';
import { type Engine, incompleteRun, type Report } from '../../core/portfolio.ts';
import { Random } from '../../core/random.ts';
import { countGivens, groupsWithRole, hasOnlyRoles, type Model } from '../../model/model.ts';
import { boxRowsOf } from '../areas.ts';

const MIN_SIDE = 20;
/** With a larger share of its cells given, clause learning is the faster. */
const MAX_GIVEN = 0.22;
/** Enough to show that a puzzle is not unique. Clause learning lists more of them faster. */
const MAX_SOLUTIONS = 2;
const MAX_MOVES = 200_000;
/** A given counts as so many repeats, since it cannot move out of the way. */
const GIVEN_WEIGHT = 3;
/** How often a move is made that adds repeats. */
const NOISE = 0.04;
/** For so many moves, a cell does not take back the value that it gave up. */
const TABU_TENURE = 2;
/** A prime above any side, by which the search steps through every cell, but seldom from one to its peer. */
const STRIDE = 397;

export const minConflicts: Engine<Model> = {
  name: 'min-conflicts',
  accepts: (model) =>
    model.values.length >= MIN_SIDE &&
    !model.candidates &&
    hasOnlyRoles(model, 'row', 'column', 'box') &&
    !!boxRowsOf(model) &&
    countGivens(model.givens) <= MAX_GIVEN * model.givens.length,
  turn: () => 1_000_000,
  start: (model, report, budget) => incompleteRun(search(model, report, budget), budget),
  incomplete: true,
};

function* search(model: Model, report: Report, budget: Budget): Generator<void> {
  const random = new Random(1);
  for (let found = 0; found < MAX_SOLUTIONS; found++) {
    const grid = new Filling(model, random);
    while (!grid.isSolved) {
      if (grid.moves > MAX_MOVES) return;
      budget.spend(grid.improve());
      yield;
    }
    report(grid.values);
  }
}

class Filling {
  readonly values: number[];
  moves = 0;
  private readonly side: number;
  private readonly givens: Model['givens'];
  private readonly random: Random;
  /** By column or box, and then by value: how often it stands there. */
  private readonly counts: Int32Array;
  /** By cell: where its column and its box start in `counts`. */
  private readonly columnOf: Int32Array;
  private readonly boxOf: Int32Array;
  private readonly blanksOfRow: number[][];
  /** By cell and value: the move until which it is barred. */
  private readonly tabu: Int32Array;
  private cell = 0;
  /** How many cells in a row have been seen to have no repeat. */
  private sound = 0;

  constructor(model: Model, random: Random) {
    const { givens } = model;
    const side = model.values.length;
    [this.side, this.givens, this.random, this.values] = [side, givens, random, givens.slice()];
    this.counts = new Int32Array(2 * side * side + 1);
    this.tabu = new Int32Array(givens.length * side + 1);
    this.columnOf = Int32Array.from(givens, (_, cell) => (cell % side) * side);
    this.boxOf = new Int32Array(givens.length);
    for (const [box, { cells }] of groupsWithRole(model, 'box').entries()) {
      for (const cell of cells) this.boxOf[cell] = (side + box) * side;
    }
    this.blanksOfRow = groupsWithRole(model, 'row').map(({ cells }) => {
      const given = new Set(cells.map((cell) => givens[cell]));
      const missing = random.shuffle(range(side).flatMap((index) => (given.has(index + 1) ? [] : index + 1)));
      const blanks = cells.filter((cell) => givens[cell] === 0);
      for (const [index, cell] of blanks.entries()) this.values[cell] = missing[index];
      for (const cell of cells) this.count(cell, givens[cell] === 0 ? 1 : GIVEN_WEIGHT);
      return blanks;
    });
  }

  get isSolved(): boolean {
    return this.sound >= this.values.length;
  }

  /** Goes once over the grid, and returns the work that it took. */
  improve(): number {
    const { values, givens, counts, columnOf, boxOf, moves } = this;
    for (let left = values.length; left > 0; left--) {
      this.cell = (this.cell + STRIDE) % values.length;
      const { cell } = this;
      const isSound =
        givens[cell] !== 0 || counts[columnOf[cell] + values[cell]] + counts[boxOf[cell] + values[cell]] === 2;
      this.sound = isSound ? this.sound + 1 : 0;
      if (!isSound) this.move(cell);
    }
    return values.length + 2 * this.side * (this.moves - moves);
  }

  private move(cell: number): void {
    const { values, counts, columnOf, boxOf, tabu, random, side } = this;
    const now = ++this.moves;
    const own = values[cell];
    let [best, bestChange, ties] = [-1, Infinity, 0];
    for (const other of this.blanksOfRow[Math.floor(cell / side)]) {
      const value = values[other];
      if (other === cell || tabu[cell * side + value] > now) continue;
      let change = exchange(counts, columnOf[cell], columnOf[other], own, value);
      if (boxOf[cell] !== boxOf[other]) change += exchange(counts, boxOf[cell], boxOf[other], own, value);
      if (change > bestChange) continue;
      ties = change < bestChange ? 1 : ties + 1;
      bestChange = change;
      if (ties === 1 || random.below(ties) === 0) best = other;
    }
    if (best < 0 || (bestChange > 0 && random.fraction() > NOISE)) return;
    this.set(cell, values[best]);
    this.set(best, own);
  }

  private set(cell: number, value: number): void {
    this.tabu[cell * this.side + this.values[cell]] = this.moves + TABU_TENURE;
    this.count(cell, -1);
    this.values[cell] = value;
    this.count(cell, 1);
  }

  private count(cell: number, change: number): void {
    this.counts[this.columnOf[cell] + this.values[cell]] += change;
    this.counts[this.boxOf[cell] + this.values[cell]] += change;
  }
}

/** The change in repeats if one group gives `own` to another, and takes `value` from it. */
const exchange = (counts: Int32Array, one: number, other: number, own: number, value: number) =>
  counts[one + value] - counts[one + own] + counts[other + own] - counts[other + value] + 2;
