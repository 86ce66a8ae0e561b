// Sets a puzzle that needs a pattern. The usual search does the work, on a ladder that ends at the pattern and rates it above
// all else, so that a band of one rating means "with it, and with nothing harder". Real hints then have the last word.
import type { Budget } from '../core/budget.ts';
import { invalidRequest } from '../core/errors.ts';
import { nextSteps, openHint } from '../explain/hint.ts';
import { rate } from '../explain/rating.ts';
import { patternOf, Runner, TRIAL_RATING } from '../explain/runner.ts';
import type { GridStep } from '../explain/schema.ts';
import { surveyOf } from '../explain/survey.ts';
import { cellAt } from '../model/cells.ts';
import type { Band } from '../model/deduction.ts';
import { type Deduction, type Ladder, type Mark, type Technique, toTenths } from '../model/deduction.ts';
import type { Kind } from '../model/kind.ts';
import { type Givens, hasOnlyRoles, indexOfValue, type Model, withGivens } from '../model/model.ts';
import type { Pattern } from '../model/patterns.ts';
import { boxRowsOf } from '../sudoku/areas.ts';
import { simpleChain } from '../sudoku/techniques/chains/simple.ts';
import { geometryOf } from '../sudoku/techniques/geometry.ts';
import { hintLadder } from '../sudoku/techniques/ladder.ts';
import { hiddenSingleInLine, nakedSingle } from '../sudoku/techniques/singles.ts';
import { describeBand } from './band.ts';
import { addsClues, describe, type Order } from './order.ts';
import type { Proposal, Setter, Tries } from './setter.ts';

const { techniques }: Ladder = hintLadder;

/** In a plain 4x4, hidden singles in boxes do all the work. */
function mayNeedSingleInLine({ band, empty, variant }: Order): boolean {
  const isPlain = !variant && hasOnlyRoles(empty, 'row', 'column', 'box') && !!boxRowsOf(empty);
  return !(isPlain && empty.shape.rows <= 4) && (!band || band.most >= hiddenSingleInLine.leastRating);
}

/** The first technique that finds it. A hidden single has two, and takes the later if the order allows. */
const rungOf = (needs: Pattern, order: Order) =>
  needs === 'hidden_single' && mayNeedSingleInLine(order)
    ? techniques.findLastIndex(({ name }) => name === needs)
    : techniques.findIndex(({ patterns }) => patterns?.includes(needs));

/** In a killer, steps that read the cages do the work of any harder pattern in all but about one puzzle in a thousand. */
const HARDEST_AMONG_CAGES = 3;

/** The ratings that a puzzle may have if a technique is the hardest that its hints use. */
function ratingsFor({ name, leastRating, patterns = [] }: Technique): Band {
  if (leastRating >= simpleChain.leastRating) return { least: simpleChain.leastRating, most: TRIAL_RATING };
  // A hidden single, and a technique with a wider name than its pattern's, rate each step by its shape.
  const spread = patterns[0] !== name || leastRating === 1 ? 0.3 : 0;
  return { least: leastRating, most: toTenths(leastRating + spread) };
}

/** Refuses a pattern that the rest of an order plainly rules out. */
export function requireRoomFor(needs: Pattern, order: Order): void {
  const { empty, variant, band } = order;
  const refuse = (reason: string) => invalidRequest(`This ${describe(order)} cannot have needs=${needs}: ${reason}.`);
  const technique = techniques[rungOf(needs, order)];
  const { isPlain, hasDeadlyPatterns } = geometryOf(empty);
  const { leastSide = 0, leastRating } = technique;
  if (empty.shape.rows < leastSide) throw refuse(`below size=${leastSide}, a smaller pattern always does its work`);
  if (variant === 'killer' && leastRating > HARDEST_AMONG_CAGES)
    throw refuse(
      'its cages nearly always offer an easier step. Leave variant out, or order needs=naked_pair or an easier one',
    );
  if (variant === 'killer' && order.givens === 0 && leastRating <= nakedSingle.leastRating)
    throw refuse('that nearly always takes givens. Leave givens out');
  if (technique.assumesUniqueness && (!hasDeadlyPatterns || addsClues(order)))
    throw refuse('it argues that two values could swap places, which these rules may forbid');
  if (
    needs === 'direct_claiming' &&
    isPlain &&
    variant !== 'jigsaw' &&
    empty.shape.rows === 9 &&
    boxRowsOf(empty) === 3
  )
    throw refuse('with these boxes, direct pointing always does its work. Set variant=jigsaw');
  const own = ratingsFor(technique);
  if (band && (band.most < own.least || band.least > own.most))
    throw refuse(`that means ${describeBand(own)}, and the order is for ${describeBand(band)}`);
}

/** What each rung between the pattern's and the search's best adds to a `miss`. It outweighs any gap in ratings. */
const MISS_PER_RUNG = 10;

/** An order for a pattern as one for a band. */
function aimedAt(needs: Pattern, order: Order): Order {
  const rung = rungOf(needs, order);
  const last = techniques[rung];
  const top = last.leastRating;
  const isNeeded = (deduction: Deduction | undefined) =>
    deduction !== undefined && patternOf({ deduction, technique: last }, deduction.explain()) === needs;
  const rerated = (technique: Technique): Technique => ({
    ...technique,
    leastRating: Math.min(technique.leastRating, top),
    find(board, budget, below) {
      const found = technique.find(board, budget, below);
      const rating = technique === last && isNeeded(found) ? top : Math.min(found?.rating ?? 0, toTenths(top - 0.1));
      return found && { ...found, rating };
    },
  });
  const ladder = { ...hintLadder, techniques: techniques.slice(0, rung + 1).map(rerated) };
  // A rare pattern is reached by climbing: the harder the step that is taken while it is on offer, the sooner none will be.
  function distanceOf(model: Model, budget: Budget): number {
    const runner = new Runner(ladder, model, true, budget);
    let nearest = 0;
    for (let move = runner.easiest(); move?.technique; move = runner.easiest()) {
      if (move.deduction.rating === top) return 0;
      const reached = ladder.techniques.indexOf(move.technique);
      if (reached > nearest && !move.technique.isSingle && isNeeded(last.find(runner.board, budget, Infinity)))
        nearest = reached;
      runner.apply(move.deduction);
    }
    return MISS_PER_RUNG * (rung - nearest);
  }
  // Many trades of givens end where they began.
  const known = new Map<string, number>();
  function remembered(model: Model, budget: Budget): number {
    const key = model.givens.join();
    if (!known.has(key)) known.set(key, distanceOf(model, budget));
    return known.get(key) as number;
  }
  const aimed = { ...order, kind: { ...order.kind, ladder }, band: { least: top, most: top } };
  // Among cages or clues the givens come last, so there is nothing to climb by.
  return addsClues(order) ? aimed : { ...aimed, distanceOf: remembered };
}

export function* triesNeeding(needs: Pattern, setter: Setter, triesAt: (setter: Setter) => Tries): Tries {
  const { order, budget } = setter;
  const { kind, band } = order;
  const tries = triesAt({ ...setter, order: aimedAt(needs, order) });
  function confirmed(proposal: Proposal): Proposal | undefined {
    const model = withGivens(proposal.empty, proposal.puzzle);
    for (const keepsMarks of [true, false])
      if (!isHardest(needs, hintsFor(kind, model, proposal.solution, keepsMarks, budget))) return undefined;
    const grade = rate(kind, model, budget);
    return !band || (grade.rating >= band.least && grade.rating <= band.most) ? { ...proposal, grade } : undefined;
  }
  for (;;) {
    const proposal = tries.next().value;
    yield proposal?.miss === 0 ? confirmed(proposal) : undefined;
  }
}

function isHardest(needs: Pattern, steps: GridStep[]): boolean {
  const hardest = Math.max(...steps.map(({ rating }) => rating));
  return steps.some(({ pattern, rating }) => pattern === needs && rating === hardest);
}

/** All the steps of a player who follows hints from the start, and who sends back their removals or does not. */
function hintsFor(kind: Kind, puzzle: Model, solution: Givens, keepsMarks: boolean, budget: Budget): GridStep[] {
  const indexOf = indexOfValue(puzzle);
  const all: GridStep[] = [];
  const removed: Mark[] = [];
  for (let model = puzzle; model.givens.includes(0); ) {
    const open = () => openHint(kind, model, true, removed, budget);
    const steps = nextSteps(open(), open, surveyOf(kind, model, [solution], budget));
    all.push(...steps);
    const givens = model.givens.slice();
    for (const step of steps) {
      for (const place of step.placed) givens[cellAt(place, model.shape)] = indexOf(place.value);
      for (const place of keepsMarks ? step.removed : [])
        removed.push({ cell: cellAt(place, model.shape), index: indexOf(place.value) });
    }
    model = withGivens(model, givens);
  }
  return all;
}
