// Take two or three cells, and the cells with few candidates that all of them see. A way to fill the first cells is
// impossible if it repeats a value in cells that see each other, or takes every candidate of one of those common peers.
// The solution fills them in one of the other ways, so a candidate that none of those uses can go.
import type { Budget } from '../../core/budget.ts';
import type { Deduction, Mark } from '../../explain/deduction.ts';
import type { SudokuBoard, SudokuTechnique } from './board.ts';
import { removing } from './deductions.ts';
import { type Bits, both, either, has, least, only, rest, setOf } from './sets.ts';
import { listed, marksIn, wordsFor } from './words.ts';

const emptiedBy = (board: SudokuBoard, peers: number[], taken: Bits) => {
  for (const peer of peers) if (both(board.marks[peer], taken) === board.marks[peer]) return peer;
  return undefined;
};

/** Whether the cells of a pair, and of a third if it is not -1, can be filled with `index` in the first. */
function canFill(board: SudokuBoard, first: number, index: number, second: number, third: number, peers: number[]) {
  const { marks } = board;
  for (let left = marks[second]; left !== 0; left = rest(left)) {
    const next = least(left);
    if (next === index && board.sees(first, second)) continue;
    const taken = either(only(index), only(next));
    if (emptiedBy(board, peers, taken) !== undefined) continue;
    if (third < 0) return true;
    for (let more = marks[third]; more !== 0; more = rest(more)) {
      const last = least(more);
      if ((last === index && board.sees(first, third)) || (last === next && board.sees(second, third))) continue;
      if (emptiedBy(board, peers, either(taken, only(last))) === undefined) return true;
    }
  }
  return false;
}

function explain(board: SudokuBoard, cells: number[], peers: number[], removed: Mark[]) {
  const say = wordsFor(board);
  const used = new Set<number>();
  /** Why each way to go on from some marks fails. Those that repeat a value go without saying. */
  const failures = (marks: Mark[]): string[] => {
    const emptied = emptiedBy(board, peers, setOf(marks.map(({ index }) => index)));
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
    return `if ${say.cell(mark.cell)} is ${say.value(mark.index)}, ${ways.length > 0 ? `then ${listed(ways)}` : 'a value repeats'}`;
  });
  return {
    text: `Try every way to fill ${say.cells(cells)}: ${cases.join('; ')}. So ${say.removal(removed)}.`,
    because: marksIn(board, [...cells, ...used]),
  };
}

function exclude(board: SudokuBoard, name: string, rating: number, cells: number[], peers: number[]) {
  const removed: Mark[] = [];
  const count = cells.length;
  let threatened = 0;
  for (const peer of peers) threatened = either(threatened, board.marks[peer]);
  for (let place = 0; place < count; place++) {
    const cell = cells[place];
    const second = cells[(place + 1) % count];
    const third = count === 2 ? -1 : cells[(place + 2) % count];
    for (let left = board.marks[cell]; left !== 0; left = rest(left)) {
      const index = least(left);
      if (count === 2 && !has(threatened, index)) continue;
      if (!canFill(board, cell, index, second, third, peers)) removed.push({ cell, index });
    }
  }
  return removing(name, rating, removed, () => explain(board, cells, peers, removed));
}

/** Visits each two blank cells with at least two common peers of up to `most` candidates. */
function findPair(
  board: SudokuBoard,
  most: number,
  budget: Budget,
  visit: (a: number, b: number, peers: number[]) => Deduction | undefined,
) {
  const cells = board.cellsWith(2, board.side);
  const small = board.cellsWith(2, most);
  for (const [place, b] of cells.entries()) {
    const seen = small.filter((cell) => board.sees(b, cell));
    budget.spend(small.length + ((place * seen.length) >> 1));
    if (seen.length < 2) continue;
    for (let earlier = 0; earlier < place; earlier++) {
      const a = cells[earlier];
      const deduction =
        countSeen(board, a, seen) < 2
          ? undefined
          : visit(
              a,
              b,
              seen.filter((cell) => board.sees(a, cell)),
            );
      if (deduction) return deduction;
    }
  }
  return undefined;
}

function countSeen(board: SudokuBoard, cell: number, others: number[]): number {
  let count = 0;
  for (const other of others) if (board.sees(cell, other)) count++;
  return count;
}

export const alignedPair: SudokuTechnique = {
  name: 'aligned_pair_exclusion',
  leastRating: 6.2,
  find: (board, budget) =>
    findPair(board, 2, budget, (a, b, peers) => {
      budget.spend(10 * peers.length);
      return exclude(board, 'aligned_pair_exclusion', 6.2, [a, b], peers);
    }),
};

export const alignedTriple: SudokuTechnique = {
  name: 'aligned_triple_exclusion',
  leastRating: 7.5,
  find(board, budget) {
    const small = board.cellsWith(2, 3);
    return findPair(board, 3, budget, (a, b, common) => {
      budget.spend(small.length);
      for (const c of small) {
        if (c === a || c === b || !(board.sees(a, c) || board.sees(b, c)) || countSeen(board, c, common) < 2) continue;
        budget.spend(20 * common.length);
        const peers = common.filter((cell) => board.sees(c, cell));
        const deduction = exclude(board, 'aligned_triple_exclusion', 7.5, [a, b, c], peers);
        if (deduction) return deduction;
      }
      return undefined;
    });
  },
};
