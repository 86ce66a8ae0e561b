import { printable } from '../solver/core/errors.ts';
import { plural } from '../solver/core/words.ts';
import type { GeneratedGrid } from '../solver/generate/schema.ts';
import { type Cell, positionName } from '../solver/model/cells.ts';
import type { Conflict, Grade } from '../solver/model/schema.ts';
import type { GridPuzzle, GridResult } from '../solver/schema.ts';
import { ruleLines } from './rules-text.ts';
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

/** After a restated puzzle, its solutions are comments, so that the text reads back as that puzzle. */
export function gridSolutionsText(result: GridResult<string | number[][]>): string {
  const { puzzle, solutions, conflicts, moreConflicts, holes = [] } = result;
  const head = (puzzle ? puzzleText(puzzle) : '') + linkLine(result);
  if (conflicts) {
    const located = conflictLines(conflicts);
    if (moreConflicts) located.push('# There are more conflicts than these.');
    return head + asLines(['# No solution.', ...located]) + warningLines(result);
  }
  const tables = solutions.map((solution) =>
    typeof solution === 'string' ? `${solution}\n` : tableText(solution, '', holes.length > 0),
  );
  const separator = typeof solutions[0] === 'string' ? '' : '\n';
  const notes = footnote(result, solutions.length) + asLines(gradeLines(result));
  const body = puzzle
    ? solutions.map((solution) => commentedSolution(solution, puzzle)).join('')
    : tables.join(separator);
  return head + body + notes + warningLines(result);
}

/** `variant` is the one that was ordered. */
export function describeGenerated(grid: GeneratedGrid, variant = ''): string {
  const { kind, size, boxRows, seed, givens, minimal, rating, difficulty, cells, puzzle } = grid;
  const clues = variant !== 'jigsaw' && variant.replace(/[A-Z]/g, ' $&').toLowerCase();
  const name = [clues, puzzle.regions && 'jigsaw', puzzle.diagonals && 'diagonal', kind];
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

/** What is not a comment reads back as the whole puzzle. */
export function puzzleText(puzzle: GridPuzzle): string {
  const { cells, holes = [] } = puzzle;
  const board = cells.map((row) => row.slice());
  for (const { row, column } of holes) board[row - 1][column - 1] = 0;
  // One bare row or column would be read as a square.
  if (board.length !== board[0].length && Math.min(board.length, board[0].length) === 1)
    return `${JSON.stringify(board).replace(/\b0\b/g, '"#"')}\n`;
  return tableText(board, '', holes.length > 0, 'X') + asLines(ruleLines(puzzle));
}

function commentedSolution(solution: string | number[][], { cells, holes }: GridPuzzle): string {
  // On a board, a bare # before a row of numbers could be read as a hole.
  const prefix = holes || cells.length !== cells[0].length ? '#: ' : '# ';
  const rows = typeof solution === 'string' ? `# ${solution}\n` : tableText(solution, prefix, Boolean(holes), 'X');
  return `\n# Solution\n${rows}`;
}

const linkLine = ({ link }: { link?: string }) => (link ? `# ${link}\n` : '');

export const generatedGridText = (grid: GeneratedGrid, variant?: string): string =>
  `# ${describeGenerated(grid, variant)}\n${puzzleText(grid.puzzle)}${linkLine(grid)}${commentedSolution(grid.solution, grid.puzzle)}`;
