// Sets a killer. Its cages alone make it unique, and their size steers its rating: the larger, the harder.
import { gradeUpTo, openRunner } from '../explain/rating.ts';
import { aimOf } from './aim.ts';
import { addCages } from './cages.ts';
import { Carver } from './carver.ts';
import type { Draft, Job, Made } from './draft.ts';
import { fitPattern } from './pattern.ts';

/** The mean number of cells in a cage. */
const SMALLEST = 2;
const USUAL = 2.6;
const LARGEST = 4.5;
const SIZE_STEP = 0.2;
/** Above this side, only small cages can be proved in time. */
const MAX_USUAL_SIDE = 9;
/** No step that can start a killer with no givens is rated lower. */
export const EASIEST_BARE = 2.2;
/** So many layouts of the smallest cages must prove too hard before givens are used. */
const BARE_TRIES = 40;
const PROOF_WORK_PER_CELL = 1000;

export function setKiller(job: Job, draw: () => Draft): Made {
  const { order, budget } = job;
  const { kind, givens, pattern, empty } = order;
  let size = empty.shape.rows > MAX_USUAL_SIDE ? SMALLEST : USUAL;
  let proofWork = PROOF_WORK_PER_CELL * empty.givens.length;
  let bareTries = order.band && order.band.most < EASIEST_BARE ? 0 : BARE_TRIES;
  for (let round = 1; ; round++) {
    const draft = addCages(job, draw(), size, proofWork);
    if (!draft) {
      proofWork = Math.ceil(1.5 * proofWork);
      size = Math.max(SMALLEST, size - SIZE_STEP);
      continue;
    }
    const band = order.band && aimOf(order.band, round);
    let isTooHard = false;
    if (!givens && bareTries > 0) {
      const bare = { ...draft, puzzle: empty.givens, isMinimal: true };
      if (!band) return bare;
      const grade = gradeUpTo(openRunner(kind, draft.empty, budget), band.most);
      if (grade && grade.rating >= band.least) return { ...bare, grade };
      isTooHard = !grade;
      if (isTooHard && size === SMALLEST && givens === undefined) bareTries--;
    } else {
      const made = pattern
        ? fitPattern(job, draft, pattern, 0, Infinity)
        : new Carver(job, draft, band).carve(band ? empty.givens : draft.solution, 0);
      if (made.miss === 0) return made;
      // The order may be missed on either side, so the size wanders.
      isTooHard = job.random.below(2) === 0;
    }
    size = Math.max(SMALLEST, Math.min(LARGEST, size + (isTooHard ? -SIZE_STEP : SIZE_STEP)));
  }
}
