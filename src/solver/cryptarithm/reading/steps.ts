import { range } from '../../core/numbers.ts';
import { type Division, type Root, strideOf, symbolAt } from '../layout.ts';
import { ZERO } from '../puzzle.ts';
import { endColumnOf, type Mark } from './marks.ts';
import {
  allShifts,
  fitsDigits,
  mayBeZero,
  type Recognised,
  requireRoom,
  shiftsByColumn,
  unplaced,
  zerosAnywhere,
} from './placement.ts';
import type { Speller } from './speller.ts';

/** The numbers of a long division or, with no divisor, of a square root. */
export interface StepMarks {
  divisor?: Mark;
  /** The dividend or the radicand. */
  total: Mark;
  /** The quotient or the root. */
  answer: Mark;
  /** By turns, a row that is subtracted and what that leaves. The remainder may be missing. */
  rows: Mark[];
}

export function readSteps(marks: StepMarks, speller: Speller, leadingZeros: boolean): Recognised {
  const name = marks.divisor ? 'quotient' : 'root';
  const numbers = [marks.total, marks.answer, ...marks.rows, ...(marks.divisor ? [marks.divisor] : [])];
  const subtracted = marks.rows.filter((_, index) => index % 2 === 0);
  requireRoom(subtracted, marks.answer, name, numbers);
  const [total, answer, ...words] = speller.spellAll(numbers);
  const divisor = marks.divisor && words.pop();
  const remainder = words.length % 2 === 0 ? words[words.length - 1] : ZERO;
  const stride = strideOf({ operation: divisor ? 'division' : 'root' });

  /** Takes shifts from the bottom row up. */
  const build = (shifts: number[], isPlaced: boolean): Division | Root => {
    const rows = shifts.toReversed().map((shift, step) => {
      const word = words[2 * step];
      const start = total.slice(0, Math.max(0, total.length - stride * shift));
      const minuend = step > 0 ? words[2 * step - 1] : start.length > 0 ? start : ZERO;
      return { word, shift, mayBeZero: mayBeZero(word, isPlaced ? symbolAt(answer, shift) : undefined), minuend };
    });
    return divisor
      ? { operation: 'division', divisor, dividend: total, quotient: answer, rows, remainder }
      : { operation: 'root', radicand: total, root: answer, rows, remainder };
  };
  const inOrder = range(subtracted.length);
  if (subtracted.length === answer.length) return { layout: build(inOrder, true) };

  const fits = fitsDigits(words.filter((_, index) => index % 2 === 0).reverse(), answer, leadingZeros);
  const hasColumns = subtracted[0].line !== marks.total.line;
  const endsUnderMinuend = (row: Mark, step: number) =>
    step === 0 || endColumnOf(row) === endColumnOf(marks.rows[2 * step - 1]);
  const linesUp = hasColumns && subtracted.every(endsUnderMinuend);
  const shifts = linesUp && shiftsByColumn(subtracted.toReversed(), marks.total, answer, fits, stride);
  if (shifts) return { layout: build(shifts, true) };

  const placements = function* () {
    for (const way of allShifts(subtracted.length, answer.length, fits)) yield build(way, false);
  };
  const warning = hasColumns ? zerosAnywhere(subtracted[0], name) : undefined;
  return { ...unplaced(placements, build(inOrder, false)), warning };
}
