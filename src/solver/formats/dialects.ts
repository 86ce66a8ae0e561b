import { entriesOf } from './entries.ts';
import type { Row } from './rows.ts';
import type { GridFormat } from './sheet.ts';

/** One way to cut a row into entries. Undefined if the row cannot be cut that way. */
export type Dialect = (text: string, format: GridFormat) => string[] | undefined;

/** Separators only part entries. */
export const SPACED: Dialect = entriesOf;

/** Every field between delimiters is a cell, so an empty one is a blank. `closed` rows end in a delimiter. */
function table(delimiter: string | RegExp, edges: 'open' | 'closed' | 'framed'): Dialect {
  return (text, format) => {
    const fields = text.split(delimiter);
    if (edges !== 'open' && fields.pop()?.trim() !== '') return undefined;
    if (edges === 'framed' && fields.shift()?.trim() !== '') return undefined;
    return fields.flatMap((field) => {
      const entries = entriesOf(field, format);
      return entries.length > 0 ? entries : ['-'];
    });
  };
}

const FRAMED = /^\s*\|.*\|\s*$/;

/** The ways in which these rows might be a table with empty cells, likeliest first. */
export function tableDialects(rows: Row[]): Dialect[] {
  const present = [',', ';', '\t', '|'].filter((delimiter) => rows.some(({ text }) => text.includes(delimiter)));
  const dialects = present.flatMap((delimiter) => {
    if (delimiter !== '|') return [table(delimiter, 'open'), table(delimiter, 'closed')];
    const framed = rows.every(({ text }) => !text.includes('|') || FRAMED.test(text));
    const edges = framed ? 'framed' : 'open';
    return [table('|', edges), table(/\|+/, edges)];
  });
  // Commas between the cells, and bars or semicolons between the boxes.
  return present.length > 1 ? [...dialects, table(/[,;|]/, 'open')] : dialects;
}

const EMPTY_CSV_CELL = /[,;] *[,;]/;

export const hasEmptyCsvCell = ({ text }: Row): boolean => EMPTY_CSV_CELL.test(text);
