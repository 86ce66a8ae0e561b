import type { Budget } from '../core/budget.ts';
import { PuzzleError } from '../core/errors.ts';
import { filled, range } from '../core/numbers.ts';
import type { Random } from '../core/random.ts';
import type { Sheet } from '../formats/sheet.ts';
import { cellPosition, describeCell } from '../grid/grid.ts';
import type { Kind } from '../grid/kind.ts';
import type { Constraint, Model, Path } from '../grid/model.ts';
import { numberFromOne } from '../grid/numbering.ts';
import { badRule, isSet, toCells } from '../grid/rules.ts';
import type { Rules } from '../grid/schema.ts';
import { findPathConflicts } from './conflicts.ts';
import { PATH_ENGINES } from './engines/engines.ts';
import { latticeOf } from './lattice.ts';

const SHUFFLES_PER_CELL = 60;

function pathKind(touch: Path['touch']): Kind {
  /** Whole squares of one side share their constraints, and so their lattice. */
  const ofSquares: Constraint[][] = [];
  return {
    rules: ['holes'],
    notation: () => ({ zeroIsBlank: true, isBoard: true, leastSide: 3 }),
    toModel(sheet, rules) {
      const { rows, columns } = sheet;
      const holes = holesOf(sheet, rules);
      let constraints: Constraint[] = [{ type: 'path', touch }];
      if (rows === columns && holes.length === 0) constraints = ofSquares[rows] ??= constraints;
      const { values, givens } = numberFromOne(sheet, rows * columns - holes.length);
      return { shape: { rows, columns, holes }, values, givens, candidates: undefined, constraints };
    },
    engines: PATH_ENGINES,
    findConflicts: findPathConflicts,
    randomSolution,
    describe({ shape }, result) {
      result.rows = shape.rows;
      result.columns = shape.columns;
      result.holes = shape.holes.map((cell) => cellPosition(cell, shape));
    },
  };
}

export const numbrix = pathKind('edges');
export const hidato = pathKind('corners');

function holesOf(sheet: Sheet, { holes }: Rules): number[] {
  const named = isSet(holes) ? toCells('holes', holes, sheet) : [];
  const filledIn = named.find((cell) => sheet.entries[cell]);
  if (filledIn !== undefined) {
    throw badRule(`holes has ${describeCell(filledIn, sheet)}, which holds ${sheet.entries[filledIn]}. Keep one.`);
  }
  const all = [...new Set([...sheet.holes, ...named])].sort((a, b) => a - b);
  if (all.length < sheet.entries.length) return all;
  throw new PuzzleError('empty_puzzle', 'Every cell is a hole, so there is no board.');
}

/** Starts from a snake, and makes backbite moves: join an end to one of its neighbours, and cut the loop that makes. */
function randomSolution(model: Model, random: Random, budget: Budget): number[] {
  const { area, neighbours } = latticeOf(model);
  const { columns } = model.shape;
  const path = range(area).map((i) => (Math.floor(i / columns) % 2 ? i - 2 * (i % columns) + columns - 1 : i));
  for (let move = area > 1 ? SHUFFLES_PER_CELL * area : 0; move > 0; move--) {
    if (random.below(2)) path.reverse();
    const around = neighbours[path[area - 1]];
    const joined = path.indexOf(around[random.below(around.length)]);
    for (let low = joined + 1, high = area - 1; low < high; low++, high--) {
      const cell = path[low];
      path[low] = path[high];
      path[high] = cell;
    }
    budget.spend(5 + (area >> 3));
  }
  const solution = filled(area, 0);
  for (const [index, cell] of path.entries()) solution[cell] = index + 1;
  return solution;
}
