import { formatCount } from './errors.ts';

/** "a, b and c" */
export const listed = (items: readonly (string | number)[], last = 'and'): string =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${last} ${items.at(-1)}`;

export const plural = (count: number, noun: string): string => `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;

export const capitalised = (text: string): string => text[0].toUpperCase() + text.slice(1);
