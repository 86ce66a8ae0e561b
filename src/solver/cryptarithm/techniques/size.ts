import type { Word } from '../layout.ts';
import type { Finding, LetterBoard, Narrowing } from './board.ts';
import { type Problem, type Statement, scaleText, sideText, type Term } from './problem.ts';
import type { Argument } from './script.ts';
import { claim } from './words.ts';

/** Nobody estimates with longer numbers than this. */
const MAX_DIGITS = 50;
/** Totals too great for a double to hold exactly must differ by this share, which is far more than it can be out. */
const MARGIN = 1e-12;

/**
 * A number is least when each of its digits is, and greatest likewise; so are sums and products of numbers. Where the
 * first unknown digit of a number would make one side of a product or a comparison too great for the other, however
 * the other digits fall, it is ruled out.
 */
export const size = ({ statements }: Problem): Argument[] =>
  statements.flatMap((statement) => {
    const { left, right, relation } = statement;
    const terms = [...left, ...right];
    const words = terms.flatMap(({ numerals }) => numerals.map(({ word }) => word));
    // The columns of a plain sum say all that its size does.
    const isPlainSum = relation === '=' && words.length === terms.length;
    if (isPlainSum || words.some((word) => word.length > MAX_DIGITS)) return [];
    const reads = [...new Set(words.flat())].filter((symbol) => symbol >= 0);
    const ways = relation === '=' ? [statement, { left: right, relation, right: left }] : [statement];
    return ways.flatMap((way) =>
      words.map((word) => ({
        reads,
        sources: [statement],
        place: `the size of ${statement.title || 'the numbers'}`,
        find: (board: LetterBoard) => estimate(way, word, board),
      })),
    );
  });

/** Rules out what makes the left side too great for the right. */
function estimate({ left, relation, right }: Statement, word: Word, board: LetterBoard): Finding | undefined {
  const isTooGreat = (supposed?: Narrowing) => {
    const least = totalOf(left, -1, board, supposed);
    const gap = least > Number.MAX_SAFE_INTEGER ? least * MARGIN : relation === '<' ? 0 : 1;
    return least - totalOf(right, 1, board, supposed) >= gap;
  };
  const finding = (supposed?: Narrowing): Finding => ({
    technique: 'size',
    effort: 1.6,
    narrowed: supposed ? board.keep([], supposed.unknown, (value) => !supposed.values.includes(value)) : [],
    impossible: !supposed,
    reason() {
      const must = { '=': 'equal', '<': 'be less than', '<=': 'not exceed' }[relation];
      const [lower, upper] = [left, right].map((side) => sideText(side, board.problem.base));
      return (
        `${lower} must ${must} ${upper}, but ${supposed ? `if ${claim(board, supposed)} ` : ''}the first is at least ` +
        `${workingOf(left, -1, board, supposed)} and the second at most ${workingOf(right, 1, board, supposed)}`
      );
    },
  });
  if (isTooGreat()) return finding();
  const unknown = word.find((symbol) => symbol >= 0 && board.isOpen(symbol));
  if (unknown === undefined) return undefined;
  const all = board.candidates[unknown];
  for (const isTop of [true, false]) {
    const cut = (count: number) => ({ unknown, values: isTop ? all.slice(-count) : all.slice(0, count) });
    let count = 0;
    while (count < all.length - 1 && isTooGreat(cut(count + 1))) count++;
    if (count > 0) return finding(cut(count));
  }
  return undefined;
}

/** The greatest (`end` 1) or the least (-1) that a digit can be. */
function digitOf(symbol: number, end: number, board: LetterBoard, supposed?: Narrowing): number {
  if (symbol === supposed?.unknown) return supposed.values[end > 0 ? supposed.values.length - 1 : 0];
  return symbol < 0 ? ~symbol : board.endOf(symbol, end);
}

function totalOf(side: Term[], end: number, board: LetterBoard, supposed?: Narrowing): number {
  const { base } = board.problem;
  let total = 0;
  for (const { numerals, factor, shift } of side) {
    let product = factor;
    for (let place = 0; place < shift; place++) product *= base;
    for (const { word } of numerals) {
      board.budget.spend(2 + word.length);
      let value = 0;
      for (const symbol of word) value = value * base + digitOf(symbol, end, board, supposed);
      product *= value;
    }
    total += product;
  }
  return total;
}

/** As `totalOf`, but exact, and with its working. */
function workingOf(side: Term[], end: number, board: LetterBoard, supposed?: Narrowing): string {
  const base = BigInt(board.problem.base);
  let total = 0n;
  const terms = side.map((one) => {
    const factors = one.numerals.map(({ word }) =>
      word.reduce((value, symbol) => value * base + BigInt(digitOf(symbol, end, board, supposed)), 0n),
    );
    total += factors.reduce((a, b) => a * b, BigInt(one.factor) * base ** BigInt(one.shift));
    return scaleText(one, board.problem.base) + factors.join(' × ');
  });
  const working = terms.join(' + ');
  return working === `${total}` || working === '' ? `${total}` : `${working} = ${total}`;
}
