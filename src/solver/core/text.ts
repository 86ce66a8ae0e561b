const NEEDS_TIDYING = /[^\t\n -~]/;
const LINE_END = /\r\n?|[\u0085\u2028\u2029]/g;
/** Unicode spaces, and the invisible marks that copying from a web page leaves behind. */
const SPACE = /[\p{Zs}\v\f\u200b\u200e\u200f\u2060\ufeff]/gu;
const FULL_WIDTH = /[\uff01-\uff5e]/g;
const FULL_WIDTH_OFFSET = 0xfee0;
const MARK_RUN = /(\p{M}{30})/u;

/** Gives text LF line ends, plain spaces, ordinary-width signs and composed accents. Tabs stay. */
export function tidy(text: string): string {
  if (!NEEDS_TIDYING.test(text)) return text;
  return (
    text
      .replace(/^\ufeff/, '')
      .replace(LINE_END, '\n')
      .replace(SPACE, ' ')
      .replace(FULL_WIDTH, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET))
      // Normalising takes quadratic time on one endless run of combining marks, so such runs are cut up.
      .split(MARK_RUN)
      .map((piece) => piece.normalize('NFC'))
      .join('')
  );
}

export interface Line {
  /** 1-based. */
  number: number;
  text: string;
}

const COMMENT = /^[ \t]*#/;

/** The tidied lines of a text, without its comments. Lazy, so that a reader can refuse a huge text early. */
export function* readLines(text: string): Generator<Line> {
  const tidied = tidy(text);
  for (let start = 0, number = 1; start < tidied.length; number++) {
    const newline = tidied.indexOf('\n', start);
    const end = newline < 0 ? tidied.length : newline;
    const line = tidied.slice(start, end);
    if (!COMMENT.test(line)) yield { number, text: line };
    start = end + 1;
  }
}

export const isBlank = (line: Line): boolean => line.text.trim() === '';

/** The 1-based column of an offset, counting a surrogate pair as one character. */
export const columnAt = (line: string, offset: number): number => [...line.slice(0, offset)].length + 1;

/** Puts lines back together, with an empty one for each that was dropped, so that they keep their distances. */
export const joinLines = (lines: Line[]): string =>
  lines.map(({ number, text }, index) => '\n'.repeat(index && number - lines[index - 1].number) + text).join('');
