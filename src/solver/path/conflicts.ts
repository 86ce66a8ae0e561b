import { findRepeatedNumbers } from '../grid/numbering.ts';
import { type Conflict, conflict, type Givens } from '../grid/rules.ts';
import { cluesOf } from './gaps.ts';
import type { Lattice } from './lattice.ts';

export function findPathConflicts(givens: Givens, lattice: Lattice): Conflict[] {
  const { size } = lattice;
  const repeats = findRepeatedNumbers(givens, size);
  if (repeats.length > 0) return repeats;

  const clues = cluesOf(givens);
  const conflicts = clues.slice(1).flatMap((to, index) => {
    const from = clues[index];
    const steps = givens[to] - givens[from];
    const distance = lattice.distance(from, to);
    const pair = `${givens[from]} and ${givens[to]}`;
    if (distance > steps) return [conflict(`${pair} are ${distance} steps apart, which is too far.`, [from, to], size)];
    if (!lattice.alternates || (steps - distance) % 2 === 0) return [];
    const parity = steps % 2 ? 'an odd' : 'an even';
    return [conflict(`${pair} need ${parity} number of steps between them, and no route has that.`, [from, to], size)];
  });
  if (conflicts.length > 0 || clues.length === 0) return conflicts;
  if (!lattice.colourAllows(clues[0], givens[clues[0]])) {
    const rule = "On a grid of odd side, coloured like a chessboard, odd values take the corners' colour.";
    return [conflict(`${givens[clues[0]]} is on the wrong colour. ${rule}`, [clues[0]], size)];
  }
  return lattice.alternates ? findCrossing(givens, clues, size) : [];
}

/** A stretch from border to border cuts the grid in two, and a Numbrix path cannot cross itself. */
function findCrossing(givens: Givens, clues: number[], size: number): Conflict[] {
  const last = size - 1;
  const clockwise = (cell: number) => {
    const [row, column] = [Math.floor(cell / size), cell % size];
    if (row === 0 || column === last) return row + column;
    return row === last || column === 0 ? 4 * last - row - column : -1;
  };
  const border = clues.filter((cell) => clockwise(cell) >= 0);
  const places = border.map(clockwise);
  for (let first = 0; first + 3 < border.length; first++) {
    const isBetween = (place: number) => place > places[first] !== place > places[first + 1];
    for (let second = first + 2; second + 1 < border.length; second++) {
      if (isBetween(places[second]) === isBetween(places[second + 1])) continue;
      const cells = [border[first], border[first + 1], border[second], border[second + 1]];
      const [a, b, c, d] = cells.map((cell) => givens[cell]);
      return [conflict(`The path from ${a} to ${b} would have to cross the path from ${c} to ${d}.`, cells, size)];
    }
  }
  return [];
}
