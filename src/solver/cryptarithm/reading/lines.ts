import { type Line, tidy } from '../../core/text.ts';

const COMMENT = /^[ \t]*#/;
/** Where `#` is a blank, only one that comes before a space and a word starts a comment. */
const WORDY_COMMENT = /^[ \t]*#+[ \t]+\p{L}{2}/u;
const NOT_PLAIN = /[^ -"$-~]/;

export const isComment = (text: string, blanks: string): boolean =>
  (blanks.includes('#') ? WORDY_COMMENT : COMMENT).test(text);

/** The tidied lines of a text, comments and all. */
export function* everyLine(text: string): Generator<Line> {
  const tidied = tidy(text);
  for (let start = 0, number = 1; start <= tidied.length; number++) {
    const newline = tidied.indexOf('\n', start);
    const end = newline < 0 ? tidied.length : newline;
    yield { number, text: tidied.slice(start, end) };
    start = end + 1;
  }
}

/** The lines of a text that are neither blank nor comments. */
export function contentLines(text: string, blanks: string): Line[] {
  const holdsContent = (line: Line) => line.text.trim() !== '' && !isComment(line.text, blanks);
  // Most puzzles are one line of ASCII, and are solved in microseconds.
  if (!NOT_PLAIN.test(text)) return text.trim() === '' ? [] : [{ number: 1, text }];
  return [...everyLine(text)].filter(holdsContent);
}
