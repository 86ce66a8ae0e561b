import type { Word } from './layout.ts';
import {
  type Division,
  type Multiplication,
  type Root,
  rowDigitsOf,
  strideOf,
  symbolAt,
  totalOf,
  type Working,
} from './layout.ts';
import { isZeros } from './reading/placement.ts';
import { type Fact, type Numeral, type Statement, type Term, term } from './techniques/statement.ts';

/** Names a number as it is printed, or by its part in the working if blanks would make that unreadable. */
export type Namer = (word: Word, role?: string) => Numeral;

const ANSWERS = { multiplication: 'the multiplier', division: 'the quotient', root: 'the root' };

/** What holds wherever the rows belong. The first is the equation of the whole. */
export function wholeStatements(working: Working, name: Namer): Statement[] {
  const answer = name(rowDigitsOf(working), ANSWERS[working.operation]);
  if (working.operation === 'multiplication') {
    const left = [term([name(working.multiplicand, 'the multiplicand'), answer])];
    return [{ left, relation: '=', right: [term([name(working.product, 'the product')])] }];
  }
  const rest = term([name(working.remainder, 'the remainder')]);
  const isRoot = working.operation === 'root';
  const factor = isRoot ? answer : name(working.divisor, 'the divisor');
  const total = name(totalOf(working), isRoot ? 'the radicand' : 'the dividend');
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

export const rowStatements = (working: Working, name: Namer): Statement[] =>
  working.operation === 'multiplication' ? partialProducts(working, name) : steps(working, name);

function partialProducts({ multiplicand, multiplier, rows, product }: Multiplication, name: Namer): Statement[] {
  const numerals = rows.map(({ word }, index) => name(word, `partial product ${index + 1}`));
  const partials = rows.map(({ shift }, index): Statement => {
    const factors = [name(multiplicand, 'the multiplicand'), name([symbolAt(multiplier, shift)])];
    return {
      left: [term(factors)],
      relation: '=',
      right: [term([numerals[index]])],
      title: `partial product ${index + 1}`,
    };
  });
  const left = rows.map(({ shift }, index) => term([numerals[index]], shift));
  return [...partials, { left, relation: '=', right: [term([name(product, 'the product')])], title: 'the addition' }];
}

/** Each step makes a product, subtracts it, and brings digits down to what is left. */
function steps(working: Division | Root, name: Namer): Statement[] {
  const { rows, remainder } = working;
  const [total, digits, stride] = [totalOf(working), rowDigitsOf(working), strideOf(working)];
  const side = (word: Word, role?: string) => (word.length === 0 ? [] : [term([name(word, role)])]);
  return rows.flatMap(({ word, shift, minuend }, index): Statement[] => {
    const step = index + 1;
    const digit = name([symbolAt(digits, shift)]);
    const soFar = digits.slice(0, digits.length - 1 - shift);
    const next = rows[index + 1] ?? { minuend: remainder, shift: 0 };
    const places = stride * (shift - next.shift);
    const end = Math.max(0, total.length - stride * next.shift);
    const cut = Math.max(0, next.minuend.length - places);
    const product = side(word, `product ${step}`);
    const before = side(
      minuend.slice(0, -stride),
      `the top of subtraction ${step} without its last ${stride > 1 ? 'two digits' : 'digit'}`,
    );
    const isRoot = working.operation === 'root';
    const factor = isRoot ? name(soFar, 'the root so far') : name(working.divisor, 'the divisor');
    const made = isRoot
      ? [...(soFar.length > 0 ? [term([factor, digit], 1, 2)] : []), term([digit, digit])]
      : [term([factor, digit])];
    return [
      { left: made, relation: '=', right: product, title: `product ${step}` },
      {
        left: [...product, ...side(next.minuend.slice(0, cut))],
        relation: '=',
        right: side(minuend, `the top of subtraction ${step}`),
        title: `subtraction ${step}`,
      },
      {
        left: side(total.slice(Math.max(0, end - places), end)),
        relation: '=',
        right: side(next.minuend.slice(cut)),
        title: `the digits brought down after subtraction ${step}`,
      },
      ...(before.length === 0 || factor.word.length === 0 ? [] : [leftOver(before, factor, isRoot)]),
    ];
  });
}

/** A digit of the multiplier or of the answer is 0 if it has no row, and is not if it has one. Padding is zeros. */
export function rowFacts(working: Working): Fact[] {
  const [digits, answer] = [rowDigitsOf(working), ANSWERS[working.operation]];
  const rowed = new Set(working.rows.map(({ shift }) => digits.length - 1 - shift));
  const rowless = digits.filter((_, at) => !rowed.has(at));
  const nonZero = working.rows.flatMap(({ shift, mayBeZero }) => (mayBeZero ? [] : [symbolAt(digits, shift)]));
  const padding = working.operation === 'multiplication' ? working.rows.flatMap((row) => row.padding) : [];
  const fact = (symbols: Word, isZero: boolean, reason: string): Fact => {
    return { technique: 'layout', letters: [...new Set(symbols)].filter((symbol) => symbol >= 0), isZero, reason };
  };
  return [
    fact(rowless, true, `a digit of ${answer} that has no row of working is 0`),
    fact(nonZero, false, `a digit of ${answer} that has a row of working is not 0`),
    fact(padding, true, 'a partial product is padded with zeros'),
  ];
}
