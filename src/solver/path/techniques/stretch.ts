import { NOWHERE } from '../gaps.ts';
import type { PathPosition } from './position.ts';

/** A run of missing numbers, between placed ones or at an end of the path. */
export interface Stretch {
  first: number;
  last: number;
  /** From `first`: the cells where each number may stand. */
  places: number[][];
  /** By cell: 1 if it is among those. */
  reaches: number[];
  /** Kept here once they are listed. */
  routes?: number[][];
}

/** Walks up from the number before, and then back from the number after, keeping the cells that both walks reach. */
export function traceStretch(position: PathPosition, first: number): Stretch {
  const { cellOf, placed, blanks, neighbours, removed, budget } = position;
  let last = first;
  while (position.isMissing(last + 1)) last++;
  const [from, to] = [cellOf[first - 1], cellOf[last + 1]];
  const touchedAt = placed.map(() => 0);
  let round = 0;
  const blanksTouching = (cells: number[]) => {
    const found: number[] = [];
    round++;
    for (const cell of cells) {
      for (const other of neighbours[cell]) {
        if (touchedAt[other] !== round && placed[other] === 0) found.push(other);
        touchedAt[other] = round;
      }
    }
    budget.spend(20 + 8 * cells.length);
    return found;
  };
  const allowed = (cells: number[], number: number) =>
    removed[number] ? cells.filter((cell) => !removed[number].includes(cell)) : cells;

  const places = [allowed(from === NOWHERE ? blanks : blanksTouching([from]), first)];
  for (let number = first + 1; number <= last; number++) {
    places.push(allowed(blanksTouching(places[places.length - 1]), number));
  }
  for (let step = places.length - (to === NOWHERE ? 2 : 1); step >= 0; step--) {
    blanksTouching(places[step + 1] ?? [to]);
    places[step] = places[step].filter((cell) => touchedAt[cell] === round);
  }

  const reaches = touchedAt.fill(0);
  for (const cells of places) for (const cell of cells) reaches[cell] = 1;
  return { first, last, places, reaches };
}
