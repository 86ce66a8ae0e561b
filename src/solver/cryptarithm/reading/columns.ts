import { PuzzleError } from '../../core/errors.ts';
import { endColumnOf, type Mark, misfit } from './marks.ts';
import { readMultiplication } from './multiplication.ts';
import type { Recognised } from './placement.ts';
import { readSections } from './signed-rows.ts';
import { positionOf, type Speller } from './speller.ts';
import type { SignedRow } from './times-sign.ts';

const lengthOf = ({ number }: SignedRow) => number.cells.length;
const followsGap = (rows: SignedRow[], index: number) =>
  index < rows.length && rows[index].number.line.number > rows[index - 1].number.line.number + 1;

/** Recognises numbers under one another: a sum, a calculation that runs on, or a long multiplication. */
export function readColumns(lines: Mark[][], speller: Speller, leadingZeros: boolean): Recognised | undefined {
  const sections = readSections(lines, speller);
  if (!sections) return undefined;
  const numbers = sections.flat().map(({ number }) => number);
  if (isLongMultiplication(sections)) return readMultiplication(numbers, speller, leadingZeros);

  const [operands, ...results] = sections;
  if (results.length === 0) return undefined;
  // Under a single rule, several rows are one side of an equation, unless a blank line sets them off.
  const isEquation = results.length === 1 && (operands.length < 2 || results[0].length > 1);
  if (isEquation && !(followsGap(results[0], 1) && !followsGap(operands, 1) && !results[0][1].sign)) return undefined;
  requireRunning(operands, results);
  const words = speller.spellAll(numbers).values();
  const rows = sections.flatMap((section, index) =>
    section.map(({ sign = 'add' }, row) => ({
      sign,
      word: words.next().value ?? [],
      isResult: index > 0 && row === 0,
    })),
  );
  return { layout: { operation: 'columns', rows } };
}

function isLongMultiplication(sections: SignedRow[][]): boolean {
  const rows = sections.flat();
  const [multiplicand, multiplier, ...partials] = rows;
  const product = partials.pop();
  if (!product || partials.length === 0 || multiplicand.sign || product.sign) return false;
  if (partials.some(({ sign }) => sign && sign !== 'add')) return false;
  // A rule may stand only under the multiplier and above the product.
  const starts = sections.slice(1).map(([first]) => first);
  if (starts.some((row) => row !== partials[0] && row !== product)) return false;
  const isRuledOff = starts[0] === partials[0];

  const [width, digits] = [lengthOf(multiplicand), lengthOf(multiplier)];
  const hasPlainShape =
    partials.length <= digits &&
    partials.every((row) => lengthOf(row) >= width) &&
    lengthOf(partials[0]) <= width + 1 + digits - partials.length &&
    lengthOf(product) >= width + digits - 1 &&
    lengthOf(product) <= width + digits;
  const isSigned = partials.slice(1).every(({ sign }) => sign);
  // `+` before the later rows may instead add them to a finished product.
  const mayRunOn = partials.length > 1 && isSigned && !partials[0].sign && lengthOf(partials[0]) >= width + digits - 1;
  const isStaggered = partials.length > 1 && endColumnOf(partials[1].number) < endColumnOf(partials[0].number);

  if (multiplier.sign === 'multiply') {
    if (mayRunOn) {
      const [{ number: first }, { number: second }] = partials;
      const isPadded = lengthOf(partials[1]) > width && second.cells.at(-1)?.character === '0';
      return hasPlainShape && (isPadded || endColumnOf(second) !== endColumnOf(first));
    }
    return isRuledOff || starts.length === 0 || (hasPlainShape && partials.length > 1);
  }
  if (multiplier.sign || (starts.length === 1 && !isRuledOff)) return false;
  if (starts.length === 2) return partials.length === 1 || !isSigned || (hasPlainShape && isStaggered);
  return hasPlainShape && partials.length > 1 && (starts.length === 0 || isStaggered);
}

function requireRunning(operands: SignedRow[], results: SignedRow[][]): void {
  if (operands.length < 2) throw misfit(results[0][0].number, 'Expected two or more rows above the first rule.');
  for (const [first] of [operands, ...results]) {
    if (first.sign === 'multiply' || first.sign === 'divide') {
      throw misfit(first.number, 'Expected a number above this row, for its sign to join it to.');
    }
  }
  results.forEach((section, index) => {
    const isLast = index === results.length - 1;
    const unsigned = section.findIndex(({ sign }, row) => row > 0 && !sign);
    if (unsigned > 0 && !isLast && followsGap(section, unsigned)) {
      const message = 'A second puzzle starts on this line. Send them to /cryptarithm/batch.';
      throw new PuzzleError('multiple_puzzles', message, positionOf(section[unsigned].number));
    }
    if (unsigned > 0)
      throw misfit(section[unsigned].number, 'Expected a sign before this row, which follows a result.');
    if (isLast && section.length > 1) throw misfit(section[1].number, 'Expected a rule and a result under this row.');
    if (!isLast && section.length === 1) {
      throw misfit(results[index + 1][0].number, 'Expected a row with a sign between one result and the next.');
    }
  });
}
