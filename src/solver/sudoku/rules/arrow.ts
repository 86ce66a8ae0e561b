import { sumOf } from '../../core/numbers.ts';
import { equalSums } from '../../model/primitives.ts';
import type { LineStyle } from '../drawing/lines.ts';
import { RING_RADIUS } from '../drawing/pen.ts';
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
  draw({ cells, circle }, pen) {
    // A number reads to the right or downwards.
    const isPill = [1, pen.side].some((step) =>
      circle.slice(1).every((cell, place) => cell - circle[place] === step && pen.apart(cell, circle[place]) === 1),
    );
    const start = circle.toSorted((a, b) => pen.apart(a, cells[0]) - pen.apart(b, cells[0]))[0];
    const style: LineStyle = {
      ink: 'pencil',
      texture: 'thin',
      heads: 'last',
      branches: true,
      clearance: () => [RING_RADIUS, 0],
    };
    if (!isPill || pen.apart(start, cells[0]) > 1.5 || !pen.ring(circle) || !pen.line([start, ...cells], style)) {
      pen.note(
        `${cells.map(pen.name).join(' + ')} is the number that is written in ${circle.map(pen.name).join(', then ')}.`,
      );
    } else if (circle.length > 1) {
      pen.aside = 'A long circle holds one number, read to the right or downwards.';
    }
  },
  limits: ({ name, cells, circle }, { least, side }) =>
    circle.length === 1 && cells.length > 1
      ? `The circle of ${name} is at least ${least(cells).text}, and at most ${side}.`
      : undefined,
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
