// Asks the network what is in each cell of a grid, and which way up the grid is.
import type { Budget } from '../solver/core/budget.ts';
import { range, sumOf } from '../solver/core/numbers.ts';
import { type Grid, SIDE } from './grids.ts';
import { type Frame, type Image, moved, quantile, scaled } from './image.ts';
import { BATCH, BLANK, CLASSES, DRAWN, MARKS, Network, OTHER, probabilities, TURNED } from './network.ts';
import { PATCH, PATCH_SPAN, type Tones, toInk, tonesOf } from './patch.ts';
import { WEIGHTS } from './weights.ts';

/** The grid's contrast is that of its cell of this rank: a Sudoku has at least 17 givens. */
const TYPICAL_RANK = 10;
/** In grey levels. An empty grid has no givens to go by. */
const MIN_CONTRAST = 10;
/** A cell that is less certain than this, or seems drawn on, is looked at again, from a little to each side. */
const PLAIN = 0.995;
const SHIFT = 0.035;
const WORK_PER_BATCH = 70_000;

export interface Cell {
  frame: Frame;
  ink: Float32Array;
  /** The grey level of its background. */
  paper: number;
  /** How much darker than that its ink is. */
  contrast: number;
  /** That, as a share of what a given would have there. */
  strength: number;
  /** The network's probabilities, by output. That of a blank includes pencil marks. */
  odds: number[];
  /** A digit, or BLANK. */
  value: number;
}

let network: Network | undefined;

function classify(views: Pick<Cell, 'ink'>[], budget: Budget): number[][] {
  const patches = views.map(({ ink }) => ink);
  network ??= new Network().load(WEIGHTS);
  const results: number[][] = [];
  for (let start = 0; start < patches.length; start += BATCH) {
    budget.spend(WORK_PER_BATCH);
    results.push(...network.run(patches.slice(start, start + BATCH)).map(probabilities));
  }
  return results.map((odds) => odds.with(BLANK, odds[BLANK] + odds[MARKS]));
}

/** The place in the picture of a pixel of a patch. */
export const placeOf = (frame: Frame, x: number, y: number) =>
  moved(frame, ((x + 0.5) / PATCH - 0.5) * PATCH_SPAN, ((y + 0.5) / PATCH - 0.5) * PATCH_SPAN);

function patchAt(image: Image, frame: Frame): Float32Array {
  const level = image.levelFor(frame, 0.85 * (PATCH / PATCH_SPAN));
  const patch = new Float32Array(PATCH * PATCH);
  const step = scaled(frame.across, PATCH_SPAN / PATCH);
  for (let y = 0; y < PATCH; y++)
    level.addAlong(patch.subarray(y * PATCH, (y + 1) * PATCH), placeOf(frame, 0, y), step);
  return patch;
}

function contrastOf(tones: Tones[]): number {
  const typical = (values: number[]) => Math.max(MIN_CONTRAST, values.sort((a, b) => b - a)[TYPICAL_RANK]);
  const [dark, light] = [typical(tones.map(({ dark }) => dark)), typical(tones.map(({ light }) => light))];
  return dark >= light ? dark : -light;
}

const turnedFrame = ({ x, y, across, down }: Frame): Frame => ({ x, y, across: down, down: scaled(across, -1) });

/** The same grid, as it is seen with its right side on top. */
const turnedGrid = (grid: Grid): Grid =>
  grid.map((_, cell) => turnedFrame(grid[(cell % SIDE) * SIDE + SIDE - 1 - Math.floor(cell / SIDE)]));

/** The cells, row by row, with the grid upright. */
export function readCells(image: Image, found: Grid, budget: Budget): Cell[] {
  const tones = found.map((frame) => tonesOf(patchAt(image, frame)));
  const contrast = contrastOf(tones);
  const lit = quantile(tones, 0.75, ({ paper }) => paper);
  /** A shadow dims the ink's contrast with the paper, and a given in it must not pass for a blank. */
  const contrastOn = (paper: number) => (contrast > 0 ? contrast * Math.min(1, (paper + 10) / (lit + 10)) : contrast);
  const look = (frames: Frame[]) => {
    const views = frames.map((frame) => {
      const ink = patchAt(image, frame);
      const own = tonesOf(ink);
      const expected = contrastOn(own.paper);
      const seen = toInk(ink, own, expected);
      return { frame, ink, paper: own.paper, contrast: seen, strength: Math.abs(seen / expected) };
    });
    return classify(views, budget).map((odds, index) => ({ ...views[index], odds }));
  };

  const depth = (cell: number) => (contrast > 0 ? tones[cell].dark : tones[cell].light);
  let inked = range(found.length)
    .sort((a, b) => depth(b) - depth(a))
    .slice(0, 3 * BATCH)
    .map((cell) => found[cell]);
  let [grid, upright, most] = [found, found, -Infinity];
  for (let turns = 0; turns < 4; turns++) {
    const uprightDigits = sumOf(look(inked).map(({ odds }) => (1 - odds[TURNED]) * (1 - odds[BLANK] - odds[OTHER])));
    // With no digits to go by, it stays as it is.
    if (uprightDigits > most + 1) [upright, most] = [grid, uprightDigits];
    [grid, inked] = [turnedGrid(grid), inked.map(turnedFrame)];
  }

  return look(upright).map((view) => {
    const { frame } = view;
    const isPlain = Math.max(...view.odds.slice(0, CLASSES)) >= PLAIN && view.odds[DRAWN] < 0.5;
    const shifts = isPlain
      ? []
      : range(4).map((corner) => moved(frame, corner & 1 ? SHIFT : -SHIFT, corner & 2 ? SHIFT : -SHIFT));
    const views = [view, ...look(shifts.map((place) => ({ ...frame, ...place })))];
    const odds = view.odds.map((_, output) => sumOf(views.map(({ odds }) => odds[output])) / views.length);
    return { ...view, odds, value: odds.indexOf(Math.max(...odds.slice(0, MARKS))) };
  });
}
