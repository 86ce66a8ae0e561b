import type { Figure } from './figure.ts';
import { digitText } from './fill.ts';
import type { CryptarithmResult } from './schema.ts';

/** A figure as a caller gets it: counted from 1, with its letters by name. */
export function restateFigure({ cells, rules, bracket, left }: Figure, letters: string[]): CryptarithmResult['figure'] {
  const places = [
    ...cells,
    ...rules.flatMap(({ row, from, to }) => [from, to].map((column) => ({ row, column }))),
    ...(bracket ? [bracket] : []),
  ];
  const shift = 1 - left;
  const moved = (place: { row: number; column: number }) => ({ row: place.row + 1, column: place.column + shift });
  const contentOf = (content: number | string) => {
    if (typeof content === 'string') return { text: content };
    return content < 0 ? { text: digitText(~content) } : { letter: letters[content] };
  };
  return {
    rows: places.reduce((most, { row }) => Math.max(most, row + 1), 0),
    columns: places.reduce((most, { column }) => Math.max(most, column + shift), 0),
    cells: cells.map((cell) => ({ ...moved(cell), ...contentOf(cell.content) })),
    rules: rules.map(({ row, from, to }) => ({ row: row + 1, from: from + shift, to: to + shift })),
    bracket: bracket && { ...moved(bracket), shape: bracket.shape },
  };
}
