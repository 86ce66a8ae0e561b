import { PuzzleError, quote } from '../core/errors.ts';
import { type Cell, describeCell } from '../model/cells.ts';
import type { Notation, Sheet } from '../model/sheet.ts';
import { emptyGridError, requireReadableSide } from './bounds.ts';
import { type MarkedCells, zeroWarnings } from './holes.ts';
import { HOLE, type Marks } from './marks.ts';
import { cureForNumber, describeRange, meaningOfNumber } from './values.ts';

export const describeRagged = (rows: number, odd: number, width: number): string =>
  `Each row needs as many entries as there are rows, ${rows}, but row ${odd + 1} has ${width}. ` +
  'Write null for each blank.';

/** Reads rows that a program has already parted into cells. */
export function readCells(table: readonly (readonly (Cell | '#')[])[], notation: Notation, marks?: Marks): Sheet {
  if (table.every((row) => row.length === 0)) throw emptyGridError();
  const rows = table.length;
  const columns = notation.isBoard ? table[0].length : rows;
  requireReadableSide(Math.max(rows, columns));
  const sheet: Sheet = { rows, columns, format: 'numbers', entries: [], holes: [], ignoredLines: [], warnings: [] };
  const blanks: MarkedCells = new Map();
  for (const [index, row] of table.entries()) {
    if (row.length !== columns) throw raggedError(sheet, index, row.length, notation);
    for (const cell of row) {
      const meaning = marks?.namedAs(String(cell)) ?? meaningOf(cell, notation);
      if (meaning === undefined) throw cellError(cell, sheet, notation);
      if (meaning === HOLE) sheet.holes.push(sheet.entries.length);
      else if (notation.zeroIsBlank && typeof meaning === 'string' && !blanks.has(meaning))
        blanks.set(meaning, { cells: [] });
      sheet.entries.push(typeof meaning === 'number' ? meaning : null);
    }
  }
  sheet.warnings = zeroWarnings(blanks, notation);
  return sheet;
}

function meaningOf(cell: Cell | '#', notation: Notation): number | string | undefined {
  if (cell === null) return 'null';
  if (cell === HOLE) return notation.isBoard ? HOLE : undefined;
  return Number.isInteger(cell) ? meaningOfNumber(cell, notation) : undefined;
}

function raggedError({ rows, columns }: Sheet, odd: number, width: number, { isBoard }: Notation): PuzzleError {
  const uneven = `Row 1 has ${columns} entries, but row ${odd + 1} has ${width}. Write null for each blank, and "#" for each hole.`;
  return new PuzzleError('not_square', isBoard ? uneven : describeRagged(rows, odd, width));
}

function cellError(cell: unknown, sheet: Sheet, notation: Notation): PuzzleError {
  const cure =
    cell === HOLE
      ? 'Only a Numbrix or a Hidato has holes.'
      : Number.isInteger(cell) && cureForNumber(String(cell), notation);
  return new PuzzleError(
    'value_out_of_range',
    `The cell at ${describeCell(sheet.entries.length, sheet)} holds ${quote(String(cell))}. ` +
      `Use a whole number ${describeRange(notation)}, or null for a blank.${cure ? ` ${cure}` : ''}`,
  );
}
