import type { ColumnRow } from './layout.ts';
import { type Comparison, type Node, operatorNode, wordNode, ZERO } from './puzzle.ts';

/** What a calculation in columns says: an equation for each result. */
export function equationsOf(rows: readonly ColumnRow[]): Comparison[] {
  const comparisons: Comparison[] = [];
  let above: ColumnRow[] = [];
  for (const row of rows) {
    if (row.isResult) {
      comparisons.push({ left: expressionOf(above), relation: '=', right: expressionOf([row]) });
      above = [];
    }
    above.push(row);
  }
  return comparisons;
}

/** Multiplies and divides before it adds and subtracts. */
function expressionOf(rows: readonly ColumnRow[]): Node[] {
  const nodes: Node[] = [];
  const emit = (node: Node) => nodes.push(node) - 1;
  let sum = rows[0].sign === 'subtract' ? emit(wordNode(ZERO)) : -1;
  for (let index = 0; index < rows.length; ) {
    const { sign, word } = rows[index++];
    let term = emit(wordNode(word));
    for (; rows[index]?.sign === 'multiply' || rows[index]?.sign === 'divide'; index++) {
      term = emit(operatorNode(rows[index].sign, term, emit(wordNode(rows[index].word))));
    }
    sum = sum < 0 ? term : emit(operatorNode(sign, sum, term));
  }
  return nodes;
}
