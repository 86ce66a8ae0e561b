import type { Pass } from './pass.ts';
import { expected, misfit, shapeOf, type Token, type TokenLine } from './tokens.ts';

/** One digit, letter or blank of a number. */
export interface Cell {
  character: string;
  offset: number;
  /** From 0, as a fixed-width font shows it. */
  column: number;
}

/** A sign, or with the kind `n` a number, in a puzzle that is set out in rows. */
export interface Mark extends Token {
  column: number;
  /** Empty unless it is a number. */
  cells: Cell[];
}

const TAB_WIDTH = 8;

export const isNumber = ({ kind }: Token): boolean => kind === 'n';

export const endColumnOf = ({ cells }: Mark): number => cells[cells.length - 1].column;

export function numberOf({ line }: Token, cells: Cell[]): Mark {
  const [first, last] = [cells[0], cells[cells.length - 1]];
  const text = cells.map(({ character }) => character).join('');
  const end = last.offset + last.character.length;
  return { kind: 'n', text, line, start: first.offset, end, column: first.column, cells };
}

/** In a row `*`, `.` and `_` are digits, unless `skipped` has their kind. Spaces, commas and `'` end no number. */
export function marksOf({ text, tokens }: Pick<TokenLine, 'text' | 'tokens'>, skipped = ''): Mark[] {
  const marks: Mark[] = [];
  let cells: Cell[] = [];
  let [offset, column] = [0, 0];
  for (const token of tokens) {
    for (; offset < token.start; offset++) column += text[offset] === '\t' ? TAB_WIDTH - (column % TAB_WIDTH) : 1;
    const { kind, line, start, end } = token;
    // Two commas inside a number are an empty cell, where a digit is missing.
    const isSkipped = `',${skipped}`.includes(kind) && !(cells.length > 0 && /^,,[^,]/.test(text.substr(start, 3)));
    const isDigits = !isSkipped && 'w*.u'.includes(kind);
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
  const gaps = cells.slice(1).map(({ column }, index) => column - cells[index].column - 1);
  const areGroupsOf = (size: number) => gaps.every((gap, index) => gap === +((gaps.length - index) % size === 0));
  return gaps.every((gap) => gap > 0) || areGroupsOf(Infinity) || areGroupsOf(groupSize);
}

/** Text that was pasted flush left says nothing about columns, and nor do cells between commas. */
export const isIndented = (lines: TokenLine[]): boolean =>
  lines.some((line) => !line.isRule && /^[\s._]/.test(line.text) && marksOf(line, '.u')[0].column > 0);

/** The one number of a row, whose shape must match a pattern. The pattern matches as much as is right. */
export function onlyNumber(marks: Mark[], shape: RegExp): Mark {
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
