import { sumOf } from '../../core/numbers.ts';
import { equalSums } from '../../model/primitives.ts';
import { defineRule } from './define.ts';
import { line } from './forms.ts';
import { walkLines } from './propose.ts';

export const arrow = defineRule({
  type: 'arrow',
  noun: 'arrow',
  fpuzzles: { key: 'arrow' },
  form: line(1),
  needs: 'circle',
  faultOf: ({ cells, circle }) =>
    circle.length > 3 || circle.some((cell) => cells.includes(cell))
      ? 'a circle of one to three cells that are not on the line'
      : undefined,
  sentence: () => 'The values on an arrow add up to the number in its circle.',
  compile: ({ cells, circle }) => [
    equalSums(
      circle,
      cells,
      circle.map((_, place) => 10 ** (circle.length - 1 - place)),
    ),
  ],
  variant: 'arrow',
  propose: (solution, random, drawing) =>
    walkLines(solution, random, drawing, {
      longest: 5,
      canStart: ([total, ...parts]) => sumOf(parts) <= total,
      canEnd: ([total, ...parts]) => sumOf(parts) === total,
    }).map(([first, ...cells]) => ({ circle: [first], cells })),
});
