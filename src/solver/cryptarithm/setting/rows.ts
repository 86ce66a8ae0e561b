// Puzzles in rows. Each is worked out from random numbers, and then its digits are hidden.
import type { Budget } from '../../core/budget.ts';
import { range } from '../../core/numbers.ts';
import type { Random } from '../../core/random.ts';
import { groupBy } from '../../core/words.ts';
import { TRIAL_RATING } from '../../explain/runner.ts';
import { rateCryptarithm } from '../rate.ts';
import { entryFor, type Proved, prove } from './entry.ts';
import { LATIN_LETTERS, type Lexicon, type Order } from './order.ts';
import type { GeneratedCryptarithm } from './schema.ts';

/** A key needs longer numbers than a skeleton, to show all its letters and have one solution. */
const SKELETON_DIGITS = { sum: 4, difference: 4, multiplication: 3, division: 5 };
const KEY_DIGITS = { sum: 7, difference: 7, multiplication: 4, division: 6 };
/** So many draws in a row that give nothing new mean that little or nothing is left. */
const MAX_REPEATS = 300;
/** Draws in search of working that shows the whole key, or of two words that make one. */
const KEY_DRAWS = 100;
/** A digit stays if it would take longer than this, about 50 ms, to prove that it can go. */
const PROOF_WORK = 5_000_000;

/** Ends only if it runs out of numbers. No two are the same calculation. */
export function* puzzlesInRows(order: Order, lexicon: Lexicon, budget: Budget): Generator<GeneratedCryptarithm> {
  const random = order.random as Random;
  const { style, base, keyLetters } = order;
  const seen = new Set<string>();
  const nextKey = keyLetters || style !== 'key' ? () => keyLetters : keyMaker(order, random, lexicon);
  const lacksDigits = (worked: string) => {
    const digits = worked.match(/\w/g) ?? [];
    return digits.length >= 1.5 * base && new Set(digits).size < base;
  };
  for (let repeats = 0; repeats < MAX_REPEATS; repeats++) {
    const key = nextKey();
    let worked = workOut(order, random, budget);
    for (let draw = 1; key && draw < KEY_DRAWS && lacksDigits(worked); draw++) worked = workOut(order, random, budget);
    if (seen.has(worked)) continue;
    seen.add(worked);
    repeats = 0;
    const text = key && worked.replace(/\w/g, (digit) => key[Number.parseInt(digit, base)]);
    if (text && lexicon.isRude(text)) continue;
    const made = text ? prove(text, base, budget) : hideByBlanks(worked, order, random, budget);
    const entry = made && entryFor(made, order, budget);
    if (entry) yield entry;
  }
}

/** A calculation as it is set out on paper, with A to Z for the digits past 9. */
function workOut(order: Order, random: Random, budget: Budget): string {
  const { style, base, operandCount = 2, working = 'multiplication' } = order;
  const digits = order.digits ?? (style === 'key' ? KEY_DIGITS : SKELETON_DIGITS)[working];
  const radix = BigInt(base);
  const spell = (value: bigint) => value.toString(base).toUpperCase();
  const between = (least: number, most: number) => least + random.below(Math.max(1, most - least + 1));
  const join = (list: number[]) => list.reduce((value, digit) => value * radix + BigInt(digit), 0n);
  const draw = (length: number) => join(range(length).map((place) => between(place === 0 ? 1 : 0, base - 1)));
  const rule = (width: number) => '-'.repeat(width);
  const setOut = (signed: string[], ...blocks: string[][]) => {
    const width = Math.max(digits + 2, ...blocks.flat().map(({ length }) => length));
    const top = signed.map((row) => row[0] + row.slice(1).padStart(width - 1));
    return [top, ...blocks]
      .map((rows) => rows.map((row) => row.padStart(width).trimEnd()).join('\n'))
      .join(`\n${rule(width)}\n`);
  };

  for (;;) {
    budget.spend(100 * digits * operandCount);
    const first = draw(digits);
    if (working === 'division') {
      const divisor = draw(between(digits < 4 ? 1 : 2, Math.ceil(digits / 2)));
      // A skeleton's remainder could hide nothing, since any other would do as well.
      const text = divide(style === 'key' ? first : first - (first % divisor), divisor, digits, base);
      if (text) return text;
    } else if (working === 'multiplication') {
      // A zero would have no row.
      const factors = range(between(2, Math.min(digits, 4))).map(() => between(1, base - 1));
      const partials = factors.toReversed().map((digit, shift) => spell(first * BigInt(digit)) + ' '.repeat(shift));
      return setOut([` ${spell(first)}`, `×${spell(join(factors))}`], partials, [spell(first * join(factors))]);
    } else {
      const shortest = digits - spell(BigInt(operandCount - 1)).length;
      const others = range(operandCount - 1).map(() => draw(between(Math.max(1, shortest), digits)));
      const total = others.reduce((sum, other) => (working === 'sum' ? sum + other : sum - other), first);
      const rows = others.map((other) => (working === 'sum' ? '+' : '-') + spell(other));
      if (total > 0n) return setOut([` ${spell(first)}`, ...rows], [spell(total)]);
    }
  }
}

/** Undefined unless the dividend has its length, and there is a step for each of two or more digits of the quotient. */
function divide(dividend: bigint, divisor: bigint, length: number, base: number): string | undefined {
  const spell = (value: bigint) => value.toString(base).toUpperCase();
  const quotient = spell(dividend / divisor);
  if (spell(dividend).length < length || quotient.length < 2 || quotient.includes('0')) return undefined;
  const head = `${spell(divisor)} ) ${spell(dividend)}`;
  const at = (text: string, shift = 0) => text.padStart(head.length - shift);
  const lines = [at(quotient), at('-'.repeat(length + 2)), head];
  let left = dividend;
  for (let shift = quotient.length - 1; shift >= 0; shift--) {
    const place = BigInt(base) ** BigInt(shift);
    const minuend = left / place;
    const taken = minuend - (minuend % divisor);
    if (shift < quotient.length - 1) lines.push(at(spell(minuend), shift));
    lines.push(at(spell(taken), shift), at('-'.repeat(Math.max(2, spell(minuend).length)), shift));
    left -= taken * place;
  }
  return [...lines, at(spell(left))].join('\n');
}

/** Hides each digit in turn, unless that lets in a second solution or makes the puzzle harder than was ordered. */
function hideByBlanks(worked: string, { base, band }: Order, random: Random, budget: Budget): Proved | undefined {
  const most = band?.most ?? TRIAL_RATING;
  const attempt = (text: string) => {
    const proved = budget.attempt(PROOF_WORK, () => prove(text, base, budget));
    return proved && (most === TRIAL_RATING || rateCryptarithm(proved.read, budget, most)) ? proved : undefined;
  };
  // A digit past 9 cannot be shown, for it would be read as a letter.
  let made = attempt(worked.replace(/[A-Z]/g, '?'));
  for (const { index } of random.shuffle([...worked.matchAll(/\d/g)])) {
    made &&= attempt(`${made.text.slice(0, index)}?${made.text.slice(index + 1)}`) ?? made;
  }
  return made?.text.includes('?') ? made : undefined;
}

/** Each key is two words with no letter twice, as the ACA's are. For a phrase, or failing that, its letters have no order. */
function keyMaker({ base, wanted }: Order, random: Random, lexicon: Lexicon): () => string[] {
  const hasRepeat = (text: string) => /(.).*\1/.test(text);
  const words = wanted.length > 0 ? [] : lexicon.commonWords().filter((word) => !hasRepeat(word));
  const byLength = groupBy(words, ({ length }) => length);
  const pick = (list: string[] = []) => random.pick(list) ?? '';
  return () => {
    for (let draw = 0; draw < KEY_DRAWS; draw++) {
      const first = pick(words);
      const key = first + pick(byLength.get(base - first.length));
      if (key.length === base && !hasRepeat(key) && !lexicon.isRude(key)) return [...key];
    }
    return random.shuffle([...new Set([...wanted, ...random.shuffle([...LATIN_LETTERS])])].slice(0, base));
  };
}
