import { quote } from '../../core/errors.ts';
import { isSquare } from '../../core/numbers.ts';
import { groupBy } from '../../core/words.ts';
import {
  commonest,
  entriesIn,
  type Form,
  manyPuzzles,
  notSquare,
  type Outcome,
  reachOf,
  type Strip,
  squareDraft,
  strayEntry,
} from '../form.ts';
import { isNumber } from '../marks.ts';
import { type Page, TextLine } from '../page.ts';
import { countMiss } from './fields.ts';
import { isEven, widthOf } from './table.ts';

// Lists as any program writes them:
//
//   list = name* open (item separator*)* close
//   item = list | entry | quoted entry | quoted row
//
// Whatever stands before and after is code, and so a note, as long as it holds no cells.

const TOKEN =
  /\/\/.*|\/\*.{0,200}?\*\/|#(?: .*|\p{L}{2}.*)|"[^"]*"|'[^'(]*'|(?<=[\w\]])\[,?\]|[[\]{}();]|[^\s,;[\]{}()"']+/gu;
const [OPENERS, CLOSERS] = ['[{(', ']})'];
const MAX_DEPTH = 10;
/** Fewer are the sizes of an array, or a remark in brackets. */
const MIN_ENTRIES = 4;

interface Token {
  text: string;
  line: TextLine;
  offset: number;
}

interface List {
  /** Each innermost list, or each part of one that a semicolon ends. */
  rows: Token[][];
  depth: number;
  /** The token after it, or the one at which it broke. */
  end: number;
  fault?: Token;
}

const isOpener = (token?: Token) => token?.text.length === 1 && OPENERS.includes(token.text);
const isQuoted = (text: string) => text[0] === '"' || text[0] === "'";
/** As in `vec!`, `new int[]` or `listOf`. */
const isName = ({ text }: Token) => /^[a-z][\w.:<>!]*$|^\[,?\]$/i.test(text);

function parse(tokens: Token[], start: number, { marks }: Page): List {
  const list: List = { rows: [], depth: 0, end: start };
  const opened: Token[] = [];
  let row: Token[] | undefined;
  for (; list.end < tokens.length; list.end++) {
    const token = tokens[list.end];
    const { text } = token;
    if (isOpener(token) && !row?.length && opened.length < MAX_DEPTH) {
      list.depth = Math.max(list.depth, opened.push(token));
      row = [];
    } else if (text === CLOSERS[OPENERS.indexOf(opened[opened.length - 1].text)]) {
      if (row?.length) list.rows.push(row);
      else if (row && opened.length > 1 && tokens[list.end - 1].text !== ';') break;
      row = undefined;
      opened.pop();
      if (opened.length === 0) return { ...list, end: list.end + 1 };
    } else if (text === ';') {
      if (row?.length) list.rows.push(row);
      row &&= [];
    } else if (row && (isQuoted(text) || marks.isEntry(text) || marks.isCharacter(text) || /^-?\d+\.$/.test(text)))
      row.push(token);
    else if (!isName(token) || !tokens.slice(list.end + 1, list.end + 4).some(isOpener) || row?.length) break;
  }
  return { ...list, rows: row?.length ? [...list.rows, row] : list.rows, fault: tokens[list.end] ?? opened.at(-1) };
}

/** The lists that are large enough to be a grid or a row of one. */
function listsAmong(tokens: Token[], page: Page): List[] {
  const lists: List[] = [];
  for (let index = 0; index < tokens.length; ) {
    // The brackets of a call, as in np.array([…], dtype=int), are code.
    const isCall =
      tokens[index].text === '(' && index > 0 && isName(tokens[index - 1]) && /^[[{]$/.test(tokens[index + 1]?.text);
    const list = isOpener(tokens[index]) && !isCall ? parse(tokens, index, page) : undefined;
    const { length } = list?.rows.flat() ?? [];
    const isRow = length > 1 && tokens[index].line !== tokens[index - 1]?.line && !list?.fault;
    if (list && (length >= MIN_ENTRIES || isRow)) lists.push(list);
    index = Math.max(index + 1, list?.end ?? 0);
  }
  return lists;
}

export const lists: Form = (page) => {
  if (!page.lines.some(({ text }) => /[[{(]/.test(text))) return [];
  const tokens: Token[] = [];
  for (const line of page.lines) {
    page.spend(10 * line.text.length);
    for (const { 0: text, index: offset } of line.text.matchAll(TOKEN)) {
      if (!/^(?:\/[/*]|#[ \p{L}])/u.test(text)) tokens.push({ text, line, offset });
    }
  }
  const found = listsAmong(tokens, page);
  const rows = found.flatMap((list) => list.rows);
  if (rows.length === 0) return [];
  const strips = toStrips(rows, page);
  const reach = 2 * reachOf(strips);
  const [first, last] = [rows[0][0]?.line.number, tokens[found[found.length - 1].end - 1].line.number];
  const fault = found.find((list) => list.fault)?.fault;
  if (fault) {
    const miss = strayEntry(reach, fault.text, fault.line, fault.line.positionAt(fault.offset));
    if (!/^[[\]{}()]+$/.test(fault.text) && !isNumber(fault.text)) return [miss];
    const cure = 'Put each entry inside the brackets of its row, and close each bracket, as in [[1,2],[3,4]].';
    return [{ ...miss, message: `${quote(fault.text)} does not match the brackets round it. ${cure}` }];
  }
  const used = new Set(rows.flat().map(({ line }) => line));
  const isCode = (line: TextLine) => used.has(line) || new TextLine(0, line.text.replace(/[[\]{}(),;]/g, ' ')).isProse;
  const stray = page.lines.find(
    (line) => (found.length > 1 || line.number < first || line.number > last) && !isCode(line),
  );
  if (stray) return [notSquare(reach / 4, 'This line is outside the brackets. Remove it, or start it with #.', stray)];
  const second = found.filter((list) => list.rows.length > 1)[1] ?? (found[1]?.rows[0].length >= 81 && found[1]);
  const lines = page.lines.filter(({ number }) => number >= first && number <= last);
  return [
    second
      ? manyPuzzles(reach, second.rows[0][0].line)
      : { ...shapeOf(strips, page, reach, found[0].depth > 1), lines },
  ];
};

function toStrips(rows: Token[][], { marks }: Page): Strip[] {
  const unquoted = ({ text }: Token) => (isQuoted(text) ? text.slice(1, -1).trim() : text.replace(/(?<=\d)\.$/, ''));
  const all = rows.flat();
  const areRows =
    all.every(({ text }) => isQuoted(text) && text.length > 4) && (rows.length === 1 || rows.length === all.length);
  const isOneEach = all.every((token) => marks.isEntry(unquoted(token)) && unquoted(token).length !== all.length);
  if (areRows && !isOneEach) {
    return all.map((token) => {
      const words = unquoted(token).split(/[\s,|]+/);
      return {
        line: token.line,
        entries: words.length === all.length || words.every(({ length }) => length < 3) ? words : [...words.join('')],
      };
    });
  }
  // A list of all the entries has its rows as its lines.
  const lines = rows.length > 1 ? rows : [...groupBy(all, ({ line }) => line).values()];
  const strips = Array.from(lines, (row) => ({ line: row[0].line, entries: row.map(unquoted) }));
  const hasRows =
    rows.length > 1 ||
    (strips.length > 1 &&
      widthOf(strips) > 1 &&
      Math.abs(strips.length - widthOf(strips)) < (isEven(strips) && marks.isHole('#') ? Infinity : 2) &&
      !(isSquare(all.length) && !isEven(strips)));
  return hasRows ? strips : [{ line: strips[0].line, entries: entriesIn(strips) }];
}

/** Brackets leave no doubt about where the rows and the entries end, so none is dropped or cut. */
function shapeOf(strips: Strip[], { marks, notation }: Page, reach: number, isNested: boolean): Outcome {
  const isEntry = (entry: string) => marks.isEntry(entry) || marks.isCharacter(entry);
  const bad = strips.find(({ entries }) => !entries.every(isEntry));
  if (bad) return strayEntry(reach, bad.entries.find((entry) => !isEntry(entry)) as string, bad.line);
  const count = strips[0].entries.length;
  if (strips.length === 1 && !(isNested && notation.isBoard))
    return isSquare(count) ? squareDraft(strips) : { ...countMiss(count, strips[0].line), reach };
  const widths = strips.map(({ entries }) => entries.length);
  const columns = notation.isBoard ? (commonest(widths) as number) : strips.length;
  const odd = widths.findIndex((width) => width !== columns);
  if (odd < 0) return { columns, strips };
  return notSquare(reach, describeRagged(columns, odd, widths[odd], notation.isBoard), strips[odd].line);
}

export const describeRagged = (columns: number, odd: number, width: number, isBoard?: boolean): string =>
  `Each row needs as many entries as ${isBoard ? 'the others' : 'there are rows'}, ${columns}, but row ${odd + 1} has ${width}. ` +
  `Write null for each blank${isBoard ? ', and "#" for each hole' : ''}.`;
