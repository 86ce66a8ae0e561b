export const isBlankName = (letter: string): boolean => letter.charCodeAt(0) === 63;

const FIRST_LETTER = 65;
const ASCII = 128;

const isAscii = (key: number | string): key is number => typeof key === 'number' && key < ASCII;

/** Numbers letters in order of first appearance, and remembers how each was first written. */
export class Alphabet {
  readonly letters: string[] = [];
  /** Most letters are ASCII, and an array finds those several times faster than a map. */
  private readonly asciiIndexes = new Array<number | undefined>(ASCII - FIRST_LETTER);
  private otherIndexes?: Map<number | string, number>;
  private blanks = 0;

  constructor(private readonly caseSensitive: boolean) {}

  add(codePoint: number): number {
    const key = this.keyOf(codePoint);
    const known = this.indexOf(key);
    if (known !== undefined) return known;
    if (isAscii(key)) {
      this.asciiIndexes[key - FIRST_LETTER] = this.letters.length;
    } else {
      this.otherIndexes ??= new Map();
      this.otherIndexes.set(key, this.letters.length);
    }
    return this.letters.push(String.fromCodePoint(codePoint)) - 1;
  }

  /** Every blank is a new letter. */
  addBlank(): number {
    return this.letters.push(`?${++this.blanks}`) - 1;
  }

  find(letter: string): number | undefined {
    if (isBlankName(letter)) return this.letters.includes(letter) ? this.letters.indexOf(letter) : undefined;
    return /^[\p{L}\p{M}]$/u.test(letter) ? this.indexOf(this.keyOf(letter.codePointAt(0) ?? 0)) : undefined;
  }

  private indexOf(key: number | string): number | undefined {
    return isAscii(key) ? this.asciiIndexes[key - FIRST_LETTER] : this.otherIndexes?.get(key);
  }

  private keyOf(codePoint: number): number | string {
    if (this.caseSensitive) return codePoint;
    if (codePoint < ASCII) return codePoint | 32;
    const lower = String.fromCodePoint(codePoint).toLowerCase();
    return lower.length === 1 ? lower.charCodeAt(0) : lower;
  }
}
