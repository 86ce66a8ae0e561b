import { describeCharacter, formatCount, type Position, PuzzleError, quote } from '../../core/errors.ts';
import { LIMITS } from '../../core/limits.ts';
import { columnAt, readLines, requireText, tidy, UNDECODED, undecodedError } from '../../core/text.ts';
import { Alphabet } from '../alphabet.ts';

/** Text with words between spaces, commas, semicolons or line ends, or the words themselves. */
export type WordsInput = string | readonly string[];

export interface ListedWord {
  text: string;
  /** Its letters, numbered across the whole list. */
  letters: number[];
}

const NOT_A_LETTER = /[^\p{L}\p{M}]/u;

/** The different words of a list, in order, and then `result` if it is new. Words that differ only in case are the same. */
export function readWordList(input: WordsInput, result?: string): { list: ListedWord[]; onlyResult?: ListedWord } {
  const alphabet = new Alphabet(false);
  const words = new Map<string, ListedWord>();
  const add = (text: string, positionAt: (offset: number) => Position | undefined) => {
    requireWord(text, positionAt);
    const letters = Array.from(text, (letter) => alphabet.add(letter.codePointAt(0) ?? 0));
    const key = letters.join();
    if (!words.has(key)) words.set(key, { text, letters });
    return words.get(key);
  };
  const addListed: typeof add = (text, positionAt) => {
    const word = add(text, positionAt);
    if (words.size <= LIMITS.words) return word;
    throw new PuzzleError('too_large', `A list has at most ${formatCount(LIMITS.words)} different words. Shorten it.`);
  };

  if (typeof input === 'string') {
    requireText(input);
    for (const { number, text } of readLines(input)) {
      for (const word of text.matchAll(/[^\s,;]+/g)) {
        addListed(word[0], (offset) => ({ line: number, column: columnAt(text, word.index + offset) }));
      }
    }
  } else {
    for (const word of input) addListed(tidy(word).trim(), () => undefined);
  }
  if (words.size === 0)
    throw new PuzzleError('empty_puzzle', 'There are no words. Send a list such as SEND MORE MONEY.');
  const onlyResult = result ? add(tidy(result).trim(), () => undefined) : undefined;
  return { list: [...words.values()], onlyResult };
}

function requireWord(text: string, positionAt: (offset: number) => Position | undefined): void {
  if (text === '') throw new PuzzleError('syntax_error', 'One of the words is empty. Remove it.');
  if (text.length > LIMITS.listedWordLength) {
    const message = `A listed word has at most ${LIMITS.listedWordLength} letters, and ${quote(text)} has more.`;
    throw new PuzzleError('too_large', message, positionAt(0));
  }
  const stray = NOT_A_LETTER.exec(text);
  if (!stray) return;
  if (stray[0] === UNDECODED) throw undecodedError(positionAt(stray.index));
  const message = `${quote(text)} has ${describeCharacter(stray[0])}, but a word has only letters. Mend or remove it.`;
  throw new PuzzleError('invalid_character', message, positionAt(stray.index));
}
