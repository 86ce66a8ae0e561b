// Fits a variant's clues to few givens, or to a pattern, by hill climbing. Each change is made where a person would be
// stuck, and is kept if it leaves no more candidates there than before.
import { filled, sumOf } from '../core/numbers.ts';
import { gradeUpTo } from '../explain/rating.ts';
import { Runner } from '../explain/runner.ts';
import { type Givens, withGivens } from '../model/model.ts';
import { anySolution } from '../model/scatter.ts';
import type { Grade } from '../model/schema.ts';
import { type Layout, layClues, testOf } from './layout.ts';
import { neighboursIn } from './neighbours.ts';
import { fewerPlaces } from './places.ts';
import { reveal, type Setter } from './setter.ts';

const CHANGES_PER_ROUND = 200;

interface Fit extends Layout {
  puzzle: Givens;
  grade?: Grade;
  /** The cells that steps leave blank, and how many candidates those have in all. */
  stuck: number[];
  candidates: number;
}

/**
 * A puzzle that steps rated up to `most` solve, and which therefore has one solution. Its givens stand in the pattern
 * that was ordered, or else start as some of those in `crowded`.
 */
export function fitClues(setter: Setter, layout: Layout, most: number, round: number, crowded?: Givens) {
  const { order, random, budget } = setter;
  function judge(next: Layout, places: number[]): Fit {
    const puzzle = reveal(filled(next.solution.length, 0), places, next.solution);
    const runner = new Runner(order.kind.ladder, withGivens(next.empty, puzzle), false, budget);
    const grade = gradeUpTo(runner, most);
    const { board } = runner;
    const stuck = [...puzzle.keys()].filter((cell) => board.placed[cell] === 0);
    return { ...next, puzzle, grade, stuck, candidates: sumOf(stuck.map((cell) => board.candidatesIn(cell).length)) };
  }

  const first = crowded ? fewerPlaces(order.orbits, crowded, order.givens ?? 0, random) : order.pattern;
  if (!first) return undefined;
  let best = judge(layout, first);
  for (let stale = 0; !best.grade; stale++) {
    if (stale >= CHANGES_PER_ROUND * round) return undefined;
    const cell = random.pick(best.stuck);
    const places = [...best.puzzle.keys()].filter((each) => best.puzzle[each] !== 0);
    const change = random.below(order.pattern ? 2 : 3);
    const next =
      change === 2
        ? judge(best, moveGiven(setter, places, cell))
        : judge((change === 0 ? redraw : exchange)(setter, best, cell), places);
    if (next.candidates < best.candidates) stale = 0;
    if (next.candidates <= best.candidates) best = next;
  }
  return { ...best, grade: best.grade };
}

/** Draws the clues round a cell afresh. */
function redraw(setter: Setter, { solution, clues, empty }: Layout, cell: number): Layout {
  const near = [cell, ...neighboursIn(empty.shape.rows)[cell]];
  const far = clues.filter(({ circle, cells }) => ![...circle, ...cells].some((each) => near.includes(each)));
  return layClues(setter, solution, far);
}

/** Puts another value in a cell, lets the two values change places elsewhere as they must, and mends the clues. */
function exchange(setter: Setter, layout: Layout, cell: number): Layout {
  const { order, random, budget } = setter;
  const { solution, clues } = layout;
  const value = random.pick(solution);
  const rest = solution.map((own) => (own === value || own === solution[cell] ? 0 : own));
  const other = anySolution(order.kind, withGivens(order.empty, rest.with(cell, value)), budget);
  if (!other) return layout;
  return layClues(
    setter,
    other,
    clues.filter((clue) => testOf(setter, clue)(other)),
  );
}

/** Moves a given to a cell, with its images under the symmetry. */
function moveGiven({ order: { orbits }, random }: Setter, places: number[], cell: number): number[] {
  const added = orbits.find((orbit) => orbit.includes(cell)) ?? [];
  const [gone] = random.shuffle(orbits.filter((orbit) => orbit.length === added.length && places.includes(orbit[0])));
  return gone ? [...places.filter((place) => !gone.includes(place)), ...added] : places;
}
