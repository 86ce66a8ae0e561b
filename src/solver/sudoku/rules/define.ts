import type { Random } from '../../core/random.ts';
import type { Constraint, Givens, Group, Rule } from '../../model/model.ts';
import type { Primitive } from '../../model/primitives.ts';
import type { Pen } from '../drawing/pen.ts';
import type { Form } from './forms.ts';
import type { Spelling } from './spelling.ts';

/** What a rule may need to know of the rest of its puzzle. */
export interface Surroundings {
  side: number;
  /** The boxes, or a jigsaw's regions. */
  areas: readonly Group[];
  rules: readonly Rule[];
}

/** What is drawn on a grid so far: the rules that lie on its cells, and those that have a clue outside it. */
export interface CluesSoFar extends Omit<Surroundings, 'rules'> {
  inside: readonly Rule[];
  outside: readonly Rule[];
}

/** Pieces for a rule's own words. */
export interface Phrases {
  side: number;
  /** "r1c2" */
  cell(cell: number): string;
  /** "row 3", for the cells of a row or column. */
  line(cells: readonly number[]): string;
  /** What some cells add up to at the least, or the most, as "1 + 2 + 3 = 6". */
  least(cells: readonly number[]): { total: number; text: string };
  most(cells: readonly number[]): { total: number; text: string };
}

/** All that there is to know of one type of rule. Values run from 1 to the side. */
export interface RuleDefinition {
  type: string;
  /** As it stands in "the thermometer at r1c1". */
  noun: string;
  /** The name of its tool in an editor, where the noun would not tell it from others. */
  tool?: string;
  /** What else a heading or a typed line may call it. */
  aliases?: string[];
  /** For a rule of the whole grid: a pattern for the words in which a sentence may state it. */
  inWords?: string;
  /** How a link spells it. Without this it goes under a key of our own, and is drawn by its form. */
  fpuzzles?: Spelling;
  /** How its `cells` must lie. Without a form it has none, and holds on the whole grid. */
  form?: Form;
  /** If it takes a `value`: the least that makes sense, and any default. */
  value?: { min: number; max?: number; byDefault?: (side: number) => number };
  /** A further field that it needs. */
  needs?: 'circle' | 'copy' | 'values';
  /** Why a rule is malformed, beyond its form. It completes "… must be". */
  faultOf?(rule: Pick<Rule, 'cells' | 'circle' | 'copy' | 'values'>): string | undefined;
  sentence(rule: Pick<Rule, 'value'>, side: number): string;
  /** Without it, a rule that has cells is told in a note. One that has none needs only its sentence. */
  draw?(rule: Rule, pen: Pen): void;
  /** What this one rule asks, as a sentence to open a step. By default, `sentence` with its clue or its sums. */
  gist?(rule: Rule, say: Phrases): string | undefined;
  /** Why it rules out the values `lost` on an empty grid, as a solver would put it. By default, its gist. */
  limits?(rule: Rule, say: Phrases, lost: number[]): string | undefined;
  compile(rule: Rule, surroundings: Surroundings): Primitive[];
  /** The order that sets it. Several types may share one. A type with no cells is lifted wherever that draws a clue. */
  variant?: string;
  /** More clues of this type that the solution obeys: as many as look well. The generator keeps those that it needs. */
  propose?(solution: Givens, random: Random, drawing: CluesSoFar): Partial<Rule>[];
}

export const defineRule = <const Type extends string, const Variant extends string = never>(
  definition: RuleDefinition & { type: Type; variant?: Variant },
) => definition;

/** Each constraint points back to its rule. One with nothing to say still leaves one, so that it is drawn and restated. */
export function compileRule(definition: RuleDefinition, rule: Rule, surroundings: Surroundings): Constraint[] {
  const primitives = definition.compile(rule, surroundings);
  if (primitives.length === 0) return [{ type: 'domain', cells: [], allows: () => true, rule }];
  // They are completed in place, since copying them would take longer than most searches.
  for (const primitive of primitives as Partial<Group>[]) {
    primitive.role ??= 'other';
    primitive.name ??= rule.name;
    primitive.rule = rule;
  }
  return primitives as Constraint[];
}

/** The pairs of cells that one of the moves joins, each as rows down and columns to the right. */
export function pairsAt(side: number, moves: [down: number, right: number][]): [number, number][] {
  const pairs: [number, number][] = [];
  for (let cell = 0; cell < side * side; cell++) {
    for (const [down, right] of moves) {
      const row = Math.floor(cell / side) + down;
      const column = (cell % side) + right;
      if (row >= 0 && row < side && column >= 0 && column < side) pairs.push([cell, row * side + column]);
    }
  }
  return pairs;
}

export const edgeNeighbours = (side: number): [number, number][] =>
  pairsAt(side, [
    [0, 1],
    [1, 0],
  ]);

/** The edge neighbours that have none of some marks between them. */
export function unmarkedNeighbours({ side, rules }: Surroundings, isMark: (rule: Rule) => boolean): [number, number][] {
  const keyOf = (cells: readonly number[]) => Math.min(cells[0], cells[1]) * side * side + Math.max(cells[0], cells[1]);
  const marked = new Set(rules.filter(isMark).map(({ cells }) => keyOf(cells)));
  return edgeNeighbours(side).filter((pair) => !marked.has(keyOf(pair)));
}
