import { PuzzleError } from '../../core/errors.ts';
import type { Line } from '../../core/text.ts';
import { isBlankSign, isSeparator, positionOf, type Span } from './speller.ts';

/** One digit, letter or blank of a number. */
export interface Cell {
  character: string;
  offset: number;
  /** From 0, as a fixed-width font shows it. */
  column: number;
}

/**
 * A number, a sign or a ruled line. Its kind is one character, so that a pattern can match the shape of a row: `n` for a
 * number, `_` for a rule, `!` for anything unknown, and otherwise the plainest spelling of the sign.
 */
export interface Mark extends Span {
  kind: string;
  column: number;
  /** Empty unless it is a number. */
  cells: Cell[];
}

const SPELLINGS = {
  '+': '+',
  '-': '-−–—',
  '×': '×·⋅∗✕*',
  '/': '/÷∕',
  '=': '=',
  ')': ')⟌',
  '(': '(',
  '|': '|│┃',
  '\\': '\\',
  '√': '√',
  ':': ':',
  ';': ';,.',
};
const KINDS = new Map(Object.entries(SPELLINGS).flatMap(([kind, signs]) => [...signs].map((sign) => [sign, kind])));

const DIGIT_OR_LETTER = /[\p{L}\p{M}0-9]/u;
/** Two or more strokes, perhaps from a corner, or one stroke that cannot be a sign. */
const RULE = /[+┌├└]?[-_=─━═−–—―‾¯]{2,}[+┐]?|[┌├└]?[_─━═―‾¯]/y;
const TAB_WIDTH = 8;

export const shapeOf = (marks: Mark[]): string => marks.map(({ kind }) => kind).join('');

export const isNumber = ({ kind }: Mark): boolean => kind === 'n';

export const endColumnOf = ({ cells }: Mark): number => cells[cells.length - 1].column;

export function numberOf(line: Line, cells: Cell[]): Mark {
  const [first, last] = [cells[0], cells[cells.length - 1]];
  const end = last.offset + last.character.length;
  return { kind: 'n', line, start: first.offset, end, column: first.column, cells };
}

/**
 * Cuts a line into marks. In a row, `*` and `.` are blanks, and spaces, commas and apostrophes do not end a number. In
 * working on one line they are signs, and only an apostrophe may stand inside a number.
 */
export function scan(line: Line, blanks: string, form: 'row' | 'line'): Mark[] {
  const { text } = line;
  const marks: Mark[] = [];
  let cells: Cell[] = [];
  const endNumber = () => {
    if (cells.length > 0) marks.push(numberOf(line, cells));
    cells = [];
  };
  for (let offset = 0, column = 0; offset < text.length; ) {
    const character = String.fromCodePoint(text.codePointAt(offset) ?? 0);
    const isBlank = isBlankSign(character, blanks) || (form === 'row' && (character === '*' || character === '.'));
    const isSpace = character === ' ' || character === '\t';
    let length = character.length;
    let width = character === '\t' ? TAB_WIDTH - (column % TAB_WIDTH) : 1;
    if (isBlank || DIGIT_OR_LETTER.test(character)) {
      cells.push({ character, offset, column });
    } else if (isSpace) {
      if (form === 'line') endNumber();
    } else if (cells.length === 0 || !isSeparator(character, blanks) || (form === 'line' && character === ',')) {
      endNumber();
      let kind = KINDS.get(character) ?? '!';
      RULE.lastIndex = offset;
      if (text.startsWith('\\/', offset)) [kind, length, width] = ['√', 2, 2];
      else if (RULE.test(text)) [kind, length, width] = ['_', RULE.lastIndex - offset, RULE.lastIndex - offset];
      marks.push({ kind, line, start: offset, end: offset + length, column, cells: [] });
    }
    offset += length;
    column += width;
  }
  endNumber();
  return marks;
}

/** The lengths of the runs of adjacent cells in a number. */
export function groupsOf(cells: Cell[]): number[] {
  const groups: number[] = [];
  cells.forEach(({ column }, index) => {
    if (index > 0 && column === cells[index - 1].column + 1) groups[groups.length - 1]++;
    else groups.push(1);
  });
  return groups;
}

/** Whether cells are adjacent, all apart, or in groups of one size from the right, as one number is and two words are not. */
export function isOneNumber(cells: Cell[], groupSize = 3): boolean {
  const [first, ...rest] = groupsOf(cells);
  const areGroupsOf = (size: number) => first <= size && rest.every((length) => length === size);
  return rest.length === 0 || areGroupsOf(1) || areGroupsOf(groupSize);
}

export const misfit = (mark: Pick<Span, 'line' | 'start'>, message: string): PuzzleError =>
  new PuzzleError('syntax_error', message, positionOf(mark));
