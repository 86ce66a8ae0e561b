import { PuzzleError } from '../../core/errors.ts';
import { emptyGridError } from '../bounds.ts';
import { innermostLists, opensList, QUOTED, withoutCode } from '../brackets.ts';
import { describeRagged } from '../cells.ts';
import { SPACED } from '../cuts.ts';
import { undress } from '../dressing.ts';
import { fitLines, fitRows } from '../fit.ts';
import type { Draft, Form, Page } from '../form.ts';
import { readPlainly, refuseCharacters, refuseWords } from '../plain.ts';
import { hasWord, isRating } from '../prose.ts';
import { joinRows, type Row, wordsOf } from '../rows.ts';

/** Lists as a program writes them: of rows, of quoted rows, or of all the entries. */
export const program: Form = (page) => {
  const { lines } = page;
  const start = lines.findIndex(({ text }) => opensList(text) && !isRating(text));
  if (start < 0) return undefined;
  const isCodeOrProse = (text: string) => /^\s*[a-z]/i.test(text) && hasWord(text) && !opensList(text);
  const last = lines.findLastIndex(({ text }) => !isCodeOrProse(text) || /^\s*dtype/.test(text));
  const [above, below] = [undress(lines.slice(0, start)), undress(lines.slice(last + 1))];
  const source = joinRows(lines.slice(start, last + 1));
  page.spend(10 * source.text.length);
  const code = { ...source, text: withoutCode(source.text) };
  const bare = { ...source, text: code.text.replace(/["']/g, ' ') };
  const fitAmong = (rows: Row[]) => fitRows([...above, ...rows, ...below], [SPACED], page, 1);

  const lists = innermostLists(bare);
  if (lists.length > 1 || /^[[{]\s*[[{]/.test(bare.text.trimStart())) return readLists(lists, fitAmong(lists), page);
  const quoted = linesIn(code).flatMap(quotedParts);
  const flat = linesIn({ ...bare, text: bare.text.replace(/[[\]{}()]/g, ' ') });
  const rows = [...above, ...undress(flat), ...below];
  return (quoted.length > 1 ? fitAmong(quoted) : undefined) ?? fitLines(rows, page) ?? readPlainly({ ...page, rows });
};

const linesIn = ({ text, line }: Row): Row[] =>
  text.split('\n').map((part, index) => ({ text: part, line: line + index, indent: 0 }));

const quotedParts = ({ text, line }: Row): Row[] =>
  Array.from(text.matchAll(QUOTED), ({ 0: part, index }) => ({ text: part.slice(1, -1), line, indent: index + 1 }));

/** Brackets leave no doubt about where the rows and the entries end, so none is dropped or cut into characters. */
function readLists(lists: Row[], draft: Draft | undefined, page: Page): Draft {
  const widths = lists.map(({ text }) => wordsOf(text).length);
  const isWhole = (width: number) => width === draft?.columns || (page.notation.isBoard && draft?.format === 'numbers');
  if (draft?.rows === lists.length && widths.every(isWhole)) return draft;

  refuseCharacters(lists, page, true);
  if (widths.every((width) => width === 0)) throw emptyGridError();
  const odd = widths.findIndex((width) => width !== (page.notation.isBoard ? widths[0] : lists.length));
  if (odd >= 0)
    throw new PuzzleError('not_square', describeRagged(lists.length, odd, widths[odd]), { line: lists[odd].line });
  refuseWords(lists, page);
  const message = 'There are other lines round these lists: start them with #.';
  throw new PuzzleError('not_square', message, { line: lists[0].line });
}
