import type { Budget } from '../../core/budget.ts';
import { type Engine, NO_SOLUTIONS, type Report, type Run } from '../../core/portfolio.ts';
import { Formula, type Literal } from '../../core/sat/formula.ts';
import { Solver } from '../../core/sat/solver.ts';
import { hasOnly, type Model } from '../../model/model.ts';
import { Placements } from '../../model/placements.ts';
import { unitsOf } from '../units.ts';
import { encodeCages, type PlacesOf } from './cage-encoding.ts';
import { Candidates } from './candidates.ts';

/** Sudoku by clause learning: each cell takes exactly one candidate, and each unit has each value exactly once. */
export const clauseLearning: Engine<Model> = {
  name: 'clause learning',
  accepts: (model) => hasOnly(model, 'allDifferent', 'sum'),
  turn: () => 200_000,
  start: encode,
};

function encode(model: Model, report: Report, budget: Budget): Run {
  const side = model.values.length;
  const { settled, isOpen, isPlaced, isContradictory } = new Candidates(model, budget);
  if (isContradictory) return NO_SOLUTIONS;

  const formula = new Formula(budget);
  const placements = new Placements(settled, formula);
  const literals = new Int32Array(isOpen.length).fill(-1);
  const choicesOf: Literal[][] = [];
  settled.forEach((known, cell) => {
    if (known !== 0) return;
    const choices: Literal[] = [];
    for (let value = 0; value < side; value++) {
      if (!isOpen[cell * side + value]) continue;
      literals[cell * side + value] = placements.add(cell, value + 1);
      choices.push(literals[cell * side + value]);
    }
    choicesOf.push(choices);
    budget.spend(side);
  });
  for (const choices of choicesOf) formula.exactlyOne(choices);

  const placesOf: PlacesOf = (cells, value) => {
    const places: Literal[] = [];
    for (const cell of cells) if (literals[cell * side + value] >= 0) places.push(literals[cell * side + value]);
    return places;
  };
  const { groups, unitCount } = unitsOf(model);
  for (let value = 0; value < side; value++) {
    for (const [group, cells] of groups.entries()) {
      if (isPlaced[group * side + value]) continue;
      if (group < unitCount) formula.exactlyOne(placesOf(cells, value));
      else formula.atMostOne(placesOf(cells, value));
    }
  }
  encodeCages(model, settled, placesOf, formula);
  return new Solver(formula, { decay: 0.99, savesPhases: false }, (truth) => report(placements.read(truth)));
}
