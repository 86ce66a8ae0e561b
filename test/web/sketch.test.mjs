import { expect, test } from 'vitest';
import { Budget } from '../../src/solver/core/budget.ts';
import { readPuzzle } from '../../src/solver/puzzle.ts';
import { restate } from '../../src/solver/restate.ts';
import { describeRules } from '../../src/solver/sudoku/rules/describe.ts';
import { gridOf, sketchOf } from '../../src/web/editor/sketch.ts';
import { sketchIn, textOfSketch } from '../../src/web/editor/text.ts';
import { toolsFor } from '../../src/web/editor/tools.ts';
import { EXAMPLES } from '../../src/web/views/solve/examples.ts';

const read = (text, options) => {
  const { name, model } = readPuzzle(text, { kind: 'auto', ...options }, new Budget({}));
  return restate(name, model);
};
const readBack = (text, kind) => sketchIn(text, kind, toolsFor(kind, describeRules(9)));
const EMPTY = '....\n'.repeat(4);

test.each([
  ...EXAMPLES.filter(({ name }) => !/^(Word|Long|Numbrix|Hidato)/.test(name)).map(({ draft }) => [draft.text]),
  ['0..3.3..1..2...0', { symbols: '0123' }],
  ['P..S.S..Q..R...P', { symbols: 'PQRS' }],
  [`12${'.'.repeat(34)}`, { boxRows: 3 }],
  [`${EMPTY}candidates 1 2: r1c1 r4c4\ncandidates 3: r1c1\ncage: r2c2`],
  [`${EMPTY}clone r3c3: r1c1\narrow r1c1 r1c2: r2c1\nquadruple 1 1: r1c2 r1c3 r2c2 r2c3\nsum 0: r1c1\nnoXV\ndiagonals`],
  ['1......2..3..... AAABCABBCCDBCDDD'],
  ['1........', { regions: 'aabbabccc' }],
  ['+3 −4 .\n. 0 -1\n. . .', { kind: 'magic', values: 'any', sum: 0 }],
  ['7 0 .\n. . .\n. . .', { kind: 'magic', values: '0..8' }],
  ['X . .\n. . .', { kind: 'numbrix', hole: 'X' }],
  ['X 1 .\nX X X\nX X X', { kind: 'hidato' }],
  ['X 1 10\n. . .\n. . .\n. . X', { kind: 'hidato' }],
  ['. .\n. .\n. .', { kind: 'hidato' }],
  ['[[1, null, 3, "#"]]', { kind: 'numbrix' }],
])('the service and the page both read what the board writes of %j', (source, options) => {
  const puzzle = read(source, options);
  const text = textOfSketch(sketchOf(puzzle));
  expect(read(text)).toEqual(puzzle);
  if (puzzle.cells.length === 1) return;
  expect(textOfSketch(readBack(text, puzzle.kind))).toBe(text);
  expect(gridOf(readBack(text, puzzle.kind)).cells).toEqual(puzzle.cells);
});

test.each([
  'regions: 1110 1000 0000 0000',
  'cage 3: r1c1 r1c2\ncage 4: r1c2 r9c9',
  'sandwich: r1c1',
  'thermo: r1c1 r1\nno such rule: r1c1',
  'boxRows 7\nsymbols 12',
])('what the service would refuse is kept whole: %j', (rules) => {
  const text = `# Sudoku\n# A title\n1 1 . 9\n. . . .\n. . . .\n. . . .\n${rules}`;
  expect(textOfSketch(readBack(text, 'sudoku'))).toBe(text);
});
