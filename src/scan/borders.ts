// What the borders between cells show: where the heavy lines run, which cells are shaded, and where the grid is hidden.
import { range, sumOf } from '../solver/core/numbers.ts';
import type { Cell } from './cells.ts';
import { SIDE } from './grids.ts';
import { type Frame, type Image, type Level, moved, quantile, scaled } from './image.ts';

export interface Border {
  cells: [number, number];
  /** All the ink across the line, as a share of the paper's brightness. */
  weight: number;
  /** In grey levels: how far a line that runs over its middle, from one cell to the other, stands out. */
  crossing: number;
  isOfBox: boolean;
}

const STEPS = 13;
const STEP = 0.028;

/** The 144 inner ones. */
export function bordersOf(image: Image, cells: Cell[]): Border[] {
  return cells.flatMap(({ frame }, cell) => {
    const level = image.levelFor(frame, 25);
    return [cell % SIDE, Math.floor(cell / SIDE)].flatMap((place, direction): Border[] => {
      if (place === SIDE - 1) return [];
      const facing = direction === 0 ? frame : { ...frame, across: frame.down, down: frame.across };
      return [
        { cells: [cell, cell + (direction === 0 ? 1 : SIDE)], ...rightBorder(level, facing), isOfBox: place % 3 === 2 },
      ];
    });
  });
}

/** It is crossed in several places, since pencil marks may stand close to it in some. */
function rightBorder(level: Level, frame: Frame) {
  const profiles = [-0.36, -0.17, -0.12, 0, 0.12, 0.17, 0.36].map((along) => {
    const profile = new Float32Array(STEPS);
    level.addAlong(profile, moved(frame, 0.5 - ((STEPS - 1) / 2) * STEP, along), scaled(frame.across, STEP));
    return profile;
  });
  const typical = range(STEPS).map((step) => quantile(profiles, 0.5, (profile) => profile[step]));
  const paper = (typical[0] + typical[STEPS - 1]) / 2;
  const [first, middle, last] = [profiles[0], profiles[3], profiles[6]];
  const gaps = [first, last].flatMap((end) =>
    [1, STEPS - 3].map((step) => (end[step] + end[step + 1] - middle[step] - middle[step + 1]) / 2),
  );
  return {
    weight: Math.abs(STEPS * paper - sumOf(typical)) / (paper + 30),
    crossing: Math.max(0, Math.min(...gaps), -Math.max(...gaps)),
  };
}

/** Heavy lines run where the boxes' do not, and some of the boxes' own are light. A selection only adds heavy lines. */
export function hasRegions(borders: Border[]): boolean {
  const weights = borders.map(({ weight }) => weight);
  const [light, heavy] = [quantile(weights, 0.3), quantile(weights, 0.88)];
  const count = (isOfBox: boolean, test: (share: number) => boolean) =>
    borders.filter((border) => border.isOfBox === isOfBox && test((border.weight - light) / (heavy - light))).length;
  return heavy > 1.7 * light && count(false, (share) => share > 0.7) >= 4 && count(true, (share) => share < 0.25) >= 4;
}

/** The cells that a variant shades: the diagonals, and Windoku's four windows. */
const SHADINGS = [
  (row: number, column: number) => row === column || row + column === SIDE - 1,
  (row: number, column: number) => row % 4 > 0 && column % 4 > 0,
];

export const hasShading = (borders: Border[], cells: Cell[]): boolean =>
  SHADINGS.some((shading) => {
    const isShaded = (cell: number) => shading(Math.floor(cell / SIDE), cell % SIDE);
    const steps = borders
      .filter(({ cells: [a, b] }) => isShaded(a) !== isShaded(b))
      .map(({ cells: [a, b] }) => (cells[a].paper - cells[b].paper) * (isShaded(a) ? 1 : -1));
    return quantile(steps, 0.2) > 3 || quantile(steps, 0.8) < -3;
  });

/** Glare or a finger that hides most of a cell's lines may hide its digit too. */
export function hiddenCells(borders: Border[]): number[] {
  const faint = 0.25 * quantile(borders, 0.3, ({ weight }) => weight);
  return range(SIDE * SIDE).filter((cell) => {
    const own = borders.filter(({ cells }) => cells.includes(cell));
    return own.filter(({ weight }) => weight < faint).length >= Math.min(3, own.length);
  });
}
