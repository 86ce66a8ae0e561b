import type { CellValue, GridHint } from '../solver/explain/schema.ts';
import { cellAt } from '../solver/model/cells.ts';
import { givenCells, indexOfValue, type Model } from '../solver/model/model.ts';
import type { CellPosition } from '../solver/model/schema.ts';
import type { Entry } from '../solver/progress.ts';
import { describeProgress, TIMED_OUT } from './explanation-text.ts';
import { pictureSvg } from './svg.ts';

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
