import { afterEach, expect, test, vi } from 'vitest';
import { batchOf } from '../../src/cli/batch.ts';
import { terminal } from '../../src/cli/terminal.ts';
import { CommandWorkers } from '../../src/cli/workers.ts';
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
