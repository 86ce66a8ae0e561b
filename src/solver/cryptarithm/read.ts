import { type Budget, OUT_OF_TIME } from '../core/budget.ts';
import { describeCharacter, formatCount, invalidRequest, PuzzleError } from '../core/errors.ts';
import { LIMITS } from '../core/limits.ts';
import { type Line, requireText } from '../core/text.ts';
import { digitShortage, domainsOf, fixDigits } from './domains.ts';
import { LINE_END } from './fill.ts';
import { type Comparison, type Domains, type Puzzle, wordNode, ZERO } from './puzzle.ts';
import { hasComparison } from './reading/cutter.ts';
import { readText } from './reading/forms.ts';
import { blanksOf, type CryptarithmRules } from './reading/pass.ts';
import { Speller } from './reading/speller.ts';
import { cutsOf } from './reading/split.ts';

export type { CryptarithmRules };

const ORDINARY_LENGTH = 30_000;
const ORDINARY_LINES = 100;
const NEVER: Comparison = { left: [wordNode(ZERO)], relation: '!=', right: [wordNode(ZERO)] };

/** A text this small is read even when time is up, so that a result that timed out still lists its letters. */
const isOrdinary = (text: string) =>
  text.length < 2 * ORDINARY_LINES || (text.length <= ORDINARY_LENGTH && text.split(LINE_END).length <= ORDINARY_LINES);

/** A caller's puzzle, read and checked. */
export interface Cryptarithm {
  puzzle: Puzzle;
  /** The caller's rules, and those that the text states. */
  rules: CryptarithmRules;
  domains: Domains;
  /** Why it has no solution, if that is plain before any search. */
  reason?: string;
  /** What a result must say about how the text was read. Undefined if there is nothing to say. */
  notes?: { ignoredLines: number[] };
  /** Knows where each word stands in the text. */
  speller: Speller;
  /** The lines of the puzzle, with nothing else on them. */
  lines: Line[];
  /** Time ran out while the text was being read, so the puzzle has no letters and says nothing of the text. */
  isUnread?: boolean;
}

/** Reads a puzzle in any form. Throws a PuzzleError on bad input, and an AmbiguousPuzzleError if it fits several. */
export function readCryptarithm(text: string, rules: CryptarithmRules = {}, budget?: Budget): Cryptarithm {
  requireText(text);
  const unfit = rules.blank && /[\d\s=+\p{C}]/u.exec(blanksOf(rules));
  if (unfit) {
    const message = `blank cannot name ${describeCharacter(unfit[0])}. Name letters or marks, with nothing between them.`;
    throw invalidRequest(message);
  }
  const most = LIMITS.cryptarithmLength;
  if (text.length > most && (text.length > 2 * most || [...text].length > most)) {
    const message = `A cryptarithm has at most ${formatCount(most)} characters. Send many puzzles to /cryptarithm/batch.`;
    throw new PuzzleError('too_large', message);
  }
  try {
    const { puzzle, speller, lines, ignoredLines, pass } = readText(text, rules, isOrdinary(text) ? undefined : budget);
    return withRules({ puzzle, speller, lines, notes: ignoredLines && { ignoredLines } }, pass.rules);
  } catch (signal) {
    if (signal instanceof PuzzleError && signal.code === 'syntax_error') throw otherKindError(text, rules) ?? signal;
    if (signal !== OUT_OF_TIME) throw signal;
    const puzzle = { base: rules.base ?? 10, letters: [], comparisons: [NEVER] };
    return {
      puzzle,
      rules,
      domains: domainsOf(puzzle, rules),
      speller: new Speller({ rules }),
      lines: [],
      isUnread: true,
    };
  }
}

/** Applies the rules that bear on the digits, and not on how the text is read. */
export function withRules(read: Omit<Cryptarithm, 'domains' | 'rules'>, rules: CryptarithmRules): Cryptarithm {
  const { puzzle, speller, lines, notes } = read;
  const domains = domainsOf(puzzle, rules);
  const reason = (rules.fixed && fixDigits(domains, speller.alphabet, rules.fixed)) ?? digitShortage(domains);
  return { puzzle, rules, domains, reason, notes, speller, lines };
}

/** A text that is no cryptarithm may be a grid, or several cryptarithms. */
function otherKindError(text: string, rules: CryptarithmRules): PuzzleError | undefined {
  const rows = text.split('\n').filter((line) => /[\d.]/.test(line) && !/\p{L}{2}/u.test(line));
  const widths = rows.map((row) => row.match(/(?<![\d.])\d\d(?![\d.])|[\d._]/g)?.length ?? 0);
  const isSquare = rows.length > 2 && 4 * widths.filter((width) => width === rows.length).length >= 3 * rows.length;
  if ((isSquare || widths.some((width) => width >= 81)) && !rows.some((row) => /[+×x=√)]/.test(row))) {
    return new PuzzleError('syntax_error', 'This is a grid, and not a cryptarithm. Send it to /grid/solve.', {
      line: 1,
      column: 1,
    });
  }
  const [, second] = text.includes('\n')
    ? cutsOf(text, rules).filter((cut) => cut.text.includes('\n') || hasComparison(cut.text))
    : [];
  if (!second) return undefined;
  const message =
    'A second puzzle starts on this line. Send them to /cryptarithm/batch, or join them with ; if they share their letters.';
  return new PuzzleError('multiple_puzzles', message, { line: second.line ?? 1, column: 1 });
}
