import type { BatchEntry } from '../solver/core/batch.ts';
import type { BudgetOptions } from '../solver/core/budget.ts';
import { formatCount, printable } from '../solver/core/errors.ts';
import { LIMITS } from '../solver/core/limits.ts';
import type { Warning } from '../solver/core/schema.ts';
import { merge } from './merge.ts';
import { type Problem, problem, toProblem } from './problem.ts';
import { type BatchTask, type Format, jsonLine, type Request } from './task.ts';

export interface RenderedEntry {
  text: string;
  /** The digits or cells that it lists. */
  size: number;
  timedOut: boolean;
  problem?: Problem;
  warnings?: Warning[];
}

/** Where an entry stands in its batch. */
export interface Place {
  index: number;
  line?: number;
}

/** What goes before the first entry and after the last. */
export const batchEnds = (format: Format): [string, string] =>
  format === 'json' ? ['{"results":[', ']}\n'] : ['', ''];

export function solveEntry(
  task: BatchTask,
  entry: BatchEntry & Place,
  options: Request,
  format: Format,
  budget: BudgetOptions,
): RenderedEntry {
  const linesAbove = (entry.line ?? 1) - 1;
  try {
    const { result, size, toText } = task.solve(entry.text, options, budget);
    result.ignoredLines &&= result.ignoredLines.map((line) => line + linesAbove);
    for (const warning of result.warnings ?? []) warning.line &&= warning.line + linesAbove;
    const { status, warnings } = result;
    return { text: render(entry, result, toText, format), size, timedOut: status === 'timeout', warnings };
  } catch (error) {
    const fault = toProblem(error, linesAbove);
    return { text: renderFailure(entry, fault, format), size: 0, timedOut: false, problem: fault };
  }
}

export function describeProblem({ detail, line, column }: Problem): string {
  return line === undefined ? detail : `Line ${line}${column ? `, column ${column}` : ''}: ${detail}`;
}

const OUTPUT_SPENT = problem(
  'too_large',
  `A batch lists at most ${formatCount(LIMITS.listedCells)} digits or cells, and they were spent before this puzzle. ` +
    'Lower limit, split the batch, or stream it with Accept: application/x-ndjson.',
);

export const renderOutputSpent = (place: Place, format: Format): string => renderFailure(place, OUTPUT_SPENT, format);

const renderFailure = (place: Place, error: Problem, format: Format) =>
  render(place, { error }, () => `# Error. ${describeProblem(error)}\n`, format);

function render({ index, line }: Place, fields: object, toText: () => string, format: Format): string {
  if (format === 'ndjson') return jsonLine(merge({ line }, fields));
  if (format === 'json') return (index > 0 ? ',' : '') + JSON.stringify(merge({ line }, fields));
  return `${index > 0 ? '\n' : ''}# Puzzle ${index + 1}${line ? `, line ${line}` : ''}\n${printable(toText())}`;
}
