// Finds what may be cells: squarish patches of plain paper with lines all round them.
import { cellSize, distance, type Frame, type Level, type Point, scaled } from './image.ts';

/** A pixel is on a line if it stands out from the mean of those this far to either side. */
const REACH = 2;
/** In pixels. A larger cell is found on a coarser level. */
const [MIN_AREA, MAX_AREA] = [30, 3000];

/** The frame of a cell's top left corner. */
export interface Seed extends Frame {
  /** 1 for a perfect square. */
  squareness: number;
  /** The grey level of its ground. */
  tone: number;
}

function plainPixels({ width, height, grey }: Level, edge: number): Uint8Array {
  const plain = new Uint8Array(width * height);
  for (let y = REACH; y < height - REACH; y++) {
    for (let index = y * width + REACH; index < (y + 1) * width - REACH; index++) {
      const across = (grey[index - REACH] + grey[index + REACH]) / 2 - grey[index];
      const down = (grey[index - REACH * width] + grey[index + REACH * width]) / 2 - grey[index];
      plain[index] = +(Math.abs(across) < edge) & +(Math.abs(down) < edge);
    }
  }
  return plain;
}

/** `edge` is the grey levels by which a line must stand out. */
export function findSeeds(level: Level, edge: number): Seed[] {
  const { width } = level;
  const plain = plainPixels(level, edge);
  const region = new Int32Array(plain.length);
  const steps = [1, -1, width, -width];
  const seeds: Seed[] = [];
  for (let start = plain.indexOf(1); start >= 0; start = plain.indexOf(1, start)) {
    let area = 1;
    region[0] = start;
    plain[start] = 0;
    for (let next = 0; next < area; next++) {
      for (let side = 0; side < 4; side++) {
        const pixel = region[next] + steps[side];
        if (plain[pixel] === 0) continue;
        plain[pixel] = 0;
        region[area++] = pixel;
      }
    }
    const seed = area >= MIN_AREA && area <= MAX_AREA && asCell(region.subarray(0, area), level);
    if (seed) seeds.push(seed);
  }
  return seeds;
}

function asCell(region: Int32Array, { width, scale, grey }: Level): Seed | undefined {
  /** The pixel that lies furthest in a direction. */
  const furthest = (across: number, down: number): Point => {
    let best = 0;
    for (let index = 0, most = -Infinity; index < region.length; index++) {
      const y = (region[index] / width) | 0;
      const reach = across * (region[index] - y * width) + down * y;
      if (reach <= most) continue;
      most = reach;
      best = region[index];
    }
    return { x: best % width, y: Math.floor(best / width) };
  };
  // The corners, clockwise. Those of a cell that stands on its point are found along the axes.
  const [upright, onPoint] = [0, 1].map((turn) => [
    furthest(turn - 1, -1),
    furthest(1, turn - 1),
    furthest(1 - turn, 1),
    furthest(-1, 1 - turn),
  ]);
  const spread = ([a, b, c, d]: Point[]) => distance(a, c) + distance(b, d);
  const [a, b, c, d] = spread(upright) >= spread(onPoint) ? upright : onPoint;
  const sides = [distance(a, b), distance(b, c), distance(c, d), distance(d, a)];
  const diagonals = [distance(a, c), distance(b, d)];
  const squareness = (Math.min(...sides) / Math.max(...sides)) * (Math.min(...diagonals) / Math.max(...diagonals));
  if (!(squareness > 0.55)) return undefined;

  // The lines lie a little outside the plain pixels.
  const step = (x: number, y: number) => scaled({ x, y }, scale * (0.5 + (2 * REACH + 3) / Math.hypot(x, y)));
  let across = step(b.x - a.x + c.x - d.x, b.y - a.y + c.y - d.y);
  let down = step(d.x - a.x + c.x - b.x, d.y - a.y + c.y - b.y);
  for (let turn = 0; turn < 3 && across.x < Math.abs(across.y); turn++) {
    [across, down] = [down, scaled(across, -1)];
  }
  const x = scale * ((a.x + b.x + c.x + d.x) / 4 + 0.5) - (across.x + down.x) / 2;
  const y = scale * ((a.y + b.y + c.y + d.y) / 4 + 0.5) - (across.y + down.y) / 2;
  const seed = { x, y, across, down, squareness, tone: grey[region[region.length >> 1]] };
  return region.length > 0.2 * (cellSize(seed) / scale) ** 2 ? seed : undefined;
}
