import type { Mark } from '../solver/model/deduction.ts';
import { hasOnly, type Model, valueAt } from '../solver/model/model.ts';
import type { Label, Part } from './drawing.ts';

/** A path or a magic square may have hundreds of marks in a cell, and shows only so many. */
const MAX_LISTED = 9;
const FONT_SIZE = 10;
const PADDING = 8;

export type Spelling = (value: number) => string;

export interface PencilMarks {
  /** How values are written, in marks and in cells. By default as decimal numbers. */
  spell?: Spelling;
  /** By cell: the indexes to show in it, if it is blank. */
  marks?: readonly (readonly number[])[];
  /** Marks to ring in green, and to strike out in red. They are shown even if `marks` lacks them. */
  placed?: readonly Mark[];
  removed?: readonly Mark[];
}

/** In a Sudoku each value has its own spot, as on a keypad. */
const hasSpots = (model: Model) =>
  model.values.length === model.shape.rows && !hasOnly(model, 'sum', 'supply') && !hasOnly(model, 'path');

const slotsAcross = (model: Model) => Math.ceil(Math.sqrt(hasSpots(model) ? model.values.length : MAX_LISTED));

/** The side of a cell that has room for its marks, under so much headroom. */
export function stepForMarks(model: Model, headroom: number, spell: Spelling): number {
  const digits = model.values.reduce((most, value) => Math.max(most, spell(value).length), 1);
  return slotsAcross(model) * Math.max(FONT_SIZE + 3, 6 * digits + 4) + PADDING + headroom;
}

export function drawMarks(model: Model, pencil: PencilMarks, blanks: number[], step: number, headroom: number): Part[] {
  const { marks, placed = [], removed = [], spell = String } = pencil;
  const across = slotsAcross(model);
  const isKeypad = hasSpots(model);
  const { columns } = model.shape;
  const round = (length: number) => Math.round(10 * length) / 10;
  const discs: Part[] = [];
  const [plain, ringed, struck]: Label[][] = [[], [], []];
  let strikes = '';
  for (const cell of blanks) {
    const indexesOf = (some: readonly Mark[]) => some.filter((mark) => mark.cell === cell).map(({ index }) => index);
    const [toRing, toStrike] = [indexesOf(placed), indexesOf(removed)];
    const all = [...new Set([...toRing, ...toStrike, ...(marks?.[cell] ?? [])])];
    const isCut = !isKeypad && all.length > MAX_LISTED;
    const shown = (isCut ? all.slice(0, MAX_LISTED - 1) : all).sort((a, b) => a - b);
    const write = (slot: number, text: string, index = 0) => {
      const x = round((cell % columns) * step + PADDING / 2 + (((slot % across) + 0.5) * (step - PADDING)) / across);
      const below = ((Math.floor(slot / across) + 0.5) * (step - PADDING - headroom)) / across;
      const y = round(Math.floor(cell / columns) * step + PADDING / 2 + headroom + below);
      const labels = toRing.includes(index) ? ringed : toStrike.includes(index) ? struck : plain;
      labels.push({ x, y: round(y + 3.5), text });
      if (labels !== plain) discs.push({ centre: { x, y }, radius: 7, fill: labels === ringed ? 'right' : 'wrong' });
      if (labels === struck) strikes += `M${round(x - 5)},${round(y + 5)}l10,-10`;
    };
    for (const [place, index] of shown.entries())
      write(isKeypad ? index - 1 : place, spell(valueAt(model, index)), index);
    if (isCut) write(MAX_LISTED - 1, '…');
  }
  const style = { size: FONT_SIZE, anchor: 'middle' } as const;
  return [
    ...discs,
    { ...style, labels: plain, ink: 'faint' },
    { ...style, labels: ringed, ink: 'black', isBold: true },
    { ...style, labels: struck, ink: 'black' },
    { path: strikes, stroke: 'strike' },
  ];
}
