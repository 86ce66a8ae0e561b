// Pictures by the dozen: drawn in fonts that the scanner was not trained on, printed in books, and shown on the page.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { generateGrid, makeBook, scanGrid } from '../../dist/index.js';
import { Random } from '../../dist/solver/core/random.js';
import { DESKTOP, PHONE } from '../support/browser.mjs';
import { range } from '../support/grid-rules.mjs';
import {
  digits,
  FONTS,
  inBlanks,
  lines,
  NOT_PLAIN,
  page,
  photograph,
  printed,
  screenshot,
} from '../support/pictures.mjs';
import { usePlay } from '../support/play.mjs';
import { run, scratchFolder } from '../support/programs.mjs';
import { CLI } from '../support/server.mjs';

const [folder, removeFolder] = scratchFolder();
afterAll(removeFolder);

const seeds = (count) => range(count).map((index) => 1000 * Number(process.env.SEED ?? 1) + index);

/** The cells that were read, or the message of the refusal. */
async function read(bytes) {
  try {
    return (await scanGrid(await bytes, { timeoutMs: 100_000 })).cells;
  } catch (error) {
    if (error.code !== 'unclear_picture') throw error;
    return error.message;
  }
}

test.each([
  ['legible', 1, 0.9],
  ['barely legible', 3, 0],
])('no %s photograph gets a wrong answer', async (_, harshness, leastShare) => {
  const readings = [];
  for (const seed of seeds(40)) {
    const random = new Random(seed);
    // With givens to spare, one that is missed leaves a proper puzzle.
    const { cells } = generateGrid({ seed, givens: 26 + random.below(12) });
    const result = await read(photograph(page(printed(cells, random)), random, harshness));
    if (Array.isArray(result)) expect(result, `seed ${seed}`).toEqual(cells);
    readings.push(result);
  }
  expect(readings.filter(Array.isArray).length).toBeGreaterThanOrEqual(leastShare * readings.length);
});

test.each(Object.entries(NOT_PLAIN))('%s is refused, on a screen and on paper', async (_, [cause, draw]) => {
  for (const seed of seeds(2)) {
    const grid = generateGrid({ seed, givens: 30 });
    expect(await read(draw(grid).png().toBuffer())).toMatch(cause);
    expect(await read(photograph(draw(grid), new Random(seed), 0.5)), `seed ${seed}`).toBeTypeOf('string');
  }
});

test.each([false, true])("another program's screenshot is read (dark: %s)", async (isDark) => {
  for (const seed of seeds(4)) {
    const grid = generateGrid({ seed });
    expect(await read(screenshot(grid, isDark).webp().toBuffer())).toEqual(grid.cells);
  }
});

test('entries that are bolder than the givens are not taken for them', async () => {
  const grid = generateGrid({ seed: 1 });
  const entries = digits(inBlanks(grid, 47), { colour: '#2d4bd0' });
  const picture = page(lines() + digits(grid.cells, { font: FONTS[0][0] }) + entries);
  expect(await read(picture.png().toBuffer())).toMatch(/player's own/);
});

describe('a page of a book', () => {
  async function firstPage(puzzles, options, dots) {
    writeFileSync(join(folder, 'book.pdf'), await makeBook(puzzles, options));
    run('pdftoppm', ['-r', String(dots), '-singlefile', '-png', 'book.pdf', 'page'], { cwd: folder });
    return readFileSync(join(folder, 'page.png'));
  }

  test.each([
    ['a4', 1, 150],
    ['a5', 1, 50],
    ['6x9in', 1, 300],
    ['letter', 6, 100],
  ])('on %s, in a slot for %i, is read at %i dots an inch', async (paper, perPage, dots) => {
    const grid = generateGrid({ seed: dots });
    expect(await read(firstPage([grid], { paper, perPage }, dots))).toEqual(grid.cells);
  });

  test.each(['killer', 'jigsaw', 'thermo', 'arrow', 'kropki', 'xv', 'greater', 'renban'])(
    'with a %s is refused',
    async (variant) => {
      const grid = generateGrid({ variant, seed: 3, givens: 30 });
      expect(await read(firstPage([grid], { perPage: 1 }, 80))).toMatch(/cages|jigsaw/);
    },
  );

  test('is read by the command, which shows what it made of an unclear one', async () => {
    const command = (...args) => run(process.execPath, [CLI, ...args, 'page.png'], { cwd: folder, stdio: 'pipe' });
    const grid = generateGrid({ seed: 1 });
    await firstPage([grid], { perPage: 1 }, 80);
    for (const words of [['grid'], ['grid', '--solve', 'auto'], ['explain'], ['hint']]) {
      expect(JSON.parse(command(...words, '--json')).puzzle).toEqual(grid.puzzle);
    }
    await firstPage([generateGrid({ variant: 'jigsaw', seed: 1 })], { perPage: 1 }, 80);
    expect(() => command('grid')).toThrow(/jigsaw.*\n([-\d]( [-\d]){8}\n){9}/);
  });
});

describe('a screenshot of the page', () => {
  const site = usePlay();

  test.each([
    ['a desktop', 'light', DESKTOP],
    ['a phone', 'dark', { ...PHONE, deviceScaleFactor: 3 }],
  ])('on %s, in %s, is read with a selection, pencil marks and entries', async (_, colorScheme, device) => {
    const { cells, solution } = generateGrid({ seed: 4 });
    const user = await site.open({ ...device, colorScheme });
    const expectRead = async () => expect(await read(user.page.screenshot({ animations: 'disabled' }))).toEqual(cells);
    await user.play(JSON.stringify({ cells }));
    await user.press('Mark all');
    await user.page.locator('.marks').first().waitFor();
    await expectRead();
    const blank = cells.flat().indexOf(null, 30);
    await user.page.locator('.cell:visible').nth(blank).click();
    await user.keys(String(solution.flat()[blank]));
    await expectRead();
  });
});
