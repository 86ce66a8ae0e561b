import { PuzzleError, quote } from '../core/errors.ts';
import { tidy } from '../core/text.ts';
import { MAX_NAMED_MARKS, type Notation } from '../model/sheet.ts';
import type { ReadOptions } from './schema.ts';

// What one entry can be: a number, a character that stands for one, or a mark.

export const HOLE = '#';
/** The mark of a blank that the `blank` option names, which is never taken for a hole. */
export const NAMED_BLANK = 'blank';
/** Stands for a cell that a short row lacks. No text can spell it. */
export const MISSING = ' ';

export const BLANK_WORDS = 'null|none|nil|nan|undefined';
const BLANK_WORD = new RegExp(`^(?:${BLANK_WORDS}|n/?a|<na>)$`, 'i');
/** Also as spreadsheets and NumPy write a whole number. */
const NUMBER = /^[-+]?\d+(?:\.0+|(?:\.\d+)?e\+\d\d)?$/i;
const TYPESET_DASHES = /[\u2212\u2013\u2014]/g;

export const isNumber = (entry: string): boolean => NUMBER.test(entry) && !(Number(entry) % 1);

export const isBlankMark = (entry: string): boolean => !/[^-.*_?]/.test(entry) || BLANK_WORD.test(entry);

export const isNumberOrBlank = (entry: string): boolean => isBlankMark(entry) || isNumber(entry);

export const isCross = (entry: string): boolean => entry !== '' && !/[^x]/i.test(entry);

export const hasOnlyGridCharacters = (text: string): boolean => !/[^\w.*?\s,;|-]/.test(text);

export function greatestOf(entries: string[]): number {
  return entries.reduce((greatest, entry) => (isNumber(entry) ? Math.max(greatest, Number(entry)) : greatest), 0);
}

/** The greatest value that a grid of this side can hold. */
export const valueLimit = ({ isSigned, zeroIsBlank }: Notation, side: number): number =>
  isSigned ? Infinity : zeroIsBlank ? side * side : side;

export function requireMarkOptions({ blank, hole }: ReadOptions, { isBoard }: Notation): void {
  for (const [option, marks = ''] of Object.entries({ blank, hole })) {
    if (typeof marks === 'string' && marks.length <= MAX_NAMED_MARKS) continue;
    throw new PuzzleError('invalid_request', `${option} must be a string of at most ${MAX_NAMED_MARKS} characters.`);
  }
  if (hole && !isBoard) throw new PuzzleError('invalid_request', 'hole applies only to a Numbrix or a Hidato.');
  const both = listMarks(hole).find((mark) => listMarks(blank).includes(mark));
  if (both) throw new PuzzleError('invalid_request', `blank and hole both name ${quote(both)}. Keep one.`);
}

/** Each character is a mark, and so is a whole word. A number such as -1 or 99 is only a whole. */
function listMarks(option = ''): string[] {
  const text = tidy(option).replace(TYPESET_DASHES, '-').toLowerCase();
  const words = text.length === 1 ? [text] : text.split(/[ ,]/).filter(Boolean);
  return words.flatMap((word) => (isNumber(word) ? [String(Number(word))] : [word, ...word]));
}

/** The marks of one kind of puzzle, with those that the caller names. */
export class Marks {
  private readonly notation: Notation;
  private readonly named = new Map<string, string>();
  /** Named characters that no grid would otherwise hold, and the usual marks that stand in for them. */
  private readonly standIns: [string, string][] = [];

  constructor({ blank, hole }: ReadOptions, notation: Notation) {
    this.notation = notation;
    if (blank) this.name(blank, NAMED_BLANK, '?');
    if (hole && notation.isBoard) this.name(hole, HOLE, HOLE);
  }

  private name(option: string, meaning: string, standIn: string): void {
    for (const mark of listMarks(option)) {
      const isForeign = [...mark].length === 1 && !/[\w.*-]/.test(mark);
      if (isForeign) this.standIns.push([mark, standIn], [mark.toUpperCase(), standIn]);
      this.named.set(isForeign ? standIn : mark, meaning);
    }
  }

  /** Writes typeset dashes and foreign marks as the usual ones, a character for a character. */
  respell(text: string): string {
    const plain = text.replace(TYPESET_DASHES, '-');
    if (this.standIns.length === 0) return plain;
    const standIns = new Map(this.standIns);
    return plain.replace(/[^\w\n]/gu, (character) => standIns.get(character) ?? character);
  }

  /** HOLE or NAMED_BLANK, if an option names the entry. */
  namedAs(entry: string): string | undefined {
    if (this.named.size === 0 || entry === '') return undefined;
    if (isNumber(entry)) return this.named.get(String(Number(entry)));
    const lower = entry.toLowerCase();
    return this.named.get(lower) ?? (lower === lower[0].repeat(lower.length) ? this.named.get(lower[0]) : undefined);
  }

  isHole(entry: string): boolean {
    return this.notation.isBoard === true && entry !== '' && !/[^#]/.test(entry);
  }

  /** Whether it can stand where each character is an entry. */
  readonly isCharacter = (entry: string): boolean =>
    entry.length <= 1 && (!/[^\w.*?-]/.test(entry) || this.isHole(entry));

  /** Whether it can stand among numbers. */
  readonly isEntry = (entry: string): boolean => {
    if (isNumberOrBlank(entry) || this.isHole(entry) || this.namedAs(entry)) return true;
    return isCross(entry) && (this.notation.isBoard || (entry.length === 1 && !!this.notation.xIsBlankBelow));
  };
}
