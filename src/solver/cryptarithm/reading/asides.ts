import { quote } from '../../core/errors.ts';
import type { Line } from '../../core/text.ts';
import type { Pass } from './pass.ts';
import { statesRule } from './statements.ts';
import { clip, compares, hasSmallLetter, type Token, type TokenLine } from './tokens.ts';

const BULLET = /[-–—*•>]/;
const LIST_NUMBER = /\(?(?:\d{1,3}|[a-z])[.)]/;
const CAPTION = /[^=+]{0,80}?(?:\p{L}[\d ]{0,9}[:,]|\p{Ll}{2}[\d ]{0,9} [-–—])/u;
const LEAD_IN = /\p{L}[\p{Ll} ]{1,80}(?= +\p{Lu}{2})/u;
const LABEL = new RegExp(
  `^\\s*(?=\\S)(?:${[BULLET, LIST_NUMBER, CAPTION, LEAD_IN].map(({ source }) => source).join('|')})\\s+(?=[\\p{L}\\d?□■(])`,
  'u',
);
/** Markdown's emphasis or code, TeX's dollars, or quotes. */
const WRAPPED = /^(\*{1,3}|`{1,3}|\${1,2}|").+\1$/;
// These two match the shape of what comes before a remark. `s` is a word with small letters.
const BEFORE_SMALL_LETTERS =
  /^(?:[^s]*?[wc²)](?=(?:[⌊,;:!]+w?|[-/%][-*]*|\([w,]{0,9})s)|(?:[^s]*=|[-+×])?w(?=s))(?![^=≠<≤>≥]*[=≠<≤>≥])/;
const BEFORE_SAME_CASE = /^(?=[^=]*[-+×*/])[^=]*=[ws](?=⌊[ws]+$|\([ws]+\)$)/;

/** Takes off what shares a line with the puzzle and is not part of it. The words taken go to `notes`. */
export function withoutAsides(lines: TokenLine[], notes: Line[], pass: Pass): TokenLine[] {
  const cut = (line: TokenLine, start: number, end = line.text.length) => {
    const { number, text } = line;
    notes.push({ number, text: text.slice(0, start) }, { number, text: ' '.repeat(end) + text.slice(end) });
    const clipped = clip(line, start, end);
    return clipped.tokens.length > 0 ? clipped : line;
  };
  const isAside = (at: Token, text: string) =>
    pass.takes(at, `${quote(text.trim())} is not part of the puzzle.`, `${quote(text.trim())} is part of the puzzle.`);

  return lines.map((whole, index) => {
    // Most lines have no room for anything else.
    if (whole.isRule || (/^[+×]?w([+*]w)*(=w)?$/.test(whole.shape) && !whole.text.includes('?'))) return whole;
    let line = whole;
    const [first] = line.tokens;
    const wrapper = compares(line) && WRAPPED.exec(line.text.trim())?.[1];
    if (wrapper && isAside(first, wrapper))
      line = cut(line, first.start + wrapper.length, line.text.lastIndexOf(wrapper));

    const label = index === 0 && LABEL.exec(line.text)?.[0];
    const leavesPuzzle =
      label && (compares(line) ? /[-+×*/^²]|ww/.test(clip(line, label.length).shape) : /\w/.test(label));
    if (leavesPuzzle && isAside(first, label)) line = cut(line, label.length);

    const remark = remarkOf(line, pass);
    // One word after a sign may as well be arithmetic.
    const mayCalculate = remark && '-⌊/%'.includes(remark.kind) && remark === line.tokens.at(-2);
    if (remark && (!mayCalculate || isAside(remark, line.text.slice(remark.start)))) line = cut(line, 0, remark.start);

    const last = line.tokens[line.tokens.length - 1];
    const stop = index === lines.length - 1 && stopOf(line, lines);
    const mayBeDigit = stop === '?' || (stop === '.' && !compares(line));
    return stop && (!mayBeDigit || isAside(last, stop)) ? cut(line, 0, last.end - 1) : line;
  });
}

/** The first token of a remark that ends a line. */
function remarkOf({ tokens, text }: TokenLine, { rules }: Pass): Token | undefined {
  if (!/[#([]|\/\//.test(text) && !(hasSmallLetter(text) && /\p{Ll}{2}/u.test(text))) return undefined;
  const comment = text.search(/(?<=\s)#+\s+\p{L}{2}/u);
  if (comment > 0) return tokens.find(({ start }) => start === comment);
  const shape = tokens.map((token) => (/(?!x)\p{Ll}/u.test(token.text) ? 's' : token.kind)).join('');
  const small = rules.caseSensitive ? undefined : tokens[BEFORE_SMALL_LETTERS.exec(shape)?.[0].length ?? -1];
  if (small && /\p{Ll}{2}/u.test(text.slice(small.start)) && !/^\s*x\s/i.test(text)) {
    // With no mark before them, words may spell an operator, as in `A = B times C`.
    const isApart = /(\t| {2})$/.test(text.slice(0, small.start).slice(-2)) || statesRule(text.slice(small.start));
    if (small.kind === 'w') return isApart || !/[=√]|gives root/.test(text) ? small : undefined;
    return '-/%'.includes(small.kind) && text[small.start - 1] !== ' ' ? undefined : small;
  }
  // In the puzzle's own case, it takes a mark that the result of a sum seldom has, and a word with a new letter.
  const at = BEFORE_SAME_CASE.exec(shape)?.[0].length;
  if (at === undefined) return undefined;
  const [before, word] = [new Set(text.slice(0, tokens[at].start)), tokens[at + 1].text];
  return word.length > 2 && [...word].some((letter) => !before.has(letter)) ? tokens[at] : undefined;
}

/** A mark that may end the sentence. It does not if it is one of several, or keeps to the columns. */
function stopOf({ text }: TokenLine, lines: TokenLine[]): string | undefined {
  const end = text.trimEnd();
  const stop = (lines.length > 2 ? /(?:\p{L}\?|\S[.!])$/u : /(?:\p{L}\?|[\p{L}\d] \?|\.|\p{L}{2}!)$/u)
    .exec(end)?.[0]
    .at(-1);
  if (!stop || (lines.length > 2 && end.length === lines[0].text.trimEnd().length)) return undefined;
  const all = [...lines.slice(0, -1).map((line) => line.text), end].join('');
  return all.indexOf(stop) === all.length - 1 ? stop : undefined;
}
