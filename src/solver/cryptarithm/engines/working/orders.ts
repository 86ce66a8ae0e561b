import type { Circuit } from './circuit.ts';

/** Whether anything but its own number bears on a wire: it is a written digit, a letter, or a blank that is nearly known. */
export type IsClue = (wire: number) => boolean;

/** Orders in which to choose the inputs. Which is best depends on where the clues are, so the caller prices each. */
export function* inputOrders(circuit: Circuit, isClue: IsClue): Generator<number[]> {
  if (circuit.factor.length === 0) {
    yield [...circuit.rows.map(({ digit }) => digit).reverse(), ...circuit.remainder];
  } else {
    yield byColumn(circuit, isClue, 1, false);
    yield byColumn(circuit, isClue, 2, false);
  }
  yield byColumn(circuit, isClue, 1, true);
}

/**
 * Fills the factor from the right. The last digits of a row follow from those of the factor, so a row's digit is chosen
 * as soon as that would test `clues` of its cells. With `keepsPace`, it is chosen no later than its own column, so that
 * the total is tested from the right as well.
 */
function byColumn({ factor, rows, remainder }: Circuit, isClue: IsClue, clues: number, keepsPace: boolean): number[] {
  const order: number[] = [];
  const seen = rows.map(() => 0);
  const digitAt = new Map(rows.map(({ column, digit }) => [column, digit]));
  const takeColumn = (column: number) => {
    for (const wire of [digitAt.get(column), remainder[column]]) if (wire !== undefined) order.push(wire);
  };
  for (const [column, wire] of factor.entries()) {
    order.push(wire);
    if (keepsPace) takeColumn(column);
    for (const [index, { digit, printed }] of rows.entries()) {
      if (column < printed.length && isClue(printed[column]) && ++seen[index] === clues) order.push(digit);
    }
  }
  for (const { digit, printed } of rows) if (printed.filter(isClue).length >= clues) order.push(digit);
  // Once the rows are known, a look ahead can judge the left of the working for every remainder at once.
  if (!keepsPace) for (const { digit } of rows) order.push(digit);
  const width = Math.max(remainder.length, rows[rows.length - 1].column + 1);
  for (let column = 0; column < width; column++) takeColumn(column);
  return order;
}
