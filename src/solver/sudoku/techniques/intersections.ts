// If all the places for a value in one house lie in a second house too, the second house gets its value from among them,
// and has it nowhere else. From a box this is called pointing, and from a line claiming. The direct forms place a hidden
// single that those removals would leave, and remove nothing. Where diagonals, regions, cages or a knight's moves bend the lines of
// sight, a cell can see all the places without sharing one house with them, and it loses the value just the same.
import type { Budget } from '../../core/budget.ts';
import { filled } from '../../core/numbers.ts';
import { listed } from '../../core/words.ts';
import type { Deduction, Mark } from '../../model/deduction.ts';
import { placing, removing } from '../../model/deduction.ts';
import { constraintsOf, perRules } from '../../model/model.ts';
import { type SudokuBoard, type SudokuTechnique, unlessVisited, type Visit } from './board.ts';
import { cellsAt, geometryOf, type House } from './geometry.ts';
import { type Bits, both, isSingle, least, only, rest, without } from './sets.ts';
import { marksAt, wordsFor } from './words.ts';

/** Two houses that share cells, with the positions of those cells in each. */
interface Overlap {
  base: House;
  cover: House;
  inBase: Bits;
  inCover: Bits;
}

export const overlapsOf = perRules((model) => {
  const { houses, memberships } = geometryOf(model);
  // By house, and then by any other: the positions in the first of the cells that they share.
  const shared = houses.map(({ cells }) => {
    const sets = filled(houses.length, 0);
    cells.forEach((cell, position) => {
      for (const { house } of memberships[cell]) sets[house.id] += only(position);
    });
    return sets;
  });
  const all: Overlap[] = [];
  for (const base of houses) {
    for (const cover of houses) {
      const inBase = shared[base.id][cover.id];
      if (base !== cover && rest(inBase) !== 0) all.push({ base, cover, inBase, inCover: shared[cover.id][base.id] });
    }
  }
  const ofLines = (fromBox: boolean) =>
    ['column', 'row', 'diagonal', 'cage', 'other'].flatMap((role) =>
      all.filter(({ base, cover }) => (fromBox ? base.isBox && cover.role === role : base.role === role)),
    );
  return {
    fromBoxes: ofLines(true),
    fromLines: ofLines(false),
    byBase: houses.map((house) => all.filter(({ base }) => base === house)),
    byCover: houses.map((house) => all.filter(({ cover }) => cover === house)),
  };
});

type Conclude = (board: SudokuBoard, overlap: Overlap, index: number, rating: number) => Deduction | undefined;

const intersection = (name: string, rating: number, from: 'fromBoxes' | 'fromLines', conclude: Conclude) => ({
  name,
  leastRating: rating,
  find(board: SudokuBoard, budget: Budget, since: number, visit?: Visit) {
    const overlaps = overlapsOf(board.model)[from];
    for (let index = 1; index <= board.side; index++) {
      if (board.valueChanged[index] <= since) continue;
      budget.spend(overlaps.length >> 1);
      for (const overlap of overlaps) {
        const places = board.placesIn(overlap.base, index);
        const isLocked = rest(places) !== 0 && both(places, overlap.inBase) === places;
        if (!isLocked) continue;
        if (without(board.placesIn(overlap.cover, index), overlap.inCover) === 0) continue;
        const deduction = unlessVisited(conclude(board, overlap, index, rating), visit);
        if (deduction) return deduction;
      }
    }
    return undefined;
  },
});

function premise(board: SudokuBoard, { base, cover }: Overlap, index: number): string {
  const say = wordsFor(board);
  return `In ${base.name}, ${say.value(index)} fits only in ${say.cells(board.cellsFor(base, index))}, which lie in ${cover.name}.`;
}

const removeFromCover: Conclude = (board, overlap, index, rating) => {
  const { base, cover, inCover } = overlap;
  const removed = marksAt(cellsAt(cover, without(board.placesIn(cover, index), inCover)), index);
  return removing(rating, removed, () => ({
    text: `${premise(board, overlap, index)} So the rest of ${cover.name} cannot have it: ${wordsFor(board).removal(removed)}.`,
    because: marksAt(board.cellsFor(base, index), index),
  }));
};

const placeSingle: Conclude = (board, overlap, index, rating) => {
  const { base, cover } = overlap;
  for (const { base: other, inBase } of overlapsOf(board.model).byCover[cover.id]) {
    if (other === base || other.role !== base.role) continue;
    const places = board.placesIn(other, index);
    const left = without(places, inBase);
    if (left === places || !isSingle(left)) continue;
    const lost = cellsAt(other, places - left);
    // Only the two diagonals are of one role and cross.
    if (lost.some((cell) => base.cells.includes(cell))) continue;
    const cell = other.cells[least(left)];
    return placing(rating, { cell, index }, () => {
      const say = wordsFor(board);
      const result = `That keeps it out of ${say.cells(lost)}, so in ${other.name} it fits only in ${say.cell(cell)}.`;
      return {
        text: `${premise(board, overlap, index)} ${result}`,
        because: [...marksAt(board.cellsFor(base, index), index), ...marksAt(lost, 0)],
      };
    });
  }
  return undefined;
};

export const directPointing = intersection('direct_pointing', 1.7, 'fromBoxes', placeSingle);
export const directClaiming = intersection('direct_claiming', 1.9, 'fromLines', placeSingle);
export const pointing = intersection('pointing', 2.6, 'fromBoxes', removeFromCover);
export const claiming = intersection('claiming', 2.8, 'fromLines', removeFromCover);

/** The groups other than rows, columns and boxes by which some cells see others: ", counting the anti-knight rule,". */
function through(board: SudokuBoard, cells: number[], removed: Mark[]): string {
  const groups = constraintsOf(board.model, 'allDifferent');
  const linking = (a: number, b: number) => groups.find((group) => group.cells.includes(a) && group.cells.includes(b));
  const unusual = removed
    .flatMap(({ cell }) => cells.flatMap((other) => linking(cell, other) ?? []))
    .filter(({ role }) => role !== 'row' && role !== 'column' && role !== 'box');
  return unusual.length > 0 ? `, counting ${listed([...new Set(unusual.map(({ name }) => name))])},` : '';
}

export const commonPeer: SudokuTechnique = {
  name: 'common_peer',
  leastRating: 2.9,
  find(board, budget, since) {
    if (board.geometry.isPlain) return undefined;
    for (const house of board.geometry.houses) {
      budget.spend(board.side * board.side);
      for (let index = 1; index <= board.side; index++) {
        if (board.placesIn(house, index) === 0 || board.valueChanged[index] <= since) continue;
        const cells = board.cellsFor(house, index);
        const removed = board.seenByAll(cells, index);
        if (removed.length === 0) continue;
        return removing(2.9, removed, () => {
          const say = wordsFor(board);
          return {
            text: `In ${house.name}, ${say.value(index)} fits only in ${say.cells(cells)}. A cell that sees ${cells.length > 2 ? 'them all' : 'both'}${through(board, cells, removed)} cannot have it: ${say.removal(removed)}.`,
            because: marksAt(cells, index),
          };
        });
      }
    }
    return undefined;
  },
};
