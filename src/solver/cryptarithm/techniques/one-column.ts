// The techniques that argue from one column. Each rule reads an `Equation`, so two-columns.ts can use it as well.

import { listed } from '../../core/words.ts';
import type { LetterBoard, Narrowing } from './board.ts';
import {
  byColumn,
  type ColumnRule,
  type Equation,
  excessOf,
  fromWays,
  narrowTo,
  waysOf,
  waysText,
} from './equation.ts';

/**
 * Plain arithmetic. Where all of a column is known but for one digit and the carry out, those two follow, since a
 * digit is less than the base. A column with nothing unknown must add up.
 */
export const workOut: ColumnRule = (equation, board) => {
  const { open, parts, carryOut, isLinear } = equation;
  const rest = parts.filter(({ symbols }) => symbols[0] !== carryOut);
  if (!isLinear || rest.length > 1) return undefined;
  // A multiple of a digit, with a carry out, is a matter for `lastDigit`.
  if (open.length > 1 && Math.abs(rest[0].coefficient) > 1) return undefined;
  if (open.length === 0) {
    const reason = () => `${equation.text(board)}, which is false`;
    return { narrowed: [], impossible: excessOf(equation, () => 0) !== 0, reason };
  }
  const ways = waysOf(equation, board) ?? [];
  if (ways.length > 0) return { narrowed: narrowTo(ways, equation, board), reason: () => equation.text(board) };
  return { narrowed: [], impossible: true, reason: () => `${equation.text(board)}, ${whyNot(equation, board)}` };
};

export const column = byColumn('column', 1.2, workOut);

function whyNot(equation: Equation, board: LetterBoard): string {
  const { parts, carryOut } = equation;
  const { base } = board.problem;
  const { coefficient, symbols } = parts.find((part) => part.symbols[0] !== carryOut) ?? parts[0];
  const [unknown] = symbols;
  const name = board.nameOf(unknown);
  const exact = -excessOf(equation, () => 0) / coefficient;
  if (!Number.isInteger(exact) && unknown === carryOut) return 'but the two sides end in different digits';
  if (!Number.isInteger(exact)) return `which no whole number ${name} fits`;
  const value = parts.length > 1 ? ((exact % base) + base) % base : exact;
  if (board.candidates[unknown].includes(value) && carryOut !== undefined) {
    const carry = excessOf(equation, (one) => (one === unknown ? value : 0)) / base;
    return `which needs ${name} = ${value} and ${board.nameOf(carryOut)} = ${carry}, but that carry is ruled out`;
  }
  const owner = board.ownerOf(unknown, value);
  if (owner !== undefined) return `which needs ${name} = ${value}, but ${board.nameOf(owner)} is ${value}`;
  const isValue = board.problem.unknowns[unknown].values.includes(value);
  const kind = board.isLetter(unknown) ? 'is not a digit' : 'cannot be carried';
  return `which needs ${name} = ${value}, but that ${isValue ? 'is ruled out' : kind}`;
}

const MAX_CARRIES = 3;

/** Where a column lacks only one digit and its carries, each of the few carries in decides the rest. */
export const carryIn = byColumn('carry_in', 1.5, (equation, board) => {
  const rest = equation.parts.filter(({ symbols }) => symbols[0] !== equation.carryOut);
  if (!equation.isLinear || rest.length !== 2) return undefined;
  const carry = rest.find(({ symbols }) => !board.isLetter(symbols[0]))?.symbols[0];
  if (carry === undefined || board.candidates[carry].length > MAX_CARRIES) return undefined;
  return fromWays(waysOf(equation, board, 2 * MAX_CARRIES), equation, board);
});

/** How many values a second unknown may have, and how many ways there may be then. */
const MAX_ENDINGS = 3;
const MAX_ENDING_WAYS = 6;

/**
 * The carry out of a column does not change its last digit. So where one unknown digit is multiplied or repeated, its
 * times table shows which values give the two sides the same last digit. The rest must be known, or nearly.
 */
export const lastDigit = byColumn('last_digit', 1.6, (equation, board) => {
  const { open, parts, carryOut, isLinear } = equation;
  const rest = open.filter((unknown) => unknown !== carryOut);
  const isTimesTable = parts.some(({ coefficient, symbols }) => symbols[0] !== carryOut && Math.abs(coefficient) > 1);
  const wraps = !isLinear || (carryOut !== undefined && isTimesTable);
  if (!wraps || rest.length === 0 || rest.length > 2) return undefined;
  if (rest.length === 2) return fromWays(waysOf(equation, board, MAX_ENDING_WAYS, MAX_ENDINGS), equation, board);
  const finding = fromWays(waysOf(equation, board), equation, board);
  if (!finding || finding.impossible) return finding;
  return { ...finding, reason: () => `${equation.text(board)}, and the last digits of the two sides must agree` };
});

/**
 * Where a digit other than 0 is multiplied, and the column comes to just that digit with nothing carried out, the
 * other factor is less than 2: twice the digit would already be too much, and nothing on its side is taken away.
 */
export const timesOne = byColumn('times_one', 1.7, (equation, board) => {
  const { sides, known, open, isLinear } = equation;
  const [left, [result, ...more]] = sides;
  const comesToOneDigit = result?.coefficient === 1 && result.symbols.length === 1 && more.length === 0;
  if (isLinear || !comesToOneDigit) return undefined;
  const [digit] = result.symbols;
  const product = left.find(({ symbols }) => symbols.length > 1 && symbols.includes(digit));
  if (!product || known[1] > known[0] || board.least(digit) === 0) return undefined;
  if (open.some((unknown) => board.least(unknown) < 0)) return undefined;
  const factor = product.symbols[product.symbols[0] === digit ? 1 : 0];
  const name = board.nameOf(digit);
  return {
    narrowed: board.keep(factor, (value) => value < 2),
    reason: () => `${equation.text(board)}; as ${name} is not 0, twice ${name} would already be more than ${name}`,
  };
});

/**
 * Where a column has one letter on each side, and the rest of it cancels out, the two letters are equal. They may not
 * be, so whatever would make the rest cancel is ruled out.
 */
export const rejectEqualLetters: ColumnRule = (equation, board) => {
  const { parts, isLinear } = equation;
  if (!isLinear || parts.length > 3) return undefined;
  const letters = parts.filter(({ symbols }) => board.isDistinct(symbols[0]));
  for (const one of letters) {
    const other = letters.find(({ coefficient }) => coefficient === -one.coefficient);
    if (!other) continue;
    const third = parts.find((part) => part !== one && part !== other)?.symbols[0];
    const cancels = (value: number) => excessOf(equation, (unknown) => (unknown === third ? value : 0)) === 0;
    const reason = (verb: string) =>
      `${equation.text(board)}, ${verb} ${board.nameOf(one.symbols[0])} and ${board.nameOf(other.symbols[0])} must differ`;
    if (third === undefined) return { narrowed: [], impossible: cancels(0), reason: () => reason('but') };
    const narrowed = board.keep(third, (value) => !cancels(value));
    if (narrowed.length > 0) return { narrowed, reason: () => reason('and') };
  }
  return undefined;
};

export const differentLetters = byColumn('different_letters', 1.8, rejectEqualLetters);

/**
 * Equal sides are both odd or both even. A part with an even coefficient is even, whatever its digits. So if it is
 * known of all the other parts but one whether they are odd, it is known of that one too.
 */
export const oddOrEven: ColumnRule = (equation, board) => {
  const odd = equation.parts.filter(({ coefficient }) => coefficient % 2 !== 0);
  if (odd.length === equation.parts.length || odd.some(({ symbols }) => symbols.length > 1)) return undefined;
  const unknowns = odd.map(({ symbols }) => symbols[0]);
  const parityOf = (unknown: number) => board.least(unknown) & 1;
  const mixed = unknowns.filter((unknown) =>
    board.candidates[unknown].some((value) => (value & 1) !== parityOf(unknown)),
  );
  if (mixed.length > 1) return undefined;
  const sure = unknowns.filter((unknown) => unknown !== mixed[0]);
  const needed = sure.reduce((sum, unknown) => sum + parityOf(unknown), equation.known[0] + equation.known[1]) & 1;
  const says = (unknown: number, verb: string, bit: number) =>
    `${board.nameOf(unknown)} ${verb} ${bit ? 'odd' : 'even'}`;
  const reason = (end: string) => {
    const given = listed(sure.map((unknown) => says(unknown, 'is', parityOf(unknown))));
    return `${equation.text(board)}${given && `, where ${given}`}; ${end}`;
  };
  if (mixed.length === 0) {
    return { narrowed: [], impossible: needed === 1, reason: () => reason('one side is odd and the other even') };
  }
  return {
    narrowed: board.keep(mixed[0], (value) => (value & 1) === needed),
    reason: () => reason(`for both sides to be odd or both even, ${says(mixed[0], 'must be', needed)}`),
  };
};

export const parity = byColumn('parity', 2.2, oddOrEven);

const MAX_PAIRS = 10;

/** A column with two unknowns ties each to the other. A value whose partner is not a candidate is ruled out. */
export const listPairs: ColumnRule = (equation, board) => {
  const { open, isLinear } = equation;
  return open.length === 2 && isLinear ? fromWays(waysOf(equation, board, MAX_PAIRS), equation, board) : undefined;
};

export const relation = byColumn('relation', 2.4, listPairs);

const MAX_WAYS = 8;
const MAX_TRIES = 50;

/**
 * Lists every way to fill one column, where there are few. One of them is the true one. So a value that is in none is
 * ruled out, and a digit that the column's letters take in all of them is no other letter's.
 */
export const listWays: ColumnRule = (equation, board) => {
  const { open } = equation;
  const ways = open.length > 1 ? waysOf(equation, board, MAX_WAYS, MAX_TRIES) : undefined;
  if (!ways) return undefined;
  if (ways.length === 0) return { narrowed: [], impossible: true, reason: () => waysText(ways, equation, board) };

  const takes = (way: number[], digit: number) =>
    way.some((value, at) => value === digit && board.isDistinct(open[at]));
  const used = [...new Set(ways[0])].filter((digit) => ways.length > 1 && ways.every((way) => takes(way, digit)));
  const others = used.length > 0 ? board.problem.distinct.filter((letter) => !open.includes(letter)) : [];
  const elsewhere = others.flatMap((letter) => board.keep(letter, (digit) => !used.includes(digit)));
  const reason = (shown: Narrowing[]) =>
    waysText(ways, equation, board) +
    (shown.some((one) => elsewhere.includes(one)) ? `, and each uses ${listed(used)}` : '');
  return { narrowed: [...narrowTo(ways, equation, board), ...elsewhere], reason };
};

export const columnCases = byColumn('column_cases', 3.4, listWays);
