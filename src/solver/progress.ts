import type { Budget } from './core/budget.ts';
import { invalidRequest, PuzzleError } from './core/errors.ts';
import { isSet, merge } from './core/fields.ts';
import { describeCell } from './model/cells.ts';
import type { Mark } from './model/deduction.ts';
import { indexOfValue, type Model, valueAt } from './model/model.ts';
import type { GridInput, Sheet } from './model/sheet.ts';
import type { Puzzle } from './puzzle.ts';
import { cellsOf } from './read/meanings.ts';
import { distinct, question, readSheets, survivors } from './read/read.ts';
import type { ReadOptions } from './read/schema.ts';

/** What a person has written in a cell. Its index is 0 if the puzzle has no such value. */
export interface Entry extends Mark {
  value: number;
}

export interface Progress {
  entries: Entry[];
  /** By cell: the indexes that are pencilled in it. A cell with none says nothing. */
  marks: number[][];
}

type MarkRows = readonly (readonly (readonly number[])[])[];

/** Several values together, as in 2,3 or {23} or 123. */
const MAY_HAVE_MARKS = /\w[,/] ?\w|[[{(]\w|(?<![\w.])\w{2,9}(?![\w.])/;
const MARKS_CURE =
  ' If a cell has pencil marks, send them in marks. Only in a Sudoku up to 9x9 may they stand in progress, as bare digits such as 23.';

export function readProgress(
  puzzle: Puzzle,
  options: ReadOptions & { progress?: GridInput; marks?: MarkRows },
  budget: Budget,
): Progress {
  const { progress, marks } = options;
  const isWritten = isSet(progress) && (typeof progress !== 'string' || progress.trim() !== '');
  const { entries = [], pencilled } = isWritten ? readFilled(puzzle, progress, options, budget) : {};
  if (pencilled && marks?.length) throw invalidRequest('progress has pencil marks of its own, so leave marks out.');
  return { entries, marks: indexMarks(puzzle.model, pencilled ?? marks ?? [], pencilled ? 'progress' : 'marks') };
}

function indexMarks(model: Model, table: MarkRows, name: string): number[][] {
  if (table.length === 0) return [];
  const { shape } = model;
  if (table.length !== shape.rows || table.some((row) => row.length !== shape.columns)) {
    throw invalidRequest(
      `${name} needs ${shape.rows} rows of ${shape.columns} lists, with [] for a cell with no marks.`,
    );
  }
  const indexOf = indexOfValue(model);
  return table.flat().map((values, cell) => {
    const stray = values.find((value) => indexOf(value) === 0);
    if (stray === undefined) return values.map(indexOf);
    throw invalidRequest(`${name} has ${stray} at ${describeCell(cell, shape)}, which is not a value of this puzzle.`);
  });
}

/** Reads a grid that is partly filled in. It may repeat the puzzle's givens or leave them out. */
function readFilled(puzzle: Puzzle, input: GridInput, options: ReadOptions, budget: Budget) {
  const { kind, rules, model } = puzzle;
  const notation = merge(kind.notation(rules), { isSudoku: puzzle.name === 'sudoku' });
  let readings: [Sheet, Model][];
  try {
    // The puzzle has settled its values, its holes and its boxes, so only the entries and marks are in doubt.
    const sheets = readSheets(input, options, notation, budget)
      .filter((sheet) => !sheet.rules?.values)
      .map((sheet) => ({ ...sheet, holes: [], rules: { candidates: sheet.rules?.candidates } }));
    readings = survivors(distinct(sheets), (sheet) => [[sheet, filledModel(puzzle, sheet)]]);
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    const { code, message, line, column } = error;
    const cure = typeof input === 'string' && MAY_HAVE_MARKS.test(input) ? MARKS_CURE : '';
    throw new PuzzleError(code, `In progress: ${message}${cure}`, line === undefined ? undefined : { line, column });
  }
  if (readings.length > 1) {
    throw question(
      readings.map(([sheet]) => ({ sheet, body: { progress: cellsOf(sheet), marks: sheet.rules?.candidates } })),
      'The progress',
    );
  }
  const [[sheet, filled]] = readings;
  const indexOf = indexOfValue(model);
  const entries = filled.givens.flatMap((written, cell) => {
    if (written === 0) return [];
    const value = valueAt(filled, written);
    const index = indexOf(value);
    return index !== 0 && index === model.givens[cell] ? [] : { cell, index, value };
  });
  return { entries, pencilled: sheet.rules?.candidates };
}

/** Lays a sheet over the puzzle's own, whose entries settle how the values are spelt. */
function filledModel({ name, kind, sheet, rules, model }: Puzzle, { rows, columns, entries, format }: Sheet): Model {
  if (rows !== sheet.rows || columns !== sheet.columns) {
    const sizes = `This grid is ${rows}x${columns}, and the puzzle is ${sheet.rows}x${sheet.columns}.`;
    throw new PuzzleError('invalid_size', `${sizes} Write every cell, with - for a blank.`);
  }
  const hole = model.shape.holes.find((cell) => entries[cell]);
  if (hole !== undefined) {
    throw new PuzzleError('value_out_of_range', `There is a value at ${describeCell(hole, sheet)}, which is a hole.`);
  }
  const filled = entries.map((entry, cell) => entry ?? sheet.entries[cell]);
  // Only a Sudoku's values depend on the format. Elsewhere it tells an error how the entry was written.
  return kind.toModel({ ...sheet, entries: filled, format: name === 'sudoku' ? sheet.format : format }, rules);
}
