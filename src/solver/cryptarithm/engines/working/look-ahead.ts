import type { Stage } from './schedule.ts';

/**
 * Runs the rest of a schedule on ranges of digits. The search works from the right, so without this it would try every
 * remainder before it saw that a clue far to the left fits none of them.
 */
export class LookAhead {
  private readonly base: number;
  /** By wire: its domain, and its range for now. */
  private readonly least: Int32Array;
  private readonly most: Int32Array;
  private readonly low: Int32Array;
  private readonly high: Int32Array;

  constructor(base: number, least: Int32Array, most: Int32Array) {
    this.base = base;
    this.least = least;
    this.most = most;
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
