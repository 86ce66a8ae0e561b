import { describeCharacter, PuzzleError } from '../core/errors.ts';
import { columnAt, isBlank, type Line, readLines } from '../core/text.ts';
import type { Operator, Relation } from './puzzle.ts';

export type TokenKind = Operator | Relation | 'word' | 'constant' | 'superscript' | '(' | ')' | ';' | 'rule' | 'end';

export interface Token {
  kind: TokenKind;
  line: Line;
  start: number;
  end: number;
}

const SPELLINGS: [TokenKind, string][] = [
  ['add', '+'],
  ['subtract', '- − – —'],
  ['multiply', '* × · ⋅ ∗ ✕'],
  ['divide', '/ ÷ ∕'],
  ['floorDivide', '//'],
  ['remainder', '%'],
  ['power', '^ **'],
  ['=', '= =='],
  ['!=', '!= ≠'],
  ['<', '<'],
  ['<=', '<= ≤'],
  ['>', '>'],
  ['>=', '>= ≥'],
  ['(', '( ['],
  [')', ') ]'],
  [';', '; &&'],
];

/** Keyed by character codes, the second one shifted, so that looking a sign up makes no string. */
const signKey = (first: number, second = 0) => first + (second << 16);
const SIGNS = new Map(
  SPELLINGS.flatMap(([kind, spellings]) =>
    spellings.split(' ').map((sign) => [signKey(sign.charCodeAt(0), sign.charCodeAt(1) || 0), kind] as const),
  ),
);

export const SUPERSCRIPT_DIGITS = '⁰¹²³⁴⁵⁶⁷⁸⁹';
const WORD = /[\p{L}\p{M}0-9]+/uy;
const SUPERSCRIPT = new RegExp(`[${SUPERSCRIPT_DIGITS}]+`, 'y');
const CONSTANT = /'\d+'|"\d+"|‘\d+’|“\d+”/y;
const RULED_LINE = /^[-_=─━═−–— \t]+$/;

export const textOf = (token: Token): string => token.line.text.slice(token.start, token.end);

export const positionOf = ({ line, start }: Pick<Token, 'line' | 'start'>) => ({
  line: line.number,
  column: columnAt(line.text, start),
});

/** The tokens of each line that has any. */
export function tokenizeRows(text: string): Token[][] {
  const rows: Token[][] = [];
  for (const line of readLines(text)) {
    if (!isBlank(line)) rows.push(tokenizeLine(line));
  }
  return rows;
}

function tokenizeLine(line: Line): Token[] {
  const { text } = line;
  if (RULED_LINE.test(text)) return [{ kind: 'rule', line, start: text.search(/\S/), end: text.trimEnd().length }];
  const tokens: Token[] = [];
  let start = 0;
  while (start < text.length) {
    const code = text.charCodeAt(start);
    if (code === 32 || code === 9) {
      start++;
    } else {
      const token = isAsciiWordPart(code) ? readWord(line, start) : readOther(line, start);
      tokens.push(token);
      start = token.end;
    }
  }
  return tokens;
}

const isAsciiWordPart = (code: number) => ((code | 32) >= 97 && (code | 32) <= 122) || (code >= 48 && code <= 57);

function readWord(line: Line, start: number): Token {
  const { text } = line;
  let end = start + 1;
  while (end < text.length && isAsciiWordPart(text.charCodeAt(end))) end++;
  if (end < text.length && text.charCodeAt(end) > 127 && matchesAt(WORD, text, end)) end = WORD.lastIndex;
  return { kind: 'word', line, start, end };
}

function readOther(line: Line, start: number): Token {
  const { text } = line;
  const code = text.charCodeAt(start);
  const next = start + 1 < text.length ? text.charCodeAt(start + 1) : 0;
  const pair = next > 32 && next < 64 ? SIGNS.get(signKey(code, next)) : undefined;
  if (pair) return { kind: pair, line, start, end: start + 2 };
  const single = SIGNS.get(code);
  if (single) return { kind: single, line, start, end: start + 1 };
  if (matchesAt(WORD, text, start)) return { kind: 'word', line, start, end: WORD.lastIndex };
  if (matchesAt(CONSTANT, text, start)) return { kind: 'constant', line, start, end: CONSTANT.lastIndex };
  if (matchesAt(SUPERSCRIPT, text, start)) return { kind: 'superscript', line, start, end: SUPERSCRIPT.lastIndex };

  const character = String.fromCodePoint(text.codePointAt(start) ?? 0);
  const expected = /['"‘“]/.test(character)
    ? "decimal digits and a closing quote, as in '36'"
    : 'a letter, a digit, a bracket or a sign such as + - * / ^ =';
  throw new PuzzleError(
    'syntax_error',
    `Cannot read ${describeCharacter(character)}: expected ${expected}.`,
    positionOf({ line, start }),
  );
}

function matchesAt(pattern: RegExp, text: string, offset: number): boolean {
  pattern.lastIndex = offset;
  return pattern.test(text);
}

export const isRelation = (kind: TokenKind): kind is Relation =>
  kind === '=' || kind === '!=' || kind === '<' || kind === '<=' || kind === '>' || kind === '>=';

export const startsOperand = ({ kind }: Token): boolean => kind === 'word' || kind === 'constant' || kind === '(';

export const endsOperand = ({ kind }: Token): boolean =>
  kind === 'word' || kind === 'constant' || kind === 'superscript' || kind === ')';
