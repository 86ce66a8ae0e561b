import { formatCount, invalidRequest, quote } from '../core/errors.ts';
import { LIMITS } from '../core/limits.ts';
import { range, sumOf } from '../core/numbers.ts';
import { tidy } from '../core/text.ts';
import type { Rules } from '../model/schema.ts';

/** How many values the option lists, or undefined for `any`. */
export function countValues(values: NonNullable<Rules['values']>): number | undefined {
  if (typeof values !== 'string') return values.length;
  return values.trim().toLowerCase() === 'any' ? undefined : sumOf(parseRuns(values).map(({ length }) => length));
}

/** The values option as a rising list with its repeats, or undefined for `any`. */
export function readValues(values: NonNullable<Rules['values']>, count: number): number[] | undefined {
  const found = countValues(values);
  if (found === undefined) return undefined;
  if (found !== count)
    throw invalidRequest(`values needs one integer for each of the ${count} cells, and it has ${found}.`);
  const expand = (text: string) =>
    parseRuns(text).flatMap(({ first, length }) => range(length).map((at) => first + at));
  const list = typeof values === 'string' ? expand(values) : values;
  const stray = list.find((value) => Math.abs(value) > LIMITS.magicValue);
  if (stray) throw invalidRequest(`values must be within ±${formatCount(LIMITS.magicValue)}, and it has ${stray}.`);
  // Adding 0 turns -0 into 0.
  return list.map((value) => value + 0).sort((a, b) => a - b);
}

function parseRuns(text: string) {
  return tidy(text)
    .replaceAll('−', '-')
    .split(/[\s,;]+/)
    .filter((part) => part !== '')
    .map((part) => {
      const [, from, to = from] = /^([-+]?\d+)(?:\.\.([-+]?\d+))?$/.exec(part) ?? [];
      if (Number(from) <= Number(to)) return { first: Number(from), length: Number(to) - Number(from) + 1 };
      throw invalidRequest(`values must look like 2,4,6 or 0..8 or any, and ${quote(part)} does not.`);
    });
}
