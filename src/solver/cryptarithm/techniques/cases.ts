import type { Board } from './board.ts';
import { refuteAll } from './contradiction.ts';
import { follow, replay } from './script.ts';
import { type Case, casesOf, fewestFirst, lengthOf, openCase, refute, SUBCASE } from './supposition.ts';
import type { CaseTechnique, Repertoire } from './technique.ts';

const MOST_SUBCASES = 6;
const MOST_DEDUCTIONS = 24;
const UNKNOWNS_TRIED = 12;

/**
 * As `contradiction`, where the supposition does not fail by itself, but leaves a few cases that each do. Cases go no
 * deeper than that, and are few and short enough to read: anything more is a search, and is called a trial.
 */
export const cases: CaseTechnique = {
  name: 'cases',
  rating: 6.5,
  next(board, repertoire) {
    for (const unknown of fewestFirst(board, UNKNOWNS_TRIED)) {
      const found = board.candidates[unknown].flatMap(
        (value) => cases.against(board, repertoire, { unknown, values: [value] }) ?? [],
      );
      if (found.length > 0) return found;
    }
    return [];
  },
  against(board, repertoire, supposed) {
    const supposition = openCase(board, repertoire, supposed);
    if (!exhaust(supposition, repertoire)) return undefined;
    const refutation = refute(cases, board, supposition);
    return lengthOf([refutation]) <= MOST_DEDUCTIONS ? refutation : undefined;
  },
};

/** Rules out cases within a case, and returns whether that breaks it. */
function exhaust({ board, script }: Case, repertoire: Repertoire): boolean {
  for (let left = MOST_SUBCASES; !board.isBroken; ) {
    const broken = bestSplit(board, repertoire, left);
    const refutations = refuteAll(SUBCASE, board, broken, MOST_DEDUCTIONS);
    if (refutations.length === 0) return false;
    left -= refutations.length;
    script.push(...replay(board, refutations));
    follow(board, repertoire, script, { ceiling: Infinity });
  }
  return true;
}

/** The cases that fail, of the unknown that keeps the smallest share of its values. One is left for the main line. */
function bestSplit(board: Board, repertoire: Repertoire, most: number): Case[] {
  let [best, bestShare] = [[] as Case[], 0];
  for (const unknown of fewestFirst(board, UNKNOWNS_TRIED)) {
    const all = board.candidates[unknown];
    if (all.length > most + 1) break;
    const broken = casesOf(board, repertoire, unknown).filter((one) => one.board.isBroken);
    if (broken.length === all.length) return broken.sort((a, b) => a.script.length - b.script.length).slice(0, -1);
    if (broken.length / all.length > bestShare) [best, bestShare] = [broken, broken.length / all.length];
  }
  return best;
}
