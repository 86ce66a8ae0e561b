import { batchLines, requireBatchSize } from '../../core/batch.ts';
import { LIMITS } from '../../core/limits.ts';
import { isBlank, isComment, type Line } from '../../core/text.ts';
import type { Layout, Sheet } from '../../model/sheet.ts';
import { LINE_WORK, MAX_SOLVE_LENGTH } from '../bounds.ts';
import { longFields } from '../forms/fields.ts';
import { hasSign } from '../forms/strings.ts';
import { headingsIn } from '../headings.ts';
import { isInProgress, isPlainlyWord, isRemark, isWord, mayBeHoleRow, type Reader, TextLine } from '../page.ts';

// A batch falls into notes, and runs of other lines.

export interface Run {
  lines: Line[];
  /** The words and the headings since the run before. */
  notes: Line[];
  /** Each of its lines is plainly a whole grid. */
  isListed: boolean;
}

export interface Cutter extends Reader {
  text: string;
  layout: Layout;
  /** What the reader makes of some lines, if anything. */
  read(lines: Line[]): Sheet | undefined;
}

/** No batch within the limits has more runs for each puzzle. */
const MAX_MEAN_RUNS = 4;
const MAX_TITLE_LENGTH = 2000;
const FENCE = /^\s{0,9}(?:```|~~~|"""|''')[\w+#;-]{0,20}\s{0,9}$/;
const SIZE_OR_DATE = /^\s{0,40}(?:(\d\d?) ?[x×] ?\1|[12]\d{3}-\d\d-\d\d)\s{0,40}$/;
/** Most lines are digits and blanks alone. Ten of them may be a date. */
const PLAIN = /^(?!.{10}$)[\d.*_-]+$/;
const OBJECT_OR_NESTED_LISTS = /^[^[{(]{0,80}(?:\{"|[[{(] ?[[{(].{7,20000}[\]})] ?[\]})])/;
const OPENS_LIST = /[[{(]\s{0,9}$|[[{(][\d"'[{(].{0,20},/;
/** Its characters are not all those of cells, or it is a ruled line. */
const NO_GRID = /[^\w.*?+-]|^[-+*.]{0,9}-{7}[-+*.]*$/;

export const isEmptyRow = ({ text }: Line): boolean => text.length < 1000 && !/[^\s,;"[\]]/.test(text);

/** A word that is longer than any row, a string with a sign, or lists of rows. */
function holdsGrid(text: string): boolean {
  if (/^[\d.]{81}/.test(text) || text.length > MAX_SOLVE_LENGTH || OBJECT_OR_NESTED_LISTS.test(text)) return true;
  return (
    hasSign(text) || longFields(text).some((field) => field.text.length > LIMITS.solveSide && !NO_GRID.test(field.text))
  );
}

function isTitle(line: Line, neighbours: Line[], { marks }: Cutter): boolean {
  const { number, text } = line;
  if (SIZE_OR_DATE.test(text)) return true;
  if (text.length > MAX_TITLE_LENGTH || !/\p{L}{2}/u.test(text) || OPENS_LIST.test(text)) return false;
  const { words, isProse, hasHead } = new TextLine(number, marks.respell(text));
  // As in "Rating: 7.2", but not in "Row 1: 1..4".
  const isLabelledFigure = hasHead && words.length < 3 && !words.some((word) => /^[0.*_-]|[.*_-]{2}|\d{7}/.test(word));
  const hasSmallGrid = /[\w.*-]{16}/.test(text.replace(/:\/\/\S*|[a-z]_[a-z]/g, ' '));
  if (!isProse || hasSmallGrid || !(words.some(isWord) || isLabelledFigure)) return false;
  const mayBeLetters = !hasHead && !words.some(isPlainlyWord);
  return !neighbours.some((other) => areBothRows(text, other.text, mayBeLetters));
}

/** A line with words in it may have one bad cell, a note after its cells, or letters as its values. */
function areBothRows(text: string, row: string, mayBeLetters: boolean): boolean {
  if (row === '' || /^\s?\p{Lu}\p{Ll}{2}/u.test(row)) return false;
  const fields = text.split(/[,;\t]/);
  if (fields.length > 2 && fields.some((field) => /^\d+$/.test(field)) && row.split(/[,;\t]/).length === fields.length)
    return true;
  const [cells, rowCells] = [text, row].map((each) => /^[\d.*_?\s-]*/.exec(each)?.[0].length ?? 0);
  if (cells > 3 && Math.abs(cells - rowCells) < 4 && /[\d.*_]/.test(row)) return true;
  return mayBeLetters && row.length === text.length && /[a-wyz|]/i.test(row);
}

/** The last run has no lines, and holds the notes at the end. */
export function toRuns(whole: string, cutter: Cutter): Run[] {
  const { layout, marks, spend } = cutter;
  const runs: Run[] = [{ lines: [], notes: [], isListed: false }];
  let [run] = runs;
  const endRun = () => {
    if (run.lines.length === 0) return;
    run = { lines: [], notes: [], isListed: false };
    if (runs.push(run) > MAX_MEAN_RUNS * LIMITS.batchPuzzles) requireBatchSize(Infinity);
  };
  const add = (line: Line, isListed: boolean) => {
    if (isListed !== run.isListed && layout !== 'blocks') endRun();
    run.isListed = isListed;
    run.lines.push(line);
  };
  let [isProgress, isSolution] = [false, false];
  /** Of brackets. A list goes on until they close, whatever its lines hold. */
  let depth = 0;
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
    if (run.isListed || run.lines.length > 2 * LIMITS.solveCells) depth = 0;
    if (!isProgress && PLAIN.test(text)) {
      add(line, text.length > LIMITS.solveSide);
    } else if (isProgress || (isBlank(line) && !text.includes('\t\t')) || FENCE.test(text)) {
      if (depth === 0) endRun();
    } else if (isRemark(text) || (isComment(text) && (isSolution || !mayBeHoleRow(marks.respell(text), cutter)))) {
      if (headingsIn(text, spend).length === 0) continue;
      if (run.isListed) endRun();
      if (run.lines.length === 0) run.notes.push(line);
    } else if (holdsGrid(text)) {
      add(line, true);
    } else if (depth === 0 && isTitle(line, run.lines.slice(-1).concat(below ?? []), cutter)) {
      // Empty rows of a spreadsheet only part one title from the next.
      if (run.lines.every(isEmptyRow)) run.lines = [];
      endRun();
      run.notes.push(line);
    } else {
      add(line, false);
      for (const bracket of text.match(/[[\]{}]/g) ?? [])
        depth = Math.max(0, depth + ('[{'.includes(bracket) ? 1 : -1));
    }
  }
  endRun();
  return runs;
}
