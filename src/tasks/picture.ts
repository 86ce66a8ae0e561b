// A picture in place of a grid's text. The scanner says what it sees, and the solver may veto that.
import type { Flaw, ScannedCell } from '../scan/scan.ts';
import { Budget, type BudgetOptions, OUT_OF_TIME } from '../solver/core/budget.ts';
import { invalidRequest, PuzzleError, UnclearPictureError } from '../solver/core/errors.ts';
import { LIMITS } from '../solver/core/limits.ts';
import { range } from '../solver/core/numbers.ts';
import { plural } from '../solver/core/words.ts';
import { cellAt, cellPosition, positionName, toRows } from '../solver/model/cells.ts';
import { findConflicts } from '../solver/model/conflicts.ts';
import { countSolutions } from '../solver/model/count.ts';
import { type PuzzleOptions, readPuzzle } from '../solver/puzzle.ts';
import { restate } from '../solver/restate.ts';
import type { GridPuzzle } from '../solver/schema.ts';
import type { Request, Task } from './task.ts';

const SHAPE = { rows: 9, columns: 9 };
/** A cell that is less certain is a doubt. */
const LIKELY = 0.8;
/** Up to this it is one too, if its runner-up would also make a proper puzzle. */
const CERTAIN = 0.98;
const MAX_NAMED_DOUBTS = 9;

/** How each format starts, in Latin-1. Only the first three are decoded. */
const SIGNATURES = Object.entries({
  JPEG: /^\xff\xd8\xff/,
  PNG: /^\x89PNG\r\n/,
  WebP: /^RIFF.{4}WEBP/s,
  AVIF: /^\0.{3}ftypavi[fs]/s,
  HEIC: /^\0.{3}ftyp(?:he[iv][cxms]|m[is]f1)/s,
  GIF: /^GIF8[79]a/,
  TIFF: /^(?:II\*\0|MM\0\*)/,
  BMP: /^BM.{4}\0{4}/s,
  'JPEG XL': /^(?:\xff\n|\0{3}\fJXL )/,
  'JPEG 2000': /^\0{3}\fjP {2}/,
});

/** The format of a picture, by its first bytes. Undefined for anything else. */
export function pictureFormat(bytes: Uint8Array): string | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, 12));
  return SIGNATURES.find(([, signature]) => signature.test(start))?.[0];
}

const TYPE_IT = 'Type the puzzle out with its rules.';
const FLAWS: Record<Flaw, string> = {
  noGrid: 'No Sudoku grid was found in the picture. Take it closer and straight on, with the whole grid in view.',
  otherSize: 'The picture shows a grid that is not 9x9, or only part of one. Show a whole 9x9, or type the puzzle out.',
  severalGrids: 'The picture shows several grids. Crop it to one.',
  notDigits: 'The grid in the picture holds black squares or letters, as a crossword does, and is not a Sudoku.',
  cutOff: 'The edge of the picture cuts off some cells. Take it with the whole grid in view.',
  regions: `The picture shows jigsaw regions, which are not read. ${TYPE_IT}`,
  shading: `The picture shows shaded diagonals or windows, which are not read. ${TYPE_IT}`,
  drawings: `The picture shows cages, lines, dots or other drawings, which are not read. ${TYPE_IT}`,
  handwriting: 'The picture shows handwriting, which is not read. Keep only the printed digits.',
  filledIn: 'The grid in the picture is filled in, so its givens are not known. Keep only the givens.',
  mixedStyles:
    "Some digits in the picture differ in size, weight or colour, as a player's own do. Keep only the givens.",
};

/** The puzzle that a picture shows, under the request's rules, if that is sure. */
export async function readPicture(
  bytes: Uint8Array,
  options: PuzzleOptions | Request,
  time: BudgetOptions,
): Promise<GridPuzzle> {
  const format = pictureFormat(bytes);
  if (format !== 'JPEG' && format !== 'PNG' && format !== 'WebP') {
    const cause = format ? `This picture is ${format}, which is not read` : 'This is no picture that can be read';
    throw new PuzzleError('unsupported_media_type', `${cause}. Save it as JPEG, PNG or WebP.`);
  }
  if (bytes.length > LIMITS.pictureBytes) {
    throw new PuzzleError('too_large', `The picture is over ${LIMITS.pictureBytes / 2 ** 20} MiB. Scale it down.`);
  }
  if (options.kind && options.kind !== 'auto' && options.kind !== 'sudoku') {
    throw invalidRequest('Only a Sudoku is read from a picture. Use kind=sudoku, or type the puzzle out.');
  }
  const budget = new Budget(time);
  try {
    budget.checkTime();
    // Late, so that nothing else waits for sharp and the weights to load.
    const { scanPicture } = await import('../scan/scan.ts');
    const { cells, flaw } = await scanPicture(bytes, budget);
    if (!cells) throw new UnclearPictureError(FLAWS[flaw ?? 'noGrid']);
    return vet(cells, flaw && FLAWS[flaw], options as PuzzleOptions, budget);
  } catch (error) {
    if (error !== OUT_OF_TIME) throw error;
    throw new PuzzleError('too_large', 'Time ran out before the picture was read. Allow more, or scale it down.');
  }
}

function vet(cells: ScannedCell[], flaw: string | undefined, options: PuzzleOptions, budget: Budget): GridPuzzle {
  const values = cells.map(({ value }) => value);
  const rowsOf = (list: number[]) => toRows(SHAPE, (cell) => list[cell] || null);
  const puzzleOf = (list: number[]) => readPuzzle(rowsOf(list), { ...options, kind: 'sudoku' }, budget);
  const count = (list: number[]) => {
    const { kind, model } = puzzleOf(list);
    return countSolutions(kind, model, 2, budget);
  };
  const below = (certainty: number) => range(cells.length).filter((cell) => cells[cell].certainty < certainty);
  const placesOf = (list: number[]) => list.map((cell) => cellPosition(cell, SHAPE));
  if (flaw) throw new UnclearPictureError(flaw, rowsOf(values), placesOf(below(LIKELY)));

  const { kind, model } = puzzleOf(values);
  const solutions = count(values);
  const isDoubt = (cell: number) =>
    solutions !== 1 || cells[cell].certainty < LIKELY || count(values.with(cell, cells[cell].runnerUp)) === 1;
  const clashes = findConflicts(kind, model).listed.flatMap((conflict) => conflict.cells);
  const clashing = clashes.map((position) => cellAt(position, SHAPE));
  const doubts = placesOf([...new Set([...below(CERTAIN).filter(isDoubt), ...clashing])].sort((a, b) => a - b));
  if (solutions === 1 && doubts.length === 0) return restate('sudoku', model);

  const cause =
    solutions === 1
      ? `${plural(doubts.length, 'cell')} of the picture cannot be read for sure.`
      : `As it was read, the puzzle has ${solutions === 0 ? 'no solution' : 'several solutions'}, so a digit may be ` +
        'misread or missed, or the puzzle may have further rules.';
  const names =
    doubts.length > 0 && doubts.length <= MAX_NAMED_DOUBTS ? doubts.map(positionName).join(', ') : 'the cells';
  throw new UnclearPictureError(`${cause} Check ${names}, or take a sharper picture.`, rowsOf(values), doubts);
}

/** The request that a file of the picture's text would have made. */
export const withScanned = (task: Task, request: Request, { cells }: GridPuzzle): Request => ({
  ...request,
  ...('restate' in task.options && { restate: true }),
  cells,
});
