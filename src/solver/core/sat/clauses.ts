import type { Budget } from '../budget.ts';
import { withRoom } from './formula.ts';

/** A clause is its offset in the arena: its length, its glue, its credit, and then its literals. */
export const GLUE = 1;
export const CREDIT = 2;
export const HEADER = 3;
/** The first clause is scratch, for the two literals of a group that clash. */
export const CLASH = 0;
const FIRST_CLAUSE = HEADER + 2;

/** The clauses, and for each literal the clauses that watch it: those with it in one of their first two places. */
export class Clauses {
  arena = new Int32Array(1024);
  end = FIRST_CLAUSE;
  /** Clauses from here on were learned, and may be forgotten. */
  firstLearned = FIRST_CLAUSE;
  /** Pairs of a clause and another of its literals, which often shows it satisfied without a visit. */
  watches = new Int32Array(0);
  /** For each literal, side by side: where its watches start, where they end, and where their room ends. */
  readonly spans: Int32Array;
  private watchesEnd = 0;

  constructor(variables: number) {
    this.spans = new Int32Array(6 * variables);
    this.arena[CLASH] = 2;
  }

  store(literals: Int32Array, from: number, to: number, glue: number): number {
    const clause = this.end;
    this.end += HEADER + to - from;
    this.arena = withRoom(this.arena, this.end);
    const { arena } = this;
    arena[clause] = to - from;
    arena[clause + GLUE] = glue;
    arena[clause + CREDIT] = 1;
    for (let index = from; index < to; index++) arena[clause + HEADER + index - from] = literals[index];
    return clause;
  }

  attach(clause: number): void {
    const { arena } = this;
    this.watch(arena[clause + HEADER], clause, arena[clause + HEADER + 1]);
    this.watch(arena[clause + HEADER + 1], clause, arena[clause + HEADER]);
  }

  /** May replace `watches`. */
  watch(literal: number, clause: number, other: number): void {
    const { spans } = this;
    if (spans[3 * literal + 1] === spans[3 * literal + 2]) this.widen(literal);
    const at = spans[3 * literal + 1];
    this.watches[at] = clause;
    this.watches[at + 1] = other;
    spans[3 * literal + 1] = at + 2;
  }

  private widen(literal: number): void {
    const { spans } = this;
    const start = this.watchesEnd;
    const length = spans[3 * literal + 1] - spans[3 * literal];
    this.watchesEnd += 2 * length + 8;
    this.watches = withRoom(this.watches, this.watchesEnd);
    const { watches } = this;
    for (let index = 0; index < length; index++) watches[start + index] = watches[spans[3 * literal] + index];
    spans[3 * literal] = start;
    spans[3 * literal + 1] = start + length;
    spans[3 * literal + 2] = this.watchesEnd;
  }

  /** Lays the watches out afresh, after clauses have moved. */
  attachAll(budget: Budget): void {
    const { arena, spans } = this;
    spans.fill(0);
    for (let clause = FIRST_CLAUSE; clause < this.end; clause += HEADER + arena[clause]) {
      spans[3 * arena[clause + HEADER] + 2] += 3;
      spans[3 * arena[clause + HEADER + 1] + 2] += 3;
      budget.spend(1);
    }
    let start = 0;
    for (let span = 0; span < spans.length; span += 3) {
      spans[span] = spans[span + 1] = start;
      start += (spans[span + 2] + 3) & ~1;
      spans[span + 2] = start;
    }
    this.watchesEnd = start;
    if (this.watches.length < start) this.watches = new Int32Array(start + (start >> 1));
    for (let clause = FIRST_CLAUSE; clause < this.end; clause += HEADER + arena[clause]) {
      this.attach(clause);
      budget.spend(2);
    }
  }
}
