// Min-conflicts search, for a large grid with few givens. That has solutions in plenty, but a complete search fills most
// of it before it meets its mistakes. Here each row always holds every value, and a cell whose value repeats in its column
// or box changes places with the cell of its row that leaves the fewest repeats. Each repeat has a weight, which
// grows while no move helps and then fades, so that the search breaks out of local minima.
import type { Budget } from '../../core/budget.ts';
import { range } from '../../core/numbers.ts';
import { type Engine, incompleteRun, type Report } from '../../core/portfolio.ts';
import { Random } from '../../core/random.ts';
import { countGivens, groupsWithRole, hasOnlyRoles, type Model } from '../../model/model.ts';
import { boxRowsOf } from '../areas.ts';

const MIN_SIDE = 20;
/** With a larger share of its cells given, clause learning is the faster. That is 22% of a 25x25, and 41% of a 36x36. */
const maxShareGiven = (side: number) => Math.max(0.22, (side / 56) ** 2);
/** Enough to show that a puzzle is not unique. Clause learning lists more of them faster. */
const MAX_SOLUTIONS = 2;
const MAX_MOVES = 1_000_000;
/** A given counts as so many repeats, since it cannot move out of the way. */
const GIVEN_WEIGHT = 3;
const BASE_WEIGHT = 2;
/** After so many dead ends, weights lose a quarter of what they gained. At half of this, they fade too soon to help. */
const FADE_INTERVAL = 50;
/** One in so many moves that gain nothing counts as a dead end, or two cells could change places for ever. */
const PLATEAU_ODDS = 100;

export const minConflicts: Engine<Model> = {
  name: 'min-conflicts',
  accepts: (model) =>
    model.values.length >= MIN_SIDE &&
    !model.candidates &&
    hasOnlyRoles(model, 'row', 'column', 'box') &&
    !!boxRowsOf(model) &&
    countGivens(model.givens) <= maxShareGiven(model.values.length) * model.givens.length,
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
  isSolved = false;
  private readonly side: number;
  private readonly random: Random;
  /** By column or box, and then by value: how often it stands there. */
  private readonly counts: Int32Array;
  /** Laid out as `counts`: what a repeat there costs. */
  private readonly weights: Int32Array;
  /** By cell: where its column and its box start in `counts`. */
  private readonly columnOf: Int32Array;
  private readonly boxOf: Int32Array;
  private readonly blanksOfRow: number[][];
  /** Every blank, shuffled, so that a move is seldom followed by one of a peer. */
  private readonly blanks: number[];
  private deadEnds = 0;

  constructor(model: Model, random: Random) {
    const { givens } = model;
    const side = model.values.length;
    [this.side, this.random, this.values] = [side, random, givens.slice()];
    this.counts = new Int32Array(2 * side * side + 1);
    this.weights = new Int32Array(this.counts.length).fill(BASE_WEIGHT);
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
    this.blanks = random.shuffle(this.blanksOfRow.flat());
  }

  /** Goes once over the blanks, and returns the work that it took. */
  improve(): number {
    const { values, blanks, counts, columnOf, boxOf, moves } = this;
    for (let index = 0; index < blanks.length; index++) {
      const cell = blanks[index];
      if (counts[columnOf[cell] + values[cell]] + counts[boxOf[cell] + values[cell]] > 2) this.move(cell);
    }
    this.isSolved = this.moves === moves;
    return (blanks.length >> 2) + this.side * (this.moves - moves);
  }

  private move(cell: number): void {
    const { values, columnOf, boxOf, random, side } = this;
    this.moves++;
    const own = values[cell];
    const blanks = this.blanksOfRow[Math.floor(cell / side)];
    let best = -1;
    let bestChange = 0;
    let ties = 0;
    for (let index = 0; index < blanks.length; index++) {
      const other = blanks[index];
      if (other === cell) continue;
      let change = this.exchange(columnOf[cell], columnOf[other], own, values[other]);
      if (boxOf[cell] !== boxOf[other]) change += this.exchange(boxOf[cell], boxOf[other], own, values[other]);
      if (change > bestChange) continue;
      ties = change < bestChange ? 1 : ties + 1;
      bestChange = change;
      if (ties === 1 || random.below(ties) === 0) best = other;
    }
    if (best < 0 || (bestChange === 0 && random.below(PLATEAU_ODDS) === 0)) {
      this.weighRepeats(cell);
      return;
    }
    this.set(cell, values[best]);
    this.set(best, own);
  }

  /** The change in weighted repeats if one group gives `own` to another, and takes `value` from it. */
  private exchange(one: number, other: number, own: number, value: number): number {
    const { counts, weights } = this;
    const added = weights[one + value] * counts[one + value] + weights[other + own] * counts[other + own];
    return added - weights[one + own] * (counts[one + own] - 1) - weights[other + value] * (counts[other + value] - 1);
  }

  private weighRepeats(cell: number): void {
    const { counts, weights } = this;
    const inColumn = this.columnOf[cell] + this.values[cell];
    const inBox = this.boxOf[cell] + this.values[cell];
    if (counts[inColumn] > 1) weights[inColumn]++;
    if (counts[inBox] > 1) weights[inBox]++;
    if (++this.deadEnds % FADE_INTERVAL !== 0) return;
    for (let at = 0; at < weights.length; at++) weights[at] = BASE_WEIGHT + ((3 * (weights[at] - BASE_WEIGHT)) >> 2);
  }

  private set(cell: number, value: number): void {
    this.count(cell, -1);
    this.values[cell] = value;
    this.count(cell, 1);
  }

  private count(cell: number, change: number): void {
    this.counts[this.columnOf[cell] + this.values[cell]] += change;
    this.counts[this.boxOf[cell] + this.values[cell]] += change;
  }
}
