// Sets a killer. Its cages alone make it unique, and their size steers its rating: the larger, the harder.
import { gradeUpTo, openRunner } from '../explain/rating.ts';
import { partWithClues, preferredPart } from './band.ts';
import { addCages } from './cages.ts';
import { Carver } from './carver.ts';
import { fitPattern } from './pattern.ts';
import { needsClues, type Setter, type SolvedGrid, type Tries } from './setter.ts';

/** The mean number of cells in a cage. */
const MIN_SIZE = 2;
const USUAL_SIZE = 2.6;
const MAX_SIZE = 4.5;
const SIZE_STEP = 0.2;
/** Above this side, only small cages can be proved in time. */
const MAX_USUAL_SIDE = 9;
/** A bare killer has no givens. No step that can start one is rated lower. */
export const EASIEST_BARE = 2.2;
/** So many layouts of the smallest cages must prove too hard before givens are used. */
const BARE_TRIES = 40;
const PROOF_WORK_PER_CELL = 1000;

export function* killers(setter: Setter, randomGrid: () => SolvedGrid): Tries {
  const { order, budget } = setter;
  const { kind, givens, pattern, empty } = order;
  let size = empty.shape.rows > MAX_USUAL_SIDE ? MIN_SIZE : USUAL_SIZE;
  let proofWork = PROOF_WORK_PER_CELL * empty.givens.length;
  let bareTries = order.band && order.band.most < EASIEST_BARE ? 0 : BARE_TRIES;
  for (let round = 1; ; round++) {
    const grid = addCages(setter, randomGrid(), size, proofWork);
    if (!grid || !needsClues(setter, empty.givens)) {
      proofWork = Math.ceil(1.5 * proofWork);
      size = Math.max(MIN_SIZE, size - SIZE_STEP);
      yield undefined;
      continue;
    }
    const band = order.band && partWithClues(preferredPart(order.band, round));
    let isTooHard = false;
    if (!givens && bareTries > 0) {
      const bare = { ...grid, puzzle: empty.givens, miss: 0, isMinimal: true };
      const grade = band && gradeUpTo(openRunner(kind, grid.empty, budget), band.most);
      yield band ? grade && { ...bare, grade, miss: Math.max(0, band.least - grade.rating) } : bare;
      isTooHard = !grade;
      if (isTooHard && size === MIN_SIZE && givens === undefined) bareTries--;
    } else {
      const proposal = pattern
        ? fitPattern(setter, grid, pattern, 0, Infinity)
        : new Carver(setter, grid, band).carve(band ? empty.givens : grid.solution, 0);
      yield proposal.miss > 0 || needsClues(setter, proposal.puzzle) ? proposal : undefined;
      // The order may be missed on either side, so the size wanders.
      isTooHard = setter.random.below(2) === 0;
    }
    size = Math.max(MIN_SIZE, Math.min(MAX_SIZE, size + (isTooHard ? -SIZE_STEP : SIZE_STEP)));
  }
}
