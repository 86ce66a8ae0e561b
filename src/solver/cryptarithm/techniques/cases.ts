import type { Board } from './board.ts';
import { refuteAll } from './contradiction.ts';
import { follow } from './script.ts';
import { type Case, casesOf, lengthOf, openCase, pivotsOf, refute, SUBCASE } from './supposition.ts';
import { type Argument, type CaseTechnique, put, type Repertoire } from './technique.ts';

const MAX_SUBCASES = 7;
const MAX_DEDUCTIONS = 40;
/** Only the suppositions that leave the least open have a chance to fail within those limits. */
const SUPPOSITIONS_TRIED = 24;
const SPLITS_TRIED = 12;

/**
 * As `contradiction`, where the supposition does not fail by itself, but leaves a few cases that each do. Cases go no
 * deeper than that, and are few and short enough to read: anything more is a search, and is called a trial.
 */
export const cases: CaseTechnique = {
  name: 'cases',
  rating: 6.5,
  next(board, repertoire) {
    const byUnknown = pivotsOf(board, repertoire).map((unknown) => casesOf(board, repertoire, unknown));
    const promising = byUnknown
      .flat()
      .map((one) => ({ one, bits: one.board.uncertainty() }))
      .sort((a, b) => a.bits - b.bits)
      .slice(0, SUPPOSITIONS_TRIED)
      .map(({ one }) => one);
    for (const all of byUnknown) {
      const found = all.flatMap((one) => (promising.includes(one) && defeat(board, repertoire, one)) || []);
      if (found.length > 0) return found;
    }
    return [];
  },
  against: (board, repertoire, supposed) => defeat(board, repertoire, openCase(board, repertoire, supposed)),
};

function defeat(board: Board, repertoire: Repertoire, supposition: Case): Argument | undefined {
  const splits = exhaust(supposition.board, repertoire);
  if (!splits) return undefined;
  for (const { before, broken, followed } of splits) {
    supposition.script.push(...refuteAll(SUBCASE, before, broken, Infinity), ...followed);
  }
  const refutation = refute(cases, board, supposition);
  return lengthOf([refutation]) <= MAX_DEDUCTIONS && put(refutation, board) ? refutation : undefined;
}

/** The cases of one unknown that fail on a board, and what follows once they are ruled out. */
interface Split {
  before: Board;
  broken: Case[];
  followed: Argument[];
}

/** Rules out cases within a case until that breaks it, if it does. */
function exhaust(board: Board, repertoire: Repertoire): Split[] | undefined {
  const splits: Split[] = [];
  for (let left = MAX_SUBCASES; !board.isBroken; ) {
    const broken = bestSplit(board, repertoire, left);
    if (broken.length === 0) return undefined;
    left -= broken.length;
    const split = { before: board.copy(), broken, followed: [] };
    const narrowed = board.keep(broken[0].supposed.unknown, (value) =>
      broken.every(({ supposed }) => supposed.values[0] !== value),
    );
    follow(board, repertoire, split.followed, { changed: board.apply({ narrowed }), ceiling: Infinity });
    splits.push(split);
  }
  return splits;
}

/** The cases that fail, of the unknown that loses the greatest share of its values. */
function bestSplit(board: Board, repertoire: Repertoire, most: number): Case[] {
  let [best, bestShare] = [[] as Case[], 0];
  for (const unknown of pivotsOf(board, repertoire, SPLITS_TRIED)) {
    const all = board.candidates[unknown];
    if (all.length > most + 1) break;
    const broken: Case[] = [];
    for (const [tried, value] of all.entries()) {
      if ((broken.length + all.length - tried) / all.length <= bestShare) break;
      const one = openCase(board, repertoire, { unknown, values: [value] });
      if (one.board.isBroken) broken.push(one);
    }
    // The longest is left for the main line.
    if (broken.length === all.length) return broken.sort((a, b) => a.script.length - b.script.length).slice(0, -1);
    if (broken.length / all.length > bestShare) [best, bestShare] = [broken, broken.length / all.length];
  }
  return best;
}
