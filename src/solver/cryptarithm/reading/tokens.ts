import { describeCharacter, PuzzleError } from '../../core/errors.ts';
import type { Line } from '../../core/text.ts';
import { undecoded } from '../alphabet.ts';
import type { Operator, Relation } from '../puzzle.ts';
import { positionOf, type Span, type Speller, workToRead } from './speller.ts';

export type TokenKind = Operator | Relation | 'word' | 'constant' | 'superscript' | '(' | ')' | ';' | 'end';

export interface Token extends Span {
  kind: TokenKind;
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
const QUESTION_MARK = 63;
const WORD = /[\p{L}\p{M}0-9?□■]+/uy;
const SUPERSCRIPT = new RegExp(`[${SUPERSCRIPT_DIGITS}]+`, 'y');
const CONSTANT = /'\d+'|"\d+"|‘\d+’|“\d+”/y;

export const textOf = ({ line, start, end }: Span): string => line.text.slice(start, end);

export function tokenize(line: Line, { blanks, budget }: Speller): Token[] {
  const { text } = line;
  const tokens: Token[] = [];
  let start = 0;
  while (start < text.length) {
    const code = text.charCodeAt(start);
    if (code === 32 || code === 9) {
      start++;
    } else {
      const end = wordEnd(text, start, blanks);
      const token: Token = end > start ? { kind: 'word', line, start, end } : readSign(line, start);
      tokens.push(token);
      budget?.spend(workToRead(token.end - start));
      start = token.end;
    }
  }
  return tokens;
}

const isAsciiWordPart = (code: number) => ((code | 32) >= 97 && (code | 32) <= 122) || (code >= 48 && code <= 57);

function wordEnd(text: string, start: number, blanks: string): number {
  let end = start;
  while (end < text.length) {
    const code = text.charCodeAt(end);
    if (isAsciiWordPart(code) || code === QUESTION_MARK) end++;
    else if (code > 127 && matchesAt(WORD, text, end)) end = WORD.lastIndex;
    else if (blanks === '') break;
    else {
      const character = String.fromCodePoint(text.codePointAt(end) ?? 0);
      if (!blanks.includes(character)) break;
      end += character.length;
    }
  }
  return end;
}

function readSign(line: Line, start: number): Token {
  const { text } = line;
  const code = text.charCodeAt(start);
  const next = start + 1 < text.length ? text.charCodeAt(start + 1) : 0;
  const pair = next > 32 && next < 64 ? SIGNS.get(signKey(code, next)) : undefined;
  if (pair) return { kind: pair, line, start, end: start + 2 };
  const single = SIGNS.get(code);
  if (single) return { kind: single, line, start, end: start + 1 };
  if (matchesAt(CONSTANT, text, start)) return { kind: 'constant', line, start, end: CONSTANT.lastIndex };
  if (matchesAt(SUPERSCRIPT, text, start)) return { kind: 'superscript', line, start, end: SUPERSCRIPT.lastIndex };
  throw unreadable({ line, start });
}

export function unreadable({ line, start }: Pick<Span, 'line' | 'start'>): PuzzleError {
  const character = String.fromCodePoint(line.text.codePointAt(start) ?? 0);
  if (character === '\ufffd') return undecoded(positionOf({ line, start }));
  const expected = /['"‘“]/.test(character)
    ? "decimal digits and a closing quote, as in '36'"
    : 'a letter, a digit, a bracket or a sign such as + - * / ^ =. If it stands for a digit, name it in blank';
  return new PuzzleError(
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
