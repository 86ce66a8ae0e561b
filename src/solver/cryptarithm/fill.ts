import type { Assignment } from '../core/search.ts';
import { tidy } from '../core/text.ts';
import type { Speller } from './reading/speller.ts';

export const LINE_END = /\r\n?|[\n\u0085\u2028\u2029]/;

/** A digit as one character: 10 to 35 are A to Z. */
export const digitText = (digit: number): string => digit.toString(36).toUpperCase();

/** Makes a function that gives the puzzle's own text, less the blank lines round it, with a solution's digits put in. */
export function fillerOf(text: string, { spans, words }: Speller): (digits: Assignment) => string {
  // Spans count in tidied text. A line that tidying has made shorter or longer can only be shown tidied.
  const lines = text
    .replace(/^\ufeff/, '')
    .split(LINE_END)
    .map((line) => (tidy(line).length === line.length ? line : tidy(line)));
  const starts = [0];
  for (const line of lines) starts.push(starts[starts.length - 1] + line.length + 1);
  const whole = lines.join('\n');
  const holdsText = (line: string) => tidy(line).trim() !== '';

  const pieces: string[] = [];
  const letters: number[] = [];
  let copied = starts[lines.findIndex(holdsText)];
  spans.forEach(({ line, start, end, text: symbols }, index) => {
    let offset = starts[line.number - 1] + start;
    let place = 0;
    const isSymbol = new Set(symbols);
    for (const character of line.text.slice(start, end)) {
      const symbol = isSymbol.has(character) ? words[index][place++] : -1;
      if (symbol >= 0) {
        pieces.push(whole.slice(copied, offset));
        letters.push(symbol);
        copied = offset + character.length;
      }
      offset += character.length;
    }
  });
  const rest = whole.slice(copied, starts[lines.findLastIndex(holdsText) + 1] - 1);
  return (digits) => pieces.map((piece, index) => piece + digitText(digits[letters[index]])).join('') + rest;
}
