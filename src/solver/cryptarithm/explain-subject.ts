import type { Budget } from '../core/budget.ts';
import { sumOf } from '../core/numbers.ts';
import { isBlankName } from './alphabet.ts';
import { type Digits, domainsOf } from './domains.ts';
import type { Figure } from './figure.ts';
import { afterSubtraction, isWorking, type Layout, strideOf, symbolAt, type Word, type Working } from './layout.ts';
import type { Comparison, Domains, Expression, Puzzle } from './puzzle.ts';
import type { Cryptarithm } from './read.ts';
import { isZeros } from './reading/placement.ts';
import { LetterBoard } from './techniques/board.ts';
import {
  cutIntoColumns,
  type Fact,
  type Numeral,
  type Statement,
  type Subject,
  sideText,
  type Term,
  term,
} from './techniques/problem.ts';

/** Nobody argues more than this by hand. An equation that passes either limit is left to trials. */
const MAX_NODES = 200;
const MAX_DIGITS_IN_COLUMNS = 2500;

/** The board before any step, with the digits that are fixed, and those that a player has found. */
export function openBoard(read: Cryptarithm, budget: Budget, found: Digits = []): LetterBoard {
  const { puzzle, domains, rules } = read;
  const unfixed = domainsOf(puzzle, rules);
  const board = new LetterBoard(cutIntoColumns(subjectOf(puzzle, unfixed)), budget);
  const narrowed = domains.least.flatMap((least, unknown) => {
    const isFixed = least > unfixed.least[unknown] || domains.most[unknown] < unfixed.most[unknown];
    const digit = isFixed ? least : found[unknown];
    return digit === undefined ? [] : [{ unknown, values: [digit] }];
  });
  board.apply({ narrowed });
  return board;
}

/** The parts of a puzzle that can be argued from. `domains` are those of the rules alone, with no digit fixed. */
function subjectOf(puzzle: Puzzle, { least, isDistinct }: Domains): Subject {
  const { base, letters, layout, placements } = puzzle;
  const isBlank = (symbol: number) => symbol >= 0 && isBlankName(letters[symbol]);
  const spell = (symbol: number) => (symbol < 0 ? (~symbol).toString(base) : isBlank(symbol) ? '?' : letters[symbol]);
  const name: Namer = (home, role, from = 0, to = home.length) => {
    const word = home.slice(from, to);
    const spelt = word.length === 1 && word[0] >= 0 ? letters[word[0]] : word.map(spell).join('');
    return { word, home, from, name: role && word.some(isBlank) ? role : spelt };
  };
  const facts = [leadingFact(least)];
  let statements: Statement[];
  if (!isWorking(layout)) {
    statements = titled(withinLimit(puzzle.comparisons.flatMap((one) => statementOf(one, name) ?? [])), base);
  } else if (placements) {
    statements = titled(withinLimit(wholeStatements(layout, name)), base);
  } else {
    statements = withinLimit([...rowStatements(layout, name), ...wholeStatements(layout, name)]);
    facts.push(...rowFacts(layout));
  }
  return { base, letters, distinct: [...letters.keys()].filter((letter) => isDistinct[letter]), facts, statements };
}

function leadingFact(least: readonly number[]): Fact {
  const letters = [...least.keys()].filter((letter) => least[letter] > 0);
  return { technique: 'leading_digit', letters, isZero: false, reason: 'no number starts with 0' };
}

/** Those that fit in the limit, in order. */
function withinLimit(statements: Statement[]): Statement[] {
  let room = MAX_DIGITS_IN_COLUMNS;
  return statements.filter(({ left, right }) => {
    const sizes = [...left, ...right].map(
      ({ numerals, shift }) => numerals.reduce((size, { word }) => size * word.length, 1) + shift,
    );
    const size = sumOf(sizes);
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
  const isQuotient = other.length === 1 && over.length === 3 && over[2].kind === 'divide';
  if (relation === '=' && isQuotient) {
    const [dividend, divisor] = [over[over[2].left].word, over[over[2].right].word];
    return { left: [product([divisor, other[0].word])], relation, right: [product([dividend])], recast: 'division' };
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
  // An inequality has its lesser side first, and an equation its side with more numbers.
  if (relation[0] === '>' || (relation === '=' && weight(sides[0]) < weight(sides[1]))) sides.reverse();
  const rising = relation === '>' ? '<' : relation === '>=' ? '<=' : relation;
  const recast = [...left, ...right].some(({ kind }) => kind === 'subtract') ? 'subtraction' : undefined;
  return { left: sides[0], relation: rising, right: sides[1], recast };
}

/** Names a number, or some of its digits, as printed, or by its part in the working if blanks would make that unreadable. */
type Namer = (home: Word, role?: string, from?: number, to?: number) => Numeral;

const digitAt = (word: Word, place: number, name: Namer) =>
  name(word, '', word.length - 1 - place, word.length - place);

const ANSWERS = { multiplication: 'the multiplier', division: 'the quotient', root: 'the root' };

/** What the steps call the rows of long working. */
export function labelsOf(layout: Layout | undefined, { cells, starts }: Figure): { row: number; text: string }[] {
  if (!isWorking(layout)) return [];
  const label = (word: Word, text: string) => {
    const start = starts.get(word);
    return start === undefined ? [] : [{ row: cells[start].row + 1, text }];
  };
  const answer = label(layout.digits, ANSWERS[layout.operation].replace('the ', ''));
  if (layout.operation === 'multiplication') {
    const rows = layout.rows.flatMap(({ word }, index) => label(word, `partial product ${index + 1}`));
    return [...label(layout.factor, 'multiplicand'), ...answer, ...rows, ...label(layout.total, 'product')];
  }
  const rows = layout.rows.flatMap(({ word, minuend }, index) => [
    ...(index > 0 ? label(minuend, `top of subtraction ${index + 1}`) : []),
    ...label(word, `product ${index + 1}`),
  ]);
  const total = label(layout.total, layout.operation === 'root' ? 'radicand' : 'divisor and dividend');
  return [...answer, ...total, ...rows, ...label(layout.remainder, 'remainder')];
}

/** What holds wherever the rows belong. The first is the equation of the whole. */
function wholeStatements(working: Working, name: Namer): Statement[] {
  const answer = name(working.digits, ANSWERS[working.operation]);
  if (working.operation === 'multiplication') {
    const left = [term([name(working.factor, 'the multiplicand'), answer])];
    return [{ left, relation: '=', right: [term([name(working.total, 'the product')])] }];
  }
  const rest = term([name(working.remainder, 'the remainder')]);
  const isRoot = working.operation === 'root';
  const factor = isRoot ? answer : name(working.factor, 'the divisor');
  const total = name(working.total, isRoot ? 'the radicand' : 'the dividend');
  return [
    {
      left: [term([factor, answer]), ...(isZeros(working.remainder) ? [] : [rest])],
      relation: '=',
      right: [term([total])],
    },
    leftOver([rest], factor, isRoot),
  ];
}

/** If more were left over after a digit of the answer, that digit would have been greater. */
const leftOver = (left: Term[], factor: Numeral, isRoot: boolean): Statement =>
  isRoot ? { left, relation: '<=', right: [term([factor], 0, 2)] } : { left, relation: '<', right: [term([factor])] };

const rowStatements = (working: Working, name: Namer): Statement[] =>
  working.operation === 'multiplication' ? partialProducts(working, name) : steps(working, name);

function partialProducts({ factor, digits, rows, total }: Working, name: Namer): Statement[] {
  const numerals = rows.map(({ word }, index) => name(word, `partial product ${index + 1}`));
  const partials = rows.map(({ shift }, index): Statement => {
    const factors = [name(factor, 'the multiplicand'), digitAt(digits, shift, name)];
    return {
      left: [term(factors)],
      relation: '=',
      right: [term([numerals[index]])],
      title: `partial product ${index + 1}`,
    };
  });
  const left = rows.map(({ shift }, index) => term([numerals[index]], shift));
  return [...partials, { left, relation: '=', right: [term([name(total, 'the product')])], title: 'the addition' }];
}

/** Each step makes a product, subtracts it, and brings digits down to what is left. */
function steps(working: Working, name: Namer): Statement[] {
  const { digits, total } = working;
  const stride = strideOf(working);
  const side = (...digitsOf: Parameters<Namer>) =>
    [term([name(...digitsOf)])].filter(({ numerals }) => numerals[0].word.length > 0);
  return working.rows.flatMap(({ word, shift, minuend }, index): Statement[] => {
    const step = index + 1;
    const digit = digitAt(digits, shift, name);
    // The first subtraction is from the start of the dividend or radicand, which has no row of its own.
    const top = index === 0 && minuend.every((symbol, at) => symbol === total[at]) ? total : minuend;
    const { next, places, broughtDown } = afterSubtraction(working, index);
    const cut = Math.max(0, next.length - places);
    const product = side(word, `product ${step}`);
    const before = side(
      top,
      `the top of subtraction ${step} without its last ${stride > 1 ? 'two digits' : 'digit'}`,
      0,
      Math.max(0, minuend.length - stride),
    );
    const downTo = Math.max(0, total.length - stride * shift + places);
    const isRoot = working.operation === 'root';
    const factor = isRoot ? name(digits, 'the root so far', 0, digit.from) : name(working.factor, 'the divisor');
    const made = isRoot
      ? [...(digit.from > 0 ? [term([factor, digit], 1, 2)] : []), term([digit, digit])]
      : [term([factor, digit])];
    return [
      { left: made, relation: '=', right: product, title: `product ${step}` },
      {
        left: [...product, ...side(next, '', 0, cut)],
        relation: '=',
        right: side(top, `the top of subtraction ${step}`, 0, minuend.length),
        title: `subtraction ${step}`,
        recast: 'subtraction',
      },
      {
        left: side(total, '', downTo - broughtDown.length, downTo),
        relation: '=',
        right: side(next, '', cut),
        title: `the digits brought down after subtraction ${step}`,
      },
      ...(before.length === 0 || factor.word.length === 0 ? [] : [leftOver(before, factor, isRoot)]),
    ];
  });
}

/** A digit of the multiplier or of the answer is 0 if it has no row, and is not if it has one. Padding is zeros. */
function rowFacts(working: Working): Fact[] {
  const [digits, answer] = [working.digits, ANSWERS[working.operation]];
  const rowed = new Set(working.rows.map(({ shift }) => digits.length - 1 - shift));
  const rowless = digits.filter((_, at) => !rowed.has(at));
  const nonZero = working.rows.flatMap(({ shift, mayBeZero }) => (mayBeZero ? [] : [symbolAt(digits, shift)]));
  const padding = working.rows.flatMap((row) => row.padding);
  const fact = (symbols: Word, isZero: boolean, reason: string): Fact => {
    return { technique: 'layout', letters: [...new Set(symbols)].filter((symbol) => symbol >= 0), isZero, reason };
  };
  return [
    fact(rowless, true, `a digit of ${answer} that has no row of working is 0`),
    fact(nonZero, false, `a digit of ${answer} that has a row of working is not 0`),
    fact(padding, true, 'a partial product is padded with zeros'),
  ];
}
