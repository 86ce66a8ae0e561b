import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Budget } from '../../src/solver/core/budget.ts';
import { Formula } from '../../src/solver/core/sat/formula.ts';
import { Solver } from '../../src/solver/core/sat/solver.ts';
import { range } from '../support/grid-rules.mjs';

function models(variables, clauses, groups) {
  const formula = new Formula(new Budget({ timeoutMs: Infinity }));
  formula.variables = variables;
  for (const clause of clauses) formula.clause(clause);
  for (const group of groups) formula.atMostOne(group);
  const found = [];
  const onModel = (values) =>
    found.push(
      range(variables)
        .map((variable) => +(values[2 * variable] > 0))
        .join(''),
    );
  expect(new Solver(formula, { decay: 0.95, keepsBestTrail: true }, onModel).advance(Infinity)).toBe(true);
  return found.sort();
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

test('it stays exact through restarts and forgetting: 10 queens', () => {
  const cells = range(100);
  const lines = (key) => [...new Set(cells.map(key))].map((k) => cells.filter((c) => key(c) === k).map((c) => 2 * c));
  const [row, column] = [(cell) => Math.floor(cell / 10), (cell) => cell % 10];
  const groups = [row, column, (cell) => row(cell) + column(cell), (cell) => row(cell) - column(cell)].flatMap(lines);
  const found = models(100, lines(row), groups);
  expect([found.length, new Set(found).size]).toEqual([724, 724]);
});
