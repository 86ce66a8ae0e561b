// Some n cells of a house that have n + 1 candidates between them are an almost locked set: they hold all of those but one.
import type { Budget } from '../../core/budget.ts';
import { filled, lowestBit } from '../../core/numbers.ts';
import { listed } from '../../core/words.ts';
import { type Board, type Deduction, isSame, type Mark, removing, type Words } from '../../model/deduction.ts';
import { easiestOf, type SudokuBoard } from './board.ts';
import { lengthBonus } from './chains/graph.ts';
import { cellsAt, type House } from './geometry.ts';
import { overlapsOf } from './intersections.ts';
import { type Bits, both, either, has, least, membersOf, only, rest, setOf, sizeOf, without } from './sets.ts';
import { marksAt, marksIn, wordsFor } from './words.ts';

/** That of a mixed chain, to which the number of cells adds as a chain's length does. */
const RATING = 7;

interface CellSet {
  house: House;
  cells: number[];
  values: Bits;
}

/** The sets of a house's cells, or of those `among` some positions, that have `fewest` to `most` more candidates than cells. */
function setsIn(
  board: SudokuBoard,
  house: House,
  fewest: number,
  most: number,
  budget: Budget,
  among?: Bits,
): CellSet[] {
  const { marks } = board;
  const blanks: number[] = [];
  for (let at = 0; at < board.side; at++)
    if (rest(marks[house.cells[at]]) !== 0 && (among === undefined || has(among, at))) blanks.push(at);
  // In a larger grid there would be millions.
  const maxCells = board.side > 9 ? 4 : 8;
  const sets: CellSet[] = [];
  const extend = (from: number, size: number, before: Bits, known: Bits) => {
    budget.spend(5 * (blanks.length - from));
    for (let next = from; next < blanks.length; next++) {
      const values = either(known, marks[house.cells[blanks[next]]]);
      const positions = before + only(blanks[next]);
      const spare = sizeOf(values) - size;
      if (spare >= fewest && spare <= most) sets.push({ house, cells: cellsAt(house, positions), values });
      if (size < maxCells && spare + size <= maxCells + most) extend(next + 1, size + 1, positions, values);
    }
  };
  extend(0, 1, 0, 0);
  return sets;
}

/** What is worked out about a house, and kept until one of its cells changes. */
const perHouse =
  <Derived>(derive: (board: SudokuBoard, house: House, budget: Budget) => Derived) =>
  (board: SudokuBoard, house: House, budget: Budget): Derived =>
    board.kept(derive, house.id, board.houseChanged[house.id], () => derive(board, house, budget));

/** The sets with one or two more candidates than cells. */
const looseSetsIn = perHouse((board, house, budget) => setsIn(board, house, 1, 2, budget));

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
  const both = sets.flatMap(({ cells }) => cells);
  const placesOf = (index: number, joint?: 'or') => say.cells([...new Set(holdersIn(board, both, index))], joint);
  const seeing = linked.map((index) => `the ${say.value(index)}s in ${placesOf(index)} see each other`);
  const losers = [...new Set(removed.map(({ index }) => index))];
  const result =
    linked.length === 1
      ? `one of the two sets lacks ${say.value(linked[0])}, and holds all its other values; ` +
        `so ${listed(losers.map((index) => `${say.value(index)} is in ${placesOf(index, 'or')}`))}, and in no cell that sees all those places`
      : `each of the two sets holds just one of ${say.values(setOf(linked))}, and all its other values; ` +
        'so a cell lacks either of those if it sees all its places in both sets, and another value if it sees all its places in one';
  const [a, b] = sets.map(
    ({ cells }) =>
      (index: number) =>
        marksAt(holdersIn(board, cells, index), index),
  );
  const far = linked[1] ?? removed[0].index;
  return {
    text: `${premises.join(', and ')}. As ${seeing.join(', and ')}, ${result}: ${say.removal(removed)}.`,
    because: sets.flatMap(({ cells }) => marksIn(board, cells)),
    links: [
      { from: a(far), to: a(linked[0]), strong: true },
      { from: a(linked[0]), to: b(linked[0]), strong: false },
      { from: b(linked[0]), to: b(far), strong: true },
      ...(linked.length > 1 ? [{ from: b(far), to: a(far), strong: false }] : []),
    ],
  };
}

const rateSets = (cellCount: number) => RATING + lengthBonus(2 + cellCount);

function concludeXz(board: SudokuBoard, a: CellSet, b: CellSet): Deduction | undefined {
  const cells = a.cells.concat(b.cells);
  const shared = membersOf(both(a.values, b.values));
  const linked = shared.filter((index) =>
    holdersIn(board, a.cells, index).every((cell) => board.seesAll(cell, holdersIn(board, b.cells, index))),
  );
  const seenBy = (indexes: number[], among: number[]) =>
    indexes.flatMap((index) => board.seenByAll(holdersIn(board, among, index), index));
  const others = (indexes: number[]) => indexes.filter((index) => !linked.includes(index));
  if (linked.length === 0) return undefined;
  const found =
    linked.length === 1
      ? seenBy(others(shared), cells)
      : [...seenBy(linked, cells), ...[a, b].flatMap((set) => seenBy(others(membersOf(set.values)), set.cells))];
  const removed = found.filter((mark, at) => found.findIndex((other) => isSame(mark, other)) === at);
  const deduction = removing(rateSets(cells.length), removed, () => tellSets(board, [a, b], linked, removed));
  const again = (other: Board) => {
    const isIntact = ({ cells, values }: CellSet) =>
      setOf(cells.flatMap((cell) => other.candidatesIn(cell))) === values;
    return isIntact(a) && isIntact(b) ? concludeXz(other as SudokuBoard, a, b) : undefined;
  };
  return deduction && { ...deduction, again };
}

interface AlmostLocked extends CellSet {
  /** The houses that hold all its cells. */
  houses: House[];
  /**
   * For each value, its candidates in the set, negated, and then those that see them all. A candidate is `cell * side + index`.
   * There are so many sets that a list for each value would be slow to make.
   */
  parts: number[];
}

/** Those that can have a partner, which takes two values whose places some candidate sees. */
const almostLockedIn = perHouse((board, house, budget) => {
  const { side, geometry } = board;
  const sets: AlmostLocked[] = [];
  for (const { cells, values } of looseSetsIn(board, house, budget)) {
    if (sizeOf(values) > cells.length + 1) continue;
    const houses = board.housesOf(cells);
    // Cells that lie in two houses are one set.
    if (houses[0] !== house) continue;
    budget.spend(3 * side * cells.length);
    const parts: number[] = [];
    let seenValues = 0;
    for (let left = values; left !== 0; left = rest(left)) {
      const index = least(left);
      const holders = holdersIn(board, cells, index);
      const before = parts.length;
      for (const cell of geometry.peers[holders[0]]) {
        if (!board.allows(cell, index) || !board.seesAll(cell, holders)) continue;
        if (parts.length === before) for (const holder of holders) parts.push(-(holder * side + index));
        parts.push(cell * side + index);
      }
      if (parts.length > before) seenValues++;
    }
    if (seenValues >= 2) sets.push({ house, cells, values, houses, parts });
  }
  return sets;
});

/** There are thousands of pairs, and few are of use. So each set tries 32 partners at once, as the bits of a word. */
export const alsXz = easiestOf({ name: 'als_xz', leastRating: RATING }, (board, budget, offer, since, canWin) => {
  const { houses } = board.geometry;
  // A pair is worth a look only if one of the two has changed.
  const [fresh, old]: AlmostLocked[][] = [[], []];
  const isNew = (cell: number) => board.cellChanged[cell] > since;
  for (const house of houses)
    for (const set of almostLockedIn(board, house, budget)) (set.cells.some(isNew) ? fresh : old).push(set);
  const sets = fresh.sort((a, b) => a.cells.length - b.cells.length).concat(old);
  /** Of 32 new sets: by candidate, those in which it sees every place of its value, and by house, those that lie in it. */
  const seeing = new Int32Array(board.marks.length * board.side + 1);
  const lyingIn = filled(houses.length, 0);
  for (let first = 0; first < fresh.length; first += 32) {
    seeing.fill(0);
    lyingIn.fill(0);
    budget.spend(5 * (sets.length - first));
    for (let id = first; id < sets.length; id++) {
      const set = sets[id];
      const own = id < Math.min(first + 32, fresh.length) ? 1 << (id - first) : 0;
      for (let at = 0; own !== 0 && at < set.houses.length; at++) lyingIn[set.houses[at].id] |= own;
      // Two sets of one house say no more than a naked set does.
      for (let left = meet(set.parts, own, seeing) & ~lyingIn[set.house.id]; left !== 0; left &= left - 1) {
        const other = sets[first + lowestBit(left)];
        if (!canWin(rateSets(other.cells.length + set.cells.length))) break;
        budget.spend(30 * board.side);
        offer(concludeXz(board, other, set));
      }
    }
  }
});

/**
 * Enters a set in `seeing` as its `own` bit, and returns its partners there. A partner is linked by one value, and by another
 * is linked too or has a candidate that sees both sets.
 */
function meet(parts: number[], own: number, seeing: Int32Array): number {
  let anyLinked = 0;
  let anyMet = 0;
  let partners = 0;
  for (let at = 0; at < parts.length; ) {
    let linked = -1;
    while (parts[at] < 0) linked &= seeing[-parts[at++]];
    let met = linked;
    for (; at < parts.length && parts[at] > 0; at++) {
      met |= seeing[parts[at]];
      seeing[parts[at]] |= own;
    }
    partners |= (linked & anyMet) | (met & anyLinked);
    anyLinked |= linked;
    anyMet |= met;
  }
  return partners;
}

// Sue de Coq. Take some cells where a line crosses a box, with at least two more candidates than cells, and some more cells
// of the line and of the box, which share none of those candidates. No value can stand twice among them all, unless both
// the line's cells and the box's have it, and then it counts twice. If there are just as many values as cells, all are used.

export const sueDeCoq = easiestOf({ name: 'sue_de_coq', leastRating: RATING }, (board, budget, offer, since) => {
  const helpersIn = (house: House) => looseSetsIn(board, house, budget);
  for (const { base: box, cover: line, inBase } of overlapsOf(board.model).fromBoxes) {
    if (Math.max(board.houseChanged[box.id], board.houseChanged[line.id]) <= since) continue;
    for (const core of setsIn(board, box, 2, board.side, budget, inBase)) {
      if (core.cells.length < 2) continue;
      /** How many of the core's values a set is sure to use up. */
      const gainOf = ({ cells, values }: CellSet) => cells.length - sizeOf(without(values, core.values));
      const spare = sizeOf(core.values) - core.cells.length;
      /** A helper has more of the core's values than it uses up, and must leave the other some. */
      const suits = (set: CellSet) => {
        const gain = gainOf(set);
        if (gain <= 0 || gain >= spare || sizeOf(without(core.values, set.values)) <= spare - gain) return false;
        return !set.cells.some((cell) => core.cells.includes(cell));
      };
      const inLine = helpersIn(line).filter(suits);
      const inBox = inLine.length > 0 ? helpersIn(box).filter(suits) : [];
      budget.spend(6 * helpersIn(line).length + 2 * inLine.length * inBox.length);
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
  return removing(rateSets(cells.length), removed, () => {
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
