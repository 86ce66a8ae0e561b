import type { Pass } from './pass.ts';
import type { Placed } from './placement.ts';
import { endColumnOf, isIndented, isNumber, marksOf, numberOf, onlyNumber, paddingOf, requireWhole } from './rows.ts';
import type { Speller } from './speller.ts';
import { expected, type Mark, misfit, shapeOf, type TokenLine } from './tokens.ts';
import { readSteps, type Steps } from './working.ts';

/** The line with the bracket: `√ N`, `√ N ( N`, `N ) N`, `N ) N ( N`, or `N : N = N`. */
const HEAD = /^-?(√n(\(n)?|n[)|/\\]n([(|\\]n)?|n[:/]n=n)$/;
const ROW = /^n\|?/;

export const isHead = (line: TokenLine): boolean => /[√)|/\\:]/.test(line.shape) && HEAD.test(shapeOf(marksOf(line)));

/** A long division or a long square root. */
export function readDivision(lines: TokenLine[], speller: Speller, pass: Pass): Placed {
  const padding = paddingOf(lines, pass);
  const filled = lines.filter(({ isRule }) => !isRule);
  // Rules, and the sign before a subtracted row, say nothing that the order of the rows does not.
  const skipped = `-_u${padding}`;
  const rows = filled.map((line) => {
    const short = line.tokens.find(({ kind, text }) => kind === 'u' && text.length < 3);
    if (short && padding !== 'u') throw expected('a digit', short);
    return marksOf(line, skipped);
  });
  const headAt = filled.findIndex(isHead);
  const below = rows.slice(headAt + 1);
  const head = readHead(rows[headAt], rows.slice(0, headAt), below);
  const { total, divisor, answer } = head;
  const working = below
    .filter((row) => row.some(({ kind }) => !'-_=+|'.includes(kind)))
    .map((row) => onlyNumber(row, ROW));
  requireWhole(Object.values(head).concat(working), divisor ? 3 : 2);
  if (working.length > 0) return readSteps({ total, divisor, answer, rows: working }, speller, pass, isIndented(lines));
  throw misfit(total, 'Expected rows of working under this line. With none, write an equation such as ABC / D = EF.');
}

/** Takes the quotient out of `below`, if that is where it stands. */
function readHead(head: Mark[], above: Mark[][], below: Mark[][]): Omit<Steps, 'rows'> {
  const [first, second, third] = head.filter(isNumber);
  const isRoot = head[0].kind === '√';
  const hasAnswer = (isRoot ? second : third) !== undefined;
  if (above.length > (hasAnswer ? 0 : 1)) {
    throw misfit(above[0][0], 'Expected only the answer above the bracket. Put a blank line under a heading.');
  }
  if (hasAnswer && isRoot) return { total: first, answer: second };
  if (hasAnswer && head[3].kind === '=') return { total: first, divisor: second, answer: third };
  if (hasAnswer) return { divisor: first, total: second, answer: third };
  if (above.length === 0) {
    const answer = !isRoot && takeQuotient(below, head[1]);
    if (answer) return { total: first, divisor: second, answer };
    throw misfit(
      head[0],
      `Expected the ${isRoot ? 'root' : 'quotient'} above this line. Write ? for each unknown digit.`,
    );
  }
  const answer = onlyNumber(above[0], ROW);
  if (isRoot) return { total: first, answer };
  const [left, right] = [first.cells.length, second.cells.length];
  const isAboveFirst = first.column > 0 && endColumnOf(answer) === endColumnOf(first);
  const dividendIsFirst = left > right || (left === right && isAboveFirst);
  return dividendIsFirst ? { total: first, divisor: second, answer } : { divisor: first, total: second, answer };
}

/** Where the divisor is on the right, the quotient is the first number beyond the bar, or beyond its column. */
function takeQuotient(below: Mark[][], bar: Mark): Mark | undefined {
  for (const row of bar.text === ')' ? [] : below.slice(0, 2)) {
    const last = row[row.length - 1];
    if (/\|n$/.test(shapeOf(row))) return row.pop();
    const split = last.cells.findIndex(({ column }) => column > bar.column);
    if (split < 0 || (split > 0 && last.cells[split - 1].column >= bar.column)) continue;
    row.pop();
    if (split > 0) row.push(numberOf(last, last.cells.slice(0, split)));
    return numberOf(last, last.cells.slice(split));
  }
  return undefined;
}
