import { expect, test } from 'vitest';
import { useApp } from '../support/app.mjs';

const context = useApp({ WORKERS: '1' });

async function figureOf(puzzle, options) {
  return (await (await context.post('/cryptarithm', { puzzle, ...options })).json()).figure;
}

/** The figure as rows of characters, with a blank as ? and the bracket as ). */
function written({ rows, columns, cells, bracket }) {
  const lines = Array.from({ length: rows }, () => new Array(columns).fill(' '));
  for (const { row, column, letter, text } of cells) lines[row - 1][column - 1] = text ?? letter[0];
  if (bracket) lines[bracket.row - 1][bracket.column - 1] = ')';
  return lines.map((line) => line.join(''));
}

test.each([
  ['to+GO=OUT', ['  to', '+ Go', ' oUt'], [{ row: 3, from: 1, to: 4 }]],
  ['-A+BC=DE', ['−A+BC=DE'], []],
  ['A*B=10; A>A', ['A×B=10', 'A>A   '], []],
  [
    '  ?\n ---\n7)4?\n  ??\n  --\n   0',
    ['   ?', '7)4?', '  ??', '   0'],
    [2, 4].map((row) => ({ row, from: 3, to: 4 })),
  ],
])('restate sets %j out, with or without a solution', async (puzzle, lines, rules) => {
  const figure = await figureOf(puzzle, { restate: true, caseSensitive: false });
  expect(written(figure)).toEqual(lines);
  expect(figure.rules).toEqual(rules);
  expect(await figureOf(puzzle, { caseSensitive: false })).toBeUndefined();
});
