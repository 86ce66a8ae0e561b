import { filled } from '../solver/core/numbers.ts';
import type { SearchSummary, Warning } from '../solver/core/schema.ts';
import type { GeneratedGrid } from '../solver/generate/schema.ts';
import { type Cell, cellAt } from '../solver/model/cells.ts';
import { givenCells, type Model } from '../solver/model/model.ts';
import type { GridResult } from '../solver/schema.ts';
import { drawGrid, type GridPicture } from './grid-picture.ts';
import { describeGenerated } from './grid-text.ts';
import { toSvg } from './svg-document.ts';
import { describeSearch, describeWarning } from './text.ts';

export function pictureSvg(picture: GridPicture, caption?: string[]): string {
  const { rows, columns } = picture.model.shape;
  return toSvg(drawGrid(picture), `${rows}x${columns} grid`, caption);
}

/** How a search ended, for a picture of its first solution. */
export function searchCaption(result: SearchSummary & { solutions: unknown[]; warnings?: Warning[] }): string[] {
  const { solutions, warnings = [] } = result;
  return [
    describeSearch(result) + (solutions.length > 1 ? ' This is the first.' : ''),
    ...warnings.map(describeWarning),
  ];
}

/** A square that has been read, with no rules and no givens. */
export function gridSvg(rows: Cell[][]): string {
  const shape = { rows: rows.length, columns: rows.length, holes: [] };
  const cells = rows.flat();
  return pictureSvg({ model: { shape, values: [], givens: filled(cells.length, 0), constraints: [] }, cells });
}

export const generatedGridSvg = (model: Model, grid: GeneratedGrid, hasCaption = true): string =>
  pictureSvg({ model, cells: grid.cells.flat() }, hasCaption ? [describeGenerated(grid)] : []);

/** The first solution, or the puzzle with its pencil marks if there is none to show. */
export function solvedGridSvg(model: Model, result: GridResult<string | number[][]>, hasCaption = true): string {
  const { solutions, conflicts } = result;
  const [first] = solutions;
  const solution = typeof first === 'string' ? Array.from(first, (digit) => Number.parseInt(digit, 36)) : first?.flat();
  const picture = {
    model,
    cells: solution ?? givenCells(model),
    marks: model.candidates,
    clashes: conflicts?.flatMap(({ cells }) => cells.map((position) => cellAt(position, model.shape))),
  };
  return pictureSvg(picture, hasCaption ? searchCaption(result) : []);
}
