import { range } from '../../core/numbers.ts';
import { strideOf, symbolAt, type Word, type Working } from '../layout.ts';
import { ZERO } from '../puzzle.ts';
import type { Pass } from './pass.ts';
import {
  allShifts,
  anywhere,
  chooseShifts,
  type Fits,
  fitsDigits,
  isZeros,
  mayBeZero,
  type Placed,
  requireRoom,
  shiftsByColumn,
} from './placement.ts';
import { endColumnOf } from './rows.ts';
import type { Speller } from './speller.ts';
import { type Mark, misfit } from './tokens.ts';

/** Whether numbers have the lengths of two factors, their partial products and their product. */
export function hasProductShape(numbers: Mark[]): boolean {
  const [width, digits, ...partials] = numbers.map(({ cells }) => cells.length);
  const spare = width + digits - (partials.pop() ?? 0);
  const fits = (length: number) => length >= width && length <= width + digits;
  return partials.length <= digits && partials.every(fits) && (spare === 0 || spare === 1);
}

/** Takes the factors, the partial products and the product. `page` is absent for working along a line. */
export function readMultiplication(
  numbers: Mark[],
  speller: Speller,
  pass: Pass,
  page?: { hasColumns: boolean; isSigned: boolean },
): Placed {
  const marks = numbers.slice(2, -1);
  const total = numbers[numbers.length - 1];
  requireRoom(marks, numbers[1], 'multiplier', numbers);
  const [multiplicand, multiplier, ...printed] = speller.spellAll(numbers);
  const product = printed.pop() as Word;
  const inOrder = range(printed.length);
  const hasEveryRow = printed.length === multiplier.length;
  const build = (words: Word[], shifts: number[], isPadded = false, isPlaced = true): Working => {
    const rows = words.map((row, index) => {
      const shift = shifts[index];
      const length = isPadded ? Math.max(1, row.length - shift) : row.length;
      const digit = isPlaced ? symbolAt(multiplier, shift) : undefined;
      const [word, padding] = [row.slice(0, length), row.slice(length)];
      return { word, shift, mayBeZero: mayBeZero(row, digit), padding, minuend: [] };
    });
    return {
      operation: 'multiplication',
      factor: multiplicand,
      digits: multiplier,
      total: product,
      rows,
      remainder: [],
    };
  };

  const reversed = printed.toReversed();
  const fits = fitsDigits(printed, multiplier, pass);
  const isSquared = page?.hasColumns && endColumnOf(numbers[1]) === endColumnOf(total);
  const fromRight = isSquared && shiftsByColumn(marks, total, multiplier, fits);
  if (fromRight) return { layout: build(printed, fromRight) };
  const fromLeft =
    isSquared && shiftsByColumn(marks.toReversed(), total, multiplier, fitsDigits(reversed, multiplier, pass));
  if (fromLeft) return { layout: build(reversed, fromLeft) };

  const isFlush =
    page && (isSquared || page.isSigned) && marks.every((mark) => endColumnOf(mark) === endColumnOf(total));
  const isTooLong = printed.some((row) => row.length > multiplicand.length + 1 && !isZeros(row));
  const ways = (words: Word[], fits: Fits, isPadded: boolean) =>
    function* () {
      for (const shifts of allShifts(words.length, multiplier.length, fits))
        yield build(words, shifts, isPadded, hasEveryRow);
    };
  /** The rows as padded with zeros, if their lengths allow it and something suggests it. */
  const padded = (words: Word[]) => {
    const all = ways(words, fitsPadded(words, multiplicand, fitsDigits(words, multiplier, pass)), true);
    const [first] = all();
    if (!first?.rows.some(({ shift }) => shift > 0)) return undefined;
    const hasZeros = first.rows.every(({ padding }) => isZeros(padding));
    return hasZeros || isFlush || isTooLong ? { all, isSure: isFlush && (hasZeros || page.isSigned) } : undefined;
  };
  const right = padded(printed);
  const left = page && !right?.isSure ? padded(reversed) : undefined;
  const overflows = reversed[0].length + multiplier.length - 1 > product.length;
  const mayBePlain = !(right || left) || !(isTooLong || overflows || right?.isSure);
  const plain = ways(printed, fits, false);
  const fallback = build(printed, inOrder, false, false);
  if (!page) {
    return anywhere(function* () {
      if (mayBePlain) yield* plain();
      if (right) yield* right.all();
    }, fallback);
  }

  const styles = [
    ...(right ? [{ all: right.all, meaning: 'Zeros pad the partial products.' }] : []),
    ...(left
      ? [{ all: left.all, meaning: 'The partial products start from the left digit, and zeros pad them.' }]
      : []),
    ...(mayBePlain ? [{ all: plain, meaning: 'Nothing pads the partial products.' }] : []),
  ];
  const { all } = styles[pass.choose(marks[0], ...styles.map(({ meaning }) => meaning))];
  if (all !== plain) return anywhere(all, fallback);
  const shifts = hasEveryRow ? inOrder : chooseShifts(marks, multiplier, fits, page.hasColumns, pass);
  return shifts ? { layout: build(printed, shifts) } : anywhere(plain, fallback);
}

/** A partial product has as many digits as the multiplicand, or one more. Whatever follows must be able to be zeros. */
function fitsPadded(rows: Word[], multiplicand: Word, fits: Fits): Fits {
  const zeroRows = rows.map(isZeros);
  const room = rows.map((row) => row.length - 1 - row.findLastIndex((symbol) => symbol < ~0));
  return (row, shift) => {
    const extra = rows[row].length - multiplicand.length - shift;
    return fits(row, shift) && (zeroRows[row] || (shift <= room[row] && (extra === 0 || extra === 1)));
  };
}

/** The numbers of a long division or, with no divisor, of a square root. */
export interface Steps {
  divisor?: Mark;
  /** The dividend or the radicand. */
  total: Mark;
  /** The quotient or the root. */
  answer: Mark;
  /** By turns, a row that is subtracted and what that leaves. The remainder may be missing. */
  rows: Mark[];
}

/** `hasColumns` is absent for working along a line. */
export function readSteps(marks: Steps, speller: Speller, pass: Pass, hasColumns?: boolean): Placed {
  const numbers = [marks.total, marks.answer, ...marks.rows, ...(marks.divisor ? [marks.divisor] : [])];
  const subtracted = marks.rows.filter((_, index) => index % 2 === 0);
  requireRoom(subtracted, marks.answer, marks.divisor ? 'quotient' : 'root', numbers);
  const [total, answer, ...words] = speller.spellAll(numbers);
  const divisor = marks.divisor && words.pop();
  if (!divisor && answer.length !== Math.ceil(total.length / 2) && !pass.rules.leadingZeros) {
    throw misfit(marks.answer, 'Expected a digit of the root for each pair of digits. Only square roots are read.');
  }
  const remainder = words.length % 2 === 0 ? words[words.length - 1] : ZERO;
  const operation = divisor ? 'division' : 'root';
  const stride = strideOf({ operation });

  /** Takes shifts from the bottom row up. */
  const build = (shifts: number[], isPlaced = true): Working => {
    const rows = shifts.toReversed().map((shift, step) => {
      const word = words[2 * step];
      const start = total.slice(0, Math.max(0, total.length - stride * shift));
      const minuend = step > 0 ? words[2 * step - 1] : start.length > 0 ? start : ZERO;
      const digit = isPlaced ? symbolAt(answer, shift) : undefined;
      return { word, shift, mayBeZero: mayBeZero(word, digit), padding: [], minuend };
    });
    return { operation, factor: divisor ?? [], digits: answer, total, rows, remainder };
  };
  const inOrder = range(subtracted.length);
  if (subtracted.length === answer.length) {
    const layout = build(inOrder);
    const { word, minuend } = layout.rows[layout.rows.length - 1];
    if (remainder !== ZERO || word.length >= minuend.length || subtracted.length > 1) return { layout };
    throw misfit(subtracted[0], 'Expected the row that is subtracted, and then the remainder.');
  }

  const fitsAnswer = fitsDigits(words.filter((_, index) => index % 2 === 0).reverse(), answer, pass);
  const fits: Fits = (row, shift) => stride * shift < total.length && fitsAnswer(row, shift);
  const endsUnderMinuend = (row: Mark, step: number) =>
    step === 0 || endColumnOf(row) === endColumnOf(marks.rows[2 * step - 1]);
  const linesUp = hasColumns && subtracted.every(endsUnderMinuend);
  const shifts =
    (linesUp && shiftsByColumn(subtracted.toReversed(), marks.total, answer, fits, stride)) ||
    (hasColumns !== undefined && chooseShifts(subtracted, answer, fits, hasColumns, pass));
  if (shifts) return { layout: build(shifts) };
  return anywhere(
    function* () {
      for (const way of allShifts(subtracted.length, answer.length, fits)) yield build(way, false);
    },
    build(inOrder, false),
  );
}
