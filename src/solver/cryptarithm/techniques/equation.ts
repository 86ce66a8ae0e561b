import type { Board, Finding } from './board.ts';
import type { Column, Part, Problem } from './columns.ts';
import type { DirectTechnique } from './technique.ts';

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
  text(board: Board): string;
}

export type Reasoning = (equation: Equation, board: Board) => Finding | undefined;

/** A technique that looks at one column at a time. */
export function byColumn(name: string, rating: number, reasoning: Reasoning): DirectTechnique {
  const technique = {
    name,
    rating,
    argumentsFor: ({ columns }: Problem) =>
      columns.flat().map((column) => ({
        technique,
        reads: column.unknowns,
        place: column.name,
        find: (board: Board) => reasoning(readColumn(column, board), board),
      })),
  };
  return technique;
}

/** Many arguments read a column between one change to it and the next, so the last reading of each is kept. */
const lastRead = new WeakMap<Column, { settled: Board['settled']; equation: Equation }>();

export function readColumn(column: Column, board: Board): Equation {
  const { unknowns } = column;
  const last = lastRead.get(column);
  if (last && unknowns.every((unknown, at) => board.settled[unknown] === last.settled[at])) return last.equation;
  const equation = substitute(column, board);
  lastRead.set(column, { settled: unknowns.map((unknown) => board.settled[unknown]), equation });
  return equation;
}

function substitute(column: Column, { settled, budget }: Board): Equation {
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
  const text = (board: Board) => {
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

export function sideText(equation: Equation, side: number, board: Board): string {
  const constant = equation.known[side] === 0 ? [] : [{ coefficient: equation.known[side], symbols: [] }];
  return sumText([...equation.sides[side], ...constant], board);
}

export const equationText = (equation: Equation, board: Board): string =>
  `${sideText(equation, 0, board)} = ${sideText(equation, 1, board)}`;

/** With the known values put in. A carry that is known to be 0 is not written. */
function sumText(parts: Part[], board: Board): string {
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
