import { printable } from '../solver/core/errors.ts';
import { plural } from '../solver/core/words.ts';
import type { GeneratedGrid } from '../solver/generate/schema.ts';
import { type Cell, positionName } from '../solver/model/cells.ts';
import type { Conflict, Grade } from '../solver/model/schema.ts';
import type { GridResult } from '../solver/schema.ts';
import { ruleSentences, variantLines } from './rules-text.ts';
import { asLines, footnote, warningLines } from './text.ts';

function widestCell(rows: Cell[][]): number {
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

/** On a board with holes, a 0 is one, and shows as `hole`. */
export function tableText(rows: Cell[][], prefix = '', hasHoles = false, hole = ''): string {
  const width = widestCell(rows);
  const show = (cell: Cell) => (hasHoles && cell === 0 ? hole : String(cell ?? '-')).padStart(width);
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

export function describeGenerated(grid: GeneratedGrid): string {
  const { kind, size, boxRows, seed, givens, minimal, rating, difficulty, cells, puzzle } = grid;
  const name = [puzzle.cages && 'killer', puzzle.regions && 'jigsaw', puzzle.diagonals && 'diagonal', kind];
  const facts = [
    `${cells.length}x${cells[0].length} ${name.filter(Boolean).join(' ')}`,
    boxRows && boxRows ** 2 !== size && `boxRows ${boxRows}`,
    `seed ${typeof seed === 'string' ? printable(JSON.stringify(seed)) : seed}`,
    plural(givens, 'given'),
    minimal && 'minimal',
    rating !== undefined && `${difficulty} (${rating.toFixed(1)}${grid.ratingIsLowerBound ? ' or more' : ''})`,
  ];
  return facts.filter(Boolean).join(', ');
}

/** What is not a comment reads back as the puzzle, with all the rules that some form can hold. */
export function generatedGridText(grid: GeneratedGrid): string {
  const { cells, solution, puzzle } = grid;
  const hasHoles = puzzle.holes !== undefined;
  const board = cells.map((row, r) => row.map((cell, c) => (hasHoles && solution[r][c] === 0 ? 0 : cell)));
  const form = variantLines(puzzle);
  const isOneLine = form?.length === 1;
  const sentences = asLines(ruleSentences(puzzle).map((sentence) => `# ${sentence}`));
  const regions = puzzle.regions && (isOneLine || !form) ? `# Regions\n${tableText(puzzle.regions, '# ')}` : '';
  return [
    `# ${describeGenerated(grid)}\n`,
    form ? asLines(form) : tableText(board, '', hasHoles, 'X'),
    isOneLine && grid.givens > 0 ? tableText(cells, '# ') : '',
    !form && sentences + regions ? '# The grid alone does not state these rules:\n' : '',
    sentences + regions,
    // On a board, a bare # before a row of numbers could be read as a hole.
    `\n# Solution\n${tableText(solution, hasHoles || cells.length !== cells[0].length ? '#: ' : '# ', hasHoles, 'X')}`,
  ].join('');
}
