import { filled, range } from '../core/numbers.ts';
import type { Givens } from '../grid/rules.ts';

/** What the givens leave to do in a magic square. A line is a row, a column or a diagonal. */
export class Square {
  readonly givens: Givens;
  readonly size: number;
  readonly sum: number;
  /** Rows, columns, and the two diagonals. */
  readonly lines: number[][];
  readonly linesOf: number[][];
  /** By line: its blank cells, and what they must add up to. */
  readonly blanksIn: number[][];
  readonly needs: number[];
  readonly blanks: number[];
  /** The values not given, rising. */
  readonly spare: number[];

  constructor(givens: Givens, size: number) {
    const steps = range(size);
    this.givens = givens;
    this.size = size;
    this.sum = (size * (size * size + 1)) / 2;
    this.lines = [
      ...steps.map((row) => steps.map((column) => row * size + column)),
      ...steps.map((column) => steps.map((row) => row * size + column)),
      steps.map((row) => row * size + row),
      steps.map((row) => row * size + size - 1 - row),
    ];
    this.linesOf = givens.map(() => []);
    for (const [line, cells] of this.lines.entries()) for (const cell of cells) this.linesOf[cell].push(line);
    this.blanksIn = this.lines.map((cells) => cells.filter((cell) => givens[cell] === 0));
    this.needs = this.lines.map((cells) => cells.reduce((need, cell) => need - givens[cell], this.sum) | 0);
    this.blanks = range(givens.length).filter((cell) => givens[cell] === 0);
    const isGiven = filled(givens.length + 1, 0);
    for (const value of givens) isGiven[value] = 1;
    this.spare = range(givens.length + 1).filter((value) => value > 0 && !isGiven[value]);
  }

  describeLine(line: number): string {
    const { size } = this;
    if (line < 2 * size) return `${line < size ? 'Row' : 'Column'} ${(line % size) + 1}`;
    return `The diagonal from the top ${line === 2 * size ? 'left' : 'right'}`;
  }
}
