import { decode } from '../parts/files.tsx';
import { answer, api, asPlainText, problemOf } from './client.ts';

const MAX_BYTES = 1_000_000;

/** Sends a file's bytes to the service and, if they are text, gives that text for the editor. */
export async function textOf(file: File, signal: AbortSignal): Promise<string> {
  if (file.size > MAX_BYTES) throw new Error(`${file.name} is over 1 MB, which is too large to be one puzzle.`);
  const bytes = new Blob([await file.arrayBuffer()]);
  const problem = await answer(api.POST('/grid', { ...asPlainText(bytes), signal })).then(() => undefined, problemOf);
  // A fault that has a line can be mended in the editor.
  if (problem?.code === 'invalid_character' && !problem.line) throw new Error(`${file.name}: ${problem.detail}`);
  const text = (await decode(bytes)).replace(/\r\n?/g, '\n');
  if (text.trim() === '') throw new Error(`${file.name} is empty.`);
  return text;
}
