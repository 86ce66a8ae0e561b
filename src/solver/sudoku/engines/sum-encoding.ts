// Clauses for sums and for sets of values. Every new variable is fixed by the cells, so none adds models.
import { range, sumOf } from '../../core/numbers.ts';
import { encodeWeightedSum } from '../../core/sat/adder.ts';
import { type Formula, type Literal, not } from '../../core/sat/formula.ts';
import type { Sum } from '../../model/model.ts';

/** A value that a cell may take, and the literal that says it does. */
export type Choice = [value: number, literal: Literal];

/** For each value that some cells that differ may take, rising: a literal that is true just when one of them does. */
function holdingsOf(cells: Choice[][], formula: Formula): Choice[] {
  const places = new Map<number, Literal[]>();
  for (const [value, literal] of cells.flat()) places.get(value)?.push(literal) ?? places.set(value, [literal]);
  const holdings = [...places].map(([value, rivals]): Choice => {
    if (rivals.length === 1) return [value, rivals[0]];
    const any = formula.newLiteral();
    formula.exactlyOne([not(any), ...rivals]);
    return [value, any];
  });
  return holdings.sort(([a], [b]) => a - b);
}

/** There is a variable for each of the sets, and just one holds. */
function chooseSet(holdings: Choice[], sets: number[][], formula: Formula): void {
  const chosen = sets.map(() => formula.newLiteral());
  formula.exactlyOne(chosen);
  for (const [value, literal] of holdings) {
    formula.exactlyOne([not(literal), ...chosen.filter((_, each) => sets[each].includes(value))]);
    formula.exactlyOne([literal, ...chosen.filter((_, each) => !sets[each].includes(value))]);
  }
}

/** Cells that differ hold one of some sets of values. */
export function encodeSets(cells: Choice[][], sets: number[][], formula: Formula): void {
  const holdings = holdingsOf(cells, formula);
  const open = new Set(holdings.map(([value]) => value));
  chooseSet(
    holdings,
    sets.filter((set) => set.every((value) => open.has(value))),
    formula,
  );
}

/** Where the values differ, as in a cage, a sum depends only on which of them are held. */
export function encodeDistinctSum(cells: Choice[][], total: number, formula: Formula): void {
  const holdings = holdingsOf(cells, formula);
  const values = holdings.map(([value]) => value);
  const sets = listCombinations(values, cells.length, total, formula);
  if (sets) chooseSet(holdings, sets, formula);
  else
    encodeWeightedSum(
      formula,
      holdings.map(([, literal]) => literal),
      values,
      total,
    );
}

/** Combinations times values, for one cage. A cage with more gets an adder, so that the formula stays linear in size. */
const MAX_TABLE_ENTRIES = 12_000;

/** The ways to take so many of some rising weights for a total, as lists of them. Undefined if too many. */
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
    members.push(weights[from]);
    extend(from + 1, left - 1, needed - weights[from]);
    members.pop();
    extend(from + 1, left, needed);
  };
  extend(0, count, total);
  budget.spend(MAX_TABLE_ENTRIES - room);
  return room < 0 ? undefined : found;
}

/** A number in the order encoding. `atLeast[i]` says that it is at least `values[i]`, so the first is true, and one more is false. */
interface Ordered {
  values: number[];
  atLeast: Literal[];
}

/** Sums that may repeat values, as a tree of partial sums in the order encoding (a totalizer), which propagates bounds. */
export class SumEncoder {
  private readonly ordered = new Map<Choice[], Ordered>();

  constructor(
    private readonly formula: Formula,
    private readonly truth: Literal,
    /** A tree has about the square of its span in clauses. A sum with a wider span gets an adder. */
    private readonly maxSpan: number,
  ) {}

  encode(cells: Choice[][], { weights, total = 0 }: Sum): void {
    const terms = cells.map((choices, place) => this.termOf(choices, weights?.[place] ?? 1));
    const [least, most] = reachOf(terms);
    if (total < least || total > most) this.formula.clause([]);
    else if (most - least <= this.maxSpan) this.addUp([...terms, this.termOf([[0, this.truth]], 1)], total, total);
    else {
      // The adder takes no negative weight, so each cell counts from its least.
      const excesses = cells.flatMap((choices, place) =>
        choices.map(([value]) => value * (weights?.[place] ?? 1) - terms[place].values[0]),
      );
      const literals = cells.flat().map(([, literal]) => literal);
      const counts = (_: number, index: number) => excesses[index] > 0;
      encodeWeightedSum(this.formula, literals.filter(counts), excesses.filter(counts), total - least);
    }
  }

  private termOf(choices: Choice[], weight: number): Ordered {
    const { values, atLeast } = this.ordered.get(choices) ?? this.order(choices);
    const weighted = values.map((value) => value * weight);
    return weight > 0
      ? { values: weighted, atLeast }
      : { values: weighted.reverse(), atLeast: atLeast.map(not).reverse() };
  }

  private order(choices: Choice[]): Ordered {
    const atLeast = this.thresholds(choices.length);
    for (const [index, [, literal]] of choices.entries()) {
      if (choices.length > 1) this.formula.exactlyOne(this.open([not(atLeast[index]), literal, atLeast[index + 1]]));
    }
    const number = { values: choices.map(([value]) => value), atLeast };
    this.ordered.set(choices, number);
    return number;
  }

  private thresholds(count: number): Literal[] {
    return [this.truth, ...range(count - 1).map(() => this.formula.newLiteral()), not(this.truth)];
  }

  /** Their sum, which must be within some bounds that it can reach. */
  private addUp(terms: Ordered[], least: number, most: number): Ordered {
    if (terms.length === 1) return terms[0];
    const halves = [terms.slice(0, terms.length >> 1), terms.slice(terms.length >> 1)];
    const reaches = halves.map(reachOf);
    const [a, b] = halves.map((half, index) => {
      const [[ownLeast, ownMost], [otherLeast, otherMost]] = [reaches[index], reaches[1 - index]];
      return this.addUp(half, Math.max(ownLeast, least - otherMost), Math.min(ownMost, most - otherLeast));
    });
    const values = range(most - least + 1).map((excess) => least + excess);
    const atLeast = this.thresholds(values.length);
    const reaching = (value: number) => atLeast[Math.max(0, Math.min(values.length, value - least))];
    for (let index = 2; index < values.length; index++) this.clause([not(atLeast[index]), atLeast[index - 1]]);
    for (const [i, first] of a.values.entries()) {
      for (const [j, second] of b.values.entries()) {
        this.clause([not(a.atLeast[i]), not(b.atLeast[j]), reaching(first + second)]);
        this.clause([a.atLeast[i + 1], b.atLeast[j + 1], not(reaching(first + second + 1))]);
      }
    }
    return { values, atLeast };
  }

  private open(literals: Literal[]): Literal[] {
    return literals.filter((literal) => literal !== not(this.truth));
  }

  private clause(literals: Literal[]): void {
    if (!literals.includes(this.truth)) this.formula.clause(this.open(literals));
  }
}

const reachOf = (terms: Ordered[]) => [
  sumOf(terms.map(({ values }) => values[0])),
  sumOf(terms.map(({ values }) => values[values.length - 1])),
];
