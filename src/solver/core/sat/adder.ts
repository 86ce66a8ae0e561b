import { countBits } from '../numbers.ts';
import { type Formula, type Literal, not } from './formula.ts';

/**
 * Says that the weights of the true literals add up to `total`, by adding them in binary. It propagates weakly, but its
 * size is linear. Every new variable is fixed by the literals, so it adds no models.
 */
export function encodeWeightedSum(formula: Formula, literals: Literal[], weights: number[], total: number): void {
  if (total < 0) formula.clause([]);
  let carries: Literal[] = [];
  for (let bit = 1; bit <= Math.max(total, ...weights) || carries.length > 0; bit *= 2) {
    const column = [...carries, ...literals.filter((_, index) => weights[index] & bit)];
    carries = [];
    while (column.length > 1) {
      const { sum, carry } = addBits(formula, column.splice(0, 3));
      column.push(sum);
      carries.push(carry);
    }
    if (total & bit) formula.clause(column);
    else if (column.length > 0) formula.clause([not(column[0])]);
  }
}

/** A half or full adder, as its truth table. */
function addBits(formula: Formula, bits: Literal[]): { sum: Literal; carry: Literal } {
  const [sum, carry] = [formula.newLiteral(), formula.newLiteral()];
  for (let row = 0; row < 1 << bits.length; row++) {
    const otherwise = bits.map((bit, place) => ((row >> place) & 1 ? not(bit) : bit));
    const count = countBits(row);
    formula.clause([...otherwise, count & 1 ? sum : not(sum)]);
    formula.clause([...otherwise, count & 2 ? carry : not(carry)]);
  }
  return { sum, carry };
}
