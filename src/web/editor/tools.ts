// A tool turns a stroke, which is some cells in the order that they were touched, into a clue. All that it knows of its
// rule is what /grid/rules says: how the cells must lie, and which fields it takes.
import { type CellPosition, type Diagram, keyOf, range } from '../game/diagram.ts';
import { type } from '../game/typing.ts';
import type { Schemas } from '../service/client.ts';
import { type Clue, cellsOf, has, inReadingOrder, isOn, isPath, type Shape } from './sketch.ts';

export type Tool = Schemas['RuleType'];

const anyCells = { aliases: [], form: { name: 'any', description: 'some cells', minCells: 1 } } satisfies Partial<Tool>;
export const GIVEN: Tool = { ...anyCells, type: 'given', name: 'Given', sentence: '' };
const HOLE: Tool = { ...anyCells, type: 'hole', name: 'Hole', sentence: 'A hole is no part of the board.' };
const CANDIDATES: Tool = {
  ...anyCells,
  type: 'candidates',
  name: 'Candidates',
  sentence: 'These cells may take only the values that you type.',
  needs: 'values',
};

export function toolsFor(kind: Shape['kind'], rules: Tool[]): Tool[] {
  if (kind === 'sudoku') return [GIVEN, ...rules, CANDIDATES];
  return isPath(kind) ? [GIVEN, HOLE] : [GIVEN];
}

export const takesNumber = ({ type, value }: Tool): boolean => value !== undefined || type === 'cage';
export const isLine = ({ form }: Tool): boolean => form?.name === 'line' || form?.name === 'loop';
export const isOutside = ({ form }: Tool): boolean => form?.name === 'rowOrColumn' || form?.name === 'diagonal';

/** Where its tool is listed, and how it is drawn. */
export function mannerOf(tool: Tool): [group: string, how: string] {
  const { type, form, needs, value } = tool;
  const clue = needs === 'values' ? 'values' : type === 'cage' ? 'sum' : value && 'number';
  const then = clue ? `, then type ${value?.byDefault === undefined ? 'its' : 'any other'} ${clue}.` : '.';
  if (!form) return ['Whole grid', ''];
  if (tool === GIVEN) return ['Cells', 'Tap a cell, then type its value.'];
  if (tool === HOLE) return ['Cells', 'Tap or drag to make holes, or to fill them in.'];
  if (type === 'region') return ['Cells', 'Drag over a region. Start inside one to add to it.'];
  if (needs === 'copy') return ['Cells', 'Drag over its cells, then tap where the first one’s copy is.'];
  if (needs === 'circle') return ['Lines', 'Drag from its circle. For a longer circle, then type 2 or 3.'];
  if (isLine(tool)) return ['Lines', `Drag along it${then}`];
  if (form.name === 'pair') return ['Between cells', `Tap an edge, or drag across it${then}`];
  if (form.name === 'corner') return ['Between cells', `Tap a corner${then}`];
  if (isOutside(tool)) return ['Outside the grid', `Drag inwards from the clue’s edge${then}`];
  return [/line$/.test(tool.name) ? 'Lines' : 'Cells', `Drag over its cells${then}`];
}

const isAt = (a: CellPosition | undefined, b: CellPosition) => a !== undefined && has([a], b);
const moved = ({ row, column }: CellPosition, down: number, right: number) => ({
  row: row + down,
  column: column + right,
});
const wayFrom = (a: CellPosition, b: CellPosition) =>
  [Math.sign(b.row - a.row), Math.sign(b.column - a.column)] as const;

/** A stroke that has been drawn on to a cell, through any between. A line is taken back by retracing it. */
export function drawnTo(tool: Tool, stroke: CellPosition[], from: CellPosition, to: CellPosition): CellPosition[] {
  if (isAt(from, to)) return stroke;
  const cell = moved(from, ...wayFrom(from, to));
  const place = stroke.findIndex((each) => isAt(each, cell));
  const isClosed = stroke.length > 1 && has(stroke.slice(-1), stroke[0] ?? to);
  if (isClosed && place !== stroke.length - 2) return stroke;
  const closesLoop = tool.form?.name === 'loop' && place === 0 && stroke.length > 2;
  const retraced = tool.form?.name === 'any' ? stroke : stroke.slice(0, place + 1);
  return drawnTo(tool, place < 0 || closesLoop ? [...stroke, cell] : retraced, cell, to);
}

/** A stroke that has a cell too. The cells of a line must touch, so there it runs on to that cell. */
export function reaching(tool: Tool, stroke: CellPosition[], cell: CellPosition): CellPosition[] {
  const last = stroke.at(-1);
  if (last && isLine(tool)) return drawnTo(tool, stroke, last, cell);
  return has(stroke, cell) ? stroke : [...stroke, cell];
}

/** The whole row, column or diagonal that a stroke runs along. */
function lineAlong({ form }: Tool, first: CellPosition, last: CellPosition, shape: Shape): CellPosition[] {
  const side = shape.rows;
  const inwards = (place: number) => (place === 1 ? 1 : place === side ? -1 : 0);
  const [down, right] = isAt(first, last) ? [inwards(first.row), inwards(first.column)] : wayFrom(first, last);
  if (Math.abs(down) + Math.abs(right) !== (form?.name === 'diagonal' ? 2 : 1)) return [];
  return range(-side, 2 * side)
    .map((steps) => moved(first, steps * down, steps * right))
    .filter((cell) => isOn(shape, cell));
}

/** Undefined if the cells do not lie as the rule needs. */
export function clueOf(tool: Tool, stroke: CellPosition[], shape: Shape): Clue | undefined {
  const { type, form, needs } = tool;
  const [first, last] = [stroke[0], stroke.at(-1)];
  if (!form || !first || !last) return undefined;
  let cells = needs === 'circle' ? stroke.slice(1) : stroke;
  if (isOutside(tool)) cells = lineAlong(tool, first, last, shape);
  if (form.name === 'pair' && cells.length > 2) cells = [first, last];
  if (form.name === 'corner') {
    const start = (axis: keyof CellPosition) => Math.min(first[axis], last[axis], shape.rows - 1);
    cells = range(0, 4).map((place) => moved({ row: start('row'), column: start('column') }, place >> 1, place % 2));
  }
  return cells.length < form.minCells ? undefined : { type, cells, ...(needs === 'circle' && { circle: [first] }) };
}

/** One cell says where the first cell's copy is, and the others follow. More are the copy of each cell in turn. */
export function withCopy(clue: Clue, stroke: CellPosition[], shape: Shape): Clue | undefined {
  const [[from], [to]] = [clue.cells, stroke];
  if (!from || !to || isAt(from, to)) return undefined;
  const shifted = clue.cells.map((cell) => moved(cell, to.row - from.row, to.column - from.column));
  const copy = stroke.length === clue.cells.length ? stroke : shifted;
  return copy.every((cell) => isOn(shape, cell)) ? { ...clue, copy } : undefined;
}

/** Whether one clue would stand in the other's place. A line may have a clue at each of its ends. */
export function isSamePlace(tool: Tool, a: Clue, b: Clue): boolean {
  const placeOf = (clue: Clue) => `${isOutside(tool) ? clue.cells.map(keyOf) : cellsOf(clue).map(keyOf).sort()}`;
  return placeOf(a) === placeOf(b);
}

export const isWhole = ({ needs, value }: Tool, clue: Clue): boolean =>
  (!needs || clue[needs] !== undefined) && (!value || (clue.value ?? value.byDefault) !== undefined);

/** The values that some characters spell. Each runs on for as long as it can, or until a comma. */
function valuesIn(diagram: Diagram, typed: string): (number | undefined)[] {
  const values = [];
  let before = '';
  for (const character of typed) {
    const next = type(diagram, before, character);
    if (next && next.text.length > 1) values.pop();
    if (next) values.push(next.value);
    before = next?.mayGrow ? next.text : '';
  }
  return values;
}

/** A clue with all that has been typed for it. Undefined if it takes no such thing. */
export function withTyped(tool: Tool, clue: Clue, typed: string, diagram: Diagram): Clue | undefined {
  if (tool === GIVEN || tool.needs === 'values') {
    const values = valuesIn(diagram, typed);
    if (values.length === 0) return undefined;
    if (tool === GIVEN) return { ...clue, value: values.at(-1) };
    const most = tool.form?.name === 'corner' ? clue.cells.length : Infinity;
    return values.length > most ? undefined : { ...clue, values: values.filter((value) => value !== undefined) };
  }
  if (takesNumber(tool)) return /^\d{1,6}$/.test(typed) ? { ...clue, value: Number(typed) } : undefined;
  const [cells, length] = [cellsOf(clue), Number(typed.at(-1))];
  if (tool.needs !== 'circle' || !(length >= 1 && length <= 3 && length < cells.length)) return undefined;
  // A number reads to the right or downwards.
  const circle = inReadingOrder(cells.slice(0, length));
  return { ...clue, circle, cells: cells.slice(length) };
}
