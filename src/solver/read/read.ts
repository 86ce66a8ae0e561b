import { Budget, type BudgetOptions } from '../core/budget.ts';
import { formatCount, requireOneOf } from '../core/errors.ts';
import { isSet } from '../core/fields.ts';
import { linesOf, tidy } from '../core/text.ts';
import { toRows } from '../model/cells.ts';
import type { Rules } from '../model/schema.ts';
import { type GridInput, type Notation, READ_FORMATS, type Sheet } from '../model/sheet.ts';
import { readBare } from './bare.ts';
import { MAX_LENGTH, tooLargeError, withinBudget } from './bounds.ts';
import { readCells } from './cells.ts';
import { recognise } from './forms.ts';
import { Marks, requireMarkOptions } from './marks.ts';
import { refuseLoneCell } from './near-miss.ts';
import { toPage } from './page.ts';
import { readPlainly } from './plain.ts';
import type { GridReading, ReadOptions } from './schema.ts';
import { toSheet } from './values.ts';

// Reading flows one way. Wrappers are peeled off a text to leave a Page, the first form that knows the page makes a
// Draft of it, or else the plain rule does, and the draft's entries are given their meanings in a Sheet.

/** Of a grid that is only shown: any value may stand in any size. */
const NO_RULES: Notation = { leastSide: 1 };

/** Reads a puzzle that is to be solved, in the notation of its kind. */
export function readSheet(
  input: GridInput,
  options: ReadOptions & Pick<Rules, 'holes'>,
  notation: Notation,
  budget: Budget,
): Sheet {
  const { format = 'auto', blank, hole } = options;
  requireOneOf('format', format, READ_FORMATS);
  const namesMarks = blank !== undefined || hole !== undefined;
  if (namesMarks) requireMarkOptions(options, notation);
  if (typeof input !== 'string')
    return readCells(input, notation, namesMarks ? new Marks(options, notation) : undefined);

  const isSimple = format !== 'numbers' && !namesMarks && !notation.zeroIsBlank && !notation.isSigned;
  return (isSimple && readBare(input, notation)) || readText(input, options, notation, budget);
}

function readText(
  text: string,
  options: ReadOptions & Pick<Rules, 'holes'>,
  notation: Notation,
  budget: Budget,
): Sheet {
  if (text.length > MAX_LENGTH) throw tooLargeError(`A grid has at most ${formatCount(MAX_LENGTH)} characters`);
  const { format = 'auto', hole, holes } = options;
  return withinBudget(text, budget, (spend) => {
    const marks = new Marks(options, notation);
    const reader = { format, notation, marks, solves: notation !== NO_RULES, spend };
    const page = toPage(linesOf(marks.respell(tidy(text))), reader);
    refuseLoneCell(page);
    return toSheet(recognise(page) ?? readPlainly(page), page, Boolean(hole) || isSet(holes));
  });
}

/** Reads a square grid, converts it to decimal and adds it up. Throws a PuzzleError on bad input. */
export function readGrid(input: GridInput, options: ReadOptions = {}): GridReading {
  return readGridWithin(input, options, { timeoutMs: Infinity });
}

export function readGridWithin(input: GridInput, options: ReadOptions, budget: BudgetOptions): GridReading {
  const sheet = readSheet(input, options, NO_RULES, new Budget(budget));
  const { rows: size, format, entries, ignoredLines, warnings } = sheet;
  let blanks = 0;
  let sum = 0;
  for (const entry of entries) {
    if (entry === null) blanks++;
    else sum += entry;
  }
  const grid: GridReading = { size, format, blanks, sum, cells: toRows(sheet, (cell) => entries[cell]) };
  if (ignoredLines.length > 0) grid.ignoredLines = ignoredLines;
  if (warnings.length > 0) grid.warnings = warnings;
  return grid;
}
