export const isBlankName = (letter: string): boolean => letter.charCodeAt(0) === 63;

/** Numbers letters in order of first appearance, and remembers how each was first written. */
export class Alphabet {
  readonly letters: string[] = [];
  private readonly caseSensitive: boolean;
  private readonly indexes = new Map<number | string, number>();
  private blanks = 0;

  constructor(caseSensitive: boolean) {
    this.caseSensitive = caseSensitive;
  }

  add(codePoint: number): number {
    const key = this.keyOf(codePoint);
    const known = this.indexes.get(key);
    if (known !== undefined) return known;
    this.indexes.set(key, this.letters.length);
    return this.letters.push(String.fromCodePoint(codePoint)) - 1;
  }

  /** Every blank is a new letter. */
  addBlank(): number {
    return this.letters.push(`?${++this.blanks}`) - 1;
  }

  find(letter: string): number | undefined {
    if (isBlankName(letter)) return this.letters.includes(letter) ? this.letters.indexOf(letter) : undefined;
    return /^[\p{L}\p{M}]$/u.test(letter) ? this.indexes.get(this.keyOf(letter.codePointAt(0) ?? 0)) : undefined;
  }

  private keyOf(codePoint: number): number | string {
    if (this.caseSensitive) return codePoint;
    if (codePoint < 128) return codePoint | 32;
    const lower = String.fromCodePoint(codePoint).toLowerCase();
    return lower.length === 1 ? lower.charCodeAt(0) : lower;
  }
}
