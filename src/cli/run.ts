import { tableText } from '../render/grid-text.ts';
import { describeWarning } from '../render/text.ts';
import { overlay } from '../solver/core/fields.ts';
import type { GridPuzzle } from '../solver/schema.ts';
import { decodeRaw } from '../tasks/decode.ts';
import { readPicture, withScanned } from '../tasks/picture.ts';
import type { Problem } from '../tasks/problem.ts';
import { describeProblem, toProblem } from '../tasks/problem.ts';
import { checkRequest, jsonLine, type Request, requestProblem, type SingleTask } from '../tasks/task.ts';
import { type Flags, formatOf, optionsOf } from './flags.ts';
import { describeReadings, inFlags, withNotesInFlags } from './messages.ts';
import { terminal } from './terminal.ts';

/** Gives the text of the input, or the bytes of a picture. It is told the options, which may make one needless. */
type Read = (options: Request) => Promise<string | Uint8Array>;

export function fail(message: string): void {
  terminal.warn(`cryptogrid: ${message}`);
  process.exitCode = 1;
}

/** Bad input is told on standard error, and also takes its place among answers in JSON. */
export function report(problem: Problem, flags: Flags, asked: Request = {}): void {
  if (flags.json || flags.ndjson) terminal.write(jsonLine({ error: problem }));
  const seen = problem.cells ? [tableText(problem.cells).trimEnd()] : [];
  fail([inFlags(describeProblem(problem)), ...describeReadings(problem.readings ?? [], asked), ...seen].join('\n'));
}

/** Runs a command to its end, or to its first error. */
export async function reporting(flags: Flags, run: () => Promise<unknown>): Promise<void> {
  await run().catch((error) => report(toProblem(error), flags));
  terminal.finish();
}

/** `linesAbove` is how far down a longer text the puzzle starts. */
export async function answerRequest(
  task: SingleTask,
  request: Request,
  flags: Flags,
  linesAbove = 0,
  scanned?: GridPuzzle,
): Promise<void> {
  try {
    const { body, warnings = [] } = await task.run(request, {
      format: formatOf(flags),
      budget: { timeoutMs: request.timeoutMs, shouldStop: terminal.tick },
      emit: (line) => terminal.write(line),
      onProgress: terminal.setProgress,
      scanned,
    });
    terminal.write(typeof body === 'string' ? withNotesInFlags(body) : body);
    for (const warning of warnings) terminal.warn(`cryptogrid: ${inFlags(describeWarning(warning))}`);
  } catch (error) {
    report(requestProblem(task, request, error, linesAbove), flags, request);
  }
}

/** Checks the flags before it waits for any input. `more` has fields that came from another file. */
export async function runTask(task: SingleTask, flags: Flags, read: Read, more?: Request): Promise<void> {
  const options = optionsOf(task, flags);
  const input = await read(checkRequest(task, options));
  const isText = typeof input === 'string';
  const request = checkRequest(task, overlay({ ...(isText && decodeRaw(task, input)), ...more }, options));
  terminal.begin();
  if (isText) return answerRequest(task, request, flags);
  const scanned = await readPicture(input, request, { timeoutMs: request.timeoutMs, shouldStop: terminal.tick });
  await answerRequest(task, withScanned(task, request, scanned), flags, 0, scanned);
}
