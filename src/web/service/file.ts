import { keyOf } from '../game/diagram.ts';
import { decode } from '../parts/files.tsx';
import { answer, api, asRaw, problemOf } from './client.ts';

const MAX_BYTES = 1_000_000;

/** Sends a file's bytes to the service and, if they are text, gives that text for the editor. */
export async function textOf(file: File, signal: AbortSignal): Promise<string> {
  if (file.size > MAX_BYTES) throw new Error(`${file.name} is over 1 MB, which is too large to be one puzzle.`);
  const bytes = new Blob([await file.arrayBuffer()]);
  const problem = await answer(api.POST('/grid', { ...asRaw(bytes), signal })).then(() => undefined, problemOf);
  // A fault that has a line can be mended in the editor.
  if (problem?.code === 'invalid_character' && !problem.line) throw new Error(`${file.name}: ${problem.detail}`);
  const text = (await decode(bytes)).replace(/\r\n?/g, '\n');
  if (text.trim() === '') throw new Error(`${file.name} is empty.`);
  return text;
}

const MAX_MEBIBYTES = 16;
const SIGNATURES = ['\xff\xd8\xff', '\x89PNG', 'RIFF'];

/** A picture of a type that cannot be read counts too, so that the service can say what to do with it. */
export async function isPicture(file: File): Promise<boolean> {
  const start = String.fromCharCode(...new Uint8Array(await file.slice(0, 4).arrayBuffer()));
  return file.type.startsWith('image/') || SIGNATURES.some((signature) => start.startsWith(signature));
}

export interface Scan {
  cells: (number | null)[][];
  /** What was read in each cell that is in doubt, by key. */
  doubtful?: Record<string, number | null>;
  /** Why the reading is not sure, if it is not. */
  trouble?: string;
}

export async function scan(file: File, signal: AbortSignal): Promise<Scan> {
  if (file.size > MAX_MEBIBYTES * 2 ** 20)
    throw new Error(`${file.name} is over ${MAX_MEBIBYTES} MiB. Crop it to the puzzle, or save it smaller.`);
  const request = { params: { query: { restate: true } }, ...asRaw(file, 'application/octet-stream'), signal };
  try {
    const { puzzle } = await answer(api.POST('/grid/solve', request));
    return { cells: puzzle?.cells ?? [] };
  } catch (error) {
    const { cells, doubts = [], detail } = problemOf(error);
    if (!cells) throw new Error(`${file.name}: ${detail}`);
    const doubtful = doubts.map((cell) => [keyOf(cell), cells[cell.row - 1]?.[cell.column - 1] ?? null]);
    return { cells, doubtful: Object.fromEntries(doubtful), trouble: detail };
  }
}
