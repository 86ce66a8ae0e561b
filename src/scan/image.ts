// A decoded picture, which can be looked at between its pixels, and at any coarseness.

export interface Point {
  x: number;
  y: number;
}

/** A place in a grid, with the steps that lead from it to the next cell across and down. */
export interface Frame extends Point {
  across: Point;
  down: Point;
}

/** The point that is so many cells across and down from a frame's own. */
export const moved = ({ x, y, across, down }: Frame, columns: number, rows: number): Point => ({
  x: x + columns * across.x + rows * down.x,
  y: y + columns * across.y + rows * down.y,
});

export const scaled = ({ x, y }: Point, factor: number): Point => ({ x: x * factor, y: y * factor });

export const distance = (a: Point, b: Point): number => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

export const cellSize = ({ across, down }: Frame): number => Math.sqrt(Math.abs(across.x * down.y - across.y * down.x));

/** The measure that such a share of them are below. */
export const quantile = <Item>(items: Item[], share: number, measure: (item: Item) => number = Number): number =>
  items.map(measure).sort((a, b) => a - b)[Math.floor(share * items.length)];

/** Grey levels. Each pixel stands for `scale` by `scale` of the picture's. */
export class Level {
  constructor(
    readonly width: number,
    readonly height: number,
    readonly scale: number,
    readonly grey = new Float32Array(width * height),
  ) {}

  /** Adds to `sums` the levels at even steps from a place in the picture's own pixels. Beyond its edge, the edge goes on. */
  addAlong(sums: Float32Array, from: Point, step: Point): void {
    const { width, height, scale, grey } = this;
    for (let next = 0; next < sums.length; next++) {
      const column = Math.max(0, Math.min(width - 1.001, (from.x + next * step.x) / scale - 0.5));
      const row = Math.max(0, Math.min(height - 1.001, (from.y + next * step.y) / scale - 0.5));
      const right = column - (column | 0);
      const index = (row | 0) * width + (column | 0);
      const above = grey[index] + right * (grey[index + 1] - grey[index]);
      const below = grey[index + width] + right * (grey[index + width + 1] - grey[index + width]);
      sums[next] += above + (row - (row | 0)) * (below - above);
    }
  }

  halved(): Level {
    const { width, grey } = this;
    const half = new Level(width >> 1, this.height >> 1, 2 * this.scale);
    for (let y = 0, next = 0; y < half.height; y++) {
      for (let x = 0, index = 2 * y * width; x < half.width; x++, index += 2) {
        half.grey[next++] = (grey[index] + grey[index + 1] + grey[index + width] + grey[index + width + 1]) / 4;
      }
    }
    return half;
  }
}

function greyOf(width: number, height: number, rgb: Uint8Array): Level {
  const grey = new Float32Array(width * height);
  for (let index = 0, at = 0; index < grey.length; index++, at += 3) {
    grey[index] = (4 * rgb[at] + 10 * rgb[at + 1] + 2 * rgb[at + 2]) / 16;
  }
  return new Level(width, height, 1, grey);
}

const SMALLEST_LEVEL = 100;

export class Image {
  /** Each is half the size of the one before (a pyramid). */
  readonly levels: Level[];

  constructor(
    readonly width: number,
    readonly height: number,
    private readonly rgb: Uint8Array,
  ) {
    let level = greyOf(width, height, rgb);
    this.levels = [level];
    while (Math.min(level.width, level.height) >= 2 * SMALLEST_LEVEL) {
      level = level.halved();
      this.levels.push(level);
    }
  }

  /** The coarsest level on which a cell is still at least so many pixels wide. */
  levelFor(frame: Frame, pixels: number): Level {
    const size = cellSize(frame);
    return this.levels.findLast(({ scale }) => size / scale >= pixels) ?? this.levels[0];
  }

  has({ x, y }: Point, margin = 0): boolean {
    return Math.min(x, y, this.width - x, this.height - y) >= -margin;
  }

  /** Red, green and blue. */
  colourAt({ x, y }: Point): Uint8Array {
    const within = (place: number, size: number) => Math.max(0, Math.min(size - 1, Math.floor(place)));
    const start = 3 * (within(y, this.height) * this.width + within(x, this.width));
    return this.rgb.subarray(start, start + 3);
  }
}
