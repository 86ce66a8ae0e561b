import { z } from 'zod';
import { LIMITS } from '../core/limits.ts';
import { count, listOf, long, named, option, timeoutMs } from '../core/schema.ts';
import { CellPosition, Grade, patternName } from '../model/schema.ts';
import { cellRows } from '../read/schema.ts';
import { GridResult, puzzleOptions, rows, scanned } from '../schema.ts';

export const explainGridOptions = { ...puzzleOptions, timeoutMs };

export const hintGridOptions = {
  progress: option(
    z.union([z.string(), cellRows]),
    'The grid with what has been filled in so far, as text or as rows. A pencil-mark grid gives `marks` too.',
  ),
  marks: option(
    listOf(listOf(listOf(long, LIMITS.solveCells), LIMITS.boardSide), LIMITS.boardSide),
    "The player's pencil marks: a list of values for each cell of each row, empty if it is unmarked or filled.",
  ),
  patterns: option(
    listOf(patternName, 100),
    'Sudoku: in place of the next placement, give every step of these patterns that the position offers.',
  ),
  ...explainGridOptions,
};

export const CellValue = named('CellValue', CellPosition.extend({ value: long }));
export type CellValue = z.output<typeof CellValue>;

/** A step of any puzzle. A mark is a value in a cell or for a letter, and a place may leave the value out. */
export const stepOf = <Mark extends z.ZodType, Place extends z.ZodType>(mark: Mark, place: Place, aboutText: string) =>
  z.object({
    technique: z.string().describe('Such as `hidden_single` or `bounds`. A `trial` is the result of a search.'),
    rating: z.number(),
    text: z.string().describe(aboutText),
    placed: z.array(mark),
    removed: z.array(mark).describe('Candidates that are ruled out.'),
    because: z.array(place).describe('What to look at, with values where they matter.'),
  });

export const techniques = z.record(z.string(), count).describe('How many steps use each technique.');

const LinkEnd = named(
  'LinkEnd',
  CellValue.extend({
    group: z.array(CellPosition).optional().describe('If the end is "one of these cells has the value": all of them.'),
  }),
);

const Link = z.object({
  from: LinkEnd,
  to: LinkEnd,
  strong: z.boolean().describe('Strong: if `from` is false, `to` is true. Weak: if `from` is true, `to` is false.'),
});

export const GridStep = named(
  'GridStep',
  stepOf(CellValue, CellValue.partial({ value: true }), 'The argument, in which r1c2 is row 1, column 2.').extend({
    pattern: patternName.optional().describe('What Sudoku players call it. `text` starts with that name.'),
    links: z.array(Link).optional().describe('Of a chain, in the order of the argument.'),
    areas: z
      .array(z.array(CellPosition))
      .optional()
      .describe(
        'Of the rule of 45: its houses, as one area, and then each cage or clue. `because` has these cells too.',
      ),
  }),
);
export type GridStep = z.output<typeof GridStep>;

/** How the puzzle was read, and what a search for two solutions found. */
const Verdict = GridResult.omit({
  solutions: true,
  moreConflicts: true,
  rating: true,
  difficulty: true,
  ratingIsLowerBound: true,
}).extend({
  puzzle: scanned,
  conflicts: GridResult.shape.conflicts.describe('Values that cannot all stand, none of which can be left out.'),
});
export type Verdict = z.output<typeof Verdict>;

const ambiguous = z.array(CellPosition).optional().describe('With several solutions: cells in which two differ.');

export const GridExplanation = named(
  'GridExplanation',
  Verdict.extend({
    ...Grade.partial().shape,
    techniques,
    steps: z.array(GridStep).describe('With several solutions, those that hold in all of them.'),
    solution: rows.optional().describe('If there is exactly one.'),
    ambiguous,
    suggestedGivens: z.array(CellValue).optional().describe('With several solutions: givens that would leave one.'),
  }),
);
export type GridExplanation = z.output<typeof GridExplanation>;

export const GridHint = named(
  'GridHint',
  Verdict.extend({
    solved: z.boolean().describe('The progress is a whole solution.'),
    mistakes: z.array(CellValue).describe('The entries that are in no solution.'),
    wrongMarks: z.array(CellValue).describe('The marked cells that lack their true value, each with that value.'),
    steps: z
      .array(GridStep)
      .describe('The deductions that the next placement needs, ending with it. With `patterns`, each stands alone.'),
    candidates: z
      .array(rows)
      .describe(
        'The pencil marks before the steps, as a list for each cell of each row. None after a mistake or a wrong mark.',
      ),
    ambiguous,
  }),
);
export type GridHint = z.output<typeof GridHint>;
