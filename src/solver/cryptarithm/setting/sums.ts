// Sums, differences and products of words. A difference is a sum read from its total, so only the writing differs.
import type { Budget } from '../../core/budget.ts';
import { countBits, doubles, filled, range } from '../../core/numbers.ts';
import type { Random } from '../../core/random.ts';
import { type Search, solutionsWithin } from '../../core/search.ts';
import { gradeOf } from '../../explain/rating.ts';
import { digitShortage } from '../domains.ts';
import { equationsOf } from '../equations.ts';
import type { Word } from '../layout.ts';
import { searchPuzzle, searchSum } from '../plan.ts';
import type { Domains } from '../puzzle.ts';
import { entryFor, prove } from './entry.ts';
import { inCapitals, type Order } from './order.ts';
import type { GeneratedCryptarithm } from './schema.ts';
import type { ListedWord, WordList } from './word-list.ts';

/** After so many draws in a row that give nothing new, the rest are sought in order. */
const MAX_IDLE_DRAWS = 2000;
/** A draw tries this many words for each of its last two operands, since narrowing the list costs more than solving. */
const LAST_OPERANDS = 16;
/** In a large base, one sum with many letters could take all the time there is. */
const DRAW_WORK = 1_000_000;
/** Past base ten, a sum with more letters than an easy one seldom has just one solution. */
const USUAL_LETTERS = { easy: 6, medium: 8, hard: 10, diabolical: 10 };

/** In a sample, no two differ only in their letters. It ends only when there are no more. */
export function* puzzlesOfWords(
  list: WordList,
  order: Order,
  budget: Budget,
  onProgress?: (done: number, total: number) => void,
): Generator<GeneratedCryptarithm> {
  const { base, operator = '+', random } = order;
  const { result, operandCounts } = list;
  const sorted = (random?.shuffle([...list.words]) ?? list.words).toSorted(
    (a, b) => b.letters.length - a.letters.length,
  );
  const stockOf = (letters: number) => {
    const words = sorted.filter(({ mask }) => countBits(mask | list.wanted) <= letters);
    // Short totals first: they have few candidates, so puzzles come early.
    const totals = result && operator !== '-' ? words.filter((word) => word === result) : words.toReversed();
    return { letters, words, totals, work: words.length, made: 1 };
  };
  const seen = new Set<string>();

  /** The puzzles that a sum with one solution makes, of which a difference has one for each operand. */
  function* written({ operands, total, numbers }: Sum): Generator<GeneratedCryptarithm> {
    const answers = operator !== '-' ? [total] : result ? [result] : [...new Set(operands)];
    for (const answer of random?.shuffle(answers) ?? answers) {
      const left = operator === '-' ? [total, ...operands.toSpliced(operands.indexOf(answer), 1)] : operands;
      // Renaming letters leaves the numbers as they are.
      const calculation = random && `${left.map(numbers).sort()}=${numbers(answer)}`;
      if (calculation && seen.size === seen.add(calculation).size) continue;
      const text = `${left.map((word) => word.text).join(operator)}=${answer.text}`;
      // In mixed or lower case, an x or one letter in two cases may be a question.
      const proved = prove(text, base, budget) ?? prove(inCapitals(text), base, budget);
      const entry = proved && entryFor(proved, order, budget);
      if (entry) yield entry;
    }
  }

  function* draws(random: Random): Generator<GeneratedCryptarithm> {
    const stocks = range(base + 1)
      .map(stockOf)
      .filter(({ totals }) => totals.length > 0);
    // Each stock gets work in proportion to its yield, since what suits an order is not known ahead. Those near the
    // usual size are favoured, or the few tiny puzzles, which are found soonest, would be in every sample.
    const usual = USUAL_LETTERS[base > 10 ? 'easy' : gradeOf(order.band?.most ?? Infinity, false).difficulty];
    const shareOf = ({ letters, work, made }: (typeof stocks)[number]) =>
      (work ** 2 / made) * 8 ** Math.abs(letters - usual);
    for (let idle = 0; stocks.length > 0 && idle < Math.min(MAX_IDLE_DRAWS, sorted.length ** 2); idle++) {
      const stock = stocks.reduce((a, b) => (shareOf(b) < shareOf(a) ? b : a));
      const [start, known] = [budget.work, seen.size];
      const sums = sumsTo(random.pick(stock.totals), random.pick(operandCounts), stock, list, order, budget, random);
      const sum = budget.attempt(DRAW_WORK, () => sums.next().value);
      const [entry] = sum ? written(sum) : [];
      stock.work += budget.work - start;
      if (seen.size > known) idle = 0;
      if (!entry) continue;
      stock.made++;
      yield entry;
    }
  }

  if (random) yield* draws(random);
  const stock = stockOf(base);
  for (const [done, total] of (random?.shuffle(stock.totals) ?? stock.totals).entries()) {
    onProgress?.(done, stock.totals.length);
    for (const count of operandCounts)
      for (const sum of sumsTo(total, count, stock, list, order, budget)) yield* written(sum);
  }
}

/** It has exactly one solution. */
interface Sum {
  operands: ListedWord[];
  total: ListedWord;
  /** The digits of one of its words. */
  numbers(word: ListedWord): string;
}

/** The words that puzzles of at most so many letters can use, longest first. */
interface Stock {
  letters: number;
  words: ListedWord[];
}

/**
 * Tries each choice of `count` operands that has few enough letters and whose lengths could make a total. Operands are
 * taken longest first, so once those left are too short to reach it, so are all later ones. With `random` it follows
 * only a few branches.
 */
function sumsTo(
  total: ListedWord,
  count: number,
  stock: Stock,
  list: WordList,
  order: Order,
  budget: Budget,
  random?: Random,
) {
  const { base, operator, allowRepeats } = order;
  const isProduct = operator === '*';
  const { length } = total.letters;
  // Bounds on what a word adds, by its length: for a sum in units of the least total, and for a product as logarithms.
  const leastAdded = range(length + 1).map((size) => (isProduct ? size - 1 : base ** (size - length)));
  const mostAdded = leastAdded.map((least) => (isProduct ? least + 1 : least * base));
  const operands: ListedWord[] = [];

  /** `used` has the letters so far, and `rest` is what the operands to come must make, if words have values. */
  function* extend(
    offered: ListedWord[],
    used: number,
    least: number,
    most: number,
    rest?: bigint,
  ): Generator<Sum, undefined> {
    const left = count - operands.length;
    budget.spend(10 + offered.length);
    const missing = left === 1 ? list.wanted & ~used : 0;
    let choices = fitting(offered, used | list.wanted, missing, stock.letters, length);
    if (operands.length === 0 && !(allowRepeats && isProduct)) choices = choices.filter((word) => word !== total);
    if (rest !== undefined) {
      choices = choices.filter(({ value = 0n }) =>
        left === 1 ? value === rest : isProduct ? value > 0n && rest % value === 0n : value <= rest,
      );
    }
    const reaching = choices.findLastIndex(
      ({ letters }) => most + left * mostAdded[letters.length] >= (isProduct ? length : 1),
    );
    let [from, end] = [0, 1 + Math.min(reaching, choices.length - (allowRepeats ? 1 : left))];
    // What a difference leaves is an operand of its sum, so that one is taken first, whatever its length.
    const given = operator === '-' && operands.length === 0 && list.result;
    if (given) {
      from = choices.indexOf(given);
      end = from < 0 ? from : from + 1;
    } else if (random) {
      from = random.below(Math.max(0, end));
      end = Math.min(end, from + (left <= 2 ? LAST_OPERANDS : 1));
    }
    for (let index = from; index < end; index++) {
      const { letters, mask, value = 1n } = choices[index];
      const newLeast = least + leastAdded[letters.length];
      budget.spend(3);
      if (newLeast > (isProduct ? length - 1 : base)) continue;
      operands.push(choices[index]);
      if (left === 1) {
        const sum = solveIfUnique(operands, total, isProduct, base, budget);
        if (sum) yield sum;
      } else {
        const later = given ? choices.toSpliced(index, +!allowRepeats) : choices.slice(index + +!allowRepeats);
        yield* extend(
          later,
          used | mask,
          newLeast,
          most + mostAdded[letters.length],
          rest && (isProduct ? rest / value : rest - value),
        );
      }
      operands.pop();
    }
  }
  return extend(stock.words, total.mask, 0, 0, total.value);
}

/** The words, up to a length, that have all the `missing` letters and leave at most `cap` in use. */
const fitting = (words: ListedWord[], used: number, missing: number, cap: number, length: number) =>
  words.filter(
    ({ mask, letters }) => countBits(used | mask) <= cap && (mask & missing) === missing && letters.length <= length,
  );

/** Most candidates fail, and this spares them being written and read. */
function solveIfUnique(
  operands: ListedWord[],
  total: ListedWord,
  isProduct: boolean,
  base: number,
  budget: Budget,
): Sum | undefined {
  const letters: number[] = [];
  const renumber = (letter: number) => {
    const known = letters.indexOf(letter);
    return known < 0 ? letters.push(letter) - 1 : known;
  };
  const terms = operands.map((word) => ({ factor: 1, word: word.letters.map(renumber) }));
  terms.push({ factor: -1, word: total.letters.map(renumber) });
  const domains = {
    base,
    isDistinct: letters.map(() => true),
    least: filled(letters.length, 0),
    most: filled(letters.length, base - 1),
  };
  for (const { word } of terms) {
    domains.least[word[0]] = 1;
    budget.spend(20 + 2 * word.length);
  }
  if (!isProduct && hasTwins(terms, domains)) return undefined;
  const engine = (search: Search) =>
    isProduct ? searchPuzzle(productOf(terms, base), domains, search) : searchSum(terms, domains, search);
  const found = digitShortage(domains) ? [] : solutionsWithin(budget, 2, engine);
  if (found.length !== 1) return undefined;
  const numbers = (word: ListedWord) => word.letters.map((letter) => found[0][renumber(letter)]).join(' ');
  return { operands: [...operands], total, numbers };
}

/** Two letters that count for the same, and may take the same digits, can trade them in any solution. */
function hasTwins(terms: { factor: number; word: Word }[], { base, least }: Domains): boolean {
  const weights = doubles(least.length, 0);
  for (const { factor, word } of terms) {
    let place = factor;
    for (let index = word.length - 1; index >= 0; index--, place *= base) weights[word[index]] += place;
    if (Math.abs(place) * terms.length > Number.MAX_SAFE_INTEGER) return false;
  }
  return weights.some((weight, letter) => {
    const first = weights.indexOf(weight);
    return first < letter && least[first] === least[letter];
  });
}

function productOf(terms: { word: Word }[], base: number) {
  const rows = terms.map(({ word }, index) => {
    const isResult = index === terms.length - 1;
    return { sign: index === 0 || isResult ? 'add' : 'multiply', word, isResult } as const;
  });
  return { base, comparisons: equationsOf(rows) };
}
