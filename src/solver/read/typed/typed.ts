// Takes the typed rules out of a text, so that the forms see only its grid, and puts them on the sheet that they read.
import { formatCount, PuzzleError, quote } from '../../core/errors.ts';
import { LIMITS } from '../../core/limits.ts';
import { range } from '../../core/numbers.ts';
import { isComment, type Line, linesOf } from '../../core/text.ts';
import { cellAt, DEFAULT_SIZE, positionName, toRows } from '../../model/cells.ts';
import type { Cage, Rules } from '../../model/schema.ts';
import type { Sheet } from '../../model/sheet.ts';
import { regionsOf } from '../../sudoku/areas.ts';
import { faultOfWritten, requireFewRules } from '../../sudoku/rules/stated.ts';
import { LINE_WORK, MAX_SOLVE_LENGTH, type Spend } from '../bounds.ts';
import { isTotals, labelledKiller } from './labels.ts';
import { meaningOf } from './rule-line.ts';
import { hasCells, type Statement } from './statement.ts';

/** Most grids have nothing of the sort. */
export const MAY_STATE_RULES = /[=:A-Za-z\uff21-\uff5a]/;
/** Longer than any row of labels. A large batch is little else. */
const WHOLE_GRID = /^[\d.]{37}/;
/** The rows of the largest killer, with a rule between each two. */
const MAX_LABEL_LINES = 2 * LIMITS.solveSide + 1;
const WORK_PER_CHARACTER = 10;

/** In order. The text has plain forms. */
export function statementsIn(text: string, spend: Spend, most = Infinity): Statement[] {
  const statements: Statement[] = [];
  let [above, totals]: Line[][] = [[], []];
  const endTotals = () => {
    spend(LINE_WORK * LIMITS.solveSide * above.length);
    const killer = labelledKiller(above.slice(-MAX_LABEL_LINES), totals);
    // A row of labels may have looked like a word.
    while (killer && (statements.at(-1)?.lines[0].number ?? 0) >= killer.lines[0].number) statements.pop();
    if (killer) statements.push(killer);
    [above, totals] = [[], []];
  };
  for (const line of linesOf(text)) {
    spend(LINE_WORK);
    if (WHOLE_GRID.test(line.text) && !/\dc\d/i.test(line.text)) continue;
    if (!/[^\s,;]/.test(line.text) || isComment(line.text) || line.text.length > MAX_SOLVE_LENGTH) continue;
    const mayState = /[a-z]{2}|\dc\d|[=:]/i.test(line.text);
    if (mayState) spend(WORK_PER_CHARACTER * line.text.length);
    if (mayState && isTotals(line.text) && totals.length < LIMITS.solveCells) {
      totals.push(line);
      continue;
    }
    if (totals.length > 0) endTotals();
    if (above.push(line) > 2 * MAX_LABEL_LINES) above = above.slice(-MAX_LABEL_LINES);
    const meaning = mayState && meaningOf(line.text);
    if (meaning && statements.push({ ...meaning, lines: [line] }) > most)
      throw new PuzzleError('too_large', `A puzzle has at most ${formatCount(most)} lines of rules.`);
  }
  if (totals.length > 0) endTotals();
  // Away from rules, a size is a note.
  const isBeside = ({ lines: [own] }: Statement, other?: Statement) =>
    other && !other.mentions && Math.abs(other.lines[0].number - own.number) <= 2;
  return statements.filter(
    (each, at) => !each.size || each.cages || isBeside(each, statements[at - 1]) || isBeside(each, statements[at + 1]),
  );
}

/** The other lines keep their numbers. */
export function without(text: string, lines: Line[]): string {
  const taken = new Set(lines.map(({ number }) => number));
  let number = 0;
  return taken.size === 0 ? text : text.replace(/[^\n]*\n?/g, (line) => (taken.has(++number) ? '\n' : line));
}

const faultAt = ({ lines }: Statement, message: string) =>
  new PuzzleError('syntax_error', message, { line: lines[0].number });

/** What tells the side, where typed rules stand alone. */
export function outlineOf(statements: Statement[]): (Rules & { size?: number }) | undefined {
  if (statements.length === 0) return undefined;
  const size = statements.find((each) => each.size)?.size;
  const regions = statements.find(({ options }) => options?.regions)?.options?.regions;
  const cages = statements.flatMap((each) => each.cages ?? []);
  if (size || regions) return { size, regions };
  const areCages = cages.length > 0 && !statements.some(({ rule, marks, fault }) => rule?.cells ?? marks ?? fault);
  return areCages ? { cages } : { size: DEFAULT_SIZE };
}

/** Throws at the first line that does not fit the grid. `options` are the request's own rules. */
export function withTypedRules(sheet: Sheet, statements: Statement[], kind: string, options: Rules): Sheet {
  if (kind === 'sudoku') return withSudokuRules(sheet, statements, options);
  // Only a magic square takes anything else. What is no sure rule is a note.
  const stray = statements.find(hasCells);
  if (stray) throw faultAt(stray, `This is a rule of a Sudoku, and does not apply to kind ${kind}.`);
  const rules = Object.assign({}, sheet.rules, ...(kind === 'magic' ? statements.map(({ magic }) => magic) : []));
  const notes = statements.filter(({ magic }) => !magic || kind !== 'magic');
  return { ...sheet, rules, ignoredLines: ignoring(sheet, notes) };
}

const ignoring = ({ ignoredLines }: Sheet, notes: Statement[]) =>
  [...new Set([...ignoredLines, ...notes.map(({ lines }) => lines[0].number)])].sort((a, b) => a - b);

function withSudokuRules(sheet: Sheet, statements: Statement[], options: Rules): Sheet {
  const side = sheet.rows;
  const rules: Rules = { ...sheet.rules };
  const constraints = [
    ...(rules.constraints ?? []),
    ...statements.flatMap(({ rule, others = [] }) => (rule ? [rule, ...others] : [])),
  ];
  requireFewRules([...(options.constraints ?? []), ...constraints]);
  const cages: Cage[] = [...(rules.cages ?? [])];
  const caged = new Set(cages.flatMap(({ cells }) => cells.map(positionName)));
  for (const statement of statements) {
    const { rule, marks, size, mentions, fault, lines } = statement;
    const refuse = (message: string): never => {
      throw faultAt(statement, message);
    };
    if (fault) refuse(fault);
    if (size && statement.cages && size !== side)
      refuse(`These cages are ${size}x${size}, and the grid is ${side}x${side}.`);
    for (const { cells } of [...(statement.cages ?? []), ...(marks ? [marks] : [])]) {
      const misfit = faultOfWritten({ type: 'different', cells }, side);
      if (misfit) refuse(misfit.startsWith('on') ? `These cells must be ${misfit}.` : 'This line lists a cell twice.');
    }
    const misfit = rule && faultOfWritten(rule, side);
    if (misfit) refuse(`This must be ${misfit}.`);
    for (const cage of statement.cages ?? []) {
      const shared = cage.cells.map(positionName).find((cell) => caged.has(cell) || !caged.add(cell));
      if (shared) refuse(`${shared} is in another cage too. If they do overlap, write one as a different and a sum.`);
      cages.push(cage);
    }
    for (const [name, value] of Object.entries(statement.options ?? {})) {
      if ((rules[name as keyof Rules] ?? value) !== value) refuse(`The text states ${name} twice, in different ways.`);
      Object.assign(rules, { [name]: value });
    }
    try {
      if (statement.options?.regions) regionsOf(statement.options.regions, side);
    } catch (error) {
      refuse((error as PuzzleError).message);
    }
    const isMentioned = ({ type }: { type: string }) => mentions?.some((each) => each.type === type);
    if (mentions && !constraints.some(isMentioned) && !options.constraints?.some(isMentioned)) {
      const cure = `List its cells, as in ${mentions[0].type}: r1c1 r1c2, or remove the name.`;
      refuse(`${quote(lines[0].text.trim())} names a rule, but the text does not say where it is. ${cure}`);
    }
  }
  if (constraints.length > 0) rules.constraints = constraints;
  if (cages.length > 0) rules.cages = cages;
  const marks = statements.flatMap((each) => each.marks ?? []);
  if (marks.length > 0) rules.candidates = candidatesOf(marks, rules, rules.symbols ?? options.symbols, side);
  const notes = statements.filter(({ magic, mentions }) => magic ?? mentions);
  return { ...sheet, rules, ignoredLines: ignoring(sheet, notes) };
}

type Marks = NonNullable<Statement['marks']>[];

/** A cell that is named twice may take only what both lines allow. */
function candidatesOf(marks: Marks, { candidates }: Rules, symbols: string | undefined, side: number) {
  const shape = { rows: side, columns: side };
  const all = range(side).map((index) => (symbols ? Number.parseInt(symbols[index], 36) : index + 1));
  const allowed: (readonly number[] | undefined)[] = candidates?.flat() ?? [];
  for (const { values, cells } of marks) {
    for (const cell of cells.map((position) => cellAt(position, shape)))
      allowed[cell] = [...new Set(values)].filter((value) => allowed[cell]?.includes(value) ?? true);
  }
  return toRows(shape, (cell) => allowed[cell] ?? all);
}
