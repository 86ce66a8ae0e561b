import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Budget } from '../../src/solver/core/budget.ts';
import { Formula } from '../../src/solver/core/sat/formula.ts';
import { learners, Solver } from '../../src/solver/core/sat/solver.ts';
import { range } from '../support/grid-rules.mjs';

function formulaOf(variables, clauses, groups) {
  const formula = new Formula(new Budget({ timeoutMs: Infinity }));
  formula.variables = variables;
  for (const clause of clauses) formula.clause(clause);
  for (const group of groups) formula.atMostOne(group);
  return formula;
}

/** The models in the order found, and the work. It pauses often, so that several searches can take turns. */
function* search(variables, clauses, groups, instance) {
  const formula = formulaOf(variables, clauses, groups);
  const { budget } = formula;
  const found = [];
  const onModel = (truths) =>
    found.push(Array.from({ length: variables }, (_, each) => +(truths[2 * each] > 0)).join(''));
  const solver = new Solver(formula, { decay: 0.95, savesPhases: true }, onModel, instance);
  while (!solver.advance(budget.work + 100)) yield;
  if (!instance) solver.close();
  yield { found, work: budget.work };
}

const finish = (steps) => [...steps].at(-1);
const models = (...formula) => finish(search(...formula)).found.sort();

function queens(side) {
  const cells = range(side * side);
  const lines = (key) => [...new Set(cells.map(key))].map((k) => cells.filter((c) => key(c) === k).map((c) => 2 * c));
  const [row, column] = [(cell) => Math.floor(cell / side), (cell) => cell % side];
  const groups = [row, column, (cell) => row(cell) + column(cell), (cell) => row(cell) - column(cell)].flatMap(lines);
  return [cells.length, lines(row), groups];
}

test('it lists the same models as a truth table', () => {
  const variables = 10;
  const literals = fc.uniqueArray(fc.nat(2 * variables - 1), { minLength: 1, maxLength: 5, selector: (l) => l >> 1 });
  const lists = (maxLength) => fc.array(literals, { maxLength, size: 'max' });
  const table = range(2 ** variables).map((bits) => bits.toString(2).padStart(variables, '0'));
  const agrees = (clauses, groups) => {
    const holding = (row, list) => list.filter((literal) => Number(row[literal >> 1]) !== (literal & 1)).length;
    const expected = table.filter(
      (row) => clauses.every((clause) => holding(row, clause) > 0) && groups.every((group) => holding(row, group) < 2),
    );
    expect(models(variables, clauses, groups)).toEqual(expected);
  };
  fc.assert(fc.property(lists(20), lists(5), agrees), { numRuns: 500 });
});

test('it stays exact through restarts and forgetting, and its twin in JavaScript takes the same steps', () => {
  const { found, work } = finish(search(...queens(10)));
  expect([found.length, new Set(found).size]).toEqual([724, 724]);
  expect(finish(search(...queens(10), learners.create(false)))).toEqual({ found, work });
});

test('the twin keeps in step when its memory has to grow', () => {
  const variables = 40_000;
  const chain = range(variables - 1).map((variable) => [2 * variable + 1, 2 * variable + 2]);
  const ring = [variables, [...chain, [2 * variables - 1, 0]], []];
  const twin = learners.create(false);
  const before = twin.exports.memory.buffer.byteLength;
  const result = finish(search(...ring, twin));
  expect(twin.exports.memory.buffer.byteLength).toBeGreaterThan(before);
  expect(result.found).toEqual(['1'.repeat(variables), '0'.repeat(variables)]);
  expect(finish(search(...ring))).toEqual(result);
});

test.each([29, 30, 31, 59, 1000])('a group of %i has a model for each member, and one for none', (size) => {
  const members = range(size).map((variable) => 2 * variable);
  const expected = range(size + 1).map((chosen) => members.map((_, each) => +(each === chosen)).join(''));
  expect(models(size, [], [members])).toEqual(expected.sort());
});

test('searches that take turns go as they would alone', () => {
  const sides = [5, 6, 7, 8, 7, 6];
  const searches = sides.map((side) => search(...queens(side)));
  const results = [];
  while (sides.some((_, index) => !results[index])) {
    for (const [index, steps] of searches.entries()) results[index] ??= steps.next().value;
  }
  expect(results.map(({ found }) => found.length)).toEqual([10, 4, 40, 92, 40, 4]);
  expect(results).toEqual(sides.map((side) => finish(search(...queens(side)))));
});

test('a search that is cut off at any point leaves nothing behind for the next', () => {
  const expected = finish(search(...queens(7)));
  const large = queens(40);
  for (let work = 1; work < 40_000; work *= 1.5) {
    const formula = formulaOf(...large);
    const solver = new Solver(formula, { decay: 0.99, savesPhases: false }, () => {});
    expect(formula.budget.attempt(work, () => solver.advance(Infinity))).toBeUndefined();
    solver.close();
    expect(finish(search(...queens(7)))).toEqual(expected);
  }
});
