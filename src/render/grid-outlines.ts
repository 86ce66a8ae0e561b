import type { Shape } from '../solver/model/model.ts';
import { rectangle } from './drawing.ts';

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
export function outline(cells: readonly number[], { columns }: Shape, step: number, inset = 0): string {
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
export const squares = (cells: readonly number[], { columns }: Shape, step: number): string =>
  cells.map((cell) => rectangle((cell % columns) * step, Math.floor(cell / columns) * step, step, step)).join('');

/** The holes that the board surrounds. On paper, a gap there would pass for a blank. */
export function enclosedHoles({ rows, columns, holes }: Shape): number[] {
  const isOnEdge = (cell: number) => cell < columns || cell >= (rows - 1) * columns || (cell + 1) % columns <= 1;
  const enclosed = new Set(holes);
  const open = holes.filter(isOnEdge);
  for (const cell of open) if (enclosed.delete(cell)) open.push(cell - 1, cell + 1, cell - columns, cell + columns);
  return [...enclosed];
}
