import type { TaskName } from '../tasks/catalogue.ts';
import type { Message } from '../tasks/decode.ts';
import type { Problem } from '../tasks/problem.ts';
import type { Format, Request } from '../tasks/task.ts';

// Everything here crosses threads, so it is plain data. Times are on `clock`.

/** Milliseconds, the same on every thread. */
export const clock = (): number => Number(process.hrtime.bigint()) / 1e6;

export interface Timeouts {
  defaultMs: number;
  maxMs: number;
}

interface JobBase {
  task: TaskName;
  format: Format;
  /** Give up after this many polls of the budget, each about a quarter of a millisecond of work. */
  allowance?: number;
  /** Answer as if time had run out. */
  expired?: boolean;
}

export interface RequestJob extends JobBase {
  kind: 'request';
  message: Message;
  receivedAt: number;
  timeouts: Timeouts;
}

/** The puzzles of a batch, end to end, since cloning many small strings would hold up the main thread. */
export interface PackedEntries {
  text: string;
  ends: Int32Array;
  /** 0 where a puzzle did not come from a text. */
  lines: Int32Array;
}

export interface BatchPlan {
  entries: PackedEntries;
  options: Request & { timeoutMs: number };
}

/** Some consecutive puzzles of a batch. */
export interface SliceJob extends JobBase, BatchPlan {
  kind: 'slice';
  firstIndex: number;
  /** No new puzzle starts after this long, so that other requests get their turns. */
  turnMs: number;
  deadline: number;
}

export type Job = RequestJob | SliceJob;

export type Chunk = string | Uint8Array;

export type RequestOutcome =
  | { kind: 'answer'; body: Chunk; timedOut: boolean }
  | { kind: 'problem'; problem: Problem }
  | { kind: 'plan'; plan: BatchPlan }
  | { kind: 'unfinished'; deadline: number };

/** The first entries of a slice, as many as its turn allowed. */
export interface SliceOutcome {
  kind: 'slice';
  body: Chunk;
  /** By entry: where it ends in the body, and the digits or cells that it lists. */
  ends: number[];
  sizes: number[];
  elapsedMs: number;
  timeouts: number;
}

export type OutcomeOf<Given extends Job> = Given extends SliceJob ? SliceOutcome : RequestOutcome;

/** What the thread that runs a job provides. */
export interface Host {
  /** Asked at every poll of the budget. True acts as a time-out. */
  shouldStop(): boolean;
  /** Sends part of a stream, and waits for the reader until the deadline at most. Without it, the stream is gathered. */
  write?(text: string, deadline: number): void;
}

/** A host throws this from `shouldStop` to end a job whose answer is not wanted from it. */
export const GIVE_UP = Symbol('give up');
