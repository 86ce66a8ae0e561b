import type { Budget } from './core/budget.ts';
import { PuzzleError } from './core/errors.ts';
import { isSet } from './core/fields.ts';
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

/** Reads a grid that is partly filled in. It may repeat the puzzle's givens or leave them out. */
export function readProgress(
  puzzle: Puzzle,
  input: GridInput | undefined,
  options: ReadOptions,
  budget: Budget,
): Entry[] {
  if (!isSet(input) || (typeof input === 'string' && input.trim() === '')) return [];
  const { kind, rules, model } = puzzle;
  let readings: [Sheet, Model][];
  try {
    // The puzzle has settled its values, its holes and its boxes, so only the entries are in doubt.
    const sheets = readSheets(input, options, kind.notation(rules), budget)
      .filter((sheet) => !sheet.rules?.values)
      .map((sheet) => ({ ...sheet, holes: [], rules: undefined }));
    readings = survivors(distinct(sheets), (sheet) => [[sheet, filledModel(puzzle, sheet)]]);
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    const { code, message, line, column } = error;
    throw new PuzzleError(code, `In progress: ${message}`, line === undefined ? undefined : { line, column });
  }
  if (readings.length > 1) {
    throw question(
      readings.map(([sheet]) => ({ sheet, body: { progress: cellsOf(sheet) } })),
      'The progress',
    );
  }
  const [[, filled]] = readings;
  const indexOf = indexOfValue(model);
  return filled.givens.flatMap((written, cell) => {
    if (written === 0) return [];
    const value = valueAt(filled, written);
    const index = indexOf(value);
    return index !== 0 && index === model.givens[cell] ? [] : { cell, index, value };
  });
}

/** Lays a sheet over the puzzle's own, whose entries settle how the values are spelt. */
function filledModel({ kind, sheet, rules, model }: Puzzle, { rows, columns, entries }: Sheet): Model {
  if (rows !== sheet.rows || columns !== sheet.columns) {
    const sizes = `This grid is ${rows}x${columns}, and the puzzle is ${sheet.rows}x${sheet.columns}.`;
    throw new PuzzleError('invalid_size', `${sizes} Write every cell, with - for a blank.`);
  }
  const hole = model.shape.holes.find((cell) => entries[cell]);
  if (hole !== undefined) {
    throw new PuzzleError('value_out_of_range', `There is a value at ${describeCell(hole, sheet)}, which is a hole.`);
  }
  return kind.toModel({ ...sheet, entries: entries.map((entry, cell) => entry ?? sheet.entries[cell]) }, rules);
}
