// A house holds every value and a cell holds some value. So a value with one place left in a house goes there (a hidden
// single), and so does a cell's last candidate (a naked single).
import { capitalised } from '../../core/words.ts';
import type { Deduction, Mark } from '../../model/deduction.ts';
import { placing } from '../../model/deduction.ts';
import { type SudokuBoard, type SudokuTechnique, unlessVisited, type Visit } from './board.ts';
import type { House } from './geometry.ts';
import { isSingle, least, setOf } from './sets.ts';
import { marksAt, wordsFor } from './words.ts';

export const hiddenSingle: SudokuTechnique = {
  name: 'hidden_single',
  leastRating: 1,
  isSingle: true,
  find(board, budget, since, visit) {
    const { houses, boxes } = board.geometry;
    budget.spend((houses.length * board.side) >> 2);
    return unlessVisited(inLastCell(board), visit) ?? inOnlyPlace(board, boxes, since, visit);
  },
};

/** It has a rung of its own, since the plainest deductions from cages and clues are easier. */
export const hiddenSingleInLine: SudokuTechnique = {
  ...hiddenSingle,
  leastRating: 1.5,
  find(board, budget, since, visit) {
    const { lines } = board.geometry;
    budget.spend(lines.length);
    return inOnlyPlace(board, lines, since, visit);
  },
};

export const nakedSingle: SudokuTechnique = {
  name: 'naked_single',
  leastRating: 2.3,
  isSingle: true,
  find(board, budget, _, visit) {
    budget.spend(board.marks.length >> 2);
    for (let cell = 0; cell < board.marks.length; cell++) {
      if (!isSingle(board.marks[cell])) continue;
      const mark = { cell, index: least(board.marks[cell]) };
      const found = placing(2.3, mark, () => explainNaked(board, mark));
      if (unlessVisited(found, visit)) return found;
    }
    return undefined;
  },
};

function inLastCell(board: SudokuBoard): Deduction | undefined {
  const id = board.blanks.indexOf(1);
  if (id < 0) return undefined;
  const house = board.geometry.houses[id];
  const cell = house.cells.find((one) => board.marks[one] !== 0);
  if (cell === undefined) return undefined;
  const index = least(board.marks[cell]);
  return placing(1, { cell, index }, () => {
    const say = wordsFor(board);
    return {
      text: `${capitalised(house.name)} lacks only ${say.value(index)}, and ${say.cell(cell)} is its last blank cell.`,
      because: house.cells.filter((one) => one !== cell).map((one) => ({ cell: one, index: board.placed[one] })),
    };
  });
}

function inOnlyPlace(board: SudokuBoard, houses: House[], since: number, visit?: Visit): Deduction | undefined {
  for (const house of houses) {
    if (board.blanks[house.id] === 0 || board.houseChanged[house.id] <= since) continue;
    for (let index = 1; index <= board.side; index++) {
      const found = isSingle(board.placesIn(house, index)) && unlessVisited(hiddenIn(board, house, index), visit);
      if (found) return found;
    }
  }
  return undefined;
}

function hiddenIn(board: SudokuBoard, house: House, index: number): Deduction {
  const mark = { cell: house.cells[least(board.placesIn(house, index))], index };
  return placing(house.isBox ? 1.2 : 1.5, mark, () => explainHidden(board, house, mark));
}

/** Why a value is missing from the blank cells of a house that lack it: few placed values that see them, and the rest. */
function blockersOf(board: SudokuBoard, house: House, index: number): { placed: number[]; eliminated: number[] } {
  let open = house.cells.filter((cell) => board.placed[cell] === 0 && !board.allows(cell, index));
  const holders = board.placed.flatMap((held, cell) => (held === index ? [cell] : []));
  const placed: number[] = [];
  for (;;) {
    const reach = holders.map((holder) => open.filter((cell) => board.sees(holder, cell)).length);
    const most = Math.max(0, ...reach);
    if (most === 0) return { placed, eliminated: open };
    const holder = holders[reach.indexOf(most)];
    placed.push(holder);
    open = open.filter((cell) => !board.sees(holder, cell));
  }
}

function explainHidden(board: SudokuBoard, house: House, { cell, index }: Mark) {
  const say = wordsFor(board);
  const value = say.value(index);
  const { placed, eliminated } = blockersOf(board, house, index);
  const blank = eliminated.length > 0 ? 'the rest' : 'the other blank cells';
  const reasons = [
    eliminated.length > 0 && `it is no longer a candidate in ${say.cells(eliminated)}`,
    placed.length === 1 && `the ${value} in ${say.cells(placed)} keeps it out of ${blank}`,
    placed.length > 1 && `the ${value}s in ${say.cells(placed)} keep it out of ${blank}`,
  ].filter(Boolean);
  const why = reasons.length > 0 ? ` ${capitalised(reasons.join(', and '))}.` : '';
  return {
    text: `In ${house.name}, ${value} fits only in ${say.cell(cell)}.${why}`,
    because: [...marksAt(placed, index), ...marksAt(eliminated, 0)],
  };
}

function explainNaked(board: SudokuBoard, { cell, index }: Mark) {
  const say = wordsFor(board);
  const because: Mark[] = [];
  const eliminated: number[] = [];
  for (let other = 1; other <= board.side; other++) {
    const holder = board.geometry.peers[cell].find((peer) => board.placed[peer] === other);
    if (holder !== undefined) because.push({ cell: holder, index: other });
    else if (other !== index) eliminated.push(other);
  }
  const reasons = [
    because.length > 0 && `it sees ${say.values(setOf(because.map((mark) => mark.index)))}`,
    eliminated.length > 0 && `it no longer has ${say.values(setOf(eliminated), 'or')} as a candidate`,
  ].filter(Boolean);
  const why = reasons.length > 0 ? ` ${capitalised(reasons.join(', and '))}.` : '';
  return {
    text: `Only ${say.value(index)} fits in ${say.cell(cell)}.${why}`,
    because: eliminated.length > 0 ? [...because, { cell, index: 0 }] : because,
  };
}
