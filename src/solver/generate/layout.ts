// The clues of a variant, as the rules' own files propose them.
import { findConflicts } from '../model/conflicts.ts';
import { type Givens, groupsWithRole, type Model, type Rule, withGivens } from '../model/model.ts';
import { compileRule } from '../sudoku/rules/define.ts';
import { definitionOf, statedRulesOf, toRule } from '../sudoku/rules/stated.ts';
import { RULES } from '../sudoku/rules/table.ts';
import type { Setter, SolvedGrid } from './setter.ts';

/** A solved grid whose `empty` has these clues, beside the rules that were ordered. */
export interface Layout extends SolvedGrid {
  clues: Rule[];
}

const ownRules = ({ order }: Setter) => statedRulesOf(order.empty);
const areasOf = ({ order }: Setter) => groupsWithRole(order.empty, 'box', 'region');
export const isOutside = (rule: Rule) => /^(diagonal|rowOrColumn)$/.test(definitionOf(rule).form?.name ?? '');

/** Keeps some clues, and draws more where there is room. */
export function layClues(setter: Setter, solution: Givens, kept: Rule[]): Layout {
  const { order, random, budget } = setter;
  const side = order.empty.shape.rows;
  const clues = [...kept];
  for (const definition of RULES.filter(({ variant }) => variant === order.variant)) {
    const drawn = [...ownRules(setter), ...clues];
    const [inside, outside] = [drawn.filter((rule) => !isOutside(rule)), drawn.filter(isOutside)];
    const proposed = definition.propose?.(solution, random, { side, areas: areasOf(setter), inside, outside }) ?? [];
    clues.push(...proposed.map((parts) => toRule(definition, parts, side)));
    budget.spend(500 * solution.length);
  }
  return withClues(setter, solution, clues);
}

export function withClues(setter: Setter, solution: Givens, clues: Rule[]): Layout {
  const { empty, lifted } = setter.order;
  const added = compile(setter, [...lifted, ...clues]);
  return { empty: { ...empty, constraints: [...empty.constraints, ...added] }, solution, clues };
}

function compile(setter: Setter, rules: Rule[]): Model['constraints'] {
  const side = setter.order.empty.shape.rows;
  const surroundings = { side, areas: areasOf(setter), rules: [...ownRules(setter), ...rules] };
  setter.budget.spend(100 * rules.length);
  return rules.flatMap((rule) => compileRule(definitionOf(rule), rule, surroundings));
}

/** A test of whether a full grid obeys one clue. */
export function testOf(setter: Setter, clue: Rule): (grid: Givens) => boolean {
  const { kind, empty } = setter.order;
  const alone = { ...empty, constraints: compile(setter, [clue]) };
  return (grid) => findConflicts(kind, withGivens(alone, grid)).isEmpty;
}
