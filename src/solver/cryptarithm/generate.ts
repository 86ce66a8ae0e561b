import { Budget, type BudgetOptions } from '../core/budget.ts';
import { copyOf, filled } from '../core/numbers.ts';
import type { Input } from '../core/schema.ts';
import { type Assignment, resolveLimit, Search, searchWithin } from '../core/search.ts';
import { forEachCandidate } from './candidates.ts';
import { digitShortage } from './domains.ts';
import { equationsOf } from './equations.ts';
import type { Word } from './layout.ts';
import { searchPuzzle, searchSum } from './plan.ts';
import type { GeneratedCryptarithm, GeneratedCryptarithms, generateCryptarithmsOptions } from './schema.ts';
import { toMapping } from './solve.ts';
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
