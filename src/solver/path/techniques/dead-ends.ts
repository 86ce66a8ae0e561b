// The path enters and leaves every cell but its two ends. A way into a blank is a blank neighbour, or a placed one whose
// next or previous number may stand there. A blank with one way is a dead end, so it holds the first or the last number.
// A blank with two ways that can hold neither is a corridor: the path uses both, so it continues any number at either.
import { listed } from '../../core/words.ts';
import { techniqueOver } from '../../explain/position.ts';
import { type Deduction, placing } from '../../model/deduction.ts';
import type { PathPosition } from './position.ts';
import { wordsFor } from './words.ts';

export const deadEnd = techniqueOver('dead_end', 1.5, ({ blanks }: PathPosition) => blanks, findDeadEnd);
export const corridor = techniqueOver('corridor', 1.4, ({ blanks }: PathPosition) => blanks, findCorridor);

const fits = (position: PathPosition, cell: number, number: number) =>
  position.isMissing(number) && position.placesOf(number).includes(cell);

/** The numbers that would continue the path from a placed neighbour into a blank. */
const continuations = (position: PathPosition, cell: number, from: number) =>
  [position.placed[from] - 1, position.placed[from] + 1].filter((number) => fits(position, cell, number));

export const endsIn = (position: PathPosition, cell: number): number[] =>
  (position.end > 1 ? [1, position.end] : [1]).filter((number) => fits(position, cell, number));

/** The ways into a blank, or undefined if it has more than `most`. */
export function fewWaysInto(position: PathPosition, cell: number, most = 2): number[] | undefined {
  const { neighbours, placed, budget } = position;
  budget.spend(5);
  let open = 0;
  for (const other of neighbours[cell]) if (placed[other] === 0 && ++open > most) return undefined;
  const ways = neighbours[cell].filter(
    (other) =>
      placed[other] === 0 || fits(position, cell, placed[other] - 1) || fits(position, cell, placed[other] + 1),
  );
  return ways.length > most ? undefined : ways;
}

/** "r1c2 and 5 (r2c1)", and why the blank's other neighbours are no ways in, where that is not plain. */
export function nameWays(position: PathPosition, cell: number, ways: number[]): string {
  const { placed, neighbours } = position;
  const say = wordsFor(position);
  const misfits = neighbours[cell]
    .flatMap((other) => (ways.includes(other) ? [] : [placed[other] - 1, placed[other] + 1]))
    .filter((number) => position.isMissing(number));
  const names = listed(ways.map((way) => (placed[way] ? say.number(placed[way]) : say.cell(way))));
  const sorted = [...new Set(misfits)].sort((a, b) => a - b);
  return misfits.length > 0 ? `${names} (as ${listed(sorted)} cannot be in ${say.cell(cell)})` : names;
}

export function findDeadEnd(position: PathPosition, cell: number): Deduction | undefined {
  const ways = fewWaysInto(position, cell, 1);
  if (!ways) return undefined;
  const [index, other] = endsIn(position, cell);
  if (index === undefined || other !== undefined) return undefined;
  return placing(1.5, { cell, index }, () => {
    const say = wordsFor(position);
    if (ways.length === 0) return { text: `${say.cell(cell)} is the only cell, so it holds 1.`, because: [] };
    const far = position.end + 1 - index;
    const why = position.isMissing(far) ? `${far} cannot get there` : `${far} is in ${say.cell(position.cellOf[far])}`;
    return {
      text:
        `The path can reach ${say.cell(cell)} only from ${nameWays(position, cell, ways)}, so it ends there. ` +
        `As ${why}, that end is ${index}.`,
      because: say.marks([cell, ...ways]),
    };
  });
}

export function findCorridor(position: PathPosition, cell: number): Deduction | undefined {
  const ways = fewWaysInto(position, cell);
  if (ways?.length !== 2 || endsIn(position, cell).length > 0) return undefined;
  for (const from of ways.filter((way) => position.placed[way] !== 0)) {
    const [index, other] = continuations(position, cell, from);
    if (other !== undefined) continue;
    return placing(1.4, { cell, index }, () => {
      const say = wordsFor(position);
      const far = 2 * position.placed[from] - index;
      const notFar = position.isMissing(far) ? `, as ${far} does not fit` : '';
      return {
        text:
          `Neither end of the path can be in ${say.cell(cell)}, and its only ways in and out are ` +
          `${nameWays(position, cell, ways)}. So it is next to ${position.placed[from]} on the path, and holds ${index}${notFar}.`,
        because: say.marks([cell, ...ways]),
      };
    });
  }
  return undefined;
}
