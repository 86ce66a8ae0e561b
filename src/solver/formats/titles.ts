import { entriesOf, hasOnlyGridCharacters, isNumberOrBlank, wordsOf } from './entries.ts';
import type { GridFormat } from './sheet.ts';

const WORD = /\p{L}{3}/u;
const CAPITALISED_WORD = /(?:^|[^\p{L}\d.*_-])\p{Lu}\p{Ll}{2,}(?![\p{L}.*_-])/u;
const SIZE_LINE = /^\s*(\d+)(?:(?:\s*[x×,]\s*|\s+)(\d+))?\s*$/i;

export const hasWord = (text: string): boolean => WORD.test(text.replace(/null/gi, ' '));

/** No alphabet of cells mixes its cases like this. */
export const hasCapitalisedWord = (text: string): boolean => CAPITALISED_WORD.test(text);

export function isSizeLine(text: string, size: number): boolean {
  const sides = SIZE_LINE.exec(text);
  return sides !== null && Number(sides[1]) === size && Number(sides[2] ?? size) === size;
}

/** What the rows of a grid look like, to tell a title from a broken row. */
export interface RowShape {
  size: number;
  format: GridFormat;
  /** The letters that the rows use. */
  letters: string;
  /** Whether they have spaces between their entries. */
  isSpaced: boolean;
}

export function shapeOf(rows: string[], size: number, format: GridFormat): RowShape {
  const isSpaced = rows.some((row) => row.trim().includes(' '));
  return { size, format, isSpaced, letters: [...new Set(rows.join('').replace(/[^a-z]/gi, ''))].join('') };
}

export const isTitle = (text: string, shape: RowShape): boolean => hasWord(text) && !resemblesRow(text, shape);

function resemblesRow(text: string, { size, format, letters, isSpaced }: RowShape): boolean {
  if (format === 'numbers') {
    const entries = wordsOf(text);
    return entries.length >= size - 1 && 2 * entries.filter((entry) => isNumberOrBlank(entry)).length > entries.length;
  }
  const characters = entriesOf(text, 'chars');
  if (characters.length === size) return true;
  if (hasCapitalisedWord(text)) return false;
  const ownLetters = characters.filter((character) => /\p{L}/u.test(character));
  if (Math.abs(characters.length - size) <= 1 && 2 * ownLetters.length < characters.length) return true;

  if (!isSpaced && text.trim().includes(' ')) return false;

  const sameCase = (letter: string) => (letter < 'a' ? /[A-Z]/ : /[a-z]/).test(letters);
  const inAlphabet = (letter: string) =>
    letters.includes(letter) || (size >= 10 && sameCase(letter) && Number.parseInt(letter, 36) <= size + 9);
  return (
    hasOnlyGridCharacters(text) &&
    ownLetters.every(inAlphabet) &&
    (2 * characters.length >= size || /[-.*_].*[-.*_]/.test(text))
  );
}
