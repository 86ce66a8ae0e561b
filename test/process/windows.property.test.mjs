import { expect, test } from 'vitest';
import { windowsOf } from '../../src/cli/windows.ts';
import { Random } from '../../src/solver/core/random.ts';
import { splitGrids } from '../../src/solver/read/split.ts';
import { SOLVED, SUDOKU } from '../support/app.mjs';

const random = new Random(Number(process.env.SEED ?? 1));
const rows = SUDOKU.match(/.{9}/g);
const bands = [0, 3, 6].map((top) => rows.slice(top, top + 3).join('\n')).join('\n\n');
const REGIONS = Array.from({ length: 81 }, (_, cell) => 'abcdefghi'[Math.floor(cell / 9)]).join('');

async function* inRuns(items, longest) {
  for (let start = 0, end; start < items.length; start = end) {
    end = start + 1 + random.below(longest);
    yield items.slice(start, end);
  }
}

async function cut(source, { mayPause = false, isWhole = () => false, onWindow } = {}) {
  const warnings = [];
  const cutter = { split: (text) => splitGrids(text, 'auto'), isWhole, warn: (text) => warnings.push(text) };
  const windows = [];
  for await (const { entries } of windowsOf(source, cutter, mayPause)) {
    windows.push(entries);
    onWindow?.(entries);
  }
  return { entries: windows.flat(), windows: windows.length, warnings };
}

test.each([
  ['lines', '', () => `${SUDOKU}\n`],
  ['small grids', '', () => '1..4.4..2..3...1\n'],
  ['CSV', 'puzzle,solution\n', () => `${SUDOKU},${SOLVED}\n`],
  ['titled blocks', '', (index) => `Grid ${index}\n${rows.join('\n')}\n`],
  ['titled lines', '', (index) => `Puzzle ${index}\n${SUDOKU}\n`],
  ['sections', 'Easy\n', (index) => `${['Sudoku X\n', 'Classic\n'][(index / 700) % 2] ?? ''}${rows.join('\n')}\n\n`],
  ['bands', '', () => `${bands}\n\n`],
  ['jigsaws', '', () => `${SUDOKU}\n${REGIONS}\n`],
  ['XML', '<?xml version="1.0"?>\n<opensudoku>\n', () => `  <game data="${SUDOKU.replaceAll('.', '0')}"/>\n`],
  ['a mixture', '', () => [`${SUDOKU}\n\n`, `${rows.join('\n')}\n\n`, '# note\n', `${SUDOKU}x\n\n`][random.below(4)]],
])('a long text of %s is cut through the window as it is cut whole', async (_, top, write) => {
  const lines = top.split('\n').slice(0, -1);
  for (let index = 1; lines.length < 33_000; index++) lines.push(...write(index).split('\n').slice(0, -1));
  const { entries, windows, warnings } = await cut(inRuns(lines, 900));
  expect([windows > 2, warnings]).toEqual([true, []]);
  expect(JSON.stringify(entries, ['line', 'text'])).toBe(
    JSON.stringify(splitGrids(lines.join('\n'), 'auto'), ['line', 'text']),
  );
});

test.each([
  [17_000, []],
  [17_001, ['Line 1 announces 17001 puzzles, and 17,000 follow.']],
])('a count of %i at the top of a long text is checked at its end', async (count, warnings) => {
  const result = await cut(inRuns([String(count), ...new Array(17_000).fill(SUDOKU)], 900));
  expect([result.entries.length, result.warnings]).toEqual([17_000, warnings]);
});

/** Sends each run only once the window has dealt with the pause after the one before. */
function pausing(runs, isWhole) {
  let resume;
  async function* source() {
    for (const run of runs) {
      const paused = new Promise((resolve) => {
        resume = resolve;
      });
      yield run;
      await paused;
    }
  }
  const sizes = [];
  const onWindow = ({ length }) => {
    sizes.push(length);
    resume();
  };
  return cut(source(), { mayPause: true, isWhole, onWindow }).then((result) => ({ ...result, sizes }));
}

const isWhole = (text) => text.replaceAll('\n', '').length % 81 === 0;

test('at a pause, whole puzzles are answered and half a block waits', async () => {
  const { sizes, entries, warnings } = await pausing([[...rows, '', ...rows.slice(0, 4)], rows.slice(4)], isWhole);
  expect([sizes, entries.map(({ line }) => line), warnings]).toEqual([[1, 1, 0], [1, 11], []]);
});

test('a first block waits for a blank line, since more rows may come', async () => {
  const { entries, warnings } = await pausing([rows, ['+-------+']], isWhole);
  expect([entries.length, warnings]).toEqual([1, []]);
});

test('a puzzle that turns out to go on after a pause is answered again, and that is said', async () => {
  const { entries, warnings } = await pausing([[SUDOKU], [REGIONS]], isWhole);
  expect(entries.map(({ text }) => text)).toEqual([SUDOKU, `${SUDOKU}\n${REGIONS}`]);
  expect(warnings).toEqual([expect.stringMatching(/line 1 .* again/)]);
});
