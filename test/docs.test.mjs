import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SETTING_NAMES } from '../src/http/settings.ts';
import { solveCryptarithm } from '../src/index.ts';
import { PROBLEMS } from '../src/tasks/problem.ts';
import { errorOf } from './support/errors.mjs';

const page = (name) => readFileSync(new URL(`../docs/${name}.md`, import.meta.url), 'utf8');

const rows = [...page('cryptarithms').matchAll(/\| `([^`]+)` \| (?:`(\{.*\})` )?\| (\d+) \|$/gm)];
const blocks = [...page('cryptarithms').matchAll(/has\s(\d+)\ssolutions?:\n\n```text\n(.*?)```/gs)];

test('no example on the language page is passed over', () => {
  expect(rows).toHaveLength(page('cryptarithms').match(/^\|.*\d \|$/gm).length);
  expect(blocks).toHaveLength(page('cryptarithms').match(/```text/g).length);
});

test.each([
  ...rows.map(([, puzzle, options = '{}', count]) => [puzzle, options, Number(count)]),
  ...blocks.map(([, count, puzzle]) => [puzzle, '{}', Number(count)]),
])('%j with %s has %i', (puzzle, options, count) => {
  expect(solveCryptarithm(puzzle, JSON.parse(options))).toMatchObject({ status: 'complete', count });
});

const questions = [
  ...page('cryptarithms')
    .split('## Questions')[1]
    .split('\n## ')[0]
    .matchAll(/^\| `([^`]+)`/gm),
];

test.each(questions.map(([, text]) => text))('%j is a question', (text) => {
  expect(errorOf(() => solveCryptarithm(text.replaceAll('⏎', '\n'))).code).toBe('ambiguous_puzzle');
});

test('every setting and every error code is documented', () => {
  for (const name of SETTING_NAMES) expect(page('operations')).toContain(`\`${name}\``);
  for (const code of Object.keys(PROBLEMS)) expect(page('api')).toContain(`\`${code}\``);
});
