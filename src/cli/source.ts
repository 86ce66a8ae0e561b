import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { decodeText } from '../tasks/encoding.ts';
import { puzzleInput } from '../tasks/grid-input.ts';
import { Refusal } from '../tasks/problem.ts';
import type { Request } from '../tasks/task.ts';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

/** The text of a file, or of standard input. */
export async function readSource(file = '-'): Promise<string> {
  if (file === '-' && process.stdin.isTTY) process.stderr.write('Type or paste the text, and end it with Ctrl-D.\n');
  const bytes = await (file === '-' ? buffer(process.stdin) : readFile(file)).catch((error) => {
    throw new Refusal('invalid_request', `Cannot read ${file}: ${CAUSES[error.code] ?? error.message}.`);
  });
  return decodeText(bytes);
}

/** A person is not asked to type a grid that the options let them leave out. */
export async function readGridSource(file: string | undefined, options: Request): Promise<string> {
  const isLeftOut = file === undefined && process.stdin.isTTY && puzzleInput({ ...options, text: '' }) === undefined;
  return isLeftOut ? '' : readSource(file);
}

/** The lines of standard input as they arrive, in any encoding that a file may have. */
export async function* inputLines(): AsyncGenerator<string> {
  // Latin-1 keeps the bytes as they are until a whole line can be decoded.
  const decode = (bytes: string) => decodeText(Buffer.from(bytes, 'latin1'));
  let pending = '';
  let afterReturn = false;
  for await (const chunk of process.stdin.setEncoding('latin1')) {
    pending += afterReturn ? chunk.replace(/^\n/, '') : chunk;
    if (/^(\xff\xfe|\xfe\xff)/.test(pending) || !/[\r\n]/.test(chunk)) continue;
    afterReturn = pending.endsWith('\r');
    const lines = pending.split(/\r\n?|\n/);
    pending = lines.pop() ?? '';
    for (const line of lines) yield decode(line);
  }
  yield* decode(pending).split(/\r\n?|\n/);
}
