import type { Budget } from '../../core/budget.ts';
import { filled } from '../../core/numbers.ts';
import type { Report, Run } from '../../core/portfolio.ts';
import type { Random } from '../../core/random.ts';
import type { Square } from '../square.ts';

/** A cell that has moved stays put for up to so many steps: the tabu tenure. */
const TABU_STEPS = 4;
const WORSENING_CHANCE = 0.6;
const SLACK = 4;
const SWAPS_AFTER_SOLUTION = 3;

/**
 * Tabu search, for loose puzzles. Every blank holds a spare value from the start. Each step takes a line with a wrong
 * sum, and makes the swap with one of its cells that leaves the sums least wrong.
 */
export class SwapSearch implements Run {
  private readonly values: number[];
  /** By line: its sum less the right sum. */
  private readonly errors: number[];
  /** Each copy of a value has a slot, in rising order. By index: its first slot. */
  private readonly firstSlots = [0, 0];
  /** By slot: the blank that holds it, or -1 for a given. And by blank: its slot. */
  private readonly holders: number[] = [];
  private readonly slots: number[];
  /** How far a swap may overshoot, in weight. */
  private readonly slack: number;
  /** By cell: the step from which it may move again. */
  private readonly tabuUntil: number[];
  private steps = 0;

  constructor(
    private readonly square: Square,
    private readonly random: Random,
    private readonly report: Report,
    private readonly budget: Budget,
  ) {
    this.values = square.givens.slice();
    this.errors = square.needs.map((need) => 0 - need);
    this.slots = filled(square.givens.length, -1);
    this.slack = Math.ceil((SLACK * square.weights[square.weights.length - 1]) / square.givens.length);
    for (const count of square.spareCounts.slice(1)) {
      this.firstSlots.push(this.holders.push(...filled(Math.max(1, count), -1)));
    }
    this.tabuUntil = filled(square.givens.length, 0);
    for (const [index, value] of random.shuffle(square.spare.slice()).entries()) {
      this.add(square.blanks[index], value);
      const slot = this.holders.indexOf(-1, this.firstSlots[square.indexFrom(value)]);
      this.holders[slot] = square.blanks[index];
      this.slots[square.blanks[index]] = slot;
    }
  }

  advance(until: number): boolean {
    const { errors, random, budget } = this;
    const { blanks } = this.square;
    while (budget.work < until) {
      budget.spend(errors.length);
      // Picks a wrong line at random, by reservoir sampling.
      let wrong = -1;
      for (let line = 0, seen = 0; line < errors.length; line++) {
        if (errors[line] !== 0 && random.below(++seen) === 0) wrong = line;
      }
      if (wrong >= 0) {
        this.mend(wrong);
        continue;
      }
      this.report(this.values);
      for (let swap = 0; swap < SWAPS_AFTER_SOLUTION; swap++) this.swap(random.pick(blanks), random.pick(blanks));
    }
    return false;
  }

  private mend(line: number): void {
    const { errors, values, holders, firstSlots, tabuUntil, random, square } = this;
    const cells = this.square.blanksIn[line];
    const step = ++this.steps;
    // Only values that bring the line's sum nearer, or not much further, are worth a look.
    const reach = Math.abs(errors[line]) + this.slack;
    let best = -1;
    let partner = -1;
    let leastChange = 0;
    let ties = 0;
    for (const cell of cells) {
      if (tabuUntil[cell] > step) continue;
      const low = firstSlots[square.indexFrom(values[cell] - errors[line] - reach)];
      const high = firstSlots[square.indexFrom(values[cell] - errors[line] + reach + 1)] - 1;
      for (let slot = low; slot <= high; slot++) {
        const other = holders[slot];
        if (other < 0 || tabuUntil[other] > step || this.square.linesOf[other].includes(line)) continue;
        const change = this.changeIfSwapped(cell, other);
        if (ties > 0 && change > leastChange) continue;
        ties = ties === 0 || change < leastChange ? 1 : ties + 1;
        leastChange = change;
        if (ties > 1 && random.below(ties) > 0) continue;
        best = cell;
        partner = other;
      }
      this.budget.spend(2 * (high - low + 1));
    }
    if (best < 0 || (leastChange > 0 && random.fraction() >= WORSENING_CHANCE)) return;
    this.swap(best, partner);
    tabuUntil[best] = tabuUntil[partner] = step + 1 + random.below(TABU_STEPS);
  }

  private changeIfSwapped(a: number, b: number): number {
    const gain = this.values[b] - this.values[a];
    const change = this.add(a, gain) + this.add(b, 0 - gain);
    this.add(a, 0 - gain);
    this.add(b, gain);
    return change;
  }

  private swap(a: number, b: number): void {
    const gain = this.values[b] - this.values[a];
    this.add(a, gain);
    this.add(b, 0 - gain);
    const { slots, holders } = this;
    [slots[a], slots[b]] = [slots[b], slots[a]];
    holders[slots[a]] = a;
    holders[slots[b]] = b;
  }

  /** Returns the change in the total error. */
  private add(cell: number, amount: number): number {
    const { errors } = this;
    const lines = this.square.linesOf[cell];
    let change = 0;
    this.values[cell] += amount;
    for (let index = 0; index < lines.length; index++) {
      const error = errors[lines[index]];
      errors[lines[index]] = error + amount;
      change += Math.abs(error + amount) - Math.abs(error);
    }
    return change;
  }
}
