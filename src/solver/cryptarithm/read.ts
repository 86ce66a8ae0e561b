import { type Budget, OUT_OF_TIME } from '../core/budget.ts';
import { describeCharacter, formatCount, PuzzleError, requireInteger, requireOneOf } from '../core/errors.ts';
import { LIMITS } from '../core/limits.ts';
import type { Input, Warning } from '../core/schema.ts';
import { tidy } from '../core/text.ts';
import { digitShortage, domainsOf, fixDigits } from './domains.ts';
import { type Comparison, type Domains, type Puzzle, wordNode, ZERO } from './puzzle.ts';
import type { ReadingRules } from './reading/forms.ts';
import { Speller } from './reading/speller.ts';
import { readWrapped } from './reading/wrappers.ts';
import type { cryptarithmRules } from './schema.ts';

export type CryptarithmRules = Input<typeof cryptarithmRules>;

/** A text this short is read even when time is up, so that a result that timed out still lists its letters. */
const ORDINARY_LENGTH = 30_000;
const NEVER: Comparison = { left: [wordNode(ZERO)], relation: '!=', right: [wordNode(ZERO)] };

/** A caller's puzzle, read and checked. */
export interface Cryptarithm {
  puzzle: Puzzle;
  domains: Domains;
  /** Why it has no solution, if that is plain before any search. */
  reason?: string;
  /** What a result must say about how the text was read. Undefined if there is nothing to say. */
  notes?: { ignoredLines?: number[]; warnings?: Warning[] };
  /** Knows where each word stands in the text. */
  speller: Speller;
  /** Time ran out while the text was being read, so the puzzle has no letters and says nothing of the text. */
  isUnread?: boolean;
}

/** Reads a puzzle in any form. Throws a PuzzleError on bad input. */
export function readCryptarithm(text: string, rules: CryptarithmRules = {}, budget?: Budget): Cryptarithm {
  const reading = readingRulesOf(rules);
  const most = LIMITS.cryptarithmLength;
  if (text.length > most && (text.length > 2 * most || [...text].length > most)) {
    throw new PuzzleError(
      'too_large',
      `A cryptarithm has at most ${formatCount(most)} characters. Send many puzzles to /cryptarithm/batch.`,
    );
  }
  if (text.length > ORDINARY_LENGTH) reading.budget = budget;
  try {
    const { puzzle, speller, warning, ignoredLines } = readWrapped(text, reading);
    const notes = (warning || ignoredLines) && {
      ...(ignoredLines && { ignoredLines }),
      ...(warning && { warnings: [warning] }),
    };
    return withRules({ puzzle, speller, notes }, rules);
  } catch (signal) {
    if (signal !== OUT_OF_TIME) throw signal;
    const puzzle = { base: reading.base, letters: [], comparisons: [NEVER] };
    return { puzzle, domains: domainsOf(puzzle, rules), speller: new Speller(reading), isUnread: true };
  }
}

/** Applies the rules that bear on the digits, and not on how the text is read. */
export function withRules(
  { puzzle, speller, notes }: Omit<Cryptarithm, 'domains'>,
  rules: CryptarithmRules,
): Cryptarithm {
  const domains = domainsOf(puzzle, rules);
  const reason = (rules.fixed && fixDigits(domains, speller.alphabet, rules.fixed)) ?? digitShortage(domains);
  return { puzzle, domains, reason, notes, speller };
}

export function readingRulesOf(rules: CryptarithmRules): ReadingRules {
  const { base = 10, blank, layout, caseSensitive = false, leadingZeros = false } = rules;
  requireInteger('base', base, 2, 36);
  if (layout !== undefined) requireOneOf('layout', layout, ['auto', 'long']);
  return { base, caseSensitive, blanks: blank ? readBlanks(blank) : '', isLong: layout === 'long', leadingZeros };
}

function readBlanks(blank: string): string {
  if (blank.length > LIMITS.blankSigns) {
    throw new PuzzleError('invalid_request', `blank names at most ${LIMITS.blankSigns} characters. Name fewer.`);
  }
  const blanks = tidy(blank);
  const unfit = /[\d\s=+\p{C}]/u.exec(blanks);
  if (!unfit) return blanks;
  const message = `blank cannot name ${describeCharacter(unfit[0])}. Name letters or marks, with nothing between them.`;
  throw new PuzzleError('invalid_request', message);
}
