import { groupBy } from '../solver/core/words.ts';
import type { Link, Mark } from '../solver/model/deduction.ts';
import { hasOnly, type Model, valueAt } from '../solver/model/model.ts';
import { across, distance, heading, moved, outline, type Point, rounded } from '../solver/sudoku/drawing/paths.ts';
import type { Ink, Label, Part } from './drawing.ts';

/** A path or a magic square may have hundreds of marks in a cell. It shows a few, or more where a step argues from them. */
const [USUALLY_LISTED, MAX_LISTED] = [9, 36];
const FONT_SIZE = 10;
const PADDING = 8;
/** Between the discs of two marks. */
const GAP = 3;

export type Spelling = (value: number) => string;

export interface PencilMarks {
  /** How values are written, in marks and in cells. By default as decimal numbers. */
  spell?: Spelling;
  /** By cell: the indexes to show in it, if it is blank. */
  marks?: readonly (readonly number[])[];
  /** Marks to ring in green, to strike out in red, and to ring in blue. They are shown even if `marks` lacks them. */
  placed?: readonly Mark[];
  removed?: readonly Mark[];
  argued?: readonly Mark[];
  links?: readonly Link[];
  /** Cells to draw a border round. */
  area?: readonly number[];
}

/** In a Sudoku each value has its own spot, as on a keypad. */
const hasSpots = (model: Model) =>
  model.values.length === model.shape.rows && !hasOnly(model, 'sum', 'supply') && !hasOnly(model, 'path');

/** `ringed` has, by cell, the marks that get a disc. `pitch` is the room that a mark needs. */
function layoutOf(model: Model, { placed = [], removed = [], argued = [], spell = String }: PencilMarks) {
  const inking = (marks: readonly Mark[], ink: Ink) => marks.map((mark) => ({ ...mark, ink }));
  const ringed = groupBy(
    [...inking(placed, 'right'), ...inking(removed, 'wrong'), ...inking(argued, 'blue')],
    ({ cell }) => cell,
  );
  const most = Math.min(MAX_LISTED, Math.max(USUALLY_LISTED, ...Array.from(ringed.values(), ({ length }) => length)));
  const digits = model.values.reduce((longest, value) => Math.max(longest, spell(value).length), 1);
  const width = Math.max(FONT_SIZE + 3, 6 * digits + 4);
  return {
    ringed,
    perRow: Math.ceil(Math.sqrt(hasSpots(model) ? model.values.length : most)),
    radius: width / 2,
    pitch: width + (ringed.size > 0 ? GAP : 0),
  };
}

/** The side of a cell that has room for its marks, under so much headroom. */
export function stepForMarks(model: Model, headroom: number, pencil: PencilMarks): number {
  const { perRow, pitch } = layoutOf(model, pencil);
  return perRow * pitch + PADDING + headroom;
}

export function drawMarks(model: Model, pencil: PencilMarks, blanks: number[], step: number, headroom: number): Part[] {
  const { marks, links = [], area = [], spell = String } = pencil;
  const { ringed, perRow, radius } = layoutOf(model, pencil);
  const isKeypad = hasSpots(model);
  const { columns } = model.shape;
  const discs: Part[] = [];
  const [plain, dark]: Label[][] = [[], []];
  const spots = new Map<string, Point>();
  let strikes = '';
  for (const cell of blanks) {
    const inks = new Map(ringed.get(cell)?.map(({ index, ink }) => [index, ink]));
    const all = [...new Set([...inks.keys(), ...(marks?.[cell] ?? [])])];
    const room = perRow * perRow;
    const isCut = !isKeypad && all.length > room;
    const shown = (isCut ? all.slice(0, room - 1) : all).sort((a, b) => a - b);
    const write = (slot: number, text: string, index = 0) => {
      const x = rounded((cell % columns) * step + PADDING / 2 + (((slot % perRow) + 0.5) * (step - PADDING)) / perRow);
      const below = ((Math.floor(slot / perRow) + 0.5) * (step - PADDING - headroom)) / perRow;
      const y = rounded(Math.floor(cell / columns) * step + PADDING / 2 + headroom + below);
      const fill = inks.get(index);
      spots.set(`${cell},${index}`, { x, y });
      (fill ? dark : plain).push({ x, y: rounded(y + 3.5), text });
      if (fill) discs.push({ centre: { x, y }, radius, fill });
      if (fill === 'wrong') strikes += `M${rounded(x - 4.5)},${rounded(y + 4.5)}l9,-9`;
    };
    for (const [place, index] of shown.entries())
      write(isKeypad ? index - 1 : place, spell(valueAt(model, index)), index);
    if (isCut) write(room - 1, '…');
  }
  const spotsOf = (end: Mark[]) => end.flatMap(({ cell, index }) => spots.get(`${cell},${index}`) ?? []);
  const groups = links.flatMap(({ from, to }) => [from, to].filter(({ length }) => length > 1).map(spotsOf));
  const lines = (kind: boolean) =>
    links.flatMap(({ from, to, strong }) => (strong === kind ? arc(spotsOf(from), spotsOf(to), radius) : [])).join('');
  const style = { size: FONT_SIZE, anchor: 'middle' } as const;
  return [
    { path: outline(area, model.shape, step), stroke: 'orange', width: 4, ends: 'square' },
    ...groups.map((points): Part => ({ points, stroke: 'blue', width: 5, ends: 'round' })),
    { path: lines(true), stroke: 'found', width: 1.6 },
    { path: lines(false), stroke: 'found', width: 1.2, dash: [4, 3] },
    ...discs,
    { ...style, labels: plain, ink: 'faint' },
    { ...style, labels: dark, ink: 'black' },
    { path: strikes, stroke: 'strike' },
  ];
}

/** Between the nearest marks of two ends. It bows, to miss the marks in line with them and to show between neighbours. */
function arc(starts: Point[], ends: Point[], radius: number): string {
  const pairs = starts.flatMap((start) => ends.map((end) => [start, end]));
  const [[from, to]] = pairs.sort(([a, b], [c, d]) => distance(a, b) - distance(c, d));
  const length = distance(from, to);
  const way = heading(from, to);
  const bend = moved(moved(from, way, length / 2), across(way), 3 * radius);
  return `M${from.x},${from.y}Q${rounded(bend.x)},${rounded(bend.y)} ${to.x},${to.y}`;
}
