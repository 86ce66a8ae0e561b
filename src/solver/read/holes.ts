import { type PuzzleError, quote } from '../core/errors.ts';
import type { Warning } from '../core/schema.ts';
import type { Sheet } from '../model/sheet.ts';
import { HOLE, MISSING } from './marks.ts';

/** The cells that hold one mark. */
export interface Marked {
  cells: number[];
  /** Where it first stands. */
  line?: number;
  /** Set for a mark that cannot be a blank: what to throw if it is no hole either. */
  fault?: () => PuzzleError;
}

export type MarkedCells = Map<string, Marked>;

/** Where two marks would do, the one that is more often a hole, and less often a blank, comes first. */
const MAY_BE_HOLES = ['*', '.', '', '-1', '0', '-', '_', 'null', 'none', 'nan', '?'];

const describe = (mark: string) =>
  mark === MISSING
    ? 'the cells that short rows lack'
    : mark === ''
      ? 'the empty cells'
      : `the cells marked ${quote(mark)}`;

/**
 * A published path states its last number, which is the number of cells on the board. So where leaving out one mark
 * leaves just that many, the mark is a hole. Takes the holes out of `marked`.
 */
export function findHoles(sheet: Sheet, marked: MarkedCells, mayInferMarks: boolean): void {
  const count = (marks: string[]) => marks.reduce((sum, mark) => sum + (marked.get(mark)?.cells.length ?? 0), 0);
  const greatest = sheet.entries.reduce((most: number, entry) => Math.max(most, entry ?? 0), 0);
  const noBlanks = [...marked.keys()].filter((mark) => marked.get(mark)?.fault);
  const blanks = [...marked.keys()].filter((mark) => mark !== HOLE && !noBlanks.includes(mark));
  const excess = sheet.entries.length - count([HOLE, ...noBlanks]) - greatest;
  const fitting = MAY_BE_HOLES.filter((mark) => mayInferMarks && blanks.length > 1 && blanks.includes(mark))
    .filter((mark) => count([mark]) === excess)
    .slice(0, 1);
  if (excess !== 0 && fitting.length === 0 && noBlanks.length > 0) throw marked.get(noBlanks[0])?.fault?.();

  const inferred = [...noBlanks, ...fitting];
  if (inferred.length > 0) {
    const message = `The greatest given is ${greatest}, so ${inferred.map(describe).join(' and ')} were taken for holes.${fitting.length > 0 ? ' Set hole to name another mark.' : ''}`;
    sheet.warnings.push({ code: 'holes_inferred', message, line: marked.get(inferred[0])?.line });
  }
  sheet.holes = [HOLE, ...inferred].flatMap((mark) => marked.get(mark)?.cells ?? []).sort((a, b) => a - b);
  for (const mark of [HOLE, ...inferred]) marked.delete(mark);
}

/** Beside another blank mark, 0 or -1 may have been meant as a value or a hole. */
export function zeroWarnings(blanks: MarkedCells, { isBoard }: { isBoard?: boolean }): Warning[] {
  const zero = ['0', '-1'].find((mark) => blanks.has(mark));
  if (zero === undefined || blanks.size < 2) return [];
  const cure = isBoard ? `If it is a hole, set hole=${zero}.` : 'If it is a value, set values.';
  const line = blanks.get(zero)?.line;
  const message = `${zero} was taken for a blank, though the grid has another blank mark too. ${cure}`;
  return [{ code: 'zero_as_blank', message, ...(line && { line }) }];
}
