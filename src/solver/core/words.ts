import { formatCount } from './errors.ts';

/** "a, b and c" */
export const listed = (items: readonly (string | number)[], last = 'and'): string =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${last} ${items.at(-1)}`;

/** "1", "3 to 7" and "9". A run ends where digits turn into letters. */
export function inRuns(values: readonly number[], spell: (value: number) => string = String): string[] {
  const isLetter = (value: number) => /[A-Z]/.test(spell(value));
  const runs: string[] = [];
  for (let from = 0; from < values.length; ) {
    let to = from;
    while (values[to + 1] === values[to] + 1 && isLetter(values[to + 1]) === isLetter(values[from])) to++;
    if (to - from < 3) to = from;
    runs.push(to > from ? `${spell(values[from])} to ${spell(values[to])}` : spell(values[from]));
    from = to + 1;
  }
  return runs;
}

export const plural = (count: number, noun: string): string => `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;

export const capitalised = (text: string): string => text[0].toUpperCase() + text.slice(1);

/** `Map.groupBy`, which Node 20 lacks. Sentences use it to say the same thing of several items once. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    groups.get(key)?.push(item) ?? groups.set(key, [item]);
  }
  return groups;
}
