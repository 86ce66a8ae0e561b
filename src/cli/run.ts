import { describeWarning } from '../render/text.ts';
import { batchEnds, describeProblem, solveEntry } from '../tasks/batch.ts';
import { decodeRaw } from '../tasks/decode.ts';
import { toProblem } from '../tasks/problem.ts';
import { type BatchTask, jsonLine, type Request, type SingleTask, type Task } from '../tasks/task.ts';
import { validate } from '../tasks/validate.ts';
import { type Flags, formatOf, optionsOf } from './flags.ts';
import { terminal } from './terminal.ts';

/** Gives the text of the input. It is told the options, which may make one needless. */
type Read = (options: Request) => Promise<string>;

export function fail(message: string): void {
  terminal.warn(`cryptogrid: ${message}`);
  process.exitCode = 1;
}

/** Bad input is told on standard error, and also takes its place among answers in JSON. */
export function reportError(error: unknown, flags: Flags, linesAbove = 0): void {
  const problem = toProblem(error, linesAbove);
  if (flags.json || flags.ndjson) terminal.write(jsonLine({ error: problem }));
  fail(describeProblem(problem));
}

export function answerRequest(task: SingleTask, request: Request, flags: Flags): void {
  const { body, warnings = [] } = task.run(request, {
    format: formatOf(flags),
    budget: { timeoutMs: request.timeoutMs, shouldStop: terminal.tick },
    emit: (line) => terminal.write(line),
    onProgress: terminal.setProgress,
  });
  terminal.write(body);
  for (const warning of warnings) terminal.warn(`cryptogrid: ${describeWarning(warning)}`);
}

/** Checks the flags before it waits for any input. */
async function withRequest(task: Task, flags: Flags, read: Read, use: (request: Request) => void) {
  try {
    const options = optionsOf(task, flags);
    const text = await read(validate(task, options));
    const request = validate(task, { ...decodeRaw(task, text), ...options });
    terminal.begin();
    use(request);
  } catch (error) {
    reportError(error, flags);
  }
  terminal.finish();
}

export function runTask(task: SingleTask, flags: Flags, read: Read): Promise<void> {
  return withRequest(task, flags, read, (request) => answerRequest(task, request, flags));
}

export function runBatch(task: BatchTask, flags: Flags, read: Read): Promise<void> {
  return withRequest(task, flags, read, (request) => {
    const format = formatOf(flags);
    const entries = task.split(request, { timeoutMs: Infinity, shouldStop: terminal.tick });
    const [opening, closing] = batchEnds(format);
    const budget = { timeoutMs: request.timeoutMs, shouldStop: terminal.tick };
    let failures = 0;
    terminal.write(opening);
    for (const [index, entry] of entries.entries()) {
      terminal.setProgress(index, entries.length);
      const { text, problem, warnings = [] } = solveEntry(task, { ...entry, index }, request, format, budget);
      terminal.write(text);
      for (const warning of warnings) terminal.warn(`cryptogrid: Puzzle ${index + 1}. ${describeWarning(warning)}`);
      if (problem) failures++;
    }
    terminal.write(closing);
    if (failures > 0) fail(`${failures} of ${entries.length} puzzles could not be read. The output says why.`);
  });
}
