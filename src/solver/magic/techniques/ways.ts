import type { Sum } from '../../model/model.ts';
import type { MagicPosition } from './position.ts';

/** More than a person would work through. */
const MAX_BLANKS = 4;
const MAX_TRIES = 20_000;

/** What the ways to complete a line have in them. */
export interface Ways {
  line: Sum;
  blanks: number[];
  count: number;
  /** By index: a bit for each blank that has it in some way. */
  holders: number[];
}

/** Undefined for a full line, and for one with too many ways to list. */
export function waysOf(position: MagicPosition, line: Sum, mostBlanks = MAX_BLANKS): Ways | undefined {
  const blanks = position.blanksIn(line);
  if (!position.hasSupply || blanks.length === 0 || blanks.length > mostBlanks) return undefined;
  let tries = 1;
  for (let at = 0; at < blanks.length - 1; at++) tries *= position.candidatesIn(blanks[at]).length;
  if (tries > MAX_TRIES) return undefined;
  position.budget.spend(30 + 2 * tries + (position.spare.length >> 2));
  const ways = { line, blanks, count: 0, holders: position.spare.slice().fill(0) };
  forEachWay(position, ways, record);
  return ways;
}

function record(way: number[], ways: Ways): void {
  ways.count++;
  for (let at = 0; at < way.length; at++) ways.holders[way[at]] |= 1 << at;
}

type Visit = (way: number[], ways: Ways) => void;

/** Visits each way, as the index in each blank. The list is used again. */
export function forEachWay(position: MagicPosition, ways: Ways, visit: Visit): void {
  const { line, blanks } = ways;
  const options = blanks.map((cell) => position.candidatesIn(cell));
  const { values } = position.model;
  fill({ ways, visit, values, options, spare: position.spare.slice(), way: blanks.slice() }, 0, position.needOf(line));
}

interface Filling {
  ways: Ways;
  visit: Visit;
  values: readonly number[];
  /** By blank: its candidates. */
  options: (readonly number[])[];
  spare: number[];
  way: number[];
}

function fill(filling: Filling, at: number, need: number): void {
  const { ways, visit, values, options, spare, way } = filling;
  const last = way.length - 1;
  const own = options[at];
  if (at === last - 1) {
    // Candidates rise, so the last two blanks are matched by walking towards each other.
    const lasts = options[last];
    for (let low = 0, high = lasts.length - 1; low < own.length && high >= 0; ) {
      const first = own[low];
      const second = lasts[high];
      const excess = values[first - 1] + values[second - 1] - need;
      if (excess >= 0) high--;
      if (excess <= 0) low++;
      if (excess !== 0 || spare[first] === 0 || spare[second] === +(first === second)) continue;
      way[at] = first;
      way[last] = second;
      visit(way, ways);
    }
    return;
  }
  for (let next = 0; next < own.length; next++) {
    const index = own[next];
    if (spare[index] === 0) continue;
    way[at] = index;
    spare[index]--;
    if (at < last) fill(filling, at + 1, need - values[index - 1]);
    else if (need === values[index - 1]) visit(way, ways);
    spare[index]++;
  }
}

/** Of some indexes, those that one of a line's blanks has in some way. */
export function usedIn({ blanks, holders }: Ways, cell: number, indexes: readonly number[]): number[] {
  const bit = 1 << blanks.indexOf(cell);
  const used: number[] = [];
  for (let at = 0; at < indexes.length; at++) if (holders[indexes[at]] & bit) used.push(indexes[at]);
  return used;
}
