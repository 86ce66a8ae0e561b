// A grid puzzle while it is being set. Unlike one that the service has read, it may be unfinished or malformed.
import { type CellPosition, distinct, keyOf, range } from '../game/diagram.ts';
import { type Draft, SavedGrid } from '../saved/format.ts';

/** A constraint, or in the same shape a cage, a region, the diagonals, some candidates, a given or some holes. */
export interface Clue {
  type: string;
  cells: CellPosition[];
  value?: number;
  values?: number[];
  circle?: CellPosition[];
  copy?: CellPosition[];
}

type StatedOption = 'boxRows' | 'symbols' | 'values' | 'sum';
/** The options that the text of each kind can state. */
export const STATED_OPTIONS: Record<SavedGrid['kind'], StatedOption[]> = {
  sudoku: ['boxRows', 'symbols'],
  magic: ['values', 'sum'],
  numbrix: [],
  hidato: [],
};

export interface Sketch {
  kind: SavedGrid['kind'];
  cells: (number | null | 'hole')[][];
  /** All but the givens and holes. */
  clues: Clue[];
  /** As they were typed. */
  options: Pick<Draft['rules'], StatedOption>;
  /** The other lines of its text: comments, and rules that cannot be read yet. */
  notes: string[];
}

export interface Shape {
  kind: Sketch['kind'];
  rows: number;
  columns: number;
}

export const isPath = (kind: string): boolean => kind === 'numbrix' || kind === 'hidato';
export const shapeOf = ({ kind, cells }: Sketch): Shape => ({
  kind,
  rows: cells.length,
  columns: cells[0]?.length ?? 0,
});
export const isOn = ({ rows, columns }: Shape, { row, column }: CellPosition): boolean =>
  row >= 1 && row <= rows && column >= 1 && column <= columns;
export const entryAt = ({ cells }: Sketch, { row, column }: CellPosition) => cells[row - 1]?.[column - 1];
export const cellsOf = ({ circle = [], cells, copy = [] }: Clue): CellPosition[] => [...circle, ...cells, ...copy];
export const has = (cells: CellPosition[], { row, column }: CellPosition): boolean =>
  cells.some((cell) => cell.row === row && cell.column === column);
export const inReadingOrder = (cells: CellPosition[]): CellPosition[] =>
  cells.toSorted((a, b) => a.row - b.row || a.column - b.column);
export const cluesOf = ({ clues }: Sketch, type: string): Clue[] => clues.filter((clue) => clue.type === type);

export const tableOf = <Entry>({ rows, columns }: Shape, entry: (cell: CellPosition) => Entry): Entry[][] =>
  range(1, rows).map((row) => range(1, columns).map((column) => entry({ row, column })));

export const blankSketch = (shape: Shape): Sketch => ({
  kind: shape.kind,
  cells: tableOf(shape, () => null),
  clues: [],
  options: {},
  notes: [],
});

const usualBoxRows = (side: number) => range(1, Math.floor(Math.sqrt(side))).findLast((rows) => side % rows === 0);

/** The cells that have each label. Those labelled undefined are left out. */
export function labelled<Label>(labels: (Label | undefined)[][]): [Label, CellPosition[]][] {
  const cells = labels.flatMap((line, y) => line.map((label, x) => ({ label, cell: { row: y + 1, column: x + 1 } })));
  return distinct(cells.flatMap(({ label }) => (label === undefined ? [] : [label]))).map((label) => [
    label,
    cells.filter((each) => each.label === label).map(({ cell }) => cell),
  ]);
}

export function sketchOf(grid: SavedGrid, notes: string[] = []): Sketch {
  const { kind, cells, holes = [], regions = [], cages = [], constraints = [], candidates = [], boxRows } = grid;
  const side = cells.length;
  const marks = labelled(candidates.map((line) => line.map((list) => (list.length < side ? list.join() : undefined))));
  return {
    kind,
    cells: cells.map((line, y) => line.map((value, x) => (has(holes, { row: y + 1, column: x + 1 }) ? 'hole' : value))),
    clues: [
      ...(grid.diagonals ? [{ type: 'diagonals', cells: [] }] : []),
      ...labelled(regions).map(([, cells]) => ({ type: 'region', cells })),
      ...cages.map(({ sum, cells }) => ({ type: 'cage', value: sum, cells })),
      ...constraints.map((constraint) => ({ cells: [], ...constraint })),
      // Two lists that disagree leave a cell no candidate.
      ...marks.flatMap(([list, cells]) =>
        (list ? [list.split(',').map(Number)] : [[1], [2]]).map((values) => ({ type: 'candidates', values, cells })),
      ),
    ],
    options: {
      boxRows: boxRows === usualBoxRows(side) ? undefined : boxRows?.toString(),
      symbols: grid.symbols,
      values: grid.values?.toString(),
      sum: grid.sum?.toString(),
    },
    notes,
  };
}

/** Each cell's region, or 0 if it is in none yet. A prime side has no boxes, so it is always a jigsaw. */
export function regionsOf(sketch: Sketch): number[][] | undefined {
  const [regions, shape] = [cluesOf(sketch, 'region'), shapeOf(sketch)];
  if (sketch.kind !== 'sudoku' || (regions.length === 0 && usualBoxRows(shape.rows) !== 1)) return undefined;
  return tableOf(shape, (cell) => regions.findIndex(({ cells }) => has(cells, cell)) + 1);
}

const NOT_CONSTRAINTS = ['cage', 'region', 'diagonals', 'candidates'];
const orNone = <Item>(items: Item[]) => (items.length > 0 ? items : undefined);

/** Enough to draw it and type in it. It is the text that the service judges. */
export function gridOf(sketch: Sketch): SavedGrid {
  const { kind, cells, clues, options } = sketch;
  const [shape, regions, marks] = [shapeOf(sketch), regionsOf(sketch), cluesOf(sketch, 'candidates')];
  const boxRows = range(1, shape.rows).find((rows) => `${rows}` === options.boxRows) ?? usualBoxRows(shape.rows);
  const constraints = clues
    .filter(({ type }) => !NOT_CONSTRAINTS.includes(type))
    .map((clue) => ({ ...clue, cells: orNone(clue.cells) }));
  return {
    kind,
    cells: cells.map((line) => line.map((entry) => (entry === 'hole' ? null : entry))),
    holes: labelled(cells).find(([entry]) => entry === 'hole')?.[1],
    boxRows: kind === 'sudoku' && !regions ? boxRows : undefined,
    symbols: options.symbols?.length === shape.rows ? options.symbols : undefined,
    values: options.values ? 'any' : undefined,
    diagonals: cluesOf(sketch, 'diagonals').length > 0 || undefined,
    regions,
    cages: orNone(cluesOf(sketch, 'cage').map(({ value, cells }) => ({ sum: value, cells }))),
    constraints: SavedGrid.shape.constraints.parse(orNone(constraints)),
    candidates:
      orNone(marks) && tableOf(shape, (cell) => marks.findLast(({ cells }) => has(cells, cell))?.values ?? []),
  };
}

/** No cell is in two of one of these types, so a new one takes its cells from the others. */
const EXCLUSIVE = ['cage', 'region', 'candidates'];

export function withClue(sketch: Sketch, clue: Clue): Sketch {
  const { type, cells } = clue;
  if (type === 'given' || type === 'hole') {
    const wasHole = cells[0] && entryAt(sketch, cells[0]) === 'hole';
    const entry = type === 'hole' && !wasHole ? 'hole' : (clue.value ?? null);
    const changed = tableOf(shapeOf(sketch), (cell) => (has(cells, cell) ? entry : (entryAt(sketch, cell) ?? null)));
    return { ...sketch, cells: changed };
  }
  const taken = new Set(EXCLUSIVE.includes(type) ? cells.map(keyOf) : []);
  const others = sketch.clues.flatMap((other) => {
    if (other.type !== type) return other;
    const left = other.cells.filter((cell) => !taken.has(keyOf(cell)));
    return left.length > 0 ? { ...other, cells: left } : [];
  });
  return { ...sketch, clues: [...others, taken.size > 0 ? { ...clue, cells: inReadingOrder(cells) } : clue] };
}

export const without = (sketch: Sketch, clue?: Clue): Sketch => ({
  ...sketch,
  clues: sketch.clues.filter((other) => other !== clue),
});

/** Keeps what still makes sense. `spansGrid` tells the types of clue that reach from edge to edge. */
export function reshaped(sketch: Sketch, shape: Shape, spansGrid: (type: string) => boolean): Sketch {
  const isSameKind = shape.kind === sketch.kind;
  const fits = (clue: Clue) =>
    clue.type !== 'region' && !spansGrid(clue.type) && cellsOf(clue).every((cell) => isOn(shape, cell));
  const kept = (entry: ReturnType<typeof entryAt> = null) => (entry === 'hole' && !isPath(shape.kind) ? null : entry);
  if (JSON.stringify(shape) === JSON.stringify(shapeOf(sketch))) return sketch;
  return {
    kind: shape.kind,
    cells: tableOf(shape, (cell) => kept(entryAt(sketch, cell))),
    clues: isSameKind ? sketch.clues.filter(fits) : [],
    options: isSameKind && sketch.options.values === 'any' ? { values: 'any' } : {},
    notes: sketch.notes,
  };
}
