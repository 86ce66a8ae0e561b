import type { Budget } from '../core/budget.ts';
import { filled, range } from '../core/numbers.ts';
import { type Entrant, runPortfolio } from '../core/portfolio.ts';
import type { Random } from '../core/random.ts';
import { firstSolution, type Search } from '../core/search.ts';
import type { Grid } from '../grid/grid.ts';
import { type Conflict, conflict, findRepeats, type Givens, type RuleOptions, type Rules } from '../grid/rules.ts';
import { interpretSudoku } from './alphabet.ts';
import { Boxes } from './boxes.ts';
import { backtrackSudoku } from './engines/backtrack.ts';
import { learnSudoku } from './engines/encoding.ts';
import { Kernel } from './engines/kernel.ts';

const MOST_PLAIN_SIZE = 6;
/** The kernel settles nearly any 9x9 in one turn. Clause learning is there for the few that trap a backtracker. */
const KERNEL_TURN = 2_000_000;
const LEARNING_TURN = 200_000;

export class SudokuRules implements Rules {
  readonly boxRows: number;
  private readonly boxes: Boxes;
  private readonly symbols?: string;

  constructor(size: number, { boxRows, symbols }: RuleOptions) {
    this.boxes = Boxes.of(size, boxRows);
    this.boxRows = this.boxes.height;
    this.symbols = symbols;
  }

  interpret(grid: Grid): { givens: Givens; labels: number[] } {
    return interpretSudoku(grid, this.boxes, this.symbols);
  }

  findConflicts(givens: Givens, labels: number[]): Conflict[] {
    const { boxes } = this;
    if (!mayRepeat(givens, boxes)) return [];
    return boxes.units.flatMap((cells, unit) =>
      findRepeats(givens, cells).map((repeats) => {
        const label = labels[givens[repeats[0]] - 1];
        return conflict(
          `${label} appears ${repeats.length} times in ${boxes.describeUnit(unit)}.`,
          repeats,
          boxes.size,
        );
      }),
    );
  }

  search(givens: Givens, search: Search): void {
    const { boxes } = this;
    const learning: Entrant = {
      start: (report, budget) => learnSudoku(givens, boxes, report, budget),
      turn: LEARNING_TURN,
    };
    if (boxes.size <= MOST_PLAIN_SIZE) {
      backtrackSudoku(givens, boxes, search);
    } else if (boxes.size === 9 && boxes.height === 3) {
      Kernel.borrow((kernel) => {
        const start: Entrant['start'] = (report, budget) => kernel.start(givens, report, budget);
        runPortfolio([{ start, turn: KERNEL_TURN }, learning], search);
      });
    } else {
      learning.start((solution) => search.found(solution), search.budget)?.advance(Infinity);
    }
  }

  /** Boxes that share no line can be filled freely. Small grids may then have no solution, and get fewer. */
  randomSolution(random: Random, budget: Budget): number[] {
    const { size, width, height, units } = this.boxes;
    for (let seeded = Math.min(width, height); ; seeded = Math.max(1, seeded - 1)) {
      const givens = filled(size * size, 0);
      for (const step of range(seeded)) {
        random.shuffle(units[2 * size + step * (height + 1)].slice()).forEach((cell, index) => {
          givens[cell] = index + 1;
        });
      }
      const solution = firstSolution(budget, (search) => this.search(givens, search));
      if (!solution) continue;
      const rows = shuffleLines(size, height, random);
      const columns = shuffleLines(size, width, random);
      return rows.flatMap((row) => columns.map((column) => solution[row * size + column]));
    }
  }
}

/** An order of the lines that keeps each box whole. */
const shuffleLines = (size: number, perBox: number, random: Random) =>
  random.shuffle(range(size / perBox)).flatMap((band) => random.shuffle(range(perBox)).map((i) => band * perBox + i));

/** A quick screen. Values 32 apart share a bit, so it may raise a false alarm, but it misses nothing. */
function mayRepeat(givens: Givens, { size, unitsOf }: Boxes): boolean {
  const seen = filled(3 * size, 0);
  let repeats = 0;
  for (let cell = 0; cell < givens.length; cell++) {
    const bit = +(givens[cell] !== 0) << givens[cell];
    for (let index = 3 * cell; index < 3 * cell + 3; index++) {
      repeats |= seen[unitsOf[index]] & bit;
      seen[unitsOf[index]] |= bit;
    }
  }
  return repeats !== 0;
}
