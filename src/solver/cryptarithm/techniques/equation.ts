import { listed } from '../../core/words.ts';
import type { Finding, LetterBoard, Narrowing } from './board.ts';
import type { Column, Part, Problem } from './problem.ts';
import type { DirectTechnique } from './script.ts';
import { candidatesText } from './words.ts';

/** What is known of a column on some board: the parts on the left, less those on the right, make 0. */
export interface Equation {
  /** Only open unknowns are among their symbols. Like parts are collected, and those on the right are negative. */
  parts: Part[];
  /** The same parts by side, all positive: the heaviest first, but the carry out last. */
  sides: Part[][];
  /** The known digits on each side, added up. */
  known: [left: number, right: number];
  open: number[];
  isLinear: boolean;
  carryOut?: number;
  /** A clause that tells the reader where it comes from, and ends with the equation itself. */
  text(board: LetterBoard): string;
}

export type ColumnRule = (equation: Equation, board: LetterBoard) => Finding | undefined;

/** A technique that looks at one column at a time. */
export function byColumn(name: string, rating: number, rule: ColumnRule): DirectTechnique {
  const technique = {
    name,
    rating,
    argumentsFor: ({ columns }: Problem) =>
      columns.flat().map((column) => ({
        technique,
        reads: column.unknowns,
        place: column.name,
        sources: [column],
        find: (board: LetterBoard) => rule(readColumn(column, board), board),
      })),
  };
  return technique;
}

/** Many arguments read a column between one change to it and the next, so the last reading of each is kept. */
const lastRead = new WeakMap<Column, { settled: LetterBoard['settled']; equation: Equation }>();

export function readColumn(column: Column, board: LetterBoard): Equation {
  const { unknowns } = column;
  const last = lastRead.get(column);
  if (last && unknowns.every((unknown, at) => board.settled[unknown] === last.settled[at])) return last.equation;
  const equation = substitute(column, board);
  lastRead.set(column, { settled: unknowns.map((unknown) => board.settled[unknown]), equation });
  return equation;
}

function substitute(column: Column, { settled, budget }: LetterBoard): Equation {
  budget.spend(50 + 10 * column.left.length);
  const parts: Part[] = [];
  const known: Equation['known'] = [0, 0];
  let cancels = false;
  for (let side = 0; side < 2; side++) {
    for (const part of side === 0 ? column.left : column.right) {
      let { coefficient } = part;
      const symbols: number[] = [];
      for (const symbol of part.symbols) {
        const value = symbol < 0 ? ~symbol : settled[symbol];
        if (value === undefined) symbols.push(symbol);
        else coefficient *= value;
      }
      if (symbols.length === 0) known[side] += coefficient;
      else if (coefficient !== 0 && collect(parts, side === 0 ? coefficient : -coefficient, symbols)) cancels = true;
    }
  }
  const text = (board: LetterBoard) => {
    const written = `${sumText(column.left, board)} = ${sumText(column.right, board)}`;
    return `${column.name} reads ${written}${cancels ? `, that is ${equationText(equation, board)}` : ''}`;
  };
  const equation = equationOf(parts, cancels ? netOf(known[0] - known[1]) : known, text, column.carryOut);
  return equation;
}

/** Adds a part to a list, and returns whether it cancels some of a like one. */
export function collect(parts: Part[], coefficient: number, symbols: number[]): boolean {
  const like = parts.find(
    ({ symbols: others }) =>
      (others[0] === symbols[0] && others[1] === symbols[1]) || (others[0] === symbols[1] && others[1] === symbols[0]),
  );
  const cancels = like !== undefined && like.coefficient * coefficient < 0;
  if (like) like.coefficient += coefficient;
  else parts.push({ coefficient, symbols });
  return cancels;
}

export const netOf = (excess: number): Equation['known'] => (excess > 0 ? [excess, 0] : [0, 0 - excess]);

export function equationOf(all: Part[], known: Equation['known'], text: Equation['text'], carryOut?: number): Equation {
  const parts = all.filter(({ coefficient }) => coefficient !== 0);
  const open: number[] = [];
  for (const { symbols } of parts) for (const symbol of symbols) if (!open.includes(symbol)) open.push(symbol);
  const isLinear = parts.every(({ symbols }) => symbols.length === 1);
  const weightOf = ({ coefficient, symbols }: Part) => (symbols[0] === carryOut ? 0 : coefficient);
  const sides = [1, -1].map((sign) =>
    parts
      .filter(({ coefficient }) => sign * coefficient > 0)
      .map(({ coefficient, symbols }) => ({ coefficient: sign * coefficient, symbols }))
      .sort((a, b) => weightOf(b) - weightOf(a)),
  );
  return { parts, sides, known, open, isLinear, text, carryOut: open.includes(carryOut ?? -1) ? carryOut : undefined };
}

export function sideText(equation: Equation, side: number, board: LetterBoard): string {
  const constant = equation.known[side] === 0 ? [] : [{ coefficient: equation.known[side], symbols: [] }];
  return sumText([...equation.sides[side], ...constant], board);
}

export const equationText = (equation: Equation, board: LetterBoard): string =>
  `${sideText(equation, 0, board)} = ${sideText(equation, 1, board)}`;

/** With the known values put in. A carry that is known to be 0 is not written. */
function sumText(parts: Part[], board: LetterBoard): string {
  const written = parts.flatMap(({ coefficient, symbols }): (string | number)[] => {
    const carry = symbols.length === 1 && !board.isLetter(symbols[0]) ? board.settled[symbols[0]] : undefined;
    if (carry !== undefined) return carry === 0 ? [] : [coefficient * carry];
    const factors = symbols.map((symbol) => (symbol < 0 ? ~symbol : (board.settled[symbol] ?? board.nameOf(symbol))));
    return [(coefficient === 1 && factors.length > 0 ? factors : [coefficient, ...factors]).join('×')];
  });
  return written.join(' + ').replaceAll('+ -', '- ') || '0';
}

/** The left side less the right, for some values of the open unknowns. */
export function excessOf({ parts, known }: Equation, digitOf: (unknown: number) => number): number {
  let excess = known[0] - known[1];
  for (const { coefficient, symbols } of parts) {
    excess += coefficient * digitOf(symbols[0]) * (symbols.length > 1 ? digitOf(symbols[1]) : 1);
  }
  return excess;
}

/**
 * Every way to meet an equation, as values in the order of `equation.open`. It gives up on more than `most` of them,
 * or where a reader would have to try more than `tries` combinations to see that there are no others. A reader tries
 * neither the carry out nor the last unknown, which the rest decide.
 */
export function waysOf(
  equation: Equation,
  board: LetterBoard,
  most = Infinity,
  tries = Infinity,
): number[][] | undefined {
  const { open, known, carryOut, parts } = equation;
  let [combinations, widest] = [1, 1];
  for (const unknown of open) {
    const size = unknown === carryOut ? 1 : board.candidates[unknown].length;
    combinations *= size;
    widest = Math.max(widest, size);
  }
  if (combinations > tries * widest) return undefined;
  board.budget.spend(30 + combinations * (2 + (carryOut === undefined ? 0 : board.candidates[carryOut].length)));

  // A product counts once the last of its unknowns has a value.
  const weights = open.map(() => 0);
  const products: { coefficient: number; first: number; last: number }[] = [];
  for (const { coefficient, symbols } of parts) {
    const [a, b] = [open.indexOf(symbols[0]), open.indexOf(symbols[symbols.length - 1])];
    if (symbols.length === 1) weights[a] = coefficient;
    else products.push({ coefficient, first: Math.min(a, b), last: Math.max(a, b) });
  }
  const ways: number[][] = [];
  const way = open.slice();
  const isTaken = (at: number) => {
    if (!board.isDistinct(open[at])) return false;
    for (let other = 0; other < at; other++) if (way[other] === way[at] && board.isDistinct(open[other])) return true;
    return false;
  };
  const extend = (at: number, excess: number): void => {
    let times = weights[at];
    let square = 0;
    for (const { coefficient, first, last } of products) {
      if (last === at && first === at) square += coefficient;
      else if (last === at) times += coefficient * way[first];
    }
    const isLast = at === open.length - 1;
    for (const value of board.candidates[open[at]]) {
      const sum = excess + (times + square * value) * value;
      if (isLast && sum !== 0) continue;
      way[at] = value;
      if (isTaken(at)) continue;
      if (isLast) ways.push(way.slice());
      else extend(at + 1, sum);
      if (ways.length > most) return;
    }
  };
  extend(0, known[0] - known[1]);
  return ways.length > most ? undefined : ways;
}

/** Such as "column 1 reads D + E = 12, where D is 5 or 7 and E is 3 to 7; (D, E) can only be (5, 7) or (7, 5)". */
export function waysText(ways: number[][], equation: Equation, board: LetterBoard): string {
  const intro = `${equation.text(board)}, where ${candidatesText(board, equation.open)}`;
  if (ways.length === 0) return `${intro}; no choice of those fits`;
  if (ways.length === 1) return `${intro}; only one choice of those fits`;
  const names = equation.open.map((unknown) => board.nameOf(unknown)).join(', ');
  const tuples = ways.map((way) => `(${way.join(', ')})`);
  return `${intro}; (${names}) can only be ${listed(tuples, 'or')}`;
}

/** What follows from a list of all the ways. */
export function fromWays(ways: number[][] | undefined, equation: Equation, board: LetterBoard): Finding | undefined {
  if (!ways) return undefined;
  const reason = () => waysText(ways, equation, board);
  return { narrowed: narrowTo(ways, equation, board), impossible: ways.length === 0, reason };
}

/** Each unknown keeps the values that it has in some way. */
export function narrowTo(ways: number[][], { open }: Equation, board: LetterBoard): Narrowing[] {
  const narrowed: Narrowing[] = [];
  for (let at = 0; at < open.length; at++) {
    narrowed.push(...board.keep(open[at], (value) => ways.some((way) => way[at] === value)));
  }
  return narrowed;
}
