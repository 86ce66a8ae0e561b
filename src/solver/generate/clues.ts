// Sets a variant that has clues, such as thermometers. It draws plenty on a solution, and gives a cell wherever a person
// would be stuck. It then drops the givens, and next the clues, that plain steps can do without. If the order is for a
// harder puzzle, it drops more until that is reached.
import { DIFFICULTIES, openRunner } from '../explain/rating.ts';
import { findConflicts } from '../model/conflicts.ts';
import { countSolutions } from '../model/count.ts';
import type { Band } from '../model/deduction.ts';
import { countGivens, type Givens, type Rule, withGivens } from '../model/model.ts';
import { EARLY_ROUNDS, partWithClues, preferredPart } from './band.ts';
import { Carver, type Graded } from './carver.ts';
import { fitClues } from './fit-clues.ts';
import { isOutside, type Layout, testOf, withClues } from './layout.ts';
import { gradeIfUnique, HARDEST_PLAIN_STEP, needsClues, type Proposal, type Setter } from './setter.ts';

/** For an order with no difficulty. Clues can leave one solution where no person would find it. */
const UP_TO_MEDIUM: Band = { least: 0, most: HARDEST_PLAIN_STEP };
/** What a search may cost: first where plain steps can give the proof instead, and then where they cannot. */
const [PLAIN_WORK_PER_CELL, HARD_WORK_PER_CELL] = [1000, 10_000];
/** A puzzle that is hard enough keeps so many clues for each row, though it could do with fewer. */
const CLUES_PER_ROW = 2 / 3;
/** Hard steps with the clues of whole lines are very slow to seek, unless about this share of the cells is given. */
const GIVEN_WITH_OUTSIDE_CLUES = 0.2;

/** It has one solution, and is no harder than the order allows. */
type GradedLayout = Layout & Graded;

export const setClues = (setter: Setter, layout: Layout, round: number): Proposal | undefined =>
  new Round(setter, round).set(layout);

/** One try at the order, from one solution. Later ones are more patient. */
class Round {
  private readonly band: Band;
  /** The ratings of the band that plain steps reach, and all below them. */
  private readonly plain: Band;

  constructor(
    private readonly setter: Setter,
    private readonly number: number,
  ) {
    const { band } = setter.order;
    this.band = partWithClues(band ? preferredPart(band, number) : UP_TO_MEDIUM);
    this.plain = { least: 0, most: Math.min(this.band.most, HARDEST_PLAIN_STEP) };
  }

  set(layout: Layout): Proposal | undefined {
    const { setter, plain, number } = this;
    const draft = setter.order.pattern ? fitClues(setter, layout, plain.most, number) : this.chooseGivens(layout);
    if (!draft || !needsClues(setter, draft.puzzle)) return undefined;
    const hardened = this.harden(this.thinClues(draft));
    const miss = Math.max(0, this.band.least - hardened.grade.rating);
    return { ...hardened, miss, grade: setter.order.band && hardened.grade };
  }

  private chooseGivens(layout: Layout): GradedLayout | undefined {
    const { setter, band, plain } = this;
    const { givens, empty } = setter.order;
    const carver = new Carver(setter, layout, plain);
    const eased = carver.ease(empty.givens, plain.most);
    if (!eased || !needsClues(setter, eased.puzzle)) return undefined;
    if (givens === undefined) this.offer({ ...layout, ...eased });
    // A hard order has one round in which to do with fewer.
    const [slowFrom] = DIFFICULTIES[this.number === 1 ? 'diabolical' : 'hard'];
    const isSlow = band.least >= slowFrom && layout.clues.some(isOutside);
    const wanted = givens ?? (isSlow ? Math.floor(GIVEN_WITH_OUTSIDE_CLUES * empty.givens.length) : 0);
    const thin = carver.thinWithin(eased, plain, wanted, this.proofWork(plain.most));
    const lack = wanted - countGivens(thin.puzzle);
    if (givens && lack < 0) return fitClues(setter, layout, plain.most, this.number, thin.puzzle);
    const padded = carver.pad(thin, lack);
    return givens && countGivens(padded.puzzle) < givens ? undefined : { ...layout, ...padded };
  }

  private thinClues(start: GradedLayout): GradedLayout {
    const { order, random, budget, thinningWork } = this.setter;
    const { puzzle, solution, clues } = start;
    const { most } = this.plain;
    const { board } = openRunner(order.kind, withGivens(order.empty, puzzle), budget);
    /** Whether some value that the givens alone allow in one of its cells would break it. */
    const saysSomething = (clue: Rule) => {
      const isObeyed = testOf(this.setter, clue);
      const blanks = [...clue.circle, ...clue.cells].filter((cell) => puzzle[cell] === 0);
      return blanks.some((cell) => board.candidatesIn(cell).some((value) => !isObeyed(solution.with(cell, value))));
    };
    let draft = this.without(
      this.offer(start),
      clues.filter((clue) => !saysSomething(clue)),
      most,
    );
    budget.attempt(thinningWork, () => {
      for (const clue of random.shuffle([...draft.clues])) {
        if (draft.clues.length > CLUES_PER_ROW * order.empty.shape.rows) draft = this.without(draft, [clue], most);
      }
    });
    return draft;
  }

  private harden(start: GradedLayout): GradedLayout {
    const { order, random } = this.setter;
    const { least, most } = this.band;
    let draft = start;
    const spare = order.givens === undefined ? order.orbits.filter(([cell]) => start.puzzle[cell] !== 0) : [];
    for (const orbit of random.shuffle(spare)) {
      if (draft.grade.rating >= least) break;
      const puzzle = draft.puzzle.map((given, cell) => (orbit.includes(cell) ? 0 : given));
      draft = this.graded(draft, puzzle, most) ?? draft;
    }
    for (const clue of random.shuffle([...draft.clues])) {
      if (draft.grade.rating < least) draft = this.without(draft, [clue], most);
    }
    return draft;
  }

  /** Drops those of some clues that can go: all at once, or else by halves. */
  private without(draft: GradedLayout, spare: Rule[], most: number): GradedLayout {
    const { kind, lifted } = this.setter.order;
    const { solution, clues, puzzle } = draft;
    const layout = withClues(
      this.setter,
      solution,
      clues.filter((clue) => !spare.includes(clue)),
    );
    // A lifted rule holds again where a clue was.
    const isBroken = lifted.length > 0 && !findConflicts(kind, withGivens(layout.empty, solution)).isEmpty;
    const thinner = !isBroken && this.graded(layout, puzzle, most);
    if (thinner || spare.length <= 1) return this.offer(thinner || draft);
    const half = spare.length >> 1;
    return this.without(this.without(draft, spare.slice(0, half), most), spare.slice(half), most);
  }

  private graded(layout: Layout, puzzle: Givens, most: number): GradedLayout | undefined {
    const { order, budget } = this.setter;
    const model = withGivens(layout.empty, puzzle);
    const isUnique = budget.attempt(this.proofWork(most), () => countSolutions(order.kind, model, 2, budget) === 1);
    const grade = gradeIfUnique(this.setter, model, isUnique, most);
    return grade && { ...layout, puzzle, grade };
  }

  private proofWork(most: number): number {
    const perCell = most > HARDEST_PLAIN_STEP ? HARD_WORK_PER_CELL : PLAIN_WORK_PER_CELL;
    return perCell * this.setter.order.empty.givens.length * Math.ceil(this.number / EARLY_ROUNDS);
  }

  /** Keeps a draft as the answer for a time-out, unless a difficulty was ordered. */
  private offer(draft: GradedLayout): GradedLayout {
    if (!this.setter.order.band) this.setter.fallback = () => ({ ...draft, miss: 0, grade: undefined });
    return draft;
  }
}
