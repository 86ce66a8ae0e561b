import type { SearchSummary, Warning } from '../solver/core/schema.ts';
import { plural } from '../solver/core/words.ts';

// Whatever is not an answer goes on a line that starts with #, which every reader here skips.

export const asLines = (lines: string[]) => lines.map((line) => `${line}\n`).join('');

export function describeSearch({ status, count, reason }: SearchSummary, noun = 'solution'): string {
  if (status === 'limit') return `Stopped at the limit of ${plural(count, noun)}. There may be more.`;
  if (status === 'timeout') return `Time ran out after ${plural(count, noun)}. There may be more.`;
  return count === 0 ? `No ${noun}.${reason ? ` ${reason}` : ''}` : `Exactly ${plural(count, noun)}.`;
}

/** A whole list speaks for itself. */
export const footnote = (summary: SearchSummary, listed: number, noun?: string) =>
  summary.status === 'complete' && listed > 0 ? '' : `# ${describeSearch(summary, noun)}\n`;

export const describeWarning = ({ message, line }: Warning): string =>
  `Warning${line === undefined ? '' : `, line ${line}`}: ${message}`;

export const warningLines = ({ warnings = [] }: { warnings?: Warning[] }): string =>
  asLines(warnings.map((warning) => `# ${describeWarning(warning)}`));
