// The ways in which a rule's cells may lie.
import type { CellPosition } from '../../model/schema.ts';

type Cells = readonly CellPosition[];

export const FORM_NAMES = ['any', 'pair', 'line', 'loop', 'corner', 'diagonal', 'rowOrColumn'] as const;

export interface Form {
  name: (typeof FORM_NAMES)[number];
  /** By default, one. */
  minCells?: number;
  /** It completes "… must be". */
  description: string;
  /** `side` is unknown while a request is only being checked. */
  fits(cells: Cells, side?: number): boolean;
}

function areDifferent(cells: Cells): boolean {
  // A set is slow to make, and most lists are short.
  if (cells.length > 12) return new Set(cells.map(({ row, column }) => `${row},${column}`)).size === cells.length;
  return cells.every((a, place) => cells.findIndex((b) => a.row === b.row && a.column === b.column) === place);
}

const touches = (a: CellPosition, b: CellPosition) =>
  Math.max(Math.abs(a.row - b.row), Math.abs(a.column - b.column)) === 1;

const touch = (cells: Cells) => cells.every((cell, place) => place === 0 || touches(cells[place - 1], cell));

/** The one step that leads from each cell to the next, if there is one. */
function directionOf(cells: Cells): number[] | undefined {
  if (cells.length < 2 || !touches(cells[0], cells[1])) return undefined;
  const first = cells[0];
  const down = cells[1].row - first.row;
  const right = cells[1].column - first.column;
  const isStraight = cells.every(
    ({ row, column }, place) => row === first.row + place * down && column === first.column + place * right,
  );
  return isStraight ? [down, right] : undefined;
}

export const anyCells: Form = {
  name: 'any',
  description: 'one or more different cells',
  fits: (cells) => cells.length > 0 && areDifferent(cells),
};

export const pair: Form = {
  name: 'pair',
  minCells: 2,
  description: 'two different cells',
  fits: (cells) => cells.length === 2 && areDifferent(cells),
};

export const line = (minLength = 2): Form => ({
  name: 'line',
  minCells: minLength,
  description: `a line of ${minLength} or more different cells, each of which touches the next`,
  fits: (cells) => cells.length >= minLength && touch(cells) && areDifferent(cells),
});

export const lineOrLoop: Form = {
  name: 'loop',
  minCells: 2,
  description: `${line().description}, though it may end where it began`,
  fits: (cells) =>
    cells.length >= 2 && touch(cells) && areDifferent(cells.slice(1)) && areDifferent(cells.slice(0, -1)),
};

export const corner: Form = {
  name: 'corner',
  description: 'the four cells round a corner',
  fits: (cells) => cells.length === 4 && cells.every((a) => cells.every((b) => a === b || touches(a, b))),
};

export const diagonal: Form = {
  name: 'diagonal',
  description: 'a whole diagonal, in order from the clue',
  fits(cells, side) {
    if (cells.length === 0) return false;
    const step = directionOf(cells);
    if (cells.length > 1 && (!step || step.includes(0))) return false;
    if (side === undefined) return true;
    const [first, last] = [cells[0], cells[cells.length - 1]];
    const isOffGrid = (...places: number[]) => places.some((place) => place < 1 || place > side);
    const spansGrid = ([down, right]: number[]) =>
      isOffGrid(first.row - down, first.column - right) && isOffGrid(last.row + down, last.column + right);
    return step ? spansGrid(step) : spansGrid([1, 1]) || spansGrid([1, -1]);
  },
};

export const rowOrColumn: Form = {
  name: 'rowOrColumn',
  description: 'a whole row or column, in order from the clue',
  fits: (cells, side = cells.length) => cells.length === side && (side === 1 || !!directionOf(cells)?.includes(0)),
};
