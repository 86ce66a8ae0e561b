import { type Budget, OUT_OF_TIME } from '../core/budget.ts';
import { PuzzleError } from '../core/errors.ts';
import type { Warning } from '../core/schema.ts';
import { searchWithin } from '../core/search.ts';
import { linearTerms } from './engines/linear/terms.ts';
import { isWorking } from './layout.ts';
import { searchPuzzle } from './plan.ts';
import { type Cryptarithm, type CryptarithmRules, readCryptarithm, withRules } from './read.ts';

/** About a millisecond, for all the readings together. */
const WORK = 100_000;
/** A search that is soon given up gains little from a better order of letters. */
const PLANNING_WORK = 500;
/** How many times longer a unit of work takes on a non-linear puzzle. */
const NONLINEAR_SLOWDOWN = 3;
const WORK_TO_READ_A_CHARACTER = 30;

/** For a puzzle with no solution: a warning that names each default whose change gives it one. */
export function otherReading(text: string, read: Cryptarithm, budget: Budget): Warning | undefined {
  const { rules, speller } = read;
  const readingWork = WORK_TO_READ_A_CHARACTER * text.length;
  if (readingWork > WORK) return undefined;
  const hasSolution = (change: CryptarithmRules, share: number) => {
    // In working, leading zeros also change which digits the rows may belong to.
    const rereads = change.leadingZeros && isWorking(read.puzzle.layout);
    budget.spend(rereads ? readingWork : 100);
    const changed = Object.assign({}, rules, change);
    const { puzzle, domains, reason } = rereads ? readCryptarithm(text, changed) : withRules(read, changed);
    if (reason) return false;
    const isSlow = !isWorking(puzzle.layout) && puzzle.comparisons.some((one) => !linearTerms(one, puzzle.base));
    const findOne = () => searchWithin(budget, 1, (search) => searchPuzzle(puzzle, domains, search, PLANNING_WORK)) > 0;
    return isSlow ? budget.attempt(Math.ceil(share / NONLINEAR_SLOWDOWN), findOne) : findOne();
  };

  const changes: CryptarithmRules[] = [];
  const hasLoneLetter = speller.words.some((word) => word.length === 1 && word[0] >= 0);
  if (!rules.leadingZeros && !rules.singleLetterZero && hasLoneLetter) changes.push({ singleLetterZero: true });
  if (!rules.leadingZeros) changes.push({ leadingZeros: true });
  if (rules.distinct !== false) changes.push({ distinct: false });
  const end = budget.work + WORK;
  const found = changes.filter((change) => {
    // Each may spend half of what is left, so that one long search does not hide the readings after it.
    const share = (end - budget.work) >> 1;
    try {
      return share > 0 && budget.attempt(share, () => hasSolution(change, share));
    } catch (signal) {
      if (signal === OUT_OF_TIME || signal instanceof PuzzleError) return false;
      throw signal;
    }
  });
  if (found.length === 0) return undefined;
  const cures = found.map((change) => `with ${Object.entries(change)[0].join('=')}`);
  return { code: 'other_reading', message: `As read, the puzzle has no solution. It has one ${cures.join(', or ')}.` };
}
