import { isComment } from '../core/text.ts';
import { looseCells } from './cuts.ts';
import { greatestOf, isBlankMark, isCross, isNumber, type Marks } from './marks.ts';
import { hasWord } from './prose.ts';
import { commonest, mayBeRule, type Row } from './rows.ts';

// On a board, a line that starts with # is a comment or a row that starts with a hole.

const UNSPACED = /^#[#\dA-Z.*_?-]{1,1295}$/;

const isSpaced = (text: string) => looseCells(text).length > 1;

const cellsOn = (text: string): string[] => (isSpaced(text) ? looseCells(text) : [...text.trim()]);

export function mayBeHoleRow(text: string, marks: Marks): boolean {
  if (!isSpaced(text)) return UNSPACED.test(text.trim()) && !hasWord(text);
  return looseCells(text).every((cell) => marks.isEntry(cell) && (cell.length <= 4 || isNumber(cell)));
}

/** Keeps those of the lines that start with # that the board needs. They have all passed `mayBeHoleRow`. */
export function withoutComments(lines: Row[]): Row[] {
  const others = lines.filter(({ text }) => !isComment(text));
  if (others.length === lines.length) return lines;
  const sure = others.filter((row) => !hasWord(row.text) && !mayBeRule(row) && !/[+=]/.test(row.text));
  if (sure.length === 0) return lines;

  // What the board would be without them.
  const { value: width } = commonest(sure.map(({ text }) => cellsOn(text).length));
  const rows = others.map(({ text }) => cellsOn(text)).filter(({ length }) => length === width);
  const cells = rows.flat();
  const givens = new Set(cells.filter(isNumber).map(Number));
  const greatest = greatestOf(cells);
  const open = cells.filter((cell) => !cell.startsWith('#') && !isCross(cell)).length;
  const isSquare = rows.length === width && sure.length <= width + 1 && greatest <= open;
  const areSpaced = sure.some(({ text }) => isSpaced(text));

  const isNeeded = ({ text, line }: Row) => {
    const rest = cellsOn(text).slice(1);
    const hasBlank = rest.some((cell) => isBlankMark(cell) || cell === '0');
    const lacks = Math.abs(width - 1 - rest.length);
    if (areSpaced !== isSpaced(text) || (lacks > 0 && rest.every(isNumber)) || (lacks > 1 && !areSpaced)) return false;
    if (!isSquare || greatestOf(rest) > open) return true;
    const repeats = rest.some((cell) => Number(cell) > 0 && givens.has(Number(cell)));
    const isInside = line > sure[0].line && line < sure[sure.length - 1].line;
    return lacks <= 1 && !repeats && (isInside || (hasBlank && lacks === 0 && greatest < open));
  };
  return lines.filter((row) => !isComment(row.text) || isNeeded(row));
}
