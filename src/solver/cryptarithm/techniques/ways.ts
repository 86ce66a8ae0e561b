// Trying the digits that are left in a column, where that takes only a few sums.
import { range } from '../../core/numbers.ts';
import { listed } from '../../core/words.ts';
import type { Finding, LetterBoard, Narrowing, UsedUp } from './board.ts';
import { type Equation, extremeOf } from './equation.ts';
import type { Part } from './problem.ts';
import { outcomesOf } from './words.ts';

/** The most that a reader is asked to do: unknowns to juggle, sums to try, and ways to read in a list. */
const MAX_OPEN = 5;
const MAX_TRIES = 16;
const MAX_LISTED = 6;
/** More ways than this for two unknowns make a table, which a reader can run through with no list. */
const MAX_PAIRS_LISTED = 4;

/**
 * Goes through the ways to meet an equation. A try is a choice for all the unknowns but the last, which they decide.
 * Choices that are plainly too great or too small are not tried. One object serves every call, as most find nothing.
 */
class Ways {
  /** The open unknowns, with the widest letter last. */
  order: number[] = [];
  count = 0;
  tries = 0;
  /** Way after way, a value for each of `order`. */
  private readonly values = new Int32Array(MAX_OPEN * MAX_TRIES);
  /** By place in `order`. A part counts at the last of its unknowns, and `low` and `high` bound the later ones. */
  private readonly weights = new Float64Array(MAX_OPEN);
  private readonly products = new Float64Array(MAX_OPEN * MAX_OPEN);
  private readonly low = new Float64Array(MAX_OPEN);
  private readonly high = new Float64Array(MAX_OPEN);
  private readonly way = new Int32Array(MAX_OPEN);
  private isLinear = true;

  /** False if there are more than `most`, or they take too many tries. */
  find({ open, parts, known, isLinear }: Equation, board: LetterBoard, most: number): boolean {
    const { candidates } = board;
    const { weights, products, low, high } = this;
    const last = open.length - 1;
    let widest = last;
    for (let at = 0; at <= last; at++) {
      weights[at] = low[at] = high[at] = 0;
      if (board.isLetter(open[at]) && candidates[open[at]].length > candidates[open[widest]].length) widest = at;
    }
    const order = open.slice();
    order[widest] = open[last];
    order[last] = open[widest];
    if (!isLinear) products.fill(0);
    for (const part of parts) {
      const { coefficient, symbols } = part;
      const a = order.indexOf(symbols[0]);
      const b = symbols.length > 1 ? order.indexOf(symbols[1]) : a;
      if (symbols.length === 1) weights[a] = coefficient;
      else products[MAX_OPEN * Math.max(a, b) + Math.min(a, b)] = coefficient;
      const least = extremeOf(part, -1, board);
      const greatest = extremeOf(part, 1, board);
      for (let at = Math.max(a, b) - 1; at >= 0; at--) {
        low[at] += least;
        high[at] += greatest;
      }
    }
    this.order = order;
    this.isLinear = isLinear;
    this.count = this.tries = 0;
    const isDone = this.extend(0, known[0] - known[1], board, most);
    board.budget.spend(60 + 15 * this.tries);
    return isDone;
  }

  private extend(at: number, excess: number, board: LetterBoard, most: number): boolean {
    const { order, way } = this;
    const isLast = at === order.length - 1;
    if (isLast && ++this.tries > MAX_TRIES) return false;
    let times = this.weights[at];
    for (let other = 0; !this.isLinear && other < at; other++)
      times += this.products[MAX_OPEN * at + other] * way[other];
    const square = this.isLinear ? 0 : this.products[MAX_OPEN * at + at];
    const low = this.low[at];
    const high = this.high[at];
    const values = board.candidates[order[at]];
    for (let index = 0; index < values.length; index++) {
      const value = values[index];
      const sum = excess + (times + square * value) * value;
      // Values rise, so once they have passed the mark no later one fits.
      if (square === 0 && (times > 0 ? sum + low > 0 : sum + high < 0)) break;
      if (sum + low > 0 || sum + high < 0 || (board.isDistinct(order[at]) && this.isTaken(value, at, board))) continue;
      way[at] = value;
      if (!isLast && !this.extend(at + 1, sum, board, most)) return false;
      if (!isLast) continue;
      if (this.count === most) return false;
      for (let place = 0; place <= at; place++) this.values[MAX_OPEN * this.count + place] = way[place];
      this.count++;
    }
    return true;
  }

  private isTaken(digit: number, before: number, board: LetterBoard): boolean {
    for (let at = 0; at < before; at++) if (this.way[at] === digit && board.isDistinct(this.order[at])) return true;
    return false;
  }

  valueIn(way: number, at: number): number {
    return this.values[MAX_OPEN * way + at];
  }

  private has(at: number, value: number): boolean {
    for (let way = 0; way < this.count; way++) if (this.valueIn(way, at) === value) return true;
    return false;
  }

  /** Each unknown keeps the values that it has in some way. */
  narrowings(board: LetterBoard): Narrowing[] {
    const narrowed: Narrowing[] = [];
    for (let at = 0; at < this.order.length && this.count > 0; at++) {
      const unknown = this.order[at];
      const values: number[] = [];
      for (const value of board.candidates[unknown]) if (this.has(at, value)) values.push(value);
      if (values.length < board.candidates[unknown].length) narrowed.push({ unknown, values });
    }
    return narrowed;
  }

  /** The digits that every way gives to some letter, though not always to the same one. */
  usedUp(board: LetterBoard): UsedUp | undefined {
    const { order, count } = this;
    const digits: number[] = [];
    for (let first = 0; first < order.length; first++) {
      const digit = this.valueIn(0, first);
      let [takes, moves] = [1, false];
      for (let way = 1; way === takes && way < count && board.isDistinct(order[first]); way++) {
        for (let at = 0; at < order.length; at++) {
          if (this.valueIn(way, at) !== digit || !board.isDistinct(order[at])) continue;
          takes++;
          moves ||= at !== first;
        }
      }
      if (takes === count && moves) digits.push(digit);
    }
    if (digits.length === 0) return undefined;
    const letters = order.filter(
      (unknown, at) => board.isDistinct(unknown) && digits.some((digit) => this.has(at, digit)),
    );
    return board.ifNew({ letters: letters.sort((a, b) => a - b), digits: digits.sort((a, b) => a - b) });
  }
}

const ways = new Ways();

/**
 * One of the ways is the true one. So a value that is in none is ruled out, and a digit that the letters take in all of
 * them is no other letter's. Undefined if they are too many to go through.
 */
export function tryDigits(equation: Equation, board: LetterBoard): Finding | undefined {
  const { open, known, carryOut } = equation;
  if (open.length === 0) {
    const reason = () => `${equation.text(board)}, which is false`;
    return known[0] === known[1] ? NOTHING_NEW : { ...NOTHING_NEW, impossible: true, reason };
  }
  // The carry out takes no thought.
  const free = open.length - (carryOut === undefined ? 0 : 1);
  if (open.length > MAX_OPEN || !ways.find(equation, board, free > 2 ? MAX_LISTED : MAX_TRIES)) return undefined;
  const { order, count, tries } = ways;
  const isTable = free === 2 && count > MAX_PAIRS_LISTED;
  const narrowed = ways.narrowings(board);
  const usedUp = count > 1 && !isTable ? ways.usedUp(board) : undefined;
  if (count > 0 && narrowed.length === 0 && !usedUp) return NOTHING_NEW;

  const isMultiple = ({ coefficient, symbols }: Part) =>
    symbols.length > 1 || (Math.abs(coefficient) > 1 && board.isLetter(symbols[0]));
  const isPlain = free < 2 && !(carryOut !== undefined && equation.parts.some(isMultiple));
  const listing = free > 2 ? 0.07 * free * (count - 1) : 0;
  return {
    technique: isPlain ? 'column' : free < 2 ? 'last_digit' : free === 2 ? 'relation' : 'column_cases',
    effort: NOTHING_NEW.effort + (isPlain ? 0 : 0.3 * Math.max(1, free - 1) + 0.08 * tries + listing),
    narrowed,
    usedUp,
    impossible: count === 0,
    concludes: isTable || (free > 1 && count === 1),
    need: () => (isPlain ? needOf(equation, board) : undefined),
    reason(shown) {
      const text = equation.text(board);
      const need = isPlain && count === 0 && needOf(equation, board);
      if (count === 0) return `${text}, ${need ? `and needs ${need}` : 'which no digits left can fit'}`;
      if (free < 2) return isPlain ? text : `${text}, and the last digits must agree`;
      if (count === 1) return `${text}, which only ${outcomesOf(board, shown)} can fit`;
      if (!isTable) return `${text}; ${waysText(equation, board)}`;
      const tried = order.find((unknown) => unknown !== carryOut) as number;
      return `${text}; trying each value left for ${board.nameOf(tried)} shows that ${outcomesOf(board, shown)}`;
    },
  };
}

/** The digits have been tried, so no other rule need be. */
export const NOTHING_NEW: Finding = { technique: 'column', effort: 0.6, narrowed: [], reason: () => '' };

/** Such as "(D, E) must be (5, 7) or (7, 5)". */
function waysText(equation: Equation, board: LetterBoard): string {
  const { parts, carryOut } = equation;
  ways.find(equation, board, MAX_TRIES);
  const { order, count } = ways;
  const names = [...new Set(parts.flatMap(({ symbols }) => symbols))].filter((unknown) => unknown !== carryOut);
  const rows = range(count).map((way) => names.map((unknown) => ways.valueIn(way, order.indexOf(unknown))));
  const tuples = rows.sort((a, b) => a[0] - b[0] || a[1] - b[1]).map((row) => `(${row.join(', ')})`);
  return `(${names.map((unknown) => board.nameOf(unknown)).join(', ')}) must be ${listed(tuples, 'or')}`;
}

/** What the one digit that a column lacks would have to be, and why it cannot. */
function needOf({ parts, known, carryOut, isLinear }: Equation, board: LetterBoard): string | undefined {
  const { base } = board.problem;
  const { coefficient, symbols } = parts.find((part) => part.symbols[0] !== carryOut) ?? parts[0];
  const [unknown] = symbols;
  const exact = (known[1] - known[0]) / coefficient + 0;
  if (!isLinear || !Number.isInteger(exact)) return undefined;
  const value = parts.length > 1 ? ((exact % base) + base) % base : exact;
  if (board.candidates[unknown].includes(value)) return undefined;
  const isValue = board.problem.unknowns[unknown].values.includes(value);
  const why = board.ownerOf(unknown, value) !== undefined ? 'taken' : isValue ? 'ruled out' : 'out of range';
  return `${board.nameOf(unknown)} = ${value}, which is ${why}`;
}
