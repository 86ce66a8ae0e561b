import { Budget, type BudgetOptions } from '../core/budget.ts';
import { AmbiguousPuzzleError, formatCount, PuzzleError, unlessRefused } from '../core/errors.ts';
import { isSet } from '../core/fields.ts';
import { LIMITS } from '../core/limits.ts';
import { requireText, tidy } from '../core/text.ts';
import { hasLink } from '../link/packing.ts';
import { type Cell, toRows } from '../model/cells.ts';
import type { Rules } from '../model/schema.ts';
import type { GridInput, Notation, Sheet } from '../model/sheet.ts';
import { readBare } from './bare.ts';
import { emptyGridError, MAX_LENGTH, MAX_ROWS, requireReadableSide, tooLargeError, withinBudget } from './bounds.ts';
import { type Draft, entriesIn, FORMS_CURE, isDraft, type Miss, notSquare, type Outcome, reachOf } from './form.ts';
import { fields } from './forms/fields.ts';
import { ipuz, openSudoku } from './forms/files.ts';
import { jigsaw } from './forms/jigsaw.ts';
import { describeRagged, lists } from './forms/lists.ts';
import { groupsIn, marksIn } from './forms/pencil.ts';
import { rows } from './forms/rows.ts';
import { inOrder, joinedRows, run } from './forms/run.ts';
import { framedSpaces, spaceBlanks } from './forms/spaces.ts';
import { LINK, signedString } from './forms/strings.ts';
import { Marks } from './marks.ts';
import { cellsOf, type Marking, refuseClueList, toSheets } from './meanings.ts';
import { isPlainlyWord, type Page, type TextLine, toPage } from './page.ts';
import type { GridReading, ReadOptions } from './schema.ts';

// A text becomes a Page of lines and tokens. Each form then gives the Drafts that account for all of it, or else says
// how far it got, and the entries of each draft are given their meanings in Sheets. No form knows of another.

const FORMS = [rows, run, joinedRows, fields, lists, framedSpaces, spaceBlanks];
/** These know their own text for certain, so they read it or refuse it. */
const SIGNED_FORMS = [openSudoku, ipuz, signedString, jigsaw];

/** Of a grid that is only shown: any value may stand in any size. */
const NO_RULES: Notation = { leastSide: 1 };

type Options = ReadOptions & Pick<Rules, 'holes'>;

/** Every grid that an input may mean, in the notation of one kind. Throws a PuzzleError if there is none. */
export function readSheets(input: GridInput, options: Options, notation: Notation, budget: Budget): Sheet[] {
  const { format = 'auto', blank, hole, holes } = options;
  const isSimple = format !== 'numbers' && !blank && !hole && !notation.zeroIsBlank && !notation.isSigned;
  const bare = isSimple && typeof input === 'string' && readBare(input, notation);
  if (bare) return [bare];
  const marks = new Marks(options, notation);
  const marking = { format, notation, marks, holesAreNamed: Boolean(hole) || isSet(holes) };
  if (typeof input !== 'string') return readCells(input, marking, !blank && !notation.zeroIsBlank);
  requireText(input);
  if (input.length > MAX_LENGTH) throw tooLargeError(`A grid has at most ${formatCount(MAX_LENGTH)} characters`);
  return withinBudget(input, budget, (spend) => {
    const page = toPage(marks.respell(tidy(input)), { format, notation, marks, solves: notation !== NO_RULES, spend });
    return distinct(survivors(draftsOf(page), (draft) => sheetsOf(draft, page, marking)));
  });
}

function readCells(table: Exclude<GridInput, string>, marking: Marking, isSimple: boolean): Sheet[] {
  if (table.every((row) => row.length === 0)) throw emptyGridError();
  const { isBoard } = marking.notation;
  const columns = isBoard ? table[0].length : table.length;
  requireReadableSide(Math.max(table.length, columns));
  const odd = table.findIndex((row) => row.length !== columns);
  if (odd >= 0) throw new PuzzleError('not_square', describeRagged(columns, odd, table[odd].length, isBoard));
  const entries: (Cell | '#')[] = [];
  for (const row of table) for (const cell of row) entries.push(cell);
  const isValue = (cell: Cell | '#'): cell is Cell =>
    cell === null || (cell !== '#' && cell >= 0 && cell <= LIMITS.solveSide);
  if (isSimple && entries.every(isValue))
    return [{ rows: columns, columns, format: 'numbers', entries, holes: [], ignoredLines: [] }];
  return toSheets({ columns, format: 'numbers', entries: entries.map(String) }, marking);
}

function draftsOf(page: Page): Draft[] {
  if (page.lines.length < 3 && page.lines.every(({ text }) => text.trim() === '')) throw emptyGridError();
  for (const form of page.format === 'chars' ? [] : SIGNED_FORMS) {
    const draft = form(page);
    if (draft) return [draft];
  }
  const outcomes = page.format === 'chars' ? boardOfCharacters(page) : FORMS.flatMap((form) => form(page));
  const drafts = outcomes.filter(isDraft).filter((draft) => leavesOnlyNotes(draft, page) && !isRuling(draft, page));
  if (drafts.length > 0) return drafts;
  const last = mayReadInOrder(page) ? [inOrder(page)] : [];
  if (last.some(isDraft)) return last.filter(isDraft);
  const misses = [...outcomes, ...last].filter((outcome): outcome is Miss => !isDraft(outcome));
  // A count of all the entries says less than a broken row does.
  const [furthest = unread(page)] = misses.sort(
    (a, b) => Number(!a.position) - Number(!b.position) || b.reach - a.reach,
  );
  throw new PuzzleError(furthest.code, furthest.message, furthest.position);
}

/** A few entries among many that are left over are a note themselves. */
function leavesOnlyNotes({ strips }: Draft, { lines }: Page): boolean {
  const [first, last] = [strips[0].line.number, strips[strips.length - 1].line.number];
  const others = lines.filter((line) => (line.number < first || line.number > last) && !line.isProse);
  const digits = others.reduce((count, { text }) => count + text.replace(/\D+/g, '').length, 0);
  return reachOf(strips) > digits / 3 && !strips.every(({ line, note }) => note && line.isProse && strips.length < 3);
}

/** A few lines of dashes in the midst of other lines are ruled ones, as in a sum, and not the blanks of an empty grid. */
function isRuling({ strips }: Draft, { lines }: Page): boolean {
  if (strips.length > 3 || !strips.every(({ line }) => /^-{4,}$/.test(line.text.trim()))) return false;
  const top = lines.findIndex(({ number }) => number === strips[0].line.number);
  return top > 0 && lines.length - top > strips.length;
}

/** Even with format=chars, the rows of a board give its shape. */
function boardOfCharacters(page: Page): Outcome[] {
  const isUnspaced = page.notation.isBoard && page.lines.every(({ text }) => /^[\w.*?#-]+$/.test(text.trim()));
  return isUnspaced
    ? rows(page).filter((outcome) => isDraft(outcome) && outcome.strips.length === page.lines.length)
    : [];
}

/** To pass over empty cells, or to cut up numbers and words, would make another grid. */
function mayReadInOrder({ format, solves, lines, marks }: Page): boolean {
  if (format === 'chars') return true;
  const isTableOrList = lines.some(({ body }) => /[,;] {0,9}[,;]|^[,;]|[^\t]\t{2,999}[^\t]|[[{(]|---\|/.test(body));
  if (isTableOrList || format === 'numbers' || solves) return !isTableOrList && format === 'numbers';
  const words = lines.slice(0, MAX_ROWS).flatMap((line) => line.words);
  const areNumbers =
    lines.length > 2 && words.length > 2 * lines.length && words.filter(marks.isEntry).length >= words.length - 1;
  return !words.some(
    (word) => isPlainlyWord(word) || /^(?:null|none|nan)$/i.test(word) || (areNumbers && /^[1-9]\w$|\.\d$/.test(word)),
  );
}

/** For a text that no form could start on. */
function unread(page: Page): Miss {
  const linked = page.lines.find(({ text }) => hasLink(text));
  if (linked) return notSquare(0, 'This link holds a Sudoku with its rules, so it can only be solved.', linked);
  const lines = page.lines.slice(0, MAX_ROWS).filter(({ isProse }) => !isProse);
  const link = page.lines.find(({ text }) => LINK.test(text));
  if (lines.length === 0) {
    const fault = link
      ? 'This link has no run of 81 grid characters, and links are not followed'
      : 'There are words, but no grid';
    return notSquare(0, `${fault}. ${FORMS_CURE}`, link);
  }
  const stray = inOrder({ ...page, lines });
  if (!isDraft(stray) && stray.code === 'invalid_character') return stray;
  return notSquare(0, `This line could not be read. ${FORMS_CURE} To read every entry in order, set format.`, lines[0]);
}

function sheetsOf(draft: Draft, page: Page, marking: Marking): Sheet[] {
  const { strips, about, line, warning } = draft;
  const { notation, solves } = page;
  let { columns, rules } = draft;
  let entries = entriesIn(strips);
  requireReadableSide(Math.max(columns, entries.length / columns));
  page.spend(5 * entries.length);
  const first = strips[0].line.number;
  const isOpen = solves && page.format === 'auto' && !draft.rules?.cages;
  if (isOpen && (columns === 3 || strips.length === 1)) refuseClueList(entries, columns, notation, first);
  const pencilled =
    isOpen && notation.statesRules && (marksIn(entries, first) ?? groupsIn(entries, columns, notation.isSudoku));
  if (pencilled) {
    columns = Math.sqrt(pencilled.length);
    entries = pencilled.map((list) => (list.length === 1 ? String(list[0]) : ''));
    rules = { ...rules, candidates: toRows({ rows: columns, columns }, (cell) => pencilled[cell]) };
  }
  const positionOf = (entry: string) =>
    (strips.find((strip) => strip.entries.includes(entry)) ?? strips[0]).line.positionOf(entry);
  const format = page.format !== 'numbers' && entries.every(({ length }) => length < 2) ? 'chars' : 'numbers';
  const ignoredLines = ignoredBy(draft, page);
  return toSheets({ columns, format, entries, positionOf }, marking).map((sheet) => ({
    ...sheet,
    rules: notation.statesRules || rules?.sum ? { ...rules, ...sheet.rules } : sheet.rules,
    about: [about, sheet.about].filter(Boolean).join(', and '),
    line,
    ignoredLines,
    warning,
  }));
}

/** Frames, brackets and # comments are not worth listing. */
function ignoredBy({ strips, lines = strips.map(({ line }) => line) }: Draft, page: Page): number[] {
  const used = new Set(lines.map(({ number }) => number));
  const isNote = ({ number, isRule, text }: TextLine) =>
    !used.has(number) && !isRule && /^(?!\s*#).*[^-*\s|[\]{}(),;]|^[,;]+$/.test(text);
  return [...page.asides, ...page.lines.filter(isNote).map(({ number }) => number)].sort((a, b) => a - b);
}

/** What the items give, leaving out those that are refused. If all are, the first refusal stands. */
export function survivors<Item, Result>(items: readonly Item[], take: (item: Item) => Result[]): Result[] {
  if (items.length === 1) return take(items[0]);
  const errors: PuzzleError[] = [];
  const results = items.flatMap((item) => unlessRefused(() => take(item), errors) ?? []);
  if (results.length === 0 && errors.length > 0) throw errors[0];
  return results;
}

/** Equal readings merge. */
export function distinct(sheets: Sheet[]): Sheet[] {
  if (sheets.length < 2) return sheets;
  const keys = sheets.map(({ columns, entries, holes, rules }) =>
    JSON.stringify([columns, entries, holes, rules ?? {}]),
  );
  return sheets.filter((_, index) => keys.indexOf(keys[index]) === index);
}

export interface Choice {
  sheet: Sheet;
  /** What to call it, if not a grid. */
  name?: string;
  /** The request that means it, where `cells` alone would not. */
  body?: Record<string, unknown>;
}

/** Offers each reading, as "A 3x4 grid in which …". */
export function question(choices: Choice[], what = 'This text'): AmbiguousPuzzleError {
  const readings = choices.map(({ sheet, name = 'grid', body }) => ({
    message: `${/^(?:8|1[18])$/.test(`${sheet.rows}`) ? 'An' : 'A'} ${sheet.rows}x${sheet.columns} ${[name, sheet.about].filter(Boolean).join(' ')}.`,
    body: body ?? { cells: cellsOf(sheet) },
  }));
  const { line } = choices[0].sheet;
  return new AmbiguousPuzzleError(
    `${what} can be read in ${readings.length} ways. Choose one.`,
    readings,
    line ? { line } : undefined,
  );
}

/** Reads a square grid, converts it to decimal and adds it up. Throws a PuzzleError on bad input. */
export function readGrid(
  input: GridInput,
  options: ReadOptions = {},
  budget: BudgetOptions = { timeoutMs: Infinity },
): GridReading {
  const sheets = readSheets(input, options, NO_RULES, new Budget(budget));
  if (sheets.length > 1) throw question(sheets.map((sheet) => ({ sheet })));
  const [{ rows: size, format, entries, ignoredLines, warning }] = sheets;
  let blanks = 0;
  let sum = 0;
  for (const entry of entries) {
    if (entry === null) blanks++;
    else sum += entry;
  }
  const grid: GridReading = { size, format, blanks, sum, cells: toRows(sheets[0], (cell) => entries[cell]) };
  if (ignoredLines.length > 0) grid.ignoredLines = ignoredLines;
  if (warning) grid.warnings = [warning];
  return grid;
}
