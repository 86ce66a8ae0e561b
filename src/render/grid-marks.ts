import type { Mark } from '../solver/explain/deduction.ts';
import { hasOnly, type Model, valueAt } from '../solver/grid/model.ts';

/** A path or a magic square may have hundreds of marks in a cell, and shows only so many. */
const MOST_LISTED = 9;
const FONT_SIZE = 10;
const PADDING = 8;

export interface PencilMarks {
  /** By cell: the indexes to show in it, if it is blank. */
  marks?: readonly (readonly number[])[];
  /** Marks to ring in green, and to strike out in red. They are shown even if `marks` lacks them. */
  placed?: readonly Mark[];
  removed?: readonly Mark[];
}

/** In a Sudoku each value has its own spot, as on a keypad. */
const hasSpots = (model: Model) => model.values.length === model.shape.rows && hasOnly(model, 'allDifferent', 'sum');

const slotsAcross = (model: Model) => Math.ceil(Math.sqrt(hasSpots(model) ? model.values.length : MOST_LISTED));

/** The side of a cell that has room for its marks, under so much headroom. */
export function stepForMarks(model: Model, headroom: number): number {
  const digits = model.values.reduce((most, value) => Math.max(most, String(value).length), 1);
  return slotsAcross(model) * Math.max(FONT_SIZE + 3, 6 * digits + 4) + PADDING + headroom;
}

export function drawMarks(model: Model, pencil: PencilMarks, blanks: number[], step: number, headroom: number): string {
  const { marks, placed = [], removed = [] } = pencil;
  const across = slotsAcross(model);
  const isKeypad = hasSpots(model);
  const { columns } = model.shape;
  const round = (length: number) => Math.round(10 * length) / 10;
  const texts = blanks.flatMap((cell) => {
    const indexesOf = (some: readonly Mark[]) => some.filter((mark) => mark.cell === cell).map(({ index }) => index);
    const [ringed, struck] = [indexesOf(placed), indexesOf(removed)];
    const all = [...new Set([...ringed, ...struck, ...(marks?.[cell] ?? [])])];
    const isCut = !isKeypad && all.length > MOST_LISTED;
    const shown = (isCut ? all.slice(0, MOST_LISTED - 1) : all).sort((a, b) => a - b);
    const write = (slot: number, text: string | number, index = 0) => {
      const x = round((cell % columns) * step + PADDING / 2 + (((slot % across) + 0.5) * (step - PADDING)) / across);
      const below = ((Math.floor(slot / across) + 0.5) * (step - PADDING - headroom)) / across;
      const y = round(Math.floor(cell / columns) * step + PADDING / 2 + headroom + below);
      const disc = (colour: string) => `<circle cx="${x}" cy="${y}" r="7" fill="${colour}"/>`;
      const label = (style = '') => `<text x="${x}" y="${round(y + 3.5)}"${style}>${text}</text>`;
      if (ringed.includes(index)) return disc('#8fdc9b') + label(' fill="#000" font-weight="bold"');
      if (!struck.includes(index)) return label();
      return `${disc('#ffb3ad')}${label(' fill="#000"')}<path stroke="#b3261e" d="M${round(x - 5)},${round(y + 5)}l10,-10"/>`;
    };
    const written = shown.map((index, place) => write(isKeypad ? index - 1 : place, valueAt(model, index), index));
    return isCut ? [...written, write(MOST_LISTED - 1, '…')] : written;
  });
  return `<g font-size="${FONT_SIZE}" text-anchor="middle" fill="#4a5360">${texts.join('')}</g>`;
}
