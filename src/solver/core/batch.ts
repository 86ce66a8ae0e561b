import { formatCount, PuzzleError } from './errors.ts';
import { LIMITS } from './limits.ts';
import { type Line, linesOf, plainForms } from './text.ts';

/** One puzzle of many. */
export interface BatchEntry {
  text: string;
  /** Where it starts, if it came from a text. */
  line?: number;
}

/** One that came from a text. */
export type Placed = Required<BatchEntry>;

/** Lines of ASCII, all of one length, that have not been decoded. Each takes `width` bytes with its line end. */
export interface ByteLines {
  bytes: Uint8Array;
  length: number;
  width: number;
}

export const countOf = ({ bytes, width }: ByteLines): number => bytes.length / width;

export const decodeLines = ({ bytes }: ByteLines): string[] =>
  new TextDecoder().decode(bytes).split(/\r?\n/).slice(0, -1);

/** One puzzle, or lines that are a puzzle each. */
export type Piece = BatchEntry | (ByteLines & { line: number });

/** Cuts a text into puzzles as its lines arrive. Each call returns the puzzles that are now settled. */
export interface Splitter {
  add(lines: string[]): BatchEntry[];
  /** The same for what `plainListAt` has found. */
  addList?(list: ByteLines): Piece[];
  /** No line has come for a while. Whoever waits for an answer gets those that are plainly whole. */
  pause(): BatchEntry[];
  end(): BatchEntry[];
}

export function requireBatchSize(count: number): void {
  if (count === 0) throw new PuzzleError('empty_puzzle', 'The batch has no puzzles. Send one a line.');
  if (count <= LIMITS.batchPuzzles) return;
  throw new PuzzleError(
    'too_large',
    `A batch has at most ${formatCount(LIMITS.batchPuzzles)} puzzles. Send it in several requests.`,
  );
}

/** Room for each puzzle to be a framed block with a title and comments. */
const MAX_LINES = 30 * LIMITS.batchPuzzles;

/** Every line of a batch. Accents are composed later, when each puzzle is read. */
export function batchLines(text: string): Iterable<Line> {
  const plain = plainForms(text);
  if (plain.length <= MAX_LINES || !hasMoreLines(plain, MAX_LINES)) return linesOf(plain);
  throw new PuzzleError(
    'too_large',
    `A batch has at most ${formatCount(LIMITS.batchPuzzles)} puzzles, in ${formatCount(MAX_LINES)} lines. ` +
      'Send it in several requests.',
  );
}

function hasMoreLines(text: string, most: number): boolean {
  let lines = 0;
  for (let end = text.indexOf('\n'); end >= 0 && lines <= most; end = text.indexOf('\n', end + 1)) lines++;
  return lines > most;
}
