import { invalidRequest, quote } from '../core/errors.ts';
import { tidy } from '../core/text.ts';
import type { Notation } from '../model/sheet.ts';
import type { ReadOptions } from './schema.ts';

// What one entry can be: a number, a character that stands for one, or a mark.

export const HOLE = '#';
/** The mark of a blank that the `blank` option names, which is never taken for a hole. */
export const NAMED_BLANK = 'blank';
/** Stands for a cell that a short row lacks. No text can spell it. */
export const MISSING = ' ';

const BLANK_WORD = /^(?:null|none|nil|nan|undefined|n\/?a|<na>)$/i;
/** Also as spreadsheets and NumPy write a whole number. */
const NUMBER = /^[-+]?\d+(?:\.0+|(?:\.\d+)?e\+\d\d)?$/i;
const TYPESET_DASHES = /[\u2212\u2013\u2014]/g;

const isDigit = (entry: string) => entry.length === 1 && entry >= '0' && entry <= '9';

export const isNumber = (entry: string): boolean => isDigit(entry) || (NUMBER.test(entry) && !(Number(entry) % 1));

export const isBlankMark = (entry: string): boolean => !/[^-.*_?]/.test(entry) || BLANK_WORD.test(entry);

/** A blank that is written down, which an empty cell is not. */
export const isWrittenBlank = (entry: string): boolean =>
  entry === '0' || entry === '-1' || (entry !== '' && isBlankMark(entry));

export const isCross = (entry: string): boolean => entry !== '' && !/[^x]/i.test(entry);

/** The number that an entry or a letter stands for, and 0 for a mark. */
export const numberIn = (entry: string): number =>
  isNumber(entry) ? Number(entry) : /^[a-wyz]$/i.test(entry) ? Number.parseInt(entry, 36) : 0;

export const greatestOf = (entries: string[]): number =>
  entries.reduce((greatest, entry) => Math.max(greatest, numberIn(entry)), 0);

/** How many of the givens stand a second time. */
export function countRepeats(entries: string[]): number {
  const givens = entries.map(numberIn).filter((value) => value > 0);
  return givens.length - new Set(givens).size;
}

/** The greatest value that a grid of this side can hold. */
export const valueLimit = ({ isSigned, zeroIsBlank }: Notation, side: number): number =>
  isSigned ? Infinity : zeroIsBlank ? side * side : side;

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
  private readonly standIns = new Map<string, string>();

  constructor({ blank, hole }: ReadOptions, notation: Notation) {
    this.notation = notation;
    if (hole && !notation.isBoard) throw invalidRequest('hole applies only to a Numbrix or a Hidato.');
    const both = hole && listMarks(hole).find((mark) => listMarks(blank).includes(mark));
    if (both) throw invalidRequest(`blank and hole both name ${quote(both)}. Keep one.`);
    if (blank) this.name(blank, NAMED_BLANK, '?');
    if (hole) this.name(hole, HOLE, HOLE);
  }

  private name(option: string, meaning: string, standIn: string): void {
    for (const mark of listMarks(option)) {
      const isForeign = [...mark].length === 1 && !/[\w.*-]/.test(mark);
      if (isForeign) this.standIns.set(mark, standIn).set(mark.toUpperCase(), standIn);
      this.named.set(isForeign ? standIn : mark, meaning);
    }
  }

  /** Writes typeset dashes and foreign marks as the usual ones, a character for a character. */
  respell(text: string): string {
    const plain = text.replace(TYPESET_DASHES, '-');
    if (this.standIns.size === 0) return plain;
    return plain.replace(/[^\w\n]/gu, (character) => this.standIns.get(character) ?? character);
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
    if (
      isDigit(entry) ||
      entry === '.' ||
      isBlankMark(entry) ||
      isNumber(entry) ||
      this.isHole(entry) ||
      this.namedAs(entry)
    )
      return true;
    return (
      isCross(entry) &&
      (!!this.notation.zeroIsBlank || (entry.length === 1 && !!(this.notation.xIsBlankBelow || this.notation.isSigned)))
    );
  };
}
