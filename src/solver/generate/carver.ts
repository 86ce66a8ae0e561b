// Chooses the givens of a solved grid. Thinning takes them away while the solution stays unique. If that leaves it too
// hard, easing gives a cell wherever a person would be stuck. If it leaves too few, padding adds those that keep it hard
// enough. A puzzle that still misses the order trades a few givens for others, and keeps what comes no further off.
import { gradeOf, gradeUpTo, openRunner } from '../explain/rating.ts';
import { EASY_BELOW } from '../explain/runner.ts';
import type { Band } from '../model/deduction.ts';
import type { PuzzleTests, UniquenessTest } from '../model/kind.ts';
import { countGivens, type Givens, withGivens } from '../model/model.ts';
import type { Grade } from '../model/schema.ts';
import { Thinning } from '../model/thinning.ts';
import { addsClues } from './order.ts';
import type { Orbit } from './places.ts';
import {
  endsOf,
  gradeIfUnique,
  needsClues,
  type Proposal,
  reveal,
  type Setter,
  type SolvedGrid,
  testsFor,
  WORK_PER_TRY,
} from './setter.ts';

/** For a higher rating, a puzzle is first thinned until it is hard, and then padded to the count. */
const RATING_WITH_MANY_GIVENS = 1.2;

/** The least `miss` of a puzzle that a quick look rules out. */
const FAR_OFF = 1000;
/** Such a puzzle trades so many at once. That changes it as much as a fresh start, for a third of the work. */
const ORBITS_PER_LEAP = 6;
const LEAPS = 10;
const ANY_RATING: Band = { least: 0, most: Infinity };

const gapOf = (a: Band, b: Band) => Math.max(a.least - b.most, b.least - a.most);
const exactly = ({ least, most }: Band) => (least === most ? gradeOf(most, false) : undefined);

export interface Graded {
  puzzle: Givens;
  grade: Grade;
}

export class Carver {
  private readonly tests: PuzzleTests;
  /** The orbits that may be given or not. */
  private readonly orbits: Orbit[];

  /** A given stays if it takes more than `proofWork` to show that it can go. */
  constructor(
    private readonly setter: Setter,
    private readonly grid: SolvedGrid,
    private readonly band: Band | undefined,
    private readonly proofWork = Infinity,
  ) {
    const { orbits, keepEnds } = setter.order;
    const ends = keepEnds ? endsOf(grid) : [];
    this.tests = testsFor(setter, grid);
    this.orbits = keepEnds ? orbits.filter((orbit) => !ends.some((end) => orbit.includes(end))) : orbits;
  }

  /** Starts from a unique puzzle, and makes do after `patience` trades in a row that bring it no nearer. */
  carve(start: Givens, patience: number): Proposal {
    const { random } = this.setter;
    let best = this.propose(start, []);
    for (let stale = 0; best.miss > 0; stale++) {
      const isFarOff = best.miss >= FAR_OFF;
      if (stale >= (isFarOff ? LEAPS : patience)) break;
      const added = this.orbitsIn(best.puzzle, false).slice(0, isFarOff ? ORBITS_PER_LEAP : 1 + random.below(2));
      const next = this.propose(reveal(best.puzzle, added.flat(), this.grid.solution), added);
      if (next.miss < best.miss) stale = 0;
      if (next.miss <= best.miss) best = next;
    }
    return { ...this.grid, ...best };
  }

  /** The orbits that are given, or that are blank, in a random order. */
  private orbitsIn(puzzle: Givens, areGiven: boolean): Orbit[] {
    return this.setter.random.shuffle(this.orbits.filter((orbit) => (puzzle[orbit[0]] !== 0) === areGiven));
  }

  private propose(start: Givens, added: Orbit[]): Omit<Proposal, keyof SolvedGrid> {
    const { band } = this;
    const { order, budget } = this.setter;
    const { givens } = order;
    budget.spend(WORK_PER_TRY);
    // A killer has only the givens that it needs, and then any that leave its cages needed.
    const fewest = addsClues(order) ? 0 : (givens ?? 0);
    const thin = this.thinToUnique(start, added, band && band.least > RATING_WITH_MANY_GIVENS ? 0 : fewest);
    const excessOf = ({ puzzle }: { puzzle: Givens }) => (givens === undefined ? 0 : countGivens(puzzle) - givens);
    if (!band) {
      const padded = addsClues(order) && excessOf(thin) < 0 ? this.pad({ puzzle: thin.puzzle }, -excessOf(thin)) : thin;
      return { ...padded, miss: Math.abs(excessOf(padded)) };
    }
    const known = this.ratingsOf(thin.puzzle, band);
    const grade = exactly(known);
    // Where a quick look shows it too hard, another try costs less than easing.
    if (gapOf(known, band) > 0) return { ...thin, grade, miss: FAR_OFF + gapOf(known, band) };
    const distance = order.distanceOf?.(withGivens(this.grid.empty, thin.puzzle), this.setter.budget);
    if (distance) return { ...thin, miss: distance };

    let graded = grade ? { puzzle: thin.puzzle, grade } : this.ease(thin.puzzle, band.most);
    if (!graded) return { ...thin, miss: Infinity };
    if (graded.puzzle !== thin.puzzle && (addsClues(order) || excessOf(graded) > 0)) {
      graded = this.thinWithin(graded, band, fewest);
    }
    const shortfall = Math.max(0, band.least - graded.grade.rating);
    if (shortfall === 0 && excessOf(graded) < 0) graded = this.pad(graded, -excessOf(graded));
    // Padding can mend a lack of givens only once the rating is right, so a lack counts for less than a tenth.
    const miss = shortfall + Math.max(excessOf(graded), -excessOf(graded) / (10 * start.length));
    return { ...graded, miss, isMinimal: graded.puzzle === thin.puzzle ? thin.isMinimal : undefined };
  }

  /** The orbits just added are tried last, or they would only go again. */
  private thinToUnique(start: Givens, added: Orbit[], fewest: number): Pick<Proposal, 'puzzle' | 'isMinimal'> {
    const { setter, grid } = this;
    const { budget, order, thinningWork } = setter;
    let isProved = true;
    const withinWork: UniquenessTest = (puzzle, removed) => {
      const verdict = budget.attempt(this.proofWork, () => this.tests.isUnique(puzzle, removed));
      isProved &&= verdict !== undefined;
      return verdict === true;
    };
    const thinning = new Thinning(start, this.proofWork < Infinity ? withinWork : this.tests.isUnique, budget);
    const turns = [...this.orbitsIn(start, true).filter((orbit) => !added.includes(orbit)), ...added];
    // With no band and no count to meet, every puzzle on the way will do.
    const isAnyFine = !order.band && order.givens === undefined && !addsClues(order);
    if (isAnyFine) setter.fallback = () => ({ ...grid, puzzle: thinning.puzzle, miss: 0 });
    const isFinished = budget.attempt(thinningWork, () => {
      thinning.run(turns, fewest, order.band || added.length > 0 ? undefined : setter.onProgress);
      return true;
    });
    if (!isFinished) return { puzzle: thinning.puzzle, isMinimal: false };
    return { puzzle: thinning.puzzle, isMinimal: (isProved && thinning.isMinimal) || undefined };
  }

  /** Thins for as long as the puzzle does not get too hard. */
  thinWithin(start: Graded, band: Band, fewest: number, proofWork = Infinity): Graded {
    const { budget, thinningWork } = this.setter;
    let last = start;
    const passes: UniquenessTest = (puzzle, removed) => {
      const isUnique = budget.attempt(proofWork, () => this.tests.isUnique(puzzle, removed));
      const grade = gradeIfUnique(this.setter, withGivens(this.grid.empty, puzzle), isUnique, band.most);
      if (grade) last = { puzzle, grade };
      return !!grade;
    };
    const thinning = new Thinning(start.puzzle, passes, budget);
    budget.attempt(thinningWork, () => thinning.run(this.orbitsIn(start.puzzle, true), fewest));
    return last;
  }

  /** Gives cells until it is easy enough. A new given may change earlier steps too, so it is then graded afresh. */
  ease(start: Givens, most: number): Graded | undefined {
    const { solution } = this.grid;
    for (let puzzle = start; ; ) {
      const runner = this.open(puzzle);
      const grade = gradeUpTo(runner, most);
      if (grade) return { puzzle, grade };
      do {
        const { placed } = runner.board;
        const useful = this.orbits.filter((orbit) => orbit.some((cell) => placed[cell] === 0));
        if (useful.length === 0) return undefined;
        const orbit = this.setter.random.pick(useful);
        const marks = orbit.filter((cell) => placed[cell] === 0).map((cell) => ({ cell, index: solution[cell] }));
        runner.apply({ placed: marks, removed: [] });
        puzzle = reveal(puzzle, orbit, solution);
      } while (!gradeUpTo(runner, most));
    }
  }

  /** Adds up to `lack` givens that leave the rating in the band, and any clues needed. */
  pad<Padded extends { puzzle: Givens }>(start: Padded, lack: number): Padded {
    const { band } = this;
    let last = start;
    let room = lack;
    for (const orbit of this.orbitsIn(start.puzzle, false)) {
      if (orbit.length > room) continue;
      const puzzle = reveal(last.puzzle, orbit, this.grid.solution);
      if (!needsClues(this.setter, puzzle)) continue;
      const grade = band && this.gradeWithin(puzzle, band);
      if (band && !grade) continue;
      last = { ...start, puzzle, grade };
      room -= orbit.length;
    }
    return last;
  }

  private gradeWithin(puzzle: Givens, band: Band): Grade | undefined {
    const known = this.ratingsOf(puzzle, band);
    if (gapOf(known, band) > 0) return undefined;
    const grade = exactly(known) ?? gradeUpTo(this.open(puzzle), band.most);
    return grade && grade.rating >= band.least ? grade : undefined;
  }

  /** As far as a quick look tells. The ladder of an order with `needs` agrees with the scale only about singles. */
  private ratingsOf(puzzle: Givens, { least }: Band): Band {
    return this.tests.ratingsOf?.(puzzle, this.setter.order.needs ? Math.min(least, EASY_BELOW) : least) ?? ANY_RATING;
  }

  private open(puzzle: Givens) {
    return openRunner(this.setter.order.kind, withGivens(this.grid.empty, puzzle), this.setter.budget);
  }
}
