import { doubles, highestBit, lowestBit } from '../../../core/numbers.ts';
import type { Search } from '../../../core/search.ts';
import { countDistinct, countFreeAssignments } from '../../domains.ts';
import type { Domains } from '../../puzzle.ts';
import type { Term } from './terms.ts';

/** Sets of digits are small integers, and the searches recurse once per letter. */
const MAX_BASE = 30;
const MAX_LETTERS = 64;

/** A linear equation collapsed to `sum of weight * digit = target`, with its unfixed letters by falling weight. */
export class WeightedSum {
  readonly search: Search;
  /** Whether its letters take different digits. */
  readonly distinct: boolean;
  readonly target: number;
  /** The digits that no fixed letter has taken. */
  readonly spare: number;
  /** By depth: the letter, its weight, and the digits that it may take. Only letters with weight are in `weights`. */
  readonly letters: number[] = [];
  readonly weights = doubles(0, 0);
  readonly allowed: number[] = [];
  /** By letter. */
  readonly digits: number[];
  private readonly countFree?: (zeroIsTaken: boolean) => number;

  /** Undefined if only some of the letters must differ, or if a search could meet a sum that a double cannot hold. */
  static of(terms: Term[], domains: Domains, search: Search): WeightedSum | undefined {
    const { base, least } = domains;
    if (base > MAX_BASE || least.length > MAX_LETTERS) return undefined;
    const distinctLetters = countDistinct(domains);
    if (distinctLetters > 0 && distinctLetters < least.length) return undefined;
    const weightOf = doubles(least.length, 0);
    let target = 0;
    let magnitude = 0;
    for (const { factor, word } of terms) {
      let place = factor;
      for (let index = word.length - 1; index >= 0; index--, place *= base) {
        const symbol = word[index];
        if (symbol >= 0) weightOf[symbol] += place;
        else target -= place * ~symbol;
      }
      magnitude += Math.abs(place);
    }
    return magnitude < 2 ** 51 ? new WeightedSum(weightOf, target, domains, search) : undefined;
  }

  private constructor(weightOf: number[], target: number, domains: Domains, search: Search) {
    const { base, isDistinct, least, most } = domains;
    const { letters } = this;
    this.search = search;
    this.distinct = isDistinct.length > 0 && isDistinct[0];
    this.digits = least.slice();
    this.target = target;
    this.spare = (1 << base) - 1;
    for (let letter = 0; letter < weightOf.length; letter++) {
      if (least[letter] === most[letter]) {
        this.target -= weightOf[letter] * least[letter];
        if (this.distinct) this.spare &= ~(1 << least[letter]);
        continue;
      }
      let place = letters.length;
      for (; place > 0 && Math.abs(weightOf[letters[place - 1]]) < Math.abs(weightOf[letter]); place--) {
        letters[place] = letters[place - 1];
      }
      letters[place] = letter;
    }
    for (const letter of letters) {
      if (weightOf[letter] !== 0) this.weights.push(weightOf[letter]);
      this.allowed.push((-1 << least[letter]) & ((2 << most[letter]) - 1));
    }
    if (!search.wantsSolutions) this.countFree = countFreeAssignments(domains, letters.slice(this.weights.length));
  }

  /** Reports the solutions once the weighted letters make the target: letters that cancel out take any digits left. */
  finish(spare: number, depth = this.weights.length): void {
    if (this.countFree) {
      this.search.foundMany(this.countFree((spare & 1) === 0));
    } else if (depth === this.letters.length) {
      this.search.found(this.digits);
    } else {
      for (let options = spare & this.allowed[depth]; options !== 0; options &= options - 1) {
        const digit = lowestBit(options);
        this.digits[this.letters[depth]] = digit;
        this.search.budget.spend(1);
        this.finish(this.distinct ? spare ^ (1 << digit) : spare, depth + 1);
      }
    }
  }
}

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
