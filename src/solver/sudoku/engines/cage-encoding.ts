import { range } from '../../core/numbers.ts';
import { encodeWeightedSum } from '../../core/sat/adder.ts';
import { type Formula, type Literal, not } from '../../core/sat/formula.ts';
import { constraintsOf, type Model, valueAt } from '../../model/model.ts';

/** Combinations times values, for one cage. A cage with more gets an adder, so that the formula stays linear in size. */
const MAX_TABLE_ENTRIES = 12_000;

/** The literals that put a value, given by its index less one, in one of some cells. */
export type PlacesOf = (cells: readonly number[], value: number) => Literal[];

/**
 * The values in a cage differ, so its sum depends only on which values it holds. There is a variable for each of those,
 * and one for each combination of them that makes the sum.
 */
export function encodeCages(model: Model, settled: readonly number[], placesOf: PlacesOf, formula: Formula): void {
  for (const { cells, total = 0 } of constraintsOf(model, 'sum')) {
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
