import { fitLines } from '../fit.ts';
import type { Form } from '../form.ts';
import { mayBeRule, type Row } from '../rows.ts';

const isDashed = (row: Row) => row.text.includes('--') && mayBeRule(row);

/** A rule such as `---|---|---` is as long as a row, but it is none if no other blank is a dash. */
export const dashedRules: Form = (page) => {
  const rows = page.rows.filter((row) => !isDashed(row));
  if (rows.length === page.rows.length || rows.some(({ text }) => text.includes('-'))) return undefined;
  const draft = fitLines(rows, page);
  return draft && draft.rows === draft.columns && draft.rows >= 4 ? draft : undefined;
};
