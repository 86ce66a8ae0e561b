// The blanks of a line hold candidates that make up its total. So a candidate that is in none of the ways to do that goes
// (pairs, or combinations of three or four). And if every way uses up a value, no cell outside the line has it (reserved).
import type { Mark } from '../../explain/deduction.ts';
import { type Finding, techniqueOver } from '../../explain/position.ts';
import { listed, someOf } from '../../explain/words.ts';
import type { Sum } from '../../grid/model.ts';
import type { MagicPosition } from './position.ts';
import { usedIn, type Ways, waysOf } from './ways.ts';
import { sumText, wordsFor } from './words.ts';

/** By the number of blanks. */
const RATINGS = [0, 0, 2, 3.6, 5];
const RESERVED_EXTRA = 0.8;

const linesWith = (least: number, most: number) => (position: MagicPosition) =>
  position.lines.filter((line) => {
    const { length } = position.blanksIn(line);
    return length >= least && length <= most;
  });

export const pairs = techniqueOver('pairs', RATINGS[2], linesWith(2, 2), findUnused);
export const reserved = techniqueOver('reserved_value', RATINGS[2] + RESERVED_EXTRA, linesWith(2, 4), findReserved);
export const combinations = techniqueOver('combinations', RATINGS[3], linesWith(3, 4), findUnused);

function findUnused(position: MagicPosition, line: Sum): Finding | undefined {
  const ways = waysOf(position, line);
  if (!ways) return undefined;
  const removed = ways.blanks.flatMap((cell) => {
    const used = usedIn(ways, cell);
    return position.candidatesIn(cell).flatMap((index) => (used.has(index) ? [] : { cell, index }));
  });
  return conclude(position, line, ways, removed, 0, () => {
    const say = wordsFor(position);
    const byClaim = new Map<string, number[]>();
    for (const cell of new Set(removed.map((mark) => mark.cell))) {
      const lost = removed.filter((mark) => mark.cell === cell).map(({ index }) => index);
      const kept = [...usedIn(ways, cell)].sort((a, b) => a - b);
      const claim =
        kept.length < lost.length ? `can be only ${say.values(kept, 'or')}` : `cannot be ${say.values(lost, 'or')}`;
      byClaim.set(claim, [...(byClaim.get(claim) ?? []), cell]);
    }
    return [...byClaim].map(([claim, cells]) => `${say.cells(cells)} ${claim}`).join('; ');
  });
}

function findReserved(position: MagicPosition, line: Sum): Finding | undefined {
  const ways = waysOf(position, line);
  if (!ways) return undefined;
  const usesUp = (filling: number[], index: number) =>
    filling.filter((each) => each === index).length === position.spare[index];
  const taken = [...new Set(ways.fillings[0])].filter((index) =>
    ways.fillings.every((filling) => usesUp(filling, index)),
  );
  const removed = taken.flatMap((index) =>
    position.placesOf(index).flatMap((cell) => (ways.blanks.includes(cell) ? [] : { cell, index })),
  );
  return conclude(position, line, ways, removed, RESERVED_EXTRA, () => {
    const values = wordsFor(position).values(taken);
    return `this line uses up ${values}, and no cell outside it can hold ${taken.length > 1 ? 'them' : 'that'}`;
  });
}

function conclude(
  position: MagicPosition,
  line: Sum,
  ways: Ways,
  removed: Mark[],
  extra: number,
  outcome: () => string,
): Finding | undefined {
  if (removed.length === 0) return undefined;
  const explain = () => {
    const say = wordsFor(position);
    // Ways that differ only in their order are named once, in the order of the cells if it is the only one.
    const byValues = new Map<string, string>();
    for (const filling of ways.fillings) {
      const sorted = sumText(filling.toSorted((a, b) => a - b).map(say.value));
      if (!byValues.has(sorted)) byValues.set(sorted, sumText(filling.map(say.value)));
    }
    const sums = [...byValues.values()];
    const options = sums.length === 1 ? listed(sums) : someOf(sums, 'or');
    return {
      text: `${say.total()}${say.need(line)}. Their candidates make that only as ${options}, so ${outcome()}.`,
      because: say.marks(line.cells),
    };
  };
  return { rating: RATINGS[ways.blanks.length] + extra, placed: [], removed, explain };
}
