import { type BatchEntry, batchLines, requireBatchSize } from '../core/batch.ts';
import { Budget } from '../core/budget.ts';
import { AmbiguousPuzzleError, PuzzleError } from '../core/errors.ts';
import { LIMITS } from '../core/limits.ts';
import { isSquare, range } from '../core/numbers.ts';
import { isBlank, isComment, joinLines, type Line, plainForms, requireText } from '../core/text.ts';
import { isFPuzzles } from '../link/packing.ts';
import type { Layout, Notation, Sheet } from '../model/sheet.ts';
import { LINE_WORK, MAX_SOLVE_LENGTH, withinBudget } from './bounds.ts';
import { most } from './form.ts';
import { sizesOn, statesSize } from './forms/boxes.ts';
import { type FieldFinder, gridField, hasTwoPuzzles, longFields, puzzleColumn } from './forms/fields.ts';
import { gamesIn, isIpuz, isXml } from './forms/files.ts';
import { halvesOf, mayNameRegions } from './forms/jigsaw.ts';
import { hasSign } from './forms/strings.ts';
import { headingsIn } from './headings.ts';
import { Marks, valueLimit } from './marks.ts';
import { isInProgress, isPlainlyWord, isRemark, isWord, mayBeHoleRow, type Reader, TextLine } from './page.ts';
import { readSheets } from './read.ts';
import type { ReadOptions } from './schema.ts';
import { splitVariants } from './split-variants.ts';

// Cuts a text of many grids into one text for each, which is left for the reader to judge. The text falls into notes,
// and runs of other lines. A run is one grid, a part of one, several, or a grid on each line.

/** No block of rows is longer: the tallest board, with a frame round each row and a few headings. */
export const MAX_BLOCK_LINES = 2 * LIMITS.boardSide + 8;
/** No batch within the limits has more runs for each puzzle. */
const MAX_MEAN_RUNS = 4;
const SUDOKU: Notation = { leastSide: 4, xIsBlankBelow: 16, statesRules: true };
const PENCIL_ROW = /^(?:[1.0][2.0][3.0][4.0][5.0][6.0][7.0][8.0][9.0]){9}$/;
const FENCE = /^\s{0,9}(?:```|~~~|"""|''')[\w+#;-]{0,20}\s{0,9}$/;
const SIZE_OR_DATE = /^\s{0,40}(?:(\d\d?) ?[x×] ?\1|[12]\d{3}-\d\d-\d\d)\s{0,40}$/;

interface Run {
  lines: Line[];
  /** The words and the headings since the run before. */
  notes: Line[];
  /** Each of its lines is plainly a whole grid. */
  isListed: boolean;
}

interface Splitter extends Reader {
  text: string;
  layout: Layout;
  /** What the reader makes of some lines, if anything. */
  read(lines: Line[]): Sheet | undefined;
}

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

/** A word that is longer than any row, a string with a sign, or lists of rows. */
function holdsGrid(text: string): boolean {
  if (/^[\d.]{81}/.test(text)) return true;
  if (
    text.length > MAX_SOLVE_LENGTH ||
    /^\s{0,40}\{"|(?:\[ ?\[|\{ ?\{|\( ?\()[^\n]{7,20000}[\]})] ?[\]})]/y.test(text.replace(/^[^[{(]{1,80}/, ''))
  )
    return true;
  const isLong = ({ text: field }: { text: string }) =>
    field.length > LIMITS.solveSide && !/[^\w.*?+-]|^[-+*.]*-{7}[-+*.]*$/.test(field);
  return (text.length > 8 && hasSign(text)) || (/\S{37}/.test(text) && longFields(text).some(isLong));
}

/** A line with words in it may still be a row, if it is like a row beside it. */
function isTitle(line: Line, neighbours: Line[], { marks }: Splitter): boolean {
  if (SIZE_OR_DATE.test(line.text)) return true;
  if (!/\p{L}{2}/u.test(line.text) || line.text.length > 2000 || /[[{(]\s*$|[[{(][\d"'[{(].*,/.test(line.text))
    return false;
  const { words, isProse, hasHead } = new TextLine(line.number, marks.respell(line.text));
  const isFigures = words.length < 3 && !words.some((word) => /^[0.*_-]|[.*_-]{2}|\d{7}/.test(word));
  if (
    !isProse ||
    !(words.some(isWord) || (hasHead && isFigures)) ||
    /[\w.*-]{16}/.test(line.text.replace(/\S*:\/\/\S*|\b\w*[a-z]_[a-z]\w*/g, ''))
  )
    return false;
  const rows = neighbours.filter(({ text }) => text !== '' && !/\p{Lu}\p{Ll}{2}/u.test(text.slice(0, 5)));
  const fields = line.text.split(/[,;\t]/);
  const hasBadCell =
    fields.length > 2 &&
    fields.some((field) => /^\d+$/.test(field)) &&
    rows.some(({ text }) => text.split(/[,;\t]/).length === fields.length);
  const start = line.text.search(/\p{L}/u);
  const hasNote =
    start > 3 &&
    /^[\d.*_?\s-]+$/.test(line.text.slice(0, start)) &&
    rows.some(({ text }) => Math.abs(text.search(/\p{L}|$/u) - start) < 4 && /[\d.*_]/.test(text));
  const isLettered =
    !words.some(isPlainlyWord) &&
    !hasHead &&
    rows.some(({ text }) => text.length === line.text.length && /[a-wyz|]/i.test(text));
  return !hasBadCell && !hasNote && !isLettered;
}

/** The last run has no lines, and holds the notes at the end. */
function toRuns(whole: string, splitter: Splitter): Run[] {
  const { layout, marks, spend } = splitter;
  const runs: Run[] = [{ lines: [], notes: [], isListed: false }];
  let [run] = runs;
  const endRun = () => {
    if (run.lines.length === 0) return;
    run = { lines: [], notes: [], isListed: false };
    if (runs.push(run) > MAX_MEAN_RUNS * LIMITS.batchPuzzles) requireBatchSize(Infinity);
  };
  let [isProgress, isSolution, depth] = [false, false, 0];
  const source = batchLines(whole)[Symbol.iterator]();
  for (let line = source.next().value, below: Line | undefined; line; line = below) {
    below = source.next().value;
    spend(LINE_WORK + (line.text.length >> 3));
    // What is left is still too long, so the reader refuses it, and nothing else need look at the rest.
    if (line.text.length > MAX_SOLVE_LENGTH) line.text = line.text.trim().slice(0, MAX_SOLVE_LENGTH + 1);
    const { text } = line;
    // The generator writes a solution in comments, which are no board with holes down its left side.
    isSolution = text === '# Solution' || (isSolution && text[0] === '#');
    isProgress = isInProgress(text, isProgress) && (runs.length > 1 || run.lines.length > 0);
    const isPlain = /^[\d.*_-]+$/.test(text) && text.length !== 10;
    if (isProgress || (!isPlain && ((isBlank(line) && !text.includes('\t\t')) || FENCE.test(text)))) {
      if (depth === 0) endRun();
    } else if (
      !isPlain &&
      (isRemark(text) || (isComment(text) && (isSolution || !mayBeHoleRow(marks.respell(text), splitter))))
    ) {
      if (headingsIn(text).length === 0) continue;
      if (run.isListed) endRun();
      if (run.lines.length === 0) run.notes.push(line);
    } else {
      const isListed = isPlain ? text.length > LIMITS.solveSide : holdsGrid(text);
      if (
        !isPlain &&
        !isListed &&
        depth === 0 &&
        isTitle(line, [...run.lines.slice(-1), below ?? []].flat(), splitter)
      ) {
        endRun();
        run.notes.push(line);
        continue;
      }
      if (isListed !== run.isListed && layout !== 'blocks') endRun();
      run.isListed = isListed;
      run.lines.push(line);
      // A list goes on until its brackets close, whatever its lines hold.
      for (const bracket of isPlain || isListed ? [] : (text.match(/[[\]{}]/g) ?? []))
        depth += '[{'.includes(bracket) ? 1 : -1;
      if (depth < 0 || isListed || run.lines.length > 2 * LIMITS.solveCells) depth = 0;
    }
  }
  endRun();
  return runs;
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
  const fieldIn = puzzleColumn(top.at(-1)?.text ?? '', runs[0].lines[0]?.text ?? '');
  const usesTitles = top.some(({ text }) => !/[,;\t]/.test(text));
  // A heading holds until the next title. One that stands over the first title holds for the whole text.
  const general = headingOf(runs[0].notes.filter(({ number }) => number < (top.at(-1)?.number ?? 0)));
  let [heading, wasBlock] = ['', false];
  for (let index = 0; index < runs.length; index++) {
    const { notes } = runs[index];
    const [run, end] = splitter.layout === 'lines' ? [runs[index], index] : joinParts(runs, index, splitter);
    if (notes.length > 0) heading = headingOf(notes) || general;
    const blocks = fieldIn && splitter.layout !== 'blocks' ? undefined : blocksIn(run, splitter);
    // Other words are reported, since they may be a puzzle gone wrong.
    const areTitles = index === 0 || wasBlock || (run.lines.length > 0 && (blocks || usesTitles));
    for (const { number, text } of areTitles ? [] : notes) {
      if (!isComment(text) && text !== top.at(-1)?.text && !headingOf([{ text }])) entries.push({ line: number, text });
    }
    if (!blocks) oneALine(run.lines, heading, entries, splitter, fieldIn);
    for (const block of blocks ?? [])
      entries.push({ line: block[0].number, text: joinLines(block) + heading.replace(' #', '\n#:') });
    requireBatchSize(entries.length || 1);
    [index, wasBlock] = [end, blocks !== undefined];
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

/** The numbers of entries that a line may have: as characters, as words and as the cells of a table. */
function widthsOf({ text }: Line): number[] {
  if (!/[^\w.*-]/.test(text)) return [text.length];
  const words = text.slice(0, 5000).match(/[^\s,;|│[\]{}()"']+/g) ?? [];
  if (words.some(({ length }) => length > 14)) return [words.join('').length];
  return [words.join('').length, words.length, text.split(/[,;\t]/, 2000).length];
}

/** Whether a line states the size or the boxes of the rows that follow. It stays with them, for the reader to skip. */
function isSizeLine({ text }: Line, below: Line[]): boolean {
  // With empty cells beside it, it may be a row.
  const sizes = text.length < 10 && !/\t|^[,;]|[,;] *$/.test(text) ? sizesOn(text) : undefined;
  const row = sizes && below.find((line) => line.text.trim() !== '1' && !new TextLine(0, line.text).isRule);
  const isStated = (width: number) =>
    width > 3 && (statesSize(text, width) || (sizes?.length === 2 && sizes.includes(width)));
  return !!row && widthsOf(row).some(isStated);
}

/** A blank line does not part a size line from its grid, the bands of one grid, or a jigsaw from its regions. */
function joinParts(runs: Run[], index: number, { notation, read }: Splitter): [Run, last: number] {
  const run = runs[index];
  const { lines } = run;
  const next = runs[index + 1];
  if (run.isListed || !next?.lines.length || next.isListed || next.notes.length > 0 || lines.length > LIMITS.solveSide)
    return [run, index];
  const joined = (count: number): [Run, number] => [
    { ...run, lines: runs.slice(index, index + count).flatMap((part) => part.lines) },
    index + count - 1,
  ];
  if (lines.length === 1 && next.lines.length > 2 && isSizeLine(lines[0], next.lines)) return joined(2);
  if (lines.length !== next.lines.length) return [run, index];
  const mayBeRegions = notation.statesRules && lines.length > 3 && !/[.*_-]/.test(next.lines[0].text);
  if (mayBeRegions && halvesOf([...lines, ...next.lines].map(({ text }) => text))) return joined(2);
  const widths = lines.length > 6 ? [] : widthsOf(lines[0]);
  for (const width of widths.includes(lines.length) ? [] : widths) {
    const count = width / lines.length;
    if (!Number.isInteger(count) || count < 2 || width > LIMITS.solveSide) continue;
    const bands = runs
      .slice(index + 1, index + count)
      .filter((band) => band.lines.length === lines.length && !band.notes.length);
    if (
      bands.length === count - 1 &&
      (lines.length > 1 || !read(lines) || width < notation.leastSide ** 2) &&
      (notation.statesRules || read(joined(count)[0].lines))
    )
      return joined(count);
  }
  return [run, index];
}

/** The grids of a run, unless it has one on each line. */
function blocksIn({ lines, isListed }: Run, splitter: Splitter): Line[][] | undefined {
  const { notation, layout, text, read } = splitter;
  if (layout !== 'auto') return layout === 'blocks' && lines.length > 0 ? [lines] : undefined;
  if (isListed) return lines.length === 9 && lines.every((line) => PENCIL_ROW.test(line.text)) ? [lines] : undefined;
  if (lines.length < 2) return undefined;
  const widths = widthsOf(lines[0]);
  const isSquareBlock = widths.includes(lines.length);
  if (isSquareBlock && !(isSquare(lines.length) && lines.length >= notation.leastSide ** 2)) return [lines];
  const parts = partsOf(lines);
  if (parts.length > 1) return parts;
  if (notation.statesRules && lines.length <= 2 * LIMITS.solveSide && halvesOf(lines.map((line) => line.text)))
    return [lines];

  const gridOf = (line: Line) => {
    const sheet = /\w.*.{8}|.{8}\w|^[-.*_]{16}$/.test(line.text.slice(0, 100)) ? read([line]) : undefined;
    // Where the kind is open, a short line may be a grid of any.
    const isOpen = notation.isBoard && !isSquareBlock;
    const givens = sheet?.entries.filter(Boolean).map(Number) ?? [];
    const limit = isOpen
      ? Number(sheet?.entries.length)
      : valueLimit(notation, sheet?.rows ?? 0) +
        (isSquareBlock || givens.some((given) => given < 10) ? 0 : 9 * Number(sheet?.format === 'chars'));
    return sheet && sheet.rows >= (isOpen ? 3 : notation.leastSide) && givens.every((given) => given <= limit)
      ? sheet
      : undefined;
  };
  const isOneGrid = lines.length <= 2 * LIMITS.solveCells && read(lines) !== undefined;
  const isFilled = (line: Line) => gridOf(line)?.entries.some(Boolean);
  if ((isOneGrid || (isSquareBlock && lines.length <= LIMITS.solveSide)) && lines.every(isFilled)) {
    const readings = [
      { message: `${lines.length} puzzles, one on each line.`, body: { text, layout: 'lines' } },
      { message: `One puzzle of ${lines.length} rows.`, body: { text, layout: 'blocks' } },
    ];
    throw new AmbiguousPuzzleError('These lines may be one grid, or a grid each. Choose one.', readings, {
      line: lines[0].number,
    });
  }
  if (isOneGrid) return [lines];
  if (most(lines.slice(0, 5), gridOf)) return undefined;
  const side = widths.find((width) => width > 2 && lines.length % width === 0 && width < lines.length);
  if (side && (notation.statesRules || !notation.isBoard) && lines.every((line) => widthsOf(line).includes(side))) {
    return range(lines.length / side).map((part) => lines.slice(part * side, (part + 1) * side));
  }
  // Rows that are broken are one bad puzzle, but a few long lines are more likely a bad puzzle each.
  const areRows =
    lines.length <= MAX_BLOCK_LINES &&
    ((notation.isBoard && !notation.statesRules) ||
      (lines.length > 2 &&
        lines
          .slice(0, 3)
          .flatMap(widthsOf)
          .some((width) => width > 1 && width < 2 * lines.length)));
  return areRows || /^[^\]})]*[[{(][^\]})]*$/.test(lines[0].text.slice(0, 200)) ? [lines] : undefined;
}

/** Size lines part the blocks of a run, and so do lines of tabs that are no rows. */
function partsOf(lines: Line[]): Line[][] {
  const hasTabs = lines.some((line) => line.text.includes('\t') && !isBlank(line));
  const parts: Line[][] = [[]];
  for (const [index, line] of lines.entries()) {
    const isGap = !hasTabs && isBlank(line);
    const followsRows = parts[parts.length - 1].length > 2 && line.text.length < 10;
    if (isGap || (followsRows && isSizeLine(line, lines.slice(index + 1, index + 4)))) parts.push([]);
    if (!isGap) parts[parts.length - 1].push(line);
  }
  return parts.filter(({ length }) => length > 0);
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
    // An empty row of a spreadsheet, or a comment that was kept in case it was the row of a board.
    if ((text.length < 1000 && !/[^\s,;[\]]/.test(text)) || (isComment(text) && !isSquare(text.length))) continue;
    const next = lines[index + 1]?.text;
    const hasRegions = notation.statesRules && Math.abs(next?.length - text.length) <= 2 && mayNameRegions(next.trim());
    const grid = hasRegions ? joinLines([lines[index], lines[++index]]) : gridOn(text, fieldIn);
    requireBatchSize(entries.push({ line: number, text: grid + heading }));
  }
}

/** The grid of a line, with those of its other fields that state rules. A line that is less plain is left whole. */
function gridOn(text: string, fieldIn?: FieldFinder): string {
  if (!/[ \t:,;]/.test(text) || text.length > MAX_SOLVE_LENGTH || hasSign(text) || /^\s*[[{]/.test(text)) return text;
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
