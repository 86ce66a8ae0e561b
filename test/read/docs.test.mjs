import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PuzzleError, readGrid, solveGrid } from '../../src/index.ts';

const page = readFileSync(new URL('../../docs/grids.md', import.meta.url), 'utf8');

const expand = (text) =>
  text
    .replaceAll('⏎', '\n')
    .replace(/(?:\(([^()]+)\)|(.))\{(\d+)\}/g, (_, group, one, times) => (group ?? one).repeat(times));

/** The cells of each row of the tables whose headers end so, without their backticks. */
const rowsUnder = (header) =>
  page
    .split('\n\n')
    .filter((paragraph) => paragraph.split('\n')[0].endsWith(header))
    .flatMap((table) => table.split('\n').slice(2))
    .map((row) =>
      row
        .split('|')
        .slice(1, -1)
        .map((cell) => cell.trim().replaceAll('`', '')),
    );

const forms = [
  ...rowsUnder('| Text |').map(([name, text]) => [name, expand(text)]),
  ...Array.from(page.matchAll(/```text\n(.*?)```/gs), ([, text]) => [text.split('\n')[0], text]),
];
const examples = rowsUnder('| Text | Options | Result |');

test('no example is passed over', () => {
  const shown = page.match(/^\|.*(?:⏎|`\{|\.\.4|1004).*\|$/gm).length + page.match(/```text/g).length;
  expect(forms.length + examples.length).toBe(shown);
});

test.each(forms)('%s is the same grid', (_, text) => {
  const givens = (grid) => readGrid(grid).cells.map((row) => row.map((cell) => cell ?? 0));
  expect(givens(text)).toEqual(givens(/all the grid `(.*?)`/.exec(page)[1]));
  expect(solveGrid(text).warnings).toBeUndefined();
});

test.each(examples)('%s', (_, text, options, result) => {
  let outcome;
  try {
    outcome = solveGrid(text ? expand(text) : undefined, JSON.parse(options || '{}'));
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    outcome = error;
  }
  expect(outcome).toMatchObject(JSON.parse(result));
});
