import { formatCount, type Position } from '../core/errors.ts';
import { LIMITS } from '../core/limits.ts';
import { columnAt, isComment, linesOf } from '../core/text.ts';
import type { GridFormat, Notation } from '../model/sheet.ts';
import { LINE_WORK, MAX_ENTRIES, MAX_SOLVE_LENGTH, requireReadableSide, type Spend, tooLargeError } from './bounds.ts';
import { isBlankMark, type Marks } from './marks.ts';

// A text as lines of tokens, and what can be said of each line before anything is known of the grid.

/** What is known before the text is looked at. */
export interface Reader {
  format: GridFormat | 'auto';
  notation: Notation;
  marks: Marks;
  /** The grid is to be solved and not only shown. */
  solves: boolean;
  spend: Spend;
}

export interface Page extends Reader {
  /** All but the blank lines and the comments. */
  lines: TextLine[];
  /** Remarks, and a saved game's progress, which no form sees. */
  asides: number[];
}

const TOKEN = /[,;|‖\t]|[^\s,;|‖]+/g;
export const isSeparator = (token: string): boolean =>
  token === ',' || token === '|' || token === '\t' || token === ';' || token === '‖';

/** What may stand before a row: `Row 1:`, `3)`, `Puzzle:`, `grid =` or the `>` of a quoted message. */
const HEAD =
  /^ {0,9}(?:(?:>+ ?)+|(?:\d{1,2}|[a-z])[:)]|\d{1,3}\.(?= (?:\p{L}{4}|\S \S \S|\S{4,36}$))|\p{L}[\p{L}\d_ #[\]]{1,40}(?::=?|=|<-)(?!\/\/))/iu;
const FRAME = /^[-+=*|‖!:.,'`~\s\u2500-\u257f]+$/;
/** What sets a ruled line apart from a row of blanks. */
const FRAME_MARK = /[+=\u2500-\u257f]|~~~|---[.,:']|[.,:']---.*[.:']|:-+:?\s?\|/;
const WORD =
  /^[*_#-]{0,3}(?![a-z]{16}$|[A-Z]{16}$)\p{L}{2,24}(?:[-_.]\p{L}{1,24}){0,3}(?:[-_.]?\d{1,6})?(?:[.?*_]|\.\.\.|\?\?\??|\*\*)?$/u;
/** `7.2`, `1234`, `7.2/1.2/1.2`, `9x9` or a date. */
const FIGURE =
  /^(?:#?[1-9]\d{0,5}|\d{1,2}\.\d{1,2}(?:\/[\d./]{1,12})?|\d{1,2}x\d{1,2}|(?:19|20)\d\d[-./]\d\d[-./]\d\d|\d\d?\/\d\d?\/\d{2,4}|\d\d[-.]\d\d[-.](?:19|20)\d\d)$/;
const DECORATED = /^\s{0,40}([-*_=~.]{2,40}) (?=.{0,20}\p{L}{3}).{1,100} \1\s{0,40}$/u;
const CAPITALISED = /(?<![\p{L}\d.])\p{Lu}\p{Ll}{2}(?!\p{Ll}{0,40}[\d.*_-]{2}[\p{L}\d])/u;

export const isFigure = (word: string): boolean => FIGURE.test(word);

/** A word of some language, or else letters that a large grid has as values. */
export function isWord(token: string): boolean {
  if (token.length < 2 || !/\p{L}/u.test(token) || isBlankMark(token) || /^[x\d]+$/i.test(token)) return false;
  return WORD.test(token) || /:\/\/|^www\./.test(token) || (token.length < 40 && isPlainlyWord(token));
}

/** No alphabet of cells mixes its cases, or has letters from outside ASCII or such signs beside them. */
export const isPlainlyWord = (token: string): boolean =>
  CAPITALISED.test(token)
    ? !isBlankMark(token)
    : /[^\P{L}a-z]\p{L}|\p{L}[^\P{L}a-z]|[a-z]{2}[!:=)\]([<>/@]|[([<@/][a-z]{2}/iu.test(token) && !isBlankMark(token);

export class TextLine {
  /** The text with its head and its quotes turned into spaces, and each upright into a bar, so that offsets hold. */
  readonly body: string;
  readonly hasHead: boolean;
  /** Part of a frame. A line of dashes may be one too, or a row of blanks. */
  readonly isRule: boolean;
  private readonly known: { tokens?: string[]; words?: string[]; isProse?: boolean } = {};

  constructor(
    readonly number: number,
    readonly text: string,
  ) {
    const isDressed = /[^\w.*\s,;|-]|\|\||\*\*\w|^\d+\. /.test(text);
    const head = (DECORATED.exec(text) ?? (isDressed ? HEAD.exec(text) : undefined))?.[0].length ?? 0;
    this.hasHead = head > 0;
    this.body = isDressed || head ? undress(' '.repeat(head) + text.slice(head)) : text;
    this.isRule = text.length < 5000 && FRAME.test(this.body) && FRAME_MARK.test(this.body);
  }

  /** Words and separators. Spaces only part them. */
  get tokens(): string[] {
    this.known.tokens ??= this.body.match(TOKEN) ?? [];
    return this.known.tokens;
  }

  get words(): string[] {
    this.known.words ??= this.tokens.filter((token) => !isSeparator(token));
    return this.known.words;
  }

  /** Whether it has nothing that could be the cells of a grid, unless that grid is one of letters. */
  get isProse(): boolean {
    this.known.isProse ??= this.isRule || isProse(this);
    return this.known.isProse;
  }

  /** Where a word stands, or one of its characters. */
  positionOf(word: string, within = 0): Position {
    const found = [...this.body.slice(0, MAX_SOLVE_LENGTH).matchAll(TOKEN)].find(([token]) => token === word);
    return this.positionAt((found?.index ?? Math.max(0, this.body.indexOf(word))) + within);
  }

  positionAt(offset: number): Position {
    return { line: this.number, column: columnAt(this.text, offset) };
  }
}

const isCells = (word: string) =>
  /[\w.*?#-]/.test(word) && !isWord(word) && !(isFigure(word) && /\D/.test(word) && !word.endsWith('.0'));
const cellsIn = (words: string[]) => words.filter(isCells).join('').length;

function isProse({ body, hasHead, words: all }: TextLine): boolean {
  const words = /[[{(]/.test(body) ? body.split(/[\s,;|[\]{}()]+/, 500).filter(Boolean) : all;
  const first = words.length > 200 || !/\p{L}/u.test(body) ? -1 : words.findIndex(isWord);
  if (first < 0 && !hasHead)
    return words.length < 9 && !/[,;|\t]$/.test(body) && (isFigure(body.trim()) || !words.some(isCells));
  const hasRunOfBlanks = words.some((word) => /[.*_]{2}\w|\w[.*_]{2}|^[.*_]\w|^[._]{4}/.test(word) && isCells(word));
  if (hasRunOfBlanks || cellsIn(words.slice(0, Math.max(first, 0))) > 4) return false;
  // After words, a long number is an id.
  const cells = cellsIn(words.filter((word) => !/^\d{10,20}$/.test(word)));
  return cells < 9 || (cells < words.filter(isWord).join('').length && !words.some((word) => cellsIn([word]) > 8));
}

function undress(text: string): string {
  const bare = text
    .replace(/["'`“”‘’]/g, ' ')
    .replace(/[│┆┊╎¦]/g, '|')
    .replace(/[┃║┇┋╏]/g, '‖')
    .replace(/(?<= )\|\||\|\|(?= )/g, '‖ ')
    .replace(/\*\*(\w{1,13})\*\*(?= ?\|)/g, '  $1  ');
  return /\p{L}{3}/u.test(bare) && CAPITALISED.test(bare)
    ? bare
    : bare.replace(/!(?=[^!]{2,40}!)|(?<=![^!]{2,40})!/g, '|');
}

/** On a board, a line that starts with # may be a row that starts with a hole. */
export const mayBeHoleRow = (text: string, { notation, marks }: Reader): boolean =>
  notation.isBoard === true &&
  (/^#[#\dA-Z.*_?-]{1,100}$/.test(text.trim())
    ? !/[A-Z]{3}|\d-\d\d-/.test(text)
    : text.split(/[\s,;|]+/).every(marks.isEntry) && !/[-*_]{5}/.test(text));

export const isRemark = (text: string): boolean => /^ {0,40}\/[/*]/.test(text);

/** A saved game has the player's progress in sections after `[Puzzle]`. */
export function isInProgress(text: string, wasInProgress: boolean): boolean {
  const name = text[0] === '[' && /^\[([a-z ]{3,20})\]\s{0,9}$/i.exec(text)?.[1];
  if (!name) return wasInProgress;
  return /^(?:state|pencil ?marks|colou?rs)$/i.test(name) || (wasInProgress && !/^puzzle$/i.test(name));
}

export function toPage(text: string, reader: Reader): Page {
  const page: Page = { ...reader, lines: [], asides: [] };
  if (text.length > MAX_ENTRIES) requireFewTokens(text, reader);
  let length = 0;
  let isProgress = false;
  for (const line of linesOf(text)) {
    reader.spend(LINE_WORK + line.text.length);
    // A row of empty cells between tabs only looks blank.
    if (!/[^ ]/.test(line.text) || (isComment(line.text) && !mayBeHoleRow(line.text, reader))) continue;
    isProgress = isInProgress(line.text, isProgress) && page.lines.length > 0;
    if (reader.format !== 'chars' && (isProgress || isRemark(line.text))) page.asides.push(line.number);
    else page.lines.push(new TextLine(line.number, line.text));
    length += line.text.trim().length;
    if (!reader.solves || length <= MAX_SOLVE_LENGTH) continue;
    const limit = formatCount(MAX_SOLVE_LENGTH);
    throw tooLargeError(`A grid to solve has a side of at most ${LIMITS.solveSide}, in ${limit} characters`);
  }
  return page;
}

/** Refuses a huge text before its tokens fill the memory. */
function requireFewTokens(text: string, { spend }: Reader): void {
  const limits: [RegExp, number][] = [
    [/[,;|\t]/g, MAX_ENTRIES],
    [/[^\s,;|]+/g, MAX_ENTRIES],
    [/[^\s,;|]{40}/g, MAX_ENTRIES / 40],
  ];
  for (const [pattern, most] of limits) {
    for (let count = 0; pattern.test(text); count++) if (count > most) requireReadableSide(Infinity);
    spend(text.length >> 2);
  }
}
