import { AmbiguousPuzzleError } from '../../core/errors.ts';
import { LIMITS } from '../../core/limits.ts';
import { isSquare, range } from '../../core/numbers.ts';
import { isBlank, type Line } from '../../core/text.ts';
import { most } from '../form.ts';
import { sizesOn, statesSize } from '../forms/boxes.ts';
import { halvesOf } from '../forms/jigsaw.ts';
import { valueLimit } from '../marks.ts';
import { TextLine } from '../page.ts';
import type { Cutter, Run } from './runs.ts';

// A run of lines is one grid, a part of one, several, or a grid on each line.

/** No block of rows is longer: the tallest board, with a frame round each row and a few headings. */
export const MAX_BLOCK_LINES = 2 * LIMITS.boardSide + 8;
const MAX_BAND_ROWS = Math.sqrt(LIMITS.solveSide);
export const PENCIL_ROW = /^(?:[1.0][2.0][3.0][4.0][5.0][6.0][7.0][8.0][9.0]){9}$/;
const UNCLOSED_LIST = /^[^\]})]{0,200}[[{(][^\]})]{0,200}$/;

const isJigsaw = (lines: Line[]) => lines.length <= 2 * LIMITS.solveSide && halvesOf(lines.map(({ text }) => text));

/** The numbers of entries that a line may have: as characters, as words and as the cells of a table. */
function widthsOf({ text }: Line): number[] {
  if (!/[^\w.*-]/.test(text)) return [text.length];
  const words = text.slice(0, 5000).match(/[^\s,;|│[\]{}()"']+/g) ?? [];
  if (words.some(({ length }) => length > 14)) return [words.join('').length];
  return [words.join('').length, words.length, text.split(/[,;\t]/, 2000).length];
}

/** Whether a line states the size or the boxes of the rows that follow. It stays with them, for the reader to skip. */
export function isSizeLine({ text }: Line, below: Line[]): boolean {
  // With empty cells beside it, it may be a row.
  const sizes = text.length < 10 && !/\t|^[,;]|[,;] *$/.test(text) ? sizesOn(text) : undefined;
  const row = sizes && below.find((line) => line.text.trim() !== '1' && !new TextLine(0, line.text).isRule);
  const isStated = (width: number) => statesSize(text, width) || (sizes?.length === 2 && sizes.includes(width));
  return !!row && widthsOf(row).some((width) => width > 3 && isStated(width));
}

/** How many runs make one grid. A blank line does not part a size line from it, nor its bands, nor its regions. */
export function countParts(runs: Run[], index: number, { notation, read }: Cutter): number {
  const { lines, isListed } = runs[index];
  const next = runs[index + 1];
  if (isListed || !next || next.isListed || next.notes.length > 0) return 1;
  if (lines.length === 1 && next.lines.length > 2 && isSizeLine(lines[0], next.lines)) return 2;
  if (lines.length !== next.lines.length) return 1;
  const mayBeRegions = notation.statesRules && lines.length > 3 && !/[.*_-]/.test(next.lines[0].text);
  if (mayBeRegions && isJigsaw(lines.concat(next.lines))) return 2;
  const widths = lines.length > MAX_BAND_ROWS ? [] : widthsOf(lines[0]);
  const areBands = (width: number) => {
    const bands = runs.slice(index, index + width / lines.length);
    const whole = bands.flatMap((band, place) =>
      band.lines.length === lines.length && (place === 0 || !band.notes.length) ? band.lines : [],
    );
    if (whole.length !== width || (lines.length === 1 && width >= notation.leastSide ** 2 && read(lines))) return false;
    // One band of a board may be a board itself.
    return notation.statesRules || read(whole);
  };
  const side = widths.includes(lines.length)
    ? 0
    : widths.find((width) => width > lines.length && width <= LIMITS.solveSide && areBands(width));
  return side ? side / lines.length : 1;
}

/**
 * The grids of a run, unless it has one on each line. An open run, which more lines will follow, has none yet if it
 * is a bare stack: only its whole height shows that no row is missing.
 */
export function blocksIn({ lines, isListed }: Run, cutter: Cutter, isOpen: boolean): Line[][] | undefined {
  const { notation, layout, text, read } = cutter;
  if (layout !== 'auto') return layout === 'blocks' && lines.length > 0 ? [lines] : undefined;
  if (isListed) return lines.length === 9 && lines.every((line) => PENCIL_ROW.test(line.text)) ? [lines] : undefined;
  if (lines.length < 2) return undefined;
  const widths = widthsOf(lines[0]);
  const isSquareBlock = widths.includes(lines.length) && lines.length <= LIMITS.solveSide;
  if (isSquareBlock && !(isSquare(lines.length) && lines.length >= notation.leastSide ** 2)) return [lines];
  const parts = partsOf(lines);
  if (parts.length > 1) return parts;
  if (notation.statesRules && isJigsaw(lines)) return [lines];

  const isOneGrid = lines.length <= 2 * LIMITS.solveCells && read(lines) !== undefined;
  const givensOf = (line: Line) => givensOn(line, isSquareBlock, cutter);
  if ((isOneGrid || isSquareBlock) && lines.every((line) => givensOf(line)?.length)) {
    const readings = [
      { message: `${lines.length} puzzles, one on each line.`, body: { text, layout: 'lines' } },
      { message: `One puzzle of ${lines.length} rows.`, body: { text, layout: 'blocks' } },
    ];
    const message = 'These lines may be one grid, or a grid each. Choose one.';
    throw new AmbiguousPuzzleError(message, readings, { line: lines[0].number });
  }
  if (isOneGrid) return [lines];
  if (most(lines.slice(0, 5), givensOf)) return undefined;

  const areSquares = notation.statesRules || !notation.isBoard;
  const isSide = (width: number) =>
    width > 2 &&
    width < lines.length &&
    (isOpen || lines.length % width === 0) &&
    lines.every((line) => widthsOf(line).includes(width));
  const side = areSquares && widths.find(isSide);
  if (side) return range(isOpen ? 0 : lines.length / side).map((part) => lines.slice(part * side, (part + 1) * side));
  // Rows that are broken are one bad puzzle, but a few long lines are more likely a bad puzzle each.
  const isRow = (line: Line) => widthsOf(line).some((width) => width > 1 && width < 2 * lines.length);
  const areRows =
    lines.length <= MAX_BLOCK_LINES && (!areSquares || (lines.length > 2 && lines.slice(0, 3).some(isRow)));
  return areRows || UNCLOSED_LIST.test(lines[0].text) ? [lines] : undefined;
}

/** The givens of a line, if it could be a whole puzzle. Among n lines of n, its values must leave no doubt of that. */
function givensOn(line: Line, isSquareBlock: boolean, { notation, read }: Cutter): number[] | undefined {
  const sheet = line.text.length >= 9 && /[\w.]|^[-*]+$/.test(line.text) ? read([line]) : undefined;
  if (!sheet) return undefined;
  const givens = sheet.entries.filter(Boolean).map(Number);
  const mayBePath = notation.isBoard && !isSquareBlock;
  const areLetters = !isSquareBlock && sheet.format === 'chars' && givens.every((given) => given > 9);
  const limit = mayBePath ? sheet.entries.length : valueLimit(notation, sheet.rows) + (areLetters ? 9 : 0);
  return sheet.rows >= (mayBePath ? 3 : notation.leastSide) && givens.every((given) => given <= limit)
    ? givens
    : undefined;
}

/** Size lines part the blocks of a run, and so do lines of tabs that are no rows. */
function partsOf(lines: Line[]): Line[][] {
  const hasTabs = lines.some((line) => line.text.includes('\t') && !isBlank(line));
  const parts: Line[][] = [[]];
  for (const [index, line] of lines.entries()) {
    const isGap = !hasTabs && isBlank(line);
    const followsRows = parts[parts.length - 1].length > 2 && line.text.length < 10;
    if (isGap || (followsRows && isSizeLine(line, lines.slice(index + 1, index + 4)))) parts.push([]);
    if (!isGap) parts[parts.length - 1].push(line);
  }
  return parts.filter(({ length }) => length > 0);
}
