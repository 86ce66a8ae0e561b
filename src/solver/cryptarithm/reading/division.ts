import { endColumnOf, isNumber, isOneNumber, type Mark, misfit, numberOf, shapeOf } from './marks.ts';
import type { Recognised } from './placement.ts';
import { isRule } from './signed-rows.ts';
import type { Speller } from './speller.ts';
import { readSteps, type StepMarks } from './steps.ts';
import { unreadable } from './tokens.ts';

/** The line with the bracket: `√ N`, `√ N ( N`, `N ) N`, `N ) N ( N`, or `N : N = N`. */
const HEAD = /^(√n(\(n)?|n[)|/\\]n([(|/\\]n)?|n[:/]n=n)$/;

/** Rules, the padding of forums, and the sign before a subtracted row say nothing that the order of the rows does not. */
const withoutStrokes = (row: Mark[]) =>
  row.filter(({ kind }, index) => kind !== '_' && kind !== '-' && (kind !== ':' || row[index - 1]?.kind === 'n'));

/** Recognises a long division or a long square root. */
export function readDivision(lines: Mark[][], speller: Speller, leadingZeros: boolean): Recognised | undefined {
  const rows = lines.map(withoutStrokes).filter((row) => !/^[=+|]*$/.test(shapeOf(row)));
  const headAt = rows.findIndex((row) => HEAD.test(shapeOf(row)));
  if (headAt < 0) return undefined;
  const head = rows[headAt];
  const [above, below] = [rows.slice(0, headAt), rows.slice(headAt + 1)];
  // A slash is also the sign of a fraction, in a row of a sum or in an equation that runs over several lines.
  const headLine = lines.find((line) => line.includes(head[0])) as Mark[];
  if (/n-/.test(shapeOf(headLine))) return undefined;
  if (/^n\/n(\/n|=n)?$/.test(shapeOf(head)) && !isRuledLikeDivision(lines, headLine, above, below)) return undefined;

  const marks = { ...readHead(head, above, below), rows: below.filter((row) => row.some(isNumber)).map(onlyNumber) };
  const { divisor, total, answer } = marks;
  const broken = [answer, total, ...(divisor ? [divisor] : []), ...marks.rows].find(
    ({ cells }) => !isOneNumber(cells, divisor ? 3 : 2),
  );
  if (broken) throw misfit(broken, 'Expected one number here. Set all its digits apart, or none.');
  if (marks.rows.length > 0) return readSteps(marks, speller, leadingZeros);
  throw misfit(head[0], 'Expected rows of working under this line. With none, write an equation such as ABC / D = EF.');
}

function isRuledLikeDivision(lines: Mark[][], head: Mark[], above: Mark[][], below: Mark[][]): boolean {
  const hasQuotient = shapeOf(head).includes('=') ? above.length === 0 : above.length === 1;
  if (!hasQuotient || below.length === 0 || ![...above, ...below].every((row) => shapeOf(row) === 'n')) return false;
  const ruleAt = lines.findIndex((line) => line[0].kind === '_');
  if (ruleAt < 0) return above.length === 1;
  if (ruleAt > lines.indexOf(head)) return below.length > 1;
  if (lines.slice(ruleAt + 1).some(isRule)) return true;
  // One rule may as well be an equals sign, so the numbers must be the right lengths for a divisor, a dividend and a step.
  const [divisor, dividend, step] = [...head.filter(isNumber).slice(0, 2), below[0][0]].map(
    ({ cells }) => cells.length,
  );
  return dividend > 1 && divisor <= Math.min(dividend, step);
}

function onlyNumber(row: Mark[]): Mark {
  if (/^\|?n\|?$/.test(shapeOf(row))) return row.find(isNumber) as Mark;
  const stray = row.find((mark, index) => !isNumber(mark) || index > 0) as Mark;
  if (stray.kind === '!') throw unreadable(stray);
  throw misfit(stray, 'Expected one number in this row of working, with nothing before it but a minus sign.');
}

/** Takes the quotient out of `below`, if that is where it stands. */
function readHead(head: Mark[], above: Mark[][], below: Mark[][]): Omit<StepMarks, 'rows'> {
  const [first, second, third] = head.filter(isNumber);
  const isRoot = head[0].kind === '√';
  if (above.length > ((isRoot ? second : third) ? 0 : 1)) {
    throw misfit(above[0][0], 'Expected only the answer above the bracket. Put a blank line under a heading.');
  }
  if (isRoot && second) return { total: first, answer: second };
  if (third && head[3].kind === '=') return { total: first, divisor: second, answer: third };
  if (third) return { divisor: first, total: second, answer: third };
  if (above.length === 0) {
    const answer = second && takeQuotient(below, head[1].column);
    if (answer) return { total: first, divisor: second, answer };
    throw misfit(
      head[0],
      `Expected the ${second ? 'quotient' : 'root'} above this line. Write ? for each unknown digit.`,
    );
  }
  const answer = onlyNumber(above[0]);
  if (!second) return { total: first, answer };
  const [left, right] = [first.cells.length, second.cells.length];
  const isAboveFirst = first.column > 0 && endColumnOf(answer) === endColumnOf(first);
  const dividendIsFirst = left > right || (left === right && isAboveFirst);
  return dividendIsFirst ? { total: first, divisor: second, answer } : { divisor: first, total: second, answer };
}

/** Where the divisor is on the right, the quotient is the first number beyond the bar, or beyond its column. */
function takeQuotient(below: Mark[][], barColumn: number): Mark | undefined {
  for (const row of below.slice(0, 2)) {
    const last = row[row.length - 1];
    if (/\|n$/.test(shapeOf(row))) return row.pop();
    const split = last.cells.findIndex(({ column }) => column > barColumn);
    if (split < 0 || (split > 0 && last.cells[split - 1].column >= barColumn)) continue;
    row.pop();
    if (split > 0) row.push(numberOf(last.line, last.cells.slice(0, split)));
    return numberOf(last.line, last.cells.slice(split));
  }
  return undefined;
}
