import { setImmediate as nextTurn } from 'node:timers/promises';
import { LIMITS } from '../solver/core/limits.ts';
import { batchEnds, renderOutputSpent } from '../tasks/batch.ts';
import type { Format } from '../tasks/task.ts';
import type { BatchPlan, Caller, Chunk, RequestJob, SliceJob, SliceOutcome } from './jobs.ts';
import { MAX_SLICE_ENTRIES, Slices } from './slices.ts';
import type { Ticket } from './ticket.ts';

/** Short, since other requests wait for the same workers. */
const TURN_MS = 25;

interface PoolShare {
  workers: number;
  ticket: Ticket;
  /** Told how much output is held. It refuses what does not fit. */
  hold(bytes: number): void;
  runSlice(job: SliceJob, caller: Caller): Promise<SliceOutcome>;
}

/**
 * Gathers or streams the service's answer to a batch, and returns what it has not streamed. The
 * output budget is applied in the order of the entries, so that the answer does not depend on timing.
 */
export async function batchReply(
  { task, format }: RequestJob,
  { entries, options }: BatchPlan,
  caller: Caller,
  pool: PoolShare,
): Promise<{ chunks: Chunk[]; timeouts: number }> {
  const { workers, ticket } = pool;
  const isStreamed = format === 'ndjson';
  let heldBytes = 0;
  const hold = (change: number) => {
    heldBytes += change;
    pool.hold(heldBytes);
  };
  const run = async (job: SliceJob, signal: AbortSignal) => {
    const outcome = await pool.runSlice(job, { write: caller.write, signal });
    if (!signal.aborted) hold(outcome.body.length);
    return outcome;
  };
  const slices = new Slices(
    { task, format, options, isStreamed, deadline: ticket.deadline },
    { workers, turnMs: TURN_MS, run },
  );
  caller.signal.throwIfAborted();
  caller.signal.addEventListener('abort', () => slices.stop(caller.signal.reason));

  const [opening, closing] = batchEnds(format);
  const chunks: Chunk[] = [opening];
  let room = isStreamed ? Infinity : LIMITS.listedCells;
  let done = 0;
  let timeouts = 0;
  for await (const outcome of slices.answer([entries].values())) {
    const fitting = outcome.sizes.findIndex((size) => {
      room -= size;
      return room < 0;
    });
    if (fitting >= 0) {
      slices.stop();
      chunks.push(outcome.body.subarray(0, outcome.ends[fitting - 1] ?? 0));
      chunks.push(...(await refuseFrom(done + fitting, entries.lines, format)));
      break;
    }
    done += outcome.ends.length;
    timeouts += outcome.timeouts;
    chunks.push(outcome.body);
    // A batch with no place in the queue may yet be refused, which a stream that has begun cannot be.
    for (const chunk of isStreamed && ticket.hasPlace ? chunks.splice(0) : []) {
      await caller.write(chunk);
      hold(-Buffer.byteLength(chunk));
    }
  }
  return { chunks: [...chunks, closing], timeouts };
}

async function refuseFrom(first: number, lines: Float64Array, format: Format): Promise<Chunk[]> {
  const chunks: Chunk[] = [];
  for (let from = first; from < lines.length; from += MAX_SLICE_ENTRIES) {
    const refusals = Array.from(lines.subarray(from, from + MAX_SLICE_ENTRIES), (line, offset) =>
      renderOutputSpent({ index: from + offset, line: line || undefined }, format),
    );
    chunks.push(Buffer.from(refusals.join('')));
    await nextTurn();
  }
  return chunks;
}
