import { filled } from '../core/numbers.ts';
import { countSolutions } from '../model/count.ts';
import { countGivens, withGivens } from '../model/model.ts';
import { aimOf, CHOOSY_ROUNDS } from './aim.ts';
import { Carver } from './carver.ts';
import { type Attempt, type Draft, endsOf, type Job, type Made, reveal } from './draft.ts';
import { drawJigsaw } from './jigsaw.ts';
import { setKiller } from './killer.ts';
import { fitPattern } from './pattern.ts';

/** What a proof may cost in the first round of an easy order. What needs more is likely too hard for a person too. */
const PROOF_WORK_PER_CELL = 100;
const COUNTING_WORK_PER_CELL = 10_000;
const TRADES_PER_ROUND = 4;
const CHANGES_PER_ROUND = 300;

export function draw(job: Job): Draft {
  const { kind, empty, variant } = job.order;
  return variant === 'jigsaw'
    ? drawJigsaw(job)
    : { empty, solution: kind.randomSolution(empty, job.random, job.budget) };
}

/** Each round starts from a new solution, and is more patient than the last. Only a time-out ends a hopeless search. */
export function meetOrder(job: Job): Made {
  const { variant, pattern } = job.order;
  if (variant === 'killer') return setKiller(job, () => draw(job));
  for (let round = 1; ; round++) {
    const attempt = pattern ? fitInRound(job, draw(job), pattern, round) : carve(job, draw(job), round);
    if (attempt?.miss === 0) return attempt;
  }
}

const fitInRound = (job: Job, draft: Draft, pattern: number[], round: number) =>
  fitPattern(job, draft, pattern, CHANGES_PER_ROUND * round, COUNTING_WORK_PER_CELL * draft.solution.length * round);

function carve(job: Job, draft: Draft, round: number): Attempt | undefined {
  const { band, givens } = job.order;
  const full = fullest(job, draft);
  if (!full) return undefined;
  // A common order is met sooner by starting afresh than by trading.
  const lateRound = Math.max(0, round - CHOOSY_ROUNDS);
  const proofWork = band && PROOF_WORK_PER_CELL * full.length * round * Math.max(1, band.least - 1) ** 2;
  const carved = new Carver(job, draft, band && aimOf(band, round), proofWork).carve(
    full,
    TRADES_PER_ROUND * lateRound,
  );
  if (givens === undefined || countGivens(carved.puzzle) <= givens || lateRound === 0) return carved;
  // Most solutions have no puzzle with so few givens. So keep the places that came nearest, and change the solution.
  const pattern = fewerPlaces(job, carved, givens);
  return pattern && fitInRound(job, draft, pattern, Math.ceil(lateRound / TRADES_PER_ROUND));
}

function fewerPlaces({ order, random }: Job, { puzzle }: Made, count: number): number[] | undefined {
  const orbits = order.orbits.filter(([cell]) => puzzle[cell] !== 0);
  const places: number[] = [];
  for (const orbit of random.shuffle(orbits)) if (places.length + orbit.length <= count) places.push(...orbit);
  return places.length === count ? places : undefined;
}

/** The puzzle with every given that the symmetry allows. Beside holes it has blanks, and so may not do. */
function fullest({ order, budget }: Job, draft: Draft) {
  const { kind, empty, orbits, keepEnds } = order;
  if (empty.shape.holes.length === 0) return draft.solution;
  const puzzle = reveal(filled(empty.givens.length, 0), orbits.flat(), draft.solution);
  const showsEnds = !keepEnds || endsOf(draft).every((cell) => puzzle[cell] !== 0);
  return showsEnds && countSolutions(kind, withGivens(empty, puzzle), 2, budget) === 1 ? puzzle : undefined;
}
