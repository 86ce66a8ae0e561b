import type { ColumnRow } from '../layout.ts';
import { type Cell, groupsOf, isNumber, isOneNumber, type Mark, misfit, numberOf, shapeOf } from './marks.ts';

type Sign = ColumnRow['sign'];

/** A row that is one number. */
export interface SignedRow {
  number: Mark;
  /** The signs printed before it and after it. */
  sign?: Sign;
  after?: Sign;
}

const SIGNS: Record<string, Sign> = { '+': 'add', '-': 'subtract', '×': 'multiply', '/': 'divide' };
const RULE_SHAPE = /^[_=-]+$/;
const ROW_SHAPE = /^=?[-+×/]?n[-+×/=]?$/;

export const isRule = (line: Mark[]): boolean => RULE_SHAPE.test(shapeOf(line));

/** Forums drop leading spaces, so their writers indent with `_` or `:`. */
const withoutPadding = (line: Mark[]) =>
  line.slice(line.findIndex((mark) => mark.kind !== ':' && mark.line.text[mark.start] !== '_'));

/** The first line that is neither a rule nor one number with its signs. */
export const firstMisfit = (lines: Mark[][]): Mark[] | undefined =>
  lines.find((line) => !isRule(line) && !ROW_SHAPE.test(shapeOf(withoutPadding(line))));

/** The rows between the rules, each with its sign before it. Undefined unless every row is one number. */
export function readSections(lines: Mark[][], blanks: string): SignedRow[][] | undefined {
  if (firstMisfit(lines)) return undefined;
  const all: SignedRow[][] = [[]];
  for (const line of lines) {
    const section = all[all.length - 1];
    if (isRule(line)) {
      all.push([]);
      continue;
    }
    const marks = withoutPadding(line);
    if (marks[0].kind === '=' && (section.length > 0 || all.length === 1)) return undefined;
    const at = marks.findIndex(isNumber);
    section.push({ number: marks[at], sign: SIGNS[marks[at - 1]?.kind], after: SIGNS[marks[at + 1]?.kind] });
  }
  const sections = all.filter((section) => section.length > 0);
  if (sections.length === 0) return undefined;
  findTimesSigns(sections, blanks);
  if (!sections.flat().every(({ number }) => isOneNumber(number.cells))) return undefined;
  sections.forEach(moveSignsForward);
  return sections;
}

/** A sign after a row belongs to the next one, unless the last row has one too, as some schools write it. */
function moveSignsForward(section: SignedRow[]): void {
  const areOwnSigns = section[section.length - 1].after && !section[0].after;
  section.forEach((row, index) => {
    const owner = areOwnSigns ? row : (section[index + 1] ?? (index > 0 ? row : undefined));
    if (!row.after) return;
    if (!owner || (owner.sign ?? row.after) !== row.after) {
      throw misfit(
        { line: row.number.line, start: row.number.end },
        'Expected one sign between two rows. Remove this one.',
      );
    }
    owner.sign = row.after;
  });
}

const isSpaced = (cells: Cell[]) => cells.length > 1 && groupsOf(cells).length === cells.length;
const gapAt = (cells: Cell[], index: number) => Math.abs(cells[index + 1].column - cells[index].column);

/** `*` and `x` are scanned as part of a number. This takes them off it where they are the times sign. */
function findTimesSigns(sections: SignedRow[][], blanks: string): void {
  const rows = sections.flat();
  const everyCell = rows.flatMap(({ number }) => number.cells);
  const spacedRows = rows.filter(({ number }) => isSpaced(number.cells.slice(1))).length;
  const isCompact = spacedRows === 0 && rows.some(({ number }) => groupsOf(number.cells).some((length) => length > 1));

  /** Takes the cells from the sign inwards. */
  const standsApart = (cells: Cell[]) => {
    if (gapAt(cells, 0) === 1) return false;
    if (cells.length > 2) return gapAt(cells, 1) === 1 || (gapAt(cells, 0) > gapAt(cells, 1) && isOnlyOne(cells[0]));
    return isCompact || (!isSpaced(rows[0].number.cells) && /x/i.test(cells[0].character));
  };
  const counts = new Map<string, number>();
  for (const { character } of everyCell) counts.set(character, (counts.get(character) ?? 0) + 1);
  const isOnlyOne = ({ character }: Cell) =>
    counts.get(character) === 1 || !(character === '*' || blanks.includes(character));
  const take = (row: SignedRow, edge: 'sign' | 'after', isSign: (cells: Cell[]) => boolean) => {
    const { line, cells } = row.number;
    if (row[edge] || cells.length < 2) return;
    const inwards = edge === 'sign' ? cells : cells.toReversed();
    if (!/^[*xX]$/.test(inwards[0].character) || !isSign(inwards)) return;
    row[edge] = 'multiply';
    row.number = numberOf(line, edge === 'sign' ? cells.slice(1) : cells.slice(0, -1));
  };
  rows.forEach((row, index) => {
    if (index > 0) take(row, 'sign', standsApart);
    if (index < rows.length - 1) take(row, 'after', standsApart);
  });

  const operands = sections.length > 1 ? sections[0] : rows.slice(0, 2);
  if (operands.length < 2 || operands.some(({ sign, after }) => sign || after)) return;
  const lowerCase = everyCell.filter(({ character }) => /\p{Ll}/u.test(character)).length;
  const isLoneSign = (cells: Cell[]) => {
    const { character } = cells[0];
    if (character === '*') return counts.get('*') === 1;
    if (character === 'x' && lowerCase === 1) return true;
    // Among spaced letters, an X is the sign only where two rules show a multiplication.
    const isApart = gapAt(cells, 0) > 1 && !blanks.includes(character);
    return isApart && (blanks !== '' ? counts.get(character) === 1 : sections.length === 3 && startsLeftOfFirst(cells));
  };
  const startsLeftOfFirst = (cells: Cell[]) =>
    cells[0].column < rows[0].number.column || counts.get(cells[0].character) === 1;
  take(rows[1], 'sign', isLoneSign);
  if (!rows[1].sign) take(rows[0], 'after', isLoneSign);
}
