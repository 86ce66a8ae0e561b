import { z } from 'zod';
import { LIMITS } from './core/limits.ts';
import {
  count,
  flag,
  long,
  named,
  option,
  ordinal,
  readingNotes,
  SearchSummary,
  searchOptions,
} from './core/schema.ts';
import { KIND_NAMES } from './kinds.ts';
import { CellPosition, Conflict, Grade, ruleOptions } from './model/schema.ts';
import { readOptions } from './read/schema.ts';
import { RuleDrawing } from './sudoku/drawing/schema.ts';
import { Constraint, constraints } from './sudoku/rules/schema.ts';

export const kind = z.enum(KIND_NAMES);
export const kindOption = option(kind, 'The rules of the puzzle.', 'sudoku');

/** What it takes to read a puzzle. */
export const puzzleOptions = {
  kind: option(
    z.enum([...KIND_NAMES, 'auto']),
    'The rules of the puzzle. By default, those that a heading names, or else sudoku. auto also goes by the grid.',
  ),
  ...readOptions,
  ...ruleOptions,
  constraints,
  size: option(ordinal.max(LIMITS.solveSide), 'The side, where the grid is left out.', 9),
};

export const linkOption = flag('Sudoku: add `link`, a SudokuPad URL that holds the puzzle.');

export const gridOptions = {
  ...puzzleOptions,
  rate: flag('Rate the puzzle too, if it has exactly one solution.'),
  restate: flag('Add `puzzle`: the givens and rules as they were read.'),
  drawing: flag("Add `drawing`: a Sudoku's rules as shapes and sentences, for a page of your own."),
  link: linkOption,
  possible: flag('Add `possible`: for each cell, the values that it has in some solution.'),
  compact: flag('Give each solution as one string of characters.'),
  ...searchOptions('2'),
};

/** The values of a magic square may be large. */
export const rows = z.array(z.array(long));

export const GridPuzzle = named(
  'GridPuzzle',
  z
    .object({
      kind,
      cells: z.array(z.array(long.nullable())).describe('The rows, with null for a blank or a hole.'),
      boxRows: ordinal.optional(),
      symbols: z.string().optional(),
      diagonals: z.boolean().optional(),
      regions: rows.optional(),
      cages: z.array(z.object({ sum: z.int().optional(), cells: z.array(CellPosition) })).optional(),
      candidates: z.array(rows).optional(),
      constraints: z.array(Constraint).optional(),
      holes: z.array(CellPosition).optional(),
      values: z.union([z.array(long), z.literal('any')]).optional(),
      sum: long.optional(),
    })
    .describe('A puzzle with its rules, as the body that /grid/solve, /grid/explain and /grid/hint take.'),
);
export type GridPuzzle = z.output<typeof GridPuzzle>;

export const scanned = GridPuzzle.optional().describe('If it came as a picture: the puzzle as it was read.');

export const GridSolution = named('GridSolution', z.union([rows, z.string().describe('With `compact`.')]));

export const GridResult = named(
  'GridResult',
  z.object({
    kind,
    size: count.describe("The side, or the longer side of a board. 0 if a batch's time ran out before it was read."),
    ...SearchSummary.shape,
    boxRows: ordinal.optional().describe('Sudoku: the height of a box.'),
    values: z.array(count).optional().describe("Sudoku: the puzzle's own numbering, which the solutions use."),
    rows: ordinal.optional().describe('Numbrix and Hidato: the height of the board.'),
    columns: ordinal.optional().describe('Numbrix and Hidato: its width.'),
    holes: z.array(CellPosition).optional().describe('Numbrix and Hidato: cells that are off it. They hold 0.'),
    ...readingNotes,
    conflicts: z
      .array(Conflict)
      .optional()
      .describe(`Givens that break the rules, up to ${LIMITS.conflictCells} cells.`),
    moreConflicts: z.boolean().optional().describe('There are more conflicts than those listed.'),
    ...Grade.partial().shape,
    possible: z.array(rows).optional().describe('For each cell of each row, the values that it has in some solution.'),
    puzzle: GridPuzzle.optional(),
    link: z.string().optional().describe('A SudokuPad URL that holds the puzzle, and reads back as it.'),
    drawing: RuleDrawing.optional(),
    solutions: z.array(GridSolution),
  }),
);
export interface GridResult<Solution = number[][]> extends Omit<z.output<typeof GridResult>, 'solutions'> {
  solutions: Solution[];
}
