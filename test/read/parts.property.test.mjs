import { expect, test } from 'vitest';
import { linesIn, runsIn } from '../../src/cli/source.ts';
import { pack, textAt } from '../../src/pool/packed-entries.ts';
import { runSlice } from '../../src/pool/run-job.ts';
import { batchLines } from '../../src/solver/core/batch.ts';
import { Budget } from '../../src/solver/core/budget.ts';
import { Random } from '../../src/solver/core/random.ts';
import { batchNotation } from '../../src/solver/puzzle.ts';
import { cutGrids } from '../../src/solver/read/batch/cut.ts';
import { isPlain, plainListAt } from '../../src/solver/read/plain-list.ts';
import { PLAIN_STRETCH } from '../../src/solver/read/split.ts';
import { solveEntry } from '../../src/tasks/batch.ts';
import { TASKS } from '../../src/tasks/catalogue.ts';
import { SOLVED, SUDOKU } from '../support/app.mjs';
import { range } from '../support/grid-rules.mjs';

const { solveGridBatch: grids, solveCryptarithmBatch: sums } = TASKS;
const ENDLESS = { timeoutMs: Infinity };
const random = new Random(Number(process.env.SEED ?? 1));
const pick = (items) => items[random.below(items.length)];
const rows = SUDOKU.match(/.{9}/g);
const bands = [0, 3, 6].map((top) => rows.slice(top, top + 3).join('\n')).join('\n\n');
const REGIONS = range(81)
  .map((cell) => 'abcdefghi'[Math.floor(cell / 9)])
  .join('');

const spelt = (entries) => JSON.stringify(entries, ['line', 'text']);
const cutWhole = (text, options = {}) =>
  cutGrids(text, {
    layout: options.layout ?? 'auto',
    notation: batchNotation(text, options),
    options,
    budget: new Budget(ENDLESS),
  })[0];

/** The entries that each run of lines settles, and the end. */
function feed(runs, { task = grids, pauses = false, options = {} } = {}) {
  const warnings = [];
  const splitter = task.splitter(options, ENDLESS, (text) => warnings.push(text));
  const add = (run) => (Array.isArray(run) ? splitter.add(run) : splitter.addList(run));
  const parts = [...runs.map((run) => add(run).concat(pauses ? splitter.pause() : [])), splitter.end()];
  const packed = pack(parts.flat());
  const entries = Array.from(packed.lines, (line, index) => ({ line, text: textAt(packed, index) }));
  const undecoded = parts.flat().filter((piece) => piece.bytes).length;
  return { entries, sizes: parts.map(({ length }) => length), warnings, undecoded };
}

test.each([
  ['small grids', '', () => '1..4.4..2..3...1\n'],
  ['CSV', 'solution,puzzle\n', () => `${SOLVED},${SUDOKU}\n`],
  ['titled blocks', '', (index) => `Grid ${index}\n${rows.join('\n')}\n`],
  ['titled lines', '', (index) => `Puzzle ${index}\n${SUDOKU}\n`],
  ['sections', 'Easy\n', (index) => `${['Sudoku X\n', 'Classic\n'][(index / 700) % 2] ?? ''}${rows.join('\n')}\n\n`],
  ['bands', '', () => `${bands}\n\n`],
  ['jigsaws', '', () => `${SUDOKU}\n${REGIONS}\n`],
  ['rules over their grids', '', (index) => `odd: r1c${1 + (index % 9)}\n${SUDOKU}\n`],
  ['XML', '<?xml version="1.0"?>\n<opensudoku>\n', () => `  <game data="${SUDOKU.replaceAll('.', '0')}"/>\n`],
  ['a mixture', '', () => pick([`${SUDOKU}\n\n`, `${rows.join('\n')}\n\n`, '# note\n', `${SUDOKU}x\n\n`])],
])('a long text of %s is cut in parts as it is cut whole', (_, top, write) => {
  const lines = top.split('\n').slice(0, -1);
  for (let index = 1; lines.length < 15_000; index++) lines.push(...write(index).split('\n').slice(0, -1));
  const { entries, sizes, warnings } = feed([lines]);
  expect([sizes[0] > 10 * sizes[1], warnings]).toEqual([true, []]);
  expect(spelt(entries)).toBe(spelt(cutWhole(lines.join('\n'))));
});

test.each([0, 1])('a long stack of blocks that lacks %i rows is held, and cut whole', (lacking) => {
  const lines = ['My puzzles', ...range(1650).flatMap(() => rows)].toSpliced(500, lacking);
  const { entries, sizes } = feed([lines]);
  expect([sizes[0], entries.length === 1650]).toEqual([0, lacking === 0]);
  expect(spelt(entries)).toBe(spelt(cutWhole(lines.join('\n'))));
});

const TOPS = ['', '', '\ufeff', '# From a collection\n', 'puzzle\n', 'Sudoku X\n', 'antiKnight\n\n', 'Easy ones\n\n'];
const ODD_LINES = [
  ...['', '# note', 'Sudoku X', 'Classic', 'not a puzzle', 'odd: r1c3', 'antiKing', REGIONS, rows.join('\n')],
  ...[`${SUDOKU}1`, `${SUDOKU} 1.2`, `é${SUDOKU.slice(1)}`, `\u0131${SUDOKU.slice(1)}`, `-${SUDOKU.slice(1)}`],
];
/** With one solution, several or none, and with each sign for a blank. */
const plainLine = () =>
  pick([SUDOKU, SUDOKU, SOLVED, '.'.repeat(81), `55${SUDOKU.slice(2)}`]).replaceAll('.', pick('..0'));

test.each(range(12))('file %i: the byte path answers as the general one, wherever its chunks end', async (round) => {
  const lines = range(1 + random.below(3)).flatMap(() => [
    ...range(pick([1, 9, 100, PLAIN_STRETCH - 1, PLAIN_STRETCH, 2 * PLAIN_STRETCH])).map(plainLine),
    ...range(random.below(3)).map(() => pick(ODD_LINES)),
  ]);
  const text = `${pick(TOPS)}${lines.join('\n')}${pick(['', '\n'])}`.replaceAll('\n', pick(['\n', '\r\n', '\r']));
  const bytes = Buffer.from(text);
  async function* chunks() {
    for (let start = 0, end; start < bytes.length; start = end) {
      end = start + 1 + random.below(pick([3, 100, 20_000, 200_000]));
      yield bytes.subarray(start, end);
    }
  }
  const runs = [];
  for await (const run of runsIn(chunks())) runs.push(run);
  expect(runs.flatMap(linesIn)).toEqual([...batchLines(text)].map((line) => line.text));
  const whole = cutWhole(text);
  expect(spelt(feed(runs).entries)).toBe(spelt(whole));
  expect(spelt(grids.split({ text }, ENDLESS))).toBe(spelt(whole));

  const format = ['json', 'ndjson', 'text', 'tsv'][round % 4];
  const options = { timeoutMs: 60_000, ...[{}, { compact: true }, { limit: 1 }][round % 3] };
  const entries = whole.filter((entry, index) => index < 20 || !/^[\d.]{81}$/.test(entry.text)).slice(0, 40);
  const job = { task: 'solveGridBatch', format, options, entries: pack(entries), firstIndex: 0 };
  const { body } = runSlice({ ...job, turnMs: Infinity, deadline: Infinity }, { shouldStop: () => false });
  // A default spelt out is no change to the answer, but takes the puzzle through its sheet and model.
  const general = (entry, index) =>
    solveEntry(grids, { ...entry, index }, { ...options, holes: [] }, format, ENDLESS, (error) => error).text;
  expect(Buffer.from(body).toString()).toBe(entries.map(general).join(''));
});

test.each([
  ['', '\n', {}, 2],
  ['\ufeffEasy ones\n', '\r\n', {}, 2],
  [`${3 * PLAIN_STRETCH + 1}\n`, '\n', {}, 2],
  ['Sudoku X\n', '\n', {}, 0],
  ['antiKnight\n\n', '\n', {}, 0],
  ['', '\n', { layout: 'blocks' }, 0],
])('two long lists under %j, with %j and %j, pass as bytes %i times', async (top, lineEnd, options, undecoded) => {
  const list = () => range(1.5 * PLAIN_STRETCH).map(plainLine);
  const text = `${top}${[...list(), REGIONS, `${SUDOKU}1`, ...list()].join('\n')}\n`.replaceAll('\n', lineEnd);
  const runs = [];
  for await (const run of runsIn([Buffer.from(text)])) runs.push(run);
  const fed = feed(runs, { options });
  expect([spelt(fed.entries), fed.undecoded, fed.warnings]).toEqual([spelt(cutWhole(text, options)), undecoded, []]);
});

test('a line is plain as bytes just when it is as text, whatever byte stands wherever', () => {
  const digitRegions = REGIONS.replace(/./g, (letter) => letter.charCodeAt(0) - 96);
  const lines = [SUDOKU, SUDOKU.replaceAll('.', '0'), digitRegions].flatMap((line) =>
    range(768).map((index) => Buffer.from(`${line}\n`).fill(index % 256, index % 81, (index % 81) + 1)),
  );
  const asBytes = lines.map((line) => plainListAt(line, 0).bytes.length > 0);
  expect(asBytes).toEqual(lines.map((line) => isPlain(line.toString('latin1', 0, 81))));
  expect(asBytes).toContain(true);
});

test.each([
  [9000, []],
  [9001, ['Line 1 announces 9001 puzzles, and 9,000 follow.']],
])('a count of %i at the top of a long text is checked at its end', (count, warnings) => {
  const lines = [String(count), ...new Array(9000).fill(SUDOKU)];
  const result = feed([lines]);
  expect([result.entries.length, result.warnings]).toEqual([9000, warnings]);
  expect(grids.split({ text: lines.join('\n') }, ENDLESS)).toHaveLength(9000 + warnings.length);
});

test('at a pause, whole puzzles are answered and half a block waits', () => {
  const { sizes, entries, warnings } = feed([[...rows, '', ...rows.slice(0, 4)], rows.slice(4)], { pauses: true });
  expect([sizes, entries.map(({ line }) => line), warnings]).toEqual([[1, 1, 0], [1, 11], []]);
});

test('a first block waits for a blank line, since more rows may come', () => {
  const { entries, warnings } = feed([rows, ['+-------+']], { pauses: true });
  expect([entries.length, warnings]).toEqual([1, []]);
});

test('a puzzle that turns out to go on after a pause is answered again, and that is said', () => {
  const { entries, warnings } = feed([[SUDOKU], [REGIONS]], { pauses: true });
  expect(entries.map(({ text }) => text)).toEqual([SUDOKU, `${SUDOKU}\n${REGIONS}`]);
  expect(warnings).toEqual([expect.stringMatching(/line 1 .* again/)]);
});

test('a rule under sums that were answered already is an entry, and so an error', () => {
  const { entries } = feed([['A+A=B'], ['Base 8']], { task: sums, pauses: true });
  expect(entries.map(({ text }) => text)).toEqual(['A+A=B', 'Base 8']);
});
