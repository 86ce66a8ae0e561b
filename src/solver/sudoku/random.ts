import type { Budget } from '../core/budget.ts';
import { filled, luby, range } from '../core/numbers.ts';
import type { Random } from '../core/random.ts';
import type { Kind } from '../model/kind.ts';
import { constraintsOf, hasOnly, type Model, withGivens } from '../model/model.ts';
import { anySolution, noSolutionError, solveScattered } from '../model/scatter.ts';
import { boxRowsOf } from './areas.ts';
import { Bitboard, suitsBitboard } from './bitboard.ts';

const RESTART_WORK = 10_000;

export function randomSudoku(kind: Kind, model: Model, random: Random, budget: Budget): number[] {
  const side = model.shape.rows;
  const height = boxRowsOf(model);
  if (height && model.constraints.length === 3 * side) return fillBoxes(kind, model, height, random, budget);
  const solution = suitsBitboard(model)
    ? guessAtRandom(model, random, budget)
    : solveScattered(kind, model, side, random, budget);
  // Only where no rule speaks of values may they change names.
  if (!hasOnly(model, 'allDifferent')) return solution;
  const indexes = random.shuffle(range(side));
  return solution.map((index) => indexes[index - 1] + 1);
}

function guessAtRandom(model: Model, random: Random, budget: Budget): number[] {
  const side = model.shape.rows;
  // Values can change names, so the first row may as well run in order. That shortens a proof that there is no solution.
  const givens = model.givens.map((_, cell) => (cell < side ? cell + 1 : 0));
  for (let restart = 0; ; restart++) {
    const board = new Bitboard(
      model,
      givens.map(() => 1 + random.below(side)),
      budget,
    );
    const isSolved = budget.attempt(RESTART_WORK * luby(restart), () => board.solve(givens));
    if (isSolved) return givens.map((given, cell) => given || board.found[cell]);
    if (isSolved === false) throw noSolutionError();
  }
}

/** Boxes that share no line can be filled freely. Small grids may then have no solution, and get fewer. */
function fillBoxes(kind: Kind, model: Model, height: number, random: Random, budget: Budget): number[] {
  const side = model.shape.rows;
  const width = side / height;
  const boxes = constraintsOf(model, 'allDifferent').slice(2 * side);
  for (let seeded = Math.min(width, height); ; seeded = Math.max(1, seeded - 1)) {
    const givens = filled(side * side, 0);
    for (const step of range(seeded)) {
      random.shuffle(boxes[step * (height + 1)].cells.slice()).forEach((cell, index) => {
        givens[cell] = index + 1;
      });
    }
    const solution = anySolution(kind, withGivens(model, givens), budget);
    if (!solution) continue;
    const rows = shuffleLines(side, height, random);
    const columns = shuffleLines(side, width, random);
    return rows.flatMap((row) => columns.map((column) => solution[row * side + column]));
  }
}

/** An order of the lines that keeps each box whole. */
const shuffleLines = (side: number, perBox: number, random: Random) =>
  random.shuffle(range(side / perBox)).flatMap((band) => random.shuffle(range(perBox)).map((i) => band * perBox + i));
