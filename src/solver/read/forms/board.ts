import { range } from '../../core/numbers.ts';
import { type Draft, entriesIn, manyPuzzles, notSquare, type Outcome, type Strip } from '../form.ts';
import { countRepeats, greatestOf, isCross, isNumber, isWrittenBlank, MISSING } from '../marks.ts';
import type { Page } from '../page.ts';
import { sizesOn } from './boxes.ts';
import {
  areTrimmed,
  crop,
  draftOf,
  isEven,
  padded,
  partOf,
  unlabelled,
  usedArea,
  widthOf,
  withCorner,
  withEmptyRows,
} from './table.ts';

// The board of a path may have any shape, so only its givens can show that a row or an entry has been lost.

const cellsOn = (strips: Strip[], { marks }: Page) =>
  entriesIn(strips).filter(
    (entry) => entry !== MISSING && !marks.isHole(entry) && !isCross(entry) && marks.namedAs(entry) !== '#',
  ).length;

const greatestOn = (strips: Strip[], { marks }: Page) =>
  greatestOf(entriesIn(strips).filter((entry) => !marks.namedAs(entry)));

/** Each board that these rows may be. */
export function boardsIn(block: Strip[], page: Page, reach: number): Outcome[] {
  const sized = withoutSizeLine(block, page);
  if (sized.length < 2 || widthOf(sized) < 2) return [];
  const strips = withCorner(sized);
  const second = secondBoard(strips, page);
  if (second) return [manyPuzzles(reach, second.line)];
  const outcomes = isEven(strips) ? evenBoards(strips, page) : raggedBoards(strips, page, reach);
  const stated = page.lines.find(({ text }) => /^\s*\d+ ?[x×] ?\d+\s*$/.test(text));
  const sides = String(sizesOn(stated?.text ?? '')?.sort());
  const agrees = (outcome: Outcome) =>
    !('strips' in outcome) || !stated || String([outcome.strips.length, outcome.columns].sort()) === sides;
  if (outcomes.length === 0 || outcomes.some(agrees)) return outcomes.filter(agrees);
  const message = `This line states another size than that of the board, which is ${strips.length}x${widthOf(strips)}.`;
  return [notSquare(reach, message, stated)];
}

/** `5`, `5 7`, the side and the number of cells, or a number that is not on the board. A whole row is none of them. */
function withoutSizeLine(block: Strip[], page: Page): Strip[] {
  const isOffBoard = ({ line }: Strip) =>
    /^\s*[1-9]\d*\s*$/.test(line.text) &&
    Number(line.text) > entriesIn(block).length &&
    line.text.length !== widthOf(block);
  const strips = block.filter((strip, index) => (index > 0 && index < block.length - 1) || !isOffBoard(strip));
  const [first, ...rest] = strips;
  const [a, b = a, third] = sizesOn(first?.line.text ?? '') ?? [];
  if (!a || third || rest.length < 2) return strips;
  const [rows, columns] = [rest.length, widthOf(rest)];
  const isSize =
    (a === rows && (b === columns || (a === columns && b === greatestOn(rest, page)))) || (a === columns && b === rows);
  return isSize && ((first.entries.length !== columns && first.entries.length < 3) || /[x×Q]/.test(first.line.text))
    ? rest
    : strips;
}

/** Boards under one another would pass for one tall board, but each has its own numbers from 1. */
function secondBoard(strips: Strip[], page: Page): Strip | undefined {
  const width = widthOf(strips);
  const isParted = ({ line }: Strip, index: number) =>
    index > 0 &&
    line.number > strips[index - 1].line.number + 1 &&
    !page.lines.some((other) => other.number === line.number - 1 && !/\p{L}/u.test(other.text));
  const gaps = range(strips.length).filter((index) => isParted(strips[index], index));
  const repeats = countRepeats(entriesIn(strips));
  const stacked =
    strips.length % width === 0 && repeats > 1 ? range(strips.length / width).map((part) => part * width) : [0];
  const starts = gaps.length > 0 ? [0, ...gaps] : stacked;
  const parts = starts.map((start, index) => strips.slice(start, starts[index + 1]));
  const isBoard = (part: Strip[]) =>
    part.length > 1 && greatestOn(part, page) <= entriesIn(part).length && greatestOn(part, page) > 0;
  return parts.length > 1 && parts.every(isBoard) && (repeats > 0 || strips.length !== width) ? parts[1][0] : undefined;
}

function evenBoards(table: Strip[], page: Page): Draft[] {
  // A first row that counts is the board's own, unless its numbers come again.
  const isSquare = table.length === widthOf(table);
  const strips =
    unlabelled(table, (labels, rest) =>
      isNumber(labels[0])
        ? countRepeats([...labels, ...entriesIn(rest)]) > (isSquare || rest.length !== widthOf(rest) ? 1 : 0)
        : labels[0].length > 1 || !isSquare || entriesIn(rest).some(({ length }) => length > 1),
    ) ?? table;
  const [height, width] = [strips.length, widthOf(strips)];
  const used = usedArea(strips);
  if (used.rows === height && used.columns === width) {
    const shifted = aligned(strips);
    // A text that was pasted often loses the indent of its first line alone.
    const isShifted =
      shifted && widthOf(shifted) > width && (height === 2 || widthOf(aligned(strips.slice(1)) ?? []) > width);
    return isShifted ? [draftOf(strips), draftOf(shifted, 'whose rows are indented by holes')] : [draftOf(strips)];
  }
  const inner = crop(strips, used);
  const entries = entriesIn(inner);
  const greatest = greatestOn(inner, page);
  const hasSize = Math.min(used.rows, used.columns) > 1;
  if (hasSize && !entries.includes('') && entries.some(isWrittenBlank) && greatest <= entries.length)
    return [partOf(strips, used)];
  const boards = [draftOf(strips)];
  const side = Math.min(height, width);
  const square = { top: 0, left: 0, rows: side, columns: side };
  const isInSquare = used.top + used.rows <= side && used.left + used.columns <= side;
  if (Math.abs(height - width) === 1 && isInSquare && greatest <= cellsOn(crop(strips, square), page)) {
    boards.push(draftOf(crop(strips, square), `without the empty last ${height > width ? 'row' : 'column'}`));
  }
  const mayHaveMargins = height !== width || used.top + used.left > 0;
  if (hasSize && mayHaveMargins && greatest === cellsOn(inner, page)) boards.push(partOf(strips, used));
  return boards;
}

/** The rows with their entries in the columns where they stand, if spaces set them out in columns. */
function aligned(strips: Strip[]): Strip[] | undefined {
  const spans = strips.map(({ line, entries }) => [...line.body.matchAll(/[^ ]+/g)].slice(0, entries.length));
  const isSpaced = (strip: Strip, row: number) =>
    strip.entries.every((entry, index) => spans[row][index]?.[0] === entry);
  if (!strips.every(isSpaced)) return alignedCharacters(strips);
  const isCovered: boolean[] = [];
  for (const { index, 0: word } of spans.flat())
    for (let offset = 0; offset < word.length; offset++) isCovered[index + offset] = true;
  const starts = range(isCovered.length).filter((offset) => isCovered[offset] && !isCovered[offset - 1]);
  const placed = strips.map((strip, row) => {
    const entries = starts.map(() => MISSING);
    for (const { index, 0: word } of spans[row]) entries[starts.findLastIndex((start) => start <= index)] = word;
    return { ...strip, entries };
  });
  const isWhole = entriesIn(placed).filter((entry) => entry !== MISSING).length === entriesIn(strips).length;
  // Ragged spacing makes columns that only one row has, between those that are real.
  const isReal = (_: number, column: number) =>
    column === 0 ||
    column === starts.length - 1 ||
    placed.filter(({ entries }) => entries[column] !== MISSING).length > 1;
  return isWhole && starts.every(isReal) ? placed : undefined;
}

function alignedCharacters(strips: Strip[]): Strip[] | undefined {
  if (!strips.every(({ line, entries }) => line.body.trim() === entries.join(''))) return undefined;
  const margin = Math.min(...strips.map(indentOf));
  const placed = strips.map((strip) => ({ ...strip, entries: [...strip.line.body.trimEnd().slice(margin)] }));
  return padded(placed, widthOf(placed), MISSING);
}

const indentOf = ({ line }: Strip) => line.text.search(/[^ ]/);

function raggedBoards(strips: Strip[], page: Page, reach: number): Outcome[] {
  const width = widthOf(strips);
  if (areTrimmed(strips)) {
    const tables = [strips, withEmptyRows(strips)].map((table) => draftOf(padded(table, width, '')));
    const shaped = draftOf(padded(strips, width, MISSING), 'whose short rows end in holes');
    return greatestOn(strips, page) === cellsOn(strips, page) ? [...tables, shaped] : tables;
  }
  if (countRepeats(entriesIn(strips)) > 0) return [];
  const short = strips.filter(({ entries }) => entries.length < width);
  // A published path states its last number, which is the number of its cells.
  const isCounted =
    greatestOn(strips, page) === cellsOn(strips, page) &&
    !strips.some(({ note, entries }) => note && entries.length < width);
  const placed = aligned(strips);
  const margin = Math.max(...strips.filter((strip) => !short.includes(strip)).map(indentOf));
  const widest = Math.max(...entriesIn(strips).map(({ length }) => length));
  const indented = short.find((strip) => indentOf(strip) - margin >= widest);
  if (indented && !placed) {
    const message = `Row ${strips.indexOf(indented) + 1} is short and indented, but not into columns. Write # for each hole.`;
    return [notSquare(reach, message, indented.line)];
  }
  const [{ entries, line }] = short;
  const isOneSlip = short.length === 1 && entries.length === width - 1;
  const isOneLong = short.length === strips.length - 1 && isEven(short) && entries.length === width - 1;
  // An indent shows the shape as plainly as the last number does.
  if (!isCounted && !(indented && !isOneSlip && !isOneLong)) return [];
  const shaped = draftOf(placed ?? padded(strips, width, MISSING), 'with a hole for each cell that a row lacks');
  if (!isOneSlip) return [shaped];
  const blank = entriesIn(strips).find(isWrittenBlank) ?? '';
  const mended = range(width).map((column) => {
    const rows = strips.map((strip) =>
      strip.line === line ? { ...strip, entries: entries.toSpliced(column, 0, blank) } : strip,
    );
    return draftOf(rows, `whose row ${strips.indexOf(short[0]) + 1} has lost a blank in column ${column + 1}`);
  });
  return [shaped, ...mended].map((draft) => ({ ...draft, line: line.number }));
}
