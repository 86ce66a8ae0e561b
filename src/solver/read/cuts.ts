import { MAX_ENTRIES } from './bounds.ts';
import type { Row } from './rows.ts';

/** One way to cut a row into cells. It gives nothing for a row that cannot be cut that way. */
export type Cut = (text: string) => string[];

const SEPARATORS = /[\s,;|]+/;

/** Separators only part entries. */
export const SPACED: Cut = (text) => text.split(SEPARATORS, MAX_ENTRIES).filter((word) => word !== '');

/** Every field between delimiters is a cell, even an empty one. A framed row starts and ends with a delimiter. */
export function table(delimiter: string | RegExp, isFramed = false): Cut {
  return (text) => {
    const fields = text.split(delimiter, MAX_ENTRIES);
    if (isFramed && (fields.pop()?.trim() !== '' || fields.shift()?.trim() !== '')) return [];
    if (!fields.some((field) => SEPARATORS.test(field))) return fields;
    const cells: string[] = [];
    for (let index = 0; index < fields.length && cells.length < MAX_ENTRIES; index++) {
      const words = SPACED(fields[index]);
      cells.push(...(words.length > 0 ? words : ['']));
    }
    return cells;
  };
}

export function hasOuterBars(text: string): boolean {
  const bare = text.trim();
  return bare.length > 1 && bare.startsWith('|') && bare.endsWith('|');
}

/** The ways in which these rows might be a table with empty cells, likeliest first. */
export function tableCuts(rows: Row[]): Cut[] {
  // A stray line of tabs does not make a table.
  const filled = rows.filter(({ text }) => text.trim() !== '');
  const present = [',', ';', '\t', '|'].filter((delimiter) =>
    (filled.length > 0 ? filled : rows).some(({ text }) => text.includes(delimiter)),
  );
  const cuts = present.flatMap((delimiter) => {
    if (delimiter !== '|') return [table(delimiter)];
    const isFramed = rows.every(({ text }) => !text.includes('|') || hasOuterBars(text));
    const [single, doubled] = [table('|', isFramed), table(/\|+/, isFramed)];
    const barred = rows.filter(({ text }) => text.includes('|'));
    const withDouble = barred.filter(({ text }) => text.includes('||'));
    // Double bars that run down the whole table part its boxes.
    const isDivided =
      withDouble.length === barred.length && new Set(withDouble.map(({ text }) => text.indexOf('||'))).size === 1;
    return withDouble.length === 0 ? [single] : isDivided ? [doubled, single] : [single, doubled];
  });
  // Commas between the cells, and bars or semicolons between the boxes.
  return present.length > 1 ? [...cuts, table(/[,;|]/)] : cuts;
}

/** Cuts cells further, into their characters. */
export function toCharacters(cells: string[]): string[] {
  if (cells.every((cell) => cell.length <= 1)) return cells;
  const characters: string[] = [];
  for (const cell of cells) {
    if (cell === '') characters.push(cell);
    for (let index = 0; index < cell.length && characters.length < MAX_ENTRIES; index++) characters.push(cell[index]);
  }
  return characters;
}

/** The cells of a spreadsheet's row, with any words in them left whole. */
export const fieldsOf = (text: string): string[] => text.split(/[,;\t]/, MAX_ENTRIES).map((field) => field.trim());

export const hasEmptyCsvCell = ({ text }: Row): boolean => /[,;] *[,;]/.test(text);

/** The cells of a line whose neighbours are not known, empty ones too. */
export const looseCells: Cut = (text) => (/[,;\t]/.test(text) ? table(/[,;\t]/)(text) : SPACED(text));
