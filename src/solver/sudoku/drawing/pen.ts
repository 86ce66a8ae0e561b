import { range } from '../../core/numbers.ts';
import { capitalised } from '../../core/words.ts';
import { cellName } from '../../model/cells.ts';
import type { Rule } from '../../model/model.ts';
import { type Canvas, CORNER_RADIUS } from './canvas.ts';
import type { LineStyle } from './lines.ts';
import {
  box,
  chevron,
  circle,
  distance,
  heading,
  moved,
  outline,
  type Point,
  pill,
  polyline,
  squares,
} from './paths.ts';
import { type RuleInk, type Stroke, UNIT } from './schema.ts';

export const RING_RADIUS = 16;
const MAX_ON_EDGE = 2;
const MAX_OUTSIDE = 4;
const THIN = { stroke: 'black', width: 1, ends: 'round' } as const;

type Cells = readonly number[];
type Frame = 'circle' | 'square';

/**
 * What a rule draws itself with. A mark that would mislead, because its cells lie oddly or its place is taken, is not
 * drawn. Its cells get a letter instead, which points to a note.
 */
export class Pen {
  readonly side: number;
  /** What is said of the rule, under the drawing. */
  sentence: string;
  /** What must be said besides, of how it is drawn. */
  aside?: string;
  /** Its letter, and then the rule in words. */
  footnote?: string;

  constructor(
    private readonly canvas: Canvas,
    private readonly rule: Rule,
    private readonly noun: string,
    /** Others of its type look the same, but have another value. */
    private readonly hasRivals: boolean,
  ) {
    this.side = canvas.side;
    this.sentence = rule.sentence;
  }

  name = (cell: number): string => cellName(cell, { rows: this.side, columns: this.side });

  /** In cells: 1 across an edge, and under 1.5 across a corner. */
  apart = (a: number, b: number): number => distance(this.canvas.centre(a), this.canvas.centre(b)) / UNIT;

  /** Whether the cells are one piece, joined by their edges. */
  isJoined(cells: Cells): boolean {
    const [left, reached] = [new Set(cells.slice(1)), [cells[0]]];
    for (const cell of reached) {
      for (const next of [cell - 1, cell + 1, cell - this.side, cell + this.side]) {
        if (this.apart(cell, next) === 1 && left.delete(next)) reached.push(next);
      }
    }
    return left.size === 0;
  }

  /** Puts a letter in each cell: by default one that no other rule has. */
  tag(cells: Cells, letter = this.canvas.letterFor(this.rule)): void {
    const { tags } = this.canvas;
    for (const cell of cells) tags.set(cell, (tags.get(cell) ?? new Set<string>()).add(letter));
  }

  /** Gives a letter to a shape that is in several pieces. */
  unite(cells: Cells, noun: string): void {
    if (this.isJoined(cells)) return;
    this.tag(cells);
    this.aside = `The pieces of one ${noun} share a small letter.`;
  }

  /** Tells the rule in words. Without any, the note names it and its cells, and its sentence says the rest. */
  note(words?: string): void {
    const { cells, circle, copy, values, value } = this.rule;
    const clue = [this.noun, ...values, ...(Number.isNaN(value) ? [] : [`(${value})`])].join(' ');
    const text = words ?? `${capitalised(clue)} on ${cells.map(this.name).join(', ')}.`;
    this.tag([...circle, ...cells, ...copy]);
    this.footnote = `${this.canvas.letterFor(this.rule)}: ${text}`;
    this.sentence = words ? '' : this.rule.sentence;
  }

  /** The same shape in each of the cells, under their values. */
  stamp(cells: Cells, shape: (centre: Point) => string, paint: Omit<Stroke, 'path'>): void {
    this.canvas.layers.shapes.push({ path: cells.map((cell) => shape(this.canvas.centre(cell))).join(''), ...paint });
  }

  /** Round one cell, or a straight run. Rules may share one. False if it would overlap another. */
  ring(cells: Cells): boolean {
    const { rings, centre } = this.canvas;
    if (cells.some((cell) => (rings.get(cell) ?? `${cells}`) !== `${cells}`)) return false;
    for (const cell of cells) rings.set(cell, `${cells}`);
    this.stamp([cells[0]], (at) => pill(at, centre(cells[cells.length - 1]), RING_RADIUS), {
      stroke: 'pencil',
      width: 1.8,
    });
    return true;
  }

  /** A line with a ring at each end. */
  dumbbell(cells: Cells, style: LineStyle): void {
    const hasRings = this.ring([cells[0]]) && this.ring(cells.slice(-1));
    if (!hasRings || !this.line(cells, { ...style, clearance: () => [RING_RADIUS, RING_RADIUS] })) this.note();
  }

  /** False if there is no room for it. `look` names it before its sentence, where its ends do not say what it is. */
  line(cells: Cells, style: LineStyle, look?: string): boolean {
    if (!this.canvas.lines.add(cells, style)) return false;
    const letter = this.hasRivals && this.canvas.letterFor(this.rule.sentence);
    if (letter) this.tag(cells, letter);
    const key = letter ? `${look ?? 'Line'} marked ${letter}` : look;
    if (key) this.sentence = `${key}: ${this.sentence}`;
    return true;
  }

  /** A line that is known by its texture alone. */
  band(cells: Cells | undefined, ink: RuleInk, texture: LineStyle['texture']): void {
    if (!cells || !this.line(cells, { ink, texture }, `${capitalised(texture)} line`)) this.note();
  }

  /** The cells in an order in which each touches the next, if a short search finds one. */
  walk(cells: Cells): Cells | undefined {
    if (cells.length < 2) return undefined;
    if (cells.slice(1).every((cell, place) => this.apart(cells[place], cell) < 1.5)) return cells;
    const steps = [1, this.side, this.side + 1, this.side - 1].flatMap((step) => [step, -step]);
    for (const start of cells.slice(0, this.side)) {
      const [order, left] = [[start], new Set(cells)];
      for (const cell of order) {
        left.delete(cell);
        const step = steps.find((step) => left.has(cell + step) && this.apart(cell, cell + step) < 1.5);
        if (step) order.push(cell + step);
      }
      if (left.size === 0) return order;
    }
    return undefined;
  }

  /** From corner to corner, along a diagonal. */
  slash(first: number, last: number): void {
    const [from, to] = [first, last].map(this.canvas.centre);
    const way = { x: Math.sign(to.x - from.x) || 1, y: Math.sign(to.y - from.y) || 1 };
    const path = polyline([moved(from, way, -UNIT / 2), moved(to, way, UNIT / 2)]);
    this.canvas.layers.slashes.push({ path, stroke: 'blue', width: 2 });
  }

  /** Colour that print leaves out. */
  tint(cells: Cells, fill: 'lilacTint' | 'blueTint'): void {
    this.canvas.layers.tints.push({ path: squares(cells, { columns: this.side }, UNIT), fill });
  }

  /** A pale rim parts each shape from the next. False if any would overlap such shading. */
  shade(shapes: Cells[], manner: 'solid' | 'hatched'): boolean {
    const { canvas, side } = this;
    const cells = shapes.flat();
    if (new Set(cells).size < cells.length || !canvas.claim(manner, cells)) return false;
    const stripes = (cell: number) => {
      const corner = moved(canvas.centre(cell), { x: -UNIT / 2, y: -UNIT / 2 });
      const at = (x: number, y: number) => moved(corner, { x, y });
      return [5, 15, 25, 35].flatMap((cut) => [
        polyline([at(cut, 0), at(0, cut)]),
        polyline([at(cut, UNIT), at(UNIT, cut)]),
      ]);
    };
    const rim: Stroke = {
      path: shapes.map((shape) => outline(shape, { columns: side }, UNIT, 1.5)).join(''),
      stroke: 'paper',
      width: 3,
      ends: 'square',
    };
    if (manner === 'hatched') {
      canvas.layers.shading.push({ path: cells.flatMap(stripes).join(''), stroke: 'grey', width: 1.2 }, rim);
      return true;
    }
    // The dots are what a photocopy keeps of it.
    const rows = cells
      .map(canvas.centre)
      .flatMap(({ x, y }) => range(6).map((row) => `M${x - 15},${y - 15 + 6 * row}h31`));
    const dots: Stroke = { path: rows.join(''), stroke: 'grey', width: 1.4, dash: [0.1, 5.9], ends: 'round' };
    canvas.layers.shading.unshift({ path: squares(cells, { columns: side }, UNIT), fill: 'shade' }, dots, rim);
    return true;
  }

  /** A heavy line along the edges of the cells. */
  border(cells: Cells): void {
    const path = outline(cells, { columns: this.side }, UNIT);
    this.canvas.layers.clues.unshift({ path, stroke: 'black', width: 2.5, ends: 'square' });
  }

  /** An outline just inside the cells, with any number in the first. False if one of them has an outline already. */
  enclose(cells: Cells, number: number, dash?: number[]): boolean {
    const { canvas } = this;
    if (!canvas.claim('outline', cells)) return false;
    canvas.layers.clues.push({
      path: outline(cells, { columns: this.side }, UNIT, 3.25),
      stroke: 'black',
      width: 0.7,
      dash,
    });
    if (!Number.isNaN(number)) canvas.numbers.set(Math.min(...cells), String(number));
    return true;
  }

  /** False unless the two share an edge that has room. */
  private onEdge([a, b]: Cells, draw: (at: Point, way: Point) => void): boolean {
    const { edges, centre } = this.canvas;
    const edge = `${Math.min(a, b)},${Math.max(a, b)}`;
    const marks = edges.get(edge) ?? [];
    if (this.apart(a, b) !== 1 || marks.length === MAX_ON_EDGE) return false;
    const way = heading(centre(a), centre(b));
    const along = { x: Math.abs(way.y), y: Math.abs(way.x) };
    edges.set(edge, [...marks, (offset) => draw(moved(moved(centre(a), way, UNIT / 2), along, offset), way)]);
    return true;
  }

  /** On the edge between two cells. So are `sign` and `between`, and all three are false if it cannot be. */
  dot(cells: Cells, fill: 'white' | 'jet', text = ''): boolean {
    return this.onEdge(cells, (at) => {
      this.canvas.layers.clues.push({ path: circle(at, text ? 6.5 : 4.5), fill, ...THIN });
      if (text) this.canvas.write(text, at, 9, 11, fill === 'jet' ? 'white' : 'jet');
    });
  }

  /** It points to the second cell. */
  sign(cells: Cells): boolean {
    return this.onEdge(cells, (at, way) => {
      const path = chevron(moved(at, way, 3.5), way, 7, 5.5);
      this.canvas.layers.clues.push({ path, stroke: 'paper', width: 5, ends: 'round' }, { path, ...THIN, width: 1.7 });
    });
  }

  between(cells: Cells, text: string, isBoxed = false): boolean {
    return this.onEdge(cells, (at) => {
      this.canvas.layers.clues.push({ path: box(at, isBoxed ? 13 : 10, 12), fill: 'paper', ...(isBoxed && THIN) });
      this.canvas.write(text, at, isBoxed ? 9 : 13, 11);
    });
  }

  /** Values in a circle on the corner that four cells share. False if it has one already. */
  corner(cells: Cells, values: readonly number[]): boolean {
    const { canvas } = this;
    const at = moved(canvas.centre(Math.min(...cells)), { x: UNIT / 2, y: UNIT / 2 });
    if (!canvas.claim('corner', [[at.x, at.y]])) return false;
    const rows = [values.slice(0, 2), values.slice(2)].filter((row) => row.length > 0);
    canvas.layers.clues.push({ path: circle(at, CORNER_RADIUS), fill: 'paper', ...THIN });
    for (const [index, row] of rows.entries()) {
      canvas.write(row.join(' '), moved(at, { x: 0, y: 8.6 }, index - (rows.length - 1) / 2), 8.5, 20);
    }
    return true;
  }

  /** The rule's value, in the first free place outside a row, column or diagonal. On a diagonal it has an arrow. */
  outside(cells: Cells, frame?: Frame | 'arrow'): void {
    const { canvas, side } = this;
    const [first, second] = [cells[0], cells[1] ?? cells[0]].map(canvas.centre);
    // A diagonal of one cell cuts across its corner.
    const alone = frame === 'arrow' ? { x: first.x === first.y ? -1 : 1, y: 1 } : { x: 0, y: 1 };
    const step = cells.length > 1 ? moved(second, first, -1) : moved({ x: 0, y: 0 }, alone, UNIT);
    const places = range(MAX_OUTSIDE).map((index) => moved(first, step, -1 - index));
    const place = places.find(({ x, y }) => canvas.claim('outside', [[x, y]]));
    if (!place) {
      this.note();
      return;
    }
    const [row, column] = [place.y, place.x].map((length) => Math.floor(length / UNIT));
    const reach = { top: -row, right: column + 1 - side, bottom: row + 1 - side, left: -column };
    for (const edge of ['top', 'right', 'bottom', 'left'] as const)
      canvas.margin[edge] = Math.max(canvas.margin[edge], reach[edge]);
    const text = String(this.rule.value);
    if (frame === 'arrow') {
      const [tail, tip] = [0.2, 0.43].map((share) => moved(place, step, share));
      canvas.layers.clues.push({
        path: polyline([tail, tip]) + chevron(tip, heading(tail, tip), 4.5, 3),
        ...THIN,
        width: 1.3,
      });
      canvas.write(text, moved(place, step, -0.05), 15, 28);
      return;
    }
    if (frame) canvas.layers.clues.push({ path: frame === 'circle' ? circle(place, 15) : box(place, 27), ...THIN });
    canvas.write(text, place, frame ? 15 : 18, frame ? 24 : 34);
  }
}
