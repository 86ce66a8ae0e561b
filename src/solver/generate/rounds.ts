import { filled } from '../core/numbers.ts';
import { countSolutions } from '../model/count.ts';
import { countGivens, withGivens } from '../model/model.ts';
import { EARLY_ROUNDS, preferredPart } from './band.ts';
import { anyCages } from './cages.ts';
import { Carver } from './carver.ts';
import { setClues } from './clues.ts';
import { randomJigsaw } from './jigsaw.ts';
import { killers } from './killer.ts';
import { layClues } from './layout.ts';
import { triesNeeding } from './needs.ts';
import { addsClues, type Order } from './order.ts';
import { fitPattern, tryEveryFilling } from './pattern.ts';
import { fewerPlaces } from './places.ts';
import { endsOf, type Proposal, reveal, type Setter, type SolvedGrid, type Tries, WORK_PER_TRY } from './setter.ts';

/** What a proof may cost in the first round of an easy order. What needs more is likely too hard for a person too. */
const PROOF_WORK_PER_CELL = 100;
const COUNTING_WORK_PER_CELL = 10_000;
const TRADES_PER_ROUND = 4;
const TRADES_FOR_PATTERN = 300;
const CHANGES_PER_ROUND = 300;
/** About half a second's. */
const FITTING_WORK = 40_000_000;
/** Most patterns are fitted sooner than this by climbing. */
const ROUND_OF_FILLINGS = 3;
const FILLING_WORK = 100_000_000;
/** In a larger killer, a proof that cages alone leave one solution takes seconds. So it has a few givens, and steps prove it. */
const MAX_BARE_SIDE = 16;

/**
 * The work for which a search goes on while it comes no nearer: about a second's for a 4x4, ten for a 6x6 and two minutes
 * for a 9x9. A small or narrow grid has few puzzles, and by then the search has met all but the rarest.
 */
export function patienceFor({ empty: { shape } }: Order): number {
  const { rows, columns } = shape;
  return 25_000 * Math.max(4 ** 6, rows * columns * Math.min(rows, columns) ** 4);
}

/** Undefined once its patience has run out. */
export function meetOrder(setter: Setter): Proposal | undefined {
  const { order, budget } = setter;
  const tries = order.needs ? triesNeeding(order.needs, setter, triesAt) : triesAt(setter);
  for (let nearedAt = budget.work; budget.work - nearedAt < patienceFor(order); budget.spend(WORK_PER_TRY)) {
    const proposal = tries.next().value;
    if (proposal?.miss === 0) return proposal;
    if (proposal && proposal.miss < (setter.nearest?.miss ?? Infinity))
      [setter.nearest, nearedAt] = [proposal, budget.work];
  }
  return undefined;
}

/** Each round starts from a new solution, and is more patient than the last. */
function* triesAt(setter: Setter): Tries {
  const { order, random, budget } = setter;
  const { kind, empty, variant, pattern } = order;
  const randomGrid = (): SolvedGrid =>
    variant === 'jigsaw'
      ? randomJigsaw(kind, empty, random, budget)
      : { empty, solution: kind.randomSolution(empty, random, budget) };
  if (variant === 'killer' && (empty.shape.rows <= MAX_BARE_SIDE || order.givens === 0))
    return yield* killers(setter, randomGrid);
  for (let round = 1; ; round++) {
    const grid = randomGrid();
    if (variant === 'killer') yield setClues(setter, { ...anyCages(setter, grid), clues: [] }, round);
    else if (addsClues(order)) yield setClues(setter, layClues(setter, grid.solution, []), round);
    else if (pattern && round === ROUND_OF_FILLINGS)
      yield budget.attempt(FILLING_WORK, () => tryEveryFilling(setter, grid.empty, pattern));
    else yield pattern ? fitEitherWay(setter, grid, pattern, round) : carveInRound(setter, grid, round);
  }
}

const fitInRound = (setter: Setter, grid: SolvedGrid, pattern: number[], round: number, wanderWork?: number) =>
  fitPattern(
    setter,
    grid,
    pattern,
    CHANGES_PER_ROUND * round,
    COUNTING_WORK_PER_CELL * grid.solution.length * round,
    wanderWork,
  );

/** From a random solution and, if that is slow, from the kind's regular one. */
function fitEitherWay(setter: Setter, grid: SolvedGrid, pattern: number[], round: number): Proposal {
  const fromRandom = () => fitInRound(setter, grid, pattern, round);
  const solution = setter.order.kind.regularSolution?.(grid.empty);
  if (!solution) return fromRandom();
  const fitted = setter.budget.attempt(FITTING_WORK * round, fromRandom);
  return fitted?.miss === 0 ? fitted : fitInRound(setter, { ...grid, solution }, pattern, round, FITTING_WORK);
}

function carveInRound(setter: Setter, grid: SolvedGrid, round: number): Proposal | undefined {
  const { band, givens } = setter.order;
  const full = fullest(setter, grid);
  if (!full) return undefined;
  // A common order is met sooner by starting afresh than by trading.
  const lateRound = Math.max(0, round - EARLY_ROUNDS);
  const proofWork = band && PROOF_WORK_PER_CELL * full.length * round * Math.max(1, band.least - 1) ** 2;
  const carver = new Carver(setter, grid, band && preferredPart(band, round), proofWork);
  const carved = carver.carve(full, setter.order.needs ? TRADES_FOR_PATTERN : TRADES_PER_ROUND * lateRound);
  if (givens === undefined || countGivens(carved.puzzle) <= givens || lateRound === 0) return carved;
  // Most solutions have no puzzle with so few givens. So keep the places that came nearest, and change the solution.
  const pattern = fewerPlaces(setter.order.orbits, carved.puzzle, givens, setter.random);
  return pattern && fitInRound(setter, grid, pattern, Math.ceil(lateRound / TRADES_PER_ROUND));
}

/** The puzzle with every given that the symmetry allows. Beside holes it has blanks, and so may not do. */
function fullest({ order, budget }: Setter, grid: SolvedGrid) {
  const { kind, empty, orbits, keepEnds } = order;
  if (empty.shape.holes.length === 0) return grid.solution;
  const puzzle = reveal(filled(empty.givens.length, 0), orbits.flat(), grid.solution);
  const showsEnds = !keepEnds || endsOf(grid).every((cell) => puzzle[cell] !== 0);
  return showsEnds && countSolutions(kind, withGivens(empty, puzzle), 2, budget) === 1 ? puzzle : undefined;
}
