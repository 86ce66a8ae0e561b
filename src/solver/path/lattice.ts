/** What counts as touching: Numbrix uses edges, and Hidato corners as well. */
export type Touch = 'edges' | 'corners';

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

/** The cells of a square and which of them touch. */
export class Lattice {
  readonly size: number;
  readonly area: number;
  /** Every step changes colour, as on a chessboard. */
  readonly alternates: boolean;
  readonly neighbours: number[][] = [];
  /** Eight for each cell, clockwise. `area` stands for a place off the grid. */
  readonly rings: Int16Array;
  private readonly rows: Uint8Array;
  private readonly columns: Uint8Array;

  private static readonly known = new Map<string, Lattice>();

  static of(size: number, touch: Touch): Lattice {
    const lattice = Lattice.known.get(touch + size) ?? new Lattice(size, touch);
    Lattice.known.set(touch + size, lattice);
    return lattice;
  }

  private constructor(size: number, touch: Touch) {
    this.size = size;
    this.area = size * size;
    this.alternates = touch === 'edges';
    this.rows = Uint8Array.from({ length: this.area }, (_, cell) => Math.floor(cell / size));
    this.columns = Uint8Array.from({ length: this.area }, (_, cell) => cell % size);
    this.rings = new Int16Array(8 * this.area);
    for (let cell = 0; cell < this.area; cell++) {
      const ring = AROUND.map(([down, across]) => {
        const [row, column] = [this.rows[cell] + down, this.columns[cell] + across];
        return Math.min(row, column) >= 0 && Math.max(row, column) < size ? row * size + column : this.area;
      });
      this.rings.set(ring, 8 * cell);
      this.neighbours.push(ring.filter((other, index) => other < this.area && !(this.alternates && index % 2)));
    }
  }

  /** Steps between two cells of an empty grid. */
  distance(a: number, b: number): number {
    const down = Math.abs(this.rows[a] - this.rows[b]);
    const across = Math.abs(this.columns[a] - this.columns[b]);
    return this.alternates ? down + across : Math.max(down, across);
  }

  /** 0 for the colour of the top left corner. */
  colour(cell: number): number {
    return (this.rows[cell] + this.columns[cell]) & 1;
  }

  /** False where an odd Numbrix, which must start and end on the corners' colour, cannot have the value. */
  colourAllows(cell: number, value: number): boolean {
    return !this.alternates || this.size % 2 === 0 || this.colour(cell) !== (value & 1);
  }
}
