import { range } from '../core/numbers.ts';

const known: number[][][] = [];

/** For each cell of a square, those that share an edge with it. */
export function neighboursIn(side: number): number[][] {
  known[side] ??= range(side * side).map((cell) => {
    const across = [cell - 1, cell + 1].filter((other) => Math.floor(other / side) === Math.floor(cell / side));
    return [cell - side, ...across, cell + side].filter((other) => other >= 0 && other < side * side);
  });
  return known[side];
}
