import { quote } from '../../core/errors.ts';
import { toRows } from '../../model/cells.ts';
import { type Draft, groupsOf, stringDraft } from '../form.ts';
import { isPlainlyWord, type Page, type TextLine } from '../page.ts';
import { longFields } from './fields.ts';
import { requireRulesRead, syntaxError } from './strings.ts';

const [MIN_SIDE, MAX_SIDE] = [4, 36];
const ZERO = 48;

/**
 * Whether characters could name the regions of a square, perhaps with a slip. Unlike a puzzle they have no blanks, and
 * unlike a solution they often equal their neighbours.
 */
export function mayNameRegions(labels: string): boolean {
  const side = Math.round(Math.sqrt(labels.length));
  if (side < MIN_SIDE || side > MAX_SIDE || Math.abs(labels.length - side * side) > 2 || /[\W_]/.test(labels))
    return false;
  let alike = 0;
  for (let cell = 1, zeros = 0; cell < labels.length; cell++) {
    const code = labels.charCodeAt(cell);
    if (code === labels.charCodeAt(cell - 1) || (cell >= side && code === labels.charCodeAt(cell - side))) alike++;
    // Most lines of a batch are a puzzle with 0 for a blank, or a solution, and that shows early.
    if ((code === ZERO && ++zeros > side + 2) || (cell === 2 * side && alike === 0)) return false;
  }
  if (2 * alike < labels.length) return false;
  const sizes = Array.from(groupsOf([...labels]).values(), ({ length }) => length);
  return sizes.filter((size) => size === side).length >= side - 2 && sizes.every((size) => size <= side + 2);
}

/** The givens and the regions, if the lines hold both. */
export function halvesOf(lines: string[]): [string, string] | undefined {
  const fields = lines.length <= 2 ? lines.flatMap(longFields).map(({ text }) => text) : [];
  if (fields.length === 2 && Math.abs(fields[0].length - fields[1].length) <= 2) {
    return mayNameRegions(fields[1]) ? [fields[0], fields[1]] : undefined;
  }
  const whole = lines.length === 1 && fields.length === 1 ? fields[0] : lines.join('').replace(/[\s,;|]+/g, '');
  const cells = Math.round(Math.sqrt(whole.length / 2)) ** 2;
  const isEven = Math.abs(whole.length - 2 * cells) <= 1;
  return isEven && mayNameRegions(whole.slice(-cells)) ? [whole.slice(0, -cells), whole.slice(-cells)] : undefined;
}

/** The givens of a jigsaw, and then a character for each cell that names its region. */
export function jigsaw(page: Page): Draft | undefined {
  if (page.format !== 'auto' || page.lines.length > 4 * MAX_SIDE) return undefined;
  const isTitle = (line: TextLine) => line.isProse && (line.hasHead || line.words.some(isPlainlyWord));
  const body = page.lines.filter((line) => !line.isRule && !isTitle(line));
  const [givens, labels] = halvesOf(body.map((line) => line.body)) ?? [];
  if (!givens || !labels || /[^\w.*?-]/.test(givens)) return undefined;
  const last = body[body.length - 1];
  requireRulesRead(page, 'a jigsaw Sudoku', body[0]);

  const side = Math.round(Math.sqrt(labels.length));
  if (givens.length !== side * side || labels.length !== side * side) {
    const message = `This jigsaw has ${givens.length} givens and ${labels.length} region labels, and needs ${side * side} of each.`;
    throw syntaxError(message, body[0], 'not_square');
  }
  const groups = groupsOf([...labels]);
  for (const [label, { length: size }] of groups) {
    if (size !== side)
      throw syntaxError(`The region ${quote(label)} of this jigsaw has ${size} cells. Each needs ${side}.`, last);
  }
  const names = [...groups.keys()];
  const regions = toRows({ rows: side, columns: side }, (cell) => names.indexOf(labels[cell]) + 1);
  // With letters alone, A is 1.
  const fromA = (given: string) => (/[a-z]/i.test(given) ? String(Number.parseInt(given, 36) - 9) : '');
  const entries = /[1-9]/.test(givens) || side <= 9 ? [...givens] : Array.from(givens, fromA);
  return stringDraft(body, entries, { regions });
}
