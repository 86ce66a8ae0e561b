// Finds the 9x9 grids in a picture.
import type { Budget } from '../solver/core/budget.ts';
import { range, sumOf } from '../solver/core/numbers.ts';
import { cellSize, distance, type Frame, type Image, moved, type Point, quantile } from './image.ts';
import { type Crossing, DIRECTIONS, Lattice } from './lattice.ts';
import { findSeeds, type Seed } from './seeds.ts';

export const SIDE = 9;
export const MIDDLE = 40;
/** Seeds are looked for on the levels that have at most so many pixels. */
const MAX_SEED_PIXELS = 700_000;
/** In grey levels. The first finds blurred lines, and the second is not put off by grain, or by print from behind. */
const [FAINT_EDGE, BOLD_EDGE] = [3, 10];
/** The lattices that may fail in one place before it is given up. */
const TRIES = 6;
const DARK_GROUND = 80;
/** The search ends after this much, however many more seeds there are. */
const MAX_WORK = 25_000_000;
/** A crossing further than this from where its neighbours put it, in cells, has caught on something else. */
const STRAY = 0.15;
/** A grid that is rougher than the first is tried from other seeds too. One that is rougher than the second is none. */
const [SMOOTH, ROUGHEST] = [0.04, 0.2];

/** The frame of the middle of each cell, row by row. */
export type Grid = Frame[];

export interface Found {
  /** The largest first. */
  grids: Grid[];
  /** There is something like a grid, if none of 9x9. */
  hasOtherSize: boolean;
}

/** What grew from one seed. */
interface Attempt {
  crossings: Crossing[];
  size: number;
  grid?: Grid;
  /** How far the grid's crossings are from where their neighbours put them, in cells. Infinite with no grid. */
  roughness: number;
  /** Of the grid's lines, in all. */
  clarity?: number;
}

/** The crossings that have all four arms. A 9x9 has 64. */
const countInner = (crossings: Crossing[]) => crossings.filter(({ arms }) => arms.every(Boolean)).length;

export function findGrids(image: Image, budget: Budget): Found {
  const found = search(image, FAINT_EDGE, budget);
  if (found.grids.length > 0) return found;
  const { grids, hasOtherSize } = search(image, BOLD_EDGE, budget);
  return { grids, hasOtherSize: hasOtherSize || found.hasOtherSize };
}

function search(image: Image, edge: number, budget: Budget): Found {
  const seeds = image.levels.flatMap((level) => {
    budget.spend(level.grey.length);
    return level.grey.length <= MAX_SEED_PIXELS ? findSeeds(level, edge) : [];
  });
  const attempts: Attempt[] = [];
  const grow = (seed: Frame, polarity: number) => {
    const lattice = new Lattice(image, seed, polarity, budget);
    const { crossings } = lattice;
    if (crossings.length < 20) return undefined;
    attempts.push({ crossings, size: cellSize(seed), roughness: Infinity, ...gridIn(lattice) });
    return attempts.at(-1);
  };
  const workAtEnd = budget.work + MAX_WORK;
  const promise = (seed: Seed) => seed.squareness ** 4 * cellSize(seed);
  for (const seed of seeds.sort((a, b) => promise(b) - promise(a))) {
    if (budget.work > workAtEnd) break;
    const [middle, size] = [moved(seed, 0.5, 0.5), cellSize(seed)];
    const here = attempts.filter(({ crossings, roughness, size: theirs }) => {
      const isAlike = roughness < SMOOTH || Math.abs(Math.log(theirs / size)) < 0.3;
      return isAlike && crossings.some((crossing) => distance(crossing, middle) < 0.8 * theirs);
    });
    if (here.length >= TRIES || here.some(({ roughness }) => roughness < SMOOTH)) continue;

    // Lines are mostly dark on a light ground, and light on a dark one. If that is not so, the lattice is rough.
    for (const polarity of seed.tone < DARK_GROUND ? [-1, 1] : [1, -1]) {
      const first = grow(seed, polarity);
      // The seed may have been a key beside the grid, which bends that side of it. Its own middle is a better one.
      const inner = first?.grid && first.roughness >= SMOOTH && first.grid[MIDDLE];
      const last = inner ? grow({ ...inner, ...moved(inner, -0.5, -0.5) }, polarity) : first;
      if (last && last.roughness < SMOOTH) break;
    }
  }

  // The paper beside the lines makes a smooth lattice too, of the other polarity, but a fainter one.
  const merit = ({ roughness, clarity = 0 }: Attempt) => clarity ** 2 / (roughness + SMOOTH);
  const grids: Grid[] = [];
  for (const { grid, roughness, size } of attempts.sort((a, b) => merit(b) - merit(a))) {
    if (!grid || roughness > ROUGHEST) continue;
    if (grids.every((other) => distance(other[MIDDLE], grid[MIDDLE]) > 4 * size)) grids.push(grid);
  }
  grids.sort((a, b) => cellSize(b[MIDDLE]) - cellSize(a[MIDDLE]));
  return { grids, hasOtherSize: attempts.some(({ crossings }) => countInner(crossings) >= 9) };
}

function gridIn(lattice: Lattice): Pick<Attempt, 'grid' | 'roughness' | 'clarity'> | undefined {
  const { crossings } = lattice;
  // Grids that touch or overlap make one lattice.
  if (countInner(crossings) > 110) return undefined;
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
  return cellsFrom(lattice, corner);
}

function cellsFrom(lattice: Lattice, corner: number[]) {
  lattice.crop(corner[0], corner[1], SIDE);
  const strays: number[] = [];
  const points = range((SIDE + 1) ** 2).map((index) => {
    const [column, row] = [corner[0] + (index % (SIDE + 1)), corner[1] + Math.floor(index / (SIDE + 1))];
    const [seen, foretold] = [lattice.at(column, row), lattice.foretell(column, row)];
    if (!seen) return foretold;
    const stray = distance(seen, foretold) / cellSize(foretold);
    strays.push(stray);
    return stray < STRAY ? seen : foretold;
  });
  const grid = range(SIDE * SIDE).map((cell) => {
    const first = cell + Math.floor(cell / SIDE);
    return frameOf(points[first], points[first + 1], points[first + SIDE + 1], points[first + SIDE + 2]);
  });
  return { grid, roughness: quantile(strays, 0.9), clarity: sumOf(lattice.crossings.flatMap(({ arms }) => arms)) };
}

const frameOf = (a: Point, b: Point, c: Point, d: Point): Frame => ({
  x: (a.x + b.x + c.x + d.x) / 4,
  y: (a.y + b.y + c.y + d.y) / 4,
  across: { x: (b.x - a.x + d.x - c.x) / 2, y: (b.y - a.y + d.y - c.y) / 2 },
  down: { x: (c.x - a.x + d.x - b.x) / 2, y: (c.y - a.y + d.y - b.y) / 2 },
});
