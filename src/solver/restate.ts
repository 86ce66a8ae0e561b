import { sumOf } from './core/numbers.ts';
import type { GridKind } from './kinds.ts';
import { cellPosition, SYMBOLS, toRows } from './model/cells.ts';
import {
  cagesOf,
  constraintsOf,
  givenCells,
  groupsWithRole,
  type Model,
  suppliedValues,
  valueAt,
} from './model/model.ts';
import type { GridPuzzle } from './schema.ts';
import { boxRowsOf } from './sudoku/areas.ts';
import type { Constraint } from './sudoku/rules/schema.ts';
import { restateRules } from './sudoku/rules/stated.ts';

/** A model as the body of a request that reads back as the same model. Rules that go without saying are left out. */
export function restate(kind: GridKind, model: Model): GridPuzzle {
  const { shape } = model;
  const givens = givenCells(model);
  const puzzle: GridPuzzle = { kind, cells: toRows(shape, (cell) => givens[cell]) };
  if (shape.holes.length > 0) puzzle.holes = shape.holes.map((cell) => cellPosition(cell, shape));
  if (kind === 'sudoku') addSudokuRules(model, puzzle);
  if (kind === 'magic') addMagicRules(model, puzzle);
  return puzzle;
}

const runsFromOne = (values: readonly number[]) => values.every((value, index) => value === index + 1);

function addSudokuRules(model: Model, puzzle: GridPuzzle): void {
  const { shape, values, candidates } = model;
  const [regions, cages] = [groupsWithRole(model, 'region'), groupsWithRole(model, 'cage')];
  const boxRows = boxRowsOf(model);
  if (boxRows) puzzle.boxRows = boxRows;
  // Values past Z have no symbols, and were inferred from the givens in the first place.
  if (!runsFromOne(values) && values.every((value) => value < SYMBOLS.length)) {
    puzzle.symbols = values.map((value) => SYMBOLS[value]).join('');
  }
  if (groupsWithRole(model, 'diagonal').length > 0) puzzle.diagonals = true;
  if (regions.length > 0) {
    const labels = new Map(regions.flatMap(({ cells }, index) => cells.map((cell) => [cell, index + 1])));
    puzzle.regions = toRows(shape, (cell) => labels.get(cell) as number);
  }
  if (cages.length > 0) {
    const totals = new Map(cagesOf(model).map(({ cells, total }) => [cells[0], total]));
    puzzle.cages = cages.map(({ cells }) => {
      const sum = totals.get(cells[0]);
      return { ...(sum !== undefined && { sum }), cells: cells.map((cell) => cellPosition(cell, shape)) };
    });
  }
  const constraints = restateRules(model) as Constraint[];
  if (constraints.length > 0) puzzle.constraints = constraints;
  if (candidates) puzzle.candidates = toRows(shape, (cell) => candidates[cell].map((index) => valueAt(model, index)));
}

function addMagicRules(model: Model, puzzle: GridPuzzle): void {
  const [{ total }] = constraintsOf(model, 'sum');
  const values = suppliedValues(model);
  if (!values || !runsFromOne(values)) puzzle.values = values ?? 'any';
  if (total !== undefined && total !== (values && sumOf(values) / model.shape.rows)) puzzle.sum = total;
}
