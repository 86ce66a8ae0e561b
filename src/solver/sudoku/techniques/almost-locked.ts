// Some n cells of a house that have n + 1 candidates between them are an almost locked set: they hold all of those but one.
import type { Budget } from '../../core/budget.ts';
import { groupBy, listed } from '../../core/words.ts';
import { type Mark, removing, type Words } from '../../model/deduction.ts';
import { easiestOf, type SudokuBoard } from './board.ts';
import { lengthBonus } from './chains/graph.ts';
import { cellsAt, type House } from './geometry.ts';
import { overlapsOf } from './intersections.ts';
import { type Bits, both, either, findSubset, has, membersOf, setOf, sizeOf, without } from './sets.ts';
import { marksAt, marksIn, wordsFor } from './words.ts';

/** That of a mixed chain, to which the number of cells adds as a chain's length does. */
const RATING = 7;

export interface CellSet {
  house: House;
  cells: number[];
  values: Bits;
}

/** The sets of a house's cells that have `spare` more candidates than cells, smallest first. */
function setsIn(board: SudokuBoard, house: House, spare: number, budget: Budget, among?: Bits): CellSet[] {
  const sets: CellSet[] = [];
  const marks = board
    .marksByPosition(house)
    .map((own, position) => (among === undefined || has(among, position) ? own : 0));
  // In a larger grid there would be millions.
  const most = Math.min(board.blanks[house.id] - spare, board.side > 9 ? 4 : 8);
  for (let size = 1; size <= most; size++) {
    findSubset(marks, size, size + spare, budget, (positions, values) => {
      budget.spend(10);
      sets.push({ house, cells: cellsAt(house, positions), values });
    });
  }
  return sets;
}

const holdersIn = (board: SudokuBoard, cells: number[], index: number) =>
  cells.filter((cell) => board.allows(cell, index));

// ALS-XZ. If every x of one such set sees every x of another, one of the two lacks x, and so holds all its other values.
// So a value z that both have is in one of them, and a cell that sees all its places there lacks it. With two values like
// x, each set lacks one of those: both are placed, and each set holds all its other values.

/** `linked` are the one or two values that the sets cannot both hold. */
export function tellSets(board: SudokuBoard, sets: CellSet[], linked: number[], removed: Mark[]): Words {
  const say = wordsFor(board);
  const premises = sets.map(({ house, cells, values }) =>
    cells.length > 1
      ? `${say.cells(cells)} (in ${house.name}) hold all but one of ${say.values(values)}`
      : `${say.cells(cells)} is ${say.values(values, 'or')}`,
  );
  const seeing = listed(linked.map((index) => `every ${say.value(index)}`));
  const losers = setOf(removed.map(({ index }) => index));
  const result =
    linked.length === 1
      ? `so one set lacks ${say.value(linked[0])} and holds ${say.values(losers)}, and a cell that sees all such places in both does not`
      : 'so each set holds one of those two and all its other values, and a cell that sees all the places left for a value does not';
  const [a, b] = sets.map(
    ({ cells }) =>
      (index: number) =>
        marksAt(holdersIn(board, cells, index), index),
  );
  const far = linked[1] ?? removed[0].index;
  return {
    text: `${premises.join(', and ')}. In the first set, ${seeing} sees all those of the second, ${result}: ${say.removal(removed)}.`,
    because: sets.flatMap(({ cells }) => marksIn(board, cells)),
    links: [
      { from: a(far), to: a(linked[0]), strong: true },
      { from: a(linked[0]), to: b(linked[0]), strong: false },
      { from: b(linked[0]), to: b(far), strong: true },
      ...(linked.length > 1 ? [{ from: b(far), to: a(far), strong: false }] : []),
    ],
  };
}

export const alsXz = easiestOf({ name: 'als_xz', leastRating: RATING }, (board, budget, offer) => {
  const { side } = board;
  // Cells that lie in two houses are one set.
  const distinct = new Map(
    board.geometry.houses.flatMap((house) => setsIn(board, house, 1, budget)).map((set) => [set.cells.join(), set]),
  );
  const sets = [...distinct.values()].map((set, id) => {
    const holders: number[][] = [];
    const seen: Mark[][] = [];
    for (const index of membersOf(set.values)) {
      holders[index] = holdersIn(board, set.cells, index);
      seen[index] = board.seenByAll(holders[index], index);
    }
    budget.spend(4 * side * set.cells.length);
    return { set, id, holders, seen };
  });
  const byFirstHolder = groupBy(
    sets.flatMap((each) => membersOf(each.set.values).map((index) => ({ each, index }))),
    ({ each, index }) => each.holders[index][0] * side + index,
  );
  for (const a of sets) {
    const partners = new Map<typeof a, number[]>();
    for (const index of membersOf(a.set.values)) {
      for (const { cell } of a.seen[index]) {
        for (const { each: b } of byFirstHolder.get(cell * side + index) ?? []) {
          budget.spend(3);
          if (b.id < a.id || !b.holders[index].every((holder) => board.seesAll(holder, a.holders[index]))) continue;
          partners.get(b)?.push(index) ?? partners.set(b, [index]);
        }
      }
    }
    for (const [b, linked] of partners) {
      budget.spend(20);
      const seenByBoth = (index: number) => a.seen[index].filter(({ cell }) => board.seesAll(cell, b.holders[index]));
      const others = (values: Bits) => membersOf(without(values, setOf(linked)));
      const found =
        linked.length === 1
          ? others(both(a.set.values, b.set.values)).flatMap(seenByBoth)
          : [
              ...linked.flatMap(seenByBoth),
              ...[a, b].flatMap(({ set, seen }) => others(set.values).flatMap((index) => seen[index])),
            ];
      if (found.length === 0) continue;
      const removed = [...new Map(found.map((mark) => [mark.cell * side + mark.index, mark])).values()];
      const rating = RATING + lengthBonus(a.set.cells.length + b.set.cells.length + 2);
      offer(removing(rating, removed, () => tellSets(board, [a.set, b.set], linked, removed)));
    }
  }
});

// Sue de Coq. Take some cells where a line crosses a box, with at least two more candidates than cells, and some more cells
// of the line and of the box, which share none of those candidates. No value can stand twice among them all, unless both
// the line's cells and the box's have it, and then it counts twice. If there are just as many values as cells, all are used.

export const sueDeCoq = easiestOf({ name: 'sue_de_coq', leastRating: RATING }, (board, budget, offer) => {
  const helpers = board.geometry.houses.map((house) => [1, 2].flatMap((spare) => setsIn(board, house, spare, budget)));
  for (const { base: box, cover: line, inBase } of overlapsOf(board.model).fromBoxes) {
    for (const core of [2, 3, 4, 5, 6].flatMap((spare) => setsIn(board, box, spare, budget, inBase))) {
      if (core.cells.length < 2) continue;
      /** How many of the core's values a set is sure to use up. */
      const gainOf = ({ cells, values }: CellSet) => cells.length - sizeOf(without(values, core.values));
      const spare = sizeOf(core.values) - core.cells.length;
      const [inLine, inBox] = [line, box].map(({ id }) =>
        helpers[id].filter(
          (set) => gainOf(set) > 0 && gainOf(set) < spare && !set.cells.some((cell) => core.cells.includes(cell)),
        ),
      );
      budget.spend(3 * (helpers[line.id].length + helpers[box.id].length) + 2 * inLine.length * inBox.length);
      for (const a of inLine) {
        for (const b of inBox) {
          if (both(both(a.values, b.values), core.values) !== 0 || gainOf(a) + gainOf(b) !== spare) continue;
          if (a.cells.some((cell) => b.cells.includes(cell))) continue;
          offer(concludeSueDeCoq(board, core, a, b));
        }
      }
    }
  }
});

function concludeSueDeCoq(board: SudokuBoard, core: CellSet, a: CellSet, b: CellSet) {
  const cells = [...core.cells, ...a.cells, ...b.cells];
  const usedIn = (own: CellSet, other: CellSet) => either(own.values, without(core.values, other.values));
  const [inLine, inBox] = [usedIn(a, b), usedIn(b, a)];
  const removed = [...new Set([...a.house.cells, ...b.house.cells])].flatMap((cell) => {
    const lost = either(board.isIn(cell, a.house) ? inLine : 0, board.isIn(cell, b.house) ? inBox : 0);
    return cells.includes(cell) ? [] : marksIn(board, [cell], lost);
  });
  return removing(RATING + lengthBonus(cells.length + 2), removed, () => {
    const say = wordsFor(board);
    const twice = both(a.values, b.values);
    const repeats =
      twice === 0 ? 'none can stand twice' : `only ${say.values(twice)} can stand twice, once in each house`;
    return {
      text:
        `${say.cells(core.cells)}, with ${say.cells(a.cells)} in ${a.house.name} and ${say.cells(b.cells)} in ${b.house.name}, ` +
        `are ${cells.length} cells with only ${say.values(either(inLine, inBox))}, of which ${repeats}. ` +
        `So they use up ${say.values(inLine)} in ${a.house.name}, and ${say.values(inBox)} in ${b.house.name}: ${say.removal(removed)}.`,
      because: marksIn(board, cells),
    };
  });
}
