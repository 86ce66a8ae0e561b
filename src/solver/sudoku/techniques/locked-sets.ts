// If n cells of a house have only n candidates between them (a naked set), they use up those values, and the rest of the
// house has none of them. If n values have only n places in a house (a hidden set), they fill those cells, which have
// room for nothing else. The direct form places a hidden single that a hidden set would leave in its house.
import type { Budget } from '../../core/budget.ts';
import type { Deduction } from '../../model/deduction.ts';
import { placing, removing } from '../../model/deduction.ts';
import { type SudokuBoard, type SudokuTechnique, unlessVisited, type Visit } from './board.ts';
import { cellsAt, type House } from './geometry.ts';
import { type Bits, both, findSubset, has, isSingle, least, membersOf, without } from './sets.ts';
import { marksIn, wordsFor } from './words.ts';

/** Some values, and as many positions in a house, which hold just those values. */
interface LockedSet {
  house: House;
  values: Bits;
  positions: Bits;
}

type Conclude = (board: SudokuBoard, set: LockedSet) => Deduction | undefined;

/** A house with fewer than `leastBlanks` is passed over, since its other cells make a smaller set that does the same, unless all are wanted. */
const lockedSet = (
  name: string,
  leastRating: number,
  kind: 'naked' | 'hidden',
  size: number,
  leastBlanks: number,
  conclude: Conclude,
) => ({
  name,
  leastRating,
  leastSide: leastBlanks,
  find(board: SudokuBoard, budget: Budget, since: number, visit?: Visit) {
    for (const house of board.geometry.houses) {
      if ((board.blanks[house.id] < leastBlanks && !visit) || board.houseChanged[house.id] <= since) continue;
      const deduction =
        kind === 'naked'
          ? findSubset(board.marksByPosition(house), size, size, budget, (positions, values) =>
              unlessVisited(conclude(board, { house, values, positions }), visit),
            )
          : findSubset(board.placesByIndex(house), size, size, budget, (values, positions) =>
              unlessVisited(conclude(board, { house, values, positions }), visit),
            );
      if (deduction) return deduction;
    }
    return undefined;
  },
});

/** The places that a set's values have outside it. */
function placesOutside(board: SudokuBoard, { house, values, positions }: LockedSet) {
  const removed = [];
  for (const index of membersOf(values)) {
    for (const cell of cellsAt(house, without(board.placesIn(house, index), positions))) removed.push({ cell, index });
  }
  return removed;
}

const naked = (name: string, rating: number, size: number): SudokuTechnique =>
  lockedSet(name, rating, 'naked', size, 2 * size, (board, set) => {
    const removed = placesOutside(board, set);
    return removing(rating, removed, () => {
      const say = wordsFor(board);
      const cells = cellsAt(set.house, set.positions);
      return {
        text: `${say.cells(cells)} can hold only ${say.values(set.values)}, so they use up those values in ${set.house.name}: ${say.removal(removed)}.`,
        because: marksIn(board, cells),
      };
    });
  });

function explainHidden(board: SudokuBoard, { house, values, positions }: LockedSet, result: string) {
  const say = wordsFor(board);
  const cells = cellsAt(house, positions);
  return {
    text: `In ${house.name}, the values ${say.values(values)} fit only in ${say.cells(cells)}, so those cells hold nothing else${result}.`,
    because: marksIn(board, cells, values),
  };
}

const hidden = (name: string, rating: number, size: number): SudokuTechnique =>
  lockedSet(name, rating, 'hidden', size, 2 * size + 1, (board, set) => {
    const cells = cellsAt(set.house, set.positions);
    if (cells.every((cell) => without(board.marks[cell], set.values) === 0)) return undefined;
    const removed = marksIn(board, cells).filter(({ index }) => !has(set.values, index));
    return removing(rating, removed, () => explainHidden(board, set, `: ${wordsFor(board).removal(removed)}`));
  });

const directHidden = (name: string, rating: number, size: number): SudokuTechnique =>
  lockedSet(name, rating, 'hidden', size, size + 1, (board, set) => {
    for (let index = 1; index <= board.side; index++) {
      const places = board.placesIn(set.house, index);
      const left = without(places, set.positions);
      if (both(places, set.positions) === 0 || !isSingle(left)) continue;
      const cell = set.house.cells[least(left)];
      return placing(rating, { cell, index }, () => {
        const say = wordsFor(board);
        return explainHidden(board, set, `. That leaves only ${say.cell(cell)} for ${say.value(index)}`);
      });
    }
    return undefined;
  });

export const directHiddenPair = directHidden('direct_hidden_pair', 2, 2);
export const directHiddenTriple = directHidden('direct_hidden_triple', 2.5, 3);
export const nakedPair = naked('naked_pair', 3, 2);
export const nakedTriple = naked('naked_triple', 3.6, 3);
export const nakedQuad = naked('naked_quad', 5, 4);
export const hiddenPair = hidden('hidden_pair', 3.4, 2);
export const hiddenTriple = hidden('hidden_triple', 4, 3);
export const hiddenQuad = hidden('hidden_quad', 5.4, 4);
