/** Numbers letters in order of first appearance, and remembers how each was first written. */
export class Alphabet {
  readonly letters: string[] = [];
  private readonly caseSensitive: boolean;
  private readonly indexes = new Map<number | string, number>();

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

  find(letter: string): number | undefined {
    return [...letter].length === 1 ? this.indexes.get(this.keyOf(letter.codePointAt(0) ?? 0)) : undefined;
  }

  private keyOf(codePoint: number): number | string {
    if (this.caseSensitive) return codePoint;
    if (codePoint < 128) return codePoint | 32;
    const lower = String.fromCodePoint(codePoint).toLowerCase();
    return lower.length === 1 ? lower.charCodeAt(0) : lower;
  }
}
