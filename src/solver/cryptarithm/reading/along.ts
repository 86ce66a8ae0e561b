import { quote } from '../../core/errors.ts';
import type { Comparison } from '../puzzle.ts';
import { Parser } from './equation.ts';
import { blanksOf, type Pass } from './pass.ts';
import type { Placed } from './placement.ts';
import { isOneNumber, numberOf } from './rows.ts';
import type { Speller } from './speller.ts';
import { compares, type Mark, misfit, partOf, shapeOf, type Token, type TokenLine } from './tokens.ts';
import { hasProductShape, readMultiplication, readSteps } from './working.ts';

/** What is written along a line, and its tokens once each sign is known. */
export type Along = (Placed | { comparisons: Comparison[] }) & { tokens: Token[] };

// The notations of the American Cryptogram Association and Codebusters. Each `whole` matches as much as is right.
const WORKING = [
  { start: /^w×w=/, whole: /^w×w=w(\+w)*=w;?/, example: 'ABC*DE=FEC+DEC=HGBC' },
  { start: /^w[/:]w=w[;,]?-/, whole: /^w[/:]w=w([;,]?-w=w)+([;,]?-w)?;?/, example: 'ABC/DE=FG; -DE=HC; -HC=0' },
  {
    start: /^(√w=|w√)w[;,]?-/,
    whole: /^(√w=|w√)w([;,]?-w=w)+([;,]?-w)?;?/,
    example: "A'BC gives root DE; -F=GBC; -GBC=0",
  },
];

/** Equations, or working that is written along a line. Either may run over several lines. */
export function readAlong(lines: TokenLine[], speller: Speller, pass: Pass): Along {
  let { tokens, shape } = lines.length === 1 ? lines[0] : joinLines(lines, pass);
  if (/[*u']|ww|^w=w$/.test(shape) || tokens.some(({ text }) => text.includes('x'))) {
    tokens = withSigns(splitAtX(withBlanks(tokens, pass), pass));
    shape = shapeOf(tokens);
  }
  const { layout } = pass.rules;
  // One comparison has no working, and means the same however it is read.
  if (/=[^=]*=|√|;-/.test(shape)) {
    const form = WORKING.find(({ start }) => start.test(shape));
    const stray = tokens[form?.whole.exec(shape)?.[0].length ?? 0];
    const root = tokens.find(({ kind }) => kind === '√');
    if (stray && (layout === 'long' || root)) {
      const examples = (form ? [form] : root ? [WORKING[2]] : WORKING).map(({ example }) => example).join(', or ');
      throw misfit(stray, `Expected working such as ${examples}.`);
    }
    const numbers = stray ? [] : tokens.filter(({ kind }) => kind === 'w').map(asNumber);
    const mayBeLong = !stray && !layout && (form !== WORKING[0] || (numbers.length > 4 && hasProductShape(numbers)));
    if (mayBeLong && !root) {
      const isLong = pass.takes(tokens[0], 'It is long working on one line.', 'Each = joins two equal sides.');
      pass.settle({ layout: isLong ? 'long' : 'auto' });
    }
    if (pass.rules.layout === 'long' || root) {
      if (form === WORKING[0]) return { ...readMultiplication(numbers, speller, pass), tokens };
      const broken = root && numbers.find((number) => !isOneNumber(number, 2));
      if (broken) throw misfit(broken, 'Expected digits in pairs. Only square roots are read.');
      const [total, divisor] = numbers.splice(0, root ? 1 : 2);
      return { ...readSteps({ total, divisor, answer: numbers[0], rows: numbers.slice(1) }, speller, pass), tokens };
    }
  }
  return { comparisons: new Parser(tokens, speller).system(), tokens };
}

function joinLines(lines: TokenLine[], { rules }: Pass): Pick<TokenLine, 'tokens' | 'shape'> {
  const second = lines.find(
    ({ shape }, index) =>
      /^[-+].*[=≠<≤>≥]/.test(shape) &&
      index > 0 &&
      compares(lines[index - 1]) &&
      /[wc²)]$/.test(lines[index - 1].shape),
  );
  if (second && rules.layout !== 'long') throw misfit(second.tokens[0], 'Expected ; between two equations.');
  const tokens = lines.flatMap((line) => line.tokens);
  return { tokens, shape: shapeOf(tokens) };
}

function asNumber(word: Token): Mark {
  const cells = [...word.text.matchAll(/[^'’]/gu)].map(({ 0: character, index }) => ({
    character,
    offset: word.start + index,
    column: index,
  }));
  return numberOf(word, cells);
}

const touches = (left: Token | undefined, right: Token) => left?.line === right.line && left.end === right.start;

/** Makes one word of tokens that touch, wherever both have one of these kinds. */
function joinWords(tokens: Token[], kinds: string): Token[] {
  const joined: Token[] = [];
  for (const token of tokens) {
    const last = joined[joined.length - 1];
    if (!kinds.includes(token.kind)) joined.push(token);
    else if (touches(last, token) && last.kind === 'w') joined[joined.length - 1] = partOf(last, last.start, token.end);
    else joined.push({ ...token, kind: token.kind === '*' && last?.kind === 'w' ? '*' : 'w' });
  }
  return joined;
}

/**
 * Among digits, stars and underscores may be the missing ones: if nothing else is unknown, or if one can be no sign.
 */
function withBlanks(tokens: Token[], pass: Pass): Token[] {
  const mark = tokens.find(({ kind }) => kind === '*' || kind === 'u');
  if (!mark || !/\d|^[*_]/.test(mark.line.text.trim())) return tokens;
  const words = tokens
    .filter(({ kind, text }) => kind === 'w' && text !== 'x')
    .map(({ text }) => text)
    .join('');
  const hasLooseStar = /\d/.test(words) && /w\*([+=]|$)|(^|[+=])\*w/.test(shapeOf(tokens));
  if (!(hasLooseStar || /^\d*$/.test(words))) return tokens;
  const joined = joinWords(tokens, 'w*u');
  if (shapeOf(joined) === 'w=w' || !joined.some(({ kind, text }) => kind === 'w' && /[*_]/.test(text))) return tokens;
  const name = quote(mark.text[0]);
  return pass.takes(mark, `${name} is a missing digit.`, `${name} is a sign.`) ? joined : tokens;
}

/** An x inside a word is the times sign if there is no other operator, and may be if it is the only small letter. */
function splitAtX(tokens: Token[], pass: Pass): Token[] {
  if (!tokens.some(({ text }) => /x/i.test(text))) return tokens;
  const all = tokens.map(({ text }) => text).join('');
  const standsOut = all.includes('x') && !/(?!x)\p{Ll}/u.test(all);
  const isBare = shapeOf(tokens) === 'w=w' && tokens[0].text.length !== tokens[2].text.length;
  if (pass.rules.caseSensitive || /[x?]/i.test(blanksOf(pass.rules)) || !(standsOut || isBare)) return tokens;
  return tokens.flatMap((token, index) => {
    const [before, after] = [tokens[index - 1]?.kind ?? '+', tokens[index + 1]?.kind ?? '+'];
    let places = [...token.text.matchAll(standsOut ? /(?<!x)x(?!x)/g : /x/gi)]
      .map((match) => token.start + match.index)
      .filter((at) => (at > token.start || 'wc²)'.includes(before)) && (at + 1 < token.end || 'wc('.includes(after)));
    if (token.text.length < 2 || places.length === 0) return [token];
    if (!isBare && !pass.takes(token, 'The x is the times sign.', 'The x is a digit.')) return [token];
    if (!standsOut) {
      const meanings = places.slice(0, 10).map((at) => `The x in column ${at + 1} is the times sign.`);
      places = [places[pass.choose(token, ...meanings)]];
    }
    const edges = [token.start, ...places.flatMap((at) => [at, at + 1]), token.end];
    return edges.slice(1).flatMap((end, edge) => (end > edges[edge] ? [partOf(token, edges[edge], end)] : []));
  });
}

/** Finds the signs that are spelt with stars or letters: `*`, `**`, a lone `x` and `gives root`. */
function withSigns(tokens: Token[]): Token[] {
  const signed: Token[] = [];
  const givesRoot = (last: Token | undefined, { text }: Token) =>
    /^root$/i.test(text) && /^gives$/i.test(last?.text ?? '');
  const isRoot = tokens.some((token, index) => token.kind === '√' || givesRoot(tokens[index - 1], token));
  for (const token of isRoot ? joinWords(tokens, "w'") : tokens) {
    const last = signed[signed.length - 1];
    const isTimes = token.kind === '*' || (/^[xх]$/i.test(token.text) && last && 'wc²)'.includes(last.kind));
    if (token.kind === '*' && last?.kind === '×' && last.text === '*' && touches(last, token)) {
      signed[signed.length - 1] = { ...partOf(last, last.start, token.end), kind: '^' };
    } else if (givesRoot(last, token)) {
      signed[signed.length - 1] = { ...last, kind: '√', text: ' gives root ' };
    } else signed.push(isTimes ? { ...token, kind: '×' } : token);
  }
  return signed;
}
