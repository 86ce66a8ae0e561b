import { invalidRequest } from '../core/errors.ts';
import { isSet } from '../core/fields.ts';
import type { Kind } from '../model/kind.ts';
import type { AllDifferent, Model } from '../model/model.ts';
import type { Rules } from '../model/schema.ts';
import type { Notation, Sheet } from '../model/sheet.ts';
import { MIN_SIDE_FROM_ZERO, numberSudoku } from './alphabet.ts';
import { boxRowsOf, plainConstraints, regionsOf, withLines } from './areas.ts';
import { cageConstraints } from './cages.ts';
import { findSudokuConflicts } from './conflicts.ts';
import { SUDOKU_ENGINES } from './engines/engines.ts';
import { indexMarks, readMarks } from './marks.ts';
import { quickTests } from './quick-tests.ts';
import { randomSudoku } from './random.ts';
import { compileStated } from './rules/stated.ts';
import { hintLadder, sudokuLadder } from './techniques/ladder.ts';

const USUAL: Notation = { xIsBlankBelow: MIN_SIDE_FROM_ZERO, statesRules: true, leastSide: 4 };

export const sudoku: Kind = {
  rules: ['boxRows', 'symbols', 'diagonals', 'regions', 'cages', 'candidates', 'constraints'],
  notation: ({ symbols }) => (symbols && /[xｘ]/i.test(symbols) ? { ...USUAL, xIsBlankBelow: 0 } : USUAL),
  toModel,
  engines: SUDOKU_ENGINES,
  ladder: sudokuLadder,
  hintLadder,
  findConflicts: findSudokuConflicts,
  randomSolution: (model, random, budget) => randomSudoku(sudoku, model, random, budget),
  quickTests,
  describe(model, result) {
    const boxRows = boxRowsOf(model);
    if (boxRows) result.boxRows = boxRows;
    result.values = model.values.slice();
  },
};

function toModel(
  sheet: Sheet,
  { boxRows, symbols, diagonals, regions, cages, candidates, constraints: stated }: Rules,
): Model {
  const side = sheet.rows;
  const shape = { rows: side, columns: side, holes: sheet.holes };
  if (isSet(regions) && boxRows !== undefined) throw invalidRequest('regions replace the boxes, so leave boxRows out.');
  let constraints: Model['constraints'] = isSet(regions)
    ? withLines(side, regionsOf(regions, side), diagonals)
    : plainConstraints(side, boxRows, diagonals);
  if (isSet(cages)) constraints = [...constraints, ...cageConstraints(cages, shape)];
  if (isSet(stated)) {
    const areas = constraints.filter(
      (group): group is AllDifferent => 'role' in group && /^(box|region)$/.test(group.role),
    );
    constraints = [...constraints, ...compileStated(stated, { side, areas })];
  }
  const marks = isSet(candidates) ? readMarks(candidates, side) : undefined;
  const { values, givens } = numberSudoku(sheet, symbols, marks && new Set(marks.flat()));
  if (isSet(stated) && values.some((value, index) => value !== index + 1)) {
    throw invalidRequest(
      `With constraints the values run from 1 to ${side}, and this grid is written with ${values[0]} to ${values.at(-1)}.`,
    );
  }
  return { shape, values, givens, candidates: marks && indexMarks(marks, values), constraints };
}
