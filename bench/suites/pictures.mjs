// How many pictures are read, how fast, and in how much memory.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sharp from 'sharp';
import { generateGrid, makeBook, scanGrid } from '../../dist/index.js';
import { Random } from '../../dist/solver/core/random.js';
import { DESKTOP, PHONE, startBrowser } from '../../test/support/browser.mjs';
import { range } from '../../test/support/grid-rules.mjs';
import { page, photograph, printed } from '../../test/support/pictures.mjs';
import { findProgram, run } from '../../test/support/programs.mjs';
import { startServer } from '../../test/support/server.mjs';
import { isolatedCase, runIsolated } from '../support/isolate.mjs';
import { duration, percentile } from '../support/measure.mjs';
import { flags } from '../support/options.mjs';

const digitsOf = (cells) => cells.flat().map(Number).join('');

/** Each picture comes with its 81 digits. */
async function tally(name, pictures) {
  const counts = { right: 0, unsure: 0, wrong: 0 };
  for await (const [bytes, digits] of pictures) {
    const puzzle = await scanGrid(bytes).catch((error) =>
      error.code === 'unclear_picture' ? null : Promise.reject(error),
    );
    counts[!puzzle ? 'unsure' : digitsOf(puzzle.cells) === digits ? 'right' : 'wrong']++;
  }
  console.log(`${name}: ${counts.right} right, ${counts.unsure} unsure, ${counts.wrong} wrong`);
}

function* photographs(folder) {
  for (const line of readFileSync(join(folder, 'grids.txt'), 'utf8').trim().split('\n')) {
    const [name, digits] = line.split(' ');
    yield [readFileSync(join(folder, name)), digits];
  }
}

async function* bookPages(cwd) {
  for (const seed of range(40)) {
    const grid = generateGrid({ seed });
    const options = { paper: ['a4', 'a5', 'letter', '6x9in'][seed % 4], perPage: [1, 1, 2][seed % 3] };
    writeFileSync(join(cwd, 'book.pdf'), await makeBook([grid], options));
    run('pdftoppm', ['-r', String([60, 72, 100, 150, 200][seed % 5]), '-singlefile', '-png', 'book.pdf', 'page'], {
      cwd,
    });
    yield [readFileSync(join(cwd, 'page.png')), digitsOf(grid.cells)];
  }
}

/** Light and dark, on a desktop and a phone: with a given selected, then with pencil marks, and then with an entry. */
async function* screenshots() {
  const [server, browser] = await Promise.all([startServer(), startBrowser()]);
  try {
    for (const seed of range(12)) {
      const device = { ...(seed % 4 < 2 ? DESKTOP : PHONE), deviceScaleFactor: 1 + (seed % 3) };
      const tab = await browser.newPage({ ...device, colorScheme: seed % 2 ? 'dark' : 'light' });
      const { cells, solution } = generateGrid({ seed });
      const digits = digitsOf(cells);
      const shot = async () => [await tab.screenshot({ animations: 'disabled' }), digits];
      await tab.goto(`${server.url}/play`);
      await tab.getByRole('navigation').getByRole('button', { name: 'Solve' }).click();
      await tab.getByRole('textbox', { name: 'Puzzle', exact: true }).fill(digits);
      await tab.locator('.preview:not(.stale) .board').waitFor();
      await tab.getByRole('button', { name: 'Play it' }).click();
      await tab.getByRole('button', { name: 'Mark all' }).waitFor();
      await tab.locator('.cell:visible').nth(digits.search(/[1-9]/)).click();
      yield shot();
      await tab.getByRole('button', { name: 'Mark all' }).click();
      await tab.locator('.marks').first().waitFor();
      yield shot();
      const blank = digits.indexOf('0', 5 * seed);
      await tab.locator('.cell:visible').nth(blank).click();
      await tab.keyboard.press(String(solution.flat()[blank]));
      yield shot();
      await tab.close();
    }
  } finally {
    await Promise.all([server.stop(), browser.close()]);
  }
}

async function measure(folder) {
  if (flags.photos) await tally('Photographs', photographs(flags.photos));
  else console.log('Skipped the photographs: give their folder with --photos.');
  if (findProgram('pdftoppm')) await tally('Pages of books', bookPages(folder));
  if (findProgram('chromium')) await tally('Screenshots of the page', screenshots());

  const random = new Random(1);
  const shot = await photograph(page(printed(generateGrid({ seed: 1 }).cells, random)), random);
  const sized = (width, height) =>
    sharp(shot).resize(width, height, { fit: 'contain', background: '#999' }).toColourspace('srgb');
  const bytes = await sized(1632, 1224).jpeg({ quality: 90 }).toBuffer();
  const seconds = [];
  for (const _ of range(30)) {
    const start = performance.now();
    await scanGrid(bytes);
    seconds.push((performance.now() - start) / 1000);
  }
  console.log(`A JPEG of 2 megapixels, warm: ${duration(percentile(seconds.slice(10), 0.5))}`);

  // A progressive or interlaced file is decoded whole before it can be scaled.
  for (const [name, format, options] of [
    ['JPEG', 'jpeg', {}],
    ['progressive JPEG', 'jpeg', { progressive: true, chromaSubsampling: '4:4:4' }],
    ['interlaced PNG', 'png', { progressive: true, palette: false, compressionLevel: 3 }],
    ['WebP', 'webp', { effort: 0 }],
  ]) {
    const file = join(folder, 'large');
    await sized(8160, 6120).greyscale().toColourspace('srgb').toFormat(format, options).toFile(file);
    const { seconds, peak } = runIsolated({ file });
    console.log(
      `A ${name} of 50 megapixels, cold: ${duration(seconds)}, and the process peaks at ${Math.round(peak / 1e6)} MB`,
    );
  }
}

if (isolatedCase) {
  const start = performance.now();
  await scanGrid(readFileSync(isolatedCase.file), { timeoutMs: Infinity });
  // maxRSS would count the parent's memory at the fork.
  const peak = 1024 * /VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1];
  console.log(JSON.stringify({ seconds: (performance.now() - start) / 1000, peak }));
} else {
  const folder = mkdtempSync(join(tmpdir(), 'cryptogrid-pictures-'));
  await measure(folder).finally(() => rmSync(folder, { recursive: true }));
}
