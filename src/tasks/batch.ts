import { asLines, describeSearch, describeWarning } from '../render/text.ts';
import { tsvLine } from '../render/tsv-text.ts';
import type { BatchEntry } from '../solver/core/batch.ts';
import type { BudgetOptions } from '../solver/core/budget.ts';
import type { Fields } from '../solver/core/check.ts';
import { formatCount, printable } from '../solver/core/errors.ts';
import { merge } from '../solver/core/fields.ts';
import { LIMITS } from '../solver/core/limits.ts';
import { completeReadings, describeProblem, overloaded, type Problem, problem, toProblem } from './problem.ts';
import type { BatchFormat, BatchTask, Request, Solved } from './task.ts';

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
  blame: (error: unknown) => unknown,
): RenderedEntry {
  const linesAbove = (entry.line ?? 1) - 1;
  const place = placeOf(task, entry);
  try {
    const solved = task.solve(entry, options, budget);
    const { result, size, key, timedOut } = solved;
    result.ignoredLines &&= result.ignoredLines.map((line) => line + linesAbove);
    for (const warning of result.warnings ?? []) warning.line &&= warning.line + linesAbove;
    const text = openingOf(place, format) + restOf(solved, format);
    const notes = result.warnings?.map((warning) => noteOn(place, describeWarning(warning)));
    return { text, size, key, timedOut, failed: false, notes };
  } catch (error) {
    const fault = completeReadings(toProblem(blame(error), linesAbove), (body) => batchOfOne(options, body));
    const isTsv = format === 'tsv';
    const columns = [entry.text.trim(), 'error', '', '', ...(options.rate ? [''] : [])];
    const text = isTsv ? tsvLine(columns) : renderFailure(place, fault, format);
    const notes = isTsv ? [noteOn(place, describeProblem(fault)), ...readingLines(fault)] : undefined;
    return { text, size: fault.readings ? text.length / 2 : 0, key: undefined, timedOut: false, failed: true, notes };
  }
}

const placeOf = (task: BatchTask, { index, line }: Place): Place =>
  task.dropsRepeats ? { index, isUnnumbered: true } : { index, line };

function batchOfOne(options: Request, { puzzle, text, cells, ...settled }: Fields): Fields {
  return { ...options, ...settled, puzzles: [puzzle ?? text ?? { cells }] };
}

const TIMED_OUT = { status: 'timeout', count: 0, solutions: [] } as const;
const NOT_STARTED = overloaded("The batch's time was spent, or the service stopped, before this puzzle.").problem;

/** The answer to an entry that is left when a batch's time is spent. It costs no reading. */
export function expiredEntry(task: BatchTask, entry: Place, options: Request, format: BatchFormat): RenderedEntry {
  const place = placeOf(task, entry);
  const toText = () => `# ${describeSearch(TIMED_OUT)}\n`;
  const text = task.unread
    ? render(place, merge(task.unread(options), TIMED_OUT), toText, format)
    : renderFailure(place, NOT_STARTED, format);
  return { text, size: 0, timedOut: true, failed: !task.unread };
}

const titleOf = ({ index, line, isUnnumbered }: Place) =>
  isUnnumbered ? '' : `# Puzzle ${index + 1}${line ? `, line ${line}` : ''}\n`;

const noteOn = ({ index, isUnnumbered }: Place, note: string) => (isUnnumbered ? note : `Puzzle ${index + 1}. ${note}`);

const OUTPUT_SPENT = problem(
  'too_large',
  `A batch lists at most ${formatCount(LIMITS.listedCells)} digits or cells, and they were spent before this puzzle. ` +
    'Lower limit, split the batch, or stream it with Accept: application/x-ndjson.',
);

export const renderOutputSpent = (place: Place, format: BatchFormat): string =>
  renderFailure(place, OUTPUT_SPENT, format);

const renderFailure = (place: Place, error: Problem, format: BatchFormat) =>
  render(place, { error }, () => asLines([`# Error. ${describeProblem(error)}`, ...readingLines(error)]), format);

const readingLines = ({ readings = [] }: Problem) =>
  readings.map(({ message, body }) => printable(`# ${message} Send ${JSON.stringify(body)}`));

const render = (place: Place, result: object, toText: () => string, format: BatchFormat) =>
  openingOf(place, format) + restOf({ result, toText, toColumns: () => [] }, format);

/** The part of an entry's answer that says where it stands. */
export function openingOf(place: Place, format: BatchFormat): string {
  const { index, line } = place;
  if (format === 'tsv') return '';
  if (format === 'text') return (index > 0 ? '\n' : '') + titleOf(place);
  return (format === 'json' && index > 0 ? ',{' : '{') + (line === undefined ? '' : `"line":${line},`);
}

export function restOf(solved: Pick<Solved, 'result' | 'toText' | 'toColumns'>, format: BatchFormat): string {
  if (format === 'tsv') return tsvLine(solved.toColumns());
  if (format === 'text') return printable(solved.toText());
  return JSON.stringify(solved.result).slice(1) + (format === 'ndjson' ? '\n' : '');
}
