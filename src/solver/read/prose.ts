import type { GridFormat } from '../model/sheet.ts';
import { BLANK_WORDS, hasOnlyGridCharacters, isNumberOrBlank } from './marks.ts';
import type { Row } from './rows.ts';
import { charactersOf, wordsOf } from './rows.ts';

// Tells the words round a grid from its rows, which may be made of letters too.

const WORD = /\p{L}{3}/u;
const MARK_WORDS = new RegExp(`\\b(?:${BLANK_WORDS}|xxxx?)\\b`, 'gi');
const CAPITALISED_WORD = /(?:^|[^\p{L}\d.*_-])\p{Lu}\p{Ll}{2,40}(?![\p{L}.*_-])/u;
/** `7.2`, `(12)`, `SE 7.2` or `ED=9.2/1.2/1.2`. */
const RATING = /^\(?(?:[a-z]{2}[ =:.]{1,3}|# ?)?\d{1,9}(?:[./]\d{1,3}){0,7}\)?$/i;
const DATE = /^[12]\d{3}-[01]\d-[0-3]\d$/;
/** A line with more digits and blanks than this is no title. */
export const MAX_TITLE_MARKS = 15;

export const hasWord = (text: string): boolean => WORD.test(text) && WORD.test(text.replace(MARK_WORDS, ' '));

/** No alphabet of cells mixes its cases like this. */
export const hasCapitalisedWord = (text: string): boolean => CAPITALISED_WORD.test(text.replace(MARK_WORDS, ' '));

export const isRating = (text: string): boolean =>
  RATING.test(text.replace(/^ +/, '').trimEnd()) && !text.includes('\t');

export const countCellMarks = (text: string): number => text.replace(/[^\d.*_-]+/g, '').length;

/** Words that could be no part of any grid, for the forms that have no rows to compare them with. */
export const isProse = ({ text }: Row): boolean =>
  hasWord(text) &&
  (hasCapitalisedWord(text) || /[a-z]{3}[ :,]| [a-z]{3}|:\/\/|[a-z]{3} ?\d{1,4}$/i.test(text.trim())) &&
  countCellMarks(text) <= MAX_TITLE_MARKS &&
  !/^[\w.*-]{15}/.test(text);

/** Parts the prose above and below from the rest. */
export function splitProse(rows: Row[]): { body: Row[]; skipped: Row[] } {
  const first = rows.findIndex((row) => !isProse(row));
  if (first < 0) return { body: [], skipped: rows };
  const isFootnote = (row: Row) => isProse(row) || (row.text.length < 20 && isRating(row.text) && /\D/.test(row.text));
  const end =
    Math.max(
      first,
      rows.findLastIndex((row) => !isFootnote(row)),
    ) + 1;
  return { body: rows.slice(first, end), skipped: rows.slice(0, first).concat(rows.slice(end)) };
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
  return { size, format, isSpaced, letters: [...new Set(rows.join('').replace(/[^a-z]+/gi, ''))].join('') };
}

export const isTitle = (text: string, shape: RowShape): boolean =>
  hasWord(text) ? !resemblesRow(text, shape) : DATE.test(text) && shape.size !== text.length;

/** A line under the grid that could not be one more row. */
export function isFooter(text: string, shape: RowShape): boolean {
  if (
    hasWord(text) &&
    (startsAsRow(text, shape.size) ||
      countCellMarks(text.slice(0, text.search(/\p{L}/u))) >= Math.max(shape.size - 1, 3))
  )
    return false;
  if (hasWord(text)) return !resemblesRow(text, shape) || (shape.format === 'chars' && hasCapitalisedWord(text));
  const rating = charactersOf(text);
  // In a spreadsheet, empty cells follow it. A whole number among those could be a row.
  if (!isRating(text) && !(isRating(rating) && wordsOf(text).length === 1 && !isNumberOrBlank(rating))) return false;
  const width = shape.format === 'chars' ? rating.length : wordsOf(text).length;
  return 2 * width <= shape.size || !hasOnlyGridCharacters(text) || (shape.letters === '' && /[a-z]/i.test(text));
}

/** A row with a note after it starts with about as many entries as the others have. */
export function startsAsRow(text: string, size: number): boolean {
  const words = wordsOf(text);
  return words.findIndex((word) => !isNumberOrBlank(word) && !/^[#x]+$/i.test(word)) >= Math.max(2, size - 1);
}

function resemblesRow(text: string, { size, format, letters, isSpaced }: RowShape): boolean {
  if (startsAsRow(text, size)) return true;
  if (format === 'numbers') {
    const entries = wordsOf(text);
    return entries.length >= size - 1 && 2 * entries.filter(isNumberOrBlank).length > entries.length;
  }
  const characters = charactersOf(text);
  if (characters.length === size) return true;
  if (hasCapitalisedWord(text)) return false;
  const ownLetters = characters.match(/\p{L}/gu) ?? [];
  if (Math.abs(characters.length - size) <= 1 && 2 * ownLetters.length < characters.length) return true;

  if (!isSpaced && text.trim().includes(' ')) return false;

  const cases = [/[A-Z]/.test(letters), /[a-z]/.test(letters)];
  const inAlphabet = (letter: string) =>
    letters.includes(letter) || (size >= 10 && cases[+(letter >= 'a')] && Number.parseInt(letter, 36) <= size + 9);
  return (
    hasOnlyGridCharacters(text) &&
    ownLetters.every(inAlphabet) &&
    (2 * characters.length >= size || text.split(/[-.*_]/, 3).length === 3)
  );
}
