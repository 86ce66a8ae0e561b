import type { Budget } from '../budget.ts';
import { luby } from '../numbers.ts';
import type { Run } from '../portfolio.ts';
import { Analysis } from './analysis.ts';
import { Branching } from './branching.ts';
import { forgetClauses, MOST_LEARNED } from './forgetting.ts';
import { type Formula, type Literal, not } from './formula.ts';
import { NO_CONFLICT, NO_REASON, Trail } from './trail.ts';

const RESTART_UNIT = 300;
const FIRST_FORGETTING = 2000;
const FORGETTING_GROWTH = 10;
const EFFORT_PER_WORK = 4;

export interface Tactics {
  /** The share of its activity that a variable keeps at each conflict. Lower follows the latest conflicts more. */
  decay: number;
  /** Suits puzzles whose parts are loosely coupled. Otherwise every decision makes its variable true. */
  keepsBestTrail: boolean;
}

/** Reads a solution, given for each literal 1 if it is true. */
export type OnModel = (values: Int8Array) => void;

/**
 * Conflict-driven clause learning, which lists every model once.
 *
 * After a model, its decisions become a path. The last step that has not been reversed yet is reversed, the steps after
 * it are dropped, and the search goes on with the path as its first decisions. When the path proves impossible, the
 * same happens again. So no clause is needed for each model, and memory stays bounded however many there are.
 */
export class Solver implements Run {
  private readonly budget: Budget;
  private readonly tactics: Tactics;
  private readonly onModel: OnModel;
  private readonly trail: Trail;
  private readonly branching: Branching;
  private readonly analysis: Analysis;
  private readonly path: Literal[] = [];
  private readonly isReversed: boolean[] = [];
  private conflicts = 0;
  private restarts = 0;
  private nextRestart = RESTART_UNIT;
  private forgettings = 0;
  private nextForgetting = FIRST_FORGETTING;
  private longest = 0;

  constructor(formula: Formula, tactics: Tactics, onModel: OnModel) {
    this.tactics = tactics;
    this.budget = formula.budget;
    this.onModel = onModel;
    this.trail = new Trail(formula);
    this.branching = new Branching(formula.variables, tactics.decay);
    this.analysis = new Analysis(this.trail, this.branching);
  }

  advance(until: number): boolean {
    const { trail, budget } = this;
    while (!trail.refuted && budget.work < until) {
      const conflict = trail.propagate();
      if (conflict !== NO_CONFLICT) this.learn(conflict);
      else if (this.conflicts >= this.nextRestart || this.isCrowded) this.restart();
      else this.decide();
      budget.spend(1 + ((trail.effort / EFFORT_PER_WORK) | 0));
      trail.effort = 0;
    }
    return trail.refuted;
  }

  private get isCrowded(): boolean {
    const { clauses } = this.trail;
    return this.conflicts >= this.nextForgetting || clauses.end - clauses.firstLearned > MOST_LEARNED;
  }

  private learn(conflict: number): void {
    const { trail, analysis } = this;
    if (trail.levelStarts.length === 0) {
      trail.refuted = true;
      return;
    }
    this.conflicts++;
    if (this.tactics.keepsBestTrail) this.aimAtLongestTrail();
    this.backtrack(analysis.analyse(conflict));
    let reason = NO_REASON;
    if (analysis.length > 1) {
      reason = trail.clauses.store(analysis.learned, 0, analysis.length, analysis.glue);
      trail.clauses.attach(reason);
    }
    trail.assign(analysis.learned[0], reason);
    this.branching.decay();
  }

  /** Decisions rebuild the longest assignment without a conflict since the last forgetting, to search near it. */
  private aimAtLongestTrail(): void {
    const { literals, levelStarts } = this.trail;
    const length = levelStarts[levelStarts.length - 1];
    if (length <= this.longest) return;
    this.longest = length;
    for (let place = 0; place < length; place++) this.branching.phases[literals[place] >> 1] = literals[place];
  }

  private restart(): void {
    if (!this.isCrowded) {
      this.backtrack(this.path.length);
      this.nextRestart = this.conflicts + RESTART_UNIT * luby(++this.restarts);
      return;
    }
    this.backtrack(0);
    this.longest = 0;
    forgetClauses(this.trail, this.budget);
    this.nextForgetting = this.conflicts + FIRST_FORGETTING + FORGETTING_GROWTH * ++this.forgettings;
  }

  private decide(): void {
    const { trail, path, isReversed } = this;
    const level = trail.levelStarts.length;
    const literal = level < path.length ? path[level] : this.branching.pick(trail.values);
    if (literal < 0) {
      this.onModel(trail.values);
      for (let step = path.length; step < level; step++) {
        path.push(trail.literals[trail.levelStarts[step]]);
        isReversed.push(false);
      }
      this.turnBack(level);
    } else if (trail.values[literal] < 0) {
      this.turnBack(level + 1);
    } else {
      // A step of the path that already holds still gets a level, to keep the two in line.
      trail.levelStarts.push(trail.length);
      if (trail.values[literal] === 0) trail.assign(literal, NO_REASON);
    }
  }

  /** Moves on, once every model under the first so many steps of the path is known. */
  private turnBack(steps: number): void {
    const { path, isReversed } = this;
    let last = steps - 1;
    while (last >= 0 && isReversed[last]) last--;
    if (last < 0) {
      this.trail.refuted = true;
      return;
    }
    path.length = isReversed.length = last + 1;
    path[last] = not(path[last]);
    isReversed[last] = true;
    this.backtrack(last);
  }

  private backtrack(level: number): void {
    const { trail, branching } = this;
    if (trail.levelStarts.length <= level) return;
    const { literals, values } = trail;
    const start = trail.levelStarts[level];
    for (let place = trail.length - 1; place >= start; place--) {
      const literal = literals[place];
      values[literal] = values[literal ^ 1] = 0;
      branching.reopen(literal >> 1);
    }
    trail.effort += 4 * (trail.length - start);
    trail.length = trail.propagated = start;
    while (trail.levelStarts.length > level) trail.levelStarts.pop();
  }
}
