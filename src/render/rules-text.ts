// Writes a puzzle's rules in the typed form, which solver/read/typed/ reads.
import { groupBy } from '../solver/core/words.ts';
import { positionName, SYMBOLS } from '../solver/model/cells.ts';
import type { CellPosition } from '../solver/model/schema.ts';
import type { GridPuzzle } from '../solver/schema.ts';
import { usualBoxRows } from '../solver/sudoku/areas.ts';

type Cells = readonly CellPosition[];

const listOf = (cells: Cells = []) => cells.map(positionName);

const ruleLine = (name: string, clue: readonly (string | number | undefined)[], cells?: Cells) =>
  [name, ...clue.filter((part) => part !== undefined)].join(' ') + (cells ? `: ${listOf(cells).join(' ')}` : '');

/** Everything that a table of its cells does not say. */
export function ruleLines(puzzle: GridPuzzle): string[] {
  const { cells, boxRows, symbols, diagonals, regions, cages = [], constraints = [], values, sum } = puzzle;
  // Labels run from 1, so the 36th is 0.
  const labels = regions?.map((row) => row.map((label) => SYMBOLS[label % SYMBOLS.length]).join(''));
  return [
    boxRows && boxRows !== usualBoxRows(cells.length) && `boxRows ${boxRows}`,
    symbols && `symbols ${symbols}`,
    diagonals && 'diagonals',
    labels && `regions: ${labels.join(' ')}`,
    values && `values ${values === 'any' ? values : values.join(',')}`,
    sum !== undefined && `sum ${sum}`,
    ...cages.map((cage) => ruleLine('cage', [cage.sum], cage.cells)),
    ...constraints.map((rule) =>
      ruleLine(rule.type, [rule.value, ...(rule.values ?? []), ...listOf(rule.circle ?? rule.copy)], rule.cells),
    ),
    ...candidateLines(puzzle),
  ].filter((line) => typeof line === 'string');
}

function candidateLines({ candidates = [] }: GridPuzzle): string[] {
  const marked = candidates.flatMap((row, r) =>
    row.flatMap((values, c) => {
      // Two lines that disagree leave a cell no candidate.
      const lists = values.length === 0 ? [[1], [2]] : values.length < row.length ? [values] : [];
      return lists.map((list) => ({ clue: list.join(' '), row: r + 1, column: c + 1 }));
    }),
  );
  return [...groupBy(marked, ({ clue }) => clue)].map(([clue, cells]) => ruleLine('candidates', [clue], cells));
}
