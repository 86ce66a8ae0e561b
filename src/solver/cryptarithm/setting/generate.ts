import { Budget, type BudgetOptions } from '../../core/budget.ts';
import { copyOf, filled } from '../../core/numbers.ts';
import type { Input } from '../../core/schema.ts';
import { type Assignment, resolveLimit, Search, searchWithin } from '../../core/search.ts';
import { digitShortage } from '../domains.ts';
import { equationsOf } from '../equations.ts';
import type { Word } from '../layout.ts';
import { searchPuzzle, searchSum } from '../plan.ts';
import { toMapping } from '../solve.ts';
import type { GeneratedCryptarithm, GeneratedCryptarithms, generateCryptarithmsOptions } from './schema.ts';
import { type ListedWord, readWordList, type WordsInput } from './word-list.ts';

const DEFAULT_LIMIT = 1000;

export interface GenerateCryptarithmsOptions extends Input<typeof generateCryptarithmsOptions>, BudgetOptions {
  /** Receives each puzzle as it is found, instead of the result's list. There is then no default limit. */
  onPuzzle?: (puzzle: GeneratedCryptarithm) => void;
  /** Told how many of the words have been tried as the result. */
  onProgress?: (done: number, total: number) => void;
}

/** Finds every sum, or product, of words that equals another of the words and has exactly one solution. */
export function generateCryptarithms(
  words: WordsInput,
  options: GenerateCryptarithmsOptions = {},
): GeneratedCryptarithms {
  const { operandCount = 2, base = 10, limit, countOnly, onPuzzle, onProgress } = options;
  const { operator = '+', allowRepeats = false } = options;
  const budget = new Budget(options);
  const { list, onlyResult } = readWordList(words, options.result);
  const longest = Math.max(...list.map(({ letters }) => letters.length));
  const most = resolveLimit({ limit, countOnly, onSolution: onPuzzle }, DEFAULT_LIMIT, longest * (operandCount + 1));
  if (list.length <= operandCount && !allowRepeats) {
    const reason = `${operandCount} operands and a result need ${operandCount + 1} different words.`;
    return { status: 'complete', count: 0, reason, puzzles: [] };
  }

  const puzzles: GeneratedCryptarithm[] = [];
  const search = new Search(budget, most);
  const visit = (operands: ListedWord[], result: ListedWord) => {
    const solved = solveIfUnique([...operands, result], operator, base, budget);
    if (!solved) return;
    if (onPuzzle && !countOnly) onPuzzle(solved);
    else if (!countOnly) puzzles.push(solved);
    search.foundMany(1);
  };
  const shape = { operandCount, base, isProduct: operator === '*', allowRepeats, onlyResult, onProgress };
  const status = search.run(() => forEachCandidate(list, shape, budget, visit));
  return { status, count: search.count, puzzles };
}

/** The last word is the result. */
function solveIfUnique(
  words: ListedWord[],
  operator: string,
  base: number,
  budget: Budget,
): GeneratedCryptarithm | undefined {
  const letters: number[] = [];
  const renumber = (letter: number) => (letters.includes(letter) ? letters.indexOf(letter) : letters.push(letter) - 1);
  const terms = words.map((word, index) => ({
    factor: index === words.length - 1 ? -1 : 1,
    word: word.letters.map(renumber),
  }));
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
  let digits: number[] = [];
  const keep = (found: Assignment) => {
    digits = copyOf(found);
  };
  const engine = (search: Search) =>
    operator === '+' ? searchSum(terms, domains, search) : searchPuzzle(productOf(terms, base), domains, search);
  if (digitShortage(domains) || searchWithin(budget, 2, engine, keep) !== 1) return undefined;

  const texts = words.map(({ text }) => text);
  const symbols = terms.flatMap(({ word }) => word);
  const written = [...texts.join('')];
  const spellings = letters.map((_, letter) => written[symbols.indexOf(letter)]);
  return { puzzle: `${texts.slice(0, -1).join(operator)}=${texts.at(-1)}`, solution: toMapping(spellings, digits) };
}

function productOf(terms: { word: Word }[], base: number) {
  const rows = terms.map(({ word }, index) => {
    const isResult = index === terms.length - 1;
    return { sign: index === 0 || isResult ? 'add' : 'multiply', word, isResult } as const;
  });
  return { base, comparisons: equationsOf({ operation: 'columns', rows }) };
}

interface CandidateOptions {
  operandCount: number;
  base: number;
  isProduct: boolean;
  allowRepeats: boolean;
  /** The only word of the list that may be the result. */
  onlyResult?: ListedWord;
  onProgress?: (done: number, total: number) => void;
}

/**
 * Visits each choice of operands and result that has no more letters than digits and whose lengths could agree.
 * Operands are taken longest first, so once those left are too short to reach the result, so are all later ones.
 */
function forEachCandidate(
  list: ListedWord[],
  { operandCount, base, isProduct, allowRepeats, onlyResult, onProgress }: CandidateOptions,
  budget: Budget,
  visit: (operands: ListedWord[], result: ListedWord) => void,
): void {
  const words = list
    .map((word) => ({ word, length: word.letters.length, distinct: [...new Set(word.letters)] }))
    .filter(({ distinct }) => distinct.length <= base)
    .sort((a, b) => b.length - a.length);
  type Choice = (typeof words)[number];
  const uses = filled(1 + words.reduce((most, { distinct }) => Math.max(most, ...distinct), 0), 0);
  const operands: ListedWord[] = [];
  let letterCount = 0;

  const take = ({ distinct }: Choice) => {
    for (const letter of distinct) letterCount += +(uses[letter]++ === 0);
  };
  const drop = ({ distinct }: Choice) => {
    for (const letter of distinct) letterCount -= +(--uses[letter] === 0);
  };
  const fits = ({ distinct }: Choice) => {
    let count = letterCount;
    for (let index = 0; index < distinct.length; index++) count += +(uses[distinct[index]] === 0);
    return count <= base;
  };

  // `least` and `most` bound what the operands so far make. For a sum they count in units of the least value that the
  // result can have, and for a product they are logarithms to the base.
  const extend = (result: Choice, choices: Choice[], least: number, most: number) => {
    const left = operandCount - operands.length;
    for (let index = 0; index + (allowRepeats ? 1 : left) <= choices.length; index++) {
      const choice = choices[index];
      const addsLeast = isProduct ? choice.length - 1 : base ** (choice.length - result.length);
      const addsMost = isProduct ? choice.length : addsLeast * base;
      if (most + left * addsMost < (isProduct ? result.length : 1)) return;
      budget.spend(3 + (left > 1 ? choices.length - index : 0));
      if (least + addsLeast > (isProduct ? result.length - 1 : base)) continue;
      operands.push(choice.word);
      if (left === 1) {
        visit(operands, result.word);
      } else {
        take(choice);
        extend(
          result,
          choices.slice(allowRepeats ? index : index + 1).filter(fits),
          least + addsLeast,
          most + addsMost,
        );
        drop(choice);
      }
      operands.pop();
    }
  };

  // Short results first: they have few candidates, so puzzles come early.
  const results = onlyResult ? words.filter(({ word }) => word === onlyResult) : words.toReversed();
  for (const [done, result] of results.entries()) {
    onProgress?.(done, results.length);
    budget.spend(words.length);
    take(result);
    const choices = words.filter(
      (other) => (other !== result || (allowRepeats && isProduct)) && other.length <= result.length && fits(other),
    );
    extend(result, choices, 0, 0);
    drop(result);
  }
}
