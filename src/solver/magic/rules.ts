import type { Budget } from '../core/budget.ts';
import { PuzzleError } from '../core/errors.ts';
import { filled } from '../core/numbers.ts';
import { type Entrant, runPortfolio } from '../core/portfolio.ts';
import { Random } from '../core/random.ts';
import { firstSolution, type Search } from '../core/search.ts';
import { findRepeatedNumbers, interpretNumbers } from '../grid/numbering.ts';
import { type Conflict, conflict, type Givens, type Rules } from '../grid/rules.ts';
import { MagicBacktrack } from './engines/backtrack.ts';
import { searchBeams } from './engines/beam.ts';
import { SwapSearch } from './engines/swaps.ts';
import { Square } from './square.ts';

const TURN = 100_000;
/** Up to this many blanks, backtracking can hope to finish, and gets most of the time. */
const FEW_BLANKS = 25;

export class MagicRules implements Rules {
  readonly interpret = interpretNumbers;
  private readonly size: number;

  constructor(size: number) {
    this.size = size;
  }

  findConflicts(givens: Givens): Conflict[] {
    const repeats = findRepeatedNumbers(givens, this.size);
    if (repeats.length > 0) return repeats;
    const square = new Square(givens, this.size);
    const { spare, sum } = square;
    const total = (values: number[]) => values.reduce((a, b) => a + b, 0);
    return square.lines.flatMap((cells, line) => {
      const blanks = square.blanksIn[line].length;
      const given = sum - square.needs[line];
      const least = given + total(spare.slice(0, blanks));
      const most = given + total(spare.slice(spare.length - blanks));
      if (least <= sum && sum <= most) return [];
      const reach = blanks === 0 ? given : least > sum ? `at least ${least}` : `at most ${most}`;
      const clues = cells.filter((cell) => givens[cell] !== 0);
      return [conflict(`${square.describeLine(line)} adds up to ${reach}, not ${sum}.`, clues, this.size)];
    });
  }

  search(givens: Givens, search: Search): void {
    const square = new Square(givens, this.size);
    const isSmall = square.blanks.length <= FEW_BLANKS;
    const entrants: Entrant[] = [
      { start: (report, budget) => new MagicBacktrack(square, report, budget), turn: isSmall ? 20 * TURN : TURN },
      {
        start: (report, budget) => new SwapSearch(square, new Random(1), report, budget),
        turn: TURN,
        incomplete: true,
      },
      {
        start: (report, budget) => searchBeams(square, new Random(2), report, budget),
        turn: 2 * TURN,
        incomplete: true,
      },
    ];
    runPortfolio(entrants, search);
  }

  randomSolution(random: Random, budget: Budget): number[] {
    const { size } = this;
    if (size === 2) throw new PuzzleError('invalid_size', 'There is no 2x2 magic square. Use size 1, or 3 to 36.');
    const square = new Square(filled(size * size, 0), size);
    const wander = (search: Search) =>
      new SwapSearch(square, random, (solution) => search.found(solution), budget).advance(Infinity);
    return firstSolution(budget, wander) as number[];
  }
}
