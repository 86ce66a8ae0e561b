import { describeCharacter, quote } from '../../core/errors.ts';
import { blanksOf, type Pass } from './pass.ts';
import type { Speller } from './speller.ts';
import { hasSmallLetter } from './tokens.ts';

/** Latin, Cyrillic and Greek, with the letters that look alike in the same places. */
const SCRIPTS = [
  { pattern: /[A-Za-z]/g, alike: 'ABCEHIJKMNOPSTXYZaceijopsxy' },
  { pattern: /\p{Script=Cyrillic}/gu, alike: 'АВСЕНІЈКМ ОРЅТХУ асеіјорѕху' },
  { pattern: /\p{Script=Greek}/gu, alike: 'ΑΒ ΕΗΙ ΚΜΝΟΡ ΤΧΥΖ     ο    ' },
];
const MAY_LOOK_ALIKE = /[0\u0370-\u04ff]/;

/** Meets the doubts about which characters are one letter. Returns true if the words must be spelt again. */
export function doubtLetters(text: string, speller: Speller, pass: Pass, isWorking: boolean): boolean {
  const { blank, caseSensitive } = pass.rules;
  // Each has a quick test first, since most puzzles raise none.
  if (caseSensitive) return false;
  const met = pass.doubts.length;
  if (blank === undefined && /[x口]|X[^X]*X/.test(text)) doubtX(speller, pass);
  if (caseSensitive === undefined && hasSmallLetter(text) && /\p{Lu}/u.test(text)) doubtCase(speller, pass);
  if (!pass.rules.caseSensitive && MAY_LOOK_ALIKE.test(text)) doubtLookAlikes(speller, pass, isWorking);
  return pass.doubts.length > met;
}

const textOf = ({ spans }: Speller) => spans.reduce((all, { text }) => all + text, '');

/**
 * An x or a box-shaped 口 that recurs, where no other letter is written like it, is often the mark of a missing digit.
 */
function doubtX(speller: Speller, pass: Pass): void {
  const all = textOf(speller);
  const x = [...'xX口'].find((mark) => all.includes(mark)) ?? 'x';
  const at = speller.spans.find(({ text }) => text.length > 1 && text.includes(x));
  if (!at || all.indexOf(x) === all.lastIndexOf(x) || (x === 'x' ? /(?!x)\p{Ll}/u : /(?![X口])\p{L}/u).test(all))
    return;
  const isBlank = pass.takes(at, `Each ${x} is a missing digit of its own.`, `Each ${x} is the same digit.`);
  pass.settle({ blank: isBlank ? x : '?' });
}

/** A letter in both cases is one letter where the words are only capitalised, as in `Send + More = Money`. */
function doubtCase({ spans }: Speller, pass: Pass): void {
  const words = spans.map(({ text }) => text);
  const letters = new Set(words.join(''));
  for (const blank of blanksOf(pass.rules)) letters.delete(blank);
  const capital = [...letters].find((letter) => letter.toLowerCase() !== letter && letters.has(letter.toLowerCase()));
  const isCapitalised = (word: string) => !/.\p{Lu}/u.test(word) && !/^\p{Lu}/u.test(/^(.)\1/iu.exec(word)?.[0] ?? '');
  if (!capital || (words.every(isCapitalised) && words.some(({ length }) => length > 2))) return;
  const pair = `${quote(capital)} and ${quote(capital.toLowerCase())}`;
  const at = spans.find(({ text }) => text.includes(capital)) ?? spans[0];
  pass.settle({ caseSensitive: !pass.takes(at, `${pair} are one letter.`, `${pair} are different letters.`) });
}

/** A letter of another script, or a 0 among letters, may be a slip for the letter of the puzzle that it looks like. */
function doubtLookAlikes(speller: Speller, pass: Pass, isWorking: boolean): void {
  const { spans, alphabet } = speller;
  const all = textOf(speller);
  // Among Latin letters only a 0 can be a slip, and not in working.
  if (isWorking && !/[^ -~□■]/.test(all)) return;
  const aliases = new Map<number, number>();
  const scripts = SCRIPTS.filter(({ pattern }) => all.search(pattern) >= 0);
  const countOf = ({ pattern }: (typeof SCRIPTS)[0]) => all.match(pattern)?.length ?? 0;
  const [main, ...others] = scripts.sort((a, b) => countOf(b) - countOf(a));
  const alias = (character: string, twin: string) => {
    if (all.includes(character) && alphabet.find(twin) !== undefined)
      aliases.set(character.charCodeAt(0), twin.charCodeAt(0));
  };
  for (const { alike } of others) for (const [place, letter] of [...alike].entries()) alias(letter, main.alike[place]);
  const hasStrayZero = all.includes('0') && !/[1-9]/.test(all) && spans.some(({ text }) => /\p{L}0|0\p{L}/u.test(text));
  if (hasStrayZero && main && !isWorking) alias('0', main.alike[SCRIPTS[0].alike.indexOf('O')]);
  if (aliases.size === 0) return;
  const [character, twin] = String.fromCharCode(...[...aliases][0]);
  const [stray, usual] = [character, twin].map(describeCharacter);
  const at = spans.find(({ text }) => text.includes(character)) ?? spans[0];
  if (pass.takes(at, `${stray} is a slip for ${usual}.`, `${stray} is not ${usual}.`)) pass.aliases = aliases;
  else pass.settle({ caseSensitive: true });
}
