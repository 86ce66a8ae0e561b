import type { Word } from '../layout.ts';
import type { Finding, LetterBoard, Narrowing } from './board.ts';
import { type Statement, scaleText, sideText, type Term } from './problem.ts';
import type { DirectTechnique } from './script.ts';
import { choices } from './words.ts';

/** Nobody estimates with longer numbers than this. */
const MAX_DIGITS = 50;

/**
 * A number is least when each of its digits is, and greatest likewise; so are sums and products of numbers. Where the
 * first unknown digit of a number would make one side of a product or a comparison too great for the other, however
 * the other digits fall, it is ruled out.
 */
export const size: DirectTechnique = {
  name: 'size',
  rating: 2.3,
  argumentsFor: ({ statements }) =>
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
          technique: size,
          reads,
          sources: [statement],
          find: (board: LetterBoard) => estimate(way, word, board),
        })),
      );
    }),
};

/** Rules out what makes the left side too great for the right. */
function estimate({ left, relation, right }: Statement, word: Word, board: LetterBoard): Finding | undefined {
  const isTooGreat = (supposed?: Narrowing) =>
    totalOf(left, 0, board, supposed) - totalOf(right, -1, board, supposed) >= (relation === '<' ? 0n : 1n);
  const reason = (supposed?: Narrowing) => {
    const must = { '=': 'equal', '<': 'be less than', '<=': 'not exceed' }[relation];
    const [lower, upper] = [left, right].map((side) => sideText(side, board.problem.base));
    const given = supposed ? `if ${board.nameOf(supposed.unknown)} is ${choices(supposed.values)} ` : '';
    return (
      `by size, ${lower} must ${must} ${upper}, but ${given}the first is at least ` +
      `${workingOf(left, 0, board, supposed)} and the second at most ${workingOf(right, -1, board, supposed)}`
    );
  };
  if (isTooGreat()) return { narrowed: [], impossible: true, reason: () => reason() };
  const unknown = word.find((symbol) => symbol >= 0 && board.isOpen(symbol));
  if (unknown === undefined) return undefined;
  const all = board.candidates[unknown];
  for (const cut of [(count: number) => all.slice(-count), (count: number) => all.slice(0, count)]) {
    let count = 0;
    while (count < all.length - 1 && isTooGreat({ unknown, values: cut(count + 1) })) count++;
    if (count === 0) continue;
    const values = cut(count);
    return {
      narrowed: board.keep(unknown, (value) => !values.includes(value)),
      reason: () => reason({ unknown, values }),
    };
  }
  return undefined;
}

/** The least (`end` 0) or the greatest (-1) that a number can be. */
function endOf(word: Word, end: 0 | -1, board: LetterBoard, supposed?: Narrowing): bigint {
  board.budget.spend(10 * word.length);
  const base = BigInt(board.problem.base);
  let value = 0n;
  for (const symbol of word) {
    const values = symbol === supposed?.unknown ? supposed.values : symbol < 0 ? [~symbol] : board.candidates[symbol];
    value = value * base + BigInt(values[end === 0 ? 0 : values.length - 1]);
  }
  return value;
}

function totalOf(side: Term[], end: 0 | -1, board: LetterBoard, supposed?: Narrowing): bigint {
  let total = 0n;
  for (const { numerals, factor, shift } of side) {
    const scale = BigInt(factor) * BigInt(board.problem.base) ** BigInt(shift);
    total += numerals.reduce((product, { word }) => product * endOf(word, end, board, supposed), scale);
  }
  return total;
}

function workingOf(side: Term[], end: 0 | -1, board: LetterBoard, supposed?: Narrowing): string {
  const factors = ({ numerals }: Term) => numerals.map(({ word }) => endOf(word, end, board, supposed)).join(' × ');
  const working = side.map((one) => scaleText(one, board.problem.base) + factors(one)).join(' + ');
  const total = `${totalOf(side, end, board, supposed)}`;
  return working === total || working === '' ? total : `${working} = ${total}`;
}
