import type { Budget } from '../../budget.ts';
import type { Engine, Report } from '../../portfolio.ts';
import { Formula, type Literal } from '../../sat/formula.ts';
import { Solver } from '../../sat/solver.ts';
import { Placements } from '../placements.ts';
import type { Givens } from '../rules.ts';
import type { Boxes } from './boxes.ts';
import { Candidates } from './candidates.ts';

/**
 * Sudoku by clause learning. Beside a variable for each candidate, there is one for each value in each segment, where
 * a line crosses a box. A line or a box holds a value in exactly one of its segments, which gives locked candidates
 * by unit propagation, and shorter learned clauses.
 */
export function learnSudoku(givens: Givens, boxes: Boxes, report: Report, budget: Budget): Engine {
  const { size } = boxes;
  const candidates = new Candidates(givens, boxes, budget);
  if (candidates.isContradictory) return { advance: () => true };

  const formula = new Formula(budget);
  const placements = new Placements(candidates.values, formula);
  const literals = new Int32Array(size ** 3).fill(-1);
  candidates.values.forEach((known, cell) => {
    if (known !== 0) return;
    const choices: Literal[] = [];
    for (let value = 0; value < size; value++) {
      if (!candidates.isOpen[cell * size + value]) continue;
      literals[cell * size + value] = placements.add(cell, value + 1);
      choices.push(literals[cell * size + value]);
    }
    formula.exactlyOne(choices);
  });

  for (let value = 0; value < size; value++) {
    for (const firstLine of [0, size]) addSegments(formula, boxes, candidates, literals, value, firstLine);
  }
  return new Solver(formula, (model) => report(placements.read(model)));
}

/** For one value, and for the rows or for the columns. */
function addSegments(
  formula: Formula,
  { size, width, height, units, unitsOf }: Boxes,
  { isPlaced }: Candidates,
  literals: Int32Array,
  value: number,
  firstLine: number,
): void {
  const length = firstLine === 0 ? width : height;
  const inBox: Literal[][] = [];
  for (let box = 0; box < size; box++) inBox.push([]);
  for (let line = firstLine; line < firstLine + size; line++) {
    if (isPlaced[line * size + value]) continue;
    const cells = units[line];
    const inLine: Literal[] = [];
    for (let start = 0; start < size; start += length) {
      const places: Literal[] = [];
      for (let index = start; index < start + length; index++) {
        if (literals[cells[index] * size + value] >= 0) places.push(literals[cells[index] * size + value]);
      }
      if (places.length === 0) continue;
      const segment = formula.oneOf(places);
      inLine.push(segment);
      inBox[unitsOf[3 * cells[start] + 2] - 2 * size].push(segment);
    }
    formula.exactlyOne(inLine);
  }
  for (let box = 0; box < size; box++) {
    if (!isPlaced[(2 * size + box) * size + value]) formula.exactlyOne(inBox[box]);
  }
}
