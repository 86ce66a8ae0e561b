// A picture's bytes to pixels: upright, opaque, and no more of them than reading needs.
import { setTimeout as sleep } from 'node:timers/promises';
import sharp from 'sharp';
import type { Budget } from '../solver/core/budget.ts';
import { formatCount, PuzzleError } from '../solver/core/errors.ts';
import { LIMITS } from '../solver/core/limits.ts';
import { Image } from './image.ts';

const WORKING_PIXELS = 1_300_000;
/** An interlaced or progressive picture is held whole. This admits all but the largest in CMYK or 16-bit RGBA. */
const MAX_HELD_BYTES = 6 * LIMITS.picturePixels;
/** Nine cells of eight pixels. */
const MIN_SIDE = 72;
const POLL_MS = 5;

// The cache would keep each picture, which is never seen again. The pool already uses every core.
sharp.cache(false);
sharp.concurrency(1);

function corrupt(): never {
  throw new PuzzleError('unclear_picture', 'The picture is cut short or corrupt. Save it again, and send it whole.');
}

/** libvips decodes on a thread of its own, and cannot be stopped. So the budget is asked meanwhile. */
async function within<Result>(budget: Budget, work: Promise<Result>): Promise<Result> {
  while (await Promise.race([work.then(() => false), sleep(POLL_MS, true)])) budget.checkTime();
  return work;
}

/** Even one that has been given up holds its memory, so each waits for the last. */
let lastDecoding: Promise<unknown> = Promise.resolve();

/** The bytes must start as a JPEG, a PNG or a WebP does, since that is how libvips chooses among its many decoders. */
export async function decode(bytes: Uint8Array, budget: Budget): Promise<Image> {
  // Phones write JPEGs that draw warnings, and show well all the same.
  const picture = sharp(bytes, { autoOrient: true, limitInputPixels: false, failOn: 'error' });
  const header = await within(budget, picture.metadata().catch(corrupt));
  const { width, height } = header.autoOrient;
  if (width * height > LIMITS.picturePixels) {
    const limit = formatCount(LIMITS.picturePixels);
    throw new PuzzleError('too_large', `The picture is ${width}x${height}, over ${limit} pixels. Scale it down.`);
  }
  const bytesPerSample = header.format === 'jpeg' || header.depth === 'ushort' ? 2 : 1;
  if (header.isProgressive && width * height * header.channels * bytesPerSample > MAX_HELD_BYTES) {
    throw new PuzzleError('too_large', 'The picture is interlaced, and too large to hold whole. Scale it down.');
  }
  const scale = Math.min(1, Math.sqrt(WORKING_PIXELS / (width * height)));
  if (scale * Math.min(width, height) < MIN_SIDE) {
    throw new PuzzleError('unclear_picture', `The picture is ${width}x${height}, too small or narrow to show a grid.`);
  }
  picture
    .flatten({ background: 'white' })
    .resize({ width: Math.round(scale * width), kernel: 'linear' })
    .toColourspace('srgb')
    .raw();
  const decoding = lastDecoding.then(() => {
    budget.checkTime();
    return picture.toBuffer({ resolveWithObject: true }).catch(corrupt);
  });
  lastDecoding = decoding.catch(() => {});
  const { data, info } = await within(budget, decoding);
  return new Image(info.width, info.height, data);
}
