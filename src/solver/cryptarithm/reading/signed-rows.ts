import { isNumber, isOneNumber, type Mark, shapeOf } from './marks.ts';
import { type Speller, workToRead } from './speller.ts';
import { findTimesSigns, hasSpacedProduct, type Sign, type SignedRow } from './times-sign.ts';

const SIGNS: Record<string, Sign> = { '+': 'add', '-': 'subtract', '×': 'multiply', '/': 'divide' };
const RULE_SHAPE = /^[_=-]+$/;
/** In Japan a bracket follows the sign: `+) 12`. */
const ROW_SHAPE = /^=?([-+×/]\)?)?n[-+×/=]?$/;

export const isRule = (line: Mark[]): boolean => RULE_SHAPE.test(shapeOf(line));

/** Forums drop leading spaces, so their writers indent with `_` or `:`. */
const withoutPadding = (line: Mark[]) =>
  line.slice(line.findIndex((mark) => mark.kind !== ':' && mark.line.text[mark.start] !== '_'));

/** The first line that is neither a rule nor one number with its signs. */
export const firstMisfit = (lines: Mark[][]): Mark[] | undefined =>
  lines.find((line) => !isRule(line) && !ROW_SHAPE.test(shapeOf(withoutPadding(line))));

/** The rows between the rules, each with its sign before it. Undefined unless every row is one number. */
export function readSections(lines: Mark[][], { blanks, budget }: Speller): SignedRow[][] | undefined {
  if (firstMisfit(lines)) return undefined;
  const all: SignedRow[][] = [[]];
  for (const line of lines) {
    budget?.spend(workToRead(line.length));
    const section = all[all.length - 1];
    if (isRule(line)) {
      all.push([]);
      continue;
    }
    const marks = withoutPadding(line).filter(({ kind }) => kind !== ')');
    if (marks[0].kind === '=' && (section.length > 0 || all.length === 1)) return undefined;
    const at = marks.findIndex(isNumber);
    section.push({ number: marks[at], sign: SIGNS[marks[at - 1]?.kind], after: SIGNS[marks[at + 1]?.kind] });
  }
  const sections = all.filter((section) => section.length > 0);
  if (sections.length === 0) return undefined;
  findTimesSigns(sections, blanks);
  const numbers = sections.flat().map(({ number }) => number.cells);
  if (!numbers.every((cells) => isOneNumber(cells)) || hasSpacedProduct(numbers)) return undefined;
  return sections.every(moveSignsForward) ? sections : undefined;
}

/**
 * A sign after a row belongs to the next one, unless only later rows have one, as some schools write it. Returns false
 * if that leaves a sign with no row, or a row with two.
 */
function moveSignsForward(section: SignedRow[]): boolean {
  const areOwnSigns = section[section.length - 1].after && !section[0].after;
  return section.every((row, index) => {
    if (!row.after) return true;
    const owner = areOwnSigns ? row : (section[index + 1] ?? (index > 0 ? row : undefined));
    if (!owner || (owner.sign ?? row.after) !== row.after || (owner.sign === 'subtract' && owner !== row)) return false;
    owner.sign = row.after;
    return true;
  });
}
