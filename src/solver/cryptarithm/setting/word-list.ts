import type { Budget } from '../../core/budget.ts';
import {
  describeCharacter,
  formatCount,
  invalidRequest,
  type Position,
  PuzzleError,
  quote,
} from '../../core/errors.ts';
import { LIMITS } from '../../core/limits.ts';
import { range } from '../../core/numbers.ts';
import { columnAt, readLines, requireText, tidy, UNDECODED, undecodedError } from '../../core/text.ts';
import { listed } from '../../core/words.ts';
import { Alphabet } from '../alphabet.ts';
import { inCapitals, type Lexicon, type Order, type WordsInput } from './order.ts';

export interface ListedWord {
  text: string;
  /** Its letters, numbered across the whole list. */
  letters: number[];
  /** A bit for each letter. Past 32 they share bits, so a count of bits may fall short of the letters. */
  mask: number;
  /** The number that it names, or that a key makes of it. A puzzle must then be true of the values too. */
  value?: bigint;
}

export interface WordList {
  words: ListedWord[];
  /** The only word that may stand on the right. */
  result?: ListedWord;
  /** The mask of the letters that a puzzle must have. */
  wanted: number;
  operandCounts: number[];
  /** Why the words can make no puzzle, if that is plain. */
  shortage?: string;
}

const NOT_A_LETTER = /[^\p{L}\p{M}]/u;
/** Number words run to the first of these, and a caller may list any up to the second. */
const [LAST_NUMBER, LAST_LISTED_NUMBER] = [100, 1000];

const maskOf = (letters: number[]) => letters.reduce((mask, letter) => mask | (1 << letter), 0);

/** The words that an order may use: the caller's, the names of numbers, or the common ones. */
export function wordListFor(order: Order, lexicon: Lexicon, budget: Budget): WordList {
  const { numberWords, keyLetters, operandCount, allowRepeats } = order;
  const nameOf = numberWords && lexicon.numberNamer(numberWords);
  const last = order.words || order.result ? LAST_LISTED_NUMBER : LAST_NUMBER;
  const names = nameOf
    ? range(last + 1).map((number) => tidy(nameOf(number)).replace(/[^\p{L}\p{M}]/gu, ''))
    : undefined;
  const input = order.words ?? names?.slice(1, LAST_NUMBER + 1).reverse() ?? lexicon.commonWords();
  const alphabet = new Alphabet(false);
  const { list, result } = readWordList(
    input,
    alphabet,
    budget,
    order.words ? order.result : inCapitals(order.result ?? ''),
  );

  const missing = order.wanted.filter((letter) => alphabet.find(letter) === undefined);
  if (missing.length > 0) throw invalidRequest(`phrase has ${listed(missing)}, which none of the words has.`);
  if (names) for (const word of list) word.value = numberCalled(word, names);
  const key = keyLetters?.map((letter) => alphabet.find(letter));
  const words = key ? valuedByKey(list, key) : list;

  const operandCounts = names && !operandCount ? [2, 3, 4, 5] : [operandCount ?? 2];
  const [fewest] = operandCounts;
  const isShort = list.length <= fewest && !allowRepeats;
  return {
    words,
    result,
    wanted: maskOf(order.wanted.map((letter) => alphabet.find(letter) as number)),
    operandCounts,
    shortage: isShort ? `${fewest} operands and a result need ${fewest + 1} different words` : undefined,
  };
}

function numberCalled({ text }: ListedWord, names: string[]): bigint {
  // Capitals lose some accents, and differ between languages.
  const number = names.includes(text) ? names.indexOf(text) : names.findIndex((name) => bare(name) === bare(text));
  if (number >= 0) return BigInt(number);
  throw invalidRequest(`numberWords has no number up to 1,000 that is called ${quote(text)}.`);
}

const bare = (text: string) =>
  text
    .toUpperCase()
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '');

/** The words that a key spells as numbers. `key` has the letter of each digit. */
function valuedByKey(list: ListedWord[], key: (number | undefined)[]): ListedWord[] {
  const words = list.filter(({ letters }) => letters[0] !== key[0] && letters.every((letter) => key.includes(letter)));
  for (const word of words) {
    word.value = word.letters.reduce((value, letter) => value * BigInt(key.length) + BigInt(key.indexOf(letter)), 0n);
  }
  return words;
}

/** The different words of a list, in order, and then `result` if it is new. Words that differ only in case are the same. */
function readWordList(input: WordsInput, alphabet: Alphabet, budget: Budget, result?: string) {
  const words = new Map<string, ListedWord>();
  const add = (text: string, positionAt: (offset: number) => Position | undefined) => {
    requireWord(text, positionAt);
    budget.spend(20 * text.length);
    const letters = Array.from(text, (letter) => alphabet.add(letter.codePointAt(0) ?? 0));
    const key = letters.join();
    if (!words.has(key)) words.set(key, { text, letters, mask: maskOf(letters), value: undefined });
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
  return { list: [...words.values()], result: onlyResult };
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
