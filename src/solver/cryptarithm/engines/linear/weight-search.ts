import { highestBit, lowestBit } from '../../../core/numbers.ts';
import { MAX_BASE, type WeightedSum } from './weighted-sum.ts';

/** Widens a digit range by far more than any rounding error. The target is checked exactly at the end. */
const SLACK = 1e-6;

/**
 * Solves a weighted sum depth first, heaviest letter first.
 *
 * The later letters add the most when the heaviest positive ones take the largest spare digits and the heaviest
 * negative ones the smallest, and add the least the other way round. That leaves the current letter a short range.
 */
export function searchByWeight(sum: WeightedSum, depth = 0, spare = sum.spare, target = sum.target): void {
  const { weights } = sum;
  if (depth === weights.length) {
    if (target === 0) sum.finish(spare);
    return;
  }
  sum.search.budget.spend(2 + ((weights.length - depth) >> 1));
  const consumes = sum.distinct ? 1 : 0;
  let least = 0;
  let most = 0;
  let largeForPositive = spare;
  let smallForPositive = spare;
  let largeForNegative = spare;
  let smallForNegative = spare;
  for (let later = depth + 1; later < weights.length; later++) {
    const weight = weights[later];
    if (weight > 0) {
      const large = highestBit(largeForPositive);
      const small = lowestBit(smallForPositive);
      most += weight * large;
      least += weight * small;
      largeForPositive ^= consumes << large;
      smallForPositive ^= consumes << small;
    } else {
      const large = highestBit(largeForNegative);
      const small = lowestBit(smallForNegative);
      most += weight * small;
      least += weight * large;
      largeForNegative ^= consumes << large;
      smallForNegative ^= consumes << small;
    }
  }

  const weight = weights[depth];
  const from = Math.ceil((target - (weight > 0 ? most : least)) / weight - SLACK);
  const to = Math.floor((target - (weight > 0 ? least : most)) / weight + SLACK);
  if (from > to || to < 0 || from >= MAX_BASE) return;
  let options = spare & sum.allowed[depth];
  if (from > 0) options &= -1 << from;
  if (to < MAX_BASE - 1) options &= (2 << to) - 1;
  for (; options !== 0; options &= options - 1) {
    const digit = lowestBit(options);
    sum.digits[sum.letters[depth]] = digit;
    searchByWeight(sum, depth + 1, spare ^ (consumes << digit), target - weight * digit);
  }
}
