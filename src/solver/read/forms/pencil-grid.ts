import { range } from '../../core/numbers.ts';
import { toRows } from '../../model/cells.ts';
import { fitLines } from '../fit.ts';
import { type Draft, type Form, type Page, squareDraft } from '../form.ts';
import { entriesIn } from '../margins.ts';
import { isBlankMark } from '../marks.ts';
import { type Row, wordsOf } from '../rows.ts';

const GROUP = /(?<![\w.*-])(?:[1-9]{2,9}|u[1-9])(?![\w.*-])/;
/** Above this side, 12 is a number. */
const MAX_SIDE = 9;
const MAX_LINES = 40;

/** A group of candidates for each cell, as in `1567 3 1567`. SudoCue writes u before a digit that the player placed. */
export const pencilGrid: Form = (page) => {
  const { rows, notation, format } = page;
  if (format !== 'auto' || rows.length > MAX_LINES || (page.solves && !notation.statesRules)) return undefined;
  if (!rows.some(({ text }) => GROUP.test(text))) return undefined;
  const draft = fitGroups(
    rows.map((row) => ({ ...row, text: row.text.replace(/\bu(?=[1-9]\b)/g, ' ') })),
    page,
  );
  if (!draft || draft.rows > MAX_SIDE || draft.rows < 4) return undefined;

  const groups = entriesIn(draft.strips);
  const digits = range(draft.rows).map((index) => index + 1);
  const isOpen = (group: string) => isBlankMark(group) || group === '0';
  const lists = groups.map((group) =>
    isOpen(group) ? digits : digits.filter((digit) => group.includes(String(digit))),
  );
  if (groups.some((group, cell) => !isOpen(group) && lists[cell].length !== group.length)) return undefined;
  // With blanks, short groups are more likely the numbers of another kind of puzzle.
  if (groups.some(isOpen) && !groups.some((group) => group.length > 2 && !isOpen(group))) return undefined;
  // A grid that is only shown has no rules, so each group stays one number.
  if (!page.solves) return rows.length > 1 && rows.some(({ text }) => /\bu\d/.test(text)) ? draft : undefined;
  const strips = draft.strips.map(({ row, entries }) => ({
    row,
    entries: entries.map((group) => (group.length > 1 ? '' : group)),
  }));
  return { ...draft, strips, rules: { ...draft.rules, candidates: toRows(draft, (cell) => lists[cell]) } };
};

function fitGroups(rows: Row[], page: Page): Draft | undefined {
  if (rows.length > 1) return fitLines(rows, { ...page, format: 'numbers' });
  const entries = wordsOf(rows[0].text);
  return entries.length === MAX_SIDE ** 2 ? squareDraft('numbers', [{ row: rows[0], entries }]) : undefined;
}
