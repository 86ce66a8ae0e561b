import type { Givens } from '../model/model.ts';

export const NOWHERE = -1;

/** A run of missing values, to be walked from a given. */
export interface Gap {
  from: number;
  /** The given that it must reach, or NOWHERE if it runs to an end of the path. */
  to: number;
  /** The value at `from`, and the change at each step. */
  value: number;
  direction: 1 | -1;
  /** How many cells it fills. */
  length: number;
}

/** The cells of the givens, by rising value. */
export const cluesOf = (givens: Givens): number[] =>
  [...givens.keys()].filter((cell) => givens[cell] !== 0).sort((a, b) => givens[a] - givens[b]);

export function gapsOf(givens: Givens): Gap[] {
  const clues = cluesOf(givens);
  const gaps = clues.map((from, index): Gap => {
    const to = clues[index + 1] ?? NOWHERE;
    const end = to === NOWHERE ? givens.length + 1 : givens[to];
    return { from, to, value: givens[from], direction: 1, length: end - givens[from] - 1 };
  });
  const [first] = clues;
  if (clues.length > 0) {
    gaps.push({ from: first, to: NOWHERE, value: givens[first], direction: -1, length: givens[first] - 1 });
  }
  return gaps.filter(({ length }) => length > 0);
}
