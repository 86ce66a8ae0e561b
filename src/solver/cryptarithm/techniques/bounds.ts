import type { Board, Narrowing } from './board.ts';
import type { Part } from './columns.ts';
import { byColumn, type Equation, type Reasoning, sideOf, sideText } from './equation.ts';

/**
 * The two sides of a column are equal, so neither is more than the other can be. Each side is greatest when its
 * unknowns are, and least when they are; letters that must differ cannot all have the greatest digit, or the least.
 * A value is ruled out if, with it, one side cannot come up to the least of the other.
 */
export const compareSides: Reasoning = (equation, board) => {
  const sides = [sideOf(equation, 0), sideOf(equation, 1)];
  for (const high of [0, 1]) {
    const low = 1 - high;
    const most = equation.known[high] + extreme(sides[high], 1, board);
    const least = equation.known[low] + extreme(sides[low], -1, board);
    const reason = () => `${equation.text()}; ${limitsText(equation, high, most, least, board)}`;
    if (most < least) return { narrowed: [], impossible: true, reason: () => `${reason()}, which is impossible` };
    const narrowed = [
      ...reach(sides[high], 1, least - equation.known[high], board),
      ...reach(sides[low], -1, most - equation.known[low], board),
    ];
    // A letter of a product may be narrowed from both sides, and the second can wait for another step.
    const once = narrowed.filter(({ unknown }, at) => narrowed.findIndex((one) => one.unknown === unknown) === at);
    if (once.length > 0) return { narrowed: once, reason };
  }
  return undefined;
};

export const bounds = byColumn('bounds', 2, compareSides);

const endOf = (unknown: number, sign: number, board: Board) => (sign > 0 ? board.most(unknown) : board.least(unknown));

/** The most (sign 1) or the least (sign -1) that some parts can add up to. */
function extreme(parts: Part[], sign: number, board: Board): number {
  let [rest, apart] = [0, 0];
  const letters: Part[] = [];
  for (const part of parts) {
    const { coefficient, symbols } = part;
    const end =
      coefficient * endOf(symbols[0], sign, board) * (symbols.length > 1 ? endOf(symbols[1], sign, board) : 1);
    if (symbols.length === 1 && board.isDistinct(symbols[0])) {
      letters.push(part);
      apart += end;
    } else rest += end;
  }
  if (letters.length < 2) return rest + apart;
  // No assignment does better than the best digits that any of them has, given out to the heaviest first.
  letters.sort((a, b) => b.coefficient - a.coefficient);
  const { base } = board.problem;
  let [shared, given] = [0, 0];
  for (let digit = sign > 0 ? base - 1 : 0; given < letters.length && digit >= 0 && digit < base; digit -= sign) {
    if (letters.some(({ symbols }) => board.candidates[symbols[0]].includes(digit))) {
      shared += letters[given++].coefficient * digit;
    }
  }
  return rest + (given === letters.length && sign * shared < sign * apart ? shared : apart);
}

/** Keeps the values with which the parts can still come up to a target (sign 1), or stay down to it (sign -1). */
function reach(parts: Part[], sign: number, target: number, board: Board): Narrowing[] {
  const narrowed: Narrowing[] = [];
  for (const part of parts) {
    const others = parts.filter((other) => other !== part);
    const rest = extreme(others, sign, board);
    part.symbols.forEach((unknown, at) => {
      const partner = part.symbols[1 - at];
      const times = part.coefficient * (partner === undefined ? 1 : endOf(partner, sign, board));
      narrowed.push(...board.keep(unknown, (value) => sign * (rest + times * value) >= sign * target));
    });
  }
  return narrowed;
}

function limitsText(equation: Equation, high: number, most: number, least: number, board: Board): string {
  const limit = (side: number, words: string, value: number) =>
    sideOf(equation, side).length === 0 ? [] : [`${sideText(equation, side, board)} is at ${words} ${value}`];
  return [...limit(high, 'most', most), ...limit(1 - high, 'least', least)].join(' and ') || 'the sides differ';
}
