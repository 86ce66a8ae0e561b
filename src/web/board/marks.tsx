import { type CellPosition, type Diagram, distinct, range } from '../game/diagram.ts';
import type { KeyedValue, Link } from '../game/lesson.ts';
import type { Look } from './looks.ts';

/** No mark is drawn in smaller type. Those that would need it give way to an ellipsis. */
const LEAST_PIXELS = 7;

/** The part of a cell that marks may take. They keep clear of a cage's sum and outline, and of a letter's name. */
export const ROOMS = {
  plain: { width: 0.9, height: 0.9, top: 0.05 },
  caged: { width: 0.76, height: 0.66, top: 0.25 },
  figure: { width: 0.92, height: 0.7, top: 0.26 },
};

/** In cells. `x` and `y` are a mark's centre, from the cell's corner. The ellipsis has no `value`. */
export interface MarkLayout {
  size: number;
  places: { value?: number; x: number; y: number }[];
}

/** Each mark has a place of its own in a small grid, so that no two run together. */
export function layOutMarks(
  { kind, values = [], spell }: Diagram,
  { marks, roles }: Look,
  room: typeof ROOMS.plain,
  cellPixels: number,
): MarkLayout {
  if (marks.length === 0) return { size: 0, places: [] };
  const least = LEAST_PIXELS / cellPixels;
  const widest = Math.max(...(kind === 'sudoku' ? values : marks).map((mark) => spell(mark).length));
  const [wide, tall] = [0.7 * widest + 0.35, 1.05];
  /** `slots` are in reading order, and those that are not `shown` stay empty. */
  function inGrid(slots: (number | undefined)[], across: number, shown = slots): MarkLayout {
    const [width, height] = [room.width / across, room.height / Math.ceil(slots.length / across)];
    const places = slots.map((value, index) => ({
      value,
      x: (1 - room.width) / 2 + ((index % across) + 0.5) * width,
      y: room.top + (Math.floor(index / across) + 0.5) * height,
    }));
    const size = Math.min(Math.max(0.27, 1.3 * least), 2.2 * least, width / wide, height / tall);
    return { size, places: places.filter(({ value }) => shown.includes(value)) };
  }
  if (kind === 'sudoku') {
    // A value always has the same place, unless there are too many values for that.
    const fixed = inGrid(values, Math.ceil(Math.sqrt(values.length)), marks);
    if (values.length <= 9 || fixed.size >= least) return fixed;
  }
  const most = Math.max(1, Math.floor(room.width / least / wide) * Math.floor(room.height / least / tall));
  const mostTelling = distinct([...roles.map(({ value }) => value), ...marks]).slice(0, most - 1);
  const slots = marks.length <= most ? marks : [...marks.filter((mark) => mostTelling.includes(mark)), undefined];
  const across = range(1, Math.round(Math.sqrt(2 * slots.length)));
  return across.map((each) => inGrid(slots, each)).reduce((best, grid) => (grid.size >= best.size ? grid : best));
}

export const Marks = ({ diagram, look, layout }: { diagram: Diagram; look: Look; layout: MarkLayout }) => (
  <span class="marks" style={{ fontSize: `${layout.size}em` }}>
    {layout.places.map(({ value, x, y }) => (
      <span
        key={value}
        class={look.roles.find((each) => each.value === value)?.role}
        style={{ left: `${100 * x}%`, top: `${100 * y}%` }}
      >
        {value === undefined ? '…' : diagram.spell(value)}
      </span>
    ))}
  </span>
);

type Point = { x: number; y: number };

/** An arrow that bows a little, so that links along one row do not lie on each other or on the marks between. */
function arrow(from: Point, to: Point, clearance: number): string {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const bow = length < 0.8 ? 0.42 / length : Math.min(0.18, 0.45 / length);
  const bend = { x: (from.x + to.x) / 2 + bow * (to.y - from.y), y: (from.y + to.y) / 2 - bow * (to.x - from.x) };
  const shortOf = ({ x, y }: Point) => {
    const share = clearance / Math.hypot(bend.x - x, bend.y - y);
    return `${x + share * (bend.x - x)} ${y + share * (bend.y - y)}`;
  };
  return `M${shortOf(from)}Q${bend.x} ${bend.y} ${shortOf(to)}`;
}

/** A chain, drawn from mark to mark. The marks of a group are joined by a band. */
export function Links({
  diagram: { rows, columns },
  links,
  layouts,
}: {
  diagram: Diagram;
  links: Link[];
  layouts: Map<string, MarkLayout & CellPosition>;
}) {
  const pointOf = ({ key, value }: KeyedValue): Point[] => {
    const cell = layouts.get(key);
    const { x = 0.5, y = 0.5 } = cell?.places.find((place) => place.value === value) ?? {};
    return cell ? [{ x: cell.column - 1 + x, y: cell.row - 1 + y }] : [];
  };
  const gap = ([a, b]: [Point, Point]) => Math.hypot(a.x - b.x, a.y - b.y);
  return (
    <svg class="lines chain" viewBox={`0 0 ${columns} ${rows}`} aria-hidden="true">
      <marker id="head" viewBox="0 0 4 4" refX="3" refY="2" markerWidth="4" markerHeight="4" orient="auto">
        <path d="M0 0L4 2L0 4z" />
      </marker>
      {links.map(({ from, to, strong }, index) => {
        const [starts, ends] = [from.flatMap(pointOf), to.flatMap(pointOf)];
        const [nearest] = starts
          .flatMap((a) => ends.map((b): [Point, Point] => [a, b]))
          .sort((a, b) => gap(a) - gap(b));
        const bands = [starts, ends].filter(({ length }) => length > 1);
        return (
          <g key={index}>
            <path class="band" d={bands.map((band) => `M${band.map(({ x, y }) => `${x} ${y}`).join('L')}`).join('')} />
            {nearest && <path class={strong ? 'strong' : 'weak'} d={arrow(...nearest, 0.15)} marker-end="url(#head)" />}
          </g>
        );
      })}
    </svg>
  );
}
