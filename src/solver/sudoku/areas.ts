import { invalidRequest, PuzzleError, quote } from '../core/errors.ts';
import { range } from '../core/numbers.ts';
import { tidy } from '../core/text.ts';
import { groupBy } from '../core/words.ts';
import { cellName } from '../model/cells.ts';
import { allDifferent, linesOf } from '../model/lines.ts';
import type { AllDifferent, Constraint, Group, Model } from '../model/model.ts';
import type { Rules } from '../model/schema.ts';
import { diagonals } from './rules/diagonals.ts';
import { region } from './rules/region.ts';
import { compileAlone } from './rules/stated.ts';

/** The tables that hang on a larger grid's list take megabytes, so only the latest such list is kept. */
const MAX_KEPT_SIDE = 16;
const plainRules = new Map<number, readonly Constraint[]>();
let largeKey = 0;

/** Rows, columns, boxes and perhaps diagonals. Every such Sudoku of one shape shares the list. */
export function plainConstraints(side: number, boxRows?: number, hasDiagonals = false): readonly Constraint[] {
  const height = boxHeight(side, boxRows);
  const key = (side * 64 + height) * (hasDiagonals ? -1 : 1);
  let constraints = plainRules.get(key);
  if (!constraints) {
    constraints = withLines(side, boxesOf(side, height).map(allDifferent), hasDiagonals);
    if (side > MAX_KEPT_SIDE) {
      plainRules.delete(largeKey);
      largeKey = key;
    }
    plainRules.set(key, constraints);
  }
  return constraints;
}

/** Boxes or regions, with the rows and columns, and perhaps the diagonals. */
export const withLines = (side: number, areas: readonly Constraint[], hasDiagonals = false): Constraint[] => [
  ...linesOf(side).map(allDifferent),
  ...areas,
  ...(hasDiagonals ? compileAlone(diagonals, {}, side) : []),
];

/** Boxes are as nearly square as can be, and wider than tall. */
export function usualBoxRows(side: number): number {
  let height = Math.floor(Math.sqrt(side));
  while (side % height !== 0) height--;
  return height;
}

function boxHeight(side: number, boxRows: number | undefined): number {
  const height = usualBoxRows(side);
  if (height === 1 && side > 1) {
    throw new PuzzleError(
      'invalid_size',
      `A Sudoku of side ${side} cannot be cut into boxes, because ${side} is prime. ` +
        'For a jigsaw, send regions, or generate with variant jigsaw. For another puzzle, set kind.',
    );
  }
  if (boxRows === undefined) return height;
  if (side % boxRows !== 0) throw invalidRequest(`boxRows must divide the side, ${side}, and ${boxRows} does not.`);
  return boxRows;
}

function boxesOf(side: number, height: number): Group[] {
  const width = side / height;
  return range(side).map((box) => {
    const corner = (box - (box % height)) * side + (box % height) * width;
    const cells = range(side).map((place) => corner + Math.floor(place / width) * side + (place % width));
    return { role: 'box', name: `box ${box + 1}`, cells };
  });
}

/** The height of a model's boxes, if it has any. */
export function boxRowsOf({ constraints, shape }: Model): number | undefined {
  const box = constraints.find((group): group is AllDifferent => group.type === 'allDifferent' && group.role === 'box');
  return box && Math.floor((box.cells[shape.rows - 1] - box.cells[0]) / shape.rows) + 1;
}

/** Regions are numbered in order of first appearance. They need not be connected. */
export function regionsOf(regions: NonNullable<Rules['regions']>, side: number): Constraint[] {
  const labels = labelsOf(regions, side);
  const cellsOf = groupBy(labels.keys(), (cell) => labels[cell]);
  return [...cellsOf].flatMap(([label, cells], index) => {
    if (cells.length === side) return compileAlone(region, { cells, value: index + 1 }, side);
    const first = cellName(cells[0], { rows: side, columns: side });
    throw invalidRequest(
      `In regions, the region ${quote(String(label))}, from ${first}, has ${cells.length} cells. Each needs ${side}.`,
    );
  });
}

function labelsOf(regions: NonNullable<Rules['regions']>, side: number): unknown[] {
  if (typeof regions === 'string') {
    const labels = [...tidy(regions).replace(/\s/g, '')];
    if (labels.length === side * side) return labels;
    throw invalidRequest(
      `regions needs one character for each of the ${side * side} cells, and it has ${labels.length}.`,
    );
  }
  return cellsOfTable('regions', regions, side, 'labels');
}

/** The entries of a rule that is n rows of n. */
export function cellsOfTable<Entry>(name: string, table: readonly (readonly Entry[])[], side: number, of: string) {
  const requireSide = (path: string, list: readonly unknown[], items: string) => {
    if (list.length !== side)
      throw invalidRequest(`${path} needs ${side} ${items}, as the grid has, and not ${list.length}.`);
  };
  requireSide(name, table, 'rows');
  for (const [index, row] of table.entries()) requireSide(`${name}[${index}]`, row, of);
  return table.flat();
}
