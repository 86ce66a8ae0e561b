import type { Budget } from '../core/budget.ts';
import { copyOf } from '../core/numbers.ts';
import type { SearchStatus } from '../core/schema.ts';
import { Search } from '../core/search.ts';
import { domainsOf } from './domains.ts';
import { subjectOf } from './explain-subject.ts';
import { otherReading } from './other-readings.ts';
import { searchPuzzle } from './plan.ts';
import { type Cryptarithm, type CryptarithmRules, readCryptarithm } from './read.ts';
import type { Subject } from './techniques/statement.ts';

/** A digit for some of the letters, by index. */
export type Givens = readonly (number | undefined)[];

/** All that the explainer knows of the reader and the solver. */
export interface Reading extends Pick<Cryptarithm, 'reason' | 'notes'> {
  subject: Subject;
  /** What the caller has fixed. */
  givens: Givens;
  /** The notes for a puzzle that has no solution, with a warning if a near reading has one. */
  notesIfUnsolvable(): Cryptarithm['notes'];
  /** Adds to `found` up to `limit` solutions that have these digits too. They must not clash with the rules. */
  search(digits: Givens, limit: number, found: number[][]): SearchStatus;
}

export function read(text: string, rules: CryptarithmRules, budget: Budget): Reading {
  const cryptarithm = readCryptarithm(text, rules);
  const { puzzle, domains, reason, notes } = cryptarithm;
  const { least, most } = domains;
  const open = domainsOf(puzzle, rules);
  return {
    subject: subjectOf(puzzle, open),
    givens: least.map((digit, at) => (digit > open.least[at] || most[at] < open.most[at] ? digit : undefined)),
    reason,
    notes,
    notesIfUnsolvable() {
      const hint = otherReading(text, rules, cryptarithm, budget);
      return hint ? { ...notes, warnings: [...(notes?.warnings ?? []), hint] } : notes;
    },
    search(digits, limit, found) {
      const narrow = (ends: readonly number[]) => ends.map((end, letter) => digits[letter] ?? end);
      const search = new Search(budget, limit, (solution) => found.push(copyOf(solution)));
      return search.run(() => {
        budget.spend(10 * least.length);
        searchPuzzle(puzzle, { ...domains, least: narrow(least), most: narrow(most) }, search);
      });
    },
  };
}
