// Sets a variant that has clues, such as thermometers. It draws plenty on a solution, keeps the givens that it needs
// beside them, and then drops the clues that it can do without. Each step leaves it no harder than the order allows.
import { gradeUpTo, openRunner, rate } from '../explain/rating.ts';
import { findConflicts } from '../model/conflicts.ts';
import { countSolutions } from '../model/count.ts';
import { countGivens, type Givens, type Rule, withGivens } from '../model/model.ts';
import type { Grade } from '../model/schema.ts';
import { type Band, EARLY_ROUNDS, partWithClues, preferredPart } from './band.ts';
import { Carver } from './carver.ts';
import { fitClues } from './fit-clues.ts';
import { type Layout, layClues, testOf, withClues } from './layout.ts';
import { needsClues, type Proposal, type Setter, type SolvedGrid } from './setter.ts';

/** For an order with no difficulty. Clues can leave one solution where no person would find it. */
const UP_TO_HARD: Band = { least: 0, most: 4.9 };
/** What a proof may cost. What needs more is likely too hard for a person too. */
const PROOF_WORK_PER_CELL = 1000;
/** While a puzzle is hard enough, it keeps so many clues for each row, though it could do with fewer. */
const CLUES_PER_ROW = 2 / 3;

interface Draft extends Layout {
  puzzle: Givens;
  grade: Grade;
}

export function setClues(setter: Setter, randomGrid: () => SolvedGrid): Proposal {
  const { order } = setter;
  for (let round = 1; ; round++) {
    const band = partWithClues(order.band ? preferredPart(order.band, round) : UP_TO_HARD);
    const proofWork = PROOF_WORK_PER_CELL * order.empty.givens.length * Math.ceil(round / EARLY_ROUNDS);
    const draft = chooseGivens(setter, layClues(setter, randomGrid().solution, []), band, round, proofWork);
    if (!draft || !needsClues(setter, draft.puzzle)) continue;
    const { grade, ...thin } = thinClues(setter, draft, band, proofWork);
    if (grade.rating >= band.least) return { ...thin, miss: 0, grade: order.band && grade };
  }
}

/** The result may be too easy, since dropping clues is still to come. */
function chooseGivens(setter: Setter, layout: Layout, { most }: Band, round: number, work: number): Draft | undefined {
  const { kind, givens, pattern } = setter.order;
  let start: Givens | undefined;
  if (!pattern) {
    const { puzzle, grade, miss } = new Carver(setter, layout, { least: 0, most }, work).carve(layout.solution, 0);
    if (miss === 0 && grade) return { ...layout, puzzle, grade };
    if (countGivens(puzzle) <= (givens ?? Infinity)) return undefined;
    start = puzzle;
  }
  const fit = fitClues(setter, layout, start, most, round);
  const grade = fit && rate(kind, withGivens(fit.empty, fit.puzzle), setter.budget);
  return fit && grade && grade.rating <= most ? { ...fit, grade } : undefined;
}

function thinClues(setter: Setter, start: Draft, band: Band, proofWork: number): Draft {
  const { order, random, budget } = setter;
  const { kind, empty } = order;
  const { puzzle, solution } = start;
  let draft = start;
  function tryWithout(clue: Rule): void {
    const others = draft.clues.filter((other) => other !== clue);
    const layout = withClues(setter, solution, others);
    // A lifted rule holds again where the clue was.
    if (order.lifted.length > 0 && !findConflicts(kind, withGivens(layout.empty, solution)).isEmpty) return;
    const model = withGivens(layout.empty, puzzle);
    const isUnique = budget.attempt(proofWork, () => countSolutions(kind, model, 2, budget)) === 1;
    const grade = isUnique && gradeUpTo(openRunner(kind, model, budget), band.most);
    if (grade) draft = { ...layout, puzzle, grade };
  }

  const { board } = openRunner(kind, withGivens(empty, puzzle), budget);
  /** Whether some value that the givens alone allow in one of its cells would break it. */
  function saysSomething(clue: Rule): boolean {
    const isObeyed = testOf(setter, clue);
    const blanks = [...clue.circle, ...clue.cells].filter((cell) => puzzle[cell] === 0);
    return blanks.some((cell) => board.candidatesIn(cell).some((value) => !isObeyed(solution.with(cell, value))));
  }

  for (const clue of start.clues) if (!saysSomething(clue)) tryWithout(clue);
  budget.attempt(setter.thinningWork, () => {
    for (const clue of random.shuffle([...draft.clues])) {
      if (draft.clues.length > CLUES_PER_ROW * empty.shape.rows || draft.grade.rating < band.least) tryWithout(clue);
    }
  });
  return draft;
}
