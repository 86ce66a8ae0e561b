import { PuzzleError } from '../../core/errors.ts';
import { cellPosition, toRows } from '../../model/cells.ts';
import type { Cage, Rules } from '../../model/schema.ts';
import { type Form, squareDraft } from '../form.ts';
import { findAnnounced, requireRulesRead } from '../one-line.ts';
import { type Row, syntaxError } from '../rows.ts';

export const SUMO_CUE_SIGN = /SumoCueV\d/;
const NINE = { rows: 9, columns: 9 };
const CELLS = 81;

interface Entry {
  /** The cell at which its cage starts. */
  head: number;
  /** Only at that cell. */
  sum?: number;
  region?: number;
  offset: number;
}

/** `SumoCueV1`, `D` for diagonals, and for each cell `=sum` or `+head`, with `J` and its region in a jigsaw. */
export const sumoCue: Form = (page) => {
  const found = findAnnounced(page, SUMO_CUE_SIGN, /^[\d=+J ]+$/);
  if (!found) return undefined;
  const { row, skipped } = found;
  requireRulesRead(page, 'a SumoCue puzzle', row);
  const header = /SumoCueV1(D?)/.exec(row.text);
  if (!header) throw syntaxError('Only version 1 of SumoCue is read.', row);
  const entries = entriesOf(row, header.index + header[0].length);

  const cages: Cage[] = [];
  const givens = entries.map(({ sum, head, offset }, cell) => {
    if (entries[head]?.sum === undefined)
      throw syntaxError(`No cage starts at cell ${head}, counting from 0.`, row, offset);
    const cells = entries.flatMap((entry, member) => (entry.head === cell ? [cellPosition(member, NINE)] : []));
    if (cells.length > 1) cages.push(sum ? { sum, cells } : { cells });
    return cells.length === 1 && sum ? String(sum) : '';
  });
  const rules: Rules = { cages, diagonals: header[1] === 'D' };
  if (entries.some(({ region }) => region !== undefined)) {
    const bare = entries.find(({ region }) => region === undefined);
    if (bare) throw syntaxError('In a jigsaw, every entry ends with its region, J0 to J8.', row, bare.offset);
    rules.regions = toRows(NINE, (cell) => Number(entries[cell].region) + 1);
  }
  return squareDraft('numbers', [{ row, entries: givens }], skipped, rules);
};

function entriesOf(row: Row, start: number): Entry[] {
  const pattern = /(?: {0,9}\n{1,9} {0,9})?([=+])(\d{1,2})(?:J([0-8]))?/y;
  const entries: Entry[] = [];
  let offset = start;
  pattern.lastIndex = start;
  for (let found = pattern.exec(row.text); found; found = pattern.exec(row.text)) {
    const [, sign, number, region] = found;
    const cage = sign === '=' ? { head: entries.length, sum: Number(number) } : { head: Number(number) };
    entries.push({ ...cage, region: region === undefined ? undefined : Number(region), offset });
    offset = pattern.lastIndex;
  }
  if (row.text.slice(offset, offset + 1).trim() !== '') {
    throw syntaxError('A SumoCue entry is =sum or +cell, and in a jigsaw ends with J0 to J8.', row, offset);
  }
  if (entries.length === CELLS) return entries;
  throw new PuzzleError('not_square', `This SumoCue puzzle has ${entries.length} entries, and needs ${CELLS}.`, {
    line: row.line,
  });
}
