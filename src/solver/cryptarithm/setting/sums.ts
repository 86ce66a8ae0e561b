// Sums, differences and products of words. A difference is a sum read from its total, so only the writing differs.
import type { Budget } from '../../core/budget.ts';
import { copyOf, doubles, filled, range } from '../../core/numbers.ts';
import type { Random } from '../../core/random.ts';
import { type Search, searchWithin } from '../../core/search.ts';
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
/** A draw tries this many last operands, since narrowing the list down to them costs more than solving. */
const LAST_OPERANDS = 8;
/** In a large base, one sum with many letters could take all the time there is. */
const DRAW_WORK = 1_000_000;

/** With `random`, no two differ only in their letters. Either way, it ends only when there are no more. */
export function* puzzlesOfWords(
  list: WordList,
  order: Order,
  budget: Budget,
  onProgress?: (done: number, total: number) => void,
): Generator<GeneratedCryptarithm> {
  const { base, operator = '+', random } = order;
  const { result, operandCounts } = list;
  const words = list.words.filter(({ distinct }) => distinct.length <= base);
  random?.shuffle(words);
  words.sort((a, b) => b.letters.length - a.letters.length);
  // Short totals first: they have few candidates, so puzzles come early.
  const totals = result && operator !== '-' ? words.filter((word) => word === result) : words.toReversed();
  const sumsTo = sumFinder(words, list, order, budget);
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

  // How many letters suit an order is not known ahead, so each cap on them gets work in proportion to its yield.
  const caps = range(base + 1)
    .map((letters) => ({
      letters,
      totals: totals.filter(({ distinct }) => distinct.length <= letters),
      work: 0,
      made: 1,
    }))
    .filter(({ letters, totals }) => letters >= list.wanted.length && totals.length > 0);
  const maxIdle = Math.min(MAX_IDLE_DRAWS, words.length ** 2);
  for (let idle = 0; random && caps.length > 0 && idle < maxIdle; idle++) {
    const cap = caps.reduce((best, other) =>
      other.work ** 2 / other.made < best.work ** 2 / best.made ? other : best,
    );
    const [start, known] = [budget.work, seen.size];
    const pick = <Item>(items: Item[]) => items[random.below(items.length)];
    const sum = budget.attempt(
      DRAW_WORK,
      () => sumsTo(pick(cap.totals), pick(operandCounts), cap.letters, random).next().value,
    );
    const [entry] = sum ? written(sum) : [];
    cap.work += budget.work - start;
    if (seen.size > known) idle = 0;
    if (!entry) continue;
    cap.made++;
    yield entry;
  }
  for (const [done, total] of (random?.shuffle(totals) ?? totals).entries()) {
    onProgress?.(done, totals.length);
    for (const count of operandCounts) for (const sum of sumsTo(total, count, base)) yield* written(sum);
  }
}

/** It has exactly one solution. */
interface Sum {
  operands: ListedWord[];
  total: ListedWord;
  /** The digits of one of its words. */
  numbers(word: ListedWord): string;
}

/**
 * Makes a function that tries each choice of operands that has at most so many `letters`, and whose lengths could make
 * a total. Operands are taken longest first, so once those left are too short to reach it, so are all later ones. With
 * `random` it follows only one branch. A new search ends the last, since they count letters in one table.
 */
function sumFinder(words: ListedWord[], { result, wanted, letterCount }: WordList, order: Order, budget: Budget) {
  const { base, operator, allowRepeats } = order;
  const isProduct = operator === '*';
  const uses = filled(letterCount, 0);
  let [used, cap] = [0, base];
  const take = (letters: number[]) => {
    for (const letter of letters) used += +(uses[letter]++ === 0);
  };
  const drop = (letters: number[]) => {
    for (const letter of letters) used -= +(--uses[letter] === 0);
  };
  const fits = ({ distinct }: ListedWord) => {
    let count = used;
    for (let index = 0; index < distinct.length; index++) count += +(uses[distinct[index]] === 0);
    return count <= cap;
  };

  return function* (total: ListedWord, count: number, letters: number, random?: Random): Generator<Sum, undefined> {
    const { length } = total.letters;
    // Bounds on what a word adds: for a sum in units of the least total, and for a product as logarithms to the base.
    const leastOf = ({ letters }: ListedWord) => (isProduct ? letters.length - 1 : base ** (letters.length - length));
    const mostOf = (word: ListedWord) => (isProduct ? word.letters.length : base * leastOf(word));
    const operands: ListedWord[] = [];

    /** `rest` is what the operands to come must make, if words have values. */
    function* extend(offered: ListedWord[], least: number, most: number, rest?: bigint): Generator<Sum> {
      const left = count - operands.length;
      budget.spend(5 + offered.length);
      const given = operator === '-' && operands.length === 0 && result;
      let choices = offered.filter(fits);
      if (rest !== undefined) {
        choices = choices.filter(({ value = 0n }) =>
          left === 1 ? value === rest : isProduct ? value > 0n && rest % value === 0n : value <= rest,
        );
      }
      // The phrase itself is one use of each of its letters.
      for (const letter of left === 1 ? wanted : []) {
        if (uses[letter] === 1) choices = choices.filter(({ distinct }) => distinct.includes(letter));
      }
      const short = choices.findIndex((word) => most + left * mostOf(word) < (isProduct ? length : 1));
      let [from, end] = [
        0,
        Math.min(short < 0 ? choices.length : short, choices.length + 1 - (allowRepeats ? 1 : left)),
      ];
      if (given) {
        from = choices.indexOf(given);
        end = from < 0 ? from : from + 1;
      } else if (random) {
        from = random.below(Math.max(0, end));
        end = Math.min(end, from + (left === 1 ? LAST_OPERANDS : 1));
      }
      for (let index = from; index < end; index++) {
        const word = choices[index];
        budget.spend(3);
        if (least + leastOf(word) > (isProduct ? length - 1 : base)) continue;
        operands.push(word);
        if (left === 1) {
          const sum = solveIfUnique(operands, total, isProduct, base, budget);
          if (sum) yield sum;
        } else {
          const later = given
            ? choices.toSpliced(index, allowRepeats ? 0 : 1)
            : choices.slice(allowRepeats ? index : index + 1);
          const { value = 1n } = word;
          take(word.distinct);
          yield* extend(
            later,
            least + leastOf(word),
            most + mostOf(word),
            rest && (isProduct ? rest / value : rest - value),
          );
          drop(word.distinct);
        }
        operands.pop();
      }
    }

    uses.fill(0);
    [used, cap] = [0, letters];
    take(wanted);
    take(total.distinct);
    budget.spend(words.length);
    if (used > cap) return;
    const isOffered = (word: ListedWord) =>
      word.letters.length <= length && (word !== total || (allowRepeats && isProduct));
    yield* extend(words.filter(isOffered), 0, 0, total.value);
  };
}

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
  const found: number[][] = [];
  const engine = (search: Search) =>
    isProduct ? searchPuzzle(productOf(terms, base), domains, search) : searchSum(terms, domains, search);
  if (digitShortage(domains) || searchWithin(budget, 2, engine, (digits) => found.push(copyOf(digits))) !== 1)
    return undefined;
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
  return { base, comparisons: equationsOf({ operation: 'columns', rows }) };
}
