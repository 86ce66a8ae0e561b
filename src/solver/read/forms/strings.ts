import { PuzzleError, type PuzzleErrorCode, quote } from '../../core/errors.ts';
import { range } from '../../core/numbers.ts';
import { cellPosition, toRows } from '../../model/cells.ts';
import type { Cage, Rules } from '../../model/schema.ts';
import { manyPuzzlesError } from '../bounds.ts';
import { type Draft, groupsOf, squareDraft, stringDraft } from '../form.ts';
import type { Page, TextLine } from '../page.ts';

// The strings in which other programs write a whole puzzle. Each starts with a sign that nothing else has.

interface Written {
  entries: string[];
  rules?: Rules;
}

interface Syntax {
  name: string;
  sign: RegExp;
  /** What a line that carries the string on is made of. */
  continues?: RegExp;
  /** Takes the string from its sign onwards. */
  read(text: string, fail: (message: string, code?: PuzzleErrorCode) => never): Written;
}

const NINE = { rows: 9, columns: 9 };

export const syntaxError = (
  message: string,
  { number }: TextLine,
  code: PuzzleErrorCode = 'syntax_error',
): PuzzleError => new PuzzleError(code, message, { line: number });

/** Without its rules, it would be another puzzle. */
export function requireRulesRead({ notation }: Page, what: string, line: TextLine): void {
  if (notation.statesRules) return;
  throw syntaxError(
    `This is ${what}, which has rules as well as a grid. It can only be solved, with kind sudoku.`,
    line,
  );
}

function cageOf(cells: number[], side: number, sum?: number): Cage {
  return { ...(sum ? { sum } : {}), cells: cells.map((cell) => cellPosition(cell, { rows: side, columns: side })) };
}

/** `:technique:digits:grid:deleted:…`, where + marks a placed digit, and 411 rules out a 4 in r1c1. */
const hodoku: Syntax = {
  name: 'HoDoKu line',
  sign: /(?<!\S):\d{4,5}(?:-\w{1,4}){0,2}:\w{0,9}:/,
  read(text, fail) {
    const [, , , grid, deletions = ''] = text.split(':', 5);
    const entries = [...grid.replaceAll('+', '')];
    if (/[^\d.+]/.test(grid)) fail('The grid of a HoDoKu line holds only digits, dots and +.');
    if (entries.length !== 81)
      fail(`The grid of this HoDoKu line has ${entries.length} entries, and needs 81.`, 'not_square');
    const deleted = new Set(deletions.split(' ').filter(Boolean));
    const stray = [...deleted].find((candidate) => !/^[1-9]{3}$/.test(candidate));
    if (stray) fail(`A deleted candidate is a digit, a row and a column, such as 411, and not ${quote(stray)}.`);
    const digits = range(9).map((index) => index + 1);
    const leftIn = (cell: number) =>
      digits.filter((digit) => !deleted.has(`${digit}${Math.floor(cell / 9) + 1}${(cell % 9) + 1}`));
    return { entries, rules: deleted.size > 0 ? { candidates: toRows(NINE, leftIn) } : undefined };
  },
};

/** `3x3::k:` or, with diagonals, `3x3:d:k:`, and then for each cell 256 times the sum of its cage, plus a label. */
const killer: Syntax = {
  name: 'killer Sudoku',
  sign: /\dx\d:[a-z]{0,9}:[a-z]{1,9}:/i,
  continues: /^[\d: ]+$/,
  read(text, fail) {
    const [box, options, type, ...numbers] = text.split(/\s/, 1)[0].replace(/:$/, '').split(':');
    if (!/^([2-9])x\1:d?:k$/i.test(`${box}:${options}:${type}`)) {
      fail(
        `${quote(`${box}:${options}:${type}:`)} is not read. A killer starts with 3x3::k: or, with diagonals, 3x3:d:k:.`,
      );
    }
    const side = Number(box[0]) ** 2;
    const stray = numbers.find((number) => !/^\d{1,9}$/.test(number));
    if (stray !== undefined) fail(`A killer has a number between each two colons, not ${quote(stray)}.`);
    if (numbers.length !== side * side) {
      fail(
        `This killer has ${numbers.length} numbers, and needs one for each of its ${side * side} cells.`,
        'not_square',
      );
    }
    const cages = [...groupsOf(numbers.map(Number))].flatMap(([number, cells]) =>
      number < 256 ? [] : cageOf(cells, side, number >> 8),
    );
    return { entries: numbers.map(() => ''), rules: { cages, diagonals: options !== '' } };
  },
};

/** `SumoCueV1`, `D` for diagonals, and for each cell `=sum` or `+` the first cell of its cage, with `J` and its region. */
const sumoCue: Syntax = {
  name: 'SumoCue puzzle',
  sign: /SumoCueV\d/,
  continues: /^[\d=+J ]+$/,
  read(text, fail) {
    const [, diagonal, body] = /^SumoCueV1(D?)(\S*)/.exec(text) ?? fail('Only version 1 of SumoCue is read.');
    const cells = [...body.matchAll(/([=+])(\d{1,2})(?:J([0-8]))?/gy)];
    if (cells.map(([cell]) => cell).join('') !== body)
      fail('A SumoCue entry is =sum or +cell, and in a jigsaw ends with J0 to J8.');
    if (cells.length !== 81) fail(`This SumoCue puzzle has ${cells.length} entries, and needs 81.`, 'not_square');
    const entries = cells.map(() => '');
    const cages: Cage[] = [];
    for (const [head, members] of groupsOf(
      cells.map(([, sign, number], cell) => (sign === '=' ? cell : Number(number))),
    )) {
      if (cells[head]?.[1] !== '=') fail(`No cage starts at cell ${head}, counting from 0.`);
      const sum = Number(cells[head][2]);
      if (members.length > 1) cages.push(cageOf(members, 9, sum));
      else if (sum) entries[head] = String(sum);
    }
    const labelled = cells.filter((cell) => cell[3]).length;
    if (labelled % 81 !== 0) fail('In a jigsaw, every entry ends with its region, J0 to J8.');
    const regions = labelled ? toRows(NINE, (cell) => Number(cells[cell][3]) + 1) : undefined;
    return { entries, rules: { cages, diagonals: diagonal === 'D', regions } };
  },
};

/**
 * A game ID of Simon Tatham's Solo: `2x3` for the rows and columns of a box, or `9j` for a jigsaw, then `x` for diagonals
 * and `k` for a killer. After the colon come the givens, any regions, and any cages and their sums.
 */
const solo: Syntax = {
  name: 'Solo game ID',
  sign: /(?<![\w.])(?:\d{1,2}x\d{1,2}|\d{1,2}(?=j))(?:[a-z][a-z\d]{0,9})?(?::(?=[a-z\d_]{0,3}[a-z_][a-z\d_,]*(?!\S))|#(?=\d))/,
  read(text, fail) {
    const [, first, second = '1', flags, sign, body] = /^(\d+)(?:x(\d+))?(\w*)(.)(\S*)/.exec(text) as string[];
    if (sign === '#') fail('This is a random seed of Solo, which holds no grid. Copy the game ID instead.');
    const side = Number(first) * Number(second);
    if (side < 2 || side > 36) fail(`A grid to solve has a side from 2 to 36, not ${side}.`, 'invalid_size');
    const [isJigsaw, isKiller] = [flags.includes('j'), flags.includes('k')];
    const parts = body.split(',');
    const next = () => parts.shift() ?? fail('This Solo game ID ends too soon.');
    // A letter is a run of blanks, from a for one.
    const numbersIn = (part: string) => {
      const entries = (part.slice(0, 5000).match(/\d+|[a-z]/g) ?? []).flatMap((run) =>
        /\d/.test(run) ? run : range(run.charCodeAt(0) - 96).map(() => ''),
      );
      return entries.length === side * side
        ? entries
        : fail(`This Solo game ID has ${entries.length} cells, and needs ${side * side}.`, 'not_square');
    };
    const areasIn = (part: string) =>
      areasBetween(part, side) ?? fail('The walls of this Solo game ID do not fit its grid.');
    const entries = numbersIn(next());
    const rules: Rules = first === second || isJigsaw ? {} : { boxRows: Number(first) };
    if (flags.includes('x')) rules.diagonals = true;
    if (isJigsaw) {
      const labels = areasIn(next());
      rules.regions = toRows({ rows: side, columns: side }, (cell) => labels[cell] + 1);
    }
    if (isKiller) {
      const [labels, sums] = [areasIn(next()), numbersIn(next())];
      rules.cages = Array.from(groupsOf(labels).values(), (cells) =>
        cageOf(cells, side, Math.max(...cells.map((cell) => Number(sums[cell])))),
      );
    }
    if (parts.length > 0) fail('This Solo game ID has more parts than its kind of puzzle takes.');
    return { entries, rules };
  },
};

/**
 * Labels each cell with its area. The edges between cells are taken along each row and then down each column, and each
 * character counts those that are open before the next wall: `_` none, `a` one, and `z` 25 with no wall after them.
 */
function areasBetween(walls: string, side: number): number[] | undefined {
  const edges = range(side).flatMap((row) =>
    range(side - 1).map((column) => [row * side + column, row * side + column + 1]),
  );
  const turned = (cell: number) => (cell % side) * side + Math.floor(cell / side);
  edges.push(...edges.map((pair) => pair.map(turned)));
  const runs = Array.from(walls.slice(0, 5000), (run) =>
    run === 'z' ? ' '.repeat(25) : `${' '.repeat(Math.max(0, run.charCodeAt(0) - 96))}|`,
  ).join('');
  if (/\d/.test(walls) || runs.length !== edges.length + 1) return undefined;
  let labels = range(side * side);
  for (const [a, b] of edges.filter((_, edge) => runs[edge] === ' ')) {
    const [kept, gone] = [labels[a], labels[b]];
    labels = labels.map((label) => (label === gone ? kept : label));
  }
  return labels;
}

const SYNTAXES = [hodoku, killer, sumoCue, solo];
export const LINK = /https?:\/\/\S*|\bwww\.[a-z]\S*/;

export const hasSign = (text: string): boolean =>
  /[:#]|SumoCue|www/.test(text) && (SYNTAXES.some(({ sign }) => sign.test(text)) || runsIn(text).length > 0);

/** Reads the one string that has a sign. Any other line must be prose. */
export function signedString(page: Page): Draft | undefined {
  const { lines } = page;
  const first = lines.findIndex(
    ({ text }) => /[:#]|SumoCue/.test(text) && SYNTAXES.some(({ sign }) => sign.test(text)),
  );
  if (first < 0) return link(page);
  const line = lines[first];
  const { name, sign, continues, read } = SYNTAXES.find((syntax) => syntax.sign.test(line.text)) as Syntax;
  const end = lines.findIndex(({ text }, index) => index > first && !continues?.test(text));
  const own = lines.slice(first, end < 0 ? undefined : end);
  const stray = lines.find(
    (other, index) => (index < first || index >= first + own.length) && (hasSign(other.text) || !other.isProse),
  );
  if (stray && hasSign(stray.text)) throw manyPuzzlesError(stray.number);
  if (stray)
    throw syntaxError(`Line ${line.number} holds a whole puzzle. Remove this line, or start it with #.`, stray);
  const text = own.map((each) => each.text.trim()).join('');
  const { entries, rules } = read(text.slice(text.search(sign)), (message, code) => {
    throw syntaxError(message, line, code);
  });
  if (rules?.cages || rules?.regions || rules?.diagonals) requireRulesRead(page, `a ${name}`, line);
  return stringDraft(own, entries, rules);
}

/** The runs of 81 grid characters in a URL. One may touch a dot or a dash that is no part of it, as in `-003…300.html`. */
function runsIn(text: string): string[] {
  const url = LINK.exec(text)?.[0] ?? '';
  const runs = [/[\d.*_-]+/g, /[\d.]+/g, /\d+/g].map(
    (run) => url.match(run)?.filter(({ length }) => length === 81) ?? [],
  );
  return [...new Set(runs.find((some) => some.length > 0))].filter((run) => runs[0].includes(run) || run.includes('0'));
}

/** Beside a grid, a link is only a note. */
function link({ lines }: Page): Draft | undefined {
  const linked = lines.filter(({ text }) => LINK.test(text));
  if (linked.length === 0 || !lines.every((line) => line.isProse)) return undefined;
  const [found, second] = linked.flatMap((line) => runsIn(line.text).map((run) => ({ line, entries: [...run] })));
  if (second) throw manyPuzzlesError(second.line.number);
  return found && squareDraft([found]);
}
