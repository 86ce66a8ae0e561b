// What makes two entries of a book the same puzzle, however each was written.
import { isBlankName } from '../solver/cryptarithm/alphabet.ts';
import { isWorking, type Word } from '../solver/cryptarithm/layout.ts';
import type { Expression } from '../solver/cryptarithm/puzzle.ts';
import type { Cryptarithm } from '../solver/cryptarithm/read.ts';
import type { Model } from '../solver/model/model.ts';

const rising = (numbers: readonly number[]) => numbers.toSorted((a, b) => a - b);

/**
 * Symbols and the order of rules count for nothing, nor does which rule states a group or a sum. Nor does the order of a
 * rule's cells: where that matters, as on a thermometer, the solution shows it.
 */
export function gridIdentity(kind: string, model: Model, solution: readonly number[]): string {
  const { shape, givens, values, candidates = [], constraints } = model;
  const rules = constraints.map((each) => {
    if (each.type === 'supply' || each.type === 'path') return `${values}`;
    if (each.type === 'allDifferent' || each.type === 'sum') return `${each.type} ${rising(each.cells)}`;
    return `${each.rule.type} ${rising(each.cells)} ${each.rule.value}`;
  });
  const marks = candidates.flatMap((some, cell) =>
    givens[cell] === 0 && some.length < values.length ? `${cell} ${rising(some)}` : [],
  );
  return JSON.stringify([kind, shape.columns, givens, solution, marks, [...new Set(rules)].sort()]);
}

/** Letter case, layout, and the order of terms, factors, sides and equations count for nothing. */
export function cryptarithmIdentity({ puzzle }: Cryptarithm, digits: number[], given: readonly unknown[]): string {
  const names = puzzle.letters.map(
    (letter, index) => `${isBlankName(letter) ? '?' : letter.toLowerCase()}${digits[index]}${given[index] ?? ''}`,
  );
  if (isWorking(puzzle.layout)) {
    const { operation, factor, digits, total, rows, remainder } = puzzle.layout;
    const words = [factor, digits, total, remainder, ...rows.flatMap((row) => [row.word, row.padding, row.minuend])];
    return `${puzzle.base} ${operation} ${words.map((word) => spellWord(word, names)).join(';')}`;
  }
  const equations = puzzle.comparisons.map(({ left, relation, right }) => {
    const sides = [left, right].map((side) => spell(side, names));
    if (relation === '=' || relation === '!=') sides.sort();
    return relation.startsWith('>') ? sides.reverse().join(relation.replace('>', '<')) : sides.join(relation);
  });
  return `${puzzle.base} ${equations.sort().join(';')}`;
}

const spellWord = (word: Word, names: string[]) => word.map((symbol) => names[symbol] ?? `${~symbol}`);

function spell(expression: Expression, names: string[]): string {
  // By node: its operation, and what that joins. A sum of sums is one sum, and so with products.
  const spelt: { kind: string; items: string[] }[] = [];
  const whole = (node: number) => `${spelt[node].kind}(${spelt[node].items})`;
  for (const { kind, word, left, right } of expression) {
    const itemsOf = (node: number, within: string) => (spelt[node].kind === within ? spelt[node].items : [whole(node)]);
    if (kind === 'word') spelt.push({ kind: '', items: spellWord(word, names) });
    else if (kind === 'subtract')
      spelt.push({ kind: 'add', items: [...itemsOf(left, 'add'), `-${whole(right)}`].sort() });
    else if (kind !== 'add' && kind !== 'multiply') spelt.push({ kind, items: [whole(left), whole(right)] });
    else spelt.push({ kind, items: [...itemsOf(left, kind), ...itemsOf(right, kind)].sort() });
  }
  return whole(spelt.length - 1);
}
