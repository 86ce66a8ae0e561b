import type { LetterBoard } from './board.ts';
import type { Column, Part } from './problem.ts';

/** What a column, or two together, say on some board: the parts on the left, less those on the right, make 0. */
export interface Equation {
  /** Only open unknowns are among their symbols. Like parts are collected, and those on the right are negative. */
  parts: Part[];
  /** The known digits on each side, added up. */
  known: [left: number, right: number];
  /** The carries first. */
  open: number[];
  isLinear: boolean;
  /** Of a lone column, if it is open. */
  carryOut?: number;
  /** A clause that tells the reader where it comes from, and ends with the equation itself. */
  text(board: LetterBoard): string;
}

export function readColumn(column: Column, board: LetterBoard): Equation {
  const parts: Part[] = [];
  const known: Equation['known'] = [0, 0];
  let cancels = false;
  for (let side = 0; side < 2; side++) {
    for (const part of side === 0 ? column.left : column.right) {
      let { coefficient } = part;
      const symbols: number[] = [];
      for (const symbol of part.symbols) {
        const value = symbol < 0 ? ~symbol : board.settled[symbol];
        if (value === undefined) symbols.push(symbol);
        else coefficient *= value;
      }
      if (symbols.length === 0) known[side] += coefficient;
      else if (coefficient !== 0 && collect(parts, side === 0 ? coefficient : -coefficient, symbols)) cancels = true;
    }
  }
  const text = (now: LetterBoard) => {
    const written = [column.left, column.right].map((side) => sumText(side, now));
    // A result that is known is written as a person would: 14, and not 4 + 10.
    if (column.right.every(({ symbols }) => symbols.every((one) => one < 0 || !now.isOpen(one))))
      written[1] = `${known[1]}`;
    return `${column.name} reads ${written.join(' = ')}${cancels ? `, that is ${equationText(equation, now)}` : ''}`;
  };
  const equation = equationOf(parts, cancels ? netOf(known[0] - known[1]) : known, board, text, column.carryOut);
  return equation;
}

/** Two true equations may be added (`sign` 1), or one taken from the other (-1). */
export function combine(a: Equation, b: Equation, sign: number, board: LetterBoard): Equation {
  const parts: Part[] = a.parts.map((part) => ({ ...part }));
  for (const { coefficient, symbols } of b.parts) collect(parts, sign * coefficient, symbols);
  const known = netOf(a.known[0] - a.known[1] + sign * (b.known[0] - b.known[1]));
  const how = sign > 0 ? 'adding' : 'subtracting';
  const text = (now: LetterBoard) => `${a.text(now)}, and ${b.text(now)}; ${how} gives ${equationText(equation, now)}`;
  const equation = equationOf(parts, known, board, text);
  return equation;
}

/** Adds a part to a list, and returns whether it cancels some of a like one. */
function collect(parts: Part[], coefficient: number, symbols: number[]): boolean {
  const like = parts.find(
    ({ symbols: others }) =>
      (others[0] === symbols[0] && others[1] === symbols[1]) || (others[0] === symbols[1] && others[1] === symbols[0]),
  );
  const cancels = like !== undefined && like.coefficient * coefficient < 0;
  if (like) like.coefficient += coefficient;
  else parts.push({ coefficient, symbols });
  return cancels;
}

const netOf = (excess: number): Equation['known'] => (excess > 0 ? [excess, 0] : [0, 0 - excess]);

function equationOf(
  all: Part[],
  known: Equation['known'],
  board: LetterBoard,
  text: Equation['text'],
  carryOut = -1,
): Equation {
  const parts = all.filter(({ coefficient }) => coefficient !== 0);
  const open: number[] = [];
  for (const { symbols } of parts) {
    for (const symbol of symbols) {
      if (open.includes(symbol)) continue;
      if (board.isLetter(symbol)) open.push(symbol);
      else open.unshift(symbol);
    }
  }
  const isLinear = parts.every(({ symbols }) => symbols.length === 1);
  return { parts, known, open, isLinear, text, carryOut: open.includes(carryOut) ? carryOut : undefined };
}

/** The open parts on the left (`sign` 1) or on the right (-1), all positive. */
export const sideOf = ({ parts }: Equation, sign: number): Part[] =>
  parts.flatMap(({ coefficient, symbols }) =>
    sign * coefficient > 0 ? [{ coefficient: sign * coefficient, symbols }] : [],
  );

function equationText(equation: Equation, board: LetterBoard): string {
  const sides = equation.known.map((coefficient, side) => [
    ...sideOf(equation, side === 0 ? 1 : -1),
    ...(coefficient === 0 ? [] : [{ coefficient, symbols: [] }]),
  ]);
  return sides.map((side) => sumText(side, board)).join(' = ');
}

/** With the known values put in. A carry that is known to be 0 is not written. */
export function sumText(parts: Part[], board: LetterBoard): string {
  const written = parts.flatMap(({ coefficient, symbols }): (string | number)[] => {
    const carry = symbols.length === 1 && !board.isLetter(symbols[0]) ? board.settled[symbols[0]] : undefined;
    if (carry !== undefined) return carry === 0 ? [] : [coefficient * carry];
    const factors = symbols.map((symbol) => (symbol < 0 ? ~symbol : (board.settled[symbol] ?? board.nameOf(symbol))));
    return [(coefficient === 1 && factors.length > 0 ? factors : [coefficient, ...factors]).join('×')];
  });
  return written.join(' + ').replaceAll('+ -', '- ') || '0';
}

/** The most (`end` 1) or the least (-1) that a part can add to the left side less the right. */
export function extremeOf({ coefficient, symbols }: Part, end: number, board: LetterBoard): number {
  const way = end * coefficient;
  const first = coefficient * board.endOf(symbols[0], way);
  return symbols.length > 1 ? first * board.endOf(symbols[1], way) : first;
}
