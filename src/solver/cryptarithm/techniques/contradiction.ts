import type { Board } from './board.ts';
import { replay } from './script.ts';
import { type Case, fewestFirst, openCase, type Refutation, refute } from './supposition.ts';
import type { CaseTechnique, Technique } from './technique.ts';

const MOST_DEDUCTIONS = 8;
const UNKNOWNS_TRIED = 24;

/**
 * Supposes a value, and follows it by direct arguments to something impossible. Each of those is sound on the board
 * where the value is supposed, so no solution has it.
 */
export const contradiction: CaseTechnique = {
  name: 'contradiction',
  rating: 4.5,
  next(board, repertoire) {
    const failures: Case[][] = [];
    const share = (cases: Case[]) => cases.length / (board.candidates[cases[0].supposed.unknown].length - 1);
    for (const unknown of fewestFirst(board, UNKNOWNS_TRIED)) {
      const cases = board.candidates[unknown].map((value) => openCase(board, repertoire, { unknown, values: [value] }));
      const broken = cases.filter((one) => one.board.isBroken);
      if (broken.length === 0) continue;
      if (share(broken) < 1) failures.push(broken);
      else {
        const found = refuteAll(contradiction, board, broken, MOST_DEDUCTIONS);
        if (found.length > 0) return found;
      }
    }
    for (const broken of failures.sort((a, b) => share(b) - share(a))) {
      const found = refuteAll(contradiction, board, broken, MOST_DEDUCTIONS);
      if (found.length > 0) return found;
    }
    return [];
  },
};

/** The refutations that are short enough, shortest first, less those that an earlier one covers. */
export function refuteAll(technique: Technique, board: Board, broken: Case[], most: number): Refutation[] {
  const refutations = broken.map((one) => refute(technique, board, one)).filter(({ length }) => length <= most);
  refutations.sort((a, b) => a.length - b.length);
  return replay(board.copy(), refutations) as Refutation[];
}
