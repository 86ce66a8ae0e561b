// Grows a lattice of crossings outwards from one cell. Each is foretold by its neighbours and then moved on to the
// lines, so the lattice follows perspective and curl, and ends where the lines do.
import type { Budget } from '../solver/core/budget.ts';
import { doubles } from '../solver/core/numbers.ts';
import { cellSize, type Frame, type Image, type Level, moved, type Point, scaled } from './image.ts';

/** Lines are looked for in steps of this much of a cell, up to SEARCH steps away, against the paper at FLANK steps. */
const STEP = 1 / 36;
const SEARCH = 8;
const FLANK = 4;
const PROFILE = 2 * (SEARCH + FLANK) + 1;
/** An arm of a crossing is tested in this many stretches, so that a digit or pencil marks do not pass for a line. */
const STRETCHES = 5;
/** In grey levels. */
const FAINTEST_LINE = 2;
/** A light line counts for this much in a grid of dark ones, since the paper beside each dark line looks like one. */
const CONTRARY = 0.3;
const CELL_PIXELS = 22;
const MAX_CROSSINGS = 700;
const WORK_PER_CROSSING = 3000;

export const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

export interface Crossing extends Frame {
  column: number;
  row: number;
  /** How clear the line is that leaves in each of the DIRECTIONS, in grey levels. 0 if there is none. */
  arms: number[];
}

const profile = new Float32Array(PROFILE);

/**
 * For each sideways step, how much darker than its flanks the whole of one arm is. Negative if it is lighter. Far flanks
 * suit a blurred line, and near ones a line with pencil marks beside it.
 */
function ridgeOf(level: Level, { x, y }: Point, along: Point, sideways: Point): number[] {
  const [arm, step] = [{ x, y, across: along, down: sideways }, scaled(sideways, STEP)];
  const dark = doubles(2 * SEARCH + 1, Infinity);
  const light = doubles(2 * SEARCH + 1, Infinity);
  for (let stretch = 0; stretch < STRETCHES; stretch++) {
    profile.fill(0);
    for (let sample = 0; sample < 2; sample++) {
      level.addAlong(profile, moved(arm, 0.15 + 0.13 * stretch + 0.045 * sample, -(SEARCH + FLANK) * STEP), step);
    }
    for (let index = 0, middle = FLANK; index < dark.length; index++, middle++) {
      const far = (profile[middle - FLANK] + profile[middle + FLANK]) / 2 - profile[middle];
      const near = (profile[middle - FLANK / 2] + profile[middle + FLANK / 2]) / 2 - profile[middle];
      dark[index] = Math.min(dark[index], Math.max(far, near) / 2);
      light[index] = Math.min(light[index], -Math.min(far, near) / 2);
    }
  }
  return dark.map((value, index) => (value >= light[index] ? Math.max(0, value) : -Math.max(0, light[index])));
}

const keyOf = (column: number, row: number) => row * 2 * MAX_CROSSINGS + column;

export class Lattice {
  private readonly byPlace = new Map<number, Crossing>();

  constructor(
    private readonly image: Image,
    private readonly seed: Frame,
    /** 1 to follow dark lines, and -1 to follow light ones. */
    private readonly polarity: number,
    private readonly budget: Budget,
  ) {
    for (let corner = 0; corner < 4; corner++) {
      const [column, row] = [corner & 1, corner >> 1];
      if (!this.add({ ...moved(seed, column, row), across: seed.across, down: seed.down }, column, row)) return;
    }
    // The clearest lines are followed first, so that a false crossing comes too late to mislead the true ones.
    const leads = this.crossings.flatMap(leadsFrom);
    while (leads.length > 0 && this.byPlace.size < MAX_CROSSINGS) {
      const best = leads.reduce((best, lead, index) => (lead.clarity > leads[best].clarity ? index : best), 0);
      const [{ column, row }] = leads.splice(best, 1);
      const crossing = !this.at(column, row) && this.add(this.foretell(column, row), column, row);
      if (crossing) leads.push(...leadsFrom(crossing).filter((lead) => !this.at(lead.column, lead.row)));
    }
  }

  get crossings(): Crossing[] {
    return [...this.byPlace.values()];
  }

  at(column: number, row: number): Crossing | undefined {
    return this.byPlace.get(keyOf(column, row));
  }

  /** Forgets all but a square of crossings. */
  crop(left: number, top: number, side: number): void {
    for (const [key, { column, row }] of this.byPlace) {
      if (Math.min(column - left, row - top) < 0 || Math.max(column - left, row - top) > side) this.byPlace.delete(key);
    }
  }

  /** Where the crossings around a place put it, with their mean steps. The nearest count most. */
  foretell(column: number, row: number): Frame {
    const near = new Map<Crossing, number>();
    for (let rows = -3; rows <= 3; rows++) {
      for (let columns = -3; columns <= 3; columns++) {
        const crossing = this.at(column + columns, row + rows);
        if (crossing && (rows || columns)) near.set(crossing, 1 / (rows * rows + columns * columns) ** 2);
      }
    }
    const [steps, place] = [
      [new Mean(this.seed.across), new Mean(this.seed.down)],
      new Mean(moved(this.seed, column, row)),
    ];
    for (const [from, weight] of near) {
      for (let direction = 0; direction < 2; direction++) {
        const to = this.at(from.column + 1 - direction, from.row + direction);
        if (to) steps[direction].add(to.x - from.x, to.y - from.y, Math.sqrt(Math.min(weight, near.get(to) ?? 0)));
      }
    }
    const [across, down] = steps.map(({ point }) => point);
    for (const [from, weight] of near) {
      const { x, y } = moved({ x: from.x, y: from.y, across, down }, column - from.column, row - from.row);
      place.add(x, y, weight);
    }
    const { x, y } = place.point;
    return { x, y, across, down };
  }

  /** Looks for a crossing near where it is foretold, and keeps it if it has a line each way. */
  private add(frame: Frame, column: number, row: number): Crossing | undefined {
    this.budget.spend(WORK_PER_CROSSING);
    const level = this.image.levelFor(frame, CELL_PIXELS);
    const [rows, right, left] = this.findLine(level, frame, frame.across, frame.down);
    const [columns, below, above] = this.findLine(level, frame, frame.down, frame.across);
    // The edge of the picture seems to go on beyond it, and so do the lines that meet it.
    const arms = [right, below, left, above].map((clarity, direction) => {
      const [across, down] = DIRECTIONS[direction];
      return this.image.has(moved(frame, across / 2, down / 2), 0.3 * cellSize(frame)) ? clarity : 0;
    });
    if (arms[0] + arms[2] === 0 || arms[1] + arms[3] === 0) return undefined;
    const { x, y } = moved(frame, columns, rows);
    const crossing = { x, y, across: frame.across, down: frame.down, column, row, arms };
    this.byPlace.set(keyOf(column, row), crossing);
    return crossing;
  }

  /** The line through two opposite arms: how many cells aside it is, and how clear in each. Nearer is likelier. */
  private findLine(level: Level, from: Point, along: Point, sideways: Point): number[] {
    const ridges = [along, scaled(along, -1)].map((arm) => ridgeOf(level, from, arm, sideways));
    const clarity = (ridge: number) => Math.abs(ridge) * (ridge * this.polarity < 0 ? CONTRARY : 1);
    const [ahead, behind] = ridges.map((ridge) => ridge.map(clarity));
    // The seed is rough, but after that a faint line where one is foretold beats a heavy one beside it.
    const spread = this.byPlace.size < 6 ? SEARCH : SEARCH / 2;
    const scores = ahead.map(
      (value, index) => (Math.sqrt(value) + Math.sqrt(behind[index])) / (1 + ((index - SEARCH) / spread) ** 2 / 2),
    );
    const best = scores.indexOf(Math.max(...scores));
    const peaks = [ahead, behind].map((arm) => Math.max(arm[best - 1] ?? 0, arm[best], arm[best + 1] ?? 0));
    return [(best - SEARCH) * STEP, ...peaks.map((peak) => (peak >= FAINTEST_LINE ? peak : 0))];
  }
}

/** The places that a crossing's lines lead to. It is as clear as its fainter line. */
function leadsFrom({ column, row, arms }: Crossing) {
  const clarity = Math.min(arms[0] + arms[2], arms[1] + arms[3]);
  return DIRECTIONS.flatMap(([columns, rows], direction) =>
    arms[direction] > 0
      ? [{ column: column + columns, row: row + rows, clarity: Math.min(clarity, arms[direction]) }]
      : [],
  );
}

/** A weighted mean of points, which is `otherwise` until it has one. */
class Mean {
  private x = 0;
  private y = 0;
  private total = 0;

  constructor(private readonly otherwise: Point) {}

  add(x: number, y: number, weight: number): void {
    this.x += weight * x;
    this.y += weight * y;
    this.total += weight;
  }

  get point(): Point {
    return this.total > 0 ? { x: this.x / this.total, y: this.y / this.total } : this.otherwise;
  }
}
