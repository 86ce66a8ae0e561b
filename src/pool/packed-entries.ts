import type { BatchEntry } from '../solver/core/batch.ts';

/** The puzzles of a batch, end to end, since cloning many small strings would hold up the main thread. */
export interface PackedEntries {
  text: string;
  /** Where `text` starts, and each puzzle ends, in the text of the list that these were cut from. */
  start: number;
  ends: Int32Array;
  /** 0 where a puzzle did not come from a text. */
  lines: Float64Array;
}

export function pack(entries: BatchEntry[]): PackedEntries {
  const ends = new Int32Array(entries.length);
  const lines = new Float64Array(entries.length);
  for (let index = 0, end = 0; index < entries.length; index++) {
    end += entries[index].text.length;
    ends[index] = end;
    lines[index] = entries[index].line ?? 0;
  }
  return { text: entries.map(({ text }) => text).join(''), start: 0, ends, lines };
}

export const textAt = ({ text, start, ends }: PackedEntries, index: number): string =>
  text.slice(index === 0 ? 0 : ends[index - 1] - start, ends[index] - start);

/** Gives each puzzle's bytes, or none for a puzzle that follows a character which is more than one. */
export function bytesIn({ text, start, ends }: PackedEntries): (index: number) => Uint8Array {
  const bytes = new TextEncoder().encode(text);
  const ascii = bytes.length === text.length ? bytes.length : bytes.findIndex((byte) => byte > 127);
  return (index) => {
    const end = ends[index] - start;
    return bytes.subarray(index === 0 ? 0 : ends[index - 1] - start, end > ascii ? 0 : end);
  };
}

export function sliceOf(entries: PackedEntries, from: number, to: number): PackedEntries {
  const { text, ends, lines } = entries;
  const start = from === 0 ? entries.start : ends[from - 1];
  return {
    text: text.slice(start - entries.start, ends[to - 1] - entries.start),
    start,
    ends: ends.slice(from, to),
    lines: lines.slice(from, to),
  };
}
