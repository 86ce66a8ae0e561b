import { invalidRequest, PuzzleError } from '../core/errors.ts';
import { isSet } from '../core/fields.ts';
import { cellPosition, describeCell } from '../model/cells.ts';
import type { Kind } from '../model/kind.ts';
import type { Constraint, Path } from '../model/model.ts';
import { numberFromOne } from '../model/numbering.ts';
import { toCells } from '../model/rules.ts';
import type { Rules } from '../model/schema.ts';
import type { Sheet } from '../model/sheet.ts';
import { findPathConflicts } from './conflicts.ts';
import { PATH_ENGINES } from './engines/engines.ts';
import { randomPath, snake, solutionOf, varyPath } from './random.ts';
import { pathLadder } from './techniques/ladder.ts';

function pathKind(touch: Path['touch']): Kind {
  /** Whole squares of one side share their constraints, and so their lattice. */
  const ofSquares: Constraint[][] = [];
  const kind: Kind = {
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
    ladder: pathLadder,
    findConflicts: findPathConflicts,
    randomSolution: (model, random, budget) => randomPath(kind, model, random, budget),
    varySolution: varyPath,
    regularSolution: ({ shape }) =>
      shape.holes.length > 0 ? undefined : solutionOf(snake(shape, touch === 'corners')),
    describe({ shape }, result) {
      result.rows = shape.rows;
      result.columns = shape.columns;
      result.holes = shape.holes.map((cell) => cellPosition(cell, shape));
    },
  };
  return kind;
}

export const numbrix = pathKind('edges');
export const hidato = pathKind('corners');

function holesOf(sheet: Sheet, { holes }: Rules): number[] {
  const named = isSet(holes) ? toCells('holes', holes, sheet) : [];
  const filledIn = named.find((cell) => sheet.entries[cell]);
  if (filledIn !== undefined) {
    throw invalidRequest(
      `holes has ${describeCell(filledIn, sheet)}, which holds ${sheet.entries[filledIn]}. Keep one.`,
    );
  }
  const all = [...new Set([...sheet.holes, ...named])].sort((a, b) => a - b);
  if (all.length < sheet.entries.length) return all;
  throw new PuzzleError('empty_puzzle', 'Every cell is a hole, so there is no board.');
}
