import type { Budget } from '../core/budget.ts';
import { filled, range } from '../core/numbers.ts';
import { type Entrant, runPortfolio } from '../core/portfolio.ts';
import type { Random } from '../core/random.ts';
import type { Search } from '../core/search.ts';
import { interpretNumbers } from '../grid/numbering.ts';
import type { Conflict, Givens, Rules } from '../grid/rules.ts';
import { findPathConflicts } from './conflicts.ts';
import { learnPath } from './engines/encoding.ts';
import { searchGaps } from './engines/gap-search.ts';
import { Lattice, type Touch } from './lattice.ts';
import { findPlaces } from './places.ts';

/** Places times neighbours. A larger formula would take too much memory, and is too loose for learning to help. */
const MOST_LINKS = 400_000;
const SHUFFLES_PER_CELL = 60;

/** Numbrix and Hidato. */
export class PathRules implements Rules {
  readonly interpret = interpretNumbers;
  private readonly lattice: Lattice;

  constructor(size: number, touch: Touch) {
    this.lattice = Lattice.of(size, touch);
  }

  findConflicts(givens: Givens): Conflict[] {
    return findPathConflicts(givens, this.lattice);
  }

  search(givens: Givens, search: Search): void {
    const { lattice } = this;
    const entrants: Entrant[] = [
      { start: (report, budget) => searchGaps(givens, lattice, report, budget), turn: 200_000 },
      {
        start(report, budget) {
          const places = findPlaces(givens, lattice, MOST_LINKS / (lattice.alternates ? 4 : 8), budget);
          return places && learnPath(places, lattice, report, budget);
        },
        turn: lattice.size > 10 ? 2_000_000 : 200_000,
      },
    ];
    runPortfolio(entrants, search);
  }

  /** Backbite moves: join an end of the path to one of its neighbours, and cut the loop that makes. */
  randomSolution(random: Random, budget: Budget): number[] {
    const { size, area, neighbours } = this.lattice;
    const path = range(area).map((i) => (Math.floor(i / size) % 2 ? i - 2 * (i % size) + size - 1 : i));
    for (let move = area > 1 ? SHUFFLES_PER_CELL * area : 0; move > 0; move--) {
      if (random.below(2)) path.reverse();
      const around = neighbours[path[area - 1]];
      const joined = path.indexOf(around[random.below(around.length)]);
      for (let low = joined + 1, high = area - 1; low < high; low++, high--) {
        const cell = path[low];
        path[low] = path[high];
        path[high] = cell;
      }
      budget.spend(5 + (area >> 3));
    }
    const solution = filled(area, 0);
    for (const [index, cell] of path.entries()) solution[cell] = index + 1;
    return solution;
  }
}
