import { z } from 'zod';
import { LIMITS } from '../core/limits.ts';
import { count, flag, type Input, listOf, long, named, option, ordinal, timeoutMs } from '../core/schema.ts';
import { DEFAULT_SIZE } from '../model/cells.ts';
import { Grade, patternName, ruleOptions, ruleText } from '../model/schema.ts';
import { GridPuzzle, GridResult, kind, kindOption, linkOption, rows } from '../schema.ts';
import { constraints } from '../sudoku/rules/schema.ts';
import { SYMMETRY_NAMES, VARIANTS } from './choices.ts';
import { MAX_SEED_CHARACTERS } from './seeds.ts';

const { boxRows, diagonals, regions, holes, values, sum } = ruleOptions;
const seed = z.union([long.min(0), z.string().min(1).max(MAX_SEED_CHARACTERS)]);

export const generateGridOptions = {
  kind: kindOption,
  size: option(ordinal, 'The side, up to 36. A pattern, regions or values also set it.', DEFAULT_SIZE),
  seed: seed.optional().describe('A number, or a text such as a date. With the same order it gives the same puzzle.'),
  difficulty: Grade.shape.difficulty.optional().describe('What explaining the puzzle must say of it.'),
  minRating: z.number().min(0).optional().describe('The lowest rating that will do, from 1.0 to 9.5.'),
  maxRating: z.number().min(0).optional().describe('The highest rating that will do.'),
  needs: option(patternName, 'Sudoku: a pattern. Hints solve the puzzle with it, and with nothing harder.'),
  givens: count
    .max(LIMITS.solveCells)
    .optional()
    .describe('Exactly how many givens there are. 0 means as few as it takes, and in a killer none.'),
  symmetry: option(z.enum(SYMMETRY_NAMES), 'Of the places of the givens.', 'none'),
  pattern: option(
    z.union([listOf(listOf(z.boolean(), LIMITS.boardSide), LIMITS.boardSide), ruleText]),
    'Where the givens stand: rows of booleans, text with x and ., or ring for a Numbrix or Hidato of odd side.',
  ),
  keepEnds: flag('Numbrix and Hidato: give the first and last numbers.'),
  variant: z.enum(VARIANTS).optional().describe('Sudoku: make killer cages, jigsaw regions, or clues of one kind.'),
  boxRows,
  diagonals,
  regions,
  constraints,
  rows: ordinal.optional().describe('Numbrix and Hidato: the height of the board, if it is not size.'),
  columns: ordinal.optional().describe('Numbrix and Hidato: its width, if it is not size.'),
  holes,
  values,
  sum,
  rate: flag('Rate the puzzle, even if no difficulty was ordered.'),
  link: linkOption,
  timeoutMs,
};
export type OrderOptions = Input<typeof generateGridOptions>;

export const generateGridsOptions = {
  ...generateGridOptions,
  difficulty: z
    .enum([...Grade.shape.difficulty.options, 'mixed'])
    .optional()
    .describe('What explaining each puzzle must say of it. `mixed` is an equal share of each, easiest first.'),
  count: option(ordinal.max(LIMITS.generatedGrids), 'How many different puzzles to make, up to 10,000.', 1),
};

export const GeneratedGrid = named(
  'GeneratedGrid',
  z.object({
    kind,
    size: ordinal,
    boxRows: GridResult.shape.boxRows,
    seed: seed.describe('With the same order, it gives this puzzle again.'),
    givens: count,
    minimal: z.boolean().describe('Proved: no single given can be removed.'),
    ...Grade.partial().shape,
    cells: GridPuzzle.shape.cells,
    solution: rows,
    puzzle: GridPuzzle,
    link: GridResult.shape.link,
  }),
);
export type GeneratedGrid = z.output<typeof GeneratedGrid>;
