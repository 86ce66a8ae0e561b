// Finds f-puzzles data in a text, however a browser or a chat has escaped or wrapped it. Nothing is ever fetched.
import lz from 'lz-string';
import { type Fields, isObject } from '../core/check.ts';
import { formatCount, PuzzleError } from '../core/errors.ts';
import { LIMITS } from '../core/limits.ts';
import { isComment } from '../core/text.ts';
import { linkError } from './format.ts';

const BASE64 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
/** Packed JSON starts with N4, and with N4Ig unless it was indented. */
const START = /(?<=(?:load|fpuz(?:zles)?)(?:=|%(?:25)*3[Dd])?)N4|(?<![A-Za-z\d+/])N4Ig|(?<=scl|ctc)N4/g;
/** A line break, with what a mail program puts round it. */
const BREAK = String.raw`(?:=?[ \t]{0,80}\n[> \t]{0,80})`;
/** One character of the data: an escape of a URL, of HTML or of JSON, a break, or itself. */
const UNIT = new RegExp(
  String.raw`%(?:${BREAK}?2${BREAK}?5){0,3}(?:${BREAK}?[\dA-F]){2}|&#x?[\dA-F]{2};|\\u00[\dA-F]{2}|\\?[A-Z\d+/-]|<wbr>|${BREAK}|[ \u00ad\u200c\u200d]`,
  'iy',
);
/** What a space and a line break may stand for. A form turns each + into a space, at which a line may be broken. */
const GAPS = [
  { ' ': '+', '\n': '' },
  { ' ': '+', '\n': '+' },
  { ' ': '', '\n': '' },
];
/** The address of a puzzle that is kept on a server, or drawn in SudokuPad's own format. */
const SITE = /\b(?:sudokupad\.app|f-puzzles\.com|crackingthecryptic\.com|tinyurl\.com)\/(?!\S{0,200}[\d.]{81})\S/i;
const WORK_PER_UNIT = 20;
const CURE = 'Send a link that holds f-puzzles data, with ?load= or /fpuzzles in it, or type the rules.';

export const isFPuzzles = (text: string): boolean => /^\s*\{/.test(text) && /"grid"\s*:\s*\[\s*\[\s*\{/.test(text);

export const hasLink = (text: string): boolean =>
  isFPuzzles(text) || (text.includes('N4Ig') && text.search(START) >= 0);

/** Undefined if it would be too large to read back. */
export function pack(data: Fields): string | undefined {
  const json = JSON.stringify(data);
  const packed = json.length <= LIMITS.unpackedLength && lz.compressToBase64(json);
  return packed && packed.length <= LIMITS.linkLength ? encodeURIComponent(packed) : undefined;
}

export const endOfLine = (text: string, offset: number): number =>
  (text.indexOf('\n', offset) + 1 || text.length + 1) - 1;

export interface Link {
  /** Or why it is refused, so that a batch can go on. */
  data: Fields | PuzzleError;
  /** Where it lies in the text, with whatever touches it. */
  start: number;
  end: number;
}

export function* linksIn(text: string, spend: (work: number) => void): Generator<Link> {
  if (isFPuzzles(text)) {
    const data = text.length > LIMITS.unpackedLength ? tooLarge() : parse(text);
    yield { data: data ?? linkError('is not valid JSON'), start: 0, end: text.length };
    return;
  }
  const starts = new RegExp(START);
  let last = 0;
  for (let found = text.includes('N4') ? starts.exec(text) : null; found; found = starts.exec(text)) {
    const lineStart = text.lastIndexOf('\n', found.index) + 1;
    spend(found.index - lineStart);
    if (isComment(text.slice(lineStart, found.index))) {
      starts.lastIndex = endOfLine(text, found.index);
      continue;
    }
    let start = found.index;
    while (start > last && /\S/.test(text[start - 1])) start--;
    const isDrawing = /(?:scl|ctc)$/.test(text.slice(start, found.index));
    const [data, end] = unpack(text, found.index, spend);
    [starts.lastIndex, last] = [end, end];
    const tail = /^\S*/.exec(text.slice(end, end + 1000))?.[0] ?? '';
    yield { data: isDrawing ? drawingError() : data, start, end: end + tail.length };
  }
}

/** Refuses a link that only names a puzzle. */
export function refuseShortLink(text: string): void {
  if (!SITE.test(text)) return;
  throw new PuzzleError(
    'syntax_error',
    `This is a short link, to a puzzle that SudokuPad or f-puzzles keeps, and nothing is fetched. ${CURE}`,
  );
}

const drawingError = () =>
  new PuzzleError('syntax_error', `This is SudokuPad's own format, which has drawings but no rules. ${CURE}`);

const tooLarge = () =>
  new PuzzleError(
    'too_large',
    `A link has at most ${formatCount(LIMITS.linkLength)} characters, which unpack to at most ` +
      `${formatCount(LIMITS.unpackedLength)}. This one is larger.`,
  );

function parse(json: string | null): Fields | undefined {
  try {
    const data = JSON.parse(json ?? '');
    return isObject(data) ? data : undefined;
  } catch {
    return undefined;
  }
}

function unescaped(unit: string): string {
  if (unit.length === 1) return unit === '-' ? '/' : unit > '~' ? '' : unit;
  const code = unit.replace(/[\s>=;]/g, '');
  if (code === '') return '\n';
  if (code[0] === '<' || code.length === 2) return code[0] === '<' ? '' : code[1];
  return String.fromCharCode(Number.parseInt(code.slice(-2), /^&#\d/.test(code) ? 10 : 16));
}

/** The data that starts at an offset, and where it ends. Words may follow it, but it has a mark for its end. */
function unpack(text: string, start: number, spend: (work: number) => void): [Fields | PuzzleError, end: number] {
  const lineEnd = endOfLine(text, start);
  const units: { sign: string; end: number }[] = [];
  const pattern = new RegExp(UNIT);
  pattern.lastIndex = start;
  for (let unit = pattern.exec(text); unit; unit = pattern.exec(text)) {
    const sign = unescaped(unit[0]);
    if (units.push({ sign, end: pattern.lastIndex }) > LIMITS.linkLength) break;
    // The next link of a list is no part of this one.
    if (sign === '\n' && text.startsWith('N4Ig', pattern.lastIndex)) break;
  }
  for (const gaps of GAPS) {
    const signs = units
      .map(({ sign, end }) => ({ sign: sign === ' ' || sign === '\n' ? gaps[sign] : sign, end }))
      .filter(({ sign }) => sign !== '');
    const packed = signs.map(({ sign }) => sign).join('');
    const { used, length } = measure(packed);
    spend(WORK_PER_UNIT * units.length + length);
    if (length > LIMITS.unpackedLength || used > LIMITS.linkLength) return [tooLarge(), lineEnd];
    const data = used > 0 && parse(lz.decompressFromBase64(packed));
    if (data) return [data, signs[used - 1].end];
  }
  if (units.length > LIMITS.linkLength) return [tooLarge(), lineEnd];
  return [linkError('is cut short or damaged. Copy the whole link again'), lineEnd];
}

/**
 * How long packed data is, and what it would unpack to. lz-string has no limit, and n codes can unpack to n² / 2
 * characters, so this follows its LZW codes with only the length of each phrase. `used` is 0 if they do not end.
 */
function measure(packed: string): { used: number; length: number } {
  let bit = 0;
  const read = (count: number) => {
    let code = 0;
    for (let place = 0; place < count; place++, bit++) {
      code |= ((BASE64.indexOf(packed[Math.floor(bit / 6)]) >> (5 - (bit % 6))) & 1) << place;
    }
    return code;
  };
  // Codes 0 and 1 bring a new character of 8 or 16 bits, and 2 is the end.
  const phrases = [0, 0, 0];
  let [length, previous] = [0, 0];
  while (bit < 6 * packed.length && length <= LIMITS.unpackedLength) {
    const code = read(32 - Math.clz32(phrases.length));
    if (code === 2 && bit <= 6 * packed.length) return { used: Math.ceil(bit / 6), length };
    if (code > phrases.length) break;
    if (code < 2) {
      read(8 << code);
      phrases.push(1);
    }
    if (previous > 0) phrases.push(previous + 1);
    previous = code < 2 ? 1 : phrases[code];
    length += previous;
  }
  return { used: 0, length };
}
