import { filled } from '../solver/core/numbers.ts';
import { type Cell, cellAt } from '../solver/grid/grid.ts';
import { type Model, valueAt } from '../solver/grid/model.ts';
import type { GeneratedGrid, GridResult } from '../solver/grid/schema.ts';
import { drawGrid } from './grid-picture.ts';
import { describeGenerated } from './grid-text.ts';
import { describeSearch, describeWarning } from './text.ts';

/** A square that has been read, with no rules and no givens. */
export function gridSvg(rows: Cell[][]): string {
  const shape = { rows: rows.length, columns: rows.length, holes: [] };
  const cells = rows.flat();
  return drawGrid({ model: { shape, values: [], givens: filled(cells.length, 0), constraints: [] }, cells });
}

export const generatedGridSvg = (model: Model, grid: GeneratedGrid): string =>
  drawGrid({ model, cells: grid.cells.flat(), caption: describeGenerated(grid) });

/** The first solution, or the puzzle with its pencil marks if there is none to show. */
export function solvedGridSvg(model: Model, result: GridResult<string | number[][]>): string {
  const { solutions, conflicts, warnings = [] } = result;
  const [first] = solutions;
  const solution = typeof first === 'string' ? Array.from(first, (digit) => Number.parseInt(digit, 36)) : first?.flat();
  const sentences = [describeSearch(result), solutions.length > 1 ? 'This is the first.' : ''];
  return drawGrid({
    model,
    cells: solution ?? model.givens.map((given) => (given === 0 ? null : valueAt(model, given))),
    marks: model.candidates,
    clashes: conflicts?.flatMap(({ cells }) => cells.map((position) => cellAt(position, model.shape))),
    caption: [...sentences, ...warnings.map(describeWarning)].join(' '),
  });
}
