import { type BatchEntry, type Placed, requireBatchSize } from '../../core/batch.ts';
import type { Budget } from '../../core/budget.ts';
import { unlessRefused } from '../../core/errors.ts';
import { isSquare } from '../../core/numbers.ts';
import { isComment, joinLines, type Line, plainForms, requireText } from '../../core/text.ts';
import { isFPuzzles } from '../../link/packing.ts';
import type { Layout, Notation } from '../../model/sheet.ts';
import { MAX_SOLVE_LENGTH, withinBudget } from '../bounds.ts';
import { type FieldFinder, gridField, hasTwoPuzzles, longFields, puzzleColumn } from '../forms/fields.ts';
import { gamesIn, isIpuz, isXml } from '../forms/files.ts';
import { mayNameRegions } from '../forms/jigsaw.ts';
import { hasSign } from '../forms/strings.ts';
import { headingsIn } from '../headings.ts';
import { Marks } from '../marks.ts';
import { readSheets } from '../read.ts';
import type { ReadOptions } from '../schema.ts';
import { meaningOf } from '../typed/rule-line.ts';
import { blocksIn, countParts, isSizeLine, MAX_BLOCK_LINES } from './blocks.ts';
import { type Cutter, isEmptyRow, type Run, toRuns } from './runs.ts';
import { type Over, splitVariants } from './variants.ts';

export interface Cutting {
  layout: Layout;
  notation: Notation;
  options: ReadOptions;
  budget: Budget;
}

/** What the top of a text says of how all of it is written. */
interface Top {
  isXml?: boolean;
  usesTitles?: boolean;
  /** The heading that stands over the first title, and so holds for the whole text. */
  general?: string;
}

/** The names of a table's columns. They hold until the next, as where two files are joined. */
interface Header {
  text: string;
  fieldIn?: FieldFinder;
}

/** All that the lines above a puzzle say of it, and of those that follow. */
export interface Above {
  top: Top;
  heading: string;
  header?: Header;
  over?: Over;
}

/** What a cut finds out, besides its entries. The lists say what holds from each line on. */
export interface Findings {
  top?: Top;
  /** A lone number at the top. It is an entry too, unless that many puzzles follow. */
  count?: Line;
  /** The text ends among grids that are stacked with nothing between them, and which are not cut yet. */
  hasOpenStack?: boolean;
  headings: (Line & { header?: Header })[];
  overs: { number: number; over?: Over }[];
}

export const aboveAt = ({ top = {}, headings, overs }: Findings, line: number): Above => ({
  top,
  heading: headings.findLast(({ number }) => number <= line)?.text ?? '',
  header: headings.findLast(({ number }) => number <= line)?.header,
  over: overs.findLast(({ number }) => number <= line)?.over,
});

/**
 * Cuts a text of many grids into one text for each, which is left for the reader to judge. With `above`, it is the rest of
 * a longer text, from the first line of a puzzle. With `goesOn`, more lines will follow.
 */
export function cutGrids(text: string, cutting: Cutting, above?: Above, goesOn = false): [Placed[], Findings] {
  const { layout, notation, options, budget } = cutting;
  const headings = [{ number: 0, text: above?.heading ?? '', header: above?.header }];
  const found: Findings = { top: above?.top, headings, overs: [] };
  if (!above) requireText(text);
  const read = (lines: Line[]) => unlessRefused(() => readSheets(joinLines(lines), options, notation, budget)[0]);
  const entries = withinBudget(text, budget, (spend) => {
    if (!above && (isIpuz(text) || isFPuzzles(text))) return [{ line: 1, text }];
    if (!above && isXml(plainForms(text.slice(0, 1000)))) found.top = { isXml: true };
    if (found.top?.isXml) return splitGames(plainForms(text));
    const marks = new Marks(options, notation);
    const cutter: Cutter = { format: 'auto', notation, marks, solves: true, spend, text, layout, read };
    const split = (rest: string) => splitRuns(toRuns(rest, cutter), cutter, found, goesOn);
    return splitVariants(text, spend, split, above?.over, (number, over) => found.overs.push({ number, over }));
  });
  return [entries as Placed[], found];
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

function topOf(runs: Run[]): Top {
  const words = runs[0].notes.filter(({ text }) => !isComment(text));
  const header = words.at(-1);
  return {
    usesTitles: words.some(({ text }) => !/[,;\t]/.test(text)),
    general: headingOf(runs[0].notes.filter(({ number }) => number < (header?.number ?? 0))),
  };
}

/** The last words over some runs, if they open the text or may name columns. */
function headerOf(runs: Run[], isFirst: boolean): Header | undefined {
  const text = runs[0].notes.findLast((note) => !isComment(note.text))?.text;
  if (!text) return undefined;
  const firstLines = runs.flatMap(({ lines }) => lines.slice(0, 3));
  const fieldIn = puzzleColumn(text, firstLines.find((line) => /\S{9}/.test(line.text))?.text ?? '');
  return isFirst || fieldIn || /\p{L}"?[,;\t|]"?\p{L}/u.test(text) ? { text, fieldIn } : undefined;
}

function splitRuns(runs: Run[], cutter: Cutter, found: Findings, goesOn: boolean): BatchEntry[] {
  const entries: BatchEntry[] = [];
  const isTop = !found.top;
  const count = isTop ? takeCount(runs) : undefined;
  found.count = count;
  found.top ??= topOf(runs);
  const { usesTitles, general = '' } = found.top;
  let { text: heading, header } = found.headings[0];
  let wasBlock = false;
  for (let index = 0, parts = 1; index < runs.length; index += parts) {
    const run = runs[index];
    const { notes } = run;
    parts = cutter.layout === 'lines' ? 1 : countParts(runs, index, cutter);
    if (parts > 1) run.lines = runs.slice(index, index + parts).flatMap(({ lines }) => lines);
    const known = header?.text;
    if (notes.length > 0) {
      // A heading holds until the next title.
      heading = headingOf(notes) || general;
      header = headerOf(runs.slice(index, index + 2), isTop && index === 0) ?? header;
      found.headings.push({ number: notes[0].number, text: heading, header });
    }
    const fieldIn = header?.fieldIn;
    const isOpen = goesOn && index === runs.length - 2 && run.lines.length > MAX_BLOCK_LINES;
    const blocks = fieldIn && cutter.layout !== 'blocks' ? undefined : blocksIn(run, cutter, isOpen);
    found.hasOpenStack ||= isOpen && blocks?.length === 0;
    // Other words are reported, since they may be a puzzle gone wrong.
    const areTitles = index === 0 || wasBlock || (run.lines.length > 0 && (blocks || usesTitles));
    for (const { number, text } of areTitles ? [] : notes) {
      const isHeader = text === known || (text === header?.text && fieldIn);
      if (!isComment(text) && !isHeader && !headingOf([{ text }])) entries.push({ line: number, text });
    }
    if (!blocks) oneALine(run.lines, heading, entries, cutter, fieldIn);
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
  { notation, spend }: Cutter,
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
