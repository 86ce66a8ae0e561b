import { Lines } from './lines.ts';
import { box, moved, type Point, rounded } from './paths.ts';
import { type RuleDrawing, type RuleInk, type Stroke, UNIT } from './schema.ts';

/** Of a bold digit, at size 1. */
const CHARACTER_WIDTH = 0.7;
export const CORNER_RADIUS = 12;
/** Letters past so many in one cell are left to the notes, which name their cells. */
const MAX_TAGS = 3;

const widthOf = (text: string, size: number): number => CHARACTER_WIDTH * size * text.length;

/** What all the rules of one puzzle are drawn on. It knows which places are taken. */
export class Canvas {
  /** From the bottom up. */
  readonly layers: Record<'tints' | 'shading' | 'slashes' | 'shapes' | 'clues', Stroke[]> = {
    tints: [],
    shading: [],
    slashes: [],
    shapes: [],
    clues: [],
  };
  readonly lines = new Lines();
  readonly margin = { top: 0, right: 0, bottom: 0, left: 0 };
  /** By edge: how to draw each of its marks, once it is known how many share it. */
  readonly edges = new Map<string, ((offset: number) => void)[]>();
  /** By cell: all the cells of the ring round it. */
  readonly rings = new Map<number, string>();
  /** By cell: the letters in its top right corner. */
  readonly tags = new Map<number, Set<string>>();
  /** By cell: the number in its top left corner. */
  readonly numbers = new Map<number, string>();
  private readonly labels: RuleDrawing['labels'] = [];
  private readonly taken = new Set<string>();
  private readonly letters = new Map<unknown, string>();

  constructor(
    readonly side: number,
    /** Of the type in a cell's corners. */
    private readonly cornerSize = 9.6,
  ) {}

  centre = (cell: number): Point => ({
    x: ((cell % this.side) + 0.5) * UNIT,
    y: (Math.floor(cell / this.side) + 0.5) * UNIT,
  });

  /** Takes all of the places for one use, or none if any has been taken for it. */
  claim(use: string, places: readonly unknown[]): boolean {
    const keys = places.map((place) => `${use} ${place}`);
    if (keys.some((key) => this.taken.has(key))) return false;
    for (const key of keys) this.taken.add(key);
    return true;
  }

  /** a, b, … z, a2, b2, … */
  letterFor(owner: unknown): string {
    const { size } = this.letters;
    const letter =
      this.letters.get(owner) ?? (10 + (size % 26)).toString(36) + (size < 26 ? '' : Math.ceil((size + 1) / 26));
    this.letters.set(owner, letter);
    return letter;
  }

  /** Centred, and made smaller if it would be wider than `room`. */
  write(text: string, { x, y }: Point, largest: number, room: number, ink: RuleInk = 'black'): void {
    const size = rounded(Math.min(largest, room / widthOf(text, 1)));
    this.labels.push({ text, x: rounded(x), y: rounded(y + 0.36 * size), size, ink });
  }

  /** In a top corner of a cell, on a patch that breaks any outline, and clear of the grid's lines and of marks on them. */
  private writeInCorner(text: string, cell: number, way: -1 | 1): void {
    const size = this.cornerSize;
    const width = Math.min(widthOf(text, size), widthOf('000', size));
    const corner = moved(this.centre(cell), { x: way, y: -1 }, UNIT / 2);
    const indent = this.taken.has(`corner ${[corner.x, corner.y]}`) ? CORNER_RADIUS + 1 : 0.28 * size;
    const drop = this.edges.has(`${cell - this.side},${cell}`) && indent + width > UNIT / 2 - 5 ? 4 : 0;
    const at = moved(corner, { x: -way * (indent + width / 2), y: 0.65 * size + drop });
    this.layers.clues.push({ path: box(at, width + 1.4, 0.9 * size), fill: 'paper' });
    this.write(text, at, size, width);
  }

  finish(): Omit<RuleDrawing, 'sentences' | 'names' | 'groups'> {
    for (const marks of this.edges.values()) {
      for (const [place, draw] of marks.entries()) draw(14 * (place - (marks.length - 1) / 2));
    }
    for (const [cell, number] of this.numbers) this.writeInCorner(number, cell, -1);
    for (const [cell, letters] of this.tags) {
      this.writeInCorner([...letters].slice(0, MAX_TAGS).join(','), cell, 1);
    }
    const { tints, shading, slashes, shapes, clues } = this.layers;
    const { margin, labels } = this;
    const needsHeadroom = this.tags.size + this.numbers.size > 0;
    const lines = [...slashes, ...this.lines.draw(this.centre), ...shapes];
    return { margin, shading: [...tints, ...shading], lines, clues, labels, needsHeadroom };
  }
}
