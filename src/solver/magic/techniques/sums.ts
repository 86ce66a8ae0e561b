// The blanks of a line hold candidates that make up its total. So a candidate that is in none of the ways to do that goes
// (pairs, or combinations of three or four). And if every way uses up a value, no cell outside the line has it (reserved).
import { type Finding, techniqueOver, type Words } from '../../explain/position.ts';
import { someOf } from '../../explain/words.ts';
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
  const cells = ways.blanks.map((cell) => {
    const used = usedIn(ways, cell);
    const candidates = position.candidatesIn(cell);
    return {
      cell,
      kept: candidates.filter((index) => used.has(index)),
      lost: candidates.filter((index) => !used.has(index)),
    };
  });
  const changed = cells.filter(({ lost }) => lost.length > 0);
  const placed = changed.flatMap(({ cell, kept }) => (kept.length === 1 ? { cell, index: kept[0] } : []));
  const removed = changed.flatMap(({ cell, kept, lost }) =>
    kept.length === 1 ? [] : lost.map((index) => ({ cell, index })),
  );
  if (changed.length === 0) return undefined;
  const outcome = () => {
    const say = wordsFor(position);
    const byClaim = new Map<string, number[]>();
    for (const { cell, kept, lost } of changed) {
      const claim =
        kept.length <= lost.length ? `must be ${say.values(kept, 'or')}` : `cannot be ${say.values(lost, 'or')}`;
      byClaim.set(claim, [...(byClaim.get(claim) ?? []), cell]);
    }
    return [...byClaim].map(([claim, some]) => `${say.cells(some)} ${claim}`).join('; ');
  };
  return { rating: RATINGS[cells.length], placed, removed, explain: () => tell(position, line, ways, outcome()) };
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
  if (removed.length === 0) return undefined;
  const outcome = () => `no cell outside this line can hold ${wordsFor(position).values(taken, 'or')}`;
  const rating = RATINGS[ways.blanks.length] + RESERVED_EXTRA;
  return { rating, placed: [], removed, explain: () => tell(position, line, ways, outcome()) };
}

function tell(position: MagicPosition, line: Sum, { fillings }: Ways, outcome: string): Words {
  const say = wordsFor(position);
  // Ways that differ only in their order are named once.
  const sums = new Map<string, string>();
  for (const filling of fillings) {
    const key = `${filling.toSorted((a, b) => a - b)}`;
    if (!sums.has(key)) sums.set(key, sumText(filling.map(say.value)));
  }
  return {
    text: `${say.total()}${say.need(line)}. Their candidates make that only as ${someOf([...sums.values()], 'or')}, so ${outcome}.`,
    because: say.marks(line.cells),
  };
}
