import sharp from 'sharp';
import { expect, test } from 'vitest';
import { generateGrid, scanGrid, UnclearPictureError } from '../../src/index.ts';
import { Random } from '../../src/solver/core/random.ts';
import { digits, lines, NOT_PLAIN, page, photograph, printed, screenshot } from '../support/pictures.mjs';

// test/ecosystem/pictures.test.mjs tries many more.
const SEED = Number(process.env.SEED ?? 1);
const grid = generateGrid({ seed: 1, givens: 30 });
const plain = (cells = grid.cells) => page(lines() + digits(cells));
const refusalOf = async (bytes, options) => scanGrid(await bytes, options).then(expect.unreachable, (error) => error);

test('a photograph in an unknown font is read rightly or not at all', async () => {
  const random = new Random(SEED);
  const { cells } = generateGrid({ seed: SEED });
  const result = await scanGrid(await photograph(page(printed(cells, random)), random)).catch((error) => error);
  if (!(result instanceof UnclearPictureError)) expect(result).toEqual({ kind: 'sudoku', cells, boxRows: 3 });
});

test("a dark screenshot gives the givens, without the player's entries and pencil marks", async () => {
  expect((await scanGrid(await screenshot(grid, true).png().toBuffer())).cells).toEqual(grid.cells);
});

test('a grid may be cropped to its border, but no further', async () => {
  const whole = await plain().png().toBuffer();
  const cropped = (width) => sharp(whole).extract({ left: 90, top: 90, width, height: 450 }).toBuffer();
  expect((await scanGrid(await cropped(450))).cells).toEqual(grid.cells);
  expect((await refusalOf(cropped(432))).message).toMatch(/cuts off/);
});

test('EXIF is obeyed, which may also mirror a picture', async () => {
  const mirrored = await plain().flop().withMetadata({ orientation: 2 }).jpeg().toBuffer();
  expect((await scanGrid(mirrored)).cells).toEqual(grid.cells);
});

test.each(['killer', 'thermometer', 'a solution', 'crossword'])('%s is refused, with the cause', async (name) => {
  const [cause, draw] = NOT_PLAIN[name];
  const refusal = await refusalOf(draw(grid).png().toBuffer());
  expect(refusal).toMatchObject({ code: 'unclear_picture', message: expect.stringMatching(cause) });
});

test('a digit that breaks the rules is shown as a doubt, and is not repaired', async () => {
  const [column, blank] = [grid.cells[0].findIndex(Boolean), grid.cells[0].indexOf(null)];
  const cells = grid.cells.with(0, grid.cells[0].with(blank, grid.cells[0][column]));
  const refusal = await refusalOf(plain(cells).png().toBuffer());
  expect(refusal).toMatchObject({ cells, message: expect.stringMatching(/no solution/) });
  expect(refusal.doubts).toEqual(expect.arrayContaining([column, blank].map((at) => ({ row: 1, column: at + 1 }))));
});

test("the caller's rules count towards one solution", async () => {
  const { cells } = generateGrid({ seed: 1, diagonals: true });
  const picture = await plain(cells).png().toBuffer();
  expect(await refusalOf(picture)).toMatchObject({ cells, message: expect.stringMatching(/several solutions/) });
  expect(await scanGrid(picture, { diagonals: true })).toMatchObject({ cells, diagonals: true });
});

const small = () =>
  sharp({ create: { width: 80, height: 80, channels: 3, noise: { type: 'gaussian', mean: 128, sigma: 30 } } });

test.each(['jpeg', 'png', 'webp'])('a %s that is cut short is refused', async (format) => {
  const bytes = await small().toFormat(format).toBuffer();
  for (const length of [20, bytes.length >> 1]) {
    expect((await refusalOf(bytes.subarray(0, length))).message).toMatch(/cut short or corrupt/);
  }
});

test.each([
  [/HEIC/, () => Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic')],
  [/GIF/, () => small().gif().toBuffer()],
  [/TIFF/, () => small().tiff().toBuffer()],
  [/no picture/, () => Buffer.from('<svg width="100" height="100"/>')],
])('another format never reaches a decoder: %s', async (name, make) => {
  expect(await refusalOf(make())).toMatchObject({
    code: 'unsupported_media_type',
    message: expect.stringMatching(name),
  });
});

test('a picture is refused by the size in its header', async () => {
  const bytes = await small().jpeg().toBuffer();
  const frame = bytes.indexOf(Buffer.from([0xff, 0xc0]));
  bytes.writeUInt16BE(5001, frame + 5);
  bytes.writeUInt16BE(10_000, frame + 7);
  expect(await refusalOf(bytes)).toMatchObject({ code: 'too_large', message: expect.stringMatching(/10000x5001/) });
});

test('it stops when it is told to', async () => {
  let polls = 0;
  const refusal = await refusalOf(plain().png().toBuffer(), { shouldStop: () => ++polls > 10 });
  expect(refusal.message).toMatch(/Time ran out/);
  expect(polls).toBe(11);
});
