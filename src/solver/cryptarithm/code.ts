// A phrase in the digits of a puzzle's solution, which a solver turns back into letters.
import { describeCharacter, invalidRequest } from '../core/errors.ts';
import type { Assignment } from '../core/search.ts';
import { tidy } from '../core/text.ts';
import { type Alphabet, isBlankName } from './alphabet.ts';
import { digitText } from './fill.ts';
import type { Puzzle } from './puzzle.ts';

/** Anything but a letter stays as it is. */
export const encode = (phrase: string, alphabet: Alphabet, digits: Assignment): string =>
  phrase.replace(/[\p{L}\p{M}]/gu, (letter) => digitText(digits[alphabet.find(letter) as number]));

/** A digit that no letter has becomes `?`, and one that several share becomes all of them, in brackets. */
export function decoderOf(code: string, { base, letters }: Puzzle): (digits: Assignment) => string {
  const text = tidy(code).replace(/\s+/g, ' ').trim();
  const stray = text.match(/[\p{L}\p{N}]/gu)?.find((symbol) => Number.isNaN(Number.parseInt(symbol, base)));
  if (stray) throw invalidRequest(`code has ${describeCharacter(stray)}, which is no digit in base ${base}.`);
  return (digits) => {
    const owners = Array.from({ length: base }, (): string[] => []);
    for (const [index, letter] of letters.entries()) if (!isBlankName(letter)) owners[digits[index]].push(letter);
    return text.replace(/[\da-z]/gi, (digit) => {
      const own = owners[Number.parseInt(digit, base)];
      return own.length > 1 ? `[${own.join('')}]` : (own[0] ?? '?');
    });
  };
}
