// What follows from one clue. The solution fills the clue in one of the ways that its cells allow, so a candidate that no
// way uses can go, and so can one that would leave it no way. The techniques differ in how much they take to be known: nothing,
// the values that are placed on the clue, or its candidates.
import type { Budget } from '../../../core/budget.ts';
import { groupBy } from '../../../core/words.ts';
import { type Deduction, type Mark, placing, removing } from '../../../model/deduction.ts';
import type { SudokuBoard, SudokuTechnique } from '../board.ts';
import { type Bits, both, has, isSingle, least, only, sizeOf, without } from '../sets.ts';
import { marksAt, marksIn } from '../words.ts';
import { type Clue, cluesOf, isShort, lacking, optionsIn } from './clue.ts';
import { fill, glance, type Narrowing, narrowFully } from './narrow.ts';
import { tellNarrowing, tellPointing, tellSingle } from './tell.ts';

type Argue = (board: SudokuBoard, clue: Clue, rating: number, budget: Budget) => Deduction | undefined;

/** Tries each clue whose cells have changed since it last gave nothing. */
export function overClues(
  name: string,
  rating: number,
  argue: Argue,
  cluesFor = (board: SudokuBoard, _: Budget) => cluesOf(board.model).uncaged,
): SudokuTechnique {
  function deduce(board: SudokuBoard, clue: Clue, budget: Budget): Deduction | undefined {
    const deduction = argue(board, clue, rating, budget);
    if (deduction) deduction.again = (other) => deduce(other as SudokuBoard, clue, budget);
    return deduction;
  }
  return {
    name,
    leastRating: rating,
    needsClues: true,
    find(board, budget) {
      const clues = cluesFor(board, budget);
      const { cellChanged, marks } = board;
      const missedAt = board.kept(deduce, 0, 0, (): number[] => []);
      budget.spend(2 * clues.length);
      for (let at = 0; at < clues.length; at++) {
        const since = missedAt[at] ?? 0;
        const { cells } = clues[at];
        if (!cells.some((cell) => cellChanged[cell] > since)) continue;
        const deduction = cells.some((cell) => marks[cell] !== 0) && deduce(board, clues[at], budget);
        if (deduction) return deduction;
        missedAt[at] = board.changes;
      }
      return undefined;
    },
  };
}

const lostIn = (board: SudokuBoard, { cells }: Clue, left: Bits[] | undefined): Mark[] =>
  left ? cells.flatMap((cell, place) => marksIn(board, [cell], without(board.marks[cell], left[place]))) : [];

const placedOn = ({ placed }: SudokuBoard, { cells, open }: Clue): Bits[] =>
  cells.map((cell, place) => (placed[cell] === 0 ? open[place] : only(placed[cell])));

/** What a clue leaves when only the values placed on it are known. It is kept until another is placed. */
function remainderOf(board: SudokuBoard, clue: Clue, budget: Budget): Bits[] | undefined {
  const filled = clue.cells.reduce((count, cell) => count + +(board.placed[cell] !== 0), 0);
  const derive = () => (filled === 0 ? limitsOf(clue, budget) : glance(clue, placedOn(board, clue), budget));
  return board.kept(clue, 0, filled, derive);
}

const limitsOf = (clue: Clue, budget: Budget) => (clue.limits ??= glance(clue, clue.open, budget));

/** A reader can check so many values against a cell's houses, with no pencil marks. */
const MAX_OPTIONS = 3;

export const clueSingle = overClues('clue_single', 1.3, (board, clue, rating, budget) => {
  const left = remainderOf(board, clue, budget) ?? [];
  const fitting = (place: number) => both(left[place], board.marks[clue.cells[place]]);
  const place = left.findIndex((set, at) => sizeOf(set) <= MAX_OPTIONS && isSingle(fitting(at)));
  if (place < 0) return undefined;
  const mark = { cell: clue.cells[place], index: least(fitting(place)) };
  return placing(rating, mark, () => tellSingle(board, clue, placedOn(board, clue), mark, budget));
});

export const clueLimits = overClues('clue_limits', 1.3, (board, clue, rating, budget) => {
  const removed = lostIn(board, clue, limitsOf(clue, budget));
  return removing(rating, removed, () => tellNarrowing(board, [clue], () => clue.open, glance, removed, budget));
});

export const clueRemainder = overClues('clue_remainder', 1.4, (board, clue, rating, budget) => {
  const lost = (one: Clue) => lostIn(board, one, remainderOf(board, one, budget));
  if (lost(clue).length === 0) return undefined;
  // A value bears on all its neighbours under one rule, and that is one thought.
  const source = clue.cells.find((cell) => board.placed[cell] !== 0);
  const isAlike = (other: Clue) => other.rule === clue.rule && other.cells.length === 2 && lost(other).length > 0;
  const clues = source !== undefined && isAlike(clue) ? cluesOf(board.model).byCell[source].filter(isAlike) : [clue];
  const removed = [...new Map(clues.flatMap(lost).map((mark) => [`${mark.cell} ${mark.index}`, mark])).values()];
  const known = (one: Clue) => placedOn(board, one);
  return removing(rating, removed, () => tellNarrowing(board, clues, known, glance, removed, budget));
});

export const fromCandidates =
  (narrowing: Narrowing): Argue =>
  (board, clue, rating, budget) => {
    const options = optionsIn(board, clue.cells);
    const removed = lostIn(board, clue, narrowing(clue, options, budget));
    return removing(rating, removed, () => tellNarrowing(board, [clue], () => options, narrowing, removed, budget));
  };

export const clueCandidates = overClues('clue_candidates', 2.4, fromCandidates(glance));
export const clueCombination = overClues('clue_combination', 3.1, fromCandidates(narrowFully));

export const cluePointing = overClues('clue_pointing', 2.7, (board, clue, rating, budget) => {
  const { cells } = clue;
  if (!isShort(clue) && cells.filter((cell) => board.placed[cell] === 0).length > board.side) return undefined;
  const options = optionsIn(board, cells);
  /** Those found so far, which often show that another value is not needed either. */
  const ways: Bits[][] = [];
  for (let index = 1; index <= board.side; index++) {
    const holders = cells.filter((cell) => board.allows(cell, index));
    if (holders.length < 2) continue;
    const outside = new Set(
      holders.flatMap((cell) => board.geometry.peers[cell].filter((peer) => board.allows(peer, index))),
    );
    budget.spend(holders.length * (3 * board.side + 5 * outside.size));
    const seenFrom = (cell: number) => holders.filter((holder) => board.sees(cell, holder));
    const onlookers = [...outside].filter((cell) => !cells.includes(cell) && seenFrom(cell).length > 1);
    for (const [onlooker] of groupBy(onlookers, (cell) => `${seenFrom(cell)}`).values()) {
      const seen = seenFrom(onlooker);
      // With all of a house's places, it is plain pointing or claiming.
      if (board.housesOf(seen).some((house) => sizeOf(board.placesIn(house, index)) === seen.length)) continue;
      if (ways.some((way) => seen.every((cell) => !has(way[cells.indexOf(cell)], index)))) continue;

      const way = fill(clue, lacking(clue, options, seen, index), budget);
      if (way) {
        ways.push(way);
        continue;
      }
      return removing(rating, board.seenByAll(seen, index), () =>
        tellPointing(board, clue, marksAt(seen, index), budget),
      );
    }
  }
  return undefined;
});
