import type { Budget } from '../../../core/budget.ts';
import type { Mark } from '../../../explain/deduction.ts';
import type { SudokuBoard } from '../board.ts';
import { type Bits, both, either, has, membersOf, only, without } from '../sets.ts';
import { marksAt, marksIn, wordsFor } from '../words.ts';
import { sumsOf } from './sums.ts';
import { type Remainder, remainderOf, type Way } from './ways.ts';

/** By cell, the candidates that would go. */
export type Losses = Map<number, Bits>;

export const holdersOf = ({ cells }: Remainder, { options }: Way, index: number): number[] =>
  cells.filter((_, place) => has(options[place], index));

/** What a way takes from its own cells, and from those that see every place where it may put a value. */
export function lossesOf(board: SudokuBoard, remainder: Remainder, way: Way, budget: Budget): Losses {
  const losses: Losses = new Map();
  for (const index of membersOf(way.values)) {
    budget.spend(10 * board.side);
    const holders = holdersOf(remainder, way, index);
    for (const cells of remainder.isSet ? [holders] : holders.map((cell) => [cell])) {
      for (const { cell } of board.seenByAll(cells, index))
        losses.set(cell, either(losses.get(cell) ?? 0, only(index)));
    }
  }
  for (const [place, cell] of remainder.cells.entries())
    losses.set(cell, without(board.marks[cell], way.options[place]));
  return losses;
}

/** Something that a way would make impossible. `tell` goes on from "would leave". */
export interface Clash {
  tell(): string;
  because(): Mark[];
}

export function clashOf(board: SudokuBoard, own: Remainder, losses: Losses, budget: Budget): Clash | undefined {
  const say = wordsFor(board);
  const lostBy = (cell: number) => losses.get(cell) ?? 0;
  budget.spend(30 * losses.size);
  for (const [cell, lost] of losses) {
    if (lost === board.marks[cell])
      return { tell: () => `nothing for ${say.cell(cell)}`, because: () => marksIn(board, [cell]) };
  }
  for (const [cell, lost] of losses) {
    for (const index of membersOf(lost)) {
      for (const { house } of board.layout.seats[cell]) {
        if (house.cells.some((other) => board.allows(other, index) && !has(lostBy(other), index))) continue;
        return {
          tell: () => `no place for ${say.value(index)} in ${house.name}`,
          because: () => marksAt(board.cellsFor(house, index), index),
        };
      }
    }
  }
  for (const sum of sumsOf(board.model).cages) {
    if (sum === own.sum || !('cage' in sum.source) || !sum.plus.some(lostBy)) continue;
    const { cells, ways, total } = remainderOf(board, sum, budget);
    const isBroken = ({ values, options }: Way) => {
      const left = options.map((set, place) => without(set, lostBy(cells[place])));
      return left.includes(0) || both(left.reduce(either), values) !== values;
    };
    if (ways.length === 0 || !ways.every(isBroken)) continue;
    const { name } = sum.source.cage;
    return {
      tell: () => `no way to make ${total} in ${say.cells(cells)}, of ${name}`,
      because: () => marksIn(board, cells),
    };
  }
  return undefined;
}
