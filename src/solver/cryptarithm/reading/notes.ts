import { quote } from '../../core/errors.ts';
import { range } from '../../core/numbers.ts';
import { isHead } from './division.ts';
import type { Pass } from './pass.ts';
import { endColumnOf, isIndented, isNumber, isOneNumber, marksOf } from './rows.ts';
import { statesRule } from './statements.ts';
import { compares, hasSmallLetter, shapeOf, type TokenLine } from './tokens.ts';

const ARITHMETIC = /^[-+×/=;]|[+×]|[-/=;(]$/;
const OPERATION = /[\p{Lu}\d?](\+| [-+×*x] )[\p{Lu}\d?]/u;
const SMALL_LETTERS = /\p{Ll}{2}(?<!xx)/u;
/** A fence, a tag, a comment of some language, or the number of an exercise. */
const MARKUP = /^(```|~~~|[<[]\/?[a-z]+[>\]]$|\/\/|\/\*|%|--\s+\p{L}|\(?\w{1,3}\)$)/iu;
/** A number after a label, or before a remark. */
const ANNOTATED = /^(\w{1,3}[.)]|[^:]{1,40}:(?!\s*\d+$))\s+[^\s\p{Ll}]+$|^[\p{Lu}\d?□■*]+\s+(\(|\/\/|#|-)\s*\p{L}{2}/u;
/** Most rows are only capitals, digits or blanks, which all touch or are all apart. */
const BARE_NUMBER = /^[A-Z\d?□■*](?:[A-Z\d?□■*]*|(?: +[A-Z\d?□■*])+)$/;
/** Each line in doubt is one more reading. */
const MAX_DOUBTFUL = 4;

/**
 * What each line looks like, as one character: `_` a rule, `=` a comparison, `)` the head of a division, `+` other
 * arithmetic, `p` prose, `a` an annotated number, `s` small letters in a puzzle of capitals, `n` a number, and `!`
 * none of these.
 */
function looksOf(lines: TokenLine[], { rules }: Pass): string {
  const looks = lines.map((line, index) => {
    if (line.isRule) return '_';
    const text = line.text.trim();
    if (/^[w*]+$/.test(line.shape) && BARE_NUMBER.test(text)) return 'n';
    // A date has the shape of a head, but no working under it.
    if (isHead(line) && !(index === 0 && lines[1].followsGap) && !/\p{Lu}\p{Ll}{2}/u.test(text)) return ')';
    if (compares(line)) return '=';
    if (ANNOTATED.test(text)) return 'a';
    if (MARKUP.test(text) || statesRule(text)) return 'p';
    const marks = marksOf(line);
    if (shapeOf(marks) === 'n' && (isOneNumber(marks[0]) || isOneNumber(marks[0], 2))) return 'n';
    const words = shapeOf(line.tokens.filter((token) => !/^[xх*.]$/i.test(token.text)));
    const hasPhrase = (/w[,:]?w/.test(words) || /[:!](\s|$)/.test(text)) && /\p{L}{2}|\p{Lo}/u.test(text);
    if (hasPhrase && !/^[+×]/.test(words)) return 'p';
    return ARITHMETIC.test(line.shape) || /^[x*]\s/i.test(text) ? '+' : '!';
  });
  if (!lines.some(({ text, isRule }) => !isRule && hasSmallLetter(text) && SMALL_LETTERS.test(text)))
    return looks.join('');
  // The start of a line shows its case, whatever remark follows.
  const starts = lines.map(({ text }) => text.trim().split(/\s(?:\/\/|[-#(])/)[0]);
  const isCapitalRow = (start: string, index: number) =>
    (/[=)+]$|_.$|nnn/.test(looks.slice(Math.max(0, index - 2), index + 1).join('')) ||
      OPERATION.test(lines[index].text)) &&
    /[\p{Lu}\p{Lo}?□■*.x]/u.test(start) &&
    !/(?!x)\p{Ll}/u.test(start);
  const isInCapitals = !rules.caseSensitive && starts.some(isCapitalRow);
  const isSmall = (look: string, index: number) =>
    isInCapitals && '+n!)'.includes(look) && !/^[+×]/.test(starts[index]) && SMALL_LETTERS.test(starts[index]);
  return looks.map((look, index) => (isSmall(look, index) ? 's' : look)).join('');
}

/** What is surely the puzzle: arithmetic, and the last of several rows above a rule. */
const SURE = /[=+)]|(?<=[na+!)])[na+!](?=_[^_])/g;

/**
 * Parts the lines of the puzzle from the notes above and below them. Outside what is surely the puzzle, prose is a note.
 * Any other line is judged by the signs that set it apart: with none it is a row, with two a note, and with one a doubt.
 */
export function frame(lines: TokenLine[], pass: Pass): { rows: TokenLine[]; notes: TokenLine[] } {
  const looks = looksOf(lines, pass);
  const sure = looks.replace(SURE, '#');
  // Working with no signs has nothing sure, and nor may a broken puzzle. The likeliest line then stands in.
  const likely = () => [
    looks.search(/(?<=nn)nnn/),
    lines.findLastIndex(({ text }) => OPERATION.test(text)),
    looks.search(/[^ps_]/),
  ];
  const first = sure.includes('#') ? sure.indexOf('#') : (likely().find((index) => index >= 0) ?? 0);
  const end = Math.max(first, sure.lastIndexOf('#')) + 1;
  const isDoubleSpaced = looks[first] !== '=' && lines[first + 1]?.followsGap && lines[first + 2]?.followsGap;
  const isSetOff = (index: number) => (lines[index].followsGap && !isDoubleSpaced) || looks[index - 1] === 'p';
  const indexes = range(lines.length);
  const top = indexes.findLast((index) => index <= first && isSetOff(index)) ?? 0;

  const signsAbove = (index: number) => {
    const [look, gap] = [looks[index], +(index < top)];
    // A sign joins its row to the one above.
    const isJoined = index + 1 === first && /^[-+×/=]/.test(lines[first].shape);
    if (isJoined && look !== 's') return gap && +(looks[first] === '=' || look === 'a');
    if (isJoined || look === 'a') return gap + +(look === 'a');
    const mayBeQuotient = /^n_?\)/.test(looks.substr(index, 3)) && marksOf(lines[first]).length < 4;
    if (looks[first] === ')') return gap + +(look !== '!' && !mayBeQuotient);
    if (looks[first] === '=') return gap + +(look === 'n' && /[-+×*/^²]|ww/.test(lines[first].shape));
    return gap + signsOfTitle(lines[index], lines.slice(Math.max(top, index + 1), end + 2));
  };
  const signsBelow = (index: number) => {
    const endsOpen = index === end && /[-+×/=]$/.test(lines[index - 1].shape) && !lines[index - 1].isRule;
    return endsOpen ? 0 : +isSetOff(index) + +(looks[index] === 'a');
  };
  /** Goes from the edge of the text inwards. */
  const countNotes = (outer: number[], signsOf: (index: number) => number) => {
    let doubtful = 0;
    const stop = outer.findIndex((index) => {
      if ('_p'.includes(looks[index])) return false;
      const signs = signsOf(index) + +(looks[index] === 's');
      if (signs === 0 || (looks[index] !== 's' && ++doubtful > MAX_DOUBTFUL)) return true;
      const { number, text, tokens } = lines[index];
      const name = `Line ${number}, ${quote(text.trim())},`;
      return signs === 1 && !pass.takes(tokens[0], `${name} is a note.`, `${name} is part of the puzzle.`);
    });
    return stop < 0 ? outer.length : stop;
  };
  const from = countNotes(indexes.slice(0, first), signsAbove);
  const to = lines.length - countNotes(indexes.slice(end).reverse(), signsBelow);
  const sides = [lines.slice(0, from), lines.slice(to)].filter((side) => side.some(({ isRule }) => !isRule));
  return { rows: lines.slice(from, to), notes: sides.flat() };
}

/** A title, or a row of carries, is out of line with the rows under it. A title may be longer than they are too. */
function signsOfTitle(line: TokenLine, below: TokenLine[]): number {
  const isCarries = /^[\s012⁰¹²]+$/.test(line.text);
  const rows = below.filter(({ isRule }, index) => !isRule && (index < 20 || index === below.length - 1));
  const numbers = rows.map((row) => marksOf(row).findLast(isNumber)).filter((number) => number !== undefined);
  const [own, other] = marksOf(line);
  if (other || !isNumber(own) || numbers.length < 3) return +isCarries;
  const ends = [numbers[0], numbers[1], numbers[numbers.length - 1]].map(endColumnOf);
  const isSquared = isIndented([line, ...rows]) && ends.every((end) => end === ends[0]);
  const isOutOfLine = isSquared ? endColumnOf(own) !== ends[0] : isCarries;
  // Digits above a difference or a product are not added in, and may show what was borrowed or carried.
  const isScribble = /^\d+$/.test(own.text) && (/^[-×]/.test(rows[1].shape) || /^\s*x/.test(rows[1].text));
  const isSum = !rows.some(({ shape }) => shape[0] === '-');
  return +(isOutOfLine || isScribble) + +(isSum && numbers.every(({ cells }) => cells.length < own.cells.length));
}
