import { filled, range } from '../core/numbers.ts';
import type { Assignment } from '../core/search.ts';
import { constraintsOf, type Givens, type Path, perRules, type Shape } from '../model/model.ts';

/** Clockwise from above. Even entries are across an edge. */
const AROUND = [
  [-1, 0],
  [-1, 1],
  [0, 1],
  [1, 1],
  [1, 0],
  [1, -1],
  [0, -1],
  [-1, -1],
];

export const latticeOf = perRules((model) => new Lattice(model.shape, constraintsOf(model, 'path')[0].touch));

/** The cells of a board and which of them touch. It numbers them from 0 to `area` - 1, passing over the holes. */
export class Lattice {
  readonly area: number;
  /** By cell: its number in the model. */
  readonly gridCells: number[];
  /** Every step changes colour, as on a chessboard. */
  readonly alternates: boolean;
  /** How many more cells have colour 0 than colour 1. */
  readonly colourExcess: number;
  readonly neighbours: number[][] = [];
  /** Eight for each cell, clockwise. `area` stands for a place off the board. */
  readonly rings: Int16Array;
  readonly rows: Uint8Array;
  readonly columns: Uint8Array;
  private readonly gridArea: number;

  constructor({ rows, columns, holes }: Shape, touch: Path['touch']) {
    const isHole = new Set(holes);
    this.gridArea = rows * columns;
    this.gridCells = range(this.gridArea).filter((cell) => !isHole.has(cell));
    this.area = this.gridCells.length;
    this.alternates = touch === 'edges';
    this.rows = Uint8Array.from(this.gridCells, (cell) => Math.floor(cell / columns));
    this.columns = Uint8Array.from(this.gridCells, (cell) => cell % columns);
    this.colourExcess = this.area - 2 * range(this.area).filter((cell) => this.colour(cell)).length;
    const numbers = filled(this.gridArea, this.area);
    for (const [cell, gridCell] of this.gridCells.entries()) numbers[gridCell] = cell;
    this.rings = new Int16Array(8 * this.area);
    for (let cell = 0; cell < this.area; cell++) {
      const ring = AROUND.map(([down, across]) => {
        const [row, column] = [this.rows[cell] + down, this.columns[cell] + across];
        return row >= 0 && row < rows && column >= 0 && column < columns ? numbers[row * columns + column] : this.area;
      });
      this.rings.set(ring, 8 * cell);
      this.neighbours.push(ring.filter((other, index) => other < this.area && !(this.alternates && index % 2)));
    }
  }

  fromGrid(givens: Givens): Givens {
    return this.area === this.gridArea ? givens : this.gridCells.map((cell) => givens[cell]);
  }

  toGrid(values: Assignment): Assignment {
    if (this.area === this.gridArea) return values;
    const grid = filled(this.gridArea, 0);
    for (let cell = 0; cell < this.area; cell++) grid[this.gridCells[cell]] = values[cell];
    return grid;
  }

  /** Steps between two cells if nothing is in the way. */
  distance(a: number, b: number): number {
    const down = Math.abs(this.rows[a] - this.rows[b]);
    const across = Math.abs(this.columns[a] - this.columns[b]);
    return this.alternates ? down + across : Math.max(down, across);
  }

  /** 0 for the colour of the top left corner. */
  colour(cell: number): number {
    return (this.rows[cell] + this.columns[cell]) & 1;
  }

  /** False where a Numbrix, which must start and end on a colour that has one cell more, cannot have the value. */
  colourAllows(cell: number, value: number): boolean {
    if (!this.alternates || this.colourExcess === 0) return true;
    const commonerColour = this.colourExcess > 0 ? 0 : 1;
    return (this.colour(cell) === commonerColour) === (value % 2 === 1);
  }
}
