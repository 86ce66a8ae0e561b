// The lines that run from cell to cell: their textures, and how they keep clear of each other.
import { range } from '../../core/numbers.ts';
import { across, chevron, distance, heading, moved, type Point, polyline } from './paths.ts';
import type { RuleInk, Stroke } from './schema.ts';

/** How far from the middle of the cells each line runs, of those that share a stretch. */
const LANES = [0, 9, -9];
/** A line stops so far short of another that it would seem to join. */
const GAP = 11;
const HEAD = 6;
/** An arrow runs on past the middle of its last cell, or a value would hide its head. */
const OVERRUN = 14;
/** With round ends, a dash this short is a dot. */
const DOT = 0.1;

type Texture = (ink: RuleInk) => Omit<Stroke, 'path'>[];

const solid = (stroke: RuleInk, width: number) => ({ stroke, width, ends: 'round' as const });

/** In black and white, this is all that tells one kind of line from another. Each name completes "a … line". */
const TEXTURES = {
  thin: (ink) => [solid(ink, 2)],
  plain: (ink) => [solid(ink, 6)],
  thick: (ink) => [solid(ink, 11)],
  hollow: (ink) => [solid(ink, 11), solid('paper', 6)],
  double: (ink) => [solid(ink, 8), solid('paper', 2.5)],
  spotted: (ink) => [solid(ink, 9), { ...solid('paper', 3.5), dash: [DOT, 7.9] }],
  slotted: (ink) => [solid(ink, 9), { stroke: 'paper', width: 3, dash: [12, 8] }],
  dashed: (ink) => [solid(ink, 1.5), { stroke: ink, width: 7, dash: [8, 5] }],
  beaded: (ink) => [solid(ink, 2), { ...solid(ink, 8), dash: [DOT, 13.2] }],
  toothed: (ink) => [solid(ink, 2.5), { stroke: ink, width: 10, dash: [1.8, 3.2] }],
  zigzag: (ink) => [solid(ink, 3)],
} satisfies Record<string, Texture>;

export interface LineStyle {
  ink: RuleInk;
  texture: keyof typeof TEXTURES;
  /** How far short of the middle of its first and last cells it stops, to leave room for a shape there. */
  clearance?: (way: Point) => [first: number, last: number];
  heads?: 'last' | 'both';
  /** Lines of its kind that set out together are drawn as one that branches. */
  branches?: boolean;
}

interface Line extends LineStyle {
  cells: readonly number[];
  lane: number;
}

const stretchesOf = (cells: readonly number[]) => cells.slice(1).map((cell, place) => [cells[place], cell]);

export class Lines {
  private readonly lines: Line[] = [];
  /** By a stretch in one direction, or by a cell: the lines that pass there. */
  private readonly passing = new Map<string, Line[]>();

  /** False if every lane is taken. */
  add(cells: readonly number[], style: LineStyle): boolean {
    const at = (place: unknown) => this.passing.get(`${place}`) ?? [];
    const isAlike = ({ ink, texture }: Line) => ink === style.ink && texture === style.texture;
    const isBranch = (other: Line) => style.branches && isAlike(other) && other.cells[0] === cells[0];
    const stretches = stretchesOf(cells);
    const inner = cells.slice(1, -1);
    const taken = new Set([
      ...stretches.flatMap((stretch) => at(stretch).flatMap((other) => (isBranch(other) ? [] : other.lane))),
      ...stretches.flatMap((stretch) => at(stretch.toReversed()).map(({ lane }) => -lane)),
    ]);
    const lane = LANES.find((each) => !taken.has(each));
    if (lane === undefined) return false;
    // Two that bend in one cell would look like two that cross there.
    const meets = (cell: number) =>
      at(cell).some((other) => isAlike(other) && !isBranch(other) && other.cells.slice(1, -1).includes(cell));
    const line = { ...style, cells, lane: taken.size === 0 && inner.some(meets) ? LANES[1] : lane };
    this.lines.push(line);
    for (const place of [...stretches, ...cells]) this.passing.set(`${place}`, [...at(place), line]);
    return true;
  }

  draw(centre: (cell: number) => Point): Stroke[] {
    // A texture is laid in coats. Each line gets its first before any gets its second, so that branches merge.
    const coats = this.lines.map((line) => {
      const path = this.pathOf(line, centre);
      return TEXTURES[line.texture](line.ink).map((coat): Stroke => ({ path, ...coat }));
    });
    return [0, 1].flatMap((index) => coats.flatMap((each) => each[index] ?? []));
  }

  private pathOf(line: Line, centre: (cell: number) => Point): string {
    const { cells, lane, clearance, heads, branches, texture } = line;
    const points = shifted(cells.map(centre), lane);
    const last = cells.length - 1;
    const tips = [0, last].map((end, which) => {
      const way = heading(points[which ? last - 1 : 1], points[end]);
      const isShared = this.passing.get(`${cells[end]}`)?.some((other) => other !== line);
      const isFixed = cells[0] === cells[last] || (branches && end === 0);
      const short = clearance?.(way)[which] || (isShared && !isFixed ? GAP : heads ? -OVERRUN : 0);
      return { tip: moved(points[end], way, -short), way };
    });
    const trimmed = [tips[0].tip, ...points.slice(1, -1), tips[1].tip];
    const pointed = heads ? tips.slice(heads === 'both' ? 0 : 1) : [];
    // Next to a ring, a head stands back from the grid's line.
    const arrowheads = pointed.map(({ tip, way }) =>
      chevron(moved(tip, way, heads === 'both' ? -HEAD : 0), way, HEAD, 0.8 * HEAD),
    );
    return polyline(texture === 'zigzag' ? zigzag(trimmed) : trimmed) + arrowheads.join('');
  }
}

/** A parallel line, so far to one side. */
function shifted(points: Point[], offset: number): Point[] {
  const normals = points.slice(1).map((point, place) => across(heading(points[place], point)));
  return points.map((point, place) => {
    const [before, after] = [normals[place - 1] ?? normals[place], normals[place] ?? normals[place - 1]];
    // The mitre of a sharp bend is cut short, to stay in its cell.
    const mitre = Math.max(0.7, 1 + before.x * after.x + before.y * after.y);
    return moved(point, moved(before, after), offset / mitre);
  });
}

function zigzag(points: Point[]): Point[] {
  const zigs = points.slice(1).flatMap((to, place) => {
    const from = points[place];
    const [way, length] = [heading(from, to), distance(from, to)];
    const count = 2 * Math.round(length / 13);
    const corner = (index: number) => moved(from, way, ((index + 0.5) * length) / count);
    return [...range(count).map((index) => moved(corner(index), across(way), index % 2 ? 3 : -3)), to];
  });
  return [points[0], ...zigs];
}
