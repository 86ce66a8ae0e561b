// Reads the cells of a printed 9x9 grid from a picture, and says how certain each is. It knows nothing of solving.
import type { Budget } from '../solver/core/budget.ts';
import { type Border, bordersOf, hasRegions, hasShading, hiddenCells } from './borders.ts';
import { type Cell, readCells } from './cells.ts';
import { decode } from './decode.ts';
import { findGrids, MIDDLE } from './grids.ts';
import { cellSize, distance, type Image, moved, quantile } from './image.ts';
import { BLANK, DRAWN, HANDWRITTEN, MARKS, OTHER, TURNED } from './network.ts';
import { authorsOf, isScreenshot, tallestPiece } from './style.ts';

/** A grid with more digits than this is a solution, or nearly one. */
const MAX_GIVENS = 72;
/** Beside a puzzle, a filled-in grid that is less than this wide is the answer to an earlier one. */
const SMALLER = 0.75;

export interface ScannedCell {
  /** 0 is a blank. */
  value: number;
  /** A probability. It is 0 if the cell is hidden, drawn on, or unlike the givens. */
  certainty: number;
  /** The next likeliest value. */
  runnerUp: number;
}

/** Why a picture is not that of one plain puzzle. */
export type Flaw =
  | 'noGrid'
  | 'otherSize'
  | 'severalGrids'
  | 'notDigits'
  | 'cutOff'
  | 'regions'
  | 'shading'
  | 'drawings'
  | 'handwriting'
  | 'filledIn'
  | 'mixedStyles';

export interface Scan {
  /** Row by row, if there is one grid of digits. */
  cells?: ScannedCell[];
  flaw?: Flaw;
}

export async function scanPicture(bytes: Uint8Array, budget: Budget): Promise<Scan> {
  const image = await decode(bytes, budget);
  const { grids, hasOtherSize } = findGrids(image, budget);
  if (grids.length === 0) return { flaw: hasOtherSize ? 'otherSize' : 'noGrid' };
  const [largest, ...others] = grids;
  const isSolution = (grid: typeof largest) =>
    cellSize(grid[MIDDLE]) < SMALLER * cellSize(largest[MIDDLE]) && isFilledIn(readCells(image, grid, budget));
  if (!others.every(isSolution)) return { flaw: 'severalGrids' };
  return judge(image, readCells(image, largest, budget));
}

const isFilledIn = (cells: Cell[]) => cells.filter(({ value }) => value !== BLANK).length > MAX_GIVENS;

/** Black squares, or letters. */
function isCrossword(cells: Cell[]): boolean {
  const usual = quantile(cells, 0.5, ({ paper }) => paper);
  const blacks = cells.filter(({ paper, value }) => value === BLANK && paper < Math.min(0.35 * usual, usual - 60));
  return blacks.length > 5 || cells.filter(({ odds }) => odds[OTHER] > 0.5).length > 15;
}

/** On paper, a crease or a blot may look drawn. But a real drawing is plain, or runs on into the next cell, or recurs. */
function drawnOn(cells: Cell[], borders: Border[], isOnScreen: boolean): Cell[] {
  const [likely, drawn] = [0.55, 0.8].map((least) => cells.filter(({ odds }) => odds[DRAWN] > least));
  const touch = (a: Cell, b: Cell) => a !== b && distance(a.frame, b.frame) < 1.6 * cellSize(a.frame);
  const isReal = (cell: Cell) => cell.odds[DRAWN] > 0.98 || likely.some((other) => touch(cell, other));
  const contrast = quantile(cells, 0.85, ({ contrast }) => Math.abs(contrast));
  const crossed = borders.flatMap((border) => (border.crossing > 0.14 * contrast ? border.cells : []));
  const runsOn = crossed.some((index) => likely.includes(cells[index]));
  return runsOn || drawn.length > (isOnScreen ? 0 : 2) || drawn.some(isReal) ? likely : [];
}

function judge(image: Image, cells: Cell[]): Scan {
  if (isCrossword(cells)) return { flaw: 'notDigits' };
  const digits = cells.filter(({ value }) => value !== BLANK);
  const borders = bordersOf(image, cells);
  const isOnScreen = isScreenshot(digits);
  const authors = authorsOf(image, digits, isOnScreen);
  const [entries, unlike] = ['entry', 'unlike'].map((author) => digits.filter((_, index) => authors[index] === author));

  // A column of pencil marks is rather like a digit, but a screen is sharp enough to show its gaps.
  const height = quantile(digits, 0.5, tallestPiece);
  const isPencilled = (cell: Cell) =>
    isOnScreen && cell.value === BLANK && tallestPiece(cell) > 0 && tallestPiece(cell) < 0.7 * height;

  const drawn = drawnOn(cells, borders, isOnScreen);
  // Print scores far lower, even when blurred, and one neat digit by hand may score little more.
  const handwritten = digits.filter(({ odds }) => odds[HANDWRITTEN] > 0.15);
  const isCut = ({ frame }: Cell) => [-0.3, 0.3].some((x) => [-0.3, 0.3].some((y) => !image.has(moved(frame, x, y))));
  const unsure = new Set([
    ...drawn,
    ...handwritten,
    ...unlike,
    ...digits.filter(({ odds }) => odds[TURNED] > 0.9),
    ...hiddenCells(borders)
      .map((index) => cells[index])
      .filter(({ value }) => value === BLANK),
    // In deep shadow, noise may be stronger than a given.
    ...cells.filter(
      ({ value, odds, strength }) => value === BLANK && odds[MARKS] < 0.5 && strength > 1.2 && !isOnScreen,
    ),
    ...cells.filter(isCut),
  ]);

  const flaws: [Flaw, boolean][] = [
    ['cutOff', cells.some(isCut)],
    ['drawings', drawn.length > 0],
    ['regions', hasRegions(borders)],
    ['shading', hasShading(borders, cells)],
    ['handwriting', handwritten.length > 0],
    ['filledIn', isFilledIn(cells)],
    ['mixedStyles', unlike.length > 0],
  ];
  return {
    flaw: flaws.find(([, isSo]) => isSo)?.[0],
    cells: cells.map((cell) => {
      const { value, odds } = cell;
      const isPlayers = entries.includes(cell) || isPencilled(cell);
      if (isPlayers && !unsure.has(cell)) return { value: BLANK, certainty: 1, runnerUp: BLANK };
      const others = odds.slice(0, MARKS).with(value, -1);
      return { value, certainty: unsure.has(cell) ? 0 : odds[value], runnerUp: others.indexOf(Math.max(...others)) };
    }),
  };
}
