// Clauses for the primitives that rules compile to. Every new variable is fixed by the cells, so none adds models.
import { range } from '../../core/numbers.ts';
import { encodeWeightedSum } from '../../core/sat/adder.ts';
import { type Formula, type Literal, not } from '../../core/sat/formula.ts';
import type { Automaton, Model, Sum } from '../../model/model.ts';

type Choice = [value: number, literal: Literal];
type ChoicesOf = (cell: number) => Choice[];

export function encodeRules(
  model: Model,
  settled: readonly number[],
  placesOf: (cells: readonly number[], value: number) => Literal[],
  formula: Formula,
): void {
  const choices = settled.map((known, cell): Choice[] => {
    if (known === 0)
      return model.values.flatMap((value) => placesOf([cell], value - 1).map((literal): Choice => [value, literal]));
    const truth = formula.newLiteral();
    formula.clause([truth]);
    return [[known, truth]];
  });
  const choicesOf: ChoicesOf = (cell) => choices[cell];
  for (const constraint of model.constraints) {
    if (constraint.type === 'domain') {
      for (const [value, literal] of constraint.cells.flatMap(choicesOf)) {
        if (!constraint.allows(value)) formula.clause([not(literal)]);
      }
    } else if (constraint.type === 'binary') {
      const [first, second] = constraint.cells.map(choicesOf);
      encodeSupports(first, second, constraint.allows, formula);
      encodeSupports(second, first, (b, a) => constraint.allows(a, b), formula);
    } else if (constraint.type === 'count') {
      const { cells, value: wanted, times } = constraint;
      const next = (seen: number, value: number) => Math.min(times, seen + +(value === wanted));
      encodeAutomaton({ cells, next, accepts: (seen) => seen === times }, choicesOf, formula);
    } else if (constraint.type === 'automaton') {
      encodeAutomaton(constraint, choicesOf, formula);
    } else if (constraint.type === 'sum' && constraint.role !== 'cage') {
      encodeSum(constraint, choicesOf, formula);
    }
  }
}

/** The support encoding: each value of one cell needs a value of the other that goes with it. */
function encodeSupports(
  own: Choice[],
  other: Choice[],
  allows: (own: number, other: number) => boolean,
  formula: Formula,
) {
  for (const [value, literal] of own) {
    const supports = other.filter(([second]) => allows(value, second));
    if (supports.length < other.length) formula.clause([not(literal), ...supports.map(([, support]) => support)]);
  }
}

/** A variable for each state that can be reached after each cell. */
function encodeAutomaton(
  { cells, next, accepts }: Pick<Automaton, 'cells' | 'next' | 'accepts'>,
  choicesOf: ChoicesOf,
  formula: Formula,
) {
  let states = new Map([[0, formula.newLiteral()]]);
  formula.exactlyOne([...states.values()]);
  for (const [place, cell] of cells.entries()) {
    const after = new Map<number, Literal>();
    for (const [state, isIn] of states) {
      for (const [value, literal] of choicesOf(cell)) {
        const target = next(state, value, place);
        if (target !== undefined && !after.has(target)) after.set(target, formula.newLiteral());
        formula.clause([not(isIn), not(literal), ...(target === undefined ? [] : [after.get(target) as Literal])]);
      }
    }
    formula.exactlyOne([...after.values()]);
    states = after;
  }
  for (const [state, isIn] of states) if (!accepts(state)) formula.clause([not(isIn)]);
}

function encodeSum({ cells, weights, total = 0 }: Sum, choicesOf: ChoicesOf, formula: Formula): void {
  const terms = cells.map((cell, place) => choicesOf(cell).map(([value]) => value * (weights?.[place] ?? 1)));
  // The adder takes no negative weight, so each cell counts from its least.
  const floors = terms.map((own) => Math.min(...own));
  encodeWeightedSum(
    formula,
    cells.flatMap(choicesOf).map(([, literal]) => literal),
    range(cells.length).flatMap((place) => terms[place].map((term) => term - floors[place])),
    floors.reduce((left, floor) => left - floor, total),
  );
}
