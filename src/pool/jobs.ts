import type { TaskName } from '../tasks/catalogue.ts';
import type { Message } from '../tasks/decode.ts';
import type { Problem } from '../tasks/problem.ts';
import type { BatchFormat, Format, Request } from '../tasks/task.ts';
import type { PackedEntries } from './packed-entries.ts';

// Jobs and outcomes cross threads, so they are plain data. Times are on `clock`.

/** Milliseconds, the same on every thread. */
export const clock = (): number => Number(process.hrtime.bigint()) / 1e6;

export interface Timeouts {
  defaultMs: number;
  maxMs: number;
  batchMs: number;
}

interface JobBase {
  task: TaskName;
  /** Answer as if time had run out. */
  expired?: boolean;
}

export interface RequestJob extends JobBase {
  kind: 'request';
  format: Format;
  message: Message;
  receivedAt: number;
  timeouts: Timeouts;
  /** For a task that takes a seed and is given none, so that starting again repeats the same work. */
  seed: number;
}

export interface BatchPlan {
  entries: PackedEntries;
  options: Request & { timeoutMs: number };
}

/** Some consecutive puzzles of a batch. */
export interface SliceJob extends JobBase, BatchPlan {
  kind: 'slice';
  format: BatchFormat;
  /** Its reader takes each answer as it comes. */
  isStreamed: boolean;
  firstIndex: number;
  /** No new puzzle starts after this long, so that other requests get their turns. */
  turnMs: number;
  /** The memory of an answer that has been written, to hold this one. */
  spare?: ArrayBuffer;
  deadline: number;
}

export type Job = RequestJob | SliceJob;

export type Chunk = string | Uint8Array;

export type RequestOutcome =
  | { kind: 'answer'; body: Chunk; timedOut: boolean }
  | { kind: 'problem'; problem: Problem }
  | { kind: 'plan'; plan: BatchPlan };

/** The first entries of a slice, as many as its turn allowed. */
export interface SliceOutcome {
  kind: 'slice';
  body: Uint8Array;
  /** Every entry took its task's shortcut, so the body holds no text of the caller's but digits and blanks. */
  isPlain: boolean;
  /** By entry: where it ends in the body, and the digits or cells that it lists. */
  ends: number[];
  sizes: number[];
  /** Empty, unless some entry has a key. */
  keys: (string | undefined)[];
  notes: string[];
  elapsedMs: number;
  timeouts: number;
  failures: number;
}

/** The job was told to give up before it had anything to show. */
export interface Unfinished {
  kind: 'unfinished';
  deadline: number;
}

export type Finished<Given extends Job = Job> = Given extends SliceJob ? SliceOutcome : RequestOutcome;
export type Outcome<Given extends Job = Job> = Finished<Given> | Unfinished;

/** What a worker tells the main thread. */
export type Report = Outcome | { kind: 'ready' } | { kind: 'chunk'; text: string } | { kind: 'fault'; error: unknown };

/** Whoever is waiting for a job. It stays on the main thread. */
export interface Caller {
  /** Fires when the answer is no longer wanted. */
  signal: AbortSignal;
  /** Sends part of a stream. Settles, and never rejects, once the reader has taken it or gone. */
  write(chunk: Chunk): Promise<void>;
}

/** What the thread that runs a job provides. */
export interface Host {
  /** It is the main thread, which must not load or wait for anything. */
  isInline?: boolean;
  /** Asked at every poll of the budget. True acts as a time-out. */
  shouldStop(): boolean;
  /** Takes part of a stream, and waits for the reader until the deadline at most. */
  write(text: string, deadline: number): void;
  /** What it has taken and not sent. */
  unsent(): string;
}

/** A host throws this to end a job whose answer is not wanted from it. */
export const GIVE_UP = Symbol('give up');
