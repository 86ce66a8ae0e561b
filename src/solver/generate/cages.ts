// Cuts a solution into killer cages, and cuts them afresh wherever they let in a second solution.
import { range, sumOf } from '../core/numbers.ts';
import { cellPosition } from '../model/cells.ts';
import { findSolutions } from '../model/count.ts';
import type { Model } from '../model/model.ts';
import { cageConstraints } from '../sudoku/cages.ts';
import { ANYWHERE, searchNear } from '../sudoku/engines/backtrack.ts';
import { QUICK_WORK } from '../sudoku/quick-tests.ts';
import { neighboursIn } from './neighbours.ts';
import type { Setter, SolvedGrid } from './setter.ts';

/** A cage of one cell would be a given by another name. */
const MIN_CELLS = 2;
const MAX_CELLS = 6;
const RECUTS_PER_LINE = 8;

/**
 * Cages of about `meanSize` cells that leave just the grid's solution, with no givens. Undefined if they keep failing,
 * or if a proof takes more than `proofWork`.
 */
export function addCages(
  setter: Setter,
  grid: SolvedGrid,
  meanSize: number,
  proofWork: number,
): SolvedGrid | undefined {
  const { solution } = grid;
  const cutter = new Cutter(setter, grid, meanSize);
  for (let recuts = RECUTS_PER_LINE * grid.empty.shape.rows; recuts > 0; recuts--) {
    let recutAt = cutter.coverAll();
    if (recutAt === undefined) {
      const other = setter.budget.attempt(proofWork, () => otherSolution(setter, grid, cutter.cages));
      if (other === undefined) return undefined;
      if (other === null) return { empty: withCages(grid, cutter.cages), solution, needsNoGivens: true };
      const differing = range(solution.length).filter((cell) => other[cell] !== solution[cell]);
      recutAt = setter.random.pick(differing);
    }
    cutter.clearAround(recutAt);
  }
  return undefined;
}

/** Small cages, which may leave other solutions too. */
export function anyCages(setter: Setter, grid: SolvedGrid): SolvedGrid {
  const cutter = new Cutter(setter, grid, MIN_CELLS);
  for (let cell = cutter.coverAll(); cell !== undefined; cell = cutter.coverAll()) cutter.clearAround(cell);
  return { empty: withCages(grid, cutter.cages), solution: grid.solution };
}

/** Another solution that these cages allow, or null. */
function otherSolution({ order, budget }: Setter, grid: SolvedGrid, cages: number[][]): number[] | null {
  const { solution } = grid;
  const caged = withCages(grid, cages);
  const near = searchNear(caged, solution, QUICK_WORK, budget, ANYWHERE);
  if (near !== undefined) return near;
  const found = findSolutions(order.kind, caged, 2, budget);
  return found.find((each) => each.some((index, cell) => index !== solution[cell])) ?? null;
}

function withCages({ empty, solution }: SolvedGrid, cages: number[][]): Model {
  const stated = cages.map((cells) => ({
    sum: sumOf(cells.map((cell) => solution[cell])),
    cells: cells.map((cell) => cellPosition(cell, empty.shape)),
  }));
  return { ...empty, constraints: [...empty.constraints, ...cageConstraints(stated, empty.shape)] };
}

class Cutter {
  private readonly neighbours: number[][];
  /** By cell: the cells of its cage, as one list that they share. */
  private readonly cageOf: (number[] | undefined)[];

  constructor(
    private readonly setter: Setter,
    private readonly grid: SolvedGrid,
    private readonly meanSize: number,
  ) {
    this.neighbours = neighboursIn(grid.empty.shape.rows);
    this.cageOf = grid.solution.map(() => undefined);
  }

  /** Cages the cells that have none. Returns a cell that fits in none, if there is one. */
  coverAll(): number | undefined {
    const { cageOf, neighbours } = this;
    const { random, budget } = this.setter;
    const mostCells = Math.min(MAX_CELLS, Math.ceil(this.meanSize) + 2, this.grid.empty.shape.rows);
    // Sizes fall off geometrically, as in published killers: many pairs, and a few large cages.
    const growth = 1 - 1 / (this.meanSize - MIN_CELLS + 1);
    budget.spend(10 * cageOf.length);
    // Going in reading order strands few cells.
    for (let first = 0; first < cageOf.length; first++) {
      if (cageOf[first]) continue;
      const cage = [first];
      cageOf[first] = cage;
      let size = MIN_CELLS;
      while (size < mostCells && random.fraction() < growth) size++;
      while (cage.length < size) {
        const free: number[] = [];
        for (const cell of cage)
          for (const other of neighbours[cell]) if (!cageOf[other] && this.fits(other, cage)) free.push(other);
        if (free.length === 0) break;
        this.join(random.pick(free), cage);
      }
      if (cage.length >= MIN_CELLS) continue;
      const hosts = neighbours[first].flatMap((other) => {
        const host = cageOf[other];
        return host && host.length < mostCells && this.fits(first, host) ? [host] : [];
      });
      if (hosts.length === 0) return first;
      this.join(first, hosts.sort((a, b) => a.length - b.length)[0]);
    }
    return undefined;
  }

  clearAround(cell: number): void {
    for (const near of [cell, ...this.neighbours[cell]]) {
      for (const member of this.cageOf[near] ?? []) this.cageOf[member] = undefined;
    }
  }

  get cages(): number[][] {
    return [...new Set(this.cageOf as number[][])];
  }

  private fits(cell: number, cage: number[]): boolean {
    const { solution } = this.grid;
    return cage.every((member) => solution[member] !== solution[cell]);
  }

  private join(cell: number, cage: number[]): void {
    cage.push(cell);
    this.cageOf[cell] = cage;
  }
}
