// Between the `constraints` of a request and the rules of a model.

import { formatCount, invalidRequest, PuzzleError } from '../../core/errors.ts';
import { isSet } from '../../core/fields.ts';
import { LIMITS } from '../../core/limits.ts';
import { groupBy } from '../../core/words.ts';
import { cellAt, cellName, cellPosition, isOnGrid, positionName } from '../../model/cells.ts';
import { type Constraint, type Model, type Rule, rulesOf } from '../../model/model.ts';
import { toCells } from '../../model/rules.ts';
import type { StatedRule } from '../../model/schema.ts';
import { cage } from './cage.ts';
import { compileRule, type RuleDefinition, type Surroundings } from './define.ts';
import { diagonals } from './diagonals.ts';
import { anyCells } from './forms.ts';
import { region } from './region.ts';
import { RULES } from './table.ts';

/** These are stated by options of their own, and not in `constraints`. */
const OPTIONS: RuleDefinition[] = [cage, region, diagonals];
export const DEFINITIONS = new Map(
  [...OPTIONS, ...RULES].map((definition): [string, RuleDefinition] => [definition.type, definition]),
);

export const isStated = (rule: Rule): boolean => !OPTIONS.includes(definitionOf(rule));

export const definitionOf = ({ type }: { type: string }) => DEFINITIONS.get(type) as RuleDefinition;

/** A field that is set, though the type does not take it. */
function strayField({ cells, value, circle, copy, values }: StatedRule, { form, value: range, needs }: RuleDefinition) {
  if (!form && isSet(cells)) return 'cells';
  if (!range && isSet(value)) return 'value';
  if (needs !== 'circle' && isSet(circle)) return 'circle';
  if (needs !== 'copy' && isSet(copy)) return 'copy';
  return needs !== 'values' && isSet(values) ? 'values' : undefined;
}

/** Why a constraint is malformed, to follow "… must be". Without a side, only what can be told without the grid. */
export function faultOf(stated: StatedRule, side?: number): string | undefined {
  const { type, cells = [], value } = stated;
  const definition = definitionOf(stated);
  const { form, value: range, needs } = definition;
  const stray = strayField(stated, definition);
  if (stray) return `a ${type} with no ${stray}`;
  if (form && !form.fits(cells, side)) return `a ${type} whose cells are ${form.description}`;
  if (range && value === undefined && !range.byDefault) return `a ${type} with a value`;
  if (range && value !== undefined && value < range.min) return `a ${type} whose value is at least ${range.min}`;
  if (range?.max && value !== undefined && value > range.max) return `a ${type} whose value is at most ${range.max}`;
  if (needs && !isSet(stated[needs])) return `a ${type} with ${needs}`;
  if (needs && needs !== 'values' && !anyCells.fits(stated[needs] ?? []))
    return `a ${type} whose ${needs} repeats no cell`;
  if (!definition.faultOf) return undefined;
  const numbered = (list: StatedRule['cells'] = []) => list.map((cell) => cellAt(cell, ANY_GRID));
  const parts = {
    cells: numbered(cells),
    circle: numbered(stated.circle),
    copy: numbered(stated.copy),
    values: stated.values ?? [],
  };
  const fault = definition.faultOf(parts);
  return fault && `a ${type} with ${fault}`;
}

/** As `faultOf`, for a constraint that was read from a text, and so has passed no schema. */
export function faultOfWritten(stated: StatedRule, side: number): string | undefined {
  const { type, cells = [], circle = [], copy = [], value = 0, values = [] } = stated;
  const stray = [...circle, ...copy, ...cells].find((cell) => !isOnGrid(cell, side));
  if (stray) return `on the ${side}x${side} grid, and ${positionName(stray)} is not`;
  if (value > LIMITS.ruleValue) return `a ${type} whose value is at most ${formatCount(LIMITS.ruleValue)}`;
  if (values.length > 4 || values.some((each) => each < 1 || each > side))
    return `a ${type} with up to four values from 1 to ${side}`;
  return faultOf(stated, side);
}

export const cellCountOf = (rules: readonly StatedRule[]): number =>
  rules.reduce(
    (count, { cells = [], circle = [], copy = [] }) => count + cells.length + circle.length + copy.length,
    0,
  );

export function requireFewRules(rules: readonly StatedRule[]): void {
  if (rules.length <= LIMITS.constraints && cellCountOf(rules) <= LIMITS.constraintCells) return;
  const [most, cells] = [LIMITS.constraints, LIMITS.constraintCells].map(formatCount);
  throw new PuzzleError('too_large', `A Sudoku has at most ${most} constraints, of ${cells} cells in all.`);
}

const ANY_GRID = { rows: LIMITS.solveSide, columns: LIMITS.solveSide };

export function toRule(definition: RuleDefinition, parts: Partial<Rule>, side: number): Rule {
  const { cells = [], circle = [], copy = [], values = [] } = parts;
  const value = parts.value ?? definition.value?.byDefault?.(side) ?? Number.NaN;
  const first = circle[0] ?? cells[0];
  const place = first === undefined ? '' : ` at ${cellName(first, { rows: side, columns: side })}`;
  const [name, sentence] = [`the ${definition.noun}${place}`, definition.sentence({ value }, side)];
  return { type: definition.type, name, sentence, cells, circle, copy, values, value };
}

/** For a rule that has an option of its own, and needs to know nothing of the others. */
export const compileAlone = (definition: RuleDefinition, parts: Partial<Rule>, side: number): Constraint[] =>
  compileRule(definition, toRule(definition, parts, side), { side, areas: [], rules: [] });

/** Throws a PuzzleError if one does not fit the grid. */
export function compileStated(list: readonly StatedRule[], { side, areas }: Omit<Surroundings, 'rules'>): Constraint[] {
  const shape = { rows: side, columns: side };
  const rules = list.map((stated, index) => {
    const numbered = (field: 'cells' | 'circle' | 'copy', list = stated[field]) =>
      list && toCells(`constraints[${index}].${field}`, list, shape);
    const { value, values } = stated;
    const parts = { cells: numbered('cells'), circle: numbered('circle'), copy: numbered('copy'), value, values };
    const fault = faultOf(stated, side);
    if (fault) throw invalidRequest(`constraints[${index}] must be ${fault}.`);
    return toRule(definitionOf(stated), parts, side);
  });
  // Two arrows may share a circle, and two dots a cell.
  for (const namesakes of groupBy(rules, ({ name }) => name).values()) {
    for (const rule of namesakes.length > 1 ? namesakes : []) {
      const [first, last] = [rule.circle[0] ?? rule.cells[0], rule.cells.at(-1) ?? 0];
      if (first === undefined || first === last) continue;
      rule.name = `the ${definitionOf(rule).noun} from ${cellName(first, shape)} to ${cellName(last, shape)}`;
    }
  }
  // A rule for the whole grid may be stated twice, but is compiled once.
  const once = rules.filter((rule) => rule.cells.length > 0 || rule === rules.find(({ type }) => type === rule.type));
  const surroundings = { side, areas, rules };
  const constraints: Constraint[] = [];
  for (const rule of once) {
    for (const constraint of compileRule(definitionOf(rule), rule, surroundings)) constraints.push(constraint);
    if (constraints.length <= LIMITS.primitives) continue;
    throw new PuzzleError(
      'too_large',
      `The constraints come to over ${formatCount(LIMITS.primitives)} conditions. Send fewer.`,
    );
  }
  return constraints;
}

/** The rules that `constraints` states, without those that have an option of their own. */
export const statedRulesOf = (model: Model): Rule[] => rulesOf(model).filter(isStated);

/** The inverse of `compileStated`. A value that is the default is left out. */
export function restateRules(model: Model): StatedRule[] {
  const { shape } = model;
  return statedRulesOf(model).map((rule) => {
    const { form, value, needs } = definitionOf(rule);
    const positions = (cells: readonly number[]) => cells.map((cell) => cellPosition(cell, shape));
    return {
      type: rule.type,
      ...(form && { cells: positions(rule.cells) }),
      ...(value && rule.value !== value.byDefault?.(shape.rows) && { value: rule.value }),
      ...(needs && { [needs]: needs === 'values' ? [...rule.values] : positions(rule[needs]) }),
    };
  });
}
