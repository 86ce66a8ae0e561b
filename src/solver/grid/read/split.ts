import { type BatchEntry, requireBatchSize } from '../../batch.ts';
import { PuzzleError } from '../../errors.ts';
import { LIMITS } from '../../limits.ts';
import { isSquare } from '../../numbers.ts';
import { isBlank, joinLines, type Line, readLines } from '../../text.ts';
import { wordsOf } from './entries.ts';
import { fitSquare } from './fit.ts';
import { commonest, findNearSquare } from './near-miss.ts';
import { tidyRow, toRows } from './rows.ts';
import { hasCapitalisedWord, hasWord, isTitle, shapeOf } from './titles.ts';

export const LAYOUTS = ['auto', 'lines', 'blocks'] as const;
export type Layout = (typeof LAYOUTS)[number];

const LEAST_GRID_FIELD = 16;
const FIELD = /[^ \t:,;]{16,}/g;
const HEADER = /^[\p{L}\s,;:"_]+$/u;
/** No block is longer: the largest grid, with a frame round each row and a few headings. */
const MOST_BLOCK_LINES = 2 * LIMITS.solveSide + 8;
/** No batch within the limits has more lines for each puzzle. */
const MOST_MEAN_LINES = 20;

/** Lines with no blank or title line among them. */
interface Paragraph {
  lines: Line[];
  isTitle: boolean;
}

/** Cuts a text of many grids into one text for each. */
export function splitGrids(text: string, layout: Layout): BatchEntry[] {
  const runs = blankPartedRuns(text);
  if (runs.length > 0 && isHeader(runs[0], layout) && runs[0].shift() && runs[0].length === 0) runs.shift();
  if (layout === 'lines') return checked(runs.flatMap(oneGridALine));

  const paragraphs = joinBands(runs).flatMap(splitAtTitles);
  const blocks = paragraphs.map(({ lines, isTitle }) => !isTitle && (layout === 'blocks' || isBlock(lines)));
  const titlesAlternate = paragraphs.every(({ isTitle, lines }, index) =>
    isTitle ? index + 1 < paragraphs.length : lines.length === 1 && (index === 0 || paragraphs[index - 1].isTitle),
  );
  const manyTitles = titlesAlternate && paragraphs.some(({ isTitle, lines }) => isTitle && /\d/.test(lines[0].text));
  return checked(
    paragraphs.flatMap(({ lines, isTitle }, index) => {
      if (blocks[index]) return [{ line: lines[0].number, text: joinLines(lines) }];
      // Words that head nothing are reported, since they may be a puzzle gone wrong.
      const headsGrid = isTitle && (manyTitles || blocks[index + (paragraphs[index + 1]?.isTitle ? 2 : 1)]);
      return headsGrid ? [] : oneGridALine(lines);
    }),
  );
}

function checked(entries: BatchEntry[]): BatchEntry[] {
  requireBatchSize(entries.length);
  return entries;
}

function blankPartedRuns(text: string): Line[][] {
  const runs: Line[][] = [];
  let run: Line[] = [];
  let count = 0;
  for (const line of readLines(text)) {
    // A row of empty cells between tabs only looks blank.
    if (isBlank(line) && !line.text.includes('\t\t')) {
      if (run.length > 0) run = [];
      continue;
    }
    if (run.push(line) === 1) runs.push(run);
    if (++count > MOST_MEAN_LINES * LIMITS.batchPuzzles || runs.length > 8 * LIMITS.batchPuzzles) {
      requireBatchSize(Infinity);
    }
  }
  return runs;
}

function isHeader(lines: Line[], layout: Layout): boolean {
  const { text } = lines[0];
  if (!HEADER.test(text) || !hasWord(text) || gridField(text)) return false;
  return layout === 'lines' ? !/\p{L}{16}/u.test(text) : !fits(lines) && isTitleAmong(lines)(lines[0]);
}

function gridField(text: string): RegExpExecArray | undefined {
  FIELD.lastIndex = 0;
  for (let field = FIELD.exec(text); field; field = FIELD.exec(text)) {
    if (isSquare(field[0].replace(/^"(.*)"$/, '$1').length)) return field;
  }
  return undefined;
}

const oneGridALine = (lines: Line[]): BatchEntry[] =>
  lines
    .filter((line) => !isBlank(line))
    .map(({ number, text }) => {
      const field = gridField(text);
      // The padding keeps the columns of errors true.
      return { line: number, text: field ? ' '.repeat(field.index) + field[0] : text };
    });

function fits(lines: Line[]): boolean {
  if (lines.length < 2 || lines.length > MOST_BLOCK_LINES) return false;
  try {
    const grid = fitSquare(toRows(lines), { allowX: true });
    return grid !== undefined && grid.size <= LIMITS.solveSide;
  } catch (error) {
    if (error instanceof PuzzleError) return false;
    throw error;
  }
}

/** A square with a broken row is one bad puzzle, unless its rows could each be a grid. */
function isBlock(lines: Line[]): boolean {
  if (lines.length < 2 || lines.length > MOST_BLOCK_LINES) return false;
  if (fits(lines)) return true;
  if (2 * lines.filter(({ text }) => gridField(text)).length > lines.length) return false;
  const rows = lines.map(tidyRow);
  const near = findNearSquare(rows, 'chars') ?? findNearSquare(rows, 'numbers');
  if (!near) return false;
  return near.width <= LIMITS.solveSide && !(near.width >= LEAST_GRID_FIELD && isSquare(near.width));
}

const widthOf = ({ text }: Line) => wordsOf(text).join('').length;

/** Blank lines between the bands of one grid do not part it. */
function joinBands(runs: Line[][]): Line[][] {
  const joined: Line[][] = [];
  for (let index = 0; index < runs.length; ) {
    const height = runs[index].length;
    const last = runs[index][height - 1];
    const isBand = height > 1 && height <= Math.sqrt(LIMITS.solveSide);
    const bands = (isBand ? [widthOf(last), wordsOf(last.text).length] : [])
      .map((width) => (width % height === 0 && width <= LIMITS.solveSide ? width / height : 0))
      .map((count) => runs.slice(index, index + count))
      .find((some) => some.length > 1 && some.every((run) => run.length === height) && fits(some.flat()));
    joined.push(bands ? bands.flat() : runs[index]);
    index += bands?.length ?? 1;
  }
  return joined;
}

function isTitleAmong(lines: Line[]): (line: Line) => boolean {
  const sample = lines.slice(0, MOST_BLOCK_LINES).filter(({ text }) => !hasCapitalisedWord(text));
  const { value: width, count } = commonest(sample.map(widthOf));
  const rows = count > 1 ? sample.filter((line) => widthOf(line) === width).map(({ text }) => text) : [];
  const shape = shapeOf(rows, count > 1 ? width : 0, 'chars');
  return ({ text }) =>
    hasWord(text) && !gridField(text) && !/\S{37}/.test(text) && (hasCapitalisedWord(text) || isTitle(text, shape));
}

function splitAtTitles(lines: Line[]): Paragraph[] {
  if (!lines.some(({ text }) => hasWord(text))) return [{ lines, isTitle: false }];
  const isTitleLine = isTitleAmong(lines);
  const paragraphs: Paragraph[] = [];
  for (const line of lines) {
    const isTitle = isTitleLine(line);
    const last = paragraphs[paragraphs.length - 1];
    if (last?.isTitle === isTitle) last.lines.push(line);
    else paragraphs.push({ lines: [line], isTitle });
  }
  return paragraphs;
}
