import { filled } from '../core/numbers.ts';
import {
  afterSubtraction,
  type ColumnRow,
  type Division,
  type Layout,
  type Multiplication,
  type Root,
  rowDigitsOf,
  symbolAt,
  type Word,
  type Working,
} from './layout.ts';
import { type Comparison, type Node, type Operator, operatorNode, type Relation, wordNode, ZERO } from './puzzle.ts';

/** A number with its sign, in a run such as `A - B * C`. */
type Operand = readonly [sign: Operator, word: Word];

/** All that a layout says, as comparisons. */
export function equationsOf(layout: Layout): Comparison[] {
  if (layout.operation === 'columns') return columnEquations(layout.rows);
  const rows = layout.operation === 'multiplication' ? productEquations(layout) : stepEquations(layout);
  return [...digitRules(layout), ...rows];
}

/** Multiplies and divides before it adds and subtracts. */
function expressionOf(operands: readonly Operand[]): Node[] {
  const nodes: Node[] = [];
  const emit = (node: Node) => nodes.push(node) - 1;
  let sum = operands[0][0] === 'subtract' ? emit(wordNode(ZERO)) : -1;
  for (let index = 0; index < operands.length; ) {
    const [sign, word] = operands[index++];
    let term = emit(wordNode(word));
    for (; operands[index]?.[0] === 'multiply' || operands[index]?.[0] === 'divide'; index++) {
      term = emit(operatorNode(operands[index][0], term, emit(wordNode(operands[index][1]))));
    }
    sum = sum < 0 ? term : emit(operatorNode(sign, sum, term));
  }
  return nodes;
}

const plus = (word: Word): Operand => ['add', word];
const minus = (word: Word): Operand => ['subtract', word];
const times = (word: Word): Operand => ['multiply', word];
const shifted = (word: Word, places: number): Word => word.concat(filled(places, ~0));

const compare = (left: Operand[], relation: Relation, ...right: Operand[]): Comparison => ({
  left: expressionOf(left),
  relation,
  right: expressionOf(right),
});

function columnEquations(rows: ColumnRow[]): Comparison[] {
  const comparisons: Comparison[] = [];
  let above: Operand[] = [];
  for (const { sign, word, isResult } of rows) {
    if (isResult) {
      comparisons.push(compare(above, '=', [sign, word]));
      above = [];
    }
    above.push([sign, word]);
  }
  return comparisons;
}

function digitRules(working: Working): Comparison[] {
  const digits = rowDigitsOf(working);
  const rowAt = new Map(working.rows.map((row) => [row.shift, row]));
  const rules = digits.map((symbol, index) => {
    const row = rowAt.get(digits.length - 1 - index);
    return row?.mayBeZero ? undefined : compare([plus([symbol])], row ? '!=' : '=', plus(ZERO));
  });
  return rules.filter((rule) => rule !== undefined);
}

function productEquations({ multiplicand, multiplier, rows, product }: Multiplication): Comparison[] {
  const partials: Comparison[] = [];
  for (const { word, shift, padding } of rows) {
    partials.push(compare([plus(multiplicand), times([symbolAt(multiplier, shift)])], '=', plus(word)));
    if (padding.length > 0) partials.push(compare([plus(padding)], '=', plus(ZERO)));
  }
  const addends = rows.map(({ word, shift }) => plus(shifted(word, shift)));
  return [...partials, compare(addends, '=', plus(product))];
}

function stepEquations(working: Division | Root): Comparison[] {
  const { rows, remainder } = working;
  const digits = rowDigitsOf(working);
  const steps: Comparison[] = [];
  rows.forEach(({ word, shift, minuend }, index) => {
    const digit = [symbolAt(digits, shift)];
    const above = shifted(digits.slice(0, digits.length - 1 - shift), 1);
    // In a root, the digit d after the digits a makes (2a + d) × d, with a shifted one place.
    const made =
      working.operation === 'division'
        ? [plus(working.divisor), times(digit)]
        : [plus(above), times(digit), plus(above), times(digit), plus(digit), times(digit)];
    const { next, places, broughtDown } = afterSubtraction(working, index);
    const left = [plus(shifted(minuend, places)), minus(shifted(word, places))];
    if (broughtDown.length > 0) left.push(plus(broughtDown));
    steps.push(compare(made, '=', plus(word)), compare(left, '=', plus(next)));
  });
  return [
    ...steps,
    working.operation === 'division'
      ? compare([plus(remainder)], '<', plus(working.divisor))
      : compare([plus(remainder)], '<=', plus(digits), plus(digits)),
  ];
}
