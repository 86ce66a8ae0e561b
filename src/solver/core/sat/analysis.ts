import type { Branching } from './branching.ts';
import { CREDIT, GLUE, HEADER } from './clauses.ts';
import { NO_REASON, type Trail } from './trail.ts';

const IN_CLAUSE = 1;
const IMPLIED = 2;
const NEEDED = 3;
const MOST_DEPTH = 40;

/** Turns a conflict into a clause that rules out its cause. */
export class Analysis {
  /** The first literal is the one to assert, and the second is from the level to go back to. */
  readonly learned: Int32Array;
  length = 0;
  /** How many decision levels the clause spans. The fewer, the more it is worth. */
  glue = 0;

  private readonly trail: Trail;
  private readonly branching: Branching;
  /** By variable. All zero between conflicts. */
  private readonly marks: Uint8Array;
  private readonly marked: Int32Array;
  private markedCount = 0;
  /** By level: the last conflict whose clause had a literal there. */
  private readonly levelStamps: Int32Array;
  private stamp = 0;

  constructor(trail: Trail, branching: Branching) {
    const variables = trail.levels.length;
    this.trail = trail;
    this.branching = branching;
    this.learned = new Int32Array(variables + 1);
    this.marks = new Uint8Array(variables);
    this.marked = new Int32Array(variables);
    this.levelStamps = new Int32Array(variables + 1);
  }

  /** Returns the level to go back to. */
  analyse(conflict: number): number {
    this.resolve(conflict);
    this.replaceRivals();
    this.stampLevels();
    this.minimise();
    this.stampLevels();
    this.trail.effort += 8 * this.markedCount;
    while (this.markedCount > 0) this.marks[this.marked[--this.markedCount]] = 0;
    if (this.length === 1) return 0;

    const { learned } = this;
    const { levels } = this.trail;
    let deepest = 1;
    for (let index = 2; index < this.length; index++) {
      if (levels[learned[index] >> 1] > levels[learned[deepest] >> 1]) deepest = index;
    }
    const second = learned[deepest];
    learned[deepest] = learned[1];
    learned[1] = second;
    return levels[second >> 1];
  }

  /** Replaces literals of the current level by their reasons, latest first, until only one is left. */
  private resolve(conflict: number): void {
    const { marks, trail } = this;
    const { arena } = trail.clauses;
    let place = trail.length;
    let unresolved = 0;
    let reason = conflict;
    this.length = 1;
    for (;;) {
      if (reason >= 0) {
        arena[reason + CREDIT] = arena[reason + GLUE] <= 6 ? 2 : 1;
        for (let index = reason + HEADER, end = index + arena[reason]; index < end; index++) {
          unresolved += this.meet(arena[index]);
        }
      } else {
        unresolved += this.meet((~reason - 1) ^ 1);
      }
      do place--;
      while (marks[trail.literals[place] >> 1] === 0);
      if (--unresolved === 0) break;
      reason = trail.reasons[trail.literals[place] >> 1];
    }
    this.learned[0] = trail.literals[place] ^ 1;
  }

  /** Returns 1 if the literal is new and from the current level. */
  private meet(literal: number): number {
    const variable = literal >> 1;
    const level = this.trail.levels[variable];
    if (this.marks[variable] !== 0 || level === 0) return 0;
    this.mark(variable, IN_CLAUSE);
    this.branching.bump(variable);
    if (level === this.trail.levelStarts.length) return 1;
    this.learned[this.length++] = literal;
    return 0;
  }

  private mark(variable: number, mark: number): void {
    this.marks[variable] = mark;
    this.marked[this.markedCount++] = variable;
  }

  /** One true literal rules out many rivals, so naming it instead of them makes the clause much shorter. */
  private replaceRivals(): void {
    const { learned, marks } = this;
    const { reasons, levels } = this.trail;
    let kept = 1;
    for (let index = 1; index < this.length; index++) {
      let literal = learned[index];
      while (literal >= 0 && reasons[literal >> 1] < NO_REASON) {
        const cause = (~reasons[literal >> 1] - 1) ^ 1;
        marks[literal >> 1] = IMPLIED;
        literal = marks[cause >> 1] === 0 && levels[cause >> 1] > 0 ? cause : -1;
        if (literal >= 0) this.mark(cause >> 1, IN_CLAUSE);
      }
      if (literal >= 0) learned[kept++] = literal;
    }
    this.length = kept;
  }

  private stampLevels(): void {
    const { learned, levelStamps } = this;
    const { levels } = this.trail;
    this.stamp++;
    this.glue = 0;
    for (let index = 1; index < this.length; index++) {
      const level = levels[learned[index] >> 1];
      this.glue += +(levelStamps[level] !== this.stamp);
      levelStamps[level] = this.stamp;
    }
  }

  /** Drops each literal that the others imply. */
  private minimise(): void {
    const { learned } = this;
    let kept = 1;
    for (let index = 1; index < this.length; index++) {
      if (!this.hasImpliedReason(learned[index] >> 1, 0)) learned[kept++] = learned[index];
    }
    this.length = kept;
  }

  private hasImpliedReason(variable: number, depth: number): boolean {
    const reason = this.trail.reasons[variable];
    if (reason === NO_REASON || depth > MOST_DEPTH) return false;
    if (reason < 0) return this.isImplied((~reason - 1) >> 1, depth);
    const { arena } = this.trail.clauses;
    for (let index = reason + HEADER, end = index + arena[reason]; index < end; index++) {
      if (arena[index] >> 1 !== variable && !this.isImplied(arena[index] >> 1, depth)) return false;
    }
    return true;
  }

  private isImplied(variable: number, depth: number): boolean {
    if (this.marks[variable] !== 0) return this.marks[variable] !== NEEDED;
    const level = this.trail.levels[variable];
    if (level === 0) return true;
    const implied = this.levelStamps[level] === this.stamp && this.hasImpliedReason(variable, depth + 1);
    this.mark(variable, implied ? IMPLIED : NEEDED);
    return implied;
  }
}
