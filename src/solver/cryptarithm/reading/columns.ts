import type { ColumnRow } from '../layout.ts';
import { blanksOf, type Pass } from './pass.ts';
import type { Placed } from './placement.ts';
import { endColumnOf, isIndented, isNumber, marksOf, numberOf, onlyNumber, paddingOf, requireWhole } from './rows.ts';
import type { Speller } from './speller.ts';
import { type Cell, clip, type Mark, misfit, type TokenLine } from './tokens.ts';
import { hasProductShape, readMultiplication } from './working.ts';

/** One number, with the signs that are printed before it and after it. */
interface Row {
  number: Mark;
  sign?: string;
  after?: string;
  /** It stands under a rule. */
  isResult: boolean;
  /** It has `=` before it. */
  isEqual: boolean;
}

const SIGNS: Record<string, ColumnRow['sign']> = { '+': 'add', '-': 'subtract', '×': 'multiply', '/': 'divide' };
/** In Japan a bracket follows the sign: `+) 12`. */
const ROW = /^=?([-+×/]\)?)?(n[-+×/=]?)?/;
/** In Dutch and Indonesian books the sign ends the rule. */
const SIGN_AFTER_RULE = /^\s*\S{2,} +([-+x×])\s*$/;
const MAY_BE_TIMES = /^[*xXхХ]$/;

const signOf = (mark?: Mark) => (mark && mark.kind in SIGNS ? mark.kind : undefined);

/** Numbers under one another: a sum, a calculation that runs on, or a long multiplication. */
export function readColumns(lines: TokenLine[], speller: Speller, pass: Pass): Placed {
  const rows = rowsOf(withoutPlaceholders(lines, pass), paddingOf(lines, pass), pass);
  findTimesSigns(rows, pass);
  moveSignsForward(rows);
  requireWhole(rows.map(({ number }) => number));
  dropDecimalPoints(rows, pass);
  const hasColumns = isIndented(lines);
  if (isLongMultiplication(rows, hasColumns, pass)) {
    const numbers = rows.map(({ number }) => number);
    return readMultiplication(numbers, speller, pass, { hasColumns, isSigned: rows[2].sign === '+' });
  }
  const kept = rows.filter((_, index) => !isCarries(rows, index, pass));
  requireRunning(kept);
  supplySigns(kept, pass);
  const spelt = kept.map(({ sign = '+', number, isResult }) => ({
    sign: SIGNS[sign],
    word: speller.spell(number),
    isResult,
  }));
  return { layout: { operation: 'columns', rows: spelt } };
}

/** On a line of its own, `*` or `x` is the sign if the puzzle has no digit like it. */
function loneSignsOf(lines: TokenLine[]): string {
  const others = lines.map(({ text }) => (/^\s*[*x]\s*$/.test(text) ? '' : text)).join('');
  return (others.includes('*') ? '' : '*') + (/[\p{Ll}X]/u.test(others) || !/\p{Lu}/u.test(others) ? '' : 'x');
}

function rowsOf(lines: TokenLine[], padding: string, pass: Pass): Row[] {
  const rows: Row[] = [];
  let loneSigns: string | undefined;
  const isLoneSign = (text: string) => {
    loneSigns ??= loneSignsOf(lines);
    return loneSigns.includes(text);
  };
  lines.forEach((line, index) => {
    const last = rows.at(-1);
    const isResult = index > 0 && lines[index - 1].isRule;
    if (line.isRule) {
      if (last) last.after ??= SIGN_AFTER_RULE.exec(line.text)?.[1].replace('x', '×');
      return;
    }
    const marks = marksOf(line, padding);
    const [{ kind, text }] = marks;
    const isBetween = last && !last.after && !isResult && lines[index + 1]?.isRule === false && marks.length === 1;
    if (
      isBetween &&
      (kind in SIGNS || ('*x'.includes(text) && isLoneSign(text) && !blanksOf(pass.rules).includes(text)))
    ) {
      last.after = kind in SIGNS ? kind : '×';
      return;
    }
    const number = onlyNumber(marks, ROW);
    const at = marks.findIndex(isNumber);
    const isEqual = kind === '=';
    if (isEqual && !isResult) throw misfit(marks[0], 'Expected a ruled line above this result.');
    rows.push({ number, sign: signOf(marks[+isEqual]), after: signOf(marks[at + 1]), isResult, isEqual });
  });
  return rows;
}

/** `*` and `x` are scanned as digits. This takes them off their numbers where they are the times sign. */
function findTimesSigns(rows: Row[], pass: Pass): void {
  const gapAt = (cells: Cell[], index = 0) => Math.abs(cells[index + 1]?.column - cells[index]?.column);
  const take = (row: Row, edge: 'sign' | 'after', isSign: (inwards: Cell[], number: Mark) => boolean) => {
    const { cells } = row.number;
    const inwards = edge === 'sign' ? cells : cells.toReversed();
    if (row[edge] || cells.length < 2 || !MAY_BE_TIMES.test(inwards[0].character) || !isSign(inwards, row.number))
      return;
    row[edge] = '×';
    row.number = numberOf(row.number, edge === 'sign' ? cells.slice(1) : cells.slice(0, -1));
  };
  const last = rows[rows.length - 1].number.cells;
  const standsApart = (cells: Cell[]) => gapAt(cells) > (gapAt(cells, 1) || gapAt(last) || 1);
  for (const row of rows.slice(1)) take(row, 'sign', standsApart);
  for (const [index, row] of rows.slice(0, -1).entries()) if (!rows[index + 1].sign) take(row, 'after', standsApart);

  const operands = rows.slice(
    0,
    Math.max(
      2,
      rows.findIndex(({ isResult }) => isResult),
    ),
  );
  if (rows.length < 3 || operands.some(({ sign, after }) => sign || after)) return;
  const all = rows.map(({ number }) => number.text).join('');
  const fitsProduct = last.length >= rows[0].number.cells.length + rows[1].number.cells.length - 2;
  const isLone = (cells: Cell[], number: Mark) => {
    const { character } = cells[0];
    if (all.indexOf(character) !== all.lastIndexOf(character)) return false;
    if (character === '*' || all.match(/\p{Ll}/gu)?.join() === character) return true;
    if (!fitsProduct || operands.length > 2) return false;
    return gapAt(cells) > 1 || pass.takes(number, `The ${character} is the times sign.`, 'The rows are added.');
  };
  take(rows[1], 'sign', isLone);
  if (!rows[1].sign) take(rows[0], 'after', isLone);
}

/** A sign after a row belongs to the next one, unless the first row has none, as some schools write it. */
function moveSignsForward(rows: Row[]): void {
  const endsSection = (index: number) => rows[index + 1]?.isResult ?? true;
  const areOwn = !rows[0].after && rows.some(({ after }, index) => after && endsSection(index));
  rows.forEach(({ after, number }, index) => {
    const owner = rows[areOwn || endsSection(index) ? index : index + 1];
    if (!after) return;
    if (owner.isResult || (owner.sign && (owner.sign !== after || after === '-'))) {
      throw misfit(number, 'Expected one sign between this row and the next.');
    }
    owner.sign = after;
  });
}

/** A mark that stands only at the ends of shifted partial products may hold the place of the missing columns. */
function withoutPlaceholders(lines: TokenLine[], pass: Pass): TokenLine[] {
  const rows = lines.filter(({ isRule }) => !isRule);
  if (rows.length < 5 || !/^\s*[x×*]/i.test(rows[1].text)) return lines;
  const endOf = ({ text }: TokenLine) => text.trimEnd().length;
  const partials = rows.slice(2, -1);
  const mark = partials.map((row) => row.text[endOf(row) - 1]).find((last) => '.*xX_-'.includes(last)) ?? ' ';
  const marked = new Set(partials.filter(({ text }) => text.trimEnd().endsWith(mark)));
  const digitsEnd = ({ text }: TokenLine) => text.split('').findLastIndex((unit) => !` \t${mark}`.includes(unit)) + 1;
  const hasMarkElsewhere = (row: TokenLine) =>
    (marked.has(row) ? row.text.slice(0, digitsEnd(row)) : row.text.trim().slice(+(row === rows[1]))).includes(mark);
  if (marked.size !== partials.length - 1 || /^\s*[+=]/.test(partials[0].text) || rows.some(hasMarkElsewhere))
    return lines;
  const isFlush = partials.every((row) => endOf(row) === endOf(rows[rows.length - 1]));
  if ([...marked].some((row) => digitsEnd(row) === 0) || (!isFlush && isIndented(lines))) return lines;
  const [{ tokens }] = marked;
  const meanings = [`The ${mark} only holds a place.`, `The ${mark} is part of its row.`] as const;
  if (!(isFlush && !/x/i.test(mark)) && !pass.takes(tokens[tokens.length - 1], ...meanings)) return lines;
  return lines.map((line) => (marked.has(line) ? clip(line, 0, digitsEnd(line)) : line));
}

/**
 * Dots that stand as decimal points would, in a sum or a product, may be that. The digits are the same without them.
 */
function dropDecimalPoints(rows: Row[], pass: Pass): void {
  if (!rows[rows.length - 1].number.text.includes('.')) return;
  const places = rows
    .map(({ number }) => /^[^.]+\.([^.]+)$|^[^.]+$/.exec(number.text))
    .map((match) => match && (match[1]?.length ?? 0));
  const [first, second, ...rest] = places;
  const last = rest.pop();
  if (!last || first === null || second === null) return;
  const isProduct = rows[1].sign === '×' && first + second === last && rest.every((place) => place === 0);
  if (!isProduct && !places.every((place) => place === last)) return;
  if (!pass.takes(rows[0].number, 'Each dot is a decimal point.', 'Each dot is a missing digit.')) return;
  for (const row of rows)
    row.number = numberOf(
      row.number,
      row.number.cells.filter(({ character }) => character !== '.'),
    );
}

function isLongMultiplication(rows: Row[], hasColumns: boolean, pass: Pass): boolean {
  const [multiplicand, multiplier, ...partials] = rows;
  const product = partials.pop();
  if (!product || partials.length === 0 || multiplicand.sign || product.sign || multiplier.isResult) return false;
  const [first, ...later] = partials;
  const isTimes = multiplier.sign === '×';
  if ((multiplier.sign && !isTimes) || later.some(({ isResult }) => isResult)) return false;
  if (partials.some(({ sign = '+', isEqual }) => sign !== '+' || isEqual)) return false;
  const fitsShape = later.length > 0 && hasProductShape(rows.map(({ number }) => number));
  if (!product.isResult) return isTimes || fitsShape;
  if (!first.isResult) return isTimes && fitsShape;
  if (later.length === 0 || first.sign || later.some(({ sign }) => !sign)) return true;

  // The later rows have `+`, which may instead add them to a finished product.
  const [width, digits, firstLength, nextLength] = rows.map(({ number }) => number.cells.length);
  const isStaggered = hasColumns && endColumnOf(later[0].number) !== endColumnOf(first.number);
  if (!fitsShape || isStaggered || !isTimes) return fitsShape && isStaggered;
  if (firstLength < width + digits - 1 || (nextLength > width && later[0].number.text.endsWith('0'))) return true;
  if (hasColumns && nextLength === width) return false;
  return pass.takes(first.number, 'It is a long multiplication.', 'The last rows are added to a finished product.');
}

/** Small digits with no sign, out of line with the rest, may be the carries: above the rule, or under the result. */
function isCarries(rows: Row[], index: number, pass: Pass): boolean {
  const { number, sign, isResult } = rows[index];
  if (sign || index < 2 || !/^[012]+$/.test(number.text)) return false;
  if (index === rows.length - 1) return rows[index - 1].isResult;
  if (isResult || !rows[index + 1].isResult || endColumnOf(number) === endColumnOf(rows[index + 1].number))
    return false;
  const line = `Line ${number.line.number}`;
  return pass.takes(number, `${line} holds the carries.`, `${line} is a row of the sum.`);
}

/** Rows with no sign are added, but a heading may name another operation, and so may a sign on the last row alone. */
function supplySigns(rows: Row[], pass: Pass): void {
  const unsigned = rows.slice(1, -1);
  const sign = unsigned[unsigned.length - 1].sign ? unsigned.pop()?.sign : pass.namedSign;
  if (!sign || sign === '+' || unsigned.length === 0) return;
  if (unsigned.some((row) => row.sign || row.isResult)) return;
  if (!pass.takes(unsigned[0].number, `The rows with no sign have ${sign}.`, 'The rows with no sign are added.'))
    return;
  for (const row of unsigned) row.sign = sign;
}

function requireRunning(rows: Row[]): void {
  let needsSigns = false;
  rows.forEach(({ number, sign, isResult }, index) => {
    if (isResult && index < 2) throw misfit(number, 'Expected two or more rows above the first rule.');
    if (isResult && rows[index - 1].isResult) throw misfit(number, 'Expected a row with a sign between two results.');
    if ((isResult || index === 0) && (sign === '×' || sign === '/')) {
      throw misfit(number, 'Expected a number above this row, for its sign to join it to.');
    }
    if (needsSigns && !isResult && !sign) throw misfit(number, 'Expected a sign before this row.');
    needsSigns ||= isResult || sign === '×';
  });
  const last = rows[rows.length - 1];
  if (!last.isResult) throw misfit(last.number, 'Expected a ruled line and a result, or an equation with =.');
}
