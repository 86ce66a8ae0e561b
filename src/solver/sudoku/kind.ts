import type { Budget } from '../core/budget.ts';
import { filled, range } from '../core/numbers.ts';
import { runPortfolio } from '../core/portfolio.ts';
import type { Random } from '../core/random.ts';
import { firstSolution } from '../core/search.ts';
import type { Notation, Sheet } from '../formats/sheet.ts';
import type { Kind } from '../grid/kind.ts';
import { allDifferent, diagonalsOf, linesOf } from '../grid/lines.ts';
import { constraintsOf, type Model, withGivens } from '../grid/model.ts';
import { badRule, isSet } from '../grid/rules.ts';
import type { Rules } from '../grid/schema.ts';
import { LEAST_SIDE_FROM_ZERO, numberSudoku } from './alphabet.ts';
import { boxRowsOf, plainConstraints, regionsOf } from './areas.ts';
import { cageConstraints, findCageConflicts } from './cages.ts';
import { SUDOKU_ENGINES } from './engines/engines.ts';
import { indexMarks, readMarks } from './marks.ts';
import { isNakedSingle } from './units.ts';

const USUAL: Notation = { xIsBlankBelow: LEAST_SIDE_FROM_ZERO, statesRules: true, leastSide: 4 };

export const sudoku: Kind = {
  rules: ['boxRows', 'symbols', 'diagonals', 'regions', 'cages', 'candidates'],
  notation: ({ symbols }) => (symbols && /[xｘ]/i.test(symbols) ? { ...USUAL, xIsBlankBelow: 0 } : USUAL),
  toModel,
  engines: SUDOKU_ENGINES,
  findConflicts: findCageConflicts,
  randomSolution,
  isForced: isNakedSingle,
  describe(model, result) {
    const boxRows = boxRowsOf(model);
    if (boxRows) result.boxRows = boxRows;
    result.values = model.values.slice();
  },
};

function toModel(sheet: Sheet, { boxRows, symbols, diagonals, regions, cages, candidates }: Rules): Model {
  const side = sheet.rows;
  const shape = { rows: side, columns: side, holes: sheet.holes };
  if (isSet(regions) && boxRows !== undefined) throw badRule('regions replace the boxes, so leave boxRows out.');
  let constraints = isSet(regions)
    ? [...linesOf(side), ...regionsOf(regions, side)].map(allDifferent)
    : plainConstraints(side, boxRows);
  if (diagonals) constraints = [...constraints, ...diagonalsOf(side).map(allDifferent)];
  if (isSet(cages)) constraints = [...constraints, ...cageConstraints(cages, shape)];
  const marks = isSet(candidates) ? readMarks(candidates, side) : undefined;
  const { values, givens } = numberSudoku(sheet, symbols, marks && new Set(marks.flat()));
  return { shape, values, givens, candidates: marks && indexMarks(marks, values), constraints };
}

/** Boxes that share no line can be filled freely. Small grids may then have no solution, and get fewer. */
function randomSolution(model: Model, random: Random, budget: Budget): number[] {
  const side = model.shape.rows;
  const height = boxRowsOf(model) ?? 1;
  const width = side / height;
  const boxes = constraintsOf(model, 'allDifferent').slice(2 * side);
  for (let seeded = Math.min(width, height); ; seeded = Math.max(1, seeded - 1)) {
    const givens = filled(side * side, 0);
    for (const step of range(seeded)) {
      random.shuffle(boxes[step * (height + 1)].cells.slice()).forEach((cell, index) => {
        givens[cell] = index + 1;
      });
    }
    const solution = firstSolution(budget, (search) => runPortfolio(SUDOKU_ENGINES, withGivens(model, givens), search));
    if (!solution) continue;
    const rows = shuffleLines(side, height, random);
    const columns = shuffleLines(side, width, random);
    return rows.flatMap((row) => columns.map((column) => solution[row * side + column]));
  }
}

/** An order of the lines that keeps each box whole. */
const shuffleLines = (side: number, perBox: number, random: Random) =>
  random.shuffle(range(side / perBox)).flatMap((band) => random.shuffle(range(perBox)).map((i) => band * perBox + i));
