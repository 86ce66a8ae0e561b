// Finds the 9x9 grids in a picture.
import type { Budget } from '../solver/core/budget.ts';
import { range, sumOf } from '../solver/core/numbers.ts';
import { cellSize, distance, type Frame, type Image, moved, type Point } from './image.ts';
import { DIRECTIONS, Lattice } from './lattice.ts';
import { findSeeds } from './seeds.ts';

export const SIDE = 9;
/** Seeds are looked for on the levels that have at most so many pixels. */
const MAX_SEED_PIXELS = 700_000;
/** The lattices that may fail in one place before it is given up. */
const TRIES = 3;
/** The search ends after this much, however many more seeds there are. */
const MAX_WORK = 40_000_000;
/** A crossing further than this from where its neighbours put it, in cells, has caught on something else. */
const STRAY = 0.15;

/** The frame of the middle of each cell, row by row. */
export type Grid = Frame[];

export interface Found {
  /** The largest first. */
  grids: Grid[];
  /** There is a grid that is not 9x9. */
  hasOtherSize: boolean;
}

export function findGrids(image: Image, budget: Budget): Found {
  const seeds = image.levels.flatMap((level) => {
    budget.spend(level.grey.length);
    return level.grey.length <= MAX_SEED_PIXELS ? findSeeds(level) : [];
  });
  const found: Found = { grids: [], hasOtherSize: false };
  const failures: Frame[][] = [];
  const workAtEnd = budget.work + MAX_WORK;
  for (const seed of seeds.sort((a, b) => cellSize(b) - cellSize(a))) {
    if (budget.work > workAtEnd) break;
    const [middle, size] = [moved(seed, 0.5, 0.5), cellSize(seed)];
    const covers = (frames: Frame[]) => frames.some((frame) => distance(frame, middle) < 0.8 * cellSize(frame));
    const alike = failures.filter(([frame]) => Math.abs(Math.log(cellSize(frame) / size)) < 0.3);
    if (found.grids.some(covers) || alike.filter(covers).length >= TRIES) continue;

    const lattice = new Lattice(image, seed, budget);
    const { crossings } = lattice;
    if (crossings.length < 20) continue;
    const grid = gridIn(lattice);
    if (grid && !found.grids.some((other) => distance(other[40], grid[40]) < 4 * size)) found.grids.push(grid);
    else failures.push(crossings);
    found.hasOtherSize ||= !grid && crossings.filter(({ arms }) => arms.every(Boolean)).length >= 9;
  }
  return found;
}

function gridIn(lattice: Lattice): Grid | undefined {
  const { crossings } = lattice;
  /** How clear an edge of a cell is. It leads across from its crossing in direction 0, and down in direction 1. */
  const edge = (column: number, row: number, direction: number) => {
    const [columns, rows] = DIRECTIONS[direction];
    const ends = [
      lattice.at(column, row)?.arms[direction],
      lattice.at(column + columns, row + rows)?.arms[direction + 2],
    ];
    return Math.min(ends[0] ?? ends[1] ?? 0, ends[1] ?? ends[0] ?? 0);
  };
  /** An edge by its line and its step along that, counted from a corner. */
  const edgeFrom = ([left, top]: number[], direction: number, line: number, step: number) =>
    direction === 0 ? edge(left + step, top + line, 0) : edge(left + line, top + step, 1);

  // Where a table next to it prolongs the lines, the heavy ones show which part is the grid.
  const score = (corner: number[]) => {
    let total = 0;
    for (let index = 0; index < 2 * SIDE * (SIDE + 1); index++) {
      const line = (index >> 1) % (SIDE + 1);
      const clarity = edgeFrom(corner, index & 1, line, Math.floor(index / 2 / (SIDE + 1)));
      if (clarity > 0) total += line % 3 === 0 ? 2 + Math.log(clarity) : 3;
    }
    return total;
  };
  const corners = crossings
    .filter(({ column, row }) => lattice.at(column + 6, row + 7) || lattice.at(column + 7, row + 6))
    .flatMap(({ column, row }) => [0, 1].map((back) => [column - back, row - back]));
  const scores = corners.map(score);
  const corner = corners[scores.indexOf(Math.max(...scores))];
  if (!corner) return undefined;

  /** Of the eight inner lines in one direction, how many cross each row or column of cells, from one outside. */
  const counts = [0, 1].map((direction) =>
    range(SIDE + 2).map(
      (step) => range(SIDE - 1).filter((line) => edgeFrom(corner, direction, line + 1, step - 1)).length,
    ),
  );
  const inside = counts.flatMap((list) => list.slice(1, -1));
  const goesOn = counts.every((list) => Math.max(list[0], list[SIDE + 1]) >= 6);
  if (goesOn || Math.min(...inside) < 3 || sumOf(inside) < 0.8 * 8 * inside.length) return undefined;

  lattice.crop(corner[0], corner[1], SIDE);
  const points = range((SIDE + 1) ** 2).map((index) => {
    const [column, row] = [corner[0] + (index % (SIDE + 1)), corner[1] + Math.floor(index / (SIDE + 1))];
    const [seen, foretold] = [lattice.at(column, row), lattice.foretell(column, row)];
    return seen && distance(seen, foretold) < STRAY * cellSize(foretold) ? seen : foretold;
  });
  return range(SIDE * SIDE).map((cell) => {
    const first = cell + Math.floor(cell / SIDE);
    return frameOf(points[first], points[first + 1], points[first + SIDE + 1], points[first + SIDE + 2]);
  });
}

const frameOf = (a: Point, b: Point, c: Point, d: Point): Frame => ({
  x: (a.x + b.x + c.x + d.x) / 4,
  y: (a.y + b.y + c.y + d.y) / 4,
  across: { x: (b.x - a.x + d.x - c.x) / 2, y: (b.y - a.y + d.y - c.y) / 2 },
  down: { x: (c.x - a.x + d.x - b.x) / 2, y: (c.y - a.y + d.y - b.y) / 2 },
});
