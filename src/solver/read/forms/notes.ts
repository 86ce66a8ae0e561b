import { entriesIn, most, type Strip } from '../form.ts';
import { isBlankMark, isNumber, isWrittenBlank, numberIn, valueLimit } from '../marks.ts';
import { isFigure, isWord, type Page, TextLine } from '../page.ts';
import { cut, type Spelling } from '../spelling.ts';
import { statesSize } from './boxes.ts';
import { gridField } from './fields.ts';
import { areLabels, areTrimmed, widthOf } from './table.ts';

// Tells the rows of a grid from the lines round them. A line that could be a broken row is never a note.

/** What most rows look like. */
export interface RowShape {
  page: Page;
  spelling: Spelling;
  width: number;
  separator: string;
  isEntry(entry: string): boolean;
}

/** It has only dashes, stars or empty cells, so it may be a rule or a spare row. */
export const isBare = ({ entries, note }: Strip): boolean => !note && entries.every((entry) => !/[^-*]/.test(entry));

export const isHashed = ({ line }: Strip): boolean => line.text.trimStart()[0] === '#';

export function rowsAmong(strips: Strip[], shape: RowShape): Strip[] {
  // Where rows have lost their empty cells, a lone number is a row too.
  const written = strips.filter(({ entries, note }) => most(entries, shape.isEntry) && !note);
  const areAllRows = written.length <= widthOf(written) && areTrimmed(written);
  const isRow = (strip: Strip) => (areAllRows && written.includes(strip)) || !isNote(strip, shape);
  const candidates = strips.flatMap((strip) => asBadRow(strip, shape) ?? (isRow(strip) ? strip : []));
  const block = withoutRules(candidates, shape);
  const kept = shape.page.notation.isBoard ? withoutComments(block, shape.width) : withoutOddEnds(block, shape);
  return withoutRating(kept, shape);
}

/** What looks like a note may be one bad cell of a whole row, or a row of letters. */
function asBadRow({ line, entries: cells }: Strip, { page, width, separator }: RowShape): Strip | undefined {
  const { marks, solves, notation, lines } = page;
  const { words, body, text } = line;
  if (cells.length === width || !words.some((word) => isWord(word) || word[0] === '#')) return undefined;
  if (separator === '' && text.length === width && /^(?:[A-Z\d.*_-]+|[a-z\d.*_-]+)$/.test(text)) {
    // Letters can be no values of a square to solve, unless it has several such lines.
    const mayBeRow = !solves || notation.isBoard || lines.filter((other) => /^[a-z]+$/i.test(other.text)).length > 2;
    return mayBeRow ? { line, entries: [...text] } : undefined;
  }
  const isTable = /[,;\t]/.test(body);
  const entries = isTable ? body.split(/[,;\t]/).map((field) => field.trim()) : words;
  const others = entries.filter(marks.isEntry);
  const isTitle = /^\s*\p{Lu}\p{Ll}/u.test(body) && (!isTable || lines.length > width);
  // Three words, such as "24 givens -", are too few to tell by.
  const isWhole = entries.length === width && width > (isTable ? 2 : 3) && others.length === width - 1;
  return isWhole && others.some(isNumber) && !isTitle ? { line, entries } : undefined;
}

function isNote(strip: Strip, { page, spelling, width, isEntry, separator }: RowShape): boolean {
  const { line, entries, note } = strip;
  if (isBare(strip)) return entries.length === 0;
  if (entries.length === width && !note && !line.isProse) return false;
  const { isBoard } = page.notation;
  const lacks = Math.abs(entries.length - width);
  const [word, second] = line.words;
  const isAlike = separatorOf(strip) === separator;
  const mayBeBroken = lacks < 2 && isAlike;
  // The whole grid once more, which is checked later.
  if (width > 5 && line.text.length >= width ** 2 && gridField(line.body)?.text.length === width ** 2) return true;
  // Signs, such as a smiley.
  if (!most(entries, isEntry)) return line.isProse || (lacks > 0 && line.text.length < 3 * width);
  // Figures with signs among them, such as a date and a time.
  if (lacks > 1 && entries.filter((entry) => !isEntry(entry)).length > 1 && !entries.some(isBlankMark)) return true;
  if (line.hasHead && lacks > 0 && !second && isFigure(word)) return true;
  if (note || line.hasHead)
    return line.isProse && !mayBeBroken && !(isBoard && isAlike && entries.some(isWrittenBlank));
  if (spelling === 'letters' && isWord(word) && line.isProse) {
    // No alphabet of a grid so small goes so far.
    const isForeign = (entry: string) => page.solves && numberIn(entry) > valueLimit(page.notation, width) + 9;
    return !mayBeBroken || entries.some(isForeign);
  }
  if (lacks === 0 && isAlike) return false;
  // A date, a rating or a size such as 9x9.
  if (!second && isFigure(word) && /\D/.test(word)) return !mayBeBroken || word.length > 7 || word.includes('x');
  if (isBoard || lacks === 0 || (mayBeBroken && separator === ',')) return false;
  // After a delimiter, a lone number may be the last entry of the row above.
  const above = page.lines[page.lines.indexOf(line) - 1];
  const isLone =
    !second &&
    (/^(?:[1-9]\d*|[?.]+)$/.test(word) || (word === '0' && line === page.lines.at(-1))) &&
    separatorOf(strip) === '' &&
    !above?.text.endsWith(',');
  return statesSize(line.text, width) || (isLone && 2 * entries.length <= width);
}

/** What parts the entries of a row: a delimiter, a space or nothing. */
export function separatorOf({ line, entries, note }: Strip): ',' | ' ' | '' {
  const tokens = note ? line.tokens.slice(0, line.tokens.indexOf(note)) : line.tokens;
  if (tokens.some((token) => ',;\t'.includes(token) || token.includes(']['))) return ',';
  return tokens.length > 1 && entries.length > 1 ? ' ' : '';
}

/** Parts the lines of dashes and of empty cells into rows, which stay, and rules. */
function withoutRules(strips: Strip[], { page, width }: RowShape): Strip[] {
  const filled = strips.filter((strip) => !isBare(strip));
  if (filled.length === strips.length) return strips;
  const { isBoard } = page.notation;
  const used = new Set(entriesIn(filled));
  const hasBlanks = [...used].some((entry) => isBlankMark(entry) || entry === '0');
  const full = strips.filter((strip) => isBare(strip) && strip.entries.length === width);
  // Dashes that touch are a rule, unless other rows have such blanks.
  const isDrawn = ({ line, entries }: Strip) =>
    !used.has(entries[0]) && /--|\*\*|\|-\|/.test(line.body) && (hasBlanks || /[|‖]/.test(line.body));
  const likely = full.filter((strip) => !isDrawn(strip));
  // Above the rule of a Markdown table is its header, which may be empty.
  const [header, rule] = page.lines.filter(({ body }) => body.includes('|'));
  const isMarkdown = rule !== undefined && /^[\s|:-]+$/.test(rule.text) && rule.text.includes('-');
  const unruled = likely.filter(({ line }) => !isMarkdown || line !== rule);
  const headless = unruled.filter(({ line, entries }) => !isMarkdown || line !== header || entries[0]);
  // The rows are the first of these that makes a square.
  const choices = [likely, unruled, headless, ...(isBoard ? [] : [full, full.filter(({ entries }) => !entries[0])])];
  const hasLabels =
    filled.length > 0 && /^a$/i.test(filled[0].entries[0]) && areLabels(filled[0].entries) && width < 10;
  const square = choices.find(({ length }) => filled.length + length === width + Number(hasLabels));
  const kept = square ?? (headless.length < unruled.length ? headless : likely);
  // A line of the grid's own blanks may be a broken row, or a short row of a board.
  const isBroken = ({ entries, line }: Strip) => {
    const lacks = width - entries.length;
    if (entries[0] === '' && !line.text.includes('\t')) return Math.abs(lacks) === 1 && ![...used].some(isWrittenBlank);
    const isShort = isBoard && entries[0] !== '' && lacks > 0 && !line.text.includes('---');
    return !square && (used.has(entries[0]) || (!hasBlanks && !isBoard)) && (Math.abs(lacks) === 1 || isShort);
  };
  return strips.filter((strip) => !isBare(strip) || kept.includes(strip) || isBroken(strip));
}

/** A first or last line that is written unlike its neighbour is a note, if the square is whole without it. */
function withoutOddEnds(block: Strip[], { page, width }: RowShape): Strip[] {
  const isOdd = ({ line, note }: Strip, other: Strip) =>
    (line.hasHead && !other.line.hasHead) ||
    (note !== undefined && !other.note) ||
    (line.words.some(isWord) && line.isProse && !other.line.isProse && (page.solves || line.words.length > 1)) ||
    (line.words.length === 1 && isFigure(line.words[0]) && /^\d{4}-|x/.test(line.words[0])) ||
    (line === block[0].line && /[,;\t]\s*$/.test(line.text) && statesSize(line.text, width));
  let kept = block;
  while (kept.length > width && isOdd(kept[0], block[block.length >> 1])) kept = kept.slice(1);
  while (kept.length > width && isOdd(kept[kept.length - 1], block[block.length >> 1])) kept = kept.slice(0, -1);
  return kept;
}

/** On a board, a line that starts with # and has no blank is a comment if its numbers cannot be on the board. */
function withoutComments(block: Strip[], width: number): Strip[] {
  const doubtful = block.filter(
    (strip) => isHashed(strip) && !strip.entries.some((entry) => entry === '' || isWrittenBlank(entry)),
  );
  const givens = new Set(entriesIn(block.filter((strip) => !doubtful.includes(strip))).map(numberIn));
  const isOffBoard = (number: number) => number > 0 && (givens.has(number) || number > width * block.length);
  const comments = doubtful.filter(({ entries }) => entries.length < 2 || entries.map(numberIn).some(isOffBoard));
  // So are the other lines of a solution that is written in comments.
  const isComment = (strip: Strip) =>
    comments.includes(strip) || (comments.length > 0 && doubtful.includes(strip) && strip.entries.length !== width);
  return block.filter((strip) => !isComment(strip));
}

/** After the last row may stand a rating or a number, if it could not be one more entry. */
function withoutRating(block: Strip[], { page, spelling, width }: RowShape): Strip[] {
  const [above, last] = block.slice(-2);
  if (!last || last.note || last.entries.length <= width || /[,;\t]/.test(above.line.body)) return block;
  const word = last.line.words.at(-1) ?? '';
  const limit = page.notation.isBoard ? Infinity : Math.max(16, valueLimit(page.notation, width));
  const isRating =
    isFigure(word) &&
    (above.line.tokens.length === 1 || !isNumber(word) || (spelling === 'numbers' && Number(word) > limit));
  const { entries } = cut(new TextLine(0, last.line.body.trimEnd().slice(0, -word.length)), spelling, page);
  return isRating && entries.length === width ? [...block.slice(0, -1), { ...last, entries }] : block;
}
