import { formatCount } from '../solver/core/errors.ts';
import type { SearchSummary } from '../solver/core/search.ts';
import type { GeneratedCryptarithms } from '../solver/cryptarithm/generate.ts';
import type { CryptarithmResult, Mapping } from '../solver/cryptarithm/solve.ts';
import type { GeneratedGrid } from '../solver/grid/generate.ts';
import type { Cell } from '../solver/grid/grid.ts';
import type { GridResult } from '../solver/grid/solve.ts';

// Whatever is not an answer goes on a line that starts with #, which every reader here skips.

const asLines = (lines: string[]) => lines.map((line) => `${line}\n`).join('');

export const plural = (count: number, noun: string): string => `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;

export function describeSearch({ status, count, reason }: SearchSummary, noun = 'solution'): string {
  if (status === 'limit') return `Stopped at the limit of ${plural(count, noun)}. There may be more.`;
  if (status === 'timeout') return `Time ran out after ${plural(count, noun)}. There may be more.`;
  return count === 0 ? `No ${noun}.${reason ? ` ${reason}` : ''}` : `Exactly ${plural(count, noun)}.`;
}

/** A whole list speaks for itself. */
const footnote = (summary: SearchSummary, listed: number, noun?: string) =>
  summary.status === 'complete' && listed > 0 ? '' : `# ${describeSearch(summary, noun)}\n`;

const mappingLine = (mapping: Mapping) =>
  Object.entries(mapping)
    .map(([letter, digit]) => `${letter}: ${digit}`)
    .join(', ');

export const cryptarithmText = (result: CryptarithmResult): string =>
  asLines(result.solutions.map((mapping) => mappingLine(mapping) || '# It holds, and has no letters.')) +
  footnote(result, result.solutions.length);

export const generatedCryptarithmsText = (result: GeneratedCryptarithms): string =>
  asLines(result.puzzles.flatMap(({ puzzle, solution }) => [puzzle, `# ${mappingLine(solution)}`])) +
  footnote(result, result.puzzles.length, 'puzzle');

export function widestCell(rows: Cell[][]): number {
  let greatest = 0;
  for (const row of rows) for (const cell of row) greatest = Math.max(greatest, cell ?? 0);
  return String(greatest).length;
}

export function tableText(rows: Cell[][], prefix = ''): string {
  const width = widestCell(rows);
  return asLines(rows.map((row) => prefix + row.map((cell) => String(cell ?? '-').padStart(width)).join(' ')));
}

export function gridSolutionsText(result: GridResult<string | number[][]>): string {
  const { solutions, conflicts = [] } = result;
  if (conflicts.length > 0) {
    const located = conflicts.map(
      ({ message, cells }) => `# ${message} See ${cells.map(({ row, column }) => `r${row}c${column}`).join(', ')}.`,
    );
    return asLines(['# No solution.', ...located]);
  }
  const tables = solutions.map((solution) => (typeof solution === 'string' ? `${solution}\n` : tableText(solution)));
  return tables.join(typeof solutions[0] === 'string' ? '' : '\n') + footnote(result, solutions.length);
}

export const describeGenerated = ({ kind, size, boxRows, seed, givens, minimal }: GeneratedGrid): string =>
  `${size}x${size} ${kind}${boxRows && boxRows ** 2 !== size ? `, boxRows ${boxRows}` : ''}, seed ${seed}, ${plural(givens, 'given')}${minimal ? ', minimal' : ''}`;

export const generatedGridText = (grid: GeneratedGrid): string =>
  `# ${describeGenerated(grid)}\n${tableText(grid.cells)}\n# Solution\n${tableText(grid.solution, '# ')}`;
