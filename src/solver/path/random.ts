// Random paths, by backbite moves: join an end to one of its neighbours, and cut the loop that makes.
import type { Budget } from '../core/budget.ts';
import { copyOf, filled, range } from '../core/numbers.ts';
import type { Random } from '../core/random.ts';
import type { Kind } from '../model/kind.ts';
import type { Givens, Model, Shape } from '../model/model.ts';
import { solveScattered } from '../model/scatter.ts';
import { type Lattice, latticeOf } from './lattice.ts';

const SHUFFLES_PER_CELL = 60;
const MAX_VARYING_MOVES = 12;

/** Shuffles a snake or, among holes, whatever path a search finds. */
export function randomPath(kind: Kind, model: Model, random: Random, budget: Budget): number[] {
  const lattice = latticeOf(model);
  const { shape } = model;
  const path = shape.holes.length > 0 ? pathOf(solveScattered(kind, model, 2, random, budget), lattice) : snake(shape);
  return shuffle(path, SHUFFLES_PER_CELL * lattice.area, lattice, random, budget);
}

/** The cells of a board with no holes, to and fro along its rows or its diagonals. */
export function snake({ rows, columns }: Shape, isDiagonal = false): number[] {
  const lineOf = (cell: number) => Math.floor(cell / columns) + (isDiagonal ? cell % columns : 0);
  return range(rows * columns).sort((a, b) => lineOf(a) - lineOf(b) || (lineOf(a) % 2 ? b - a : a - b));
}

/** By cell: its place along a path, from 1. */
export function solutionOf(path: number[]): number[] {
  const solution = filled(path.length, 0);
  for (const [index, cell] of path.entries()) solution[cell] = index + 1;
  return solution;
}

export function varyPath(model: Model, solution: Givens, random: Random, budget: Budget): number[] {
  const lattice = latticeOf(model);
  return shuffle(pathOf(solution, lattice), 1 + random.below(MAX_VARYING_MOVES), lattice, random, budget);
}

/** The cells of a lattice, in the order of a solution. */
function pathOf(solution: Givens, lattice: Lattice): number[] {
  const path = filled(lattice.area, 0);
  for (const [cell, index] of lattice.fromGrid(solution).entries()) path[index - 1] = cell;
  return path;
}

/** Returns the path as a solution. */
function shuffle(path: number[], moves: number, lattice: Lattice, random: Random, budget: Budget): number[] {
  const { area, neighbours } = lattice;
  for (let move = area > 1 ? moves : 0; move > 0; move--) {
    if (random.below(2)) path.reverse();
    const around = neighbours[path[area - 1]];
    const joined = path.indexOf(random.pick(around));
    for (let low = joined + 1, high = area - 1; low < high; low++, high--) {
      const cell = path[low];
      path[low] = path[high];
      path[high] = cell;
    }
    budget.spend(5 + (area >> 3));
  }
  return copyOf(lattice.toGrid(solutionOf(path)));
}
