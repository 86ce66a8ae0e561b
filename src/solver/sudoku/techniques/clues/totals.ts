// The 45 rule, with any sums. Some whole houses have a known total, and adding or taking away the equation of an arrow,
// a cage or any other sum gives another equation that the solution meets. If few cells are left in it, it is a clue too.
import type { Budget } from '../../../core/budget.ts';
import { filled, range, sumOf } from '../../../core/numbers.ts';
import { capitalised, listed } from '../../../core/words.ts';
import { type Group, perRules, type Rule, type Sum } from '../../../model/model.ts';
import { areasOf } from '../area-sums.ts';
import type { SudokuBoard } from '../board.ts';
import { areaName } from '../cages/tell.ts';
import { type Clue, type Condition, cluesOf, toClue } from './clue.ts';
import { narrow } from './narrow.ts';
import { fromCandidates, overClues } from './one-clue.ts';
import { tellEquation } from './tell.ts';

/** A person does not work with a longer equation. */
const MAX_CELLS = 8;

type Equation = Pick<Sum, 'cells' | 'weights' | 'total'> & { rule: Rule };

/** A pair whose values always have one total is a sum too. */
function equationsIn(condition: Condition, rule: Rule, side: number): Equation[] {
  if (condition.type === 'sum') return [{ ...condition, rule }];
  if (condition.type !== 'binary' || rule.cells.length !== 2) return [];
  const values = range(side).map((index) => index + 1);
  const totals = new Set(values.flatMap((a) => values.filter((b) => condition.allows(a, b)).map((b) => a + b)));
  return totals.size === 1 ? [{ cells: condition.cells, total: [...totals][0], rule }] : [];
}

/** Takes equations from an area's, the most useful first, for as long as that leaves fewer terms. */
function reduce(board: SudokuBoard, houses: Group[], equations: Equation[]) {
  const factors = filled(board.marks.length, 0);
  for (const { cells } of houses) for (const cell of cells) factors[cell] = 1;
  let total = houses.length * sumOf(board.model.values);
  const gainOf = ({ cells, weights }: Equation, sign: number) =>
    cells.reduce(
      (gain, cell, at) => gain + Math.abs(factors[cell]) - Math.abs(factors[cell] - sign * (weights?.[at] ?? 1)),
      0,
    );
  const moves = equations.flatMap((equation) =>
    [1, -1].map((sign) => ({ equation, sign, gain: gainOf(equation, sign) })),
  );
  const rules = new Set<Rule>();
  for (const { equation, sign } of moves.filter(({ gain }) => gain > 0).sort((a, b) => b.gain - a.gain)) {
    if (gainOf(equation, sign) <= 0) continue;
    for (const [at, cell] of equation.cells.entries()) factors[cell] -= sign * (equation.weights?.[at] ?? 1);
    total -= sign * (equation.total ?? 0);
    rules.add(equation.rule);
  }
  const cells = [...factors.keys()].filter((cell) => factors[cell] !== 0);
  const sign = cells.some((cell) => factors[cell] > 0) ? 1 : -1;
  return { cells, weights: cells.map((cell) => sign * factors[cell]), total: sign * total, rules: [...rules] };
}

function findTotals(board: SudokuBoard, budget: Budget): Clue[] {
  const { model, side } = board;
  const { all, setting } = cluesOf(model);
  const equations = all.flatMap(({ rule, conditions }) => conditions.flatMap((one) => equationsIn(one, rule, side)));
  if (equations.length === 0) return [];
  const work = 4 * model.givens.length + 10 * sumOf(equations.map(({ cells }) => 2 + cells.length));
  const found = new Map<string, Clue>();
  for (const houses of areasOf(model)) {
    budget.spend(work);
    const { rules, ...terms } = reduce(board, houses, equations);
    const key = `${terms.cells} ${terms.weights}`;
    // What follows from cages alone is left to their own techniques.
    const isNew = !found.has(key) && rules.some(({ type }) => type !== 'cage');
    if (!isNew || terms.cells.length === 0 || terms.cells.length > MAX_CELLS) continue;
    const name = `the total of ${areaName(houses)}`;
    const sum: Sum = { type: 'sum', role: 'other', name, ...terms };
    const sentence =
      `${capitalised(name)} is ${houses.length * sumOf(model.values)}, ` +
      `and allowing for ${listed(rules.map((rule) => rule.name))} leaves ${tellEquation(board, sum)}.`;
    const clue = toClue({ ...rules[0], type: 'total', name, sentence, cells: sum.cells }, [sum], setting);
    clue.areas = [houses.flatMap(({ cells }) => cells), ...rules.map(({ circle, cells }) => [...circle, ...cells])];
    found.set(key, clue);
  }
  return [...found.values()].sort((a, b) => a.cells.length - b.cells.length);
}

const keptOf = perRules((): { totals?: Clue[] } => ({}));

export const totalsOf = (board: SudokuBoard, budget: Budget): Clue[] =>
  (keptOf(board.model).totals ??= findTotals(board, budget));

export const clueTotal = overClues('clue_total', 3.3, fromCandidates(narrow), totalsOf);
