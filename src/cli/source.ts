import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding.js';
import { formatCount, invalidRequest } from '../solver/core/errors.ts';
import { plainForms } from '../solver/core/text.ts';
import { puzzleInput } from '../solver/grid-input.ts';
import { decodeText } from '../tasks/decode.ts';
import { pictureFormat } from '../tasks/picture.ts';
import { Refusal, toProblem } from '../tasks/problem.ts';
import type { Request } from '../tasks/task.ts';

/** The most that is read in one piece: a puzzle, a book, or one line of a batch. */
const MAX_BYTES = 64 * 2 ** 20;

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

async function* chunksOf(file: string): AsyncGenerator<Buffer> {
  try {
    yield* file === '-' ? process.stdin : createReadStream(file, { highWaterMark: 2 ** 20 });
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
    yield chunk;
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

/** `decodeText`, piece by piece. */
async function* decodeStream(chunks: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for await (const chunk of chunks) {
    decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? 'utf-8');
    yield decoder.decode(chunk, { stream: true });
  }
  yield decoder?.decode() ?? '';
}

/** The lines of a file or of standard input, in runs as they arrive. */
export const linesOf = (file = '-', onUnfinished?: (line: string) => void) => linesIn(chunksOf(file), onUnfinished);

export async function* linesIn(
  chunks: AsyncIterable<Buffer>,
  onUnfinished?: (line: string) => void,
): AsyncGenerator<string[]> {
  let pending = '';
  let afterReturn = false;
  let count = 0;
  try {
    for await (const text of decodeStream(chunks)) {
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

export async function joined(runs: AsyncIterable<string[]>): Promise<string> {
  let text = '';
  for await (const lines of runs) {
    text += `${lines.join('\n')}\n`;
    if (text.length > MAX_BYTES) throw tooLong('The input');
  }
  return text;
}
