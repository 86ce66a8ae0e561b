import { filled } from '../solver/core/numbers.ts';
import type { SearchSummary, Warning } from '../solver/core/schema.ts';
import type { CellValue, GridHint } from '../solver/explain/schema.ts';
import type { GeneratedGrid } from '../solver/generate/schema.ts';
import { type Cell, cellAt } from '../solver/model/cells.ts';
import { givenCells, indexOfValue, type Model } from '../solver/model/model.ts';
import type { CellPosition } from '../solver/model/schema.ts';
import type { Entry } from '../solver/progress.ts';
import type { GridResult } from '../solver/schema.ts';
import { describeProgress, TIMED_OUT } from './explanation-text.ts';
import { drawGrid, type GridPicture } from './grid-picture.ts';
import { describeGenerated } from './grid-text.ts';
import { toSvg } from './svg-document.ts';
import { describeSearch, describeWarning } from './text.ts';

/** A caption goes on to tell the rules that it has not told. */
function pictureSvg(picture: GridPicture, caption: string[] = []): string {
  const { rows, columns } = picture.model.shape;
  const drawing = drawGrid(picture);
  const rules = caption.length > 0 ? drawing.sentences.filter((sentence) => !caption[0].includes(sentence)) : [];
  return toSvg(drawing, `${rows}x${columns} grid`, [...caption, ...rules]);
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

/** The grid as the person has it, with their mistakes, or else with the pencil marks and the first step. */
export function hintSvg(model: Model, entries: Entry[], hint: GridHint, hasCaption = true): string {
  const { mistakes, conflicts = [], candidates, steps, reason } = hint;
  const [step] = steps;
  const cells = givenCells(model);
  for (const { cell, value } of entries) cells[cell] = value;
  const indexOf = indexOfValue(model);
  const cellOf = (position: CellPosition) => cellAt(position, model.shape);
  const markOf = (entry: CellValue) => ({ cell: cellOf(entry), index: indexOf(entry.value) });
  const picture = {
    model,
    cells,
    marks: candidates.length > 0 ? candidates.flat().map((values) => values.map(indexOf)) : undefined,
    placed: step?.placed.map(markOf),
    removed: step?.removed.map(markOf),
    highlighted: (step?.because ?? hint.ambiguous)?.map(cellOf),
    clashes: (conflicts.length > 0 ? conflicts[0].cells : mistakes).map(cellOf),
  };
  return pictureSvg(picture, hasCaption ? [step?.text ?? describeProgress(hint) ?? reason ?? TIMED_OUT] : []);
}
