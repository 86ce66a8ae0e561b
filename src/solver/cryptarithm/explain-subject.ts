import { isBlankName } from './alphabet.ts';
import { type Namer, rowFacts, rowStatements, wholeStatements } from './explain-working.ts';
import type { Word } from './layout.ts';
import { isWorking } from './layout.ts';
import type { Comparison, Domains, Expression, Puzzle } from './puzzle.ts';
import { type Fact, type Statement, type Subject, sideText, type Term, term } from './techniques/statement.ts';

/** Nobody argues more than this by hand. An equation that passes either limit is left to trials. */
const MAX_NODES = 200;
const MAX_DIGITS_IN_COLUMNS = 2500;

/** The parts of a puzzle that can be argued from. `domains` are those of the rules alone, with no digit fixed. */
export function subjectOf(puzzle: Puzzle, { least, isDistinct }: Domains): Subject {
  const { base, letters, layout, placements } = puzzle;
  const isBlank = (symbol: number) => symbol >= 0 && isBlankName(letters[symbol]);
  const spell = (symbol: number) => (symbol < 0 ? (~symbol).toString(base) : isBlank(symbol) ? '?' : letters[symbol]);
  const name: Namer = (word, role) => {
    if (role && word.some(isBlank)) return { word, name: role };
    return { word, name: word.length === 1 && word[0] >= 0 ? letters[word[0]] : word.map(spell).join('') };
  };
  const facts = [leadingFact(least)];
  let statements: Statement[];
  if (!isWorking(layout)) {
    statements = titled(within(puzzle.comparisons.flatMap((one) => statementOf(one, name) ?? [])), base);
  } else if (placements) {
    statements = titled(within(wholeStatements(layout, name)), base);
  } else {
    statements = within([...rowStatements(layout, name), ...wholeStatements(layout, name)]);
    facts.push(...rowFacts(layout));
  }
  return { base, letters, distinct: [...letters.keys()].filter((letter) => isDistinct[letter]), facts, statements };
}

function leadingFact(least: readonly number[]): Fact {
  const letters = [...least.keys()].filter((letter) => least[letter] > 0);
  return { technique: 'leading_digit', letters, isZero: false, reason: 'a number does not start with 0' };
}

/** Those that fit in the limit, in order. */
function within(statements: Statement[]): Statement[] {
  let room = MAX_DIGITS_IN_COLUMNS;
  return statements.filter(({ left, right }) => {
    const sizes = [...left, ...right].map(
      ({ numerals, shift }) => numerals.reduce((size, { word }) => size * word.length, 1) + shift,
    );
    const size = sizes.reduce((sum, one) => sum + one, 0);
    if (size > room) return false;
    room -= size;
    return true;
  });
}

/** A lone equation needs no title. */
function titled(statements: Statement[], base: number): Statement[] {
  const isLone = statements.filter(({ relation }) => relation === '=').length === 1;
  return statements.map((statement) => {
    const { left, relation, right } = statement;
    if (relation !== '=') return statement;
    return { ...statement, title: isLone ? '' : `${sideText(left, base)} = ${sideText(right, base)}` };
  });
}

/** What is taken away on one side is added on the other, so a difference is argued as the sum that checks it. */
function statementOf({ left, relation, right }: Comparison, name: Namer): Statement | undefined {
  if (relation === '!=' || left.length + right.length > MAX_NODES) return undefined;
  const product = (words: Word[]) => term(words.map((word) => name(word)));
  const [over, other] = left.length > right.length ? [left, right] : [right, left];
  if (relation === '=' && other.length === 1 && over.length === 3 && over[2].kind === 'divide') {
    const [dividend, divisor] = [over[over[2].left].word, over[over[2].right].word];
    return { left: [product([divisor, other[0].word])], relation, right: [product([dividend])] };
  }
  const sides: Term[][] = [[], []];
  const gather = (nodes: Expression, at: number, side: number): boolean => {
    const node = nodes[at];
    if (node.kind === 'add' || node.kind === 'subtract') {
      return gather(nodes, node.left, side) && gather(nodes, node.right, node.kind === 'add' ? side : 1 - side);
    }
    const isSquare = node.kind === 'power' && `${nodes[node.right].word}` === `${~2}`;
    const operands = node.kind === 'multiply' ? [node.left, node.right] : isSquare ? [node.left, node.left] : [at];
    sides[side].push(product(operands.map((operand) => nodes[operand].word)));
    return operands.every((operand) => nodes[operand].kind === 'word');
  };
  if (!gather(left, left.length - 1, 0) || !gather(right, right.length - 1, 1)) return undefined;
  const weight = (side: Term[]) => side.reduce((sum, { numerals }) => sum + numerals.length, 0);
  if (relation[0] === '>' || (relation === '=' && weight(sides[0]) < weight(sides[1]))) sides.reverse();
  const rising = relation === '>' ? '<' : relation === '>=' ? '<=' : relation;
  return { left: sides[0], relation: rising, right: sides[1] };
}
