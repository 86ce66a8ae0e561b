import { type BatchEntry, requireBatchSize } from '../core/batch.ts';
import { LIMITS } from '../core/limits.ts';
import { isBlank, joinLines, type Line } from '../core/text.ts';
import { fits, gridField, hasGridsOnLines, isNearBlock, widthOf } from './blocks.ts';
import { countCellMarks, type Paragraph, toParagraphs, toRuns } from './paragraphs.ts';
import type { Notation } from './sheet.ts';

export const LAYOUTS = ['auto', 'lines', 'blocks'] as const;
export type Layout = (typeof LAYOUTS)[number];

/** Words, with the punctuation of column names. Grids of letters have runs of blanks, or are longer. */
const ONLY_WORDS = /^(?:[\s,;:"'()/]*\p{L}{1,36}(?:[-_]\p{L}{1,36}){0,3}(?![\p{L}]))+[\s,;:"'()/]*$/u;
/** A letter that no grid short enough to pass for a word would use. */
const TELLING_LETTER = /[^a-gx\P{L}]/iu;
const MOST_HEADER_LENGTH = 1000;
/** With as many digits and blanks as the smallest puzzle, a line among one-line grids may be one of them. */
const LEAST_PUZZLE_CELLS = 9;

/**
 * Cuts a text of many grids into one text for each. The smallest grid worth a line
 * tells a broken block of 9x9 from a list of 3x3s.
 */
export function splitGrids(text: string, layout: Layout, { leastSide }: Notation = { leastSide: 4 }): BatchEntry[] {
  const leastCells = leastSide ** 2;
  const runs = toRuns(text);
  const header = takeHeader(runs);
  const entries =
    layout === 'lines'
      ? runs.flatMap(oneGridALine)
      : splitParagraphs(toParagraphs(runs), layout, leastCells, header !== undefined && !/[,;]/.test(header));
  requireBatchSize(entries.length);
  return entries;
}

function takeHeader(runs: Line[][]): string | undefined {
  const [first, second] = runs.slice(0, 2).flatMap((run) => run.slice(0, 2));
  if (!second || first.text.length > MOST_HEADER_LENGTH) return undefined;
  if (!ONLY_WORDS.test(first.text) || !TELLING_LETTER.test(first.text)) return undefined;
  const mayBeRow = Math.abs(widthOf(first) - widthOf(second)) <= 1 && TELLING_LETTER.test(second.text);
  if (mayBeRow || fits(runs[0])) return undefined;
  runs[0].shift();
  if (runs[0].length === 0) runs.shift();
  return first.text;
}

function splitParagraphs(
  paragraphs: Paragraph[],
  layout: Layout,
  leastCells: number,
  wasTitled: boolean,
): BatchEntry[] {
  const hasBlocks = paragraphs.some(({ isSquare }) => isSquare);
  const blocks = paragraphs.map(({ lines, isTitle, isSquare }) => {
    if (isTitle || isSquare || layout === 'blocks') return !isTitle;
    // A square with a broken row is one bad puzzle, unless its rows could each be a grid.
    return isNearBlock(lines) && !hasGridsOnLines(lines, hasBlocks ? LIMITS.solveSide + 1 : leastCells);
  });
  const usesTitles = wasTitled || paragraphs[0]?.isTitle;
  return paragraphs.flatMap(({ lines, isTitle }, index) => {
    if (blocks[index]) return [{ line: lines[0].number, text: joinLines(lines) }];
    const next = index + (paragraphs[index + 1]?.isTitle ? 2 : 1);
    const isPlain = () => lines.every(({ text }) => countCellMarks(text) < LEAST_PUZZLE_CELLS);
    // Other words are reported, since they may be a puzzle gone wrong.
    const headsGrid = isTitle && next < paragraphs.length && (blocks[next] || (usesTitles && isPlain()));
    return headsGrid ? [] : oneGridALine(lines);
  });
}

const oneGridALine = (lines: Line[]): BatchEntry[] =>
  lines
    .filter((line) => !isBlank(line))
    .map(({ number, text }) => {
      const field = gridField(text);
      // The padding keeps the columns of errors true.
      return { line: number, text: field ? ' '.repeat(field.index) + field[0] : text };
    });
