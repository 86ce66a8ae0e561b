import { type Cell, positionName } from '../solver/grid/grid.ts';
import type { Conflict, GeneratedGrid, Grade, GridResult } from '../solver/grid/schema.ts';
import { asLines, footnote, plural, warningLines } from './text.ts';

export function widestCell(rows: Cell[][]): number {
  let least = 0;
  let greatest = 0;
  for (const row of rows) {
    for (const cell of row) {
      least = Math.min(least, cell ?? 0);
      greatest = Math.max(greatest, cell ?? 0);
    }
  }
  return Math.max(String(least).length, String(greatest).length);
}

/** On a board with holes, a 0 is one, and shows as a gap. */
export function tableText(rows: Cell[][], prefix = '', hasHoles = false): string {
  const width = widestCell(rows);
  const show = (cell: Cell) => (hasHoles && cell === 0 ? '' : String(cell ?? '-')).padStart(width);
  return asLines(rows.map((row) => (prefix + row.map(show).join(' ')).trimEnd()));
}

export const conflictLines = (conflicts: Conflict[]): string[] =>
  conflicts.map(
    ({ message, cells }) => `# ${message}${cells.length > 0 ? ` See ${cells.map(positionName).join(', ')}.` : ''}`,
  );

export const gradeLines = ({ rating, difficulty, ratingIsLowerBound }: Partial<Grade>): string[] =>
  rating === undefined ? [] : [`# Rated ${rating.toFixed(1)}${ratingIsLowerBound ? ' or more' : ''}: ${difficulty}.`];

export function gridSolutionsText(result: GridResult<string | number[][]>): string {
  const { solutions, conflicts, moreConflicts, holes = [] } = result;
  if (conflicts) {
    const located = conflictLines(conflicts);
    if (moreConflicts) located.push('# There are more conflicts than these.');
    return asLines(['# No solution.', ...located]) + warningLines(result);
  }
  const tables = solutions.map((solution) =>
    typeof solution === 'string' ? `${solution}\n` : tableText(solution, '', holes.length > 0),
  );
  const separator = typeof solutions[0] === 'string' ? '' : '\n';
  const notes = footnote(result, solutions.length) + asLines(gradeLines(result));
  return tables.join(separator) + notes + warningLines(result);
}

export const describeGenerated = ({ kind, size, boxRows, seed, givens, minimal }: GeneratedGrid): string =>
  `${size}x${size} ${kind}${boxRows && boxRows ** 2 !== size ? `, boxRows ${boxRows}` : ''}, seed ${seed}, ${plural(givens, 'given')}${minimal ? ', minimal' : ''}`;

export const generatedGridText = (grid: GeneratedGrid): string =>
  `# ${describeGenerated(grid)}\n${tableText(grid.cells)}\n# Solution\n${tableText(grid.solution, '# ')}`;
