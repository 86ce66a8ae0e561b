import { type Position, PuzzleError } from './errors.ts';

const NEEDS_TIDYING = /[^\t\n -~]/;
const NEEDS_MORE_THAN_LINE_ENDS = /[^\t\n -~](?<!\r(?=\n))/;
/** Unicode spaces, and the invisible marks that copying from a web page leaves behind. */
const SPACES = '\v\f\u00a0\u1680\u200e\u200f\u202f\u205f\u2060\u3000\ufeff';
const FULL_WIDTH_OFFSET = 0xfee0;
const [LF, CR, SPACE, BYTE_ORDER_MARK] = [0x0a, 0x0d, 0x20, 0xfeff];
const CHUNK = 8192;
const MAY_COMPOSE = /[\u0300-\uffff]/;
const MARK_RUN = /(\p{M}{30})/u;

/** What each UTF-16 unit becomes, or 0 if it stays. */
const PLAIN = new Uint8Array(0x10000).fill(SPACE, 0x2000, 0x200c);
for (const space of SPACES) PLAIN[space.charCodeAt(0)] = SPACE;
for (const lineEnd of [CR, 0x85, 0x2028, 0x2029]) PLAIN[lineEnd] = LF;
for (let wide = 0xff01; wide <= 0xff5e; wide++) PLAIN[wide] = wide - FULL_WIDTH_OFFSET;

/** Gives text LF line ends, plain spaces and ordinary-width signs, in one pass. Tabs stay. */
export function plainForms(text: string): string {
  if (!NEEDS_TIDYING.test(text)) return text;
  if (!NEEDS_MORE_THAN_LINE_ENDS.test(text)) return text.replaceAll('\r\n', '\n');
  const chunks: string[] = [];
  const codes: number[] = [];
  for (let index = text.charCodeAt(0) === BYTE_ORDER_MARK ? 1 : 0; index < text.length; ) {
    let length = 0;
    while (length < CHUNK && index < text.length) {
      const code = text.charCodeAt(index++);
      if (code === CR && index < text.length && text.charCodeAt(index) === LF) index++;
      codes[length++] = PLAIN[code] || code;
    }
    codes.length = length;
    chunks.push(String.fromCharCode.apply(null, codes));
  }
  return chunks.join('');
}

/** As `plainForms`, with composed accents too. */
export function tidy(text: string): string {
  const plain = plainForms(text);
  if (!MAY_COMPOSE.test(plain)) return plain;
  // Normalising takes quadratic time on one endless run of combining marks, so such runs are left as they are.
  return plain
    .split(MARK_RUN)
    .map((piece, index) => (index % 2 === 1 ? piece : piece.normalize('NFC')))
    .join('');
}

export interface Line {
  /** 1-based. */
  number: number;
  text: string;
}

/** A spreadsheet's error in the first cell leaves the line a row. */
const ERROR_CELL = /^#(?:[A-Z]{3,5}[!?]|DIV\/0!|N\/A)[,;\t]/;

export const isComment = (text: string): boolean => text.trimStart().startsWith('#') && !ERROR_CELL.test(text);

/** Every line of a text in plain forms. Lazy, so that a reader can refuse a huge text early. */
export function* linesOf(text: string): Generator<Line> {
  for (let start = 0, number = 1; start < text.length; number++) {
    const newline = text.charCodeAt(start) === LF ? start : text.indexOf('\n', start);
    const end = newline < 0 ? text.length : newline;
    yield { number, text: text.slice(start, end) };
    start = end + 1;
  }
}

/** The tidied lines of a text, without its comments. */
export function* readLines(text: string): Generator<Line> {
  for (const line of linesOf(tidy(text))) if (!isComment(line.text)) yield line;
}

export const isBlank = (line: Line): boolean => line.text.trim() === '';

/** The 1-based column of an offset, counting a surrogate pair as one character. */
export const columnAt = (line: string, offset: number): number => [...line.slice(0, offset)].length + 1;

/** Puts lines back together, with an empty one for each that was dropped, so that they keep their distances. */
export const joinLines = (lines: Line[]): string =>
  lines.map(({ number, text }, index) => '\n'.repeat(index && number - lines[index - 1].number) + text).join('');

/** The first bytes of some files, as they look once they have been decoded as UTF-8. */
const SIGNATURES: [RegExp, string][] = [
  [/^(?:.PNG\s|\ufffd{3,4}..(?:JFIF|Exif)|GIF8[79]a|RIFF.{1,4}WEBP|.{4}ftyp(?:hei|avif|mif1))/s, 'an image'],
  [/^%PDF-\d/, 'a PDF'],
  [/^PK\p{Cc}{2}/u, 'a ZIP archive, such as a spreadsheet or a document'],
];
/** Controls that no editor saves. A terminal's escape and the end-of-file mark of DOS may stand in text. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what it looks for
const CONTROLS = /[\0-\x08\x0e-\x19\x1c-\x1f]/g;
const SAMPLE_LENGTH = 1024;
/** Fewer are stray characters, whose place a reader can name. */
const MIN_CONTROLS = 4;

/** Refuses an image or another binary file, by its first bytes. */
export function requireText(text: string): void {
  const start = text.slice(0, SAMPLE_LENGTH);
  if (!NEEDS_TIDYING.test(start) && !start.startsWith('%PDF')) return;
  const known = SIGNATURES.find(([signature]) => signature.test(start))?.[1];
  if (!known && (start.match(CONTROLS)?.length ?? 0) < MIN_CONTROLS) return;
  const message = `This is ${known ?? 'a binary file'}, and not text. Type the puzzle out, or save it as UTF-8 text.`;
  throw new PuzzleError('invalid_character', message);
}

/** What a byte that is not UTF-8 was decoded as. */
export const UNDECODED = '\ufffd';

export const undecodedError = (position?: Position): PuzzleError =>
  new PuzzleError(
    'invalid_character',
    'A byte here is not UTF-8. Save the file as UTF-8, and send it again.',
    position,
  );
