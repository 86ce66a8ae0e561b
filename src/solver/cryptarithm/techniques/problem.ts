import { range } from '../../core/numbers.ts';
import type { Word } from '../layout.ts';

/** A number of the puzzle, and what a sentence calls it. */
export interface Numeral {
  word: Word;
  name: string;
  /** The printed word that it is a part of, and where in that it starts. */
  home: Word;
  from: number;
}

/** One number, or two multiplied, times `factor`, and moved `shift` columns to the left. */
export interface Term {
  numerals: Numeral[];
  factor: number;
  shift: number;
}

/** Something that the puzzle says of its whole numbers: how two sums of terms compare. */
export interface Statement {
  left: Term[];
  relation: '=' | '<' | '<=';
  right: Term[];
  /** What the columns of an equation are said to be of. With none, it is argued from its size alone. */
  title?: string;
  /** What it is printed as, if it is argued as the sum or the product that checks that. */
  recast?: 'subtraction' | 'division';
}

/** What the way in which a puzzle is written says of some of its digits. */
export interface Fact {
  technique: 'leading_digit' | 'layout';
  letters: number[];
  isZero: boolean;
  reason: string;
}

/** A puzzle, as far as it can be argued. Every solution meets all of it, but it may say less than the puzzle. */
export interface Subject {
  base: number;
  letters: string[];
  /** The letters that must differ from each other. */
  distinct: number[];
  /** The first is that no number starts with 0. */
  facts: Fact[];
  statements: Statement[];
}

export const term = (numerals: Numeral[], shift = 0, factor = 1): Term => ({ numerals, factor, shift });

/** The factors that a term has besides its numerals, as they are written before them. */
export function scaleText({ factor, shift }: Term, base: number): string {
  const scale = BigInt(factor) * BigInt(base) ** BigInt(shift);
  return scale === 1n ? '' : `${scale} × `;
}

export const sideText = (side: Term[], base: number): string =>
  side.map((one) => scaleText(one, base) + one.numerals.map(({ name }) => name).join(' × ')).join(' + ') || '0';

/** A coefficient times up to two symbols: unknowns by their index, or `~digit` for a printed digit. */
export interface Part {
  coefficient: number;
  symbols: number[];
}

/** What one column of a sum or a product says: its digits and the carry in make its result and the carry out. */
export interface Column {
  name: string;
  left: Part[];
  right: Part[];
  unknowns: number[];
  carryOut?: number;
  statement: Statement;
  /** From 0 for the units. */
  place: number;
}

interface Unknown {
  name: string;
  /** What it may be before anything is argued. */
  values: readonly number[];
  /** For a carry, the name of the column that it comes out of. */
  outOf?: string;
}

/** A subject with its equations cut into columns. The unknowns are its letters, and then the carries. */
export interface Problem extends Subject {
  unknowns: Unknown[];
  /** By equation, from the right. */
  columns: Column[][];
}

export function cutIntoColumns(subject: Subject): Problem {
  const { base, letters, statements } = subject;
  const digits = range(base);
  const unknowns: Unknown[] = letters.map((name) => ({ name, values: digits }));
  const columns = statements
    .filter(({ title }) => title !== undefined)
    .map((equation) => columnsOf(equation, subject, unknowns));
  return { ...subject, unknowns, columns };
}

/** Adds the carries to `unknowns`. A carry that can only be 0 is left out. */
function columnsOf(equation: Statement, { base, letters }: Subject, unknowns: Unknown[]): Column[] {
  const [lefts, rights] = [partsByColumn(equation.left), partsByColumn(equation.right)];
  const width = Math.max(lefts.length, rights.length);
  /** The least (`end` 0) or the most (-1) that some parts add up to. */
  const extreme = (parts: Part[], end: 0 | -1) => {
    const digitOf = (symbol: number) => (symbol < 0 ? ~symbol : (unknowns[symbol].values.at(end) as number));
    return parts.reduce((sum, part) => sum + part.symbols.reduce((p, s) => p * digitOf(s), part.coefficient), 0);
  };
  const columns: Column[] = [];
  for (let place = 0; place < width; place++) {
    const name = `column ${place + 1}${equation.title && ` of ${equation.title}`}`;
    const [left, right] = [lefts[place] ?? [], rights[place] ?? []];
    const carryIn = columns.at(-1)?.carryOut;
    if (carryIn !== undefined) left.push({ coefficient: 1, symbols: [carryIn] });
    // The range of the carry out. Adding 0 turns -0 into 0.
    const least = Math.min(0, Math.ceil((extreme(left, 0) - extreme(right, -1)) / base)) + 0;
    const most = Math.max(0, Math.floor((extreme(left, -1) - extreme(right, 0)) / base));
    const carryOut = place < width - 1 && least < most ? unknowns.length : undefined;
    if (carryOut !== undefined) {
      const values = range(most - least + 1).map((above) => least + above);
      unknowns.push({ name: `c${equation.title ? carryOut - letters.length + 1 : place + 1}`, values, outOf: name });
      right.push({ coefficient: base, symbols: [carryOut] });
    }
    const symbols = [...left, ...right].flatMap((part) => part.symbols);
    const reads = [...new Set(symbols)].filter((symbol) => symbol >= 0);
    columns.push({ name, left, right, unknowns: reads, carryOut, statement: equation, place });
  }
  return columns;
}

function partsByColumn(side: Term[]): Part[][] {
  const columns: Part[][] = [];
  for (const { numerals, factor, shift } of side) {
    let picks = [{ place: shift, symbols: [] as number[] }];
    for (const { word } of numerals) {
      picks = picks.flatMap(({ place, symbols }) =>
        word.map((symbol, at) => ({ place: place + word.length - 1 - at, symbols: [...symbols, symbol] })),
      );
    }
    for (const { place, symbols } of picks) {
      columns[place] ??= [];
      columns[place].push({ coefficient: factor, symbols });
    }
  }
  return columns;
}
