import type { Budget } from '../core/budget.ts';
import { PuzzleError } from '../core/errors.ts';
import { readSheet } from '../formats/read.ts';
import type { GridInput, ReadOptions } from '../formats/sheet.ts';
import { describeCell } from '../grid/grid.ts';
import { type Model, valueAt } from '../grid/model.ts';
import type { Puzzle } from '../grid/puzzle.ts';
import { isSet } from '../grid/rules.ts';
import type { Mark } from './deduction.ts';
import { indexOfValue } from './steps.ts';

/** What a person has written in a cell. Its index is 0 if the puzzle has no such value. */
export interface Entry extends Mark {
  value: number;
}

/** The entries of a grid that is partly filled in. It may repeat the puzzle's givens or leave them out. */
export function readProgress(
  puzzle: Puzzle,
  input: GridInput | undefined,
  options: ReadOptions,
  budget: Budget,
): Entry[] {
  if (!isSet(input) || (typeof input === 'string' && input.trim() === '')) return [];
  const { model } = puzzle;
  const filled = readFilled(puzzle, input, options, budget);
  const indexOf = indexOfValue(model);
  return filled.givens.flatMap((written, cell) => {
    if (written === 0) return [];
    const value = valueAt(filled, written);
    const index = indexOf(value);
    return index !== 0 && index === model.givens[cell] ? [] : [{ cell, index, value }];
  });
}

/** Reads it over the puzzle's own entries, which settle how the values are spelt. */
function readFilled(
  { kind, sheet, rules, model }: Puzzle,
  input: GridInput,
  options: ReadOptions,
  budget: Budget,
): Model {
  try {
    const { rows, columns, entries } = readSheet(input, options, kind.notation(rules), budget);
    if (rows !== sheet.rows || columns !== sheet.columns) {
      const sizes = `This grid is ${rows}x${columns}, and the puzzle is ${sheet.rows}x${sheet.columns}.`;
      throw new PuzzleError('invalid_size', `${sizes} Write every cell, with - for a blank.`);
    }
    const hole = model.shape.holes.find((cell) => entries[cell]);
    if (hole !== undefined) {
      throw new PuzzleError('value_out_of_range', `There is a value at ${describeCell(hole, sheet)}, which is a hole.`);
    }
    return kind.toModel({ ...sheet, entries: entries.map((entry, cell) => entry ?? sheet.entries[cell]) }, rules);
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    const { code, message, line, column } = error;
    throw new PuzzleError(code, `In progress: ${message}`, line === undefined ? undefined : { line, column });
  }
}
