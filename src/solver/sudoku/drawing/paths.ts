// SVG path data for the shapes that grids and their rules are drawn with. y runs downwards.

export interface Point {
  x: number;
  y: number;
}

interface Grid {
  columns: number;
}

export const rounded = (length: number): number => Math.round(10 * length) / 10;
const written = ({ x, y }: Point) => `${rounded(x)},${rounded(y)}`;

export const moved = (from: Point, way: Point, times = 1): Point => ({
  x: from.x + times * way.x,
  y: from.y + times * way.y,
});

export const distance = (a: Point, b: Point): number => Math.hypot(b.x - a.x, b.y - a.y);

/** One unit long. */
export const heading = (from: Point, to: Point): Point =>
  moved({ x: 0, y: 0 }, moved(to, from, -1), 1 / distance(from, to));

export const across = ({ x, y }: Point): Point => ({ x: -y, y: x });

export const polyline = (points: readonly Point[]): string => `M${points.map(written).join('L')}`;

export const rectangle = (x: number, y: number, width: number, height: number): string =>
  `M${x},${y}h${width}v${height}h${-width}z`;

export const box = ({ x, y }: Point, width: number, height = width): string =>
  rectangle(rounded(x - width / 2), rounded(y - height / 2), rounded(width), rounded(height));

export const diamond = ({ x, y }: Point, radius: number): string =>
  `M${x - radius},${y}L${x},${y - radius}L${x + radius},${y}L${x},${y + radius}z`;

/** Two half circles, joined by straight sides. */
export function pill(from: Point, to: Point, radius: number): string {
  const side = distance(from, to) > 0 ? across(heading(from, to)) : { x: 0, y: 1 };
  const at = (end: Point, way: number) => written(moved(end, side, way * radius));
  const arc = `A${radius},${radius} 0 0 1 `;
  return `M${at(from, 1)}${arc}${at(from, -1)}L${at(to, -1)}${arc}${at(to, 1)}z`;
}

export const circle = (centre: Point, radius: number): string => pill(centre, centre, radius);

/** An arrowhead. */
export function chevron(tip: Point, way: Point, length: number, spread = length): string {
  const [left, right] = [spread, -spread].map((aside) => moved(moved(tip, way, -length), across(way), aside));
  return polyline([left, tip, right]);
}

/** For each side of a cell: the way out across it, and the way along it, as steps down and to the right. */
const SIDES = [
  { out: [-1, 0], along: [0, 1] },
  { out: [1, 0], along: [0, 1] },
  { out: [0, -1], along: [1, 0] },
  { out: [0, 1], along: [1, 0] },
];

/**
 * Path data for the edge of some cells, which need not be connected, drawn `inset` inside it. Where the edge turns
 * outwards a side stops short by the inset, and where it turns inwards a side runs on by as much.
 */
export function outline(cells: readonly number[], { columns }: Grid, step: number, inset = 0): string {
  const members = new Set(cells);
  const has = (row: number, column: number) => column >= 0 && column < columns && members.has(row * columns + column);
  let path = '';
  for (const cell of cells) {
    const [row, column] = [Math.floor(cell / columns), cell % columns];
    for (const { out, along } of SIDES) {
      if (has(row + out[0], column + out[1])) continue;
      const end = (way: 1 | -1) => {
        const [nextRow, nextColumn] = [row + way * along[0], column + way * along[1]];
        const overrun = !has(nextRow, nextColumn) ? -inset : has(nextRow + out[0], nextColumn + out[1]) ? inset : 0;
        const at = (place: number, axis: number) =>
          (place + 0.5) * step + out[axis] * (step / 2 - inset) + way * along[axis] * (step / 2 + overrun);
        return `${at(column, 1)},${at(row, 0)}`;
      };
      path += `M${end(-1)}L${end(1)}`;
    }
  }
  return path;
}

/** Path data for some whole cells. */
export const squares = (cells: readonly number[], { columns }: Grid, step: number): string =>
  cells.map((cell) => rectangle((cell % columns) * step, Math.floor(cell / columns) * step, step, step)).join('');
