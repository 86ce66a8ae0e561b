import type { Budget } from '../core/budget.ts';
import { filled, luby, range } from '../core/numbers.ts';
import type { Random } from '../core/random.ts';
import type { Kind } from '../model/kind.ts';
import { groupsWithRole, hasOnly, hasOnlyRoles, type Model, withGivens } from '../model/model.ts';
import { anySolution, noSolutionError, solveScattered } from '../model/scatter.ts';
import { boxRowsOf } from './areas.ts';
import { searchNear, suitsBacktracking } from './engines/backtrack.ts';

const RESTART_WORK = 10_000;
/** Then clause learning is called in, which is quicker to prove that there is no solution. */
const MAX_RESTARTS = 500;

export function randomSudoku(kind: Kind, model: Model, random: Random, budget: Budget): number[] {
  const side = model.shape.rows;
  const height = boxRowsOf(model);
  if (height && hasOnlyRoles(model, 'row', 'column', 'box')) return fillBoxes(kind, model, height, random, budget);
  // Only where no rule speaks of values may they change names. The first row may then as well run in order, which
  // shortens a proof that there is no solution.
  if (!hasOnly(model, 'allDifferent') || model.candidates) {
    return guessAtRandom(model, random, budget) ?? solveScattered(kind, model, side, random, budget);
  }
  const firstRow = model.givens.map((_, cell) => (cell < side ? cell + 1 : 0));
  const solution =
    guessAtRandom(withGivens(model, firstRow), random, budget) ?? solveScattered(kind, model, side, random, budget);
  const indexes = random.shuffle(range(side));
  return solution.map((index) => indexes[index - 1] + 1);
}

function guessAtRandom(model: Model, random: Random, budget: Budget): number[] | undefined {
  for (let restart = 0; restart < MAX_RESTARTS && suitsBacktracking(model); restart++) {
    const guide = model.givens.map(() => 1 + random.below(model.values.length));
    const solution = searchNear(model, guide, RESTART_WORK * luby(restart), budget);
    if (solution === null) throw noSolutionError();
    if (solution) return solution;
  }
  return undefined;
}

/** Boxes that share no line can be filled freely. Small grids may then have no solution, and get fewer. */
function fillBoxes(kind: Kind, model: Model, height: number, random: Random, budget: Budget): number[] {
  const side = model.shape.rows;
  const width = side / height;
  const boxes = groupsWithRole(model, 'box');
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
