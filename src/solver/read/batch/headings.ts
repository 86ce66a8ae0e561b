import type { Line } from '../../core/text.ts';
import { fieldsOf, looseCells } from '../cuts.ts';
import { gridField } from '../fields.ts';
import { isNumber } from '../marks.ts';
import {
  countCellMarks,
  hasCapitalisedWord,
  hasWord,
  isTitle,
  MAX_TITLE_MARKS,
  shapeOf,
  startsAsRow,
} from '../prose.ts';
import { charactersOf, commonest, wordsOf } from '../rows.ts';
import { isHeader, sizesOn } from '../size-line.ts';
import { widthOf } from './blocks.ts';

// The lines of a batch that stand above its grids.

const SAMPLE = 80;
const SIDE_TITLE = /^ {0,40}(\d{1,2}) ?[x×] ?\1\s{0,40}$/;
/** Words, with the punctuation of column names. Grids of letters have runs of blanks, or are longer. */
const NOT_ONLY_WORDS = /[^\p{L}\s,;:"'()/_-]|\p{L}{37}|(?<!\p{L})[-_]|[-_](?!\p{L})|(?:[-_]\p{L}{1,36}){4}/u;
/** A letter that no grid short enough to pass for a word would use. */
const TELLING_LETTER = /[^a-gx\P{L}]/iu;
const MAX_HEADER_LENGTH = 1000;

export const mayBeTitle = ({ text }: Line): boolean => hasWord(text) || SIDE_TITLE.test(text);

/** Tells the titles among these lines from their rows. */
export function titleTest(lines: Line[]): (text: string) => boolean {
  const sample = lines.slice(0, SAMPLE).filter(({ text }) => !hasCapitalisedWord(text));
  const { value: width, count } = commonest(sample.map(widthOf));
  const rows = count > 1 ? sample.filter((line) => widthOf(line) === width).map(({ text }) => text) : [];
  const shape = shapeOf(rows, count > 1 ? width : 0, 'chars');
  const { value: words } = commonest(sample.map(({ text }) => wordsOf(text).length));
  const rowsAreDigits = 4 * rows.filter((row) => /[a-wyz]/i.test(row)).length < rows.length;
  // A word in one cell of n rows of n leaves its line a row.
  const mayBeRow = (text: string) => !hasWord(text) || fieldsOf(text).some(isNumber);
  const tableRows = lines.slice(0, SAMPLE).filter(({ text }) => /[,;\t]/.test(text) && mayBeRow(text));
  const table = commonest(tableRows.map(({ text }) => fieldsOf(text).length));
  return (text) => {
    if (!hasWord(text)) return SIDE_TITLE.test(text);
    if (table.value === table.count && fieldsOf(text).length === table.value && mayBeRow(text)) return false;
    if (countCellMarks(text) > MAX_TITLE_MARKS || gridField(text) || /\S{37}/.test(text)) return false;
    if (words > 1 && startsAsRow(text, words + 1)) return false;
    return (
      hasCapitalisedWord(text) || (rowsAreDigits && /[h-wyz]/i.test(text) && /\s/.test(text)) || isTitle(text, shape)
    );
  };
}

/** Column names, such as `puzzle,solution`. */
export function mayBeColumnNames(first: Line, second: Line): boolean {
  if (first.text.length > MAX_HEADER_LENGTH || NOT_ONLY_WORDS.test(first.text) || !TELLING_LETTER.test(first.text))
    return false;
  return !(Math.abs(widthOf(first) - widthOf(second)) <= 1 && TELLING_LETTER.test(second.text));
}

/** Whether a line states the size or the boxes of the rows that follow. It stays with them, for the reader to skip. */
export function isSizeLine(lines: Line[], index: number): boolean {
  const { text } = lines[index];
  // With empty cells beside it, it may be a row.
  const sizes = text.length < 16 && !/\t|^[,;]|[,;] *$/.test(text) ? sizesOn(text) : undefined;
  if (!sizes) return false;
  const row = lines
    .slice(index + 1, index + 4)
    .find((line) => line.text.trim() !== '1' && !/[+=\u2500-\u257f]/.test(line.text));
  if (!row) return false;
  const bare = row.text.slice(0, 1000).replace(/[[\]{}()]/g, ' ');
  const words = wordsOf(bare).length;
  const ownWidth = Math.min(widthOf(lines[index]), sizes.length + 1);
  const statesBoard = words > 3 && sizes.length === 2 && sizes.includes(words);
  const widths = [words, charactersOf(bare).length, looseCells(bare).length];
  return text.trim() !== '1' && (statesBoard || widths.some((width) => width > ownWidth && isHeader(text, width)));
}
