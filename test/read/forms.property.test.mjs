import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { PuzzleError, readGrid } from '../../src/index.ts';
import { Budget } from '../../src/solver/core/budget.ts';
import { KINDS } from '../../src/solver/kinds.ts';
import { readSheet } from '../../src/solver/read/read.ts';
import { splitGrids } from '../../src/solver/read/split.ts';
import { range } from '../support/grid-rules.mjs';
import { boxOf, NINE_WRITERS, NUMBER_WRITERS, SUDOKU_WRITERS } from './writers.mjs';

const numRuns = Number(process.env.RUNS ?? 3);

const permutation = (length) => fc.shuffledSubarray(range(length), { minLength: length });
const toRows = (rows, columns, cellAt) => range(rows).map((row) => range(columns).map((column) => cellAt(row, column)));

/** Random values in the places of a valid Sudoku, with about half of them shown. */
const sudoku = (...sides) =>
  fc.constantFrom(...sides).chain((side) =>
    fc
      .tuple(permutation(side), fc.array(fc.boolean(), { minLength: side ** 2, maxLength: side ** 2 }))
      .map(([values, shown]) => {
        const { height, width } = boxOf(side);
        const valueAt = (row, column) => values[(width * row + Math.floor(row / height) + column) % side] + 1;
        return toRows(side, side, (row, column) =>
          row === column || shown[row * side + column] ? valueAt(row, column) : null,
        );
      }),
  );

/** Different values, with the greatest shown, as a published path has it. */
const distinct = (shapes) =>
  shapes.chain(([rows, columns]) =>
    fc.tuple(permutation(rows * columns), fc.integer({ min: 2, max: 3 })).map(([values, step]) => {
      const shown = (value) => ((rows * columns - value) % step === 0 ? value : null);
      return toRows(rows, columns, (row, column) => shown(values[row * columns + column] + 1));
    }),
  );
const side = fc.integer({ min: 3, max: 9 });

/** With its labels or its margins, a board that is nearly square would be n rows of n, which are never trimmed. */
const boardShape = fc.tuple(side, side).filter(([rows, columns]) => ![1, 2].includes(Math.abs(rows - columns)));

const FAMILIES = [
  ['sudoku', { ...NUMBER_WRITERS, ...SUDOKU_WRITERS }, sudoku(4, 6, 9, 12, 16)],
  ['sudoku', NINE_WRITERS, sudoku(9)],
  ['magic', NUMBER_WRITERS, distinct(side.map((each) => [each, each]))],
  ['hidato', NUMBER_WRITERS, distinct(boardShape)],
];

function read(text, kind) {
  const { rows, columns, entries, holes, warnings } = readSheet(text, {}, KINDS[kind].notation({}), new Budget());
  return { cells: toRows(rows, columns, (row, column) => entries[row * columns + column] || null), holes, warnings };
}

describe.each(FAMILIES)('as a %s', (kind, writers, grids) => {
  describe.each(Object.entries(writers))('%s', (name, write) => {
    test('reads back, alone and in a batch', () => {
      const readsBack = (cells) => {
        const text = write(cells);
        const expected = { cells, holes: [], warnings: [] };
        expect(read(text, kind), text).toEqual(expected);
        // X is a blank only in a Sudoku.
        if (cells.length === cells[0].length && name !== 'crosses') {
          expect(
            readGrid(text).cells.map((row) => row.map((cell) => cell || null)),
            text,
          ).toEqual(cells);
        }
        // A batch has no place for a message round each grid.
        if (/message|^NumPy$/.test(name)) return;
        const entries = splitGrids(`${text}\n\n${text}\n`, 'auto', KINDS[kind].notation({}));
        expect(
          entries.map((entry) => read(entry.text, kind)),
          text,
        ).toEqual([expected, expected]);
      };
      fc.assert(fc.property(grids, readsBack), { numRuns, endOnFailure: true });
    });

    test('with an entry dropped or added, it is not another puzzle without a word', () => {
      const isNotMisread = (cells, row, column, added) => {
        const broken = cells.map((each) => [...each]);
        const slip = added === undefined ? [1] : [0, added && 1 + (added % cells.length)];
        broken[row % cells.length].splice(column % cells[0].length, ...slip);
        const text = write(broken);
        try {
          const reading = read(text, kind);
          if (reading.warnings.length === 0) expect(reading.cells, text).toEqual(cells);
        } catch (error) {
          if (!(error instanceof PuzzleError)) throw error;
        }
      };
      const added = fc.oneof(fc.constant(undefined), fc.constant(null), fc.integer({ min: 1, max: 99 }));
      fc.assert(fc.property(grids, fc.nat(), fc.nat(), added, isNotMisread), {
        numRuns: 2 * numRuns,
        endOnFailure: true,
      });
    });
  });
});
