import { doubles } from '../../../core/numbers.ts';
import type { Search } from '../../../core/search.ts';
import type { Domains } from '../../puzzle.ts';
import type { Circuit } from './circuit.ts';
import type { Operation, Stage } from './schedule.ts';

/** A stage gets a look ahead once the search below it has cost this many times as much as one. */
const PATIENCE = 8;

/** Runs a schedule depth first. The order is fixed, so each wire is simply overwritten, and nothing needs undoing. */
export class Machine {
  private readonly base: number;
  /** By wire. */
  private readonly values: Int32Array;
  private readonly least: Int32Array;
  private readonly most: Int32Array;
  /** By wire: for a letter that must differ from the others, how many of those get their digits before it. Otherwise -1. */
  private readonly ranks: Int32Array;
  private readonly isDistinct: readonly boolean[];
  /** By digit, the letter that took it last. It may have moved on since. */
  private readonly takers: Int32Array;
  /** By the sum that a gate makes, its carry. Looking it up is quicker than dividing. */
  private readonly carries: Int32Array;

  constructor(circuit: Circuit, { base, least, most, isDistinct }: Domains) {
    this.base = base;
    this.isDistinct = isDistinct;
    this.values = new Int32Array(circuit.wires);
    this.least = new Int32Array(circuit.wires);
    this.most = new Int32Array(circuit.wires).fill(base - 1);
    this.least.set(least);
    this.most.set(most);
    for (let value = -1; value < base; value++) {
      const wire = circuit.constant(value);
      this.values[wire] = this.least[wire] = this.most[wire] = value;
    }
    this.ranks = new Int32Array(circuit.wires).fill(-1);
    this.takers = new Int32Array(base).fill(circuit.constant(-1));
    this.carries = new Int32Array(base * base).map((_, sum) => sum / base);
  }

  run(stages: Stage[], { budget }: Search, report: (wires: Int32Array) => void): void {
    const { values, least, most } = this;
    const written = stages.flatMap(({ wire, operations }) => [
      wire,
      ...operations.flatMap((op) => (op.compares ? [] : op.out)),
    ]);
    written
      .filter((wire) => this.isDistinct[wire])
      .forEach((letter, rank) => {
        this.ranks[letter] = rank;
      });
    const nextDigits = stages.map(({ wire }) => least[wire]);
    const lookAhead = new LookAhead(this.base, least, most);
    /** By depth, the work at which its search has gone on long enough to be worth a look ahead. */
    const patience = doubles(stages.length, Infinity);
    for (let depth = 0; depth >= 0; ) {
      const { wire, operations } = stages[depth];
      const digit = nextDigits[depth]++;
      if (digit > most[wire]) {
        nextDigits[depth--] = least[wire];
        if (depth < 0 || budget.work < patience[depth]) continue;
        patience[depth] = Infinity;
        budget.spend(values.length);
        if (!lookAhead.mayPass(stages, depth, values)) nextDigits[depth] = this.base;
      } else if (this.write(wire, digit)) {
        const passed = this.operate(operations);
        budget.spend(2 + passed);
        if (passed < operations.length) continue;
        if (depth + 1 < stages.length) patience[++depth] = budget.work + PATIENCE * values.length;
        else report(values);
      }
    }
  }

  /** Returns how many pass before one fails. */
  private operate(operations: Operation[]): number {
    const { values, carries, base, least, most } = this;
    for (let index = 0; index < operations.length; index++) {
      const { x, y, z, carryIn, out, carryOut, compares } = operations[index];
      const sum = values[x] * values[y] + values[z] + values[carryIn];
      const carry = carries[sum];
      const digit = sum - carry * base;
      values[carryOut] = carry;
      const passes = compares
        ? digit === values[out]
        : digit >= least[out] && digit <= most[out] && this.write(out, digit);
      if (!passes) return index;
    }
    return operations.length;
  }

  /** Refuses a digit that an earlier letter holds. */
  private write(wire: number, digit: number): boolean {
    const { ranks, takers, values } = this;
    if (ranks[wire] >= 0) {
      const taker = takers[digit];
      if (ranks[taker] < ranks[wire] && values[taker] === digit) return false;
      takers[digit] = wire;
    }
    values[wire] = digit;
    return true;
  }
}

/**
 * Runs the rest of a schedule on ranges of digits. The search works from the right, so without this it would try every
 * remainder before it saw that a clue far to the left fits none of them.
 */
export class LookAhead {
  /** By wire: its range for now. */
  private readonly low: Int32Array;
  private readonly high: Int32Array;

  constructor(
    private readonly base: number,
    /** By wire: its domain. */
    private readonly least: Int32Array,
    private readonly most: Int32Array,
  ) {
    this.low = new Int32Array(least.length);
    this.high = new Int32Array(least.length);
  }

  /** False if no choices from a depth on can pass, given the values that the stages before it wrote. */
  mayPass(stages: Stage[], from: number, values: Int32Array): boolean {
    const { base, least, most, low, high } = this;
    low.set(values);
    high.set(values);
    for (let depth = from; depth < stages.length; depth++) {
      const { wire, operations } = stages[depth];
      low[wire] = least[wire];
      high[wire] = most[wire];
      for (const { x, y, z, carryIn, out, carryOut, compares } of operations) {
        // Only `y` is ever negative, and it is then a constant.
        const lowSum = (low[y] < 0 ? high[x] : low[x]) * low[y] + low[z] + low[carryIn];
        const highSum = (low[y] < 0 ? low[x] : high[x]) * high[y] + high[z] + high[carryIn];
        const first = compares ? low[out] : least[out];
        const last = compares ? high[out] : most[out];
        // The least and the greatest carry that leave a digit in range.
        low[carryOut] = Math.ceil((lowSum - last) / base);
        high[carryOut] = Math.floor((highSum - first) / base);
        if (low[carryOut] > high[carryOut]) return false;
        low[out] = Math.max(first, lowSum - base * high[carryOut]);
        high[out] = Math.min(last, highSum - base * low[carryOut]);
      }
    }
    return true;
  }
}
