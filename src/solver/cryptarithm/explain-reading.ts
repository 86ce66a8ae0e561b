import type { Budget } from '../core/budget.ts';
import { requireInteger } from '../core/errors.ts';
import { copyOf } from '../core/numbers.ts';
import type { Input } from '../core/schema.ts';
import { Search } from '../core/search.ts';
import { Alphabet } from './alphabet.ts';
import { digitShortage, domainsOf, fixDigits } from './domains.ts';
import { subjectOf } from './explain-subject.ts';
import { parsePuzzle } from './parse.ts';
import { searchPuzzle } from './plan.ts';
import type { explainCryptarithmOptions } from './techniques/schema.ts';
import type { Subject } from './techniques/statement.ts';

/** A digit for some of the letters, by index. */
export type Givens = readonly (number | undefined)[];

/** All that the explainer knows of the reader and the solver. */
export interface Reading {
  subject: Subject;
  givens: Givens;
  /** Why there is no solution, where that is plain without a search. */
  reason?: string;
  /** Adds to `found` up to `limit` solutions that have the givens. */
  search(givens: Givens, limit: number, found: number[][]): 'complete' | 'limit' | 'timeout';
}

export function read(text: string, options: Input<typeof explainCryptarithmOptions>, budget: Budget): Reading {
  const { base = 10, fixed } = options;
  requireInteger('base', base, 2, 36);
  const alphabet = new Alphabet(options.caseSensitive ?? false);
  const puzzle = parsePuzzle(text, base, alphabet);
  const domains = domainsOf(puzzle, options);
  const subject = subjectOf(puzzle, domains.least, domains.distinct ? [...puzzle.letters.keys()] : []);
  const free = domains.least.slice();
  const reason = (fixed && fixDigits(domains, alphabet, fixed)) ?? digitShortage(domains);
  return {
    subject,
    givens: domains.least.map((least, letter) =>
      domains.most[letter] < base - 1 || least > free[letter] ? least : undefined,
    ),
    reason,
    search(givens, limit, found) {
      const least = domains.least.map((digit, letter) => Math.max(digit, givens[letter] ?? 0));
      const most = domains.most.map((digit, letter) => Math.min(digit, givens[letter] ?? base));
      const taken = domains.distinct ? least.filter((digit, letter) => digit === most[letter]) : [];
      if (least.some((digit, letter) => digit > most[letter]) || new Set(taken).size < taken.length) return 'complete';
      const search = new Search(budget, limit, (digits) => found.push(copyOf(digits)));
      return search.run(() => searchPuzzle(puzzle, { ...domains, least, most }, search));
    },
  };
}
