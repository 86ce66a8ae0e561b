import { fitLines } from '../fit.ts';
import type { Form } from '../form.ts';
import { sizesOn } from '../size-line.ts';

/** A star before some digits, which marks them as givens. It is no blank where dots are, or under a box header. */
export const starred: Form = (page) => {
  const { rows } = page;
  if (!rows.some(({ text }) => /\*\d/.test(text))) return undefined;
  if (sizesOn(rows[0].text)?.length !== 2 && !rows.some(({ text }) => text.includes('.'))) return undefined;
  return fitLines(
    rows.map((row) => ({ ...row, text: row.text.replace(/\*(?=\d)/g, ' ') })),
    page,
  );
};
