import { invalidRequest, quote } from '../core/errors.ts';
import { filled } from '../core/numbers.ts';
import { tidy } from '../core/text.ts';
import { type Alphabet, isBlankName } from './alphabet.ts';
import { isWorking, type Word, type Working } from './layout.ts';
import type { Domains, Puzzle } from './puzzle.ts';

/** By letter: its digit, if it has one yet. */
export type Digits = readonly (number | undefined)[];

interface DigitRules {
  distinct?: boolean;
  leadingZeros?: boolean;
  singleLetterZero?: boolean;
}

export function domainsOf({ base, letters, comparisons, layout }: Puzzle, rules: DigitRules): Domains {
  const least = filled(letters.length, 0);
  const forbidLeadingZero = (word: Word) => {
    if (word.length > (rules.singleLetterZero ? 1 : 0) && word[0] >= 0) least[word[0]] = 1;
  };
  if (!rules.leadingZeros && isWorking(layout)) {
    numbersOf(layout).forEach(forbidLeadingZero);
  } else if (!rules.leadingZeros) {
    for (const { left, right } of comparisons) {
      for (const { word } of left) forbidLeadingZero(word);
      for (const { word } of right) forbidLeadingZero(word);
    }
  }
  const isDistinct: boolean[] = [];
  for (const letter of letters) isDistinct.push(rules.distinct !== false && !isBlankName(letter));
  return { base, isDistinct, least, most: filled(letters.length, base - 1) };
}

/** The numbers of long working that may not start with zero. A row of one character, such as a remainder, may be 0. */
function numbersOf({ factor, digits, total, rows, remainder }: Working): Word[] {
  const working = rows.flatMap(({ word, minuend, mayBeZero }) => (mayBeZero ? [minuend] : [word, minuend]));
  return [factor, digits, total, ...[remainder, ...working].filter((word) => word.length > 1)];
}

/** The digit of each letter that an option names. */
export function readDigits(
  option: string,
  named: Record<string, number>,
  alphabet: Alphabet,
  base: number,
): Map<number, number> {
  const digits = new Map<number, number>();
  for (const [name, digit] of Object.entries(named)) {
    const letter = alphabet.find(tidy(name));
    if (letter === undefined) {
      throw invalidRequest(`${option} names ${quote(name)}, which is not a letter of the puzzle.`);
    }
    if (digit >= base)
      throw invalidRequest(`${option} gives ${quote(name)} ${digit}, which is no digit in base ${base}.`);
    if ((digits.get(letter) ?? digit) !== digit) {
      throw invalidRequest(`${option} gives ${quote(name)} two different digits. Keep one.`);
    }
    digits.set(letter, digit);
  }
  return digits;
}

/** Narrows the domains to the known digits. Returns why that leaves no solution, if it plainly does. */
export function fixDigits(domains: Domains, alphabet: Alphabet, fixed: Record<string, number>): string | undefined {
  const owners = new Map<number, string>();
  for (const [letter, digit] of readDigits('fixed', fixed, alphabet, domains.base)) {
    const name = alphabet.letters[letter];
    if (digit < domains.least[letter]) return `${name} is fixed at 0, but it starts a word.`;
    if (domains.isDistinct[letter]) {
      if (owners.has(digit)) return `${owners.get(digit)} and ${name} are both fixed at ${digit}.`;
      owners.set(digit, name);
    }
    domains.least[letter] = domains.most[letter] = digit;
  }
  return undefined;
}

export function countDistinct({ isDistinct }: Domains): number {
  let count = 0;
  for (let letter = 0; letter < isDistinct.length; letter++) if (isDistinct[letter]) count++;
  return count;
}

/** Why the letters that must differ cannot, if they plainly cannot. */
export function digitShortage(domains: Domains): string | undefined {
  const { base, isDistinct, least } = domains;
  const count = countDistinct(domains);
  if (count < base) return undefined;
  if (count > base) return `There are ${count} different letters, but only ${base} digits.`;
  const oneMayBeZero = least.some((digit, letter) => digit === 0 && isDistinct[letter]);
  return oneMayBeZero ? undefined : `One of the ${base} letters must be 0, but none may be.`;
}

/**
 * How many ways there are to give digits to unfixed letters that nothing constrains, once the others have theirs.
 * Undefined if a letter that must differ has bounds other than "any digit" or "not zero": those must be enumerated.
 */
export function countFreeAssignments(
  domains: Domains,
  freeLetters: readonly number[],
): ((zeroIsTaken: boolean) => number) | undefined {
  const { base, isDistinct, least, most } = domains;
  let independentWays = 1;
  let distinct = 0;
  let nonZero = 0;
  for (const letter of freeLetters) {
    if (!isDistinct[letter]) {
      independentWays *= most[letter] - least[letter] + 1;
    } else if (least[letter] > 1 || most[letter] < base - 1) {
      return undefined;
    } else {
      distinct++;
      nonZero += least[letter];
    }
  }
  const spare = base - (countDistinct(domains) - distinct);
  const ways = (zeroIsTaken: boolean) => {
    let product = 1;
    for (let placed = 0; placed < distinct; placed++) {
      // The letters that may not be 0 choose first.
      const barred = placed < nonZero && !zeroIsTaken ? 1 : 0;
      product *= Math.max(0, spare - placed - barred);
    }
    return product && product * independentWays;
  };
  const [withZeroTaken, withZeroSpare] = [ways(true), ways(false)];
  return (zeroIsTaken) => (zeroIsTaken ? withZeroTaken : withZeroSpare);
}
