import { range, sumOf } from '../../core/numbers.ts';
import { sumTo } from '../../model/primitives.ts';
import { defineRule } from './define.ts';
import { diagonal } from './forms.ts';
import { freeLines } from './propose.ts';

/** Every diagonal but those of one cell, whose clue would be a given by another name. */
const slantsOf = (side: number): number[][] =>
  range(2 * side - 3).flatMap((index) => {
    const columnIn = (row: number) => index + 1 - row;
    const rows = range(side).filter((row) => columnIn(row) >= 0 && columnIn(row) < side);
    return [rows.map((row) => row * side + columnIn(row)), rows.map((row) => (row + 1) * side - 1 - columnIn(row))];
  });

export const littleKiller = defineRule({
  type: 'littleKiller',
  noun: 'little killer',
  fpuzzles: { key: 'littlekillersum' },
  form: diagonal,
  value: { min: 0 },
  sentence: () => 'A number with an arrow outside the grid is the sum of that diagonal, on which values may repeat.',
  draw: ({ cells }, pen) => pen.outside(cells, 'arrow'),
  compile: ({ cells, value }) => [sumTo(cells, value)],
  variant: 'littleKiller',
  propose(solution, random, drawing) {
    const { side } = drawing;
    const totalOf = (cells: readonly number[]) => sumOf(cells.map((cell) => solution[cell]));
    // A total says most when it is near the least or the most that its cells can make.
    const slackOf = (cells: number[]) => Math.min(totalOf(cells) - cells.length, side * cells.length - totalOf(cells));
    const diagonals = slantsOf(side).map((cells) => (random.below(2) ? cells : cells.reverse()));
    const free = freeLines(
      diagonals.sort((a, b) => slackOf(a) - slackOf(b)),
      drawing,
    );
    return free.slice(0, 2 * side).map((cells) => ({ cells, value: totalOf(cells) }));
  },
});
