// Chooses the givens of a draft. Thinning takes them away while the solution stays unique. If that leaves it too hard,
// easing gives a cell wherever a person would be stuck. If it leaves too few, padding adds those that keep it hard
// enough. A puzzle that still misses the order trades a few givens for others, and keeps what comes no further off.
import { gradeUpTo, openRunner } from '../explain/rating.ts';
import type { PuzzleTests, UniquenessTest } from '../model/kind.ts';
import { countGivens, type Givens, withGivens } from '../model/model.ts';
import type { Grade } from '../model/schema.ts';
import type { Band } from './band.ts';
import { type Attempt, type Draft, endsOf, type Job, type Made, reveal, testsFor } from './draft.ts';
import type { Orbit } from './places.ts';
import { Thinning } from './thinning.ts';

/** The work, about three seconds', after which thinning makes do with what it has. */
const THINNING_WORK = 300_000_000;
/** The rating that a puzzle reaches even with many givens. Above it, a puzzle is first made hard and then padded. */
const CHANCE_RATING = 1.2;
/** A miss that is worse than any that is measured. */
const FAR = Infinity;

type Candidate = Omit<Attempt, keyof Draft>;

interface Graded {
  puzzle: Givens;
  grade: Grade;
}

export class Carver {
  private readonly job: Job;
  private readonly draft: Draft;
  private readonly band: Band | undefined;
  private readonly tests: PuzzleTests;
  /** The orbits that may be given or not. */
  private readonly orbits: Orbit[];
  private readonly proofWork: number;

  /** A given stays if it takes more than `proofWork` to show that it can go. */
  constructor(job: Job, draft: Draft, band: Band | undefined, proofWork = Infinity) {
    const { orbits, keepEnds } = job.order;
    const ends = keepEnds ? endsOf(draft) : [];
    this.job = job;
    this.draft = draft;
    this.band = band;
    this.tests = testsFor(job, draft);
    this.orbits = keepEnds ? orbits.filter((orbit) => !ends.some((end) => orbit.includes(end))) : orbits;
    this.proofWork = proofWork;
  }

  /** Starts from a unique puzzle, and makes do after `patience` trades in a row that bring it no nearer. */
  carve(start: Givens, patience: number): Attempt {
    const { random } = this.job;
    let best = this.shape(start, []);
    for (let stale = 0; best.miss > 0 && stale < patience; stale++) {
      const added = this.orbitsIn(best.puzzle, false).slice(0, 1 + random.below(2));
      const next = this.shape(reveal(best.puzzle, added.flat(), this.draft.solution), added);
      if (next.miss < best.miss) stale = 0;
      if (next.miss <= best.miss) best = next;
    }
    return { ...this.draft, ...best };
  }

  /** The orbits that are given, or that are blank, in a random order. */
  private orbitsIn(puzzle: Givens, areGiven: boolean): Orbit[] {
    return this.job.random.shuffle(this.orbits.filter((orbit) => (puzzle[orbit[0]] !== 0) === areGiven));
  }

  private shape(start: Givens, added: Orbit[]): Candidate {
    const { band } = this;
    const { givens, variant } = this.job.order;
    const thin = this.thinToUnique(start, added, band && band.least > CHANCE_RATING ? 0 : (givens ?? 0));
    const excessOf = ({ puzzle }: { puzzle: Givens }) => (givens === undefined ? 0 : countGivens(puzzle) - givens);
    if (!band) return { ...thin, miss: Math.abs(excessOf(thin)) };
    if (this.tests.isEasierThan?.(thin.puzzle, band.least)) return { ...thin, miss: FAR };

    let graded = this.ease(thin.puzzle, band);
    if (!graded) return { ...thin, miss: FAR };
    // A killer has only the givens that it needs.
    if (graded.puzzle !== thin.puzzle && (variant === 'killer' || excessOf(graded) > 0)) {
      graded = this.thinWithin(graded, band, givens ?? 0);
    }
    const shortfall = Math.max(0, band.least - graded.grade.rating);
    if (shortfall === 0 && excessOf(graded) < 0) graded = this.pad(graded, band, -excessOf(graded));
    // Padding can mend a lack of givens only once the rating is right, so a lack counts for less than a tenth.
    const miss = shortfall + Math.max(excessOf(graded), -excessOf(graded) / (10 * start.length));
    return { ...graded, miss, isMinimal: graded.puzzle === thin.puzzle ? thin.isMinimal : undefined };
  }

  /** The orbits just added are tried last, or they would only go again. */
  private thinToUnique(start: Givens, added: Orbit[], fewest: number): Pick<Made, 'puzzle' | 'isMinimal'> {
    const { budget, onProgress, order } = this.job;
    let isProved = true;
    const withinWork: UniquenessTest = (puzzle, removed) => {
      const verdict = budget.attempt(this.proofWork, () => this.tests.isUnique(puzzle, removed));
      isProved &&= verdict !== undefined;
      return verdict === true;
    };
    const thinning = new Thinning(start, this.proofWork < Infinity ? withinWork : this.tests.isUnique, budget);
    const turns = [...this.orbitsIn(start, true).filter((orbit) => !added.includes(orbit)), ...added];
    const isOnlyThinning = !order.band && order.givens === undefined;
    budget.attempt(THINNING_WORK, () => thinning.run(turns, fewest, isOnlyThinning ? onProgress : undefined));
    return { puzzle: thinning.puzzle, isMinimal: (isProved && thinning.isMinimal) || undefined };
  }

  /** Thins for as long as the puzzle does not get too hard. */
  private thinWithin(start: Graded, band: Band, fewest: number): Graded {
    let last = start;
    const passes: UniquenessTest = (puzzle, removed) => {
      const grade = this.tests.isUnique(puzzle, removed) && gradeUpTo(this.open(puzzle), band.most);
      if (grade) last = { puzzle, grade };
      return !!grade;
    };
    new Thinning(start.puzzle, passes, this.job.budget).run(this.orbitsIn(start.puzzle, true), fewest);
    return last;
  }

  /** A new given may change the steps before it too, so the grade is that of a pass that needs none. */
  private ease(start: Givens, { most }: Band): Graded | undefined {
    const { solution } = this.draft;
    for (let puzzle = start; ; ) {
      const runner = this.open(puzzle);
      const grade = gradeUpTo(runner, most);
      if (grade) return { puzzle, grade };
      do {
        const { placed } = runner.board;
        const useful = this.orbits.filter((orbit) => orbit.some((cell) => placed[cell] === 0));
        if (useful.length === 0) return undefined;
        const orbit = useful[this.job.random.below(useful.length)];
        const marks = orbit.filter((cell) => placed[cell] === 0).map((cell) => ({ cell, index: solution[cell] }));
        runner.apply({ placed: marks, removed: [] });
        puzzle = reveal(puzzle, orbit, solution);
      } while (!gradeUpTo(runner, most));
    }
  }

  private pad(start: Graded, band: Band, lack: number): Graded {
    let last = start;
    let room = lack;
    for (const orbit of this.orbitsIn(start.puzzle, false)) {
      if (orbit.length > room) continue;
      const puzzle = reveal(last.puzzle, orbit, this.draft.solution);
      if (this.tests.isEasierThan?.(puzzle, band.least)) continue;
      const grade = gradeUpTo(this.open(puzzle), band.most);
      if (!grade || grade.rating < band.least) continue;
      last = { puzzle, grade };
      room -= orbit.length;
    }
    return last;
  }

  private open(puzzle: Givens) {
    return openRunner(this.job.order.kind, withGivens(this.draft.empty, puzzle), this.job.budget);
  }
}
