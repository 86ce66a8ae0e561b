import { PuzzleError, requireInteger } from '../core/errors.ts';
import { range } from '../core/numbers.ts';

/** A unit is a row, a column or a box: n cells that hold each value once. */
export class Boxes {
  readonly size: number;
  readonly height: number;
  readonly width: number;
  /** The cells of each unit: rows, then columns, then boxes. */
  readonly units: number[][];
  /** The three units of each cell, side by side. */
  readonly unitsOf: Uint8Array;

  private static readonly known = new Map<number, Boxes>();

  static of(size: number, boxRows?: number): Boxes {
    let height = Math.floor(Math.sqrt(size));
    while (size % height !== 0) height--;
    if (height === 1 && size > 1) {
      throw new PuzzleError(
        'invalid_size',
        `A Sudoku of side ${size} cannot be cut into boxes, because ${size} is prime. For another puzzle, set kind.`,
      );
    }
    if (boxRows !== undefined) requireInteger('boxRows', boxRows, 1, size);
    if (size % (boxRows ?? height) !== 0) {
      throw new PuzzleError('invalid_request', `boxRows must divide the side, ${size}, and ${boxRows} does not.`);
    }
    const key = size * 64 + (boxRows ?? height);
    const boxes = Boxes.known.get(key) ?? new Boxes(size, boxRows ?? height);
    Boxes.known.set(key, boxes);
    return boxes;
  }

  private constructor(size: number, height: number) {
    this.size = size;
    this.height = height;
    this.width = size / height;
    this.units = range(3 * size).map(() => []);
    this.unitsOf = new Uint8Array(3 * size * size);
    for (const cell of range(size * size)) {
      const row = Math.floor(cell / size);
      const column = cell % size;
      const box = row - (row % height) + Math.floor(column / this.width);
      const units = [row, size + column, 2 * size + box];
      this.unitsOf.set(units, 3 * cell);
      for (const unit of units) this.units[unit].push(cell);
    }
  }

  describeUnit(unit: number): string {
    return `${['row', 'column', 'box'][Math.floor(unit / this.size)]} ${(unit % this.size) + 1}`;
  }
}
