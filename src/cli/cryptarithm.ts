import type { BatchEntry } from '../solver/core/batch.ts';
import { tidy } from '../solver/core/text.ts';
import { type CryptarithmRules, readingRulesOf } from '../solver/cryptarithm/read.ts';
import { Splitter } from '../solver/cryptarithm/reading/split.ts';
import { TASKS } from '../tasks/catalogue.ts';
import { answerCryptarithm } from '../tasks/cryptarithm.ts';
import { Refusal } from '../tasks/problem.ts';
import type { Context, Request } from '../tasks/task.ts';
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
    const run = (request: Request, context: Context) => answerCryptarithm(puzzle, request, context, linesAbove);
    answerRequest({ ...task, run }, options, flags);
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

/** A sign between two words. A typed line that has one is answered at once, and not held as the first of several rows. */
const EXPRESSION = /[\p{L}\d]\s*[-+*×^]\s*[\p{L}\d(]/u;

async function solveInput(options: Request, flags: Flags): Promise<void> {
  const isTyped = process.stdin.isTTY;
  const rules = readingRulesOf(options as CryptarithmRules);
  const splitter = new Splitter(rules);
  let solved = 0;
  const solveAll = (entries: BatchEntry[]) => {
    for (const { text, line = 1 } of entries) {
      if (isTyped) {
        terminal.begin();
      } else {
        if (!text.includes('\n')) writeHeading(text, flags);
        else if (solved > 0 || entries.length > 1) writeHeading(`The puzzle at line ${line}`, flags);
        terminal.setProgress(solved++, 0);
      }
      solve(text, options, flags, line - 1);
      if (isTyped) terminal.finish();
      else terminal.flush();
    }
  };

  if (isTyped) {
    terminal.warn('Type one puzzle a line, such as SEND+MORE=MONEY, or rows and then an empty line. Ctrl-D ends.');
  }
  let number = 0;
  for await (const source of inputLines()) {
    const text = tidy(source);
    const endsPuzzle = isTyped && (text.trim() === '' || (!splitter.isHolding && EXPRESSION.test(text)));
    solveAll(splitter.add({ number: ++number, text }));
    if (endsPuzzle) solveAll(splitter.end());
  }
  solveAll(splitter.end());
}
