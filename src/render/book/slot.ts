// One slot of a page: a puzzle's number, name and difficulty, its drawing, and any boxes for its answer.
import { range } from '../../solver/core/numbers.ts';
import { capitalised } from '../../solver/core/words.ts';
import { DIFFICULTY_NAMES } from '../../solver/explain/rating.ts';
import type { Grade } from '../../solver/model/schema.ts';
import { rectangle } from '../../solver/sudoku/drawing/paths.ts';
import { type Drawing, inset, type Label, type Measure, type Part, wrap } from '../drawing.ts';
import { textBlock } from './flow.ts';
import type { Size } from './paper.ts';

/** No type is smaller. */
export const MIN_TYPE = 6;
/** 5 mm: no cell or box that is to be written in is smaller. */
export const MIN_CELL = 14.2;
/** The type in a box for an answer, as a share of its side, and the least and the greatest side. */
const BOX_TYPE = 0.6;
const BOX_SIDES = { puzzle: [MIN_CELL, 24], solution: [MIN_TYPE / BOX_TYPE, 13] };

/** A box for an answer, under its label. With no label, it is only a space or a sign between boxes. */
export interface Box {
  label?: string;
  content?: string;
}

/** A puzzle, or its one solution, as a book shows it. */
export interface Exhibit {
  /** Such as "Killer Sudoku". */
  name: string;
  drawing: Drawing;
  /** How far its drawing may be reduced and enlarged, in points to their unit. */
  leastScale: number;
  mostScale: number;
  /** All that a reader must know, besides the drawing. A solution has none. */
  rules: string[];
  /** Under the drawing, each on as many lines as it takes. */
  strips?: Box[][];
  caption?: string;
  /** Only a worked solution has them. */
  steps?: { text: string; working?: string[] }[];
}

export type Exhibits = Record<'puzzle' | 'solution', Exhibit>;

export interface KnownDifficulty {
  difficulty: Grade['difficulty'];
  /** Its rating was cut short, so it may be harder. */
  isLowerBound: boolean;
}

/** What goes in one slot of a page. */
export interface Panel extends Exhibit {
  number: number;
  /** Only a puzzle has one. */
  level?: KnownDifficulty;
}

/** Sets a panel in a slot, with its drawing as large as fits. Undefined if that would be too small to read. */
export function setPanel(panel: Panel, slot: Size, measure: Measure): Drawing | undefined {
  const { drawing, leastScale, mostScale, strips = [], caption = '' } = panel;
  const size = Math.min(slot.width, slot.height) > 300 ? 10.5 : 8;
  const headingHeight = 2.4 * size;
  const square = Math.min(slot.width, slot.height - headingHeight);
  const [least, most] = panel.rules.length > 0 ? BOX_SIDES.puzzle : BOX_SIDES.solution;
  const box = Math.max(least, Math.min(most, square / 11));
  const below = [
    ...strips.flatMap((strip) => breakStrip(strip, Math.floor(slot.width / box))).map((row) => drawBoxes(row, box)),
    {
      width: 0,
      ...textBlock(
        wrap(caption, (line) => measure(line, { size }) <= slot.width),
        { size },
        0,
        'middle',
      ),
    },
  ];
  const room = below.reduce((left, { height }) => left - height, slot.height - headingHeight);
  const scale = Math.min(Math.max(mostScale, leastScale), slot.width / drawing.width, room / drawing.height);
  if (scale < leastScale) return undefined;

  const width = Math.max(panel.steps ? slot.width : square, scale * drawing.width);
  const left = (slot.width - width) / 2;
  const parts = [
    inset(heading(panel, width, size, measure), left, 0),
    inset(drawing.parts, (slot.width - scale * drawing.width) / 2, headingHeight, scale),
  ];
  let height = headingHeight + scale * drawing.height;
  for (const line of below) {
    parts.push(inset(line.parts, (slot.width - line.width) / 2, height));
    height += line.height;
  }
  return { width: slot.width, height, parts };
}

/** Into rows of so many, between words where it can. */
function breakStrip(strip: Box[], across: number): Box[][] {
  const rows: Box[][] = [];
  for (let rest = strip; rest.length > 0; ) {
    const space = rest.length > across ? rest.slice(0, across + 1).findLastIndex(({ content }) => content === ' ') : -1;
    rows.push(rest.slice(0, space > 0 ? space : across));
    rest = rest.slice(space > 0 ? space + 1 : across);
  }
  return rows;
}

function drawBoxes(row: Box[], side: number): Drawing {
  const top = 1.05 * side;
  const labels: Label[] = [];
  let path = '';
  for (const [place, { label, content }] of row.entries()) {
    const x = (place + 0.5) * side;
    if (label) path += rectangle(place * side, top, side, side);
    if (label) labels.push({ x, y: top - 0.2 * side, text: label });
    if (content) labels.push({ x, y: top + 0.72 * side, text: content });
  }
  const parts: Part[] = [
    { path, stroke: 'lattice', width: 0.8 },
    { labels, size: BOX_TYPE * side, anchor: 'middle', ink: 'black' },
  ];
  return { width: row.length * side, height: top + side + 2, parts };
}

function heading({ number, name, level }: Panel, width: number, size: number, measure: Measure): Part[] {
  const y = 1.5 * size;
  const bold = { size: 1.5 * size, isBold: true };
  const nameAt = measure(`${number} `, bold);
  const parts: Part[] = [{ ...bold, labels: [{ x: 0, y, text: String(number) }], ink: 'black' }];
  let nameEnd = width;
  // "At least easy" would say nothing.
  if (level && !(level.isLowerBound && level.difficulty === 'easy')) {
    const { difficulty, isLowerBound } = level;
    const [pitch, radius] = [0.8 * size, 0.27 * size];
    const text = capitalised(isLowerBound ? `at least ${difficulty}` : difficulty);
    const x = width - DIFFICULTY_NAMES.length * pitch;
    nameEnd = x - measure(`  ${text}`, { size });
    parts.push({ labels: [{ x, y, text }], size, anchor: 'end', ink: 'black' });
    for (const pip of range(DIFFICULTY_NAMES.length)) {
      const centre = { x: x + (pip + 1) * pitch - radius, y: y - 0.35 * size };
      const fill = pip <= DIFFICULTY_NAMES.indexOf(difficulty) ? 'black' : 'paper';
      parts.push({ centre, radius, fill, stroke: 'black', width: 0.5 });
    }
  }
  const nameSize = Math.min(1.1 * size, (nameEnd - nameAt) / measure(name, { size: 1 }));
  // The rules say all that the name does.
  if (nameSize < MIN_TYPE) return parts;
  return [...parts, { labels: [{ x: nameAt, y, text: name }], size: nameSize, ink: 'black' }];
}
