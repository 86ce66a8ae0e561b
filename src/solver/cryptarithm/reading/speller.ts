import { range } from '../../core/numbers.ts';
import { Alphabet } from '../alphabet.ts';
import type { Word } from '../layout.ts';
import { blanksOf, type Pass } from './pass.ts';
import { isAsciiLetter, misfit, type Token } from './tokens.ts';

const BLANKS = new Set([...'?□■*._'].map((blank) => blank.charCodeAt(0)));

/** Turns the numbers of a text into words, and remembers where they stood. It must be given them in reading order. */
export class Speller {
  readonly base: number;
  readonly alphabet: Alphabet;
  readonly spans: Token[] = [];
  /** One for each of `spans`. */
  readonly words: Word[] = [];
  private readonly blanks: string;
  private readonly aliases?: Map<number, number>;

  constructor({ rules, aliases }: Pick<Pass, 'rules' | 'aliases'>) {
    this.base = rules.base ?? 10;
    this.alphabet = new Alphabet(rules.caseSensitive ?? false);
    this.blanks = blanksOf(rules);
    this.aliases = aliases;
  }

  spell(number: Token): Word {
    const word: number[] = [];
    const { text } = number;
    for (let offset = 0; offset < text.length; offset++) {
      const written = text.codePointAt(offset) ?? 0;
      if (written > 0xffff) offset++;
      const code = this.aliases?.get(written) ?? written;
      if (
        (!isAsciiLetter(code) && BLANKS.has(code)) ||
        (this.blanks !== '' && this.blanks.includes(String.fromCodePoint(code)))
      )
        word.push(this.alphabet.addBlank());
      else if (code > 57) word.push(this.alphabet.add(code));
      else if (code - 48 < this.base) word.push(~(code - 48));
      else {
        const character = text[offset];
        const at = { ...number, start: number.line.text.indexOf(character, number.start) };
        const message = `Expected a digit below ${this.base}, the base, but found ${character}.`;
        throw misfit(at, `${message} Quote a decimal constant: '${character}'.`);
      }
    }
    this.spans.push(number);
    this.words.push(word);
    return word;
  }

  /** Takes the numbers of a layout in any order, and returns their words in that order. */
  spellAll(numbers: Token[]): Word[] {
    const byPlace = (a: Token, b: Token) => a.line.number - b.line.number || a.start - b.start;
    const words: Word[] = numbers.map(() => []);
    for (const index of range(numbers.length).sort((a, b) => byPlace(numbers[a], numbers[b])))
      words[index] = this.spell(numbers[index]);
    return words;
  }
}
