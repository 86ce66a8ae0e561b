// The blanks of a line hold candidates that make up its total. So a candidate that is in none of the ways to do that goes
// (pairs, or combinations of three or four). And if every way uses up a value, no cell outside the line has it (reserved).
import { groupBy, listed } from '../../core/words.ts';
import { techniqueOver } from '../../explain/position.ts';
import { MAX_LISTED } from '../../explain/words.ts';
import type { Deduction, Mark, Words } from '../../model/deduction.ts';
import { type Sum, valueAt } from '../../model/model.ts';
import { forEachWay, type MagicPosition, usedIn, type Ways, waysOf } from './position.ts';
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

function findUnused(position: MagicPosition, line: Sum): Deduction | undefined {
  const ways = waysOf(position, line);
  if (!ways) return undefined;
  const cells = ways.blanks.map((cell) => {
    const candidates = position.candidatesIn(cell);
    const kept = usedIn(ways, cell, candidates);
    return { cell, kept, lost: candidates.filter((index) => !kept.includes(index)) };
  });
  const changed = cells.filter(({ lost }) => lost.length > 0);
  const placed = changed.flatMap(({ cell, kept }) => (kept.length === 1 ? { cell, index: kept[0] } : []));
  const removed = changed.flatMap(({ cell, kept, lost }) =>
    kept.length === 1 ? [] : lost.map((index) => ({ cell, index })),
  );
  if (changed.length === 0) return undefined;
  const explain = () => {
    const say = wordsFor(position);
    const sums = sumsOf(position, ways);
    const isListed = sums.length <= MAX_LISTED;
    const byClaim = groupBy(changed, ({ kept, lost }) =>
      kept.length <= lost.length ? `must be ${say.values(kept, 'or')}` : `cannot be ${say.values(lost, 'or')}`,
    );
    const claims = [...byClaim]
      .map(([claim, some]) => `${say.cells(some.map(({ cell }) => cell))} ${claim}`)
      .join('; ');
    // With many ways, a value is quicker to check by what it leaves.
    const [{ cell, lost }] = changed;
    const value = say.value(lost[0]);
    const example = `${value} in ${say.cell(cell)} would leave ${position.needOf(line) - value} for ${say.cells(ways.blanks.filter((other) => other !== cell))}`;
    const likewise = removed.length > 1 || placed.length > 0 ? 'the same test of each value shows that' : 'so';
    return tell(
      position,
      line,
      isListed
        ? `${madeOnlyAs(sums, ways)}, so ${claims}`
        : `Then ${example}, which the candidates there cannot make; ${likewise} ${claims}`,
    );
  };
  return { rating: RATINGS[cells.length], placed, removed, explain };
}

function findReserved(position: MagicPosition, line: Sum): Deduction | undefined {
  const ways = waysOf(position, line);
  if (!ways?.count) return undefined;
  const uses = position.spare.map(() => 0);
  forEachWay(position, ways, (way) => {
    for (const index of way) uses[index]++;
  });
  const taken = position.unplaced.filter((index) => uses[index] === ways.count * position.spare[index]);
  const removed = taken.flatMap((index) =>
    position.placesOf(index).flatMap((cell) => (ways.blanks.includes(cell) ? [] : { cell, index })),
  );
  if (removed.length === 0) return undefined;
  const explain = () => {
    const say = wordsFor(position);
    const sums = sumsOf(position, ways);
    const premise =
      sums.length <= MAX_LISTED
        ? madeOnlyAs(sums, ways)
        : `Their candidates cannot make that without ${say.values(taken)}`;
    return tell(position, line, `${premise}, so no cell outside this line can hold ${say.values(taken, 'or')}`);
  };
  return { rating: RATINGS[ways.blanks.length] + RESERVED_EXTRA, placed: [], removed, explain };
}

/** Ways that differ only in their order are named once. */
function sumsOf(position: MagicPosition, ways: Ways): string[] {
  const { value } = wordsFor(position);
  const sums = new Map<string, string>();
  forEachWay(position, ways, (way) => {
    const key = sums.size > MAX_LISTED ? undefined : `${way.toSorted((a, b) => a - b)}`;
    if (key && !sums.has(key)) sums.set(key, sumText(way.map(value)));
  });
  return [...sums.values()];
}

const madeOnlyAs = (sums: string[], { count }: Ways) =>
  `Their candidates make that only as ${listed(sums, 'or')}${count > sums.length ? ', in some order' : ''}`;

function tell(position: MagicPosition, line: Sum, argument: string): Words {
  const say = wordsFor(position);
  return { text: `${say.total()}${say.need(line)}. ${argument}.`, because: say.candidates(line.cells) };
}

// The other blanks of a line hold unplaced values, so together they make no less than the smallest of those do, and no
// more than the largest. A value that would leave them more or less than that to make cannot stand in the line.

export const bounds = techniqueOver(
  'bounds',
  2.6,
  (position: MagicPosition) => (position.hasSupply ? position.lines : []),
  findBound,
);

function findBound(position: MagicPosition, line: Sum): Deduction | undefined {
  const { model, spare, unplaced } = position;
  const blanks = position.blanksIn(line);
  if (blanks.length < 3) return undefined;
  const need = position.needOf(line);
  const rising: number[] = [];
  for (const index of unplaced) for (let copy = 0; copy < spare[index]; copy++) rising.push(valueAt(model, index));
  position.budget.spend(10 * rising.length);
  for (const sign of [1, -1]) {
    const extremes = sign > 0 ? rising.slice(0, blanks.length - 1) : rising.slice(1 - blanks.length);
    const limit = extremes.reduce((left, value) => left - value, need);
    const removed: Mark[] = [];
    for (const cell of blanks) {
      for (const index of position.candidatesIn(cell)) {
        if (sign * (valueAt(model, index) - limit) > 0) removed.push({ cell, index });
      }
    }
    if (removed.length === 0) continue;
    const explain = () => {
      const say = wordsFor(position);
      const [bound, beyond] = sign > 0 ? ['smallest', 'over'] : ['largest', 'under'];
      const reach = `The ${extremes.length} ${bound} unplaced values make ${sumText(extremes)} = ${need - limit}`;
      return {
        text: `${say.total()}${say.need(line)}. ${reach}, so none of these cells is ${beyond} ${limit}.`,
        because: say.marks(line.cells),
      };
    };
    return { rating: 2.6, placed: [], removed, explain };
  }
  return undefined;
}
