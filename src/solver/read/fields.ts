import { LIMITS } from '../core/limits.ts';
import { isSquare } from '../core/numbers.ts';

/** A run of characters on a line that has others too, such as a rating or the solution. */
export interface Field {
  text: string;
  index: number;
}

const FIELD = /[^ \t:,;]+/g;
const MIN_LENGTH = 16;
const MAX_FIELDS = 2 * LIMITS.solveCells;

/** Those that are long enough to be a grid, or one that lost an entry, without their quotes. */
export function longFields(line: string): Field[] {
  const fields: Field[] = [];
  FIELD.lastIndex = 0;
  for (let count = 0; count < MAX_FIELDS; count++) {
    const found = FIELD.exec(line);
    if (!found) break;
    const { 0: text, index } = found;
    if (text.length < MIN_LENGTH - 1) continue;
    const isQuoted = (text[0] === '"' || text[0] === "'") && text.endsWith(text[0]);
    fields.push(isQuoted ? { text: text.slice(1, -1), index: index + 1 } : { text, index });
  }
  return fields;
}

/** The first of square length. A grid that is an entry out is not passed over for the solution beside it. */
export function gridAmong(fields: Field[]): Field | undefined {
  const grid = fields.find(({ text }) => text.length >= MIN_LENGTH && isSquare(text.length));
  const isBroken = ({ text }: Field) =>
    grid && Math.abs(text.length - grid.text.length) <= 2 && !/[^\w.*-]/.test(text) && /[0.*_-]/.test(text);
  return grid && fields.find((field) => field === grid || isBroken(field));
}

export const gridField = (line: string): Field | undefined =>
  line.length < MIN_LENGTH ? undefined : gridAmong(longFields(line));
