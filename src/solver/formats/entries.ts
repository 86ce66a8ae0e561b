import { describeCharacter, formatCount, PuzzleError, quote } from '../core/errors.ts';
import { LIMITS } from '../core/limits.ts';
import { characterAt, positionIn, type Row } from './rows.ts';
import type { GridFormat } from './sheet.ts';
import { BLANK } from './square.ts';

export const SEPARATORS = /[\s,;|]+/;
const MEANINGLESS = /[^\w.*\s,;|-]/;
const BLANK_ENTRY = /^(?:[-.*_]+|-1|null)$/i;
const INTEGER = /^-?\d+$/;

export const NOT_AN_ENTRY = -2;

const CHARACTER_VALUES = Int8Array.from({ length: 128 }, (_, code) => {
  const character = String.fromCharCode(code);
  if ('-*._'.includes(character)) return BLANK;
  return /[a-z\d]/i.test(character) ? Number.parseInt(character, 36) : NOT_AN_ENTRY;
});

export const characterValue = (code: number): number => (code < 128 ? CHARACTER_VALUES[code] : NOT_AN_ENTRY);

export const wordsOf = (text: string): string[] => text.split(SEPARATORS).filter((word) => word !== '');

export const entriesOf = (text: string, format: GridFormat): string[] =>
  format === 'chars' ? [...wordsOf(text).join('')] : wordsOf(text);

export const isNumberOrBlank = (entry: string, allowX = false): boolean =>
  INTEGER.test(entry) || BLANK_ENTRY.test(entry) || (allowX && entry.toUpperCase() === 'X');

/** The value of a character, or of a separated entry that is a number, a blank or a single letter. */
export function entryValue(entry: string, row: Row): number {
  if (entry.length === 1) return characterValue(entry.charCodeAt(0));
  if (BLANK_ENTRY.test(entry)) return BLANK;
  if (entry[0] !== '-' && Number(entry) <= LIMITS.cellValue) return Number(entry);
  throw new PuzzleError(
    'value_out_of_range',
    `${quote(entry)} is not from 0 to ${formatCount(LIMITS.cellValue)}. ` +
      'If each of its characters is an entry, set format=chars.',
    positionIn(row, offsetOf(entry, row)),
  );
}

export function offsetOf(entry: string, row: Row): number {
  for (const word of row.text.matchAll(/[^\s,;|]+/g)) if (word[0] === entry) return word.index;
  return 0;
}

export const hasOnlyGridCharacters = (text: string): boolean => !MEANINGLESS.test(text);

export function refuseCharacters(rows: Row[], forbidden = MEANINGLESS, cure = ''): void {
  for (const row of rows) {
    const offset = row.text.search(forbidden);
    if (offset < 0) continue;
    throw new PuzzleError(
      'invalid_character',
      `${describeCharacter(characterAt(row, offset))} has no meaning here. ` +
        `An entry is 0-9 or A-Z, and a blank is -, *, . or _.${cure}`,
      positionIn(row, offset),
    );
  }
}
