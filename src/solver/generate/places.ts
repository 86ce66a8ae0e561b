// Where the givens may stand: symmetries and patterns.
import { describeCharacter, invalidRequest } from '../core/errors.ts';
import { range } from '../core/numbers.ts';
import type { Random } from '../core/random.ts';
import { tidy } from '../core/text.ts';
import { plural } from '../core/words.ts';
import { cellName } from '../model/cells.ts';
import type { Givens, Shape } from '../model/model.ts';
import { SYMMETRIES, type Symmetry } from './choices.ts';
import type { OrderOptions } from './schema.ts';

/** Cells that a symmetry takes to each other, so that all are given or none. */
export type Orbit = readonly number[];

/** Those that have a hole are left out: they can hold no givens. */
export function orbitsOf(shape: Shape, symmetry: Symmetry): Orbit[] {
  const { rows, columns } = shape;
  if (rows !== columns && (symmetry === 'quarter-turn' || symmetry === 'diagonal')) {
    throw invalidRequest(`The symmetry ${symmetry} needs a square, and this board is ${rows}x${columns}.`);
  }
  const move = SYMMETRIES[symmetry];
  const holes = new Set(shape.holes);
  const orbits: Orbit[] = [];
  for (let first = 0; first < rows * columns; first++) {
    const orbit: number[] = [];
    let cell = first;
    do {
      orbit.push(cell);
      const [row, column] = move(Math.floor(cell / columns), cell % columns, shape);
      cell = row * columns + column;
    } while (cell > first);
    // An orbit is listed once, from its lowest cell.
    if (cell === first && !orbit.some((each) => holes.has(each))) orbits.push(orbit);
  }
  return orbits;
}

/** Whether some of the orbits have just so many cells between them. */
export function canMake(count: number, orbits: Orbit[]): boolean {
  // Each size divides the larger ones, so it is safe to take the largest first.
  const sizes = orbits.map(({ length }) => length).sort((a, b) => b - a);
  return sizes.reduce((left, size) => (size <= left ? left - size : left), count) === 0;
}

/** Just `count` of the places of a puzzle's givens, in whole orbits, if a random choice comes to that. */
export function fewerPlaces(orbits: Orbit[], puzzle: Givens, count: number, random: Random): number[] | undefined {
  const given = orbits.filter(([cell]) => puzzle[cell] !== 0);
  const places: number[] = [];
  for (const orbit of random.shuffle(given)) if (places.length + orbit.length <= count) places.push(...orbit);
  return places.length === count ? places : undefined;
}

/** A pattern as it was drawn. `columns` is unknown if it is one line of text, which may hold all the rows. */
export interface DrawnPattern {
  marks: boolean[];
  columns?: number;
}

export function readPattern(pattern: NonNullable<OrderOptions['pattern']>): DrawnPattern | 'ring' {
  if (typeof pattern === 'string' && pattern.trim().toLowerCase() === 'ring') return 'ring';
  const rows = typeof pattern === 'string' ? rowsOfText(pattern) : pattern;
  const columns = rows[0]?.length;
  if (!columns) throw invalidRequest('pattern has no cells. Write x for a given and . for a blank.');
  const odd = rows.findIndex(({ length }) => length !== columns);
  if (odd >= 0) throw invalidRequest(`Row ${odd + 1} of pattern is ${rows[odd].length} long, and row 1 is ${columns}.`);
  return { marks: rows.flat(), columns: typeof pattern === 'string' && rows.length === 1 ? undefined : columns };
}

function rowsOfText(text: string): boolean[][] {
  const lines = tidy(text)
    .split(/[\r\n/]/)
    .map((line) => line.replace(/\s/g, ''))
    .filter((line) => line !== '');
  const [stray] = /[^x.]/iu.exec(lines.join('')) ?? [];
  if (stray) {
    throw invalidRequest(
      `pattern has ${describeCharacter(stray)}. Write x for a given and . for a blank, or just ring.`,
    );
  }
  return lines.map((line) => Array.from(line, (mark) => mark !== '.'));
}

/** The cells of a pattern, rising. They make whole orbits. */
export function placesOf(drawn: DrawnPattern | 'ring', shape: Shape, orbits: Orbit[], symmetry: Symmetry): number[] {
  const { rows, columns, holes } = shape;
  const { marks, columns: width = columns } = drawn === 'ring' ? ringOf(shape) : drawn;
  if (marks.length !== rows * columns || width !== columns) {
    const extent =
      marks.length === rows * columns ? `is ${marks.length / width}x${width}` : `has ${plural(marks.length, 'cell')}`;
    throw invalidRequest(`pattern ${extent}, and the grid is ${rows}x${columns}.`);
  }
  const places = range(marks.length).filter((cell) => marks[cell]);
  const whole = new Set(orbits.filter((orbit) => orbit.every((cell) => marks[cell])).flat());
  const stray = places.find((cell) => !whole.has(cell));
  if (stray === undefined) return places;
  const fault = holes.includes(stray) ? 'which is a hole' : `but not at every cell that ${symmetry} symmetry asks for`;
  throw invalidRequest(`pattern has a given at ${cellName(stray, shape)}, ${fault}.`);
}

function ringOf({ rows, columns }: Shape): DrawnPattern {
  if ((rows * columns) % 2 === 0) throw invalidRequest(`The pattern ring needs odd sides, not ${rows}x${columns}.`);
  const isOnRing = (row: number, column: number) =>
    (row + column) % 2 === 0 && (row === 0 || column === 0 || row === rows - 1 || column === columns - 1);
  return { marks: range(rows * columns).map((cell) => isOnRing(Math.floor(cell / columns), cell % columns)) };
}
