import type { Conflicts } from '../model/conflicts.ts';
import type { Givens, Model, Shape } from '../model/model.ts';
import { cluesOf } from './gaps.ts';
import { type Lattice, latticeOf } from './lattice.ts';

type Add = (message: string, cells: number[]) => void;

/** Each kind of fault is looked for only if there is none of a plainer kind. */
export function findPathConflicts(model: Model, conflicts: Conflicts): void {
  const lattice = latticeOf(model);
  const givens = lattice.fromGrid(model.givens);
  const clues = cluesOf(givens);
  const inGrid = (cell: number) => lattice.gridCells[cell];
  const add: Add = (message, cells) => conflicts.add(message, cells.map(inGrid));
  if (conflicts.isEmpty) findBadDistances(givens, clues, lattice, add);
  if (conflicts.isEmpty && model.shape.holes.length > 0) findIsland(lattice, add);
  if (conflicts.isEmpty && lattice.alternates) findWrongColour(givens, clues, lattice, add);
  if (conflicts.isEmpty && lattice.alternates) findCrossing(givens, clues, lattice, model.shape, add);
}

function findBadDistances(givens: Givens, clues: number[], lattice: Lattice, add: Add): void {
  for (const [index, to] of clues.slice(1).entries()) {
    const from = clues[index];
    const steps = givens[to] - givens[from];
    const distance = lattice.distance(from, to);
    const pair = `${givens[from]} and ${givens[to]}`;
    if (distance > steps) {
      add(`${pair} are ${distance} steps apart, which is too far.`, [from, to]);
    } else if (lattice.alternates && (steps - distance) % 2 !== 0) {
      const parity = steps % 2 ? 'an odd' : 'an even';
      add(`${pair} need ${parity} number of steps between them, and no route has that.`, [from, to]);
    }
  }
}

function findIsland({ area, neighbours }: Lattice, add: Add): void {
  const reached = new Set([0]);
  for (const cell of reached) for (const other of neighbours[cell]) reached.add(other);
  if (reached.size === area) return;
  const beyond = neighbours.findIndex((_, cell) => !reached.has(cell));
  add('The holes cut the board in two, so no path joins these cells.', [0, beyond]);
}

function findWrongColour(givens: Givens, [first]: number[], lattice: Lattice, add: Add): void {
  const excess = Math.abs(lattice.colourExcess);
  const chessboard = 'With the board coloured like a chessboard,';
  if (excess > 1) {
    add(`${chessboard} one colour has ${excess} more cells than the other, but a path takes them in turn.`, []);
  } else if (first !== undefined && !lattice.colourAllows(first, givens[first])) {
    add(`${givens[first]} is on the wrong colour. ${chessboard} odd values take the colour with more cells.`, [first]);
  }
}

/** A stretch from border to border cuts the grid in two, and a Numbrix path cannot cross itself. */
function findCrossing(givens: Givens, clues: number[], lattice: Lattice, { rows, columns }: Shape, add: Add): void {
  /** A cell's place round the border, or -1 for an inner cell. */
  const clockwise = (cell: number) => {
    const [row, column] = [lattice.rows[cell], lattice.columns[cell]];
    if (row === 0 || column === columns - 1) return row + column;
    return row === rows - 1 || column === 0 ? 2 * (rows + columns - 2) - row - column : -1;
  };
  const border = clues.filter((cell) => clockwise(cell) >= 0);
  const places = border.map(clockwise);
  for (let first = 0; first + 3 < border.length; first++) {
    const isBetween = (place: number) => place > places[first] !== place > places[first + 1];
    for (let second = first + 2; second + 1 < border.length; second++) {
      if (isBetween(places[second]) === isBetween(places[second + 1])) continue;
      const cells = [border[first], border[first + 1], border[second], border[second + 1]];
      const [a, b, c, d] = cells.map((cell) => givens[cell]);
      add(`The path from ${a} to ${b} would have to cross the path from ${c} to ${d}.`, cells);
      return;
    }
  }
}
