// A plain line is a 9x9 and nothing else. Collections have them by the million, so a list of them is never decoded.

import type { ByteLines } from '../core/batch.ts';
import { mayNameRegions } from './forms/jigsaw.ts';

const LENGTH = 81;
const [LF, CR] = [10, 13];
const EACH_BYTE = 0x01010101;
const TOP_BITS = 0x80808080 | 0;
const decoder = new TextDecoder();

/** One range of characters is the quickest to test. */
export const isPlain = (line: string): boolean =>
  line.length === LENGTH &&
  !/[^.-9]/.test(line) &&
  !line.includes('/') &&
  (line.includes('.') || !mayNameRegions(line));

/** In each of four ASCII bytes, the top bit says whether it is `code` or more. */
const atLeast = (four: number, code: number) => (four + Math.imul(0x80 - code, EACH_BYTE)) | 0;

/** `isPlain`, four bytes at a time. */
function isPlainAt(bytes: Uint8Array, view: DataView, start: number): boolean {
  let [strays, dots] = [0, 0];
  for (let offset = 0; offset < LENGTH; offset += 4) {
    const four = view.getInt32(start + Math.min(offset, LENGTH - 4), true);
    const dot = atLeast(four, 46) & ~atLeast(four, 47);
    strays |= four | ~(dot | (atLeast(four, 48) & ~atLeast(four, 58)));
    dots |= dot;
  }
  if ((strays & TOP_BITS) !== 0) return false;
  return (dots & TOP_BITS) !== 0 || !mayNameRegions(decoder.decode(bytes.subarray(start, start + LENGTH)));
}

/** The plain lines that follow one another from `start`, with one kind of line end. There may be none. */
export function plainListAt(bytes: Uint8Array, start: number): ByteLines {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const lineEnd = bytes[start + LENGTH] === CR ? CR : LF;
  const width = LENGTH + (lineEnd === CR ? 2 : 1);
  let end = start;
  while (bytes[end + width - 1] === LF && bytes[end + LENGTH] === lineEnd && isPlainAt(bytes, view, end)) end += width;
  return { bytes: bytes.subarray(start, end), length: LENGTH, width };
}
