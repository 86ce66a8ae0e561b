import type { Budget } from '../core/budget.ts';
import type { Random } from '../core/random.ts';
import type { Search } from '../core/search.ts';
import { type CellPosition, cellPosition, type Grid } from './grid.ts';

/** Row by row: 1 upwards, or 0 for a blank. */
export type Givens = readonly number[];

/** Givens that cannot stand together. */
export interface Conflict {
  message: string;
  cells: CellPosition[];
}

export interface RuleOptions {
  /** Sudoku: the height of a box. By default boxes are as near to square as they can be, and wider than tall. */
  boxRows?: number;
  /** Sudoku: spells the values, such as `0123456789ABCDEF`. */
  symbols?: string;
}

/** The rules of one kind of puzzle at one size. */
export interface Rules {
  /** The height of a box, for kinds that have boxes. */
  readonly boxRows?: number;
  /** Renumbers a grid from 1. `labels` lists what 1, 2, … are called, for kinds where that varies. */
  interpret(grid: Grid): { givens: Givens; labels?: number[] };
  findConflicts(givens: Givens, labels?: number[]): Conflict[];
  /** Reports every solution of givens that have no conflicts. */
  search(givens: Givens, search: Search): void;
  /** A full grid, for the generator. Throws `invalid_size` if there is none. */
  randomSolution(random: Random, budget: Budget): number[];
}

export const conflict = (message: string, cells: number[], size: number): Conflict => ({
  message,
  cells: cells.map((cell) => cellPosition(cell, size)),
});

/** The groups of cells, among those listed, that hold the same given. */
export function findRepeats(givens: Givens, cells: Iterable<number>): number[][] {
  const places = new Map<number, number[]>();
  for (const cell of cells) {
    if (givens[cell] !== 0) places.get(givens[cell])?.push(cell) ?? places.set(givens[cell], [cell]);
  }
  return [...places.values()].filter((group) => group.length > 1);
}
