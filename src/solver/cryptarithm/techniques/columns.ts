// The arguments that read one column, or two together.
import type { LetterBoard } from './board.ts';
import { bounds, type ColumnRule, differentLetters, parity, timesOne } from './column-rules.ts';
import { combine, type Equation, readColumn } from './equation.ts';
import type { Column, Problem } from './problem.ts';
import type { Argument } from './script.ts';
import { NOTHING_NEW, tryDigits } from './ways.ts';
import { claim } from './words.ts';

/** Where the digits can be tried, no other rule finds more. */
const anyRule: ColumnRule = (equation, board) =>
  tryDigits(equation, board) ??
  differentLetters(equation, board) ??
  timesOne(equation, board) ??
  parity(equation, board) ??
  bounds(equation, board);

/** A search meets the same few digits in a column again and again, so it is read once for each choice of them. */
function remembered(reads: number[], read: (board: LetterBoard) => Equation | undefined) {
  const readings = new Map<number, Equation | null>();
  return (board: LetterBoard): Equation | undefined => {
    let key = 0;
    for (const unknown of reads) {
      const { values } = board.problem.unknowns[unknown];
      key = key * (values.length + 1) + (board.settled[unknown] ?? values[0] - 1) - values[0] + 1;
    }
    const known = readings.get(key);
    if (known !== undefined) return known ?? undefined;
    board.budget.spend(50 + 20 * reads.length);
    const equation = read(board);
    if (key <= Number.MAX_SAFE_INTEGER && readings.size < 1000) readings.set(key, equation ?? null);
    return equation;
  };
}

function argumentOn(sources: Column[], read: (board: LetterBoard) => Equation | undefined): Argument {
  const [first, second] = sources;
  const reads = second ? [...new Set([...first.unknowns, ...second.unknowns])] : first.unknowns;
  const place = second ? `columns ${first.place + 1} and${second.name.replace('column', '')}` : first.name;
  const equationOn = remembered(reads, read);
  const using = (rule: ColumnRule): Argument => ({
    reads,
    sources,
    place,
    find(board) {
      const equation = equationOn(board);
      const finding = equation && rule(equation, board);
      if (!second || !finding || finding === NOTHING_NEW) return finding;
      const carries = equation.open.filter((unknown) => !board.isLetter(unknown));
      return { ...finding, technique: 'two_columns', effort: finding.effort + 1.2 + 0.5 * carries.length };
    },
  });
  return { ...using(anyRule), variants: () => [differentLetters, parity, bounds].map(using) };
}

export const oneColumn = ({ columns }: Problem): Argument[] =>
  columns.flat().map((column) => argumentOn([column], (board) => readColumn(column, board)));

/** How far apart two columns may be, which keeps the pairs of a long sum few. */
const REACH = 12;
/** The most unknowns that two columns may leave between them. */
const MAX_LEFT_OF_TWO = 4;

/** Adding or subtracting two columns is worth it where letters cancel, and leave something no longer than either. */
export const twoColumns = ({ columns, letters }: Problem): Argument[] =>
  columns
    .filter((ofOneSum) => ofOneSum[0]?.statement.left.every(({ numerals }) => numerals.length === 1))
    .flatMap((ofOneSum) =>
      ofOneSum.flatMap((first, at) =>
        ofOneSum
          .slice(at + 1, at + 1 + REACH)
          .filter(({ unknowns }) => unknowns.some((one) => one < letters.length && first.unknowns.includes(one)))
          .map((second) => argumentOn([first, second], (board) => cancel(first, second, board))),
      ),
    );

function cancel(first: Column, second: Column, board: LetterBoard): Equation | undefined {
  const [a, b] = [readColumn(first, board), readColumn(second, board)];
  const shared = a.open.filter((unknown) => b.open.includes(unknown));
  const most = Math.min(MAX_LEFT_OF_TWO, Math.max(a.open.length, b.open.length));
  if (shared.length === 0 || a.open.length + b.open.length - 2 * shared.length > most) return undefined;
  const [best] = [1, -1].map((sign) => combine(a, b, sign, board)).sort((x, y) => x.open.length - y.open.length);
  const cancels = shared.some((unknown) => board.isLetter(unknown) && !best.open.includes(unknown));
  return cancels && best.open.length <= most ? best : undefined;
}

/** Where a sum is longer than all that is added, its first digit is nothing but a carry, and is not 0. */
export const extraDigit = ({ columns, facts }: Problem): Argument[] =>
  columns.flatMap((ofOneSum): Argument[] => {
    const column = ofOneSum[ofOneSum.length - 1];
    const carry = ofOneSum.at(-2)?.carryOut;
    if (carry === undefined || column.left.length !== 1 || column.right.length !== 1) return [];
    const { title, left } = column.statement;
    const [letter, other] = column.right[0].symbols;
    const isSum = left.every(({ numerals }) => numerals.length === 1);
    const isPlain = column.right[0].coefficient === 1 && other === undefined;
    const longest = Math.max(...left.map(({ numerals, shift }) => numerals[0].word.length + shift));
    if (!isSum || longest !== column.place || !isPlain || !facts[0].letters.includes(letter)) return [];
    const find = (board: LetterBoard) => {
      const { candidates } = board;
      const values = candidates[letter].filter((digit) => digit > 0 && candidates[carry].includes(digit));
      if (values.length === 0 || !board.isOpen(letter)) return undefined;
      const narrowed = [letter, carry].flatMap((unknown) => board.keep([], unknown, (digit) => values.includes(digit)));
      const reason = () =>
        `${title ? `in ${title}, ` : ''}the sum has one digit more, so ${board.nameOf(letter)} is a carry; ` +
        `it is not 0, so ${claim(board, { unknown: letter, values })}`;
      return { technique: 'extra_digit', effort: 0.4, narrowed, concludes: true, reason };
    };
    return [{ reads: [letter, carry], sources: [column], place: column.name, isFirst: true, find }];
  });
