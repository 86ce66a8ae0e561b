import { requireBatchSize } from '../core/batch.ts';
import { LIMITS } from '../core/limits.ts';
import { isBlank, type Line, readLines } from '../core/text.ts';
import { fits, gridField, MOST_BLOCK_LINES, widthOf } from './blocks.ts';
import { wordsOf } from './entries.ts';
import { commonest } from './near-miss.ts';
import { hasCapitalisedWord, hasWord, isTitle, shapeOf } from './titles.ts';

/** No batch within the limits has more lines, or more runs of them, for each puzzle. */
const MOST_MEAN_LINES = 20;
const MOST_MEAN_RUNS = 4;
/** A line with this many digits and blanks is no title. */
const MOST_TITLE_MARKS = 15;
const SIZE_TITLE = /^\s*\d{1,2} ?[x×] ?\d{1,2}\s*$/;

/** Title lines, or lines with no blank or title line among them. */
export interface Paragraph {
  lines: Line[];
  isTitle: boolean;
  /** n rows of n. */
  isSquare: boolean;
}

export const countCellMarks = (text: string): number => text.replace(/[^\d.*_-]/g, '').length;

function partAt(lines: Iterable<Line>, isGap: (line: Line) => boolean): Line[][] {
  const runs: Line[][] = [];
  let run: Line[] = [];
  let count = 0;
  for (const line of lines) {
    if (isGap(line)) {
      if (run.length > 0) run = [];
      continue;
    }
    if (run.push(line) === 1) runs.push(run);
    if (Math.max(++count / MOST_MEAN_LINES, runs.length / MOST_MEAN_RUNS) > LIMITS.batchPuzzles) {
      requireBatchSize(Infinity);
    }
  }
  return runs;
}

/** The lines between blank ones. A row of empty cells between tabs only looks blank. */
export const toRuns = (text: string): Line[][] =>
  partAt(readLines(text), (line) => isBlank(line) && !line.text.includes('\t\t'));

/** Goes in order, so that a text of too many grids is refused before the rest is examined. */
export function toParagraphs(runs: Line[][]): Paragraph[] {
  const unsettled = runs.flatMap(splitAtTitles);
  const paragraphs: Paragraph[] = [];
  for (let index = 0, grids = 0; index < unsettled.length; ) {
    const settled = settle(unsettled[index]);
    const whole = settled[0]?.isSquare ? undefined : joinBands(unsettled, index);
    if (!unsettled[index].isTitle) requireBatchSize(++grids);
    for (const paragraph of whole ? [{ lines: whole, isTitle: false, isSquare: true }] : settled) {
      paragraphs.push(paragraph);
    }
    index += whole ? whole.length / unsettled[index].lines.length : 1;
  }
  return paragraphs;
}

function splitAtTitles(lines: Line[]): Paragraph[] {
  if (!lines.some(({ text }) => hasWord(text) || SIZE_TITLE.test(text))) {
    return [{ lines, isTitle: false, isSquare: false }];
  }
  const isTitleLine = titleTest(lines);
  const paragraphs: Paragraph[] = [];
  for (const line of lines) {
    const isTitle = isTitleLine(line.text);
    const last = paragraphs[paragraphs.length - 1];
    if (last?.isTitle === isTitle) last.lines.push(line);
    else paragraphs.push({ lines: [line], isTitle, isSquare: false });
  }
  return paragraphs;
}

function titleTest(lines: Line[]): (text: string) => boolean {
  const sample = lines.slice(0, MOST_BLOCK_LINES).filter(({ text }) => !hasCapitalisedWord(text));
  const { value: width, count } = commonest(sample.map(widthOf));
  const rows = count > 1 ? sample.filter((line) => widthOf(line) === width).map(({ text }) => text) : [];
  const shape = shapeOf(rows, count > 1 ? width : 0, 'chars');
  const rowsAreDigits = 4 * rows.filter((row) => /[a-wyz]/i.test(row)).length < rows.length;
  return (text) => {
    if (!hasWord(text)) return SIZE_TITLE.test(text);
    if (gridField(text) || /\S{37}/.test(text) || countCellMarks(text) > MOST_TITLE_MARKS) return false;
    return (
      hasCapitalisedWord(text) || (rowsAreDigits && /[h-wyz]/i.test(text) && /\s/.test(text)) || isTitle(text, shape)
    );
  };
}

/** Lines of tabs that turn out not to be rows are blank lines after all. */
function settle({ lines, isTitle }: Paragraph): Paragraph[] {
  const isSquare = !isTitle && fits(lines);
  if (isTitle || isSquare || !lines.some(isBlank)) return [{ lines, isTitle, isSquare }];
  const parts = partAt(lines, isBlank).map((part) => ({ lines: part, isTitle, isSquare: fits(part) }));
  return parts.length === 0 || parts.some((part) => part.isSquare) ? parts : [{ lines, isTitle, isSquare }];
}

/** Blank lines between the bands of one grid do not part it. */
function joinBands(paragraphs: Paragraph[], first: number): Line[] | undefined {
  const { lines } = paragraphs[first];
  const height = lines.length;
  if (height < 2 || height > Math.sqrt(LIMITS.solveSide)) return undefined;
  const isBand = (other: Paragraph) => !other.isTitle && other.lines.length === height;
  return [widthOf(lines[0]), wordsOf(lines[0].text).length]
    .filter((width) => width % height === 0 && width <= LIMITS.solveSide)
    .map((width) => paragraphs.slice(first, first + width / height))
    .filter((some) => some.length > 1 && some.every(isBand))
    .map((some) => some.flatMap((band) => band.lines))
    .find(fits);
}
