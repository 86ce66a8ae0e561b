import { listed } from '../explain/words.ts';
import type { Comparison, Expression, Puzzle, Word } from './puzzle.ts';
import { type Fact, type Numeral, type Statement, type Subject, type Term, term } from './techniques/statement.ts';

/** Nobody argues a longer equation by hand. It is left to trials. */
const MOST_NODES = 200;
const MOST_DIGIT_PRODUCTS = 2000;

/** The parts of a puzzle that can be argued from. `least` is the least digit of each letter, by the rule on zeros. */
export function subjectOf({ base, letters, comparisons }: Puzzle, least: number[], distinct: number[]): Subject {
  const numeral = (word: Word): Numeral => ({
    word,
    name: word.map((symbol) => (symbol < 0 ? (~symbol).toString(base) : letters[symbol])).join(''),
  });
  const statements: Statement[] = [];
  let room = MOST_DIGIT_PRODUCTS;
  for (const comparison of comparisons) {
    const statement = statementOf(comparison, numeral);
    if (!statement || sizeOf(statement) > room) continue;
    room -= sizeOf(statement);
    statements.push(statement);
  }
  return { base, letters, distinct, facts: leadingFacts(letters, least), statements };
}

function leadingFacts(names: string[], least: number[]): Fact[] {
  const letters = [...names.keys()].filter((letter) => least[letter] > 0);
  const reason = `no number starts with 0, and ${listed(letters.map((letter) => names[letter]))} ${letters.length > 1 ? 'start numbers' : 'starts one'}`;
  return [{ technique: 'leading_digit', letters, isZero: false, reason }];
}

const sizeOf = ({ left, right }: Statement): number =>
  [...left, ...right].reduce((sum, { numerals }) => sum + numerals.reduce((n, { word }) => n * word.length, 1), 0);

/** What is taken away on one side is added on the other, so a difference is argued as the sum that checks it. */
function statementOf({ left, relation, right }: Comparison, numeral: (word: Word) => Numeral): Statement | undefined {
  if (relation === '!=' || left.length + right.length > MOST_NODES) return undefined;
  const sides: Term[][] = [[], []];
  const gather = (nodes: Expression, at: number, side: number): boolean => {
    const node = nodes[at];
    if (node.kind === 'add' || node.kind === 'subtract') {
      return gather(nodes, node.left, side) && gather(nodes, node.right, node.kind === 'add' ? side : 1 - side);
    }
    const factors = node.kind === 'multiply' ? [nodes[node.left], nodes[node.right]] : [node];
    sides[side].push(term(factors.map(({ word }) => numeral(word))));
    return factors.every(({ kind }) => kind === 'word');
  };
  if (!gather(left, left.length - 1, 0) || !gather(right, right.length - 1, 1)) return undefined;
  const weight = (side: Term[]) => side.length + side.filter(({ numerals }) => numerals.length > 1).length;
  if (relation[0] === '>' || (relation === '=' && weight(sides[0]) < weight(sides[1]))) sides.reverse();
  return { left: sides[0], relation: relation === '>' ? '<' : relation === '>=' ? '<=' : relation, right: sides[1] };
}
