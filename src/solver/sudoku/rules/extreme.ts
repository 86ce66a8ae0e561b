import type { Rule } from '../../model/model.ts';
import { binary } from '../../model/primitives.ts';
import { across, moved, type Point, polyline } from '../drawing/paths.ts';
import type { Pen } from '../drawing/pen.ts';
import type { Surroundings } from './define.ts';
import { defineRule } from './define.ts';
import { anyCells } from './forms.ts';

const marks = new WeakMap<readonly Rule[], Record<string, Set<number>>>();

/** The cells of all the rules of a type. They are gathered once, since each of thousands of rules may ask. */
function markedBy(type: string, rules: readonly Rule[]): Set<number> {
  const byType = marks.get(rules) ?? {};
  marks.set(rules, byType);
  byType[type] ??= new Set(rules.flatMap((other) => (other.type === type ? other.cells : [])));
  return byType[type];
}

/** Each of its cells against the edge neighbours that lack the same mark. */
function against({ type, cells }: Rule, { side, rules }: Surroundings, wins: (own: number, other: number) => boolean) {
  const marked = markedBy(type, rules);
  const around = (cell: number) => [
    cell - side,
    cell + side,
    cell % side > 0 ? cell - 1 : -1,
    (cell + 1) % side > 0 ? cell + 1 : -1,
  ];
  const isRival = (cell: number) => cell >= 0 && cell < side * side && !marked.has(cell);
  return cells.flatMap((cell) =>
    around(cell)
      .filter(isRival)
      .map((other) => binary(cell, other, wins)),
  );
}

/** One by each edge. `tip` and `base` are how far from the middle of the cell. */
function drawArrows(cells: readonly number[], pen: Pen, tint: 'lilacTint' | 'blueTint', tip: number, base: number) {
  const ways = [1, -1].flatMap((sign) => [
    { x: sign, y: 0 },
    { x: 0, y: sign },
  ]);
  const arrow = (at: Point, way: Point) =>
    `${polyline([moved(at, way, tip), ...[4, -4].map((aside) => moved(moved(at, way, base), across(way), aside))])}z`;
  pen.tint(cells, tint);
  pen.stamp(cells, (at) => ways.map((way) => arrow(at, way)).join(''), { fill: 'pencil' });
}

export const maximum = defineRule({
  type: 'maximum',
  noun: 'maximum',
  aliases: ['fortress'],
  fpuzzles: { key: 'maximum', layout: 'cell' },
  form: anyCells,
  sentence: () =>
    'A cell with arrows that point out is greater than each cell without them that shares an edge with it.',
  draw: ({ cells }, pen) => drawArrows(cells, pen, 'lilacTint', 17.5, 13.5),
  compile: (rule, puzzle) => against(rule, puzzle, (own, other) => own > other),
});

export const minimum = defineRule({
  type: 'minimum',
  noun: 'minimum',
  fpuzzles: { key: 'minimum', layout: 'cell' },
  form: anyCells,
  sentence: () => 'A cell with arrows that point in is less than each cell without them that shares an edge with it.',
  draw: ({ cells }, pen) => drawArrows(cells, pen, 'blueTint', 13, 17),
  compile: (rule, puzzle) => against(rule, puzzle, (own, other) => own < other),
});
