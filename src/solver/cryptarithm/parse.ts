import type { Alphabet } from './alphabet.ts';
import type { Puzzle } from './puzzle.ts';
import { readCryptarithm } from './read.ts';
import { parseComparisons } from './reading/parse.ts';
import { Speller } from './reading/speller.ts';
import { contentLines } from './reading/wrappers.ts';

/** @deprecated It reads no layouts. Call `readCryptarithm`, which also gives the domains and the notes. */
export function parsePuzzle(text: string, base: number, alphabet: Alphabet): Puzzle {
  readCryptarithm(text, { base });
  const speller = Object.assign(new Speller({ base, caseSensitive: false, blanks: '' }), { alphabet });
  return { base, letters: alphabet.letters, comparisons: parseComparisons(contentLines(text, ''), speller) };
}
