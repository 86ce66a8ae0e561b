import { PuzzleError, quote, requireInteger } from '../core/errors.ts';
import { filled } from '../core/numbers.ts';
import type { Input } from '../core/schema.ts';
import { tidy } from '../core/text.ts';
import type { Alphabet } from './alphabet.ts';
import type { Domains, Expression, Puzzle } from './puzzle.ts';
import type { cryptarithmOptions } from './schema.ts';

export function domainsOf({ base, letters, comparisons }: Puzzle, rules: Input<typeof cryptarithmOptions>): Domains {
  const least = filled(letters.length, 0);
  const forbidLeadingZeros = (side: Expression) => {
    for (const { word } of side) {
      if (word.length > (rules.singleLetterZero ? 1 : 0) && word[0] >= 0) least[word[0]] = 1;
    }
  };
  if (!rules.leadingZeros) {
    for (const { left, right } of comparisons) {
      forbidLeadingZeros(left);
      forbidLeadingZeros(right);
    }
  }
  return { base, distinct: rules.distinct ?? true, least, most: filled(letters.length, base - 1) };
}

/** Narrows the domains to the known digits. Returns why that leaves no solution, if it plainly does. */
export function fixDigits(domains: Domains, alphabet: Alphabet, fixed: Record<string, number>): string | undefined {
  const digits = new Map<number, number>();
  for (const [name, digit] of Object.entries(fixed)) {
    const tidied = tidy(name);
    const letter = /^[\p{L}\p{M}]$/u.test(tidied) ? alphabet.find(tidied) : undefined;
    if (letter === undefined) {
      throw new PuzzleError('invalid_request', `fixed names ${quote(name)}, which is not a letter of the puzzle.`);
    }
    requireInteger(`fixed.${name}, a digit in base ${domains.base},`, digit, 0, domains.base - 1);
    if ((digits.get(letter) ?? digit) !== digit) {
      throw new PuzzleError('invalid_request', `fixed gives ${quote(name)} two different digits. Keep one.`);
    }
    digits.set(letter, digit);
  }

  const owners = new Map<number, string>();
  for (const [letter, digit] of digits) {
    const name = alphabet.letters[letter];
    if (digit < domains.least[letter]) return `${name} is fixed at 0, but it starts a word.`;
    if (domains.distinct && owners.has(digit)) return `${owners.get(digit)} and ${name} are both fixed at ${digit}.`;
    owners.set(digit, name);
    domains.least[letter] = digit;
    domains.most[letter] = digit;
  }
  return undefined;
}

export function digitShortage({ base, distinct, least }: Domains): string | undefined {
  if (!distinct || least.length < base) return undefined;
  if (least.length > base) return `There are ${least.length} different letters, but only ${base} digits.`;
  return least.includes(0) ? undefined : `One of the ${base} letters must be 0, but none may be.`;
}

/** How many ways there are to give digits to unfixed letters that nothing constrains, once the others have theirs. */
export function countFreeAssignments(
  { base, distinct, least }: Domains,
  freeLetters: readonly number[],
): (zeroIsTaken: boolean) => number {
  const ways = (zeroIsTaken: boolean) => {
    const nonZero = freeLetters.filter((letter) => least[letter] > 0).length;
    if (!distinct) return freeLetters.reduce((product, letter) => product * (base - least[letter]), 1);
    const spare = base - (least.length - freeLetters.length);
    let product = 1;
    for (let placed = 0; placed < freeLetters.length; placed++) {
      product *= Math.max(0, spare - placed - (placed < nonZero && !zeroIsTaken ? 1 : 0));
    }
    return product;
  };
  const [withZeroTaken, withZeroSpare] = [ways(true), ways(false)];
  return (zeroIsTaken) => (zeroIsTaken ? withZeroTaken : withZeroSpare);
}
