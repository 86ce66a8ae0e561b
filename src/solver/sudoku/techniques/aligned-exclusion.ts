// Take two or three cells, and the cells with few candidates that all of them see. A way to fill the first cells is
// impossible if it repeats a value in cells that see each other, or takes every candidate of one of those common peers.
// The solution fills them in one of the other ways, so a candidate that none of those uses can go.

import { lowestBit } from '../../core/numbers.ts';
import { type Deduction, type Mark, removing } from '../../model/deduction.ts';
import type { SudokuBoard, SudokuTechnique } from './board.ts';
import { type Bits, either, isSingle, rest, setOf, sizeOf, without } from './sets.ts';
import { marksIn, wordsFor } from './words.ts';

function explain(board: SudokuBoard, cells: number[], peers: number[], removed: Mark[]) {
  const say = wordsFor(board);
  const used = new Set<number>();
  /** Why each way to go on from some marks fails. Those that repeat a value go without saying. */
  const failures = (marks: Mark[]): string[] => {
    const taken = setOf(marks.map(({ index }) => index));
    const emptied = peers.find((peer) => without(board.marks[peer], taken) === 0);
    if (emptied !== undefined) {
      used.add(emptied);
      const others = marks.slice(1).map(({ cell, index }) => `${say.value(index)} in ${say.cell(cell)}`);
      return [`${others.join(' with ')} leaves nothing for ${say.cell(emptied)}`];
    }
    const next = cells.filter((cell) => !marks.some((mark) => mark.cell === cell)).slice(0, 1);
    return marksIn(board, next)
      .filter(({ cell, index }) => !marks.some((mark) => mark.index === index && board.sees(mark.cell, cell)))
      .flatMap((mark) => failures([...marks, mark]));
  };
  const cases = removed.map((mark) => {
    const ways = failures([mark]);
    return `if ${say.cell(mark.cell)} is ${say.value(mark.index)}, ${ways.length > 0 ? `then ${ways.join(', and ')}` : 'a value repeats'}`;
  });
  return {
    text: `Try the ways to fill ${say.cells(cells)} that break no rule at once: ${cases.join('; ')}. So ${say.removal(removed)}.`,
    because: marksIn(board, [...cells, ...used]),
  };
}

/** What the last cell may not take once the others have taken some values. Undefined if a peer is empty already. */
function barredAfter({ marks }: SudokuBoard, peers: number[], count: number, taken: Bits): Bits | undefined {
  let barred = 0;
  for (let place = 0; place < count; place++) {
    const left = without(marks[peers[place]], taken);
    if (left === 0) return undefined;
    if (isSingle(left)) barred = either(barred, left);
  }
  return barred;
}

/** The candidates that no filling uses, if there are any. For a pair, `middle` is `first` again. */
function unusedOf(board: SudokuBoard, first: number, middle: number, last: number, peers: number[], count: number) {
  const { marks } = board;
  let inFirst = marks[first];
  let inMiddle = marks[middle];
  let inLast = marks[last];
  for (let as = marks[first]; as !== 0; as = rest(as)) {
    const a = as - rest(as);
    for (let bs = middle === first ? a : marks[middle]; bs !== 0; bs = rest(bs)) {
      const b = bs - rest(bs);
      const barred = a === b && board.sees(first, middle) ? undefined : barredAfter(board, peers, count, either(a, b));
      if (barred === undefined) continue;
      const repeats = either(board.sees(first, last) ? a : 0, board.sees(middle, last) ? b : 0);
      const allowed = without(marks[last], either(barred, repeats));
      if (allowed === 0) continue;
      inFirst = without(inFirst, a);
      inMiddle = without(inMiddle, b);
      inLast = without(inLast, allowed);
      if (inFirst + inMiddle + inLast === 0) return undefined;
    }
  }
  const between = middle === first ? [] : marksIn(board, [middle], inMiddle);
  return [...marksIn(board, [first], inFirst), ...between, ...marksIn(board, [last], inLast)];
}

/** Apart from the search, whose variables V8 would otherwise allocate for this closure on every try. */
const exclusion = (board: SudokuBoard, rating: number, cells: number[], peers: number[], removed: Mark[]) =>
  removing(rating, removed, () => explain(board, cells, peers, removed));

const aligned = (name: string, rating: number, size: 2 | 3): SudokuTechnique => ({
  name,
  leastRating: rating,
  find(board, budget, since) {
    const cells = board.cellsWith(2, board.side);
    const peerSets = new PeerSets(board, size);
    const [peers, thirds]: number[][] = [[], []];
    const isNew = (cell: number) => board.cellChanged[cell] > since;
    /** Whether a pair has changed, or one of the first `count` peers. */
    const hasNew = (a: number, b: number, count: number) => {
      for (let place = 0; place < count; place++) if (isNew(peers[place])) return true;
      return isNew(a) || isNew(b);
    };
    const tryCells = (a: number, middle: number, b: number): Deduction | undefined => {
      const count = peerSets.commonPeers(a, middle, b, peers);
      const removed = isNew(middle) || hasNew(a, b, count) ? unusedOf(board, a, middle, b, peers, count) : undefined;
      return removed && exclusion(board, rating, [...new Set([a, middle, b])], peers.slice(0, count), removed);
    };
    const canBeThird = (cell: number, one: number, other: number) =>
      sizeOf(board.marks[cell]) <= 3 && (board.sees(cell, one) || board.sees(cell, other));
    /** Whether a triple has a cell twice, or was reached from an earlier pair. */
    const isRepeat = (a: number, b: number, c: number) =>
      c === a || c === b || (c < b && canBeThird(b, a, c)) || (c < a && canBeThird(a, b, c));
    for (const b of cells) {
      budget.spend(cells.length * (1 + (cells.length >> 6)));
      for (let place = 0; cells[place] < b; place++) {
        const a = cells[place];
        const count = peerSets.commonPeers(a, a, b, peers);
        if (count < 2) continue;
        const isNewPair = hasNew(a, b, count);
        thirds[0] = a;
        const thirdCount = size === 2 ? 1 : peerSets.thirdCells(a, b, peers, count, thirds);
        budget.spend(10 * thirdCount);
        for (let third = 0; third < thirdCount; third++) {
          const c = thirds[third];
          if (!(isNewPair || isNew(c)) || (size === 3 && isRepeat(a, b, c))) continue;
          const deduction = tryCells(a, c, b);
          if (deduction) return deduction;
        }
      }
    }
    return undefined;
  },
});

export const alignedPair = aligned('aligned_pair_exclusion', 6.2, 2);
export const alignedTriple = aligned('aligned_triple_exclusion', 7.5, 3);

/** Which of the cells with few candidates each cell sees. They are the bits of 32-bit words, since there may be hundreds. */
class PeerSets {
  private readonly small: number[];
  private readonly words: number;
  private readonly bits: Int32Array;

  constructor(board: SudokuBoard, most: number) {
    this.small = board.cellsWith(2, most);
    this.words = (this.small.length + 31) >> 5;
    this.bits = new Int32Array(board.marks.length * this.words);
    for (const [place, cell] of this.small.entries()) {
      for (const peer of board.geometry.peers[cell]) this.bits[peer * this.words + (place >> 5)] |= 1 << place;
    }
  }

  /** Writes the small cells that all three see at the start of a list, and counts them. */
  commonPeers(a: number, b: number, c: number, list: number[]): number {
    const { bits, words, small } = this;
    let count = 0;
    for (let word = 0; word < words; word++) {
      let left = bits[a * words + word] & bits[b * words + word] & bits[c * words + word];
      for (; left !== 0; left &= left - 1) list[count++] = small[32 * word + lowestBit(left)];
    }
    return count;
  }

  /** Likewise for the small cells that see one of a pair, and two or more of its `count` common peers. */
  thirdCells(a: number, b: number, peers: number[], count: number, list: number[]): number {
    const { bits, words, small } = this;
    let found = 0;
    for (let word = 0; word < words; word++) {
      let once = 0;
      let twice = 0;
      for (let place = 0; place < count; place++) {
        twice |= once & bits[peers[place] * words + word];
        once |= bits[peers[place] * words + word];
      }
      let left = twice & (bits[a * words + word] | bits[b * words + word]);
      for (; left !== 0; left &= left - 1) list[found++] = small[32 * word + lowestBit(left)];
    }
    return found;
  }
}
