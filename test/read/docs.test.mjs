import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PuzzleError, readGrid, solveGrid } from '../../src/index.ts';

const page = readFileSync(new URL('../../docs/grids.md', import.meta.url), 'utf8');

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
        .map((cell) => cell.trim().replaceAll('`', '').replaceAll('⏎', '\n')),
    );

const blocks = Array.from(page.matchAll(/```text\n(.*?)```/gs), ([, text]) => [text.split('\n')[0], text]);
const tallBoxes = blocks.pop()[1];
const forms = [...rowsUnder('| Text |'), ...blocks];
const nines = rowsUnder('| A 9x9 |');
const examples = rowsUnder('| Text | Options | Result |');

test('no example is passed over', () => {
  const shown = page.match(/^\|.*(?:⏎|`\{|\.\.4|1004|2x2:|[\d.]{81}|\+4).*\|$/gm).length + blocks.length;
  expect(forms.length + nines.length + examples.length).toBe(shown);
});

test.each(forms)('%s is the same grid', (_, text) => {
  const [, line] = /all the grid `(.*?)`/.exec(page);
  const givens = (grid) => readGrid(grid).cells.map((row) => row.map((cell) => cell ?? 0));
  expect(givens(text)).toEqual(givens(line));
  expect(solveGrid(text).solutions).toEqual(solveGrid(line).solutions);
});

test.each(nines)('%s is the same 9x9', (_, text) => {
  expect(solveGrid(text)).toMatchObject({ count: 1, solutions: solveGrid(nines[0][1]).solutions });
});

test('the frame draws tall boxes', () => {
  expect(solveGrid(tallBoxes).boxRows).toBe(3);
});

test.each(examples)('%s', (_, text, options, result) => {
  let outcome;
  try {
    outcome = solveGrid(text || undefined, JSON.parse(options || '{}'));
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    outcome = error;
  }
  expect(outcome).toMatchObject(JSON.parse(result));
});
