import type { Budget } from '../../core/budget.ts';
import { type Engine, NO_SOLUTIONS, type Report, type Run } from '../../core/portfolio.ts';
import { Random } from '../../core/random.ts';
import { hasOnly, type Model } from '../../model/model.ts';
import { Square, weightSumOf } from '../square.ts';
import { MagicBacktrack } from './backtrack.ts';
import { MAX_BEAM_SUM, searchBeams } from './beam.ts';
import { solveOverIntegers } from './integers.ts';
import { SwapSearch } from './swaps.ts';

const TURN = 100_000;
/** Up to this many blanks, backtracking can hope to finish, and gets most of the time. */
const FEW_BLANKS = 25;
/** Each line settles one blank. With no more than this many left to choose, backtracking may still be the first. */
const FEW_CHOICES = 20;

function backtrackingTurn({ givens, shape }: Model): number {
  const blanks = givens.filter((given) => given === 0).length;
  if (blanks <= FEW_BLANKS) return 20 * TURN;
  return blanks - (2 * shape.rows + 1) <= FEW_CHOICES ? 2 * TURN : TURN / 2;
}

const hasListedValues = (model: Model) =>
  model.values.length > 0 && hasOnly(model, 'sum', 'supply') && !model.candidates;

const onSquare =
  (start: (square: Square, report: Report, budget: Budget) => Run) =>
  (model: Model, report: Report, budget: Budget) => {
    if (!Number.isInteger(weightSumOf(model))) return NO_SOLUTIONS;
    const square = new Square(model);
    return start(square, (weights) => report(square.toIndexes(weights)), budget);
  };

export const MAGIC_ENGINES: readonly Engine<Model>[] = [
  {
    name: 'backtracking',
    accepts: hasListedValues,
    start: onSquare((square, report, budget) => new MagicBacktrack(square, report, budget)),
    turn: backtrackingTurn,
  },
  {
    name: 'tabu search',
    accepts: hasListedValues,
    start: onSquare((square, report, budget) => new SwapSearch(square, new Random(1), report, budget)),
    turn: () => TURN,
    incomplete: true,
  },
  {
    name: 'beam search',
    accepts: (model) => hasListedValues(model) && weightSumOf(model) <= MAX_BEAM_SUM,
    start: onSquare((square, report, budget) => searchBeams(square, new Random(2), report, budget)),
    turn: () => 2 * TURN,
    incomplete: true,
  },
  {
    name: 'elimination',
    accepts: (model) => model.values.length === 0 && hasOnly(model, 'sum') && !model.candidates,
    start: solveOverIntegers,
    turn: () => TURN,
  },
];
