import { describeWarning } from '../render/text.ts';
import { tsvLine } from '../render/tsv-text.ts';
import type { BatchEntry } from '../solver/core/batch.ts';
import type { BudgetOptions } from '../solver/core/budget.ts';
import { formatCount, printable } from '../solver/core/errors.ts';
import { LIMITS } from '../solver/core/limits.ts';
import { type Problem, problem, toProblem } from './problem.ts';
import type { BatchFormat, BatchTask, Request } from './task.ts';

export interface RenderedEntry {
  text: string;
  /** The digits or cells that it lists. */
  size: number;
  key?: string;
  timedOut: boolean;
  failed: boolean;
  /** What the command says of it on standard error. */
  notes?: string[];
}

/** Where an entry stands in its batch. */
export interface Place {
  index: number;
  line?: number;
  isUnnumbered?: boolean;
}

/** What goes before the first entry and after the last. */
export const batchEnds = (format: BatchFormat): [string, string] =>
  format === 'json' ? ['{"results":[', ']}\n'] : ['', ''];

export function solveEntry(
  task: BatchTask,
  entry: BatchEntry & Place,
  options: Request,
  format: BatchFormat,
  budget: BudgetOptions,
): RenderedEntry {
  const linesAbove = (entry.line ?? 1) - 1;
  const place = task.dropsRepeats ? { index: entry.index, isUnnumbered: true } : entry;
  try {
    const { result, size, key, timedOut, toText, toColumns } = task.solve(entry, options, budget);
    result.ignoredLines &&= result.ignoredLines.map((line) => line + linesAbove);
    for (const warning of result.warnings ?? []) warning.line &&= warning.line + linesAbove;
    const titled = () => titleOf(place) + printable(toText());
    const text = format === 'tsv' ? tsvLine(toColumns()) : render(entry, result, titled, format);
    const notes = result.warnings?.map((warning) => noteOn(place, describeWarning(warning)));
    return { text, size, key, timedOut, failed: false, notes };
  } catch (error) {
    const fault = toProblem(error, linesAbove);
    const isTsv = format === 'tsv';
    const columns = [entry.text.trim(), 'error', '', '', ...(options.rate ? [''] : [])];
    const text = isTsv ? tsvLine(columns) : renderFailure(place, fault, format);
    const notes = isTsv ? [noteOn(place, describeProblem(fault))] : undefined;
    return { text, size: 0, key: undefined, timedOut: false, failed: true, notes };
  }
}

const titleOf = ({ index, line, isUnnumbered }: Place) =>
  isUnnumbered ? '' : `# Puzzle ${index + 1}${line ? `, line ${line}` : ''}\n`;

const noteOn = ({ index, isUnnumbered }: Place, note: string) => (isUnnumbered ? note : `Puzzle ${index + 1}. ${note}`);

export function describeProblem({ detail, line, column }: Problem): string {
  return line === undefined ? detail : `Line ${line}${column ? `, column ${column}` : ''}: ${detail}`;
}

const OUTPUT_SPENT = problem(
  'too_large',
  `A batch lists at most ${formatCount(LIMITS.listedCells)} digits or cells, and they were spent before this puzzle. ` +
    'Lower limit, split the batch, or stream it with Accept: application/x-ndjson.',
);

export const renderOutputSpent = (place: Place, format: BatchFormat): string =>
  renderFailure(place, OUTPUT_SPENT, format);

const renderFailure = (place: Place, error: Problem, format: BatchFormat) =>
  render(place, { error }, () => `${titleOf(place)}# Error. ${describeProblem(error)}\n`, format);

function render({ index, line }: Place, fields: object, toText: () => string, format: BatchFormat): string {
  if (format === 'text') return (index > 0 ? '\n' : '') + toText();
  const json = JSON.stringify(fields);
  const placed = line === undefined ? json : `{"line":${line},${json.slice(1)}`;
  return format === 'ndjson' ? `${placed}\n` : (index > 0 ? ',' : '') + placed;
}
