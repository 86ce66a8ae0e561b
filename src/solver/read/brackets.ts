import { describeCharacter, PuzzleError } from '../core/errors.ts';
import { MAX_ROWS, requireReadableSide } from './bounds.ts';
import { hasWord } from './prose.ts';
import { characterAt, positionIn, type Row, spaces } from './rows.ts';

const [OPENERS, CLOSERS] = ['[{(', ']})'];
const MAX_DEPTH = 10;
/** What languages write round their lists: `[9][9]int`, `new int[,]`, `vector<int> g`, `'((`, `dtype=int`, `np.array`. */
const CODE =
  /(?:\[\d{0,4}\]){1,2}[a-z]\w{0,9}(?=\{)|\bnew \w{1,20}(?:\[\d{0,4}(?:, ?\d{0,4})?\]){1,2}|\b(?:new |const )?[a-z][\w:]{0,20}<[\w:<>, ]{1,80}> ?\w{0,40} ?(?=\{)|(?<!\S)'(?=\(\s{0,9}\()|\.(?:reshape|astype)\([^()]{0,40}\)|\bdtype ?= ?[\w.'"<]{1,20}|(?<![\w.'"])[a-z][\w.]{0,40}!?(?=[[{(])/gi;
/** NumPy writes 5.0 as `5.`. */
const BARE_POINT = /\.(?<=[\s[-]\d{1,13}\.)(?=[\s,\]])/g;

export const QUOTED = /"[^"\n]{0,4000}"|'[^'\n]{0,4000}'/g;

/** Leaves the brackets and the entries where they stand, with a blank for each empty string. */
export function withoutCode(text: string): string {
  const lists = text.replace(CODE, spaces).replace(/(?<![\w.*-])(["']) ?\1/g, (empty) => '-'.padEnd(empty.length));
  const bare = lists.replace(BARE_POINT, ' ');
  // Unless every number has a point, the points are blanks.
  return /\d(?![\d.])/.test(lists) ? lists : bare;
}

/** Excludes a heading such as `[Puzzle]`, `(hard)`, `(9x9)` or `[1] Easy`. */
export function opensList(text: string): boolean {
  if (!/[[{(]/.test(text)) return false;
  // A word that is cut short could pass for another.
  const start = text.length > 200 ? text.slice(0, 200).replace(/[a-z]{1,9}$/i, '') : text;
  const [unquoted] = start.replace(CODE, '').trim().split(/["']/, 1);
  return (
    /^[[{(]/.test(unquoted) && !hasWord(unquoted) && !/[\]})] {0,9}\p{L}|^.\d{1,2}x|^.\p{L}{1,2}[\]})]/u.test(unquoted)
  );
}

/** The lists that hold no others. Throws if an entry stands outside them, or the brackets do not match. */
export function innermostLists(whole: Row): Row[] {
  const { text } = whole;
  const lists: Row[] = [];
  const opened: number[] = [];
  let current: Row | undefined;
  let firstEntry = -1;
  for (let offset = 0, line = whole.line, lineStart = 0; offset < text.length; offset++) {
    const character = text[offset];
    if (character === '\n') {
      line++;
      lineStart = offset + 1;
    } else if (OPENERS.includes(character)) {
      if (firstEntry >= 0) throw bracketError(whole, firstEntry);
      if (opened.push(offset) > MAX_DEPTH) throw bracketError(whole, offset);
      current = { text: '', line, indent: offset + 1 - lineStart };
    } else if (CLOSERS.includes(character)) {
      const start = opened.pop();
      if (start === undefined || text[start] !== OPENERS[CLOSERS.indexOf(character)]) throw bracketError(whole, offset);
      if (current && lists.push({ ...current, text: text.slice(start + 1, offset) }) > MAX_ROWS)
        requireReadableSide(Infinity);
      current = undefined;
      firstEntry = -1;
    } else if (firstEntry < 0 && !' \t,;'.includes(character)) {
      if (!current) throw bracketError(whole, offset);
      firstEntry = offset;
    }
  }
  if (opened.length > 0) throw bracketError(whole, opened[opened.length - 1]);
  return lists;
}

const bracketError = (row: Row, offset: number) =>
  new PuzzleError(
    'invalid_character',
    `${describeCharacter(characterAt(row, offset))} does not fit the brackets. ` +
      'Put every entry inside the brackets of its row, and close each bracket, as in [[1,2],[3,4]].',
    positionIn(row, offset),
  );
