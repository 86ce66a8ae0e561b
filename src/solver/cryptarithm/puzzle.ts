export type Operator = 'add' | 'subtract' | 'multiply' | 'divide' | 'floorDivide' | 'remainder' | 'power';
export type Relation = '=' | '!=' | '<' | '<=' | '>' | '>=';

/** Most significant first. A symbol is a letter's index, or `~digit` (so, negative) for a literal digit. */
export type Word = readonly number[];

/** One shape for all nodes keeps the loops over them fast. `-x` is stored as `0 - x`. */
export interface Node {
  kind: Operator | 'word';
  word: Word;
  /** Indexes of the operands, within the same expression. */
  left: number;
  right: number;
}

/** A tree laid out operands first and root last, so that no walk needs recursion, however deep the tree. */
export type Expression = readonly Node[];

export interface Comparison {
  left: Expression;
  relation: Relation;
  right: Expression;
}

export interface Puzzle {
  base: number;
  /** In order of first appearance, as first written. */
  letters: string[];
  /** All must hold. */
  comparisons: Comparison[];
}

/** The digits that each letter may take. */
export interface Domains {
  base: number;
  distinct: boolean;
  least: number[];
  most: number[];
}

const NO_WORD: Word = [];

export const wordNode = (word: Word): Node => ({ kind: 'word', word, left: -1, right: -1 });

export const operatorNode = (kind: Operator, left: number, right: number): Node => ({
  kind,
  word: NO_WORD,
  left,
  right,
});

/** Whether a relation holds, given the sign of left minus right. */
export function relationHolds(relation: Relation, sign: number): boolean {
  if (sign === 0) return relation === '=' || relation === '<=' || relation === '>=';
  return relation === '!=' || relation[0] === (sign < 0 ? '<' : '>');
}

export function lettersOf({ left, right }: Comparison): number[] {
  const letters = new Set<number>();
  for (const side of [left, right]) {
    for (const { word } of side) for (const symbol of word) if (symbol >= 0) letters.add(symbol);
  }
  return [...letters];
}
