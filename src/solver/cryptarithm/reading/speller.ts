import type { Budget } from '../../core/budget.ts';
import { type Position, PuzzleError } from '../../core/errors.ts';
import { columnAt, type Line } from '../../core/text.ts';
import { Alphabet } from '../alphabet.ts';
import type { Word } from '../layout.ts';

/** A stretch of one line. */
export interface Span {
  line: Line;
  start: number;
  end: number;
}

export interface SpellingRules {
  base: number;
  caseSensitive: boolean;
  /** The characters that the `blank` option names. */
  blanks: string;
  /** Present if the text is long enough for its reading to be cut short. */
  budget?: Budget;
}

/** For one pass over a line or a word. A long text is mostly read before the compiler has warmed up. */
export const workToRead = (characters: number): number => 50 + 10 * characters;

export const positionOf = ({ line, start }: Pick<Span, 'line' | 'start'>): Position => ({
  line: line.number,
  column: columnAt(line.text, start),
});

/** Whether a character is a blank wherever it stands. */
export const isBlankSign = (character: string, blanks: string): boolean =>
  character === '?' || character === '□' || character === '■' || blanks.includes(character);

/** Whether a character inside a number only sets its digits apart. */
export const isSeparator = (character: string, blanks: string): boolean =>
  " \t,'’".includes(character) && !blanks.includes(character);

/** Turns the numbers of a text into words, and remembers where they stood. It must be given them in reading order. */
export class Speller {
  readonly base: number;
  readonly blanks: string;
  readonly budget?: Budget;
  readonly alphabet: Alphabet;
  readonly spans: Span[] = [];
  /** One for each of `spans`. */
  readonly words: Word[] = [];

  constructor({ base, caseSensitive, blanks, budget }: SpellingRules) {
    this.base = base;
    this.blanks = blanks;
    this.budget = budget;
    this.alphabet = new Alphabet(caseSensitive);
  }

  spell(span: Span): Word {
    const { line, start, end } = span;
    const word: number[] = [];
    this.budget?.spend(workToRead(end - start));
    for (let offset = start; offset < end; offset++) {
      const code = line.text.codePointAt(offset) ?? 0;
      if (code >= 48 && code <= 57) {
        word.push(~this.requireDigit(code - 48, line, offset));
      } else if (code > 64 && code < 128 && this.blanks === '') {
        word.push(this.alphabet.add(code));
      } else {
        const character = String.fromCodePoint(code);
        offset += character.length - 1;
        if (isSeparator(character, this.blanks)) continue;
        const isBlank = character === '*' || character === '.' || isBlankSign(character, this.blanks);
        word.push(isBlank ? this.alphabet.addBlank() : this.alphabet.add(code));
      }
    }
    this.spans.push(span);
    this.words.push(word);
    return word;
  }

  /** Takes the numbers of a layout in any order, and returns their words in that order. */
  spellAll(spans: Span[]): Word[] {
    const inReadingOrder = spans.toSorted((a, b) => a.line.number - b.line.number || a.start - b.start);
    const words = new Map(inReadingOrder.map((span) => [span, this.spell(span)]));
    return spans.map((span) => words.get(span) as Word);
  }

  private requireDigit(digit: number, line: Line, start: number): number {
    if (digit < this.base) return digit;
    throw new PuzzleError(
      'syntax_error',
      `Expected a digit below ${this.base}, the base, but found ${digit}. Quote a decimal constant: '${digit}'.`,
      positionOf({ line, start }),
    );
  }
}
