import { allDifferent, diagonalsOf } from '../../model/lines.ts';
import { defineRule } from './define.ts';

/** Stated by `diagonals`. */
export const diagonals = defineRule({
  type: 'diagonals',
  noun: 'diagonal rule',
  sentence: () => 'No value repeats on either long diagonal.',
  compile: (_, { side }) => diagonalsOf(side).map(allDifferent),
});
