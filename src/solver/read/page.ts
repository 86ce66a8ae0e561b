import { formatCount } from '../core/errors.ts';
import { LIMITS } from '../core/limits.ts';
import { isComment, type Line } from '../core/text.ts';
import { LINE_WORK, MAX_ROWS, MAX_SOLVE_LENGTH, requireReadableSide, tooLargeError } from './bounds.ts';
import { undress } from './dressing.ts';
import type { Page, Reader } from './form.ts';
import { manyPuzzles } from './forms/many-puzzles.ts';
import { mayBeHoleRow, withoutComments } from './hole-rows.ts';
import type { Row } from './rows.ts';
import { WRAPPERS } from './wrappers.ts';

/** Spaces round a longer line only pad it. */
const MAX_PADDED_LENGTH = 20_000;
/** One for each entry and bracket of the largest grid. */
const MAX_LINES = (LIMITS.readSide + 2) ** 2;

/** Drops the comments and peels off the wrappers. With format=chars, nothing but comments is skipped. */
export function toPage(source: Iterable<Line>, reader: Reader): Page {
  const written = withinLimits(source, reader);
  let lines = written;
  if (reader.format === 'chars') return { ...reader, lines, rows: lines, ignoredLines: [] };
  const text = lines.map((row) => row.text).join('\n');
  for (const { sign, peel } of WRAPPERS) {
    if (!sign.test(text)) continue;
    reader.spend(text.length + LINE_WORK * lines.length);
    lines = peel(lines);
  }
  const ignoredLines: number[] = [];
  for (const [index, { line }] of written.entries()) {
    if (lines[index - ignoredLines.length]?.line !== line) ignoredLines.push(line);
  }
  reader.spend(text.length + LINE_WORK * lines.length);
  return { ...reader, lines, rows: undress(lines), ignoredLines };
}

function withinLimits(source: Iterable<Line>, reader: Reader): Row[] {
  const { notation, marks, solves, spend } = reader;
  const lines: Row[] = [];
  let length = 0;
  for (const { number, text } of source) {
    spend(LINE_WORK + text.length);
    if (text === '' || (isComment(text) && !(notation.isBoard && mayBeHoleRow(text, marks)))) continue;
    const bare = text.length > MAX_PADDED_LENGTH || lines.length > MAX_ROWS ? text.trim() : text;
    if (bare === '') continue;
    length += solves ? bare.trim().length : 0;
    if (length > MAX_SOLVE_LENGTH) {
      const sample = lines.slice(0, 20);
      manyPuzzles({ ...reader, lines: sample, rows: sample, ignoredLines: [] });
      const limit = formatCount(MAX_SOLVE_LENGTH);
      throw tooLargeError(`A grid to solve has a side of at most ${LIMITS.solveSide}, in ${limit} characters`);
    }
    const indent = bare === text ? 0 : text.length - text.trimStart().length;
    if (lines.push({ text: bare, line: number, indent }) > MAX_LINES) requireReadableSide(Infinity);
  }
  return notation.isBoard ? withoutComments(lines) : lines;
}
