import type { Pass } from './pass.ts';
import { type Cell, expected, type Mark, misfit, shapeOf, type Token, type TokenLine } from './tokens.ts';

const TAB_WIDTH = 8;

export const isNumber = ({ kind }: Token): boolean => kind === 'n';

export const endColumnOf = ({ cells }: Mark): number => cells[cells.length - 1].column;

export function numberOf({ line }: Token, cells: Cell[]): Mark {
  const first = cells[0];
  const last = cells[cells.length - 1];
  const text = cells.reduce((all, { character }) => all + character, '');
  const end = last.offset + last.character.length;
  return { kind: 'n', text, line, start: first.offset, end, column: first.column, cells };
}

/** In a row `*`, `.` and `_` are digits, unless `skipped` has their kind. Spaces, commas and `'` end no number. */
export function marksOf(line: TokenLine, skipped = ''): Mark[] {
  if (skipped !== '' && line.tokens.some(({ kind }) => kind !== 'w' && skipped.includes(kind)))
    return scan(line, skipped);
  line.marks ??= scan(line, '');
  return line.marks.slice();
}

function scan({ text, tokens }: TokenLine, skipped: string): Mark[] {
  const marks: Mark[] = [];
  let cells: Cell[] = [];
  let offset = 0;
  let column = 0;
  for (const token of tokens) {
    for (; offset < token.start; offset++) column += text[offset] === '\t' ? TAB_WIDTH - (column % TAB_WIDTH) : 1;
    const { kind, line, start, end } = token;
    // Two commas inside a number are an empty cell, where a digit is missing.
    const isSkipped =
      (kind === "'" || kind === ',' || (kind !== 'w' && skipped.includes(kind))) &&
      !(cells.length > 0 && /^,,[^,]/.test(text.substr(start, 3)));
    const isDigits = !isSkipped && (kind === 'w' || kind === '*' || kind === '.' || kind === 'u');
    if (!isSkipped && !isDigits) {
      if (cells.length > 0) marks.push(numberOf(token, cells));
      marks.push({ kind, text: token.text, line, start, end, column, cells: [] });
      cells = [];
    }
    for (const character of token.text) {
      if (isDigits) cells.push({ character, offset, column });
      offset += character.length;
      column++;
    }
  }
  if (cells.length > 0) marks.push(numberOf(tokens[0], cells));
  return marks.length > 0 ? marks : [{ ...tokens[0], column: 0, cells }];
}

/** Whether cells all touch, are all apart, or are in groups of one size from the right. Two words are none of these. */
export function isOneNumber({ cells }: Mark, groupSize = 3): boolean {
  if (cells[cells.length - 1].column - cells[0].column === cells.length - 1) return true;
  const gapBefore = (index: number) => cells[index].column - cells[index - 1].column - 1;
  const everyGap = (fits: (index: number) => boolean) => cells.every((_, index) => index === 0 || fits(index));
  return (
    everyGap((index) => gapBefore(index) > 0) ||
    everyGap((index) => gapBefore(index) === +((cells.length - index) % groupSize === 0))
  );
}

/** Text that was pasted flush left says nothing about columns, and nor do cells between commas. */
export const isIndented = (lines: TokenLine[]): boolean =>
  lines.some((line) => !line.isRule && /^[\s._]/.test(line.text) && marksOf(line, '.u')[0].column > 0);

/** The one number of a row, whose shape must match a pattern. The pattern matches as much as is right. */
export function onlyNumber(marks: Mark[], shape: RegExp): Mark {
  if (marks.length === 1 && isNumber(marks[0])) return marks[0];
  const stray = marks[shape.exec(shapeOf(marks))?.[0].length ?? 0];
  const number = marks.find(isNumber);
  if (stray || !number) throw expected('one number in each row, with or without a sign', stray ?? marks[0]);
  return number;
}

export function requireWhole(numbers: Mark[], groupSize = 3): void {
  const broken = numbers.find((number) => !isOneNumber(number, groupSize));
  if (broken) throw misfit(broken, 'Expected one number here. Set all its digits apart, or none.');
}

/** Forums drop leading spaces, so their writers indent with dots or underscores. Returns the kinds that do so. */
export function paddingOf(lines: TokenLine[], pass: Pass): string {
  const rows = lines.filter(({ isRule }) => !isRule);
  const padded = rows.find(({ shape }) => /^[.u]/.test(shape));
  const isAsWide = (row: TokenLine) => row !== padded && row.text.trimEnd().length === padded?.text.trimEnd().length;
  if (!padded || rows.some(({ text }) => /^\s/.test(text)) || !rows.some(isAsWide)) return '';
  const [at] = padded.tokens;
  if (!rows.every(({ shape }) => shape.includes('w') && shape.lastIndexOf(at.kind) < shape.indexOf('w'))) return '';
  const mark = at.text[0];
  return pass.takes(at, `Each ${mark} only indents its row.`, `Each ${mark} is a missing digit.`) ? at.kind : '';
}
