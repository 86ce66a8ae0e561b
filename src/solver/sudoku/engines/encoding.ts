import type { Budget } from '../../core/budget.ts';
import { type Engine, NO_SOLUTIONS, type Report, type Run } from '../../core/portfolio.ts';
import { Formula, type Literal } from '../../core/sat/formula.ts';
import { Solver } from '../../core/sat/solver.ts';
import { hasOnly, type Model } from '../../model/model.ts';
import { Placements } from '../../model/placements.ts';
import { type Units, unitsOf } from '../units.ts';
import { encodeRules } from './rule-encoding.ts';
import type { Choice } from './sum-encoding.ts';

/** Sudoku by clause learning: each cell takes exactly one candidate, and each unit has each value exactly once. */
export const clauseLearning: Engine<Model> = {
  name: 'clause learning',
  accepts: () => true,
  // Beside the general search, it seldom wins on sums alone.
  turn: (model) => (hasOnly(model, 'allDifferent', 'sum') ? 200_000 : 1_000_000),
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

  const placesOf = (cells: readonly number[], value: number) => {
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
  if (!hasOnly(model, 'allDifferent')) {
    const open = settled.map((_, cell) =>
      model.values.flatMap((value, index) => placesOf([cell], index).map((literal): Choice => [value, literal])),
    );
    encodeRules(model, settled, open, formula);
  }
  return new Solver(formula, { decay: 0.99, savesPhases: false }, (truth) => report(placements.read(truth)));
}

/** The values that each cell may still take, once singles have been filled in. It keeps the formula small. */
class Candidates {
  /** The givens, and the cells that singles settled. */
  readonly settled: number[];
  /** By cell times side, plus index less one: 1 while possible in an open cell. */
  readonly isOpen: Uint8Array;
  /** By group times side, plus index less one. */
  readonly isPlaced: Uint8Array;
  isContradictory = false;
  private readonly side: number;
  private readonly units: Units;
  /** Candidates left in each cell, and places left for each value in each group. */
  private readonly inCell: Uint8Array;
  private readonly inGroup: Uint8Array;

  constructor(model: Model, budget: Budget) {
    const { givens, candidates } = model;
    const side = model.values.length;
    this.side = side;
    this.units = unitsOf(model);
    const { groups, groupsOf } = this.units;
    this.settled = givens.slice();
    this.isOpen = new Uint8Array(givens.length * side);
    this.inCell = new Uint8Array(givens.length);
    this.inGroup = new Uint8Array(groups.length * side);
    this.isPlaced = new Uint8Array(groups.length * side);
    const { isOpen, inCell, inGroup, isPlaced } = this;
    for (let cell = 0; cell < givens.length; cell++) {
      if (givens[cell] !== 0) for (const group of groupsOf[cell]) isPlaced[group * side + givens[cell] - 1] = 1;
    }
    for (let cell = 0; cell < givens.length; cell++) {
      if (givens[cell] !== 0) continue;
      const own = groupsOf[cell];
      for (let value = 0; value < side; value++) {
        let taken = 0;
        for (let index = 0; index < own.length; index++) taken |= isPlaced[own[index] * side + value];
        if (taken || (candidates && !candidates[cell].includes(value + 1))) continue;
        isOpen[cell * side + value] = 1;
        inCell[cell]++;
        for (let index = 0; index < own.length; index++) inGroup[own[index] * side + value]++;
      }
      budget.spend(side >> 1);
    }
    while (!this.isContradictory && this.fillSingles()) budget.spend(side * side);
  }

  private fillSingles(): boolean {
    const { settled, inCell, inGroup, isPlaced, isOpen, side } = this;
    const { groups, unitCount } = this.units;
    let progress = false;
    for (let cell = 0; cell < settled.length; cell++) {
      if (settled[cell] !== 0 || inCell[cell] > 1) continue;
      if (inCell[cell] === 0) this.isContradictory = true;
      else this.place(cell, isOpen.indexOf(1, cell * side) - cell * side);
      progress = true;
    }
    for (let index = 0; index < unitCount * side; index++) {
      if (isPlaced[index] || inGroup[index] > 1) continue;
      const value = index % side;
      const cell = groups[(index - value) / side].find((each) => isOpen[each * side + value]);
      if (cell === undefined) this.isContradictory = true;
      else this.place(cell, value);
      progress = true;
    }
    return progress;
  }

  private place(cell: number, value: number): void {
    const { side, units } = this;
    this.settled[cell] = value + 1;
    for (let other = 0; other < side; other++) this.remove(cell, other);
    for (const group of units.groupsOf[cell]) {
      this.isPlaced[group * side + value] = 1;
      for (const peer of units.groups[group]) this.remove(peer, value);
    }
  }

  private remove(cell: number, value: number): void {
    const { side } = this;
    if (!this.isOpen[cell * side + value]) return;
    this.isOpen[cell * side + value] = 0;
    this.inCell[cell]--;
    for (const group of this.units.groupsOf[cell]) this.inGroup[group * side + value]--;
  }
}
