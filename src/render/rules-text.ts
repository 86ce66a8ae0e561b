// Writes a puzzle's rules: in a form that the readers know, if one can hold them all, and in words.
import { cellAt, positionName } from '../solver/model/cells.ts';
import type { GridPuzzle } from '../solver/schema.ts';
import { usualBoxRows } from '../solver/sudoku/areas.ts';

/** In the killer form, a cell's number is this many times the sum of its cage, plus a label. */
const KILLER_LABELS = 256;
/** Above side 9 the jigsaw form spells values in letters. */
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** Lines that read back as the whole of a Sudoku with diagonals, regions or cages. Undefined if there is no such form. */
export function variantLines(puzzle: GridPuzzle): string[] | undefined {
  const { cells, boxRows, diagonals, regions, cages } = puzzle;
  const side = cells.length;
  const hasSquareBoxes = boxRows !== undefined && boxRows ** 2 === side;
  // The forms for cages have no place for a given inside one.
  if (cages && cells.flat().some((cell) => cell !== null)) return undefined;
  if (cages && hasSquareBoxes) return [killerLine(puzzle)];
  if (cages || diagonals) return side === 9 && (regions || hasSquareBoxes) ? [sumoCueLine(puzzle)] : undefined;
  if (!regions || side < 4 || side > LETTERS.length || !isClumped(regions)) return undefined;
  const spell = (value: number | null) => (value === null ? '.' : side > 9 ? LETTERS[value - 1] : value);
  return [cells, [[]], regions].flat().map((row) => row.map(spell).join(''));
}

/** The reader knows regions from a solution by how often they equal their neighbours. */
const isClumped = (regions: number[][]) =>
  2 *
    regions.flatMap((row, r) => row.filter((label, c) => label === row[c - 1] || label === regions[r - 1]?.[c]))
      .length >=
  regions.length ** 2;

/** By cell: the sum of its cage, and the cage's first cell. */
function cageMembers({ cells, cages = [] }: GridPuzzle) {
  const shape = { rows: cells.length, columns: cells.length };
  const members: { sum: number; head: number }[] = [];
  for (const { sum = 0, cells: positions } of cages) {
    for (const position of positions) members[cellAt(position, shape)] = { sum, head: cellAt(positions[0], shape) };
  }
  return members;
}

function killerLine(puzzle: GridPuzzle): string {
  const members = cageMembers(puzzle);
  const headsBySum: number[][] = [];
  const numbers = members.map(({ sum, head }, cell) => {
    headsBySum[sum] ??= [];
    if (head === cell) headsBySum[sum].push(head);
    return KILLER_LABELS * sum + headsBySum[sum].indexOf(head);
  });
  return `${puzzle.boxRows}x${puzzle.boxRows}:${puzzle.diagonals ? 'd' : ''}:k:${numbers.join(':')}:`;
}

/** A cell that is in no cage is written as a cage of its own, with its given or 0 for a sum. */
function sumoCueLine(puzzle: GridPuzzle): string {
  const members = cageMembers(puzzle);
  const labels = puzzle.regions?.flat();
  const entries = puzzle.cells.flat().map((given, cell) => {
    const { sum, head } = members[cell] ?? { sum: given ?? 0, head: cell };
    return (head === cell ? `=${sum}` : `+${head}`) + (labels ? `J${labels[cell] - 1}` : '');
  });
  return `SumoCueV1${puzzle.diagonals ? 'D' : ''}${entries.join('')}`;
}

/** The rules that a table of cells does not show, a sentence to a line. Regions are left to the caller. */
export function ruleSentences({ cells, boxRows, diagonals, cages = [], values, sum }: GridPuzzle): string[] {
  return [
    (cells.length === 1) !== (cells[0].length === 1) && 'The board is one line, not a square.',
    boxRows && boxRows !== usualBoxRows(cells.length) && `boxRows is ${boxRows}.`,
    diagonals && 'Both long diagonals hold each value once.',
    values && `Values: ${values === 'any' ? values : values.join(',')}`,
    sum !== undefined && `Each line adds up to ${sum}.`,
    ...cages.map((cage) => `Cage of ${cage.sum}: ${cage.cells.map(positionName).join(' ')}`),
  ].filter((sentence) => typeof sentence === 'string');
}
