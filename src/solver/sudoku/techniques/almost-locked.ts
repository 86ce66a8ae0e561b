// Some n cells of a house that have n + 1 candidates between them are an almost locked set: they hold all of those but one.
import type { Budget } from '../../core/budget.ts';
import { range, sumOf } from '../../core/numbers.ts';
import { listed } from '../../core/words.ts';
import { type Board, type Deduction, isSame, type Mark, removing, type Words } from '../../model/deduction.ts';
import { easiestOf, type SudokuBoard } from './board.ts';
import { lengthBonus } from './chains/graph.ts';
import { cellsAt, type House } from './geometry.ts';
import { overlapsOf } from './intersections.ts';
import { type Bits, both, either, has, membersOf, only, rest, setOf, sizeOf, without } from './sets.ts';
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
  const marks = board.marksByPosition(house);
  const blanks = range(marks.length).filter((at) => rest(marks[at]) !== 0 && (among === undefined || has(among, at)));
  // In a larger grid there would be millions.
  const maxCells = board.side > 9 ? 4 : 8;
  const sets: CellSet[] = [];
  const extend = (from: number, size: number, before: Bits, known: Bits) => {
    budget.spend(5 * (blanks.length - from));
    for (let next = from; next < blanks.length; next++) {
      const values = either(known, marks[blanks[next]]);
      const positions = before + only(blanks[next]);
      const spare = sizeOf(values) - size;
      if (spare >= fewest && spare <= most) sets.push({ house, cells: cellsAt(house, positions), values });
      if (size < maxCells && spare + size <= maxCells + most) extend(next + 1, size + 1, positions, values);
    }
  };
  extend(0, 1, 0, 0);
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

const rateSets = (...sets: CellSet[]) => RATING + lengthBonus(2 + sumOf(sets.map(({ cells }) => cells.length)));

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
  const deduction = removing(rateSets(a, b), removed, () => tellSets(board, [a, b], linked, removed));
  const again = (other: Board) => {
    const isIntact = ({ cells, values }: CellSet) =>
      setOf(cells.flatMap((cell) => other.candidatesIn(cell))) === values;
    return isIntact(a) && isIntact(b) ? concludeXz(other as SudokuBoard, a, b) : undefined;
  };
  return deduction && { ...deduction, again };
}

/** There are thousands of pairs, and few are of use. So each set finds its partners all at once, as the bits of a bigint. */
export const alsXz = easiestOf({ name: 'als_xz', leastRating: RATING }, (board, budget, offer, since, canWin) => {
  const { side, geometry } = board;
  // A pair is worth a look only if one of the two has changed.
  const [fresh, old]: CellSet[][] = [[], []];
  for (const house of geometry.houses) {
    for (const set of setsIn(board, house, 1, 1, budget)) {
      const isNew = set.cells.some((cell) => board.cellChanged[cell] > since);
      // Cells that lie in two houses are one set.
      if (board.housesOf(set.cells)[0] === house) (isNew ? fresh : old).push(set);
    }
  }
  const bySize = (a: CellSet, b: CellSet) => a.cells.length - b.cells.length;
  const sets = fresh.sort(bySize).concat(old.sort(bySize));
  /** By candidate: the new sets so far in which it sees every place of its value. */
  const seeing = new Array<bigint>(board.marks.length * side + 1).fill(0n);
  for (const [id, set] of sets.entries()) {
    if (!canWin(RATING + lengthBonus(set.cells.length + 3))) continue;
    budget.spend((3 * side + (id >> 3)) * set.cells.length);
    const own = id < fresh.length ? 1n << BigInt(id) : 0n;
    const linkedBy = (index: number) =>
      set.cells.reduce((all, cell) => (board.allows(cell, index) ? all & seeing[cell * side + index] : all), -1n);
    const indexes = membersOf(set.values);
    if (own === 0n && indexes.every((index) => linkedBy(index) === 0n)) continue;
    // A partner is linked by one value, and by another is linked too or has a candidate that sees both sets.
    let [anyLinked, anyMet, partners] = [0n, 0n, 0n];
    for (const index of indexes) {
      const linked = linkedBy(index);
      let met = linked;
      for (const { cell } of board.seenByAll(holdersIn(board, set.cells, index), index)) {
        met |= seeing[cell * side + index];
        seeing[cell * side + index] |= own;
      }
      partners |= (linked & anyMet) | (met & anyLinked);
      anyLinked |= linked;
      anyMet |= met;
    }
    const bits = partners.toString(2);
    for (let at = bits.indexOf('1'); at >= 0; at = bits.indexOf('1', at + 1)) {
      const other = sets[bits.length - 1 - at];
      // Two sets of one house say no more than a naked set does.
      if (other.cells.every((cell) => board.isIn(cell, set.house)) || !canWin(rateSets(other, set))) continue;
      budget.spend(30 * side);
      offer(concludeXz(board, other, set));
    }
  }
});

// Sue de Coq. Take some cells where a line crosses a box, with at least two more candidates than cells, and some more cells
// of the line and of the box, which share none of those candidates. No value can stand twice among them all, unless both
// the line's cells and the box's have it, and then it counts twice. If there are just as many values as cells, all are used.

export const sueDeCoq = easiestOf({ name: 'sue_de_coq', leastRating: RATING }, (board, budget, offer, since) => {
  const helpers: CellSet[][] = [];
  const helpersIn = (house: House) => (helpers[house.id] ??= setsIn(board, house, 1, 2, budget));
  for (const { base: box, cover: line, inBase } of overlapsOf(board.model).fromBoxes) {
    if (Math.max(board.houseChanged[box.id], board.houseChanged[line.id]) <= since) continue;
    for (const core of setsIn(board, box, 2, board.side, budget, inBase)) {
      if (core.cells.length < 2) continue;
      /** How many of the core's values a set is sure to use up. */
      const gainOf = ({ cells, values }: CellSet) => cells.length - sizeOf(without(values, core.values));
      const spare = sizeOf(core.values) - core.cells.length;
      /** A helper has more of the core's values than it uses up, and must leave the other some. */
      const suits = (set: CellSet) =>
        gainOf(set) > 0 &&
        gainOf(set) < spare &&
        sizeOf(without(core.values, set.values)) > spare - gainOf(set) &&
        !set.cells.some((cell) => core.cells.includes(cell));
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
  return removing(rateSets(core, a, b), removed, () => {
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
