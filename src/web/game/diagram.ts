import type { SavedCryptarithm, SavedDrawing, SavedFigure, SavedGrid, SavedPuzzle } from '../saved/format.ts';

export interface CellPosition {
  row: number;
  column: number;
}

/** A place that holds a value. Every place of one letter has the same key. */
export interface Spot extends CellPosition {
  key: string;
  given?: number;
  /** The values that the puzzle itself allows here, if it says. */
  candidates?: number[];
}

/** A puzzle of any kind, as the board and the keys need it. */
export interface Diagram {
  puzzle: SavedPuzzle;
  kind: SavedGrid['kind'] | 'cryptarithm';
  rows: number;
  columns: number;
  /** In reading order. */
  spots: Spot[];
  /** The values to choose from, with any repeats. Undefined if any integer will do. */
  values?: number[];
  spell(value: number): string;
  /** Groups of keys in which no value repeats. */
  groups: string[][];
  /** The rules of a Sudoku with constraints, all drawn by the service. */
  drawing?: SavedDrawing;
}

export const keyOf = ({ row, column }: CellPosition): string => `r${row}c${column}`;
export const isBlank = (letter: string): boolean => letter.startsWith('?');
export const range = (first: number, length: number): number[] => Array.from({ length }, (_, index) => first + index);
export const distinct = <Item>(items: Item[]): Item[] => [...new Set(items)];
const asSymbol = (value: number) => value.toString(36).toUpperCase();

export function diagramOf(puzzle: SavedPuzzle): Diagram {
  if ('grid' in puzzle) return gridDiagram(puzzle.grid, puzzle.drawing);
  const { figure, cryptarithm } = puzzle;
  const spots = spotsOf(figure, cryptarithm);
  const letters = distinct(spots.map(({ key }) => key)).filter((key) => !isBlank(key));
  return {
    puzzle,
    kind: 'cryptarithm',
    rows: figure.rows,
    columns: figure.columns,
    spots,
    values: range(0, cryptarithm.base ?? 10),
    spell: asSymbol,
    groups: cryptarithm.distinct === false ? [] : [letters],
  };
}

function spotsOf({ cells }: SavedFigure, { fixed = {}, caseSensitive }: SavedCryptarithm): Spot[] {
  const folded = (letter: string) => (caseSensitive ? letter : letter.toUpperCase()).normalize();
  const givens = new Map(Object.entries(fixed).map(([letter, digit]) => [folded(letter), digit]));
  return cells
    .flatMap(({ row, column, letter: key }) =>
      key === undefined ? [] : [{ row, column, key, given: givens.get(folded(key)) }],
    )
    .sort((a, b) => a.row - b.row || a.column - b.column);
}

function gridDiagram(grid: SavedGrid, drawing?: SavedDrawing): Diagram {
  const { kind, cells, candidates, symbols } = grid;
  const holes = new Set(grid.holes?.map(keyOf));
  const spots = cells
    .flatMap((line, y) =>
      line.map((value, x): Spot => {
        const place = { row: y + 1, column: x + 1 };
        return { ...place, key: keyOf(place), given: value ?? undefined, candidates: candidates?.[y]?.[x] };
      }),
    )
    .filter(({ key }) => !holes.has(key));
  const values = valuesOf(grid, spots);
  const isEachOnce = values !== undefined && distinct(values).length === values.length;
  const wholeBoard = isEachOnce ? [spots] : [];
  const groups = (kind === 'sudoku' ? sudokuGroups(grid, spots) : wholeBoard).map((group) => group.map(keyOf));
  return {
    puzzle: { grid, drawing },
    kind,
    rows: cells.length,
    columns: cells[0]?.length ?? 0,
    spots,
    values,
    spell: symbols ? asSymbol : String,
    groups: [...groups, ...(drawing?.groups ?? [])],
    drawing,
  };
}

function valuesOf({ kind, cells, symbols, values }: SavedGrid, spots: Spot[]): number[] | undefined {
  if (kind !== 'sudoku') return values === 'any' ? undefined : (values ?? range(1, spots.length));
  if (symbols) return Array.from(symbols, (symbol) => Number.parseInt(symbol, 36));
  // A run from A that goes past Z has no symbols.
  return range(spots.some(({ given = 0 }) => given > cells.length) ? 10 : 1, cells.length);
}

function groupBy(spots: CellPosition[], labelOf: (spot: CellPosition) => unknown): CellPosition[][] {
  return distinct(spots.map(labelOf)).map((label) => spots.filter((spot) => labelOf(spot) === label));
}

/** A Sudoku's boxes, or its regions. */
export function areasOf({ cells, regions, boxRows = 1 }: SavedGrid, spots: CellPosition[]): CellPosition[][] {
  const boxColumns = cells.length / boxRows;
  return groupBy(spots, ({ row, column }) =>
    regions ? regions[row - 1]?.[column - 1] : `${Math.ceil(row / boxRows)},${Math.ceil(column / boxColumns)}`,
  );
}

function sudokuGroups(grid: SavedGrid, spots: CellPosition[]): CellPosition[][] {
  const diagonals = [
    spots.filter(({ row, column }) => row === column),
    spots.filter(({ row, column }) => row + column === grid.cells.length + 1),
  ];
  return [
    ...groupBy(spots, ({ row }) => row),
    ...groupBy(spots, ({ column }) => column),
    ...areasOf(grid, spots),
    ...(grid.diagonals ? diagonals : []),
    ...(grid.cages ?? []).map(({ cells }) => cells),
  ];
}

/** The keys that cannot hold the value that this one does. */
export const peersOf = ({ groups }: Diagram, key: string): string[] =>
  distinct(groups.filter((group) => group.includes(key)).flat()).filter((other) => other !== key);

/** The nearest spot in a direction, on the same line if there is one. */
export function neighbourOf({ spots }: Diagram, from: Spot, down: number, right: number): Spot {
  let [best, least] = [from, Infinity];
  for (const spot of spots) {
    const [rows, columns] = [spot.row - from.row, spot.column - from.column];
    const along = rows * down + columns * right;
    const cost = along + 1000 * Math.abs(rows * right + columns * down);
    if (along > 0 && cost < least) [best, least] = [spot, cost];
  }
  return best;
}
