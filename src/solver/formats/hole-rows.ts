import { isComment } from '../core/text.ts';
import { looseCells } from './cuts.ts';
import { greatestOf, isBlankMark, isNumber, type Marks } from './marks.ts';
import { hasWord } from './prose.ts';
import { commonest, mayBeRule, type Row } from './rows.ts';

// On a board, a line that starts with # is a comment or a row that starts with a hole.

const UNSPACED = /^#[#\dA-Z.*_?-]{1,1295}$/;

function cellsOn(text: string): string[] {
  const cells = looseCells(text.trim());
  return cells.length === 1 ? [...cells[0]] : cells;
}

export function mayBeHoleRow(text: string, marks: Marks): boolean {
  const cells = looseCells(text.trim());
  return cells.length > 1 ? cells.every(marks.isEntry) : UNSPACED.test(cells[0]) && !hasWord(text);
}

/** Keeps those of the lines that start with # that the board needs. They have all passed `mayBeHoleRow`. */
export function withoutComments(lines: Row[]): Row[] {
  const hasHash = ({ text }: Row) => isComment(text);
  if (!lines.some(hasHash)) return lines;
  const sure = lines.filter((row) => !hasHash(row) && !hasWord(row.text) && !mayBeRule(row) && !/[+=]/.test(row.text));
  if (sure.length === 0) return lines;
  const cells = sure.map(({ text }) => cellsOn(text));
  const { value: width, count } = commonest(cells.map(({ length }) => length));
  const isSpaced = sure.some(({ text }) => looseCells(text.trim()).length > 1);
  const height = lines.filter((row) => !hasHash(row) && cellsOn(row.text).length === width).length;
  const givens = new Set(cells.flat().filter(isNumber).map(Number));
  const greatest = greatestOf(cells.flat());
  const open = height * width - cells.flat().filter((cell) => /[#x]/i.test(cell)).length;
  const isSquareAlone = height === width && count >= sure.length - 1 && greatest <= open;

  const isNeeded = ({ text, line }: Row) => {
    if (isSpaced !== looseCells(text.trim()).length > 1) return false;
    const rest = cellsOn(text).slice(1);
    const hasBlank = rest.some((cell) => isBlankMark(cell) || cell === '0');
    const isRowLong = Math.abs(rest.length + 1 - width) <= 1;
    if (rest.length + 1 !== width && rest.every(isNumber) && !hasBlank) return false;
    if (!isSquareAlone || greatestOf(rest) > open) return true;
    const repeats = rest.some((cell) => Number(cell) > 0 && givens.has(Number(cell)));
    const isInside = line > sure[0].line && line < sure[sure.length - 1].line;
    return isRowLong && !repeats && (hasBlank || isInside) && (greatest < open || isInside);
  };
  return lines.filter((row) => !hasHash(row) || isNeeded(row));
}
