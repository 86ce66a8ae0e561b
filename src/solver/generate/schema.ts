import { z } from 'zod';
import { LIMITS } from '../core/limits.ts';
import { count, flag, type Input, named, ordinal, timeoutMs } from '../core/schema.ts';
import { DEFAULT_SIZE } from '../model/cells.ts';
import { Grade, rule, ruleOptions } from '../model/schema.ts';
import { GridPuzzle, GridResult, kind, kindOption, rows } from '../schema.ts';
import { SYMMETRY_NAMES, VARIANTS } from './choices.ts';
import { MAX_SEED_CHARACTERS } from './seeds.ts';

const { boxRows, diagonals, regions, holes, values, sum } = ruleOptions;
const seed = z.union([count, z.string().min(1).max(MAX_SEED_CHARACTERS)], {
  error: `expected a whole number from 0, or a text of 1 to ${MAX_SEED_CHARACTERS} characters`,
});

export const generateGridOptions = {
  kind: kindOption,
  // The default is only described, since a pattern or the rules may set the size instead.
  size: ordinal
    .optional()
    .meta({ default: DEFAULT_SIZE, description: 'The side, up to 36. A pattern, regions or values also set it.' }),
  seed: seed.optional().describe('A number, or a text such as a date. With the same order it gives the same puzzle.'),
  difficulty: Grade.shape.difficulty.optional().describe('What explaining the puzzle must say of it.'),
  minRating: z.number().min(0).optional().describe('The lowest rating that will do, from 1.0 to 9.5.'),
  maxRating: z.number().min(0).optional().describe('The highest rating that will do.'),
  givens: count
    .max(LIMITS.solveCells)
    .optional()
    .describe('How many givens there are. In an order of just kind, size and boxRows, a minimal puzzle may have more.'),
  symmetry: z.enum(SYMMETRY_NAMES).default('none').describe('Of the places of the givens.'),
  pattern: rule(
    z.union([z.array(z.array(z.boolean()).readonly()).readonly(), z.string()]),
    'Where the givens stand: rows of booleans, text with x and ., or ring for a Numbrix or Hidato of odd side.',
  ),
  keepEnds: flag('Numbrix and Hidato: give the first and last numbers.'),
  variant: z.enum(VARIANTS).optional().describe('Sudoku: make killer cages, or jigsaw regions.'),
  boxRows,
  diagonals,
  regions,
  rows: ordinal.optional().describe('Numbrix and Hidato: the height of the board, if it is not size.'),
  columns: ordinal.optional().describe('Numbrix and Hidato: its width, if it is not size.'),
  holes,
  values,
  sum,
  rate: flag('Rate the puzzle, even if no difficulty was ordered.'),
  timeoutMs,
};
export type OrderOptions = Input<typeof generateGridOptions>;

export const GeneratedGrid = named(
  'GeneratedGrid',
  z.object({
    kind,
    size: GridResult.shape.size,
    boxRows: GridResult.shape.boxRows,
    seed: seed.describe('With the same order, it gives this puzzle again.'),
    givens: count,
    minimal: z.boolean().describe('Proved: no single given can be removed.'),
    ...Grade.partial().shape,
    cells: GridPuzzle.shape.cells,
    solution: rows,
    puzzle: GridPuzzle,
  }),
);
export type GeneratedGrid = z.output<typeof GeneratedGrid>;
