import type { Budget } from '../../core/budget.ts';
import type { Engine, Report } from '../../core/portfolio.ts';
import { Formula, type Literal } from '../../core/sat/formula.ts';
import { Solver } from '../../core/sat/solver.ts';
import { Placements } from '../../grid/placements.ts';
import type { Givens } from '../../grid/rules.ts';
import type { Boxes } from '../boxes.ts';
import { Candidates } from './candidates.ts';

/** Sudoku by clause learning: each cell takes exactly one candidate, and each unit has each value exactly once. */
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
    for (const [unit, cells] of boxes.units.entries()) {
      if (candidates.isPlaced[unit * size + value]) continue;
      const places: Literal[] = [];
      for (const cell of cells) if (literals[cell * size + value] >= 0) places.push(literals[cell * size + value]);
      formula.exactlyOne(places);
    }
  }
  return new Solver(formula, { decay: 0.99, keepsBestTrail: false }, (model) => report(placements.read(model)));
}
