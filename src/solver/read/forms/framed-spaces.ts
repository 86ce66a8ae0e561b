import { PuzzleError } from '../../core/errors.ts';
import { range } from '../../core/numbers.ts';
import { hasOuterBars, SPACED } from '../cuts.ts';
import { fitRows } from '../fit.ts';
import type { Form, Page } from '../form.ts';
import { commonest, mayBeRule, most, type Row } from '../rows.ts';

const MAX_SIDE = 36;

/** The rows of a frame in which nothing marks a blank. */
function unmarkedRows({ rows }: Page): Row[] {
  const barred = rows.filter((row) => row.text.includes('|') && !(row.text.includes('--') && mayBeRule(row)));
  const isUnmarked = ({ text }: Row) => text.length < 500 && !/[^\da-z |]/i.test(text);
  return barred.length >= 4 && barred.length <= MAX_SIDE && barred.every(isUnmarked) ? barred : [];
}

/** What stands between the bars. With no outer bars, the first and the last may have lost spaces. */
function boxesOn(text: string, isFramed: boolean): string[] {
  const boxes = text.trimEnd().split(/\|+/);
  if (isFramed) return boxes.slice(1, -1);
  const { length } = boxes[boxes.length > 2 ? 1 : 0];
  return [boxes[0].padStart(length), ...boxes.slice(1, -1), boxes[boxes.length - 1].padEnd(length)];
}

/** Cuts a box into cells of one width, unless that would cut an entry or lose one. */
function cellsIn(box: string, count: number, pitch: number): string[] | undefined {
  const cells = range(count).map((index) => box.slice(index * pitch, (index + 1) * pitch).trim());
  const isWhole = pitch === 1 ? box.length === count : cells.filter(Boolean).join() === SPACED(box).join();
  return isWhole ? cells : undefined;
}

/** A frame round each box, where a blank is a space and only its column says which cell an entry is in. */
export const framedSpaces: Form = (page) => {
  const rows = unmarkedRows(page);
  const isFramed = rows.every(({ text }) => hasOuterBars(text));
  const boxes = rows.map(({ text }) => boxesOn(text, isFramed));
  const count = rows.length / boxes[0]?.length;
  if (page.format !== 'auto' || !Number.isInteger(count) || count < 2) return undefined;
  const width = boxes[0][0].length;
  if (!boxes.every((row) => row.length === boxes[0].length && row.every(({ length }) => length === width)))
    return undefined;

  for (const pitch of new Set([Math.floor(width / count), Math.ceil(width / count)])) {
    const cut = boxes.map((row) => row.map((box) => cellsIn(box, count, pitch)));
    if (cut.flat().includes(undefined) || (pitch < 2 && page.notation.isBoard)) continue;
    const cells = cut.map((row) => row.flat() as string[]);
    // Entries that all stand at one place between their bars are a table, with a bar round each cell.
    const places = new Set(cells.flat().flatMap((cell, index) => (cell ? [index % count] : [])));
    if (places.size < 2 && page.notation.isBoard) return undefined;
    const cellsOn = new Map(rows.map(({ text }, index) => [text, cells[index]]));
    return fitRows(page.rows, [(text) => cellsOn.get(text) ?? SPACED(text)], page);
  }
  return undefined;
};

/** Refuses such a frame that could not be read: to pass over its spaces would shift every entry. */
export const brokenFrame: Form = (page) => {
  const rows = unmarkedRows(page);
  const hasGap = ({ text }: Row) => /\| {3}| {3}\||\w {3}\w|\| +\|/.test(text);
  if (page.format !== 'auto' || !most(rows, hasGap) || rows.some(({ text }) => /\b0/.test(text))) return undefined;
  const lengths = rows.map(({ text }) => text.trimEnd().length);
  const odd = lengths.findIndex((length) => length !== commonest(lengths).value);
  const fault =
    odd < 0 ? `its ${rows.length} rows do not fit its columns` : `the bars of row ${odd + 1} do not line up`;
  throw new PuzzleError(
    'not_square',
    `This looks like a frame with spaces for blanks, but ${fault}. Mend it, or write - for each blank.`,
    { line: rows[Math.max(odd, 0)].line },
  );
};
