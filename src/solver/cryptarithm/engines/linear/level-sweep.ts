import { countBits, highestBit, lowestBit } from '../../../core/numbers.ts';
import type { WeightedSum } from './weighted-sum.ts';

/** There is a table entry for every set of digits. */
export const MAX_SWEEP_BASE = 10;
const SETS = 1 << MAX_SWEEP_BASE;
/** Partial assignments held for each depth. */
const BLOCK = 512;

/**
 * Solves a weighted sum with distinct digits in a small base: the common case, and the tuned one.
 *
 * The set of spare digits tells how many letters have theirs, so one table, indexed by that set, holds the exact range
 * that the other letters can add. The search then runs a level at a time over blocks of partial assignments. Each child
 * is written out, and the cursor moves on only if its target is in range, so the inner loop has no branch to mispredict.
 */
class LevelSweep {
  /** For each set of spare digits, two numbers: the middle and the half-width of what the letters left can add. */
  private readonly reach = new Float64Array(2 * SETS);
  /** For each partial assignment, what the letters left must add. Those of a depth start at `depth * BLOCK`. */
  private readonly targets = new Float64Array((MAX_SWEEP_BASE + 1) * BLOCK);
  /** For each partial assignment, its spare digits in the low bits, and the index of its parent in the high bits. */
  private readonly spares = new Int32Array((MAX_SWEEP_BASE + 1) * BLOCK);

  run(sum: WeightedSum): void {
    this.tabulate(sum);
    this.targets[0] = sum.target;
    this.spares[0] = sum.spare;
    this.sweep(sum, 0, 1);
  }

  /**
   * Fills `reach` for every subset of the spare digits, smallest first. The letters left add the most when the heaviest
   * takes the largest digit, or the smallest if its weight is negative, and the rest do likewise with the other digits.
   */
  private tabulate({ weights, spare, search }: WeightedSum): void {
    const { reach } = this;
    const digits = countBits(spare);
    for (let set = 0; ; set = (set - spare) & spare) {
      const depth = digits - SIZES[set];
      let least = 0;
      let most = 0;
      if (depth < weights.length) {
        const weight = weights[depth];
        const forMost = weight > 0 ? highestBit(set) : lowestBit(set);
        const forLeast = weight > 0 ? lowestBit(set) : highestBit(set);
        const afterMost = 2 * (set ^ (1 << forMost));
        const afterLeast = 2 * (set ^ (1 << forLeast));
        most = weight * forMost + reach[afterMost] + reach[afterMost + 1];
        least = weight * forLeast + reach[afterLeast] - reach[afterLeast + 1];
      }
      reach[2 * set] = (most + least) * 0.5;
      reach[2 * set + 1] = (most - least) * 0.5;
      if (set === spare) break;
    }
    search.budget.spend(SETS / 2);
  }

  private sweep(sum: WeightedSum, depth: number, end: number): void {
    if (depth === sum.weights.length) {
      for (let entry = depth * BLOCK; entry < end; entry++) this.report(sum, entry);
      return;
    }
    const first = (depth + 1) * BLOCK;
    for (let entry = depth * BLOCK; entry < end; ) {
      let next = first;
      // Expands only as many parents as surely fit, and goes down once the block is half full.
      while (entry < end && next < first + BLOCK / 2) {
        const stop = Math.min(end, entry + (((first + BLOCK - next) / (MAX_SWEEP_BASE - depth)) | 0));
        next = this.expand(entry, stop, next, sum.weights[depth], sum.allowed[depth]);
        sum.search.budget.spend(1 + stop - entry);
        entry = stop;
      }
      if (next > first) this.sweep(sum, depth + 1, next);
    }
  }

  private expand(from: number, to: number, cursor: number, weight: number, allowed: number): number {
    const { reach, targets, spares } = this;
    let next = cursor;
    for (let entry = from; entry < to; entry++) {
      const spare = spares[entry] & (SETS - 1);
      const parent = entry << MAX_SWEEP_BASE;
      const target = targets[entry];
      for (let options = spare & allowed; options !== 0; options &= options - 1) {
        const bit = options & -options;
        const left = spare ^ bit;
        const rest = target - weight * (31 - Math.clz32(bit));
        targets[next] = rest;
        spares[next] = left | parent;
        next = (next + +(Math.abs(rest - reach[left << 1]) <= reach[(left << 1) | 1])) | 0;
      }
    }
    return next;
  }

  private report(sum: WeightedSum, leaf: number): void {
    const { spares } = this;
    if (this.targets[leaf] !== 0) return;
    for (let depth = sum.weights.length - 1, entry = leaf; depth >= 0; depth--) {
      const parent = spares[entry] >> MAX_SWEEP_BASE;
      sum.digits[sum.letters[depth]] = lowestBit(spares[parent] ^ spares[entry]);
      entry = parent;
    }
    sum.finish(spares[leaf] & (SETS - 1));
  }
}

const SIZES = Uint8Array.from({ length: SETS }, (_, set) => countBits(set));

/** Kept between searches, since its tables take longer to allocate than most puzzles take to solve. */
let idle: LevelSweep | undefined;

export function sweepLevels(sum: WeightedSum): void {
  const sweep = idle ?? new LevelSweep();
  idle = undefined;
  try {
    sweep.run(sum);
  } finally {
    idle = sweep;
  }
}
