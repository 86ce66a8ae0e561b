import { z } from 'zod';
import { LIMITS } from '../core/limits.ts';
import { flag, type Input, named, ordinal } from '../core/schema.ts';

const position = { row: ordinal, column: ordinal };
export const CellPosition = named('CellPosition', z.object(position));
export type CellPosition = z.output<typeof CellPosition>;

/**
 * A rule of many parts. It is only described here: the solver checks it, for the library's callers too, and stops at
 * the first fault, where zod would build a message for each of millions.
 */
export function rule<Schema extends z.ZodType>(schema: Schema, description: string) {
  const { $schema, ...described } = z.toJSONSchema(schema, {
    io: 'input',
    // In OpenAPI, readOnly would mean that a request may not have the field.
    override: ({ jsonSchema }) => delete jsonSchema.readOnly,
  });
  return z
    .custom<z.input<Schema>>()
    .meta({ ...described, description })
    .optional();
}

const cellList = z.array(z.object(position)).readonly();
const numbers = z.array(z.int()).readonly();

export const boxRows = ordinal
  .max(LIMITS.solveSide)
  .optional()
  .describe('Sudoku: the height of a box. By default boxes are nearly square, and wider than tall.');

export const ruleOptions = {
  boxRows,
  symbols: z.string().max(100).optional().describe('Sudoku: spells the values, such as 0123456789ABCDEF.'),
  diagonals: flag('Sudoku: each value once on both long diagonals too.'),
  regions: rule(
    z.union([z.array(numbers).readonly(), z.string()]),
    'Sudoku: jigsaw regions in place of the boxes, as n rows of n labels, or one character for each cell.',
  ),
  cages: rule(
    z.array(z.object({ sum: z.int().optional(), cells: cellList })).readonly(),
    'Sudoku: killer cages. The values in a cage differ, and add up to its sum if it has one.',
  ),
  candidates: rule(
    z.array(z.array(numbers).readonly()).readonly(),
    'Sudoku: pencil marks, as n rows of n lists of the values that each cell may take.',
  ),
  holes: rule(cellList, 'Numbrix and Hidato: cells that are not on the board.'),
  values: rule(
    z.union([numbers, z.string()]),
    'Magic squares: the integers to place, as a list, as 2,4,6 or 0..8, or any.',
  ),
  sum: z.int().optional().describe('Magic squares: what each line adds up to.'),
};
export type Rules = Input<typeof ruleOptions>;
export type Cage = NonNullable<Rules['cages']>[number];

export const Conflict = z.object({ message: z.string(), cells: z.array(CellPosition) });
export type Conflict = z.output<typeof Conflict>;

export const Grade = z.object({
  rating: z.number().min(0).describe("That of the hardest step, on Sudoku Explainer's scale."),
  difficulty: z
    .enum(['easy', 'medium', 'hard', 'diabolical'])
    .describe('By the rating: under 1.5, under 2.5, under 5, or more.'),
  ratingIsLowerBound: z.boolean().describe('A trial was needed, or time ran out.'),
});
export type Grade = z.output<typeof Grade>;
