import type { Board } from './board.ts';
import { replay } from './script.ts';
import { type Case, casesOf, lengthOf, openCase, pivotsOf, refute } from './supposition.ts';
import type { Argument, CaseTechnique, Repertoire, Technique } from './technique.ts';

const MAX_DEDUCTIONS = 8;
const UNKNOWNS_COMPARED = 3;

/**
 * Supposes a value, and follows it by direct arguments to something impossible. Each of those is sound on the board
 * where the value is supposed, so no solution has it.
 */
export const contradiction: CaseTechnique = {
  name: 'contradiction',
  rating: 4.5,
  next(board, repertoire) {
    const failures: { broken: Case[]; gain: number }[] = [];
    for (const unknown of pivotsOf(board, repertoire)) {
      const broken = casesOf(board, repertoire, unknown).filter((one) => one.board.isBroken);
      if (broken.length > 0) failures.push({ broken, gain: gainOf(board, repertoire, broken) / broken.length });
    }
    const offers: { found: Argument[]; worth: number }[] = [];
    for (const { broken } of failures.sort((a, b) => b.gain - a.gain)) {
      const found = refuteAll(contradiction, board, broken, MAX_DEDUCTIONS);
      if (found.length === 0) continue;
      offers.push({ found, worth: gainOf(board, repertoire, found) / (lengthOf(found) + found.length) });
      if (offers.length === UNKNOWNS_COMPARED) break;
    }
    return offers.sort((a, b) => b.worth - a.worth)[0]?.found ?? [];
  },
  against(board, repertoire, supposed) {
    const supposition = openCase(board, repertoire, supposed);
    return supposition.board.isBroken ? refuteAll(contradiction, board, [supposition], MAX_DEDUCTIONS)[0] : undefined;
  },
};

/** The bits of uncertainty that go when some values of one unknown do, with all that follows directly. */
function gainOf(board: Board, repertoire: Repertoire, gone: Pick<Argument, 'supposed'>[]): number {
  const suppositions = gone.flatMap(({ supposed }) => supposed ?? []);
  const [rest] = board.keep(
    suppositions[0].unknown,
    (value) => !suppositions.some(({ values }) => values.includes(value)),
  );
  return board.uncertainty() - openCase(board, repertoire, rest).board.uncertainty();
}

/** The refutations that are short enough, shortest first, less those that an earlier one covers. */
export function refuteAll(technique: Technique, board: Board, broken: Case[], most: number): Argument[] {
  const refutations = broken.map((one) => refute(technique, board, one)).filter((one) => lengthOf([one]) <= most);
  return replay(
    board.copy(),
    refutations.sort((a, b) => lengthOf([a]) - lengthOf([b])),
  );
}
