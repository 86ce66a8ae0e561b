import type { Budget } from '../../core/budget.ts';
import { range } from '../../core/numbers.ts';
import { type Engine, NO_SOLUTIONS, type Report, type Run } from '../../core/portfolio.ts';
import { encodeWeightedSum } from '../../core/sat/adder.ts';
import { Formula, type Literal, not } from '../../core/sat/formula.ts';
import { Solver } from '../../core/sat/solver.ts';
import { cagesOf, hasOnlyGroupsAndCages, type Model, valueAt } from '../../model/model.ts';
import { Placements } from '../../model/placements.ts';
import { type Units, unitsOf } from '../units.ts';
import { encodeRules } from './rule-encoding.ts';

/** Sudoku by clause learning: each cell takes exactly one candidate, and each unit has each value exactly once. */
export const clauseLearning: Engine<Model> = {
  name: 'clause learning',
  accepts: () => true,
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
  if (!hasOnlyGroupsAndCages(model)) encodeRules(model, settled, placesOf, formula);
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

/** Combinations times values, for one cage. A cage with more gets an adder, so that the formula stays linear in size. */
const MAX_TABLE_ENTRIES = 12_000;

/** The literals that put a value, given by its index less one, in one of some cells. */
type PlacesOf = (cells: readonly number[], value: number) => Literal[];

/**
 * The values in a cage differ, so its sum depends only on which values it holds. There is a variable for each of those,
 * and one for each combination of them that makes the sum.
 */
function encodeCages(model: Model, settled: readonly number[], placesOf: PlacesOf, formula: Formula): void {
  for (const { cells, total = 0 } of cagesOf(model)) {
    const blanks = cells.filter((cell) => settled[cell] === 0);
    const needed = cells.reduce((left, cell) => left - (settled[cell] && valueAt(model, settled[cell])), total);
    const open = range(model.values.length)
      .filter((value) => placesOf(blanks, value).length > 0)
      .sort((a, b) => model.values[a] - model.values[b]);
    const weights = open.map((value) => model.values[value]);
    const holds = open.map((value) => anyOf(placesOf(blanks, value), formula));
    const combinations = listCombinations(weights, blanks.length, needed, formula);
    if (!combinations) {
      encodeWeightedSum(formula, holds, weights, needed);
      continue;
    }
    const chosen = combinations.map(() => formula.newLiteral());
    formula.exactlyOne(chosen);
    for (const [member, literal] of holds.entries()) {
      formula.exactlyOne([not(literal), ...chosen.filter((_, each) => combinations[each].includes(member))]);
      formula.exactlyOne([literal, ...chosen.filter((_, each) => !combinations[each].includes(member))]);
    }
  }
}

/** A literal that is true just when one of some rivals is. */
function anyOf(rivals: Literal[], formula: Formula): Literal {
  if (rivals.length === 1) return rivals[0];
  const any = formula.newLiteral();
  formula.exactlyOne([not(any), ...rivals]);
  return any;
}

/** The ways to take so many of some rising weights for a total, as lists of their places. Undefined if too many. */
function listCombinations(weights: number[], count: number, total: number, { budget }: Formula) {
  const below = [0];
  for (const weight of weights) below.push(below[below.length - 1] + weight);
  const found: number[][] = [];
  const members: number[] = [];
  // Dead ends count too: with gaps among the weights, there may be many for each combination.
  let room = MAX_TABLE_ENTRIES;
  const extend = (from: number, left: number, needed: number) => {
    if (from + left > weights.length || --room < 0) return;
    const least = below[from + left] - below[from];
    const most = below[weights.length] - below[weights.length - left];
    if (needed < least || needed > most) return;
    if (left === 0) {
      room -= weights.length;
      found.push(members.slice());
      return;
    }
    members.push(from);
    extend(from + 1, left - 1, needed - weights[from]);
    members.pop();
    extend(from + 1, left, needed);
  };
  extend(0, count, total);
  budget.spend(MAX_TABLE_ENTRIES - room);
  return room < 0 ? undefined : found;
}
