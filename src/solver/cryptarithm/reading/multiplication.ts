import { range } from '../../core/numbers.ts';
import type { Word } from '../layout.ts';
import { type Multiplication, symbolAt } from '../layout.ts';
import { endColumnOf, type Mark } from './marks.ts';
import {
  allShifts,
  columnsIgnored,
  type Fits,
  fitsDigits,
  isZeros,
  mayBeZero,
  type Recognised,
  requireRoom,
  shiftsByColumn,
  unplaced,
  zerosAnywhere,
} from './placement.ts';
import type { Speller } from './speller.ts';

const FROM_THE_RIGHT =
  'The rows are indented as if the first came from the left digit of the multiplier, but they were read from the right. ' +
  'If so, put them in the opposite order.';

/** Takes the two factors, the partial products and the product. Columns count only if they are on separate lines. */
export function readMultiplication(numbers: Mark[], speller: Speller, leadingZeros: boolean): Recognised {
  const marks = numbers.slice(2, -1);
  const total = numbers[numbers.length - 1];
  requireRoom(marks, numbers[1], 'multiplier', numbers);
  const [multiplicand, multiplier, ...printed] = speller.spellAll(numbers);
  const product = printed.pop() as Word;
  const inOrder = range(printed.length);
  const hasEveryRow = printed.length === multiplier.length;

  const build = (shifts: number[], isPadded: boolean, isPlaced: boolean): Multiplication => {
    const rows = printed.map((row, index) => {
      const shift = shifts[index];
      const length = isPadded ? Math.max(1, row.length - shift) : row.length;
      const digit = isPlaced ? symbolAt(multiplier, shift) : undefined;
      return { word: row.slice(0, length), shift, mayBeZero: mayBeZero(row, digit), padding: row.slice(length) };
    });
    return { operation: 'multiplication', multiplicand, multiplier, rows, product };
  };
  const fits = fitsDigits(printed, multiplier, leadingZeros);
  const { fitsPadded, needsPadding } = paddingOf(printed, multiplicand, fits);
  const ways = (isPadded: boolean) => allShifts(printed.length, multiplier.length, isPadded ? fitsPadded : fits);
  const anyOf = (...paddings: boolean[]) =>
    unplaced(
      function* () {
        for (const isPadded of paddings) for (const way of ways(isPadded)) yield build(way, isPadded, hasEveryRow);
      },
      build(inOrder, false, false),
    );

  const hasColumns = numbers[0].line !== numbers[1].line && marks[0].line !== total.line;
  const isSquared = hasColumns && endColumnOf(numbers[1]) === endColumnOf(total);
  const shifts = isSquared ? shiftsByColumn(marks, total, multiplier, fits) : undefined;
  if (shifts) return { layout: build(shifts, false, true) };

  const isFlushRight = isSquared && marks.every((mark) => endColumnOf(mark) === endColumnOf(total));
  const [paddedWay] = ways(true);
  // Rows that all end in written zeros, and are short enough to have no padding, can be read both ways.
  const endInZeros = paddedWay?.every((shift, row) => isZeros(printed[row].slice(printed[row].length - shift)));
  if (paddedWay?.some((shift) => shift > 0) && (needsPadding || endInZeros)) {
    const overflows = printed[printed.length - 1].length + multiplier.length - 1 > product.length;
    return needsPadding || overflows || isFlushRight ? anyOf(true) : anyOf(false, true);
  }
  if (!hasEveryRow) return { ...anyOf(false), warning: hasColumns ? zerosAnywhere(marks[0], 'multiplier') : undefined };
  const isFromLeft = isSquared && shiftsByColumn(marks.toReversed(), total, multiplier, () => true);
  const warning = isFromLeft ? columnsIgnored(marks[0], FROM_THE_RIGHT) : undefined;
  return { layout: build(inOrder, false, true), warning };
}

/** A partial product has as many digits as the multiplicand, or one more. Whatever follows must be able to be zeros. */
function paddingOf(rows: Word[], multiplicand: Word, fits: Fits): { fitsPadded: Fits; needsPadding: boolean } {
  const zeroRows = rows.map(isZeros);
  const room = rows.map((row) => row.length - 1 - row.findLastIndex((symbol) => symbol < ~0));
  const extra = (row: number) => rows[row].length - multiplicand.length;
  return {
    fitsPadded: (row, shift) =>
      fits(row, shift) && (zeroRows[row] || (shift <= room[row] && (shift === extra(row) || shift === extra(row) - 1))),
    needsPadding: rows.some((_, row) => !zeroRows[row] && extra(row) > 1),
  };
}
