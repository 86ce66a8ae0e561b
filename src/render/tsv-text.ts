import { printable } from '../solver/core/errors.ts';
import type { SearchSummary } from '../solver/core/schema.ts';
import type { CryptarithmResult } from '../solver/cryptarithm/schema.ts';
import { type Cell, SYMBOLS } from '../solver/model/cells.ts';
import type { GridPuzzle, GridResult } from '../solver/schema.ts';
import { usualBoxRows } from '../solver/sudoku/areas.ts';

// A line holds a puzzle, its status, its count, its first solution, and its rating and link if asked for.

const ESCAPES: Record<string, string> = { '\t': '\\t', '\n': '\\n', '\\': '\\\\' };

/** A spreadsheet takes these as the start of a formula or of a quotation. After an apostrophe they are text. */
const ACTIVE_START = /^[=+\-@"']/;

const toField = (column: string) =>
  (ACTIVE_START.test(column) ? "'" : '') + column.replace(/[\t\n\\]/g, (sign) => ESCAPES[sign]);

export const tsvLine = (columns: string[]): string => printable(`${columns.map(toField).join('\t')}\n`);

/** A Sudoku has one character a cell, as in its collections. Anything else has commas, and a slash after each row. */
function gridLine(rows: Cell[][], kind: GridPuzzle['kind']): string {
  if (kind === 'sudoku' && rows.length < SYMBOLS.length) {
    let line = '';
    for (const row of rows) for (const cell of row) line += cell === null ? '.' : SYMBOLS.charAt(cell);
    if (line.length === rows.length ** 2) return line;
  }
  return rows.map((row) => row.map((cell) => cell ?? '.').join(',')).join('/');
}

/** One with more rules than its kind has is written as JSON, so that none is lost. */
export function puzzleLine(puzzle: GridPuzzle): string {
  const { kind, cells, boxRows, ...rules } = puzzle;
  const hasUsualBoxes = boxRows === undefined || boxRows === usualBoxRows(cells.length);
  return hasUsualBoxes && Object.keys(rules).length === 0 ? gridLine(cells, kind) : JSON.stringify(puzzle);
}

const columnsOf = (puzzle: string, { status, count }: SearchSummary, solution: string) => [
  puzzle,
  status,
  String(count),
  solution,
];

type SolvedGrid = Pick<GridResult<string | number[][]>, 'kind' | 'status' | 'count' | 'solutions' | 'rating' | 'link'>;

export function gridColumns(puzzle: string, result: SolvedGrid, isRated: boolean): string[] {
  const [solution = ''] = result.solutions;
  const columns = columnsOf(puzzle, result, typeof solution === 'string' ? solution : gridLine(solution, result.kind));
  if (isRated) columns.push(result.rating?.toFixed(1) ?? '');
  return result.link ? [...columns, result.link] : columns;
}

export function cryptarithmColumns(puzzle: string, result: CryptarithmResult, isRated = false): string[] {
  const mapping = Object.entries(result.solutions[0] ?? {}).map(([letter, digit]) => `${letter}:${digit}`);
  const columns = columnsOf(puzzle, result, result.filled?.[0] ?? mapping.join(','));
  if (isRated) columns.push(result.rating?.toFixed(1) ?? '');
  return result.decoded ? [...columns, result.decoded[0] ?? ''] : columns;
}
