import { type Sum, valueAt } from '../../grid/model.ts';
import type { MagicPosition } from './position.ts';

/** More than a person would work through. */
const MOST_BLANKS = 4;
const MOST_TRIES = 20_000;

/** The ways to complete a line: for each, the index in each of its blanks. */
export interface Ways {
  blanks: number[];
  fillings: number[][];
}

const known = new WeakMap<MagicPosition, Map<Sum, Ways | undefined>>();

/** Undefined for a full line, and for one with too many ways to list. */
export function waysOf(position: MagicPosition, line: Sum): Ways | undefined {
  const ofLines = known.get(position) ?? new Map();
  known.set(position, ofLines);
  if (!ofLines.has(line)) ofLines.set(line, listWays(position, line));
  return ofLines.get(line);
}

function listWays(position: MagicPosition, line: Sum): Ways | undefined {
  const { model, budget } = position;
  const blanks = position.blanksIn(line);
  if (!position.hasSupply || blanks.length === 0 || blanks.length > MOST_BLANKS) return undefined;
  const options = blanks.map((cell) => position.candidatesIn(cell));
  const lasts = new Map(options.pop()?.map((index) => [valueAt(model, index), index]));
  const tries = options.reduce((product, { length }) => product * length, 1);
  if (tries > MOST_TRIES) return undefined;
  budget.spend(100 + 12 * (tries + lasts.size));

  const spare = position.spare.slice();
  const fillings: number[][] = [];
  const chosen: number[] = [];
  const fill = (need: number) => {
    if (chosen.length === options.length) {
      const last = lasts.get(need);
      if (last !== undefined && spare[last] > 0) fillings.push([...chosen, last]);
      return;
    }
    for (const index of options[chosen.length]) {
      if (spare[index] === 0) continue;
      spare[index]--;
      chosen.push(index);
      fill(need - valueAt(model, index));
      chosen.pop();
      spare[index]++;
    }
  };
  fill(position.needOf(line));
  return { blanks, fillings };
}

/** The indexes that one of a line's blanks has in some way. */
export const usedIn = ({ blanks, fillings }: Ways, cell: number): Set<number> => {
  const at = blanks.indexOf(cell);
  return new Set(fillings.map((filling) => filling[at]));
};
