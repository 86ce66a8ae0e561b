import { z } from 'zod';
import { puzzleText } from '../render/grid-text.ts';
import type { BatchEntry, Splitter } from '../solver/core/batch.ts';
import type { BudgetOptions } from '../solver/core/budget.ts';
import { check, type Fields } from '../solver/core/check.ts';
import { printable } from '../solver/core/errors.ts';
import type { Input, Warning } from '../solver/core/schema.ts';
import type { GridPuzzle } from '../solver/schema.ts';
import { completeReadings, type Problem, toProblem } from './problem.ts';

export const MEDIA_TYPES = {
  json: 'application/json',
  text: 'text/plain',
  ndjson: 'application/x-ndjson',
  svg: 'image/svg+xml',
  pdf: 'application/pdf',
} as const;

export const PICTURE_TYPES = ['image/jpeg', 'image/png', 'image/webp'];

export type Format = keyof typeof MEDIA_TYPES;
/** The command can also write a batch as tab-separated values. */
export type BatchFormat = Format | 'tsv';

/** What a task needs from whoever runs it. */
export interface Context {
  format: Format;
  budget: BudgetOptions;
  /** Sends one line of a stream ahead of the answer. */
  emit(line: string): void;
  /** The puzzle, if it came as a picture. The answer restates it. */
  scanned?: GridPuzzle;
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

/** For puzzles whose answers differ only in their own characters, and in the digits of their one solution. */
export interface Shortcut {
  /** The characters of the solution, until the next call. Undefined if the puzzle is not such a one. */
  solve(puzzle: Uint8Array): Uint8Array | undefined;
  /** What `solve` of the task would give for a puzzle, and a solution, that had only this digit. */
  sample(digit: number): Solved;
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
  /** Without a `seed` it draws one. The pool then does so instead, so that starting again repeats the same work. */
  drawsSeed?: true;
}

interface SingleDeclaration<Puzzle extends z.ZodRawShape = z.ZodRawShape, Options extends z.ZodRawShape = z.ZodRawShape>
  extends Declaration<Puzzle, Options> {
  /** Its `timeoutMs` is for many puzzles, so by default it is the most that the service allows. */
  isLong?: true;
  run(request: Input<Puzzle> & Input<Options>, context: Context): Answer | Promise<Answer>;
}

interface BatchDeclaration<Puzzle extends z.ZodRawShape = z.ZodRawShape, Options extends z.ZodRawShape = z.ZodRawShape>
  extends Declaration<Puzzle, Options> {
  /** Its entries have keys. Their places then say nothing of their order in the answer, and are not shown. */
  dropsRepeats?: true;
  split(request: Input<Puzzle> & Input<Options>, budget: BudgetOptions): BatchEntry[];
  /** The same for a text of any length, as it arrives. */
  splitter?(options: Input<Options>, budget: BudgetOptions, warn: (message: string) => void): Splitter;
  /** A quicker way to answer some entries, for options that allow it. */
  shortcut?(options: Input<Options>): Shortcut | undefined;
  /** The result of an entry that time ran out before. It reads nothing. Without it, such an entry is an error. */
  unread?(options: Input<Options>): object;
  solve(entry: { text: string; index: number }, options: Input<Options>, budget: BudgetOptions): Solved;
}

/** It checks the whole request: the puzzle and the options together. */
type WithSchema = { schema: z.ZodObject };

export type SingleTask = SingleDeclaration & WithSchema;
export type BatchTask = BatchDeclaration & WithSchema;
export type Task = SingleTask | BatchTask;

/** A request that has passed its task's schema. */
export type Request = Record<string, unknown> & { timeoutMs?: number };

const schemaOf = ({ puzzle, options }: Record<'puzzle' | 'options', z.ZodRawShape>) =>
  z.strictObject({ ...puzzle, ...options });

export const singleTask = <Puzzle extends z.ZodRawShape, Options extends z.ZodRawShape>(
  task: SingleDeclaration<Puzzle, Options>,
): SingleTask => ({ ...task, schema: schemaOf(task) });

export const batchTask = <Puzzle extends z.ZodRawShape, Options extends z.ZodRawShape>(
  task: BatchDeclaration<Puzzle, Options>,
): BatchTask => ({ ...task, schema: schemaOf(task) });

export const checkRequest = (task: Task, fields: Fields): Request => check(task.schema, fields);

/** A request without its puzzle. */
export const optionsIn = (task: Task, request: Request): Request =>
  Object.fromEntries(Object.entries(request).filter(([name]) => name in task.options));

/** The problem that an error stands for. Each reading of a question keeps whatever else the request said. */
export function requestProblem(task: Task, request: Request, error: unknown, linesAbove = 0): Problem {
  const hasPuzzle = (body: Fields) => Object.keys(task.puzzle).some((name) => name in body);
  return completeReadings(toProblem(error, linesAbove), (body) => ({
    ...(hasPuzzle(body) ? optionsIn(task, request) : request),
    ...body,
  }));
}

/** A task that takes one grid's text takes a picture of it too. */
export const takesPictures = (task: Task): boolean => 'cells' in task.puzzle;

export const isBatch = (task: Task): task is BatchTask => 'split' in task;

export const jsonLine = (value: unknown): string => `${JSON.stringify(value)}\n`;

/** Receives solutions as they are found, if the caller asked for a stream. */
export function streamer({ format, emit }: Context) {
  if (format !== 'ndjson') return undefined;
  return (solution: unknown, filled?: string, decoded?: string) =>
    emit((filled ?? decoded) ? jsonLine({ solution, filled, decoded }) : `{"solution":${JSON.stringify(solution)}}\n`);
}

/** Renders a result in the format asked for. A stream has sent the list already. */
export function answer<Result extends object>(
  result: Result & { status?: string; warnings?: Warning[] },
  { format, scanned }: Context,
  renderers: { text(): string; svg?(): string },
): Answer {
  const timedOut = result.status === 'timeout';
  const { warnings } = result;
  if (format === 'text') {
    const head = scanned && !('puzzle' in result || 'cells' in result) ? puzzleText(scanned) : '';
    return { body: printable(head + renderers.text()), timedOut, warnings };
  }
  if (scanned) Object.assign(result, { puzzle: scanned });
  if (format === 'svg' && renderers.svg) return { body: renderers.svg(), timedOut, warnings };
  const summary = format === 'ndjson' ? { result: { ...result, solutions: undefined, puzzles: undefined } } : result;
  return { body: jsonLine(summary), timedOut, warnings };
}
