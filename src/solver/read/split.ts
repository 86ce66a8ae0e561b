import { type BatchEntry, requireBatchSize } from '../core/batch.ts';
import { Budget } from '../core/budget.ts';
import { PuzzleError } from '../core/errors.ts';
import { isSquare } from '../core/numbers.ts';
import { isComment, joinLines, type Line, plainForms, requireText } from '../core/text.ts';
import { isFPuzzles } from '../link/packing.ts';
import type { Layout, Notation } from '../model/sheet.ts';
import { blocksIn, countParts, isSizeLine } from './batch/blocks.ts';
import { isEmptyRow, type Run, type Splitter, toRuns } from './batch/runs.ts';
import { MAX_SOLVE_LENGTH, withinBudget } from './bounds.ts';
import { type FieldFinder, gridField, hasTwoPuzzles, longFields, puzzleColumn } from './forms/fields.ts';
import { gamesIn, isIpuz, isXml } from './forms/files.ts';
import { mayNameRegions } from './forms/jigsaw.ts';
import { hasSign } from './forms/strings.ts';
import { headingsIn } from './headings.ts';
import { Marks } from './marks.ts';
import { readSheets } from './read.ts';
import type { ReadOptions } from './schema.ts';
import { splitVariants } from './split-variants.ts';
import { meaningOf } from './typed/rule-line.ts';

const SUDOKU: Notation = { leastSide: 4, xIsBlankBelow: 16, statesRules: true };

/** Cuts a text of many grids into one text for each, which is left for the reader to judge. */
export function splitGrids(
  text: string,
  layout: Layout,
  notation = SUDOKU,
  options: ReadOptions = {},
  budget = new Budget({ timeoutMs: Infinity }),
): BatchEntry[] {
  requireText(text);
  const read = (lines: Line[]) => {
    try {
      return readSheets(joinLines(lines), options, notation, budget)[0];
    } catch (error) {
      if (error instanceof PuzzleError) return undefined;
      throw error;
    }
  };
  const entries = withinBudget(text, budget, (spend) => {
    if (isIpuz(text) || isFPuzzles(text)) return [{ line: 1, text }];
    if (isXml(plainForms(text.slice(0, 1000)))) return splitGames(plainForms(text));
    const marks = new Marks(options, notation);
    const splitter: Splitter = { format: 'auto', notation, marks, solves: true, spend, text, layout, read };
    return splitVariants(text, spend, (rest) => splitRuns(toRuns(rest, splitter), splitter));
  });
  requireBatchSize(entries.length);
  return entries;
}

function splitGames(text: string): BatchEntry[] {
  const entries: BatchEntry[] = [];
  for (const game of gamesIn(text)) requireBatchSize(entries.push({ line: game.number, text: game.text }));
  return entries;
}

/** What the notes say of the rules, as comments for the end of an entry. */
const headingOf = (notes: { text: string }[]) =>
  notes
    .map(({ text }) => (headingsIn(text).length > 0 ? ` # ${text.replace(/^[#/\s]+/, '').slice(0, 200)}` : ''))
    .join('');

function splitRuns(runs: Run[], splitter: Splitter): BatchEntry[] {
  const entries: BatchEntry[] = [];
  const count = takeCount(runs);
  const top = runs[0].notes.filter(({ text }) => !isComment(text));
  const header = top.at(-1);
  const firstLines = runs.slice(0, 2).flatMap(({ lines }) => lines.slice(0, 3));
  const fieldIn = header && puzzleColumn(header.text, firstLines.find(({ text }) => /\S{9}/.test(text))?.text ?? '');
  const usesTitles = top.some(({ text }) => !/[,;\t]/.test(text));
  // A heading holds until the next title. One that stands over the first title holds for the whole text.
  const general = headingOf(runs[0].notes.filter(({ number }) => number < (header?.number ?? 0)));
  let [heading, wasBlock] = ['', false];
  for (let index = 0, parts = 1; index < runs.length; index += parts) {
    const run = runs[index];
    const { notes } = run;
    parts = splitter.layout === 'lines' ? 1 : countParts(runs, index, splitter);
    if (parts > 1) run.lines = runs.slice(index, index + parts).flatMap(({ lines }) => lines);
    if (notes.length > 0) heading = headingOf(notes) || general;
    const blocks = fieldIn && splitter.layout !== 'blocks' ? undefined : blocksIn(run, splitter);
    // Other words are reported, since they may be a puzzle gone wrong.
    const areTitles = index === 0 || wasBlock || (run.lines.length > 0 && (blocks || usesTitles));
    for (const { number, text } of areTitles ? [] : notes) {
      if (!isComment(text) && text !== header?.text && !headingOf([{ text }])) entries.push({ line: number, text });
    }
    if (!blocks) oneALine(run.lines, heading, entries, splitter, fieldIn);
    for (const block of blocks ?? [])
      entries.push({ line: block[0].number, text: joinLines(block) + heading.replace(' #', '\n#:') });
    requireBatchSize(entries.length || 1);
    wasBlock = blocks !== undefined;
  }
  return count && Number(count.text) !== entries.length
    ? [{ line: count.number, text: count.text }, ...entries]
    : entries;
}

/** A lone number at the top that is no size is the number of puzzles, if that many follow. */
function takeCount(runs: Run[]): Line | undefined {
  const [first, ...below] = runs.slice(0, 2).flatMap(({ lines }) => lines.slice(0, 4));
  const isCount =
    below.length > 0 && /^[1-9]\d{0,5} {0,9}$/.test(first.text) && below[0].text.length > first.text.length + 2;
  if (!isCount || isSizeLine(first, below)) return undefined;
  runs[0].lines.shift();
  if (runs[0].lines.length === 0) runs.splice(0, 2, { ...runs[1], notes: [...runs[0].notes, ...runs[1].notes] });
  return first;
}

function oneALine(
  lines: Line[],
  heading: string,
  entries: BatchEntry[],
  { notation, spend }: Splitter,
  fieldIn?: FieldFinder,
): void {
  for (let index = 0; index < lines.length; index++) {
    const { number, text } = lines[index];
    spend(text.length);
    // A comment was kept in case it was the row of a board.
    if (isEmptyRow(lines[index]) || (isComment(text) && !isSquare(text.length))) continue;
    const next = lines[index + 1]?.text;
    const hasRegions = notation.statesRules && Math.abs(next?.length - text.length) <= 2 && mayNameRegions(next.trim());
    const grid = hasRegions ? joinLines([lines[index], lines[++index]]) : gridOn(text, fieldIn);
    requireBatchSize(entries.push({ line: number, text: grid + heading }));
  }
}

/** The grid of a line, with those of its other fields that state rules. A line that is less plain is left whole. */
function gridOn(text: string, fieldIn?: FieldFinder): string {
  if (!/[ \t:,;]/.test(text) || text.length > MAX_SOLVE_LENGTH || hasSign(text) || /^\s*[[{]/.test(text)) return text;
  if (/\dc\d/i.test(text) && meaningOf(text)?.isOnGrid) return text;
  // The commonest by far is a 9x9 and its rating.
  if (!fieldIn && text.length < 150 && /^[\d.]{81}[ \t,;](?!.*[a-z]{3})/i.test(text)) return text.slice(0, 81);
  const named = fieldIn?.(text);
  const grid = named ?? gridField(text);
  if (!grid || (!named && grid.text.length < 79)) return text;
  const others = `${text.slice(0, grid.index)},${text.slice(grid.index + grid.text.length)}`;
  const twins = others.length < grid.text.length ? [] : longFields(others);
  const regions = twins.find((field) => mayNameRegions(field.text));
  if (!named && !regions && twins.length > 0 && hasTwoPuzzles(text)) return text;
  const heading = /[a-z]{3}/i.test(others) ? headingOf(others.split(/[,;\t]/).map((field) => ({ text: field }))) : '';
  // The padding keeps the columns of errors true.
  return ' '.repeat(grid.index) + grid.text + (regions ? ` ${regions.text}` : '') + heading;
}
