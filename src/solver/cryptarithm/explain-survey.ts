import { type Budget, OUT_OF_TIME } from '../core/budget.ts';
import { EXTRA_WORK } from '../explain/effort.ts';
import type { Givens, Reading } from './explain-reading.ts';
import type { Board } from './techniques/board.ts';

/** Up to `limit` solutions that have the givens. Running out of time ends the job. */
export function solutionsWith(reading: Reading, givens: Givens, limit: number): number[][] {
  const found: number[][] = [];
  if (reading.search(givens, limit, found) === 'timeout') throw OUT_OF_TIME;
  return found;
}

/** What searches show about a puzzle with several solutions. A letter in neither list is not known. */
export class Survey {
  /** The letters that have the same digit in every solution. */
  readonly certain: number[] = [];
  readonly ambiguous = new Set<number>();
  private readonly reading: Reading;
  private readonly first: number[];
  private readonly budget: Budget;

  constructor(reading: Reading, [first, second]: number[][], budget: Budget) {
    this.reading = reading;
    this.first = first;
    this.budget = budget;
    this.note(second);
  }

  /** Finds out, for as many letters as its allowance permits, whether another of the board's candidates will do. */
  widen(board: Board): void {
    const { first, reading } = this;
    this.budget.attempt(EXTRA_WORK, () => {
      for (const letter of first.keys()) {
        for (const digit of board.candidates[letter]) {
          if (digit === first[letter] || this.ambiguous.has(letter)) continue;
          for (const other of solutionsWith(reading, board.settled.with(letter, digit), 1)) this.note(other);
        }
        if (!this.ambiguous.has(letter)) this.certain.push(letter);
      }
    });
  }

  /** Givens that leave one solution. None of them can be left out, unless the allowance ran out. */
  suggestGivens(): Givens {
    const { first, reading } = this;
    let givens: Givens = first.map((digit, letter) => (this.certain.includes(letter) ? undefined : digit));
    this.budget.attempt(EXTRA_WORK, () => {
      for (let letter = first.length - 1; letter >= 0; letter--) {
        if (givens[letter] === undefined) continue;
        const fewer = givens.with(letter, undefined);
        if (solutionsWith(reading, fewer, 2).length === 1) givens = fewer;
      }
    });
    return givens;
  }

  private note(other: number[]): void {
    for (const [letter, digit] of other.entries()) if (digit !== this.first[letter]) this.ambiguous.add(letter);
  }
}
