import { isBlank, readLines } from '../solver/core/text.ts';
import { TASKS } from '../tasks/catalogue.ts';
import { Refusal } from '../tasks/problem.ts';
import type { Request } from '../tasks/task.ts';
import { validate } from '../tasks/validate.ts';
import { type Flags, formatOf, optionsOf } from './flags.ts';
import { answerRequest, reportError } from './run.ts';
import { inputLines } from './source.ts';
import { terminal } from './terminal.ts';

const task = TASKS.solveCryptarithm;

/** Answers each puzzle as it comes. A bad one is reported, and the rest go on. */
export async function solveCryptarithms(puzzles: string[], flags: Flags): Promise<void> {
  try {
    const options = validate(task, optionsOf(task, flags));
    if (puzzles.length > 1 && puzzles.includes('=')) {
      throw new Refusal('invalid_request', 'Each argument is one puzzle. Put quotes round a puzzle that has spaces.');
    }
    const fromInput = puzzles.length === 0 || puzzles.join() === '-';
    await (fromInput ? solveInput(options, flags) : solveArguments(puzzles, options, flags));
  } catch (error) {
    reportError(error, flags);
  }
  terminal.finish();
}

function solve(puzzle: string, options: Request, flags: Flags, linesAbove = 0): void {
  try {
    answerRequest(task, { ...options, puzzle }, flags);
  } catch (error) {
    reportError(error, flags, linesAbove);
  }
}

/** Text answers to several puzzles would otherwise run together. */
function writeHeading(puzzle: string, flags: Flags): void {
  if (formatOf(flags) === 'text') terminal.write(`# ${puzzle.trim().replace(/\s+/g, ' ')}\n`);
}

function solveArguments(puzzles: string[], options: Request, flags: Flags): void {
  for (const [index, puzzle] of puzzles.entries()) {
    if (puzzles.length > 1) {
      writeHeading(puzzle, flags);
      terminal.setProgress(index, puzzles.length);
    }
    solve(puzzle, options, flags);
  }
}

async function solveInput(options: Request, flags: Flags): Promise<void> {
  const isTyped = process.stdin.isTTY;
  if (isTyped) terminal.warn('Type one puzzle a line, such as SEND+MORE=MONEY. Ctrl-D ends.');
  let linesAbove = -1;
  let solved = 0;
  for await (const line of inputLines()) {
    linesAbove++;
    if ([...readLines(line)].every(isBlank)) continue;
    if (isTyped) {
      terminal.begin();
    } else {
      writeHeading(line, flags);
      terminal.setProgress(solved++, 0);
    }
    solve(line, options, flags, linesAbove);
    if (isTyped) terminal.finish();
    else terminal.flush();
  }
}
