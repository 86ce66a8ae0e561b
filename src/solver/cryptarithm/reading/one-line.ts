import type { Line } from '../../core/text.ts';
import { isNumber, type Mark, misfit, numberOf, scan, shapeOf } from './marks.ts';
import { readMultiplication } from './multiplication.ts';
import type { Recognised } from './placement.ts';
import type { Speller } from './speller.ts';
import { readSteps } from './steps.ts';
import { textOf } from './tokens.ts';

// Each pattern matches as much of its form as is there, so that an error can point to where the form ends.
const FORMS = [
  { start: /^n×n=/, whole: /^n×n=n(\+n)*=n;?/, example: 'ABC*DE=FEC+DEC=HGBC' },
  { start: /^n[/:]n=n;?-/, whole: /^n[/:]n=n(;?-n=n)+(;?-n)?;?/, example: 'ABC/DE=FG; -DE=HC; -HC=0' },
  { start: /^(√n=|n√)n;?-/, whole: /^(√n=|n√)n(;?-n=n)+(;?-n)?;?/, example: "A'BC gives root DE; -F=GBC; -GBC=0" },
];

/** Recognises working that is written along a line, as the American Cryptogram Association and Codebusters do. */
export function readOneLine(lines: Line[], speller: Speller, leadingZeros: boolean): Recognised | undefined {
  const marks = withSpeltSigns(lines.flatMap((line) => scan(line, speller.blanks, 'line')));
  const shape = shapeOf(marks);
  // One comparison has no working, and means the same however it is read.
  if (shape.split('=').length <= 2 && !shape.includes('√') && !shape.includes(';-')) return undefined;
  const form = FORMS.find(({ start }) => start.test(shape));
  const end = form?.whole.exec(shape)?.[0].length ?? 0;
  if (end < shape.length) {
    const examples = (form ? [form] : FORMS).map(({ example }) => example).join(', or ');
    throw misfit(marks[end], `With layout "long", expected working such as ${examples}.`);
  }
  const numbers = marks.filter(isNumber);
  if (form === FORMS[0]) return readMultiplication(numbers, speller, leadingZeros);
  const total = numbers.shift() as Mark;
  const divisor = form === FORMS[1] ? numbers.shift() : undefined;
  return readSteps({ total, divisor, answer: numbers[0], rows: numbers.slice(1) }, speller, leadingZeros);
}

/** Finds the signs that are written with letters: `x` between the first two numbers, and `gives root`. */
function withSpeltSigns(marks: Mark[]): Mark[] {
  const words = marks.slice(0, 4).map((mark) => textOf(mark).toLowerCase());
  if (words[1] === 'x' && shapeOf(marks).startsWith('nnn')) return marks.with(1, { ...marks[1], kind: '×' });
  if (words[1] === 'gives' && words[2] === 'root') return marks.toSpliced(1, 2, { ...marks[1], kind: '√' });
  if (!shapeOf(marks).startsWith('n=')) return marks;
  const { line, cells } = marks[0];
  const at = cells.findIndex(({ character }) => character === 'x');
  const lowerCase = marks.flatMap((mark) => mark.cells).filter(({ character }) => /\p{Ll}/u.test(character));
  if (at < 1 || at === cells.length - 1 || lowerCase.length > 1) return marks;
  const [left, right] = [numberOf(line, cells.slice(0, at)), numberOf(line, cells.slice(at + 1))];
  return marks.toSpliced(0, 1, left, { ...left, kind: '×' }, right);
}
