// Refuses the orders that plainly cannot be met. The rest are left to the search.
import { Budget } from '../core/budget.ts';
import { invalidRequest } from '../core/errors.ts';
import { range } from '../core/numbers.ts';
import { plural } from '../core/words.ts';
import { TRIAL_RATING } from '../explain/runner.ts';
import { findConflicts } from '../model/conflicts.ts';
import { countSolutions } from '../model/count.ts';
import type { Band } from '../model/deduction.ts';
import { constraintsOf, groupsWithRole, indexOfInteger, type Model } from '../model/model.ts';
import { noSolutionError } from '../model/scatter.ts';
import { latticeOf } from '../path/lattice.ts';
import { boxRowsOf } from '../sudoku/areas.ts';
import { statedRulesOf } from '../sudoku/rules/stated.ts';
import { describeBand, EASIEST_CLUE } from './band.ts';
import { withoutRegions } from './jigsaw.ts';
import { EASIEST_BARE } from './killer.ts';
import { requireRoomFor } from './needs.ts';
import { addsClues, describe, type Order } from './order.ts';
import { canMake } from './places.ts';

/** The work, about 20 ms, in which a search may show that an order cannot be met. */
export const CHECK_WORK = 2_000_000;
/** Two solutions differ in at least two rows and two columns. */
const FEWEST_DIFFERENCES = 4;
/** By side: the fewest givens of a Sudoku with the usual boxes, as exhaustive searches have shown. */
const FEWEST_GIVENS: Record<number, number> = { 4: 4, 6: 8, 9: 17 };
/** Above this side, a search does not show in reasonable time that cages alone leave one solution. */
const MAX_SIDE_WITHOUT_GIVENS = 21;
const HARDEST_SINGLE = 2.3;
/** Up to here, each Sudoku technique has one rating, but for hidden singles. */
const SPARSE_SCALE_BELOW = 4;
const HIDDEN_SINGLE_RATINGS = [1.2, 1.5];
/** That of a cycle of four candidates. It is also a naked pair, or two strong links, and those are rated lower. */
const SHORTEST_CYCLE = 6.5;

export function requireFeasible(order: Order): void {
  const rules = order.variant === 'jigsaw' ? withoutRegions(order.empty) : order.empty;
  const [conflict] = findConflicts(order.kind, rules).listed;
  if (conflict) throw invalidRequest(`These rules have no solution. ${conflict.message}`);
  if (order.variant && hasConstraints(order)) requireRoomForVariant(order, rules);
  if (order.givens !== undefined) requirePossibleCount(order, order.givens);
  if (order.pattern) requireSoundPattern(order, order.pattern);
  if (order.needs) requireRoomFor(order.needs, order);
  if (order.band) requireReachable(order, order.band);
}

const hasConstraints = ({ empty }: Order) => statedRulesOf(empty).length > 0;

const isBareKiller = (order: Order) => order.variant === 'killer' && order.givens === 0 && !hasConstraints(order);

function requireRoomForVariant(order: Order, rules: Model): void {
  const budget = new Budget({ timeoutMs: Infinity });
  const count = budget.attempt(CHECK_WORK, () => countSolutions(order.kind, rules, 2, budget));
  if (count === 0) throw noSolutionError();
  if (count === 1 && addsClues(order)) {
    throw invalidRequest(
      `These rules alone have one solution, so a ${describe(order)} would not need its clues. Leave variant out.`,
    );
  }
}

const areaOf = ({ givens, shape }: Model) => givens.length - shape.holes.length;

/** A Sudoku with no rule but its boxes, which are not just its rows or its columns again. */
function isPlain(order: Order): boolean {
  const { name, variant, empty } = order;
  const height = name === 'sudoku' && !variant && !hasConstraints(order) && boxRowsOf(empty);
  return !!height && height > 1 && height < empty.shape.rows && groupsWithRole(empty, 'diagonal').length === 0;
}

function requirePossibleCount(order: Order, givens: number): void {
  const [fewest, area] = [fewestGivens(order), areaOf(order.empty)];
  const refuse = (fact: string) =>
    invalidRequest(
      `This ${describe(order)} ${fact}, and ${order.pattern ? 'pattern has' : 'the order is for'} ${givens}.`,
    );
  if (givens < fewest) throw refuse(`needs at least ${plural(fewest, 'given')}`);
  if (givens > area) throw refuse(`has room for only ${plural(area, 'given')}`);
  if (addsClues(order) && givens > area - FEWEST_DIFFERENCES) {
    throw refuse(`needs its clues only with up to ${area - FEWEST_DIFFERENCES} givens`);
  }
  if (isBareKiller(order) && order.empty.shape.rows > MAX_SIDE_WITHOUT_GIVENS) {
    throw invalidRequest(
      `A killer can do without givens only up to size=${MAX_SIDE_WITHOUT_GIVENS}: beyond that, it takes too long to prove that it has one solution. Leave givens out, and it gets a few.`,
    );
  }
  if (!canMake(givens, order.orbits)) {
    const count = plural(givens, 'given');
    throw invalidRequest(`This symmetry cannot make ${count} in this ${describe(order)}. Change givens or symmetry.`);
  }
}

function fewestGivens(order: Order): number {
  const { name, empty, keepEnds } = order;
  const side = empty.shape.rows;
  if (addsClues(order) || hasConstraints(order)) return 0;
  // Two values that are never given could change places.
  if (name === 'sudoku') return (isPlain(order) && FEWEST_GIVENS[side]) || side - 1;
  // A path could be walked backwards.
  if (name !== 'magic') return keepEnds ? Math.min(2, areaOf(empty)) : +(areaOf(empty) > 1);
  // A magic square could be turned, and a 3x3 mirrored about any one cell.
  // With any integers, only its lines settle cells: 2n of them, and one more with a sum.
  if (empty.values.length > 0) return side === 3 && empty.values.length === 9 ? 2 : +(empty.values.length > 1);
  return Math.max(0, side * (side - 2) - +(constraintsOf(empty, 'sum')[0].total !== undefined));
}

function requireSoundPattern(order: Order, pattern: number[]): void {
  const { empty, keepEnds } = order;
  if (keepEnds) {
    const lattice = latticeOf(empty);
    const places = pattern.map((cell) => lattice.gridCells.indexOf(cell));
    const canEnd = (first: number, last: number) =>
      lattice.colourAllows(first, 1) &&
      (!lattice.alternates || (lattice.distance(first, last) + lattice.area) % 2 === 1);
    if (!places.some((first) => places.some((last) => (first !== last || lattice.area === 1) && canEnd(first, last)))) {
      throw invalidRequest('No path can start and end on cells of this pattern. Change it, or leave keepEnds out.');
    }
  }
  if (empty.values.length === 0 && !settlesIntegers(order, pattern)) {
    throw invalidRequest('With any integers, givens in this pattern always leave some cell free. Move or add some.');
  }
  if (addsClues(order) && fallsToLastCells(empty, pattern)) {
    throw invalidRequest(
      `Givens in this pattern fill the grid by themselves, so a ${describe(order)} would not need its clues.`,
    );
  }
  if (!isPlain(order)) return;
  const side = empty.shape.rows;
  const height = boxRowsOf(empty) as number;
  for (const [lines, perBox, lineOf] of [
    ['rows', height, (cell: number) => Math.floor(cell / side)],
    ['columns', side / height, (cell: number) => cell % side],
  ] as const) {
    const used = new Set(pattern.map(lineOf));
    const bare = range(side).filter((line) => !used.has(line));
    const at = bare.findIndex((line, index) => Math.floor(line / perBox) === Math.floor(bare[index + 1] / perBox));
    if (at < 0) continue;
    throw invalidRequest(
      `pattern has no givens in ${lines} ${bare[at] + 1} and ${bare[at + 1] + 1}, which could change places.`,
    );
  }
}

/** Whether the blanks can be filled in turn, each as the last of a unit, whatever the givens are. */
function fallsToLastCells(empty: Model, pattern: number[]): boolean {
  const units = groupsWithRole(empty, 'row', 'column', 'box', 'region', 'diagonal');
  const known = new Set(pattern);
  for (let before = -1; before < known.size; ) {
    before = known.size;
    for (const { cells } of units) {
      const blanks = cells.filter((cell) => !known.has(cell));
      if (blanks.length === 1) known.add(blanks[0]);
    }
  }
  return known.size === empty.givens.length;
}

/** The lines are linear, so givens settle a square if and only if zeros in their places settle one that adds up to 0. */
function settlesIntegers({ kind, empty }: Order, pattern: number[]): boolean {
  const constraints = constraintsOf(empty, 'sum').map((line) => ({ ...line, total: line.total && 0 }));
  const givens = empty.givens.map((_, cell) => (pattern.includes(cell) ? indexOfInteger(0) : 0));
  return countSolutions(kind, { ...empty, constraints, givens }, 2, new Budget({ timeoutMs: Infinity })) === 1;
}

function requireReachable(order: Order, band: Band): void {
  const { name, empty, givens } = order;
  const refuse = (reason: string) =>
    invalidRequest(`This ${describe(order)} cannot have ${describeBand(band)}: ${reason}.`);
  if (givens === areaOf(empty)) {
    if (band.least > 0) throw refuse('with every cell given, it is rated 0');
    return;
  }
  if (band.most < 1) throw refuse('the easiest step is rated 1.0');
  if (givens && band.least > hardestForBlanks(order, areaOf(empty) - givens)) {
    throw refuse(`with ${plural(givens, 'given')}, there is too little to do`);
  }
  if (name !== 'sudoku') return;
  if (addsClues(order) && band.most < EASIEST_CLUE) {
    throw refuse(`the easiest step that uses its clues is rated ${EASIEST_CLUE.toFixed(1)}`);
  }
  if (isBareKiller(order) && band.most < EASIEST_BARE) throw refuse('that takes givens');
  const ratings = order.kind.ladder.techniques
    .filter((technique) => addsClues(order) || hasConstraints(order) || !technique.needsClues)
    .map(({ leastRating }) => leastRating);
  const isInBand = (rating: number) => rating >= band.least && rating <= band.most;
  if (band.most < SPARSE_SCALE_BELOW && ![...ratings, ...HIDDEN_SINGLE_RATINGS].some(isInBand)) {
    throw refuse('no technique is rated so');
  }
  if (band.least === SHORTEST_CYCLE && band.most === SHORTEST_CYCLE && !addsClues(order) && !hasConstraints(order)) {
    throw refuse('whatever such a step finds, an easier one does too. Set maxRating=6.6');
  }
}

const isPath = ({ empty }: Order) => constraintsOf(empty, 'path').length > 0;

function hardestForBlanks(order: Order, blanks: number): number {
  // Of under 4 blanks, one is the last in its line. That settles it, unless a magic sum is still unknown.
  if (blanks < (isPath(order) || order.empty.values.length === 0 ? 2 : 4)) return 1;
  // With so few, a puzzle that had no single would have two solutions.
  return blanks < (isPath(order) ? 3 : isPlain(order) ? 7 : 0) ? HARDEST_SINGLE : TRIAL_RATING;
}
