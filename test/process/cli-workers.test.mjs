import { setImmediate as nextTurn } from 'node:timers/promises';
import { afterEach, expect, test, vi } from 'vitest';
import { batchOf } from '../../src/cli/batch.ts';
import { terminal } from '../../src/cli/terminal.ts';
import { CommandWorkers } from '../../src/cli/workers.ts';
import { Thread } from '../../src/pool/thread.ts';
import { SUDOKU } from '../support/app.mjs';

afterEach(() => vi.restoreAllMocks());

test("waiting for a slow reader does not use up a puzzle's time", async () => {
  let now = 1e9;
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  // The reader takes a minute over what was written before.
  vi.spyOn(terminal, 'flush').mockImplementationOnce(() => {
    now += 60_000;
  });
  const { task, options, parts } = batchOf('solveGridBatch', { text: SUDOKU });
  const job = {
    task,
    options,
    entries: parts.next().value,
    format: 'tsv',
    firstIndex: 0,
    turnMs: 25,
    deadline: Infinity,
  };
  const { body } = await new CommandWorkers(1).run(job);
  expect(new TextDecoder().decode(body)).toContain('\tcomplete\t');
});

test.each([5, 51])('after quick slices and one of %i ms, slow puzzles do not queue on one thread', async (lastMs) => {
  const inHand = [];
  vi.spyOn(Thread.prototype, 'start').mockResolvedValue();
  vi.spyOn(Thread.prototype, 'run').mockImplementation(function () {
    return new Promise((resolve) => inHand.push({ thread: this, resolve }));
  });
  const workers = new CommandWorkers(2);
  const { task, options, parts } = batchOf('solveGridBatch', { text: '.'.repeat(81), countOnly: true });
  const slow = { task, options, entries: parts.next().value, firstIndex: 0, turnMs: 25, deadline: Infinity };
  await nextTurn();
  for (const elapsedMs of [5, lastMs]) {
    const running = workers.run(slow);
    inHand.pop().resolve({ kind: 'slice', ends: new Array(100), elapsedMs });
    await running;
  }
  expect(workers.workers).toBe(lastMs === 5 ? 3 : 2);

  workers.run(slow);
  // The main thread tries the second, and leaves it to a new thread. A third starts no more of them.
  expect(await workers.run(slow)).toMatchObject({ kind: 'unfinished' });
  expect(workers.workers).toBe(2);
  for (let more = 0; more < 2; more++) workers.run(slow);
  const threads = inHand.map(({ thread }) => thread);
  expect(threads.map((thread) => threads.indexOf(thread))).toEqual([0, 1, 0]);
});
