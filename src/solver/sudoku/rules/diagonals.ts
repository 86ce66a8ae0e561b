import { allDifferent, diagonalsOf } from '../../model/lines.ts';
import { defineRule } from './define.ts';

/** Stated by `diagonals`. */
export const diagonals = defineRule({
  type: 'diagonals',
  noun: 'diagonal rule',
  tool: 'Diagonals',
  aliases: ['diagonal', 'Sudoku X', 'X-Sudoku'],
  sentence: () => 'No value repeats on either long diagonal.',
  draw(_, pen) {
    for (const { cells } of diagonalsOf(pen.side)) pen.slash(cells[0], cells[pen.side - 1]);
  },
  compile: (_, { side }) => diagonalsOf(side).map(allDifferent),
});
