import { PuzzleError } from '../../core/errors.ts';
import { LIMITS } from '../../core/limits.ts';
import { fitLines } from '../fit.ts';
import type { Form } from '../form.ts';
import { describeFault, findNearSquare } from '../near-miss.ts';
import { splitProse } from '../prose.ts';
import type { Row } from '../rows.ts';

/** Rows on one line, joined by `/` or, where blanks are 0, by `.`. A rating or a comment may follow. */
export const joinedRows: Form = (page) => {
  const { body, skipped } = splitProse(page.rows);
  if (body.length !== 1) return undefined;
  const [row] = body;
  const start = row.text.search(/\S/);
  const [firstWord] = row.text.slice(start).split(/\s/, 1);
  const isDotted = /^\w{4,36}(?:\.\w{4,36}){3,35}$/.test(firstWord) && firstWord.includes('0');
  const joint = row.text.includes('/') && !isDotted ? '/' : '.';
  if (joint === '.' && !isDotted) return undefined;

  let rows: Row[] = [];
  for (const text of new Set([row.text.slice(start), firstWord])) {
    rows = partsOf({ ...row, text, indent: row.indent + start }, joint);
    const draft = rows.length > 1 ? fitLines(rows, page) : undefined;
    if (draft?.rows === rows.length) return { ...draft, skipped };
  }
  const miss = joint === '/' && findNearSquare(rows, 'chars', page.spend);
  if (!miss) return undefined;
  const { fault, position } = describeFault(miss);
  throw new PuzzleError('not_square', `These look like rows joined by /. ${fault}`, position);
};

function partsOf({ text, line, indent }: Row, joint: string): Row[] {
  let end = indent;
  return text.split(joint, 2 * LIMITS.readSide).flatMap((part) => {
    end += part.length + 1;
    return part === '' ? [] : [{ text: part, line, indent: end - part.length - 1 }];
  });
}
