// What clues add to chains. A candidate that is on turns off those that one of its clues then rules out, and the other way
// round, since the two cannot both be true: a weak link. In a dynamic chain a clue also narrows its cells as they lose candidates.
import type { Budget } from '../../../core/budget.ts';
import type { SudokuBoard } from '../board.ts';
import { effectsOn } from '../clues/clash.ts';
import { type Clue, cluesOf, optionsIn } from '../clues/clue.ts';
import { type Bits, isSingle, least, membersOf, only, rest, without } from '../sets.ts';
import { marksIn } from '../words.ts';

/** The number of a candidate in a graph. */
type Numbering = (cell: number, index: number) => number;

/** By candidate: those that cannot be true with it, each with the clue that says so. Empty if there are no clues. */
export function weakLinksOf(board: SudokuBoard, numberOf: Numbering, budget: Budget): Map<number, Clue>[] {
  const links: Map<number, Clue>[] = [];
  const link = (from: number, to: number, clue: Clue) => {
    links[from] ??= new Map();
    if (!links[from].has(to)) links[from].set(to, clue);
  };
  for (const clue of cluesOf(board.model).short) {
    for (const mark of marksIn(board, clue.cells)) {
      const own = numberOf(mark.cell, mark.index);
      for (const { cell, left } of effectsOn(board, clue, mark, budget)) {
        for (const index of membersOf(without(board.marks[cell], left))) {
          if (index === mark.index && board.sees(cell, mark.cell)) continue;
          budget.spend(10);
          link(own, numberOf(cell, index), clue);
          link(numberOf(cell, index), own, clue);
        }
      }
    }
  }
  return links;
}

export type Holds = (options: Bits[]) => boolean;

/** Of the options of a clue in a branch, few changes from the board's with which something still holds. */
export function changesBehind(board: SudokuBoard, clue: Clue, options: Bits[], holds: Holds) {
  const original = optionsIn(board, clue.cells);
  let known = options;
  const restore = (at: number, set: Bits) => {
    if (set !== known[at] && holds(known.with(at, set))) known = known.with(at, set);
  };
  for (const at of options.keys()) restore(at, original[at]);
  for (const at of options.keys()) {
    if (isSingle(known[at])) continue;
    for (let gone = original[at] - known[at]; gone !== 0; gone = rest(gone)) restore(at, known[at] + only(least(gone)));
  }
  return clue.cells.map((cell, at) => ({ cell, left: known[at], gone: original[at] - known[at] }));
}
