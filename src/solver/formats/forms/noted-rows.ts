import { undress } from '../dressing.ts';
import { fitLines } from '../fit.ts';
import type { Form, Page } from '../form.ts';
import { hasOnlyGridCharacters, valueLimit } from '../marks.ts';
import { hasCapitalisedWord, hasWord, isRating } from '../prose.ts';
import { mayBeRule, most, type Row, WORDS, wordsOf } from '../rows.ts';

const MOST_LINES = 220;
const MOST_LENGTH = 2000;

/** Rows with words after them, or with a rating or a number after the last. */
export const notedRows: Form = (page) => {
  const { rows, marks } = page;
  if (rows.length < 3 || rows.length > MOST_LINES || rows.some(({ text }) => text.length > MOST_LENGTH))
    return undefined;
  const hasLetters = (word = '') => /[a-wyz]/i.test(word) && !marks.isEntry(word);
  const usesLetters =
    most(rows, ({ text }) => hasLetters(wordsOf(text)[0])) ||
    most(rows, ({ text }) => /(?<![a-z])[a-wyz](?![a-z])/i.test(text));
  const isWord = (word: string) =>
    !marks.isEntry(word) &&
    (!hasOnlyGridCharacters(word) || (usesLetters ? hasCapitalisedWord(word) : hasLetters(word)));

  const startsWithWord = ({ text }: Row) =>
    wordsOf(text)
      .slice(0, 1)
      .some((word) => isWord(word) && /\p{L}/u.test(word));

  const last = rows.findLastIndex((row) => !mayBeRule(row) && !startsWithWord(row));
  const bare = rows.map((row, index) => {
    const words = [...row.text.matchAll(WORDS)];
    let start = startsWithWord(row) ? -1 : words.findIndex(([word], place) => place > 0 && isWord(word));
    if (index === last)
      start =
        startOfNumber(
          words.map(([word]) => word),
          rows.slice(0, last),
          page,
        ) ?? start;
    // Only a space shows that what follows is not one more cell.
    if (start <= 0 || (!hasWord(row.text) && row.text[words[start].index - 1] !== ' ')) return row;
    const note = row.text.slice(words[start].index);
    const isNote = hasWord(note) || (index === last && (isRating(words[start][0]) || /^[#(]/.test(note)));
    return isNote ? { ...row, text: row.text.slice(0, words[start].index).replace(/[,;\t]$/, '') } : row;
  });
  return bare.some((row, index) => row !== rows[index]) ? fitLines(undress(bare), page) : undefined;
};

/** Which word of the last row is a number that the rows above have no place for, and that could not be one entry too many. */
function startOfNumber(words: string[], above: Row[], { notation, marks }: Page): number | undefined {
  const model = wordsOf(above.findLast((row) => !mayBeRule(row))?.text ?? '');
  const number = words[model.length];
  if (number === undefined || !isRating(number) || above.some(({ text }) => /[,;\t] *[,;\t]|^[,;\t]/.test(text)))
    return undefined;
  const isSeparated = model.length >= above.filter((row) => !mayBeRule(row) && !hasWord(row.text)).length;
  if (!isSeparated)
    return notation.isBoard ||
      (model.length > 1 && number.length < 2) ||
      model.some((word, index) => word.length !== words[index].length)
      ? undefined
      : model.length;
  const limit = model.length < 9 ? Math.max(model.length ** 2, 16) : model.length;
  const mayBeEntry =
    marks.isEntry(number) &&
    (notation.isBoard || Number(number) <= Math.max(limit, valueLimit(notation, model.length)));
  return mayBeEntry ? undefined : model.length;
}
