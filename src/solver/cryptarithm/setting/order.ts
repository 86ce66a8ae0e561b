import { describeCharacter, invalidRequest } from '../../core/errors.ts';
import { isSet } from '../../core/fields.ts';
import type { Random } from '../../core/random.ts';
import { tidy } from '../../core/text.ts';
import { listed } from '../../core/words.ts';
import { DIFFICULTIES, DIFFICULTY_NAMES } from '../../explain/rating.ts';
import { readBand } from '../../generate/band.ts';
import { randomFor, readSeed } from '../../generate/seeds.ts';
import type { Band } from '../../model/deduction.ts';
import { Alphabet } from '../alphabet.ts';
import type { CryptarithmOrder } from './schema.ts';

/** Text with words between spaces, commas, semicolons or line ends, or the words themselves. */
export type WordsInput = string | readonly string[];

/** The words that the solver is lent, since it loads nothing itself. */
export interface Lexicon {
  /** In upper case. */
  commonWords(): readonly string[];
  /** Gives the name of a number. Throws if the language is not known. */
  numberNamer(language: string): (number: number) => string;
  /** Whether chance has spelt, anywhere in a text, what no classroom should see. */
  isRude(text: string): boolean;
}

export interface StatedOrder extends CryptarithmOrder {
  words?: WordsInput;
}

export interface Order extends StatedOrder {
  base: number;
  style: NonNullable<CryptarithmOrder['style']>;
  band?: Band;
  /** The different letters of the phrase. */
  wanted: string[];
  /** By digit. */
  keyLetters?: string[];
  /** Absent where every puzzle is listed in order. */
  random?: Random;
}

const WORKINGS = { '+': 'sum', '-': 'difference', '*': 'multiplication' } as const;
export const LATIN_LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** A letter such as ß, whose capital is two letters, stays as it is. */
export const inCapitals = (text: string): string =>
  text.replace(/\p{Ll}/gu, (letter) => (letter.toUpperCase().length > letter.length ? letter : letter.toUpperCase()));

/** Refuses options that make no sense together. Clients send the defaults, so those never clash. A mix is several orders. */
export function readOrders(stated: StatedOrder): Order[] {
  const { words, numberWords, key, seed, difficulty, minRating, maxRating, base = 10 } = stated;
  const hasList = words !== undefined || Boolean(numberWords);
  const style = stated.style ?? (key && !hasList && !stated.result ? 'key' : 'words');
  const refuse = (names: (keyof StatedOrder)[], why: string) => {
    const name = names.find((each) => isSet(stated[each]) && stated[each] !== '');
    if (name) throw invalidRequest(`${name} ${why}`);
  };
  if (style === 'words') refuse(['working', 'digits'], 'is for puzzles in rows. Set style=skeleton or style=key.');
  else refuse(['words', 'numberWords', 'result', 'allowRepeats'], `is for style=words, not style=${style}. Keep one.`);
  if (style !== 'words') refuse(['countOnly'], `cannot count style=${style}, which is made at random. Keep one.`);
  if (style === 'skeleton') refuse(['key', 'phrase'], 'needs letters, and style=skeleton has none. Set style=key.');
  if (key) refuse(['numberWords'], 'and key would each decide what a word is worth. Keep one.');
  if (style === 'key' && !key && base > LATIN_LETTERS.length) {
    throw invalidRequest(`base=${base} has more digits than English has letters. Set key, with a letter for each.`);
  }

  const keyLetters = key ? readKey(key, base) : undefined;
  const phrase = stated.phrase ? inCapitals(tidy(stated.phrase)) : undefined;
  const wanted = phrase ? readPhrase(phrase, base, keyLetters) : [];
  const working = style === 'words' ? undefined : readWorking(stated);
  const rate = stated.rate || (difficulty ?? minRating ?? maxRating) !== undefined;
  const { least = 0, most = Infinity } = readBand({ minRating, maxRating }) ?? {};
  const mix = DIFFICULTY_NAMES.filter((name) => DIFFICULTIES[name][0] <= most && least < DIFFICULTIES[name][1]);
  return (difficulty === 'mixed' ? mix : [difficulty]).map((part) => {
    const band = readBand({ difficulty: part, minRating, maxRating });
    // Our own words and numbers make too many puzzles to list, and the first of them would all look alike.
    const random = seed === undefined && hasList ? undefined : randomFor(readSeed(seed ?? 0), `cryptarithms ${part}`);
    return { ...stated, base, style, working, band, rate, phrase, wanted, keyLetters, random };
  });
}

function readWorking({ operator, operandCount = 2, working = WORKINGS[operator ?? '*'] }: StatedOrder) {
  if (operator && operator !== '+' && WORKINGS[operator] !== working) {
    throw invalidRequest(`operator=${operator} does not go with working=${working}. Keep one.`);
  }
  if (operandCount > 2 && (working === 'multiplication' || working === 'division')) {
    throw invalidRequest(`working=${working} has two numbers. Leave out operandCount, or set working=sum.`);
  }
  return working;
}

function readKey(key: string, base: number): string[] {
  const letters = [...inCapitals(tidy(key)).replace(/\s/g, '')];
  const stray = letters.find((letter) => !/\p{L}/u.test(letter));
  const repeat = letters.find((letter, digit) => letters.indexOf(letter) < digit);
  if (!stray && !repeat && letters.length === base) return letters;
  const fault = stray ? describeCharacter(stray) : repeat ? `${repeat} twice` : letters.length;
  throw invalidRequest(`key needs ${base} different letters, for 0 to ${base - 1} in order, but it has ${fault}.`);
}

function readPhrase(phrase: string, base: number, key?: string[]): string[] {
  const alphabet = new Alphabet(false);
  for (const [symbol] of phrase.matchAll(/[\p{L}\p{M}\p{N}]/gu)) {
    if (/\p{N}/u.test(symbol)) throw invalidRequest(`phrase has ${symbol}, which would pass for code. Spell it out.`);
    alphabet.add(symbol.codePointAt(0) as number);
  }
  const { letters } = alphabet;
  if (letters.length === 0) throw invalidRequest('phrase has no letters to encode.');
  if (letters.length > base) {
    throw invalidRequest(`phrase has ${letters.length} different letters, but there are only ${base} digits.`);
  }
  const missing = key ? letters.filter((letter) => !key.includes(letter)) : [];
  if (missing.length > 0) throw invalidRequest(`phrase has ${listed(missing)}, which key lacks. Change one of them.`);
  return letters;
}
