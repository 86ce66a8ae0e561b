import { filled, range } from '../../../core/numbers.ts';
import { strideOf, symbolAt, type Word, type Working } from '../../layout.ts';

/** One digit of arithmetic: `x * y + z + carryIn = out + base * carryOut`. Each field is the number of a wire. */
export interface Gate {
  x: number;
  y: number;
  z: number;
  carryIn: number;
  out: number;
  carryOut: number;
}

/** The wires of a number, from the units up. */
type Wires = number[];

/**
 * Long working as the one-digit steps that a person would do. Every row follows from the inputs, so a search need only
 * choose those, and compare what the gates make with what is printed. No wire holds more than a digit or a carry.
 *
 * The first wires are the letters, by index. Then come the constants, from -1 to `base - 1`, and then the inner wires.
 */
export class Circuit {
  readonly gates: Gate[] = [];
  readonly letters: number;
  readonly firstInner: number;
  wires: number;
  /** The inputs: the multiplicand or divisor, the digit of each row with its column, and the remainder. */
  readonly factor: Wires;
  readonly rows: { digit: number; column: number; printed: Wires }[] = [];
  readonly remainder: Wires;
  private readonly base: number;
  private readonly zero: number;
  private readonly one: number;

  constructor(working: Working, letters: number, base: number) {
    this.letters = letters;
    this.base = base;
    this.zero = this.constant(0);
    this.one = this.constant(1);
    this.wires = this.firstInner = this.constant(base);
    const answer = this.wiresOf(working.digits);
    const total = this.wiresOf(working.total);
    this.remainder = this.wiresOf(working.remainder);
    this.factor = this.wiresOf(working.factor);

    // A division is checked from the bottom up: each minuend is its own row plus what the rows below it leave.
    const rows = working.operation === 'multiplication' ? working.rows : working.rows.toReversed();
    let sum = this.remainder;
    for (const [index, { word, shift, minuend }] of rows.entries()) {
      const digit = this.wireOf(symbolAt(working.digits, shift));
      const column = shift * strideOf(working);
      const row = this.wiresOf(word);
      const factor =
        working.operation === 'root' ? [digit, ...this.double(answer.slice(shift + 1), this.zero)] : this.factor;
      this.multiplyAdd(factor, digit, [], row);
      this.rows.push({ digit, column, printed: row });

      const below = range(column).map((place) => sum[place] ?? this.zero);
      const above = sum.slice(column);
      if (index === rows.length - 1) {
        this.multiplyAdd([...filled(column, this.zero), ...row], this.one, sum, total);
      } else {
        const out = minuend.length > 0 ? this.wiresOf(minuend) : this.inner(Math.max(row.length, above.length) + 1);
        this.multiplyAdd(row, this.one, above, out);
        sum = below.concat(out);
      }
    }
    if (working.operation === 'division') this.requireLess(this.remainder, this.factor);
    if (working.operation === 'root') this.requireLess(this.remainder, this.double(answer, this.one));
  }

  constant(value: number): number {
    return this.letters + 1 + value;
  }

  private wireOf(symbol: number): number {
    return symbol < 0 ? this.constant(~symbol) : symbol;
  }

  private wiresOf(word: Word): Wires {
    return word.map((symbol) => this.wireOf(symbol)).reverse();
  }

  private inner(length: number): Wires {
    return range(length).map(() => this.wires++);
  }

  /** Makes `out` equal `x * y + z + carry`, with nothing left over. */
  private multiplyAdd(x: Wires, y: number, z: Wires, out: Wires, carry = this.zero): void {
    const { zero } = this;
    const width = Math.max(x.length + 1, z.length + 1, out.length);
    for (let column = 0, carryIn = carry; column < width; column++) {
      const carryOut = this.wires++;
      this.gates.push({ x: x[column] ?? zero, y, z: z[column] ?? zero, carryIn, out: out[column] ?? zero, carryOut });
      carryIn = carryOut;
    }
  }

  private double(number: Wires, plus: number): Wires {
    const twice = this.inner(number.length + 1);
    this.multiplyAdd(number, this.one, number, twice, plus);
    return twice;
  }

  /** Adding the nines' complement of a smaller number carries 1 out of the top. */
  private requireLess(small: Wires, large: Wires): void {
    const width = Math.max(small.length, large.length);
    const complement = this.inner(width);
    const nines = filled(width, this.constant(this.base - 1));
    this.multiplyAdd(small, this.constant(-1), nines, complement);
    this.multiplyAdd(complement, this.one, large, [...this.inner(width), this.one]);
  }
}
