import { z } from 'zod';
import { formatCount } from '../core/errors.ts';
import { LIMITS } from '../core/limits.ts';
import { flag, type Input, integer, listOf, long, named, option, ordinal } from '../core/schema.ts';
import { PATTERN_NAMES } from './patterns.ts';

const position = { row: ordinal, column: ordinal };
export const CellPosition = named('CellPosition', z.object(position));
export type CellPosition = z.output<typeof CellPosition>;

const { solveSide, solveCells } = LIMITS;

const cellList = listOf(z.strictObject(position), solveCells);
const square = <Entry extends z.ZodType>(entry: Entry) => listOf(listOf(entry, solveSide), solveSide);
/** A rule that is written out, with room for the longest number in every cell. */
export const ruleText = z.string().max(20 * solveCells);
const MAX_SUM = solveSide * LIMITS.magicValue;

/** One of a Sudoku's `constraints`. Which types there are, and what each needs, is known to sudoku/rules/. */
export const StatedRule = z.strictObject({
  type: z.string(),
  cells: option(cellList, 'In order along a line, or from a clue outside the grid.'),
  value: option(integer.max(LIMITS.ruleValue), 'The clue, sum, difference, ratio or modulus.'),
  values: option(listOf(ordinal.max(solveSide), 4), 'Of a quadruple.'),
  circle: option(cellList, 'Of an arrow: one to three cells, read as a decimal number.'),
  copy: option(cellList, 'Of a clone: the cell that matches each of `cells`.'),
});
export type StatedRule = z.input<typeof StatedRule>;

export const ruleOptions = {
  boxRows: option(
    ordinal.max(solveSide),
    'Sudoku: the height of a box. By default boxes are nearly square, and wider than tall.',
  ),
  symbols: option(z.string().max(100), 'Sudoku: spells the values, such as 0123456789ABCDEF.'),
  diagonals: flag('Sudoku: each value once on both long diagonals too.'),
  regions: option(
    z.union([square(integer), ruleText]),
    'Sudoku: jigsaw regions in place of the boxes, as n rows of n labels, or one character for each cell.',
  ),
  cages: option(
    listOf(z.strictObject({ sum: integer.optional(), cells: cellList }), solveCells).refine(
      (cages) => cages.reduce((count, { cells }) => count + cells.length, 0) <= solveCells,
      `at most ${formatCount(solveCells)} cells in all`,
    ),
    'Sudoku: killer cages. The values in a cage differ, and add up to its sum if it has one.',
  ),
  candidates: option(
    square(listOf(integer, solveSide)),
    'Sudoku: a rule of the values that each cell may take, as n rows of n lists. For hints, send pencil marks as `marks`.',
  ),
  holes: option(cellList, 'Numbrix and Hidato: cells that are not on the board.'),
  values: option(
    z.union([listOf(long, solveCells), ruleText]),
    'Magic squares: the integers to place, as a list, as 2,4,6 or 0..8, or any.',
  ),
  sum: option(long.min(-MAX_SUM).max(MAX_SUM), 'Magic squares: what each line adds up to.'),
};
export type Rules = Input<typeof ruleOptions> & { constraints?: readonly StatedRule[] };
export type Cage = NonNullable<Rules['cages']>[number];

export const Conflict = named('Conflict', z.object({ message: z.string(), cells: z.array(CellPosition) }));
export type Conflict = z.output<typeof Conflict>;

export const patternName = z.enum(PATTERN_NAMES);

export const Grade = z.object({
  rating: z.number().min(0).describe("That of the hardest step, on Sudoku Explainer's scale."),
  difficulty: z
    .enum(['easy', 'medium', 'hard', 'diabolical'])
    .describe('By the rating: under 1.5, under 2.5, under 5, or more.'),
  ratingIsLowerBound: z.boolean().describe('A trial was needed, or time ran out.'),
});
export type Grade = z.output<typeof Grade>;
