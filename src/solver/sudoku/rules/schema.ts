import { z } from 'zod';
import { formatCount } from '../../core/errors.ts';
import { LIMITS } from '../../core/limits.ts';
import { listOf, named, option } from '../../core/schema.ts';
import { StatedRule } from '../../model/schema.ts';
import { cellCountOf, faultOf } from './stated.ts';
import { RULES } from './table.ts';

export const Constraint = named(
  'Constraint',
  StatedRule.extend({ type: z.enum(RULES.map(({ type }) => type)) }).superRefine((stated, context) => {
    const message = faultOf(stated);
    if (message) context.addIssue({ code: 'custom', message, continue: false });
  }),
);
export type Constraint = z.output<typeof Constraint>;

export const constraints = option(
  listOf(Constraint, LIMITS.constraints).refine(
    (list) => cellCountOf(list) <= LIMITS.constraintCells,
    `at most ${formatCount(LIMITS.constraintCells)} cells in all`,
  ),
  'Sudoku: thermometers, arrows, dots, lines, outside clues and more, in any mixture. Values run from 1 to the side.',
);
