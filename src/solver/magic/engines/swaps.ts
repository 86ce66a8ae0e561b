import type { Budget } from '../../core/budget.ts';
import { filled } from '../../core/numbers.ts';
import type { Engine, Report } from '../../core/portfolio.ts';
import type { Random } from '../../core/random.ts';
import type { Square } from '../square.ts';

const TABU_STEPS = 4;
const WORSENING_CHANCE = 0.6;
const SLACK = 4;
const SWAPS_AFTER_SOLUTION = 3;

/**
 * Tabu search, for loose puzzles. Every blank holds a spare value from the start. Each step takes a line with a wrong
 * sum, and makes the swap with one of its cells that leaves the sums least wrong.
 */
export class SwapSearch implements Engine {
  private readonly square: Square;
  private readonly random: Random;
  private readonly report: Report;
  private readonly budget: Budget;
  private readonly values: number[];
  /** By line: its sum less the right sum. */
  private readonly errors: number[];
  /** By value: the blank that holds it, or -1 for a given. */
  private readonly holders: number[];
  /** By cell: the step from which it may move again. */
  private readonly tabuUntil: number[];
  private steps = 0;

  constructor(square: Square, random: Random, report: Report, budget: Budget) {
    this.square = square;
    this.random = random;
    this.report = report;
    this.budget = budget;
    this.values = square.givens.slice();
    this.errors = square.needs.map((need) => 0 - need);
    this.holders = filled(square.givens.length + 1, -1);
    this.tabuUntil = filled(square.givens.length, 0);
    for (const [index, value] of random.shuffle(square.spare.slice()).entries()) {
      this.add(square.blanks[index], value);
      this.holders[value] = square.blanks[index];
    }
  }

  advance(until: number): boolean {
    const { errors, random, budget } = this;
    const { blanks } = this.square;
    const anyOf = (cells: number[]) => cells[random.below(cells.length)];
    while (budget.work < until) {
      budget.spend(errors.length);
      let wrong = -1;
      for (let line = 0, seen = 0; line < errors.length; line++) {
        if (errors[line] !== 0 && random.below(++seen) === 0) wrong = line;
      }
      if (wrong >= 0) {
        this.mend(wrong);
        continue;
      }
      this.report(this.values);
      for (let swap = 0; swap < SWAPS_AFTER_SOLUTION; swap++) this.swap(anyOf(blanks), anyOf(blanks));
    }
    return false;
  }

  private mend(line: number): void {
    const { errors, values, holders, tabuUntil, random } = this;
    const cells = this.square.blanksIn[line];
    const step = ++this.steps;
    // Only values that bring the line's sum nearer, or not much further, are worth a look.
    const reach = Math.abs(errors[line]) + SLACK;
    let best = -1;
    let partner = -1;
    let leastChange = 2 ** 29;
    let ties = 0;
    for (const cell of cells) {
      if (tabuUntil[cell] > step) continue;
      const low = Math.max(1, values[cell] - errors[line] - reach);
      const high = Math.min(values.length, values[cell] - errors[line] + reach);
      for (let value = low; value <= high; value++) {
        const other = holders[value];
        if (other < 0 || tabuUntil[other] > step || this.square.linesOf[other].includes(line)) continue;
        const change = this.changeIfSwapped(cell, other);
        if (change > leastChange) continue;
        ties = change < leastChange ? 1 : ties + 1;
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
    this.holders[this.values[a]] = a;
    this.holders[this.values[b]] = b;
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
