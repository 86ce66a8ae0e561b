import { PuzzleError } from '../../core/errors.ts';
import { hasOuterBars, table } from '../cuts.ts';
import { fitRows } from '../fit.ts';
import type { Form } from '../form.ts';
import { greatestOf } from '../marks.ts';
import { describeFault, findNearSquare } from '../near-miss.ts';
import { most, wordsOf } from '../rows.ts';

const BOLD = /\*\*\w{1,13}\*\*/g;

const isRule = (text: string) => text.includes('|') && text.includes('-') && !/[^-:|\s]/.test(text);

/** A table whose second line is a rule. Above the rule is the first row, a header of labels, or an empty header. */
export const markdown: Form = (page) => {
  const first = page.rows.findIndex(({ text }) => text.includes('|'));
  const [header, rule, ...rest] = page.rows.slice(first);
  if (first < 0 || !rule || !isRule(rule.text)) return undefined;
  const cut = table('|', hasOuterBars(rule.text));
  const dashes = cut(rule.text);
  const body = rest.filter(({ text }) => text.includes('|'));
  if (dashes.length < 2 || !most(body, ({ text }) => cut(text).length === dashes.length)) return undefined;
  // Dashes that stand in other rows too, or short ones that complete a square, may be a row of blanks.
  const areBlanks = [header, ...body].some(({ text }) => wordsOf(text).includes(dashes[0]));
  const completesSquare = body.length + 2 === dashes.length;
  const isPlainRule = rule.text.includes(':') || (!areBlanks && rule.text.includes('---'));
  if (!isPlainRule && (completesSquare || (areBlanks && page.notation.isBoard && body.length !== dashes.length)))
    return undefined;

  const greatest = greatestOf(body.flatMap(({ text }) => cut(text)));
  const isWholeBoard = page.notation.isBoard && greatest === body.length * dashes.length;
  const isSpare = wordsOf(header.text).length === 0 && (body.length + 1 !== dashes.length || isWholeBoard);
  const kept = page.rows.filter((row) => row !== rule && !(isSpare && row === header));
  const rows = kept.map((row) => ({ ...row, text: row.text.replace(BOLD, (bold) => bold.replaceAll('*', ' ')) }));
  const draft = fitRows(rows, [cut], page);
  if (draft) return isSpare ? { ...draft, skipped: [...draft.skipped, header] } : draft;
  const miss = isPlainRule && findNearSquare(rows, 'numbers', page.spend, cut);
  if (!miss) return undefined;
  const { fault, position } = describeFault(miss);
  throw new PuzzleError('not_square', `This looks like a Markdown table. ${fault}`, position);
};
