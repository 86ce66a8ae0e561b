import type { Budget } from '../../core/budget.ts';
import { describeCharacter, type Position, PuzzleError, quote } from '../../core/errors.ts';
import { columnAt, type Line, linesOf, tidy, UNDECODED, undecodedError } from '../../core/text.ts';

/** A stretch of one line. The `text` of a number leaves out what only parts its digits. */
export interface Token {
  /**
   * One character, so that a pattern can match the shape of a line: `w` for a word, `c` for a quoted constant, `²` for
   * a superscript, `u` for underscores, `!` for anything unknown, and otherwise a key of `SIGNS`.
   */
  kind: string;
  text: string;
  line: Line;
  start: number;
  end: number;
}

/** One digit, letter or blank of a number. */
export interface Cell {
  character: string;
  offset: number;
  /** From 0, as a fixed-width font shows it. */
  column: number;
}

/** A sign, or with the kind `n` a number, in a puzzle that is set out in rows. */
export interface Mark extends Token {
  column: number;
  /** Empty unless it is a number. */
  cells: Cell[];
}

export interface TokenLine extends Line {
  tokens: Token[];
  shape: string;
  /** It is a ruled line. */
  isRule: boolean;
  /** A blank line stands above it. */
  followsGap: boolean;
  /** Kept by `marksOf`. */
  marks?: Mark[];
}

const SIGNS = {
  ...Object.fromEntries([...'+*%^<>\\:,.'].map((sign) => [sign, sign])),
  '-': '- − – —',
  '×': '× · ⋅ ∗ ✕',
  '/': '/ ÷ ∕',
  '⌊': '//',
  '=': '= ==',
  '≠': '!= ≠',
  '≤': '<= ≤',
  '≥': '>= ≥',
  '(': '( [',
  ')': ') ] ⟌',
  ';': '; &&',
  '|': '| │ ┃',
  '√': '√ \\/',
  "'": "' ’",
  _: '─ ━ ═ ― ‾ ¯ ┌ ├ └ ┐',
};
const KINDS = new Map(Object.entries(SIGNS).flatMap(([kind, signs]) => signs.split(' ').map((sign) => [sign, kind])));
/** An array finds these several times faster than the map. */
const ASCII_KINDS = Array.from({ length: 128 }, (_, code) => KINDS.get(String.fromCharCode(code)));

export const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';
const WORD = /[\p{L}\p{M}0-9?□■]+/uy;
/** An apostrophe after a digit parts the pairs of a root, and opens no constant. */
const RUN = /(?<![\p{L}\d?□■.])('\d+'|"\d+"|‘\d+’|“\d+”)(?![\d?□■])|(_+)|[⁰¹²³⁴-⁹]+/uy;
const RULE = /^[\s,|+┌├└]*([-_=─━═−–—―‾¯])[-_=─━═−–—―‾¯\s,|+┐]*(?:[x×]\s*)?$/;

/** Paid in advance, since the grammars that then go through the lines do not look at the budget. */
const WORK_PER_LINE = 1000;

/** The first test passes over capitals, signs and boxes, for which a Unicode property is slow to look up. */
export const hasSmallLetter = (text: string): boolean => /[^\t\n -`|×\u2200-\u25ff]/.test(text) && /\p{Ll}/u.test(text);

export const shapeOf = (tokens: Token[]): string => tokens.reduce((shape, { kind }) => shape + kind, '');

/** `Base = 8` states a rule, and compares nothing. */
export const BASE_EQUALS = /^\W*base\s*=\s*\d+\W*$/i;

export const compares = ({ shape, text }: TokenLine): boolean =>
  /[wc²)*.u][=≠<≤>≥][-+wc(*.u√]/.test(shape) && !BASE_EQUALS.test(text);

/** Where `#` is a blank, only one that comes before a space and a word starts a comment. */
export const isComment = (text: string, blanks: string): boolean =>
  (blanks.includes('#') ? /^\s*#+\s+\p{L}{2}/u : /^\s*#/).test(text);

export function isRule(text: string, blanks: string): boolean {
  const stroke = RULE.exec(text)?.[1];
  return stroke !== undefined && !blanks.includes(stroke);
}

/** The lines of a text that hold something, and its comments. */
export function tokenize(text: string, blanks: string, budget?: Budget): { lines: TokenLine[]; comments: Line[] } {
  const lines: TokenLine[] = [];
  const comments: Line[] = [];
  let followsGap = false;
  for (const line of linesOf(tidy(text))) {
    const tokens = tokensOf(line, blanks, budget);
    if (tokens.length > 0) budget?.spend(WORK_PER_LINE);
    const shape = shapeOf(tokens);
    const mayBeEmpty = shape[0] !== 'w';
    if (tokens[0]?.text[0] === '#' && isComment(line.text, blanks)) comments.push(line);
    else if (mayBeEmpty && /^,*$/.test(shape)) followsGap = true;
    else {
      const { number, text } = line;
      const isRuled = mayBeEmpty && isRule(text, blanks);
      lines.push({ number, text, tokens, shape, isRule: isRuled, followsGap, marks: undefined });
      followsGap = false;
    }
  }
  return { lines, comments };
}

export function tokensOf(line: Line, blanks: string, budget?: Budget): Token[] {
  const { text } = line;
  const tokens: Token[] = [];
  for (let start = 0, end = 1; start < text.length; start = end++) {
    const code = text.charCodeAt(start);
    if (code === 32 || code === 9) continue;
    end = wordEnd(text, start, blanks);
    const token = end > start ? { kind: 'w', text: text.slice(start, end), line, start, end } : signAt(line, start);
    end = token.end;
    tokens.push(token);
    budget?.spend(50 + 10 * (end - start));
  }
  return tokens;
}

const characterAt = (text: string, offset: number) => String.fromCodePoint(text.codePointAt(offset) ?? 0);

export const isAsciiLetter = (code: number): boolean => (code | 32) >= 97 && (code | 32) <= 122;

function wordEnd(text: string, start: number, blanks: string): number {
  let end = start;
  while (end < text.length) {
    const code = text.charCodeAt(end);
    if (isAsciiLetter(code) || (code >= 48 && code <= 57) || code === 63) end++;
    else if (code > 127 && matchAt(WORD, text, end)) end = WORD.lastIndex;
    else if (blanks !== '' && blanks.includes(characterAt(text, end))) end += characterAt(text, end).length;
    else break;
  }
  return end;
}

function matchAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}

function signAt(line: Line, start: number): Token {
  let text = line.text[start];
  let kind = ASCII_KINDS[text.charCodeAt(0)] ?? KINDS.get(text);
  const next = start + 1 < line.text.length ? line.text[start + 1] : '';
  const pair = (next === '=' || next === '/' || next === '&') && KINDS.get(text + next);
  if (pair) {
    kind = pair;
    text += next;
  } else if (!kind || kind === "'") {
    const run = matchAt(RUN, line.text, start);
    kind = run ? (run[1] ? 'c' : run[2] ? 'u' : '²') : (kind ?? '!');
    text = run ? run[0] : characterAt(line.text, start);
  }
  return { kind, text, line, start, end: start + text.length };
}

export function partOf({ kind, line }: Token, start: number, end: number): Token {
  return { kind, text: line.text.slice(start, end), line, start, end };
}

/** A line with only what stands between two offsets, each thing in its old column. */
export function clip(line: TokenLine, start: number, end = line.text.length): TokenLine {
  const tokens = line.tokens
    .filter((token) => token.end > start && token.start < end)
    .map((token) => partOf(token, Math.max(start, token.start), Math.min(end, token.end)));
  const text = line.text.slice(0, start).replace(/\S/g, ' ') + line.text.slice(start, end);
  return { ...line, text, tokens, shape: shapeOf(tokens), marks: undefined };
}

export const positionOf = ({ line, start }: Token): Position => ({
  line: line.number,
  column: columnAt(line.text, start),
});

export const misfit = (token: Token, message: string): PuzzleError =>
  new PuzzleError('syntax_error', message, positionOf(token));

/** The error for a token that stands where a grammar needs something else. */
export function expected(what: string, token: Token): PuzzleError {
  const { kind, text } = token;
  if (text === UNDECODED) return undecodedError(positionOf(token));
  if (text === '') return misfit(token, `Expected ${what}, but the puzzle ends here.`);
  if (/^['"‘“]/.test(text) && kind !== 'c') return misfit(token, "Expected digits and a closing quote, as in '36'.");
  const found = kind === '!' ? describeCharacter(text) : quote(text);
  const cure = '!*.u'.includes(kind) ? ' If it stands for a digit, name it in blank.' : '';
  return misfit(token, `Expected ${what}, but found ${found}.${cure}`);
}
