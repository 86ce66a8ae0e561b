import { filled } from '../solver/core/numbers.ts';
import type { SearchSummary, Warning } from '../solver/core/schema.ts';
import type { CellValue, GridHint, GridStep } from '../solver/explain/schema.ts';
import type { GeneratedGrid } from '../solver/generate/schema.ts';
import { type Cell, cellAt } from '../solver/model/cells.ts';
import { isSame, type Mark } from '../solver/model/deduction.ts';
import { givenCells, indexOfValue, type Model } from '../solver/model/model.ts';
import type { CellPosition } from '../solver/model/schema.ts';
import type { Progress } from '../solver/progress.ts';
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

export const generatedGridSvg = (model: Model, grid: GeneratedGrid, variant?: string, hasCaption = true): string =>
  pictureSvg({ model, cells: grid.cells.flat() }, hasCaption ? [describeGenerated(grid, variant)] : []);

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

/** The grid as the person has it, with their mistakes and wrong marks, or else with the candidates and the first step. */
export function hintSvg(
  model: Model,
  progress: Progress,
  hint: GridHint,
  { caption = true, patterns }: { caption?: boolean; patterns?: readonly string[] },
): string {
  const { mistakes, wrongMarks, conflicts = [], candidates, steps, reason } = hint;
  const [step] = steps;
  const cells = givenCells(model);
  for (const { cell, value } of progress.entries) cells[cell] = value;
  const indexOf = indexOfValue(model);
  const cellOf = (position: CellPosition) => cellAt(position, model.shape);
  const markOf = (entry: CellValue) => ({ cell: cellOf(entry), index: indexOf(entry.value) });
  const endOf = (end: CellValue & { group?: CellPosition[] }) =>
    (end.group ?? [end]).map((place) => markOf({ ...end, ...place }));
  const own = progress.marks.length > 0 ? progress.marks : undefined;
  const [placed, removed] = [step?.placed.map(markOf), step?.removed.map(markOf)];
  const argued = step?.because
    .flatMap(({ value, ...place }) => (value === undefined ? [] : markOf({ ...place, value })))
    .filter(
      (mark) =>
        cells[mark.cell] === null && ![placed, removed].some((some) => some.some((other) => isSame(mark, other))),
    );
  const picture = {
    model,
    cells,
    marks: candidates.length > 0 ? candidates.flat().map((values) => values.map(indexOf)) : own,
    placed,
    removed,
    argued,
    links: step?.links?.map(({ from, to, strong }) => ({ from: endOf(from), to: endOf(to), strong })),
    area: step?.areas?.[0].map(cellOf),
    highlighted: (step?.because ?? hint.ambiguous)?.map(cellOf),
    clashes: (conflicts.length > 0 ? conflicts[0].cells : [...mistakes, ...wrongMarks]).map(cellOf),
  };
  const lines = step ? [step.text, legendOf(step, argued)] : [describeProgress(hint, patterns) ?? reason ?? TIMED_OUT];
  return pictureSvg(picture, caption ? lines : []);
}

/** It names only what the picture has. */
function legendOf({ because, placed, removed, links = [], areas }: GridStep, argued: Mark[]): string {
  const meanings = [
    because.length > 0 && 'Yellow: the cells to look at.',
    areas && 'Orange border: the houses that are added up.',
    argued.length > 0 && 'Blue: the candidates argued from.',
    links.some(({ from, to }) => from.group ?? to.group) && 'Blue bar: the value is in one of these.',
    links.some(({ strong }) => strong) && 'Solid line: if one end is false, the other is true.',
    links.some(({ strong }) => !strong) && 'Dashed line: if one end is true, the other is false.',
    placed.length > 0 && 'Green: place it.',
    removed.length > 0 && 'Red and struck: remove it.',
  ];
  return meanings.filter(Boolean).join(' ');
}
