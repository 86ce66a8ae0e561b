import { range } from '../../core/numbers.ts';
import { commonest, type Form, notSquare, squareDraft } from '../form.ts';
import type { TextLine } from '../page.ts';

// Where a blank is a space, only its column says which cell an entry is in.

/** What stands between the bars. With no outer bars, the first and the last may have lost spaces. */
function boxesOn({ body }: TextLine, isFramed: boolean): string[] {
  const boxes = body.trimEnd().split(/‖ (?=\s)|[|‖]+/);
  if (isFramed) return boxes.slice(1, -1);
  const { length } = boxes[boxes.length > 2 ? 1 : 0];
  return [boxes[0].padStart(length), ...boxes.slice(1, -1), boxes[boxes.length - 1].padEnd(length)];
}

/** Cuts a box into cells of one width, unless that would cut an entry or lose one. */
function cellsIn(box: string, count: number, pitch: number): string[] | undefined {
  const cells = range(count).map((index) => box.slice(index * pitch, (index + 1) * pitch).trim());
  const isWhole =
    pitch === 1 ? box.length === count : cells.filter(Boolean).join(' ') === box.trim().replace(/ +/g, ' ');
  return isWhole ? cells : undefined;
}

/** A frame round each box. */
export const framedSpaces: Form = (page) => {
  const lines = page.lines.filter(({ isRule, body }) => !isRule && /[^-*\s|]|^[\s|]+$/.test(body));
  const rows = lines.filter(({ body }) => /[|‖]/.test(body) && body.length < 500 && !/[^\dA-Z |‖]/.test(body));
  const hasOthers = () => lines.some((line) => !rows.includes(line) && !line.isProse);
  if (
    page.format !== 'auto' ||
    rows.length < 4 ||
    rows.length > 36 ||
    rows.some(({ body }) => /\b0/.test(body)) ||
    hasOthers()
  )
    return [];
  const isFramed = rows.every(({ body }) => /^\s*[|‖].*[|‖]\s*$/.test(body));
  const boxes = rows.map((line) => boxesOn(line, isFramed));
  const shapes = boxes.map((row) => row.map(({ length }) => length).join());
  const odd = shapes.findIndex((shape) => shape !== commonest(shapes));
  const count = rows.length / boxes[0].length;
  const width = boxes[0][0].length;
  const isEven = odd < 0 && Number.isInteger(count) && count > 1 && boxes[0].every(({ length }) => length === width);
  for (const pitch of isEven ? new Set([Math.floor(width / count), Math.ceil(width / count)]) : []) {
    const cut = boxes.map((row) => row.map((box) => cellsIn(box, count, pitch)));
    if (cut.flat().includes(undefined) || (pitch < 2 && page.notation.isBoard)) continue;
    const strips = rows.map((line, row) => ({ line, entries: cut[row].flat() as string[] }));
    // Entries that all stand at one place between their bars are a table, with a bar round each cell.
    const places = new Set(
      strips.flatMap(({ entries }) => entries.flatMap((cell, index) => (cell ? [index % count] : []))),
    );
    if (places.size < 2 && page.notation.isBoard) return [];
    return [squareDraft(strips, count * count === rows.length ? undefined : { boxRows: boxes[0].length })];
  }
  // In a table, each cell has one entry, and all are aligned to the left or all to the right.
  const filled = boxes.flat().filter((box) => box.trim() !== '');
  const isAligned = (pattern: RegExp) => new Set(filled.map((box) => pattern.exec(box)?.[0])).size < 2;
  const hasSpaces = boxes.flat().some((box) => box.trim().length < box.length - 2 || /^\w+ $|^ \w+$|^ +$/.test(box));
  const mayBeTable = page.notation.isBoard || boxes[0].length >= rows.length - 1;
  if (!hasSpaces || (mayBeTable && !filled.some((box) => /\w +\w/.test(box)) && (isAligned(/^ */) || isAligned(/ *$/))))
    return [];
  const fault =
    odd < 0 ? `its ${rows.length} rows do not fit its columns` : `the bars of row ${odd + 1} do not line up`;
  const message = `This looks like a frame with spaces for blanks, but ${fault}. Mend it, or write - for each blank.`;
  return [notSquare(2 * rows.length ** 2, message, rows[Math.max(odd, 0)])];
};

/** A 9x9 in one line of 81, or in nine of 9. Trimmed lines cannot be told from broken ones. */
export const spaceBlanks: Form = ({ lines, format, notation }) => {
  const rows = lines.length > 20 ? [] : lines.filter(({ text }) => !/[^1-9 ]/.test(text));
  if (format !== 'auto' || notation.zeroIsBlank || notation.isSigned || ![1, 9].includes(rows.length)) return [];
  if (lines.some((line) => !rows.includes(line) && !line.isProse)) return [];
  const whole = rows.map(({ text }) => text).join('\n');
  // Evenly spaced digits are only spaced.
  if (!/\d {2}/.test(whole) || !/\d\d|\d {2}(?: {2})*\d/.test(whole)) return [];
  const odd = rows.find(({ text }) => text.length !== 81 / rows.length);
  if (!odd)
    return [squareDraft(rows.map((line) => ({ line, entries: Array.from(line.text, (entry) => entry.trim()) })))];
  const message = `This looks like a 9x9 with spaces for blanks, but this line has ${odd.text.length} characters, not ${81 / rows.length}. Write - for each blank.`;
  return whole.length < 60 || whole.length > 92 ? [] : [notSquare(81, message, odd)];
};
