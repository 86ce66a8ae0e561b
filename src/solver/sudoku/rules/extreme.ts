import type { Rule } from '../../model/model.ts';
import { binary } from '../../model/primitives.ts';
import type { Surroundings } from './define.ts';
import { defineRule } from './define.ts';
import { anyCells } from './forms.ts';

/** Each of its cells against the edge neighbours that lack the same mark. */
function against({ type, cells }: Rule, { side, rules }: Surroundings, wins: (own: number, other: number) => boolean) {
  const marked = new Set(rules.flatMap((other) => (other.type === type ? other.cells : [])));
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

export const maximum = defineRule({
  type: 'maximum',
  noun: 'maximum',
  aliases: ['fortress'],
  fpuzzles: { key: 'maximum', layout: 'cell' },
  form: anyCells,
  sentence: () => 'A cell with arrows that point out is greater than its neighbours that have none.',
  compile: (rule, puzzle) => against(rule, puzzle, (own, other) => own > other),
});

export const minimum = defineRule({
  type: 'minimum',
  noun: 'minimum',
  fpuzzles: { key: 'minimum', layout: 'cell' },
  form: anyCells,
  sentence: () => 'A cell with arrows that point in is less than its neighbours that have none.',
  compile: (rule, puzzle) => against(rule, puzzle, (own, other) => own < other),
});
