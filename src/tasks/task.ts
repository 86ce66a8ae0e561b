import type { z } from 'zod';
import type { BatchEntry } from '../solver/core/batch.ts';
import type { BudgetOptions } from '../solver/core/budget.ts';
import { printable } from '../solver/core/errors.ts';
import type { Warning } from '../solver/core/schema.ts';

export const MEDIA_TYPES = {
  json: 'application/json',
  text: 'text/plain',
  ndjson: 'application/x-ndjson',
  svg: 'image/svg+xml',
  pdf: 'application/pdf',
} as const;

export type Format = keyof typeof MEDIA_TYPES;
/** The command can also write a batch as tab-separated values. */
export type BatchFormat = Format | 'tsv';

/** What a task needs from whoever runs it. */
export interface Context {
  format: Format;
  budget: BudgetOptions;
  /** Sends one line of a stream ahead of the answer. */
  emit(line: string): void;
  onProgress?: (done: number, total: number) => void;
}

export interface Answer {
  /** The whole answer, or the last line of a stream. */
  body: string | Uint8Array;
  timedOut: boolean;
  warnings?: Warning[];
}

/** One puzzle of a batch, solved. */
export interface Solved {
  result: object & { ignoredLines?: number[]; warnings?: Warning[] };
  /** The digits or cells that it lists. */
  size: number;
  timedOut: boolean;
  /** An entry whose key is that of an earlier one is dropped, and the batch gets one more, with no text. */
  key?: string;
  toText(): string;
  toColumns(): string[];
}

interface Declaration<Puzzle extends z.ZodRawShape, Options extends z.ZodRawShape> {
  /** The fields that hold the puzzle. They come in the body. */
  puzzle: Puzzle;
  /** The one that a raw body or an upload fills. */
  textField?: keyof Puzzle & string;
  /** These may come in the query string or a form too. */
  options: Options;
  /** The first is the default. */
  formats: readonly Format[];
}

type Fields<Shape extends z.ZodRawShape> = z.output<z.ZodObject<Shape>>;

export interface SingleTask<Puzzle extends z.ZodRawShape = z.ZodRawShape, Options extends z.ZodRawShape = z.ZodRawShape>
  extends Declaration<Puzzle, Options> {
  run(request: Fields<Puzzle> & Fields<Options>, context: Context): Answer | Promise<Answer>;
}

export interface BatchTask<Puzzle extends z.ZodRawShape = z.ZodRawShape, Options extends z.ZodRawShape = z.ZodRawShape>
  extends Declaration<Puzzle, Options> {
  /** Its entries have keys. Their places then say nothing of their order in the answer, and are not shown. */
  dropsRepeats?: true;
  split(request: Fields<Puzzle> & Fields<Options>, budget: BudgetOptions): BatchEntry[];
  solve(entry: { text: string; index: number }, options: Fields<Options>, budget: BudgetOptions): Solved;
}

export type Task = SingleTask | BatchTask;

/** A request that has passed its task's schema. */
export type Request = Record<string, unknown> & { timeoutMs?: number };

export const singleTask = <Puzzle extends z.ZodRawShape, Options extends z.ZodRawShape>(
  task: SingleTask<Puzzle, Options>,
): SingleTask => task;

export const batchTask = <Puzzle extends z.ZodRawShape, Options extends z.ZodRawShape>(
  task: BatchTask<Puzzle, Options>,
): BatchTask => task;

export const isBatch = (task: Task): task is BatchTask => 'split' in task;

export const jsonLine = (value: unknown): string => `${JSON.stringify(value)}\n`;

/** Receives solutions as they are found, if the caller asked for a stream. */
export function streamer({ format, emit }: Context): ((solution: unknown, filled?: string) => void) | undefined {
  if (format !== 'ndjson') return undefined;
  return (solution, filled) =>
    emit(filled === undefined ? `{"solution":${JSON.stringify(solution)}}\n` : jsonLine({ solution, filled }));
}

/** Renders a result in the format asked for. A stream has sent the list already. */
export function answer(
  result: object & { status?: string; warnings?: Warning[] },
  { format }: Context,
  renderers: { text(): string; svg?(): string },
): Answer {
  const timedOut = result.status === 'timeout';
  const { warnings } = result;
  if (format === 'text') return { body: printable(renderers.text()), timedOut, warnings };
  if (format === 'svg' && renderers.svg) return { body: renderers.svg(), timedOut, warnings };
  const summary = format === 'ndjson' ? { result: { ...result, solutions: undefined, puzzles: undefined } } : result;
  return { body: jsonLine(summary), timedOut, warnings };
}
