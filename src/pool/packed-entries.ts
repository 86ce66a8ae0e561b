import { countOf, type Piece } from '../solver/core/batch.ts';

/** The puzzles of a batch in one run of UTF-8, since cloning many small strings would hold up the main thread. */
export interface PackedEntries {
  bytes: Uint8Array;
  starts: Int32Array;
  ends: Int32Array;
  /** 0 where a puzzle did not come from a text. */
  lines: Float64Array;
}

const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

export function pack(pieces: Piece[]): PackedEntries {
  let [count, size] = [0, 0];
  for (const piece of pieces) {
    count += 'text' in piece ? 1 : countOf(piece);
    size += 'text' in piece ? Buffer.byteLength(piece.text) : piece.bytes.length;
  }
  const bytes = Buffer.allocUnsafeSlow(size);
  const [starts, ends, lines] = [new Int32Array(count), new Int32Array(count), new Float64Array(count)];
  let [index, at] = [0, 0];
  const add = (length: number, width: number, line = 0) => {
    starts[index] = at;
    ends[index] = at + length;
    lines[index++] = line;
    at += width;
  };
  for (const piece of pieces) {
    if ('text' in piece) {
      const length = bytes.write(piece.text, at);
      add(length, length, piece.line);
    } else {
      bytes.set(piece.bytes, at);
      for (let each = 0, all = countOf(piece); each < all; each++) add(piece.length, piece.width, piece.line + each);
    }
  }
  // A view of a Buffer is slower to make.
  return { bytes: new Uint8Array(bytes.buffer), starts, ends, lines };
}

export const bytesAt = ({ bytes, starts, ends }: PackedEntries, index: number): Uint8Array =>
  bytes.subarray(starts[index] - starts[0], ends[index] - starts[0]);

export const textAt = (entries: PackedEntries, index: number): string => decoder.decode(bytesAt(entries, index));

export const sliceOf = ({ bytes, starts, ends, lines }: PackedEntries, from: number, to: number): PackedEntries => ({
  bytes: bytes.subarray(starts[from] - starts[0], ends[to - 1] - starts[0]),
  starts: starts.subarray(from, to),
  ends: ends.subarray(from, to),
  lines: lines.subarray(from, to),
});

/** A thread would be sent the whole of the buffers that a slice looks into. */
export const copyOf = ({ bytes, starts, ends, lines }: PackedEntries): PackedEntries => ({
  bytes: new Uint8Array(bytes),
  starts: starts.slice(),
  ends: ends.slice(),
  lines: lines.slice(),
});
