import { requireBatchSize } from '../../core/batch.ts';
import { LIMITS } from '../../core/limits.ts';
import { isBlank, type Line } from '../../core/text.ts';
import { LINE_WORK } from '../bounds.ts';
import type { Reader } from '../form.ts';
import { halvesOf } from '../forms/jigsaw.ts';
import { wordsOf } from '../rows.ts';
import { isBlock, isOneList, widthOf } from './blocks.ts';
import { isSizeLine, mayBeTitle, titleTest } from './headings.ts';

const MAX_BAND_ROWS = Math.sqrt(LIMITS.solveSide);

/** Titles, or lines with no blank line or title among them. */
export interface Paragraph {
  lines: Line[];
  /** A block is one grid. What the other lines are is still open. */
  role: 'title' | 'block' | 'open';
}

export function toParagraphs(runs: Line[][], reader: Reader): Paragraph[] {
  // The cheap steps come first, so that too many grids are refused before any is examined.
  let leastGrids = 0;
  const parted = joinRuns(runs, reader).map((run) => {
    reader.spend(LINE_WORK * run.lines.length);
    const parts = run.role === 'open' ? splitAtHeadings(run.lines) : [run];
    for (const part of parts) leastGrids += shareOfGrid(part);
    if (leastGrids > LIMITS.batchPuzzles) requireBatchSize(Math.floor(leastGrids));
    return { run, parts };
  });
  const paragraphs = parted.flatMap(({ run, parts }) => {
    const settled = parts.flatMap((part) => settle(part, reader));
    // What looked like titles may be rows with notes, labels or a line of code.
    const isWhole =
      parts.some(({ role }) => role === 'title') &&
      !settled.some(({ role }) => role === 'block') &&
      isBlock(run.lines, reader);
    return isWhole ? [{ lines: run.lines, role: 'block' as const }] : settled;
  });
  return joinBands(paragraphs, reader);
}

/** A blank line does not part a size line from its grid, nor the givens of a jigsaw from its regions. */
function joinRuns(runs: Line[][], { notation }: Reader): Paragraph[] {
  // Region labels have no blanks, which rules out most blocks at a glance.
  const isJigsaw = (lines: Line[]) =>
    notation.statesRules &&
    lines.length >= 8 &&
    lines.length <= 2 * LIMITS.solveSide &&
    !/[.*_-]/.test(lines[lines.length - 1].text) &&
    halvesOf(lines.map(({ text }) => text));
  const paragraphs: Paragraph[] = [];
  for (let index = 0; index < runs.length; index++) {
    const [run, next = []] = [runs[index], runs[index + 1]];
    const isSized = run.length === 1 && next.length > 2 && isSizeLine([run[0], ...next.slice(0, 3)], 0);
    const isHalf = run.length === next.length && run.length >= 4 && isJigsaw(run.concat(next));
    const lines = isSized || isHalf ? run.concat(runs[++index]) : run;
    paragraphs.push({ lines, role: isHalf || isJigsaw(lines) || isOneList(lines) ? 'block' : 'open' });
  }
  return paragraphs;
}

function splitAtHeadings(lines: Line[]): Paragraph[] {
  const isTitle = lines.some(mayBeTitle) ? titleTest(lines) : undefined;
  const paragraphs: Paragraph[] = [];
  let grids = 0;
  for (const [index, line] of lines.entries()) {
    const role = isTitle?.(line.text) ? 'title' : 'open';
    const last = paragraphs[paragraphs.length - 1];
    const startsBlock = role === 'open' && last?.lines.length > 2 && isSizeLine(lines, index);
    if (last?.role === role && !startsBlock) {
      last.lines.push(line);
      continue;
    }
    paragraphs.push({ lines: [line], role });
    if (role === 'open') requireBatchSize(++grids);
  }
  return paragraphs;
}

/** The least that a paragraph adds to the number of puzzles. */
function shareOfGrid({ lines, role }: Paragraph): number {
  if (role === 'title' || isBlank(lines[0])) return 0;
  const height = lines.length;
  if (height < 2 || height > MAX_BAND_ROWS) return 1;
  return height / Math.max(height, ...bandWidths(lines));
}

/** Lines of tabs that turn out not to be rows are blank lines after all. */
function settle(paragraph: Paragraph, reader: Reader): Paragraph[] {
  const judge = (lines: Line[]): Paragraph => ({ lines, role: isBlock(lines, reader) ? 'block' : 'open' });
  if (paragraph.role !== 'open') return [paragraph];
  const whole = judge(paragraph.lines);
  if (whole.role === 'block' || !whole.lines.some(isBlank)) return [whole];
  const parts: Line[][] = [[]];
  for (const line of whole.lines) {
    if (isBlank(line)) parts.push([]);
    else parts[parts.length - 1].push(line);
  }
  const judged = parts.filter((lines) => lines.length > 0).map(judge);
  return judged.length === 0 || judged.some(({ role }) => role === 'block') ? judged : [whole];
}

/** The sides of the grids that these lines could be one band of. */
const bandWidths = (lines: Line[]): number[] =>
  [widthOf(lines[0]), wordsOf(lines[0].text).length].filter(
    (width) => width % lines.length === 0 && width > lines.length && width <= LIMITS.solveSide,
  );

/** Blank lines between the bands of one grid do not part it. */
function joinBands(paragraphs: Paragraph[], reader: Reader): Paragraph[] {
  const joined: Paragraph[] = [];
  for (let index = 0; index < paragraphs.length; ) {
    const { lines, role } = paragraphs[index];
    const height = lines.length;
    // One band of a board may pass for a board itself, but not every one.
    const isBand = (other: Paragraph) => other.role !== 'title' && other.lines.length === height;
    const whole = (
      (role === 'open' || reader.notation.isBoard) && height > 1 && height <= MAX_BAND_ROWS ? bandWidths(lines) : []
    )
      .map((width) => paragraphs.slice(index, index + width / height))
      .filter((some) => some.length > 1 && some.every(isBand) && some.some((band) => band.role === 'open'))
      .map((some) => some.flatMap((band) => band.lines))
      .find((rows) => isBlock(rows, reader));
    joined.push(whole ? { lines: whole, role: 'block' } : paragraphs[index]);
    index += whole ? whole.length / height : 1;
  }
  return joined;
}
