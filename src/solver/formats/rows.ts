import { describeCharacter, type Position, PuzzleError } from '../core/errors.ts';
import { columnAt, joinLines, type Line } from '../core/text.ts';

/** A line, or an inner array, that may be a row of the grid. Quotes are spaces by now, so that offsets still hold. */
export interface Row {
  text: string;
  line: number;
  /** Characters before it on its line. */
  indent: number;
}

export interface Rows {
  rows: Row[];
  /** The last of the rows, if brackets and not line ends said where they are. */
  arrays?: Row[];
}

const UPRIGHT = /[│┃║┆┇┊┋╎╏]/g;
const FRAME_MARK = /[+=\u2500-\u257f]/;
const NOT_FRAME = /[^-+=*|:\s\u2500-\u257f]/;
const QUOTED_CELL = /"( *(?:[\w.*-]+ *)?)"|'( *(?:[\w.*-]+ *)?)'/g;
/** Excludes a heading such as `[Puzzle]` or `[1] Easy`. */
const OPENS_ARRAY = /^\s*\[(?![^[\]]*\]\s*\p{L})\s*(?:$|null\b|[^\p{L}\s])/u;

const unquote = (text: string) => text.replace(QUOTED_CELL, (cell) => ` ${cell.slice(1, -1)} `);

export const isFrame = (text: string): boolean => FRAME_MARK.test(text.replace(UPRIGHT, '')) && !NOT_FRAME.test(text);

export const plainRow = ({ number, text }: Line): Row => ({ text, line: number, indent: 0 });

export const tidyRow = ({ number, text }: Line): Row => plainRow({ number, text: unquote(text.replace(UPRIGHT, '|')) });

/** Strips what only dresses a grid: frames, quotes and brackets. */
export function toRows(lines: Line[]): Rows {
  const start = lines.findIndex(({ text }) => OPENS_ARRAY.test(text));
  const linesAsRows = (some: Line[]) =>
    some.filter(({ text }) => (text.includes('\t') || text.trim() !== '') && !isFrame(text)).map(tidyRow);
  if (start < 0) return { rows: linesAsRows(lines) };

  const above = linesAsRows(lines.slice(0, start));
  const whole: Row = { text: unquote(joinLines(lines.slice(start))), line: lines[start].number, indent: 0 };
  const arrays = innermostArrays(whole);
  if (arrays.length > 1 || /^\s*\[\s*\[/.test(whole.text)) return { rows: above.concat(arrays), arrays };
  const unbracketed = lines.slice(start).map(({ number, text }) => ({ number, text: text.replace(/[[\]]/g, ' ') }));
  return { rows: above.concat(linesAsRows(unbracketed)) };
}

function innermostArrays(whole: Row): Row[] {
  const { text } = whole;
  const arrays: Row[] = [];
  const opened: number[] = [];
  let current: Row | undefined;
  let stray = -1;
  for (let offset = 0, line = whole.line, lineStart = 0; offset < text.length; offset++) {
    const character = text[offset];
    if (character === '\n') {
      line++;
      lineStart = offset + 1;
    } else if (character === '[') {
      if (stray >= 0) throw bracketError(whole, stray);
      opened.push(offset);
      current = { text: '', line, indent: offset + 1 - lineStart };
    } else if (character === ']') {
      const start = opened.pop();
      if (start === undefined) throw bracketError(whole, offset);
      if (current) arrays.push({ ...current, text: text.slice(start + 1, offset) });
      current = undefined;
      stray = -1;
    } else if (stray < 0 && !' \t,;'.includes(character)) {
      if (!current) throw bracketError(whole, offset);
      stray = offset;
    }
  }
  if (opened.length > 0) throw bracketError(whole, opened[opened.length - 1]);
  return arrays;
}

const bracketError = (row: Row, offset: number) =>
  new PuzzleError(
    'invalid_character',
    `${describeCharacter(characterAt(row, offset))} does not fit the brackets. ` +
      'Put every entry inside the brackets of its row, and close each bracket, as in [[1,2],[3,4]].',
    positionIn(row, offset),
  );

export const characterAt = (row: Row, offset: number): string =>
  String.fromCodePoint(row.text.codePointAt(offset) ?? 0);

export function positionIn(row: Row, offset: number): Position {
  const before = row.text.slice(0, offset).split('\n');
  const last = before[before.length - 1];
  const indent = before.length === 1 ? row.indent : 0;
  return { line: row.line + before.length - 1, column: indent + columnAt(last, last.length) };
}
