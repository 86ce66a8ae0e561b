import { CLASH, Clauses, HEADER } from './clauses.ts';
import type { Formula, Literal } from './formula.ts';

export const NO_CONFLICT = -1;
/** A reason is a clause, this, or `~(literal + 1)` for the true literal of a group that ruled the other out. */
export const NO_REASON = -1;

/** The assignment so far, in order, and everything that follows from it by unit propagation. */
export class Trail {
  readonly clauses: Clauses;
  /** By literal: 1 if true, -1 if false, 0 if open. */
  readonly values: Int8Array;
  /** By variable. */
  readonly levels: Int32Array;
  readonly reasons: Int32Array;
  readonly literals: Int32Array;
  length = 0;
  /** Where each decision level starts among `literals`. Its length is the current level. */
  readonly levelStarts: number[] = [];
  propagated = 0;
  /** Roughly, memory touched since this was last reset. */
  effort = 0;
  /** Set if the formula has no solutions left, whatever is decided. */
  refuted = false;

  private readonly members: Int32Array;
  /** The groups of each literal, as pairs of offsets into `members`. */
  private readonly groups: Int32Array;
  private readonly groupStarts: Int32Array;

  constructor({ variables, clauses, groups, budget }: Formula) {
    this.values = new Int8Array(2 * variables);
    this.levels = new Int32Array(variables);
    this.reasons = new Int32Array(variables);
    this.literals = new Int32Array(variables + 1);

    const { items, starts } = groups;
    const groupStarts = new Int32Array(2 * variables + 1);
    for (let index = 0; index < starts[groups.count]; index++) groupStarts[items[index]] += 2;
    for (let literal = 1; literal < groupStarts.length; literal++) groupStarts[literal] += groupStarts[literal - 1];
    this.members = items;
    this.groupStarts = groupStarts;
    this.groups = new Int32Array(2 * starts[groups.count]);
    for (let group = 0; group < groups.count; group++) {
      for (let index = starts[group]; index < starts[group + 1]; index++) {
        groupStarts[items[index]] -= 2;
        this.groups[groupStarts[items[index]]] = starts[group];
        this.groups[groupStarts[items[index]] + 1] = starts[group + 1];
      }
      budget.spend(starts[group + 1] - starts[group]);
    }

    this.clauses = new Clauses(variables);
    for (let clause = 0; clause < clauses.count; clause++) {
      const from = clauses.starts[clause];
      const to = clauses.starts[clause + 1];
      if (to - from > 1) this.clauses.store(clauses.items, from, to, 0);
      else if (to === from || this.values[clauses.items[from]] < 0) this.refuted = true;
      else if (this.values[clauses.items[from]] === 0) this.assign(clauses.items[from], NO_REASON);
      budget.spend(1 + ((to - from) >> 1));
    }
    this.clauses.firstLearned = this.clauses.end;
    this.clauses.attachAll(budget);
  }

  assign(literal: Literal, reason: number): void {
    this.values[literal] = 1;
    this.values[literal ^ 1] = -1;
    this.levels[literal >> 1] = this.levelStarts.length;
    this.reasons[literal >> 1] = reason;
    this.literals[this.length++] = literal;
  }

  /** Returns a clause with every literal false, or NO_CONFLICT. */
  propagate(): number {
    let excluded = this.propagated;
    while (this.propagated < this.length) {
      // Groups go first: they are cheaper, and give shorter reasons.
      const conflict =
        excluded < this.length
          ? this.excludeRivals(this.literals[excluded++])
          : this.visitWatchers(this.literals[this.propagated++] ^ 1);
      if (conflict !== NO_CONFLICT) return conflict;
    }
    return NO_CONFLICT;
  }

  /** Whether a rival is still open cannot be predicted, so each is written down and the cursor moves only if it is. */
  private excludeRivals(literal: Literal): number {
    const { groups, members, values, literals, levels, reasons } = this;
    const level = this.levelStarts.length;
    for (let group = this.groupStarts[literal], last = this.groupStarts[literal + 1]; group < last; group += 2) {
      const start = groups[group];
      const end = groups[group + 1];
      let length = this.length;
      let holding = 0;
      for (let index = start; index < end; index++) {
        const value = values[members[index]];
        literals[length] = members[index] ^ 1;
        length += ~value & 1;
        holding += (value + 1) >> 1;
      }
      this.effort += end - start;
      if (holding > 1) return this.clashIn(start, literal);
      for (let place = this.length; place < length; place++) {
        const excluded = literals[place];
        values[excluded] = 1;
        values[excluded ^ 1] = -1;
        levels[excluded >> 1] = level;
        reasons[excluded >> 1] = ~(literal + 1);
      }
      this.length = length;
    }
    return NO_CONFLICT;
  }

  private clashIn(groupStart: number, literal: Literal): number {
    const { members, values } = this;
    let index = groupStart;
    while (values[members[index]] <= 0 || members[index] === literal) index++;
    this.clauses.arena[CLASH + HEADER] = literal ^ 1;
    this.clauses.arena[CLASH + HEADER + 1] = members[index] ^ 1;
    return CLASH;
  }

  /** Each clause that watches a literal now false finds another to watch, or has one left, or has none. */
  private visitWatchers(falsified: Literal): number {
    const { clauses, values } = this;
    const { arena, spans } = clauses;
    let { watches } = clauses;
    const end = spans[3 * falsified + 1];
    let kept = spans[3 * falsified];
    let effort = 4 + ((end - kept) >> 1);
    let conflict = NO_CONFLICT;
    let next = kept;
    while (next < end) {
      const clause = watches[next];
      let other = watches[next + 1];
      next += 2;
      if (values[other] <= 0) {
        const first = clause + HEADER;
        other = arena[first] ^ arena[first + 1] ^ falsified;
        if (values[other] <= 0) {
          const stop = first + arena[clause];
          let index = first + 2;
          while (index < stop && values[arena[index]] < 0) index++;
          effort += 4 + ((index - first) >> 1);
          if (index < stop && values[arena[index]] > 0) {
            other = arena[index];
          } else if (index < stop) {
            const replacement = arena[index];
            arena[first] = other;
            arena[first + 1] = replacement;
            arena[index] = falsified;
            clauses.watch(replacement, clause, other);
            watches = clauses.watches;
            continue;
          } else if (values[other] === 0) {
            this.assign(other, clause);
          } else {
            conflict = clause;
            next -= 2;
            break;
          }
        }
      }
      watches[kept] = clause;
      watches[kept + 1] = other;
      kept += 2;
    }
    while (next < end) watches[kept++] = watches[next++];
    spans[3 * falsified + 1] = kept;
    this.effort += effort;
    return conflict;
  }
}
