import { type BatchEntry, requireBatchSize } from '../core/batch.ts';
import { Budget } from '../core/budget.ts';
import { LIMITS } from '../core/limits.ts';
import { isSquare } from '../core/numbers.ts';
import { isComment, joinLines, type Line, plainForms } from '../core/text.ts';
import type { Layout, Notation } from '../model/sheet.ts';
import { isBlock, isBrokenBlock } from './batch/blocks.ts';
import { isSizeLine, mayBeColumnNames } from './batch/headings.ts';
import { type Paragraph, toParagraphs } from './batch/paragraphs.ts';
import { toRuns } from './batch/runs.ts';
import { MAX_ENTRIES, withinBudget } from './bounds.ts';
import { opensList } from './brackets.ts';
import { gridAmong, longFields } from './fields.ts';
import type { Reader } from './form.ts';
import { HODOKU_SIGN } from './forms/hodoku.ts';
import { mayNameRegions } from './forms/jigsaw.ts';
import { KILLER_SIGN } from './forms/killer.ts';
import { LINK_SIGN } from './forms/link.ts';
import { gamesIn, isXml } from './forms/open-sudoku.ts';
import { SUMO_CUE_SIGN } from './forms/sumo-cue.ts';
import { Marks } from './marks.ts';
import { countCellMarks } from './prose.ts';
import type { ReadOptions } from './schema.ts';

/** With as many digits and blanks as the smallest puzzle, a line among one-line grids may be one of them. */
const MIN_PUZZLE_CELLS = 9;
const SUDOKU: Notation = { leastSide: 4, xIsBlankBelow: 16, statesRules: true };
/** Lines in these forms are more than a grid among other fields. */
const SIGNS = [HODOKU_SIGN, KILLER_SIGN, SUMO_CUE_SIGN, LINK_SIGN];

/** Cuts a text of many grids into one text for each, which is left for the reader to judge. */
export function splitGrids(
  text: string,
  layout: Layout,
  notation = SUDOKU,
  options: ReadOptions = {},
  budget = new Budget({ timeoutMs: Infinity }),
): BatchEntry[] {
  const entries = withinBudget(text, budget, (spend) => {
    if (isXml(plainForms(text.slice(0, 1000)))) return splitGames(text);
    const reader: Reader = { format: 'auto', notation, marks: new Marks(options, notation), solves: true, spend };
    const runs = toRuns(text, reader);
    const names = takeColumnNames(runs, reader);
    if (layout === 'lines') return runs.flatMap((run) => oneGridALine(run, reader));
    const count = takeCount(runs);
    const found = splitParagraphs(
      toParagraphs(runs, reader),
      layout,
      reader,
      names !== undefined && !/[,;]/.test(names),
    );
    return count && Number(count.text) !== found.length ? [{ line: count.number, text: count.text }, ...found] : found;
  });
  requireBatchSize(entries.length);
  return entries;
}

function splitGames(text: string): BatchEntry[] {
  const entries: BatchEntry[] = [];
  for (const game of gamesIn({ text: plainForms(text), line: 1, indent: 0 })) {
    requireBatchSize(entries.push({ line: game.line, text: game.text }));
  }
  return entries;
}

const firstLines = (runs: Line[][]) => runs.slice(0, 4).flatMap((run) => run.slice(0, 4));

function dropFirstLine(runs: Line[][]): void {
  runs[0].shift();
  if (runs[0].length === 0) runs.shift();
}

function takeColumnNames(runs: Line[][], reader: Reader): string | undefined {
  const [first, second] = firstLines(runs);
  if (!second || !mayBeColumnNames(first, second) || isBlock(runs[0], reader)) return undefined;
  dropFirstLine(runs);
  return first.text;
}

/** A lone number at the top that is no size is the number of puzzles, if that many follow. */
function takeCount(runs: Line[][]): Line | undefined {
  const lines = firstLines(runs);
  const [first, second] = lines;
  const isCount = second && /^[1-9]\d{0,5} {0,9}$/.test(first.text) && second.text.length > first.text.length + 2;
  if (!isCount || isSizeLine(lines, 0)) return undefined;
  dropFirstLine(runs);
  return first;
}

function splitParagraphs(paragraphs: Paragraph[], layout: Layout, reader: Reader, wasTitled: boolean): BatchEntry[] {
  // The smallest grid worth a line tells a broken block of 9x9 from a list of 3x3s.
  const hasBlocks = paragraphs.some(({ role }) => role === 'block');
  const leastCells = hasBlocks ? LIMITS.solveSide + 1 : reader.notation.leastSide ** 2;
  const blocks = paragraphs.map(
    ({ lines, role }) =>
      role === 'block' || (role === 'open' && (layout === 'blocks' || isBrokenBlock(lines, leastCells, reader))),
  );
  const usesTitles = wasTitled || paragraphs[0]?.role === 'title';
  const entries: BatchEntry[] = [];
  for (const [index, { lines, role }] of paragraphs.entries()) {
    if (blocks[index]) {
      if (!lines.every(({ text }) => isComment(text)) || role === 'block')
        entries.push({ line: lines[0].number, text: joinLines(lines) });
      continue;
    }
    const next = index + (paragraphs[index + 1]?.role === 'title' ? 2 : 1);
    const isPlain = () => lines.every(({ text }) => countCellMarks(text) < MIN_PUZZLE_CELLS);
    if (role === 'title' && next < paragraphs.length && (blocks[next] || (usesTitles && isPlain()))) continue;
    const above = paragraphs[index - 1];
    const isFooter = role === 'title' && above?.role === 'block' && isPlain();
    // Other words are reported, since they may be a puzzle gone wrong.
    if (isFooter) entries[entries.length - 1].text = joinLines([...above.lines, ...lines]);
    else for (const entry of oneGridALine(lines, reader)) entries.push(entry);
    requireBatchSize(entries.length || 1);
  }
  return entries;
}

function oneGridALine(lines: Line[], reader: Reader): BatchEntry[] {
  const entries: BatchEntry[] = [];
  const readsRegions = reader.notation.statesRules;
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index];
    const { number, text } = line;
    reader.spend(text.length);
    if (holdsNoGrid(text)) continue;
    const next = lines[index + 1];
    const hasRegions =
      readsRegions && next && Math.abs(next.text.length - text.length) <= 2 && mayNameRegions(next.text.trim());
    requireBatchSize(
      entries.push({ line: number, text: hasRegions ? joinLines([line, lines[++index]]) : gridOn(text) }),
    );
  }
  return entries;
}

/** An empty row of a spreadsheet, or a comment that was kept in case it was the row of a board. */
const holdsNoGrid = (text: string) =>
  (text.length < MAX_ENTRIES && !/[^\s,;]/.test(text)) ||
  text.trim() === '' ||
  (isComment(text) && (text.length < MIN_PUZZLE_CELLS || !isSquare(text.length) || /\s/.test(text)));

/** The grid of a line, without its other fields. */
function gridOn(text: string): string {
  if (!/[ \t:,;]/.test(text) || (/[:=]|www/.test(text) && SIGNS.some((sign) => sign.test(text)))) return text;
  const fields = longFields(text);
  const grid = gridAmong(fields);
  const areQuotedRows = fields.length > 2 && fields.length === fields[1].text.length && opensList(text);
  if (!grid || areQuotedRows || (fields.length > 1 && mayNameRegions(fields[1].text))) return text;
  // The padding keeps the columns of errors true.
  return ' '.repeat(grid.index) + grid.text;
}
