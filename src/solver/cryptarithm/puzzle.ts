import type { Layout, Word, Working } from './layout.ts';

export type Operator = 'add' | 'subtract' | 'multiply' | 'divide' | 'floorDivide' | 'remainder' | 'power';
export type Relation = '=' | '!=' | '<' | '<=' | '>' | '>=';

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
  /** In order of first appearance, as first written. Each blank is a letter of its own: `?1`, `?2`, … */
  letters: string[];
  /** All must hold. Long working has none: its `layout` says it all. */
  comparisons: Comparison[];
  /** How it is set out, if it is in rows or has working. */
  layout?: Layout;
  /**
   * Present if the text leaves open which digits the rows of working belong to. It lists every way, and a solution of
   * any of them solves the puzzle. `layout` is only the first.
   */
  placements?: () => Iterable<Working>;
}

/** The digits that each letter may take. No search changes them. */
export interface Domains {
  base: number;
  /** By letter. Those that are marked take different digits; the others, such as blanks, may equal any. */
  isDistinct: readonly boolean[];
  /** By letter, the bounds on its digit. A letter is fixed if they are equal. */
  least: number[];
  most: number[];
}

export const ZERO: Word = [~0];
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
