import { open } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding.js';
import { type ByteLines, countOf, decodeLines } from '../solver/core/batch.ts';
import { formatCount, invalidRequest } from '../solver/core/errors.ts';
import { plainForms } from '../solver/core/text.ts';
import { puzzleInput } from '../solver/grid-input.ts';
import { plainListAt } from '../solver/read/plain-list.ts';
import { decodeText } from '../tasks/decode.ts';
import { pictureFormat } from '../tasks/picture.ts';
import { Refusal, toProblem } from '../tasks/problem.ts';
import type { Request } from '../tasks/task.ts';

/** The most that is read in one piece: a puzzle, a book, or one line of a batch. */
const MAX_BYTES = 64 * 2 ** 20;
const CHUNK_BYTES = 2 ** 20;
const LF = 10;
/** A shorter list is quicker to decode than to pass by. */
const MIN_LIST_LINES = 400;
const LOOK_AGAIN_BYTES = 4096;

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

const tooLong = (what: string): Refusal =>
  new Refusal(
    'too_large',
    `${what} is at most ${formatCount(MAX_BYTES)} bytes long. Put many puzzles on many lines, and use --batch.`,
  );

/** Each is read over the last, since fresh memory would cost more than the reading. */
async function* fileChunks(file: string): AsyncGenerator<Buffer> {
  const chunk = Buffer.allocUnsafeSlow(CHUNK_BYTES);
  const handle = await open(file);
  try {
    for (let read = await handle.read(chunk); read.bytesRead > 0; read = await handle.read(chunk)) {
      yield chunk.subarray(0, read.bytesRead);
    }
  } finally {
    await handle.close();
  }
}

async function* chunksOf(file: string): AsyncGenerator<Buffer> {
  try {
    yield* file === '-' ? process.stdin : fileChunks(file);
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw invalidRequest(`Cannot read ${JSON.stringify(file)}: ${CAUSES[code] ?? message}.`);
  }
}

async function* upToTheLimit(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let length = 0;
  for await (const chunk of chunks) {
    length += chunk.length;
    if (length > MAX_BYTES) throw tooLong('The input');
    yield Buffer.from(chunk);
  }
}

export function inviteTyping(file = '-'): void {
  if (file === '-' && process.stdin.isTTY) process.stderr.write('Type or paste the text, and end it with Ctrl-D.\n');
}

/** A file, or standard input. */
function readBytes(file = '-'): Promise<Buffer> {
  inviteTyping(file);
  return buffer(upToTheLimit(chunksOf(file)));
}

export const readSource = async (file?: string): Promise<string> => decodeText(await readBytes(file));

/** A grid's text, or the bytes of its picture. A person is not asked to type one that the options let them leave out. */
export async function readGridSource(file: string | undefined, options: Request): Promise<string | Uint8Array> {
  const isLeftOut = file === undefined && process.stdin.isTTY && puzzleInput({ ...options, text: '' }) === undefined;
  if (isLeftOut) return '';
  const bytes = await readBytes(file);
  return pictureFormat(bytes) ? bytes : decodeText(bytes);
}

/** Some whole lines. Bytes last only until the next run is asked for. */
export type Run = string[] | ByteLines;

export const linesIn = (run: Run): string[] => (Array.isArray(run) ? run : decodeLines(run));

/** `decodeText`, piece by piece, but a long list of plain 9x9s stays as bytes. */
async function* decodeStream(chunks: AsyncIterable<Buffer>): AsyncGenerator<string | ByteLines> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for await (const chunk of chunks) {
    decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? 'utf-8');
    let decoded = 0;
    for (let end = decoder.encoding === 'utf-8' ? chunk.indexOf(LF) : -1; end >= 0; ) {
      const list = plainListAt(chunk, end + 1);
      const isLong = countOf(list) >= MIN_LIST_LINES;
      if (isLong) yield* [decoder.decode(chunk.subarray(decoded, end + 1), { stream: true }), list];
      end += 1 + list.bytes.length;
      if (isLong) decoded = end;
      end = chunk.indexOf(LF, end + (isLong ? 0 : LOOK_AGAIN_BYTES));
    }
    yield decoder.decode(chunk.subarray(decoded), { stream: true });
  }
  yield decoder?.decode() ?? '';
}

/** The lines of a file or of standard input, in runs as they arrive. */
export const runsOf = (file = '-', onUnfinished?: (line: string) => void) => runsIn(chunksOf(file), onUnfinished);

export async function* runsIn(
  chunks: AsyncIterable<Buffer>,
  onUnfinished?: (line: string) => void,
): AsyncGenerator<Run> {
  let pending = '';
  let afterReturn = false;
  let count = 0;
  try {
    for await (const text of decodeStream(chunks)) {
      if (typeof text !== 'string') {
        count += countOf(text);
        yield text;
        continue;
      }
      const lines = plainForms(afterReturn ? text.replace(/^\n/, '') : text).split('\n');
      if (text !== '') afterReturn = text.endsWith('\r');
      lines[0] = pending + lines[0];
      if (lines[0].length > MAX_BYTES) throw tooLong('A line');
      pending = lines.pop() as string;
      onUnfinished?.(pending);
      count += lines.length;
      if (lines.length > 0) yield lines;
    }
  } catch (error) {
    const { code, detail } = toProblem(error);
    throw new Refusal(code, count > 0 ? `Nothing after line ${count} was read. ${detail}` : detail);
  }
  if (pending !== '') yield [pending];
}

export async function joined(runs: AsyncIterable<Run>): Promise<string> {
  let text = '';
  for await (const run of runs) {
    text += `${linesIn(run).join('\n')}\n`;
    if (text.length > MAX_BYTES) throw tooLong('The input');
  }
  return text;
}
