import { undress } from '../dressing.ts';
import { fitLines } from '../fit.ts';
import type { Form, Page } from '../form.ts';
import { hasOnlyGridCharacters, type Marks, valueLimit } from '../marks.ts';
import { hasCapitalisedWord, hasWord, isRating } from '../prose.ts';
import { mayBeRule, most, type Row, WORDS, wordsOf } from '../rows.ts';

const MAX_LINES = 220;
const EMPTY_CELL = /[,;\t] *[,;\t]|^[,;\t]/;

/** Rows with words after them, or with a rating or a number after the last. */
export const notedRows: Form = (page) => {
  const { rows, marks } = page;
  if (rows.length < 3 || rows.length > MAX_LINES) return undefined;
  const startsNote = noteTest(rows, marks);
  const isProse = ({ text }: Row) => {
    const [first = ''] = wordsOf(text);
    return startsNote(first) && /\p{L}/u.test(first);
  };
  const last = rows.findLastIndex((row) => !mayBeRule(row) && !isProse(row));

  const bare = rows.map((row, index) => {
    const { text } = row;
    page.spend(10 * text.length);
    const words = [...text.matchAll(WORDS)];
    const number = index === last ? placeOfNumber(row, rows.slice(0, last), page) : undefined;
    const start = words[number ?? words.findIndex(([word], place) => place > 0 && startsNote(word))];
    if (!start || isProse(row)) return row;
    // Only a space shows that a rating is not one more cell.
    const isTrailer = index === last && text[start.index - 1] === ' ' && (isRating(start[0]) || /^[#(]/.test(start[0]));
    const isNote = isTrailer || hasWord(text.slice(start.index));
    return isNote ? { ...row, text: text.slice(0, start.index).replace(/[,;\t]$/, '') } : row;
  });
  const noted = rows.filter((row, index) => row !== bare[index]);
  const draft = noted.length > 0 ? fitLines(undress(bare), page) : undefined;
  // What is left of a table's row with a word in one cell is no size line.
  const cutRows = new Set(noted.filter(({ text }) => EMPTY_CELL.test(text)).map(({ line }) => line));
  return draft?.skipped.some(({ line }) => cutRows.has(line)) ? undefined : draft;
};

/** Tells the first word of a note from entries. Among rows of letters, it takes a capital and small letters. */
function noteTest(rows: Row[], marks: Marks): (word: string) => boolean {
  const hasLetters = (word = '') => /[a-wyz]/i.test(word) && !marks.isEntry(word);
  const usesLetters =
    most(rows, ({ text }) => hasLetters(wordsOf(text)[0])) ||
    most(rows, ({ text }) => /(?<![a-z])[a-wyz](?![a-z])/i.test(text));
  const isWord = usesLetters ? hasCapitalisedWord : hasLetters;
  return (word) => !marks.isEntry(word) && (!hasOnlyGridCharacters(word) || isWord(word));
}

/** Which word of the last row is a number that the rows above have no place for, unless it could be an extra entry. */
function placeOfNumber({ text }: Row, above: Row[], { notation, marks }: Page): number | undefined {
  const rows = above.filter((row) => !mayBeRule(row));
  const [words, model] = [wordsOf(text), wordsOf(rows.at(-1)?.text ?? '')];
  const number = words[model.length] ?? '';
  if (model.length === 0 || !isRating(number) || rows.some((row) => EMPTY_CELL.test(row.text))) return undefined;

  const areGroups = model.length < rows.filter((row) => !hasWord(row.text)).length;
  if (areGroups) {
    const hasSameGroups = model.every((group, index) => group.length === words[index].length);
    return hasSameGroups && !notation.isBoard && (model.length === 1 || number.length > 1) ? model.length : undefined;
  }
  const side = model.length;
  const limit = Math.max(side < 9 ? Math.max(side * side, 16) : side, valueLimit(notation, side));
  return marks.isEntry(number) && (notation.isBoard || Number(number) <= limit) ? undefined : side;
}
