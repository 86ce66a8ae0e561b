import type { Budget } from '../../../core/budget.ts';
import type { Mark } from '../../../model/deduction.ts';
import type { SudokuBoard } from '../board.ts';
import type { Clue } from '../clues/clue.ts';
import type { House } from '../geometry.ts';
import { least, rest, sizeOf } from '../sets.ts';
import { weakLinksOf } from './clue-links.ts';

/** A node says that a candidate is on (true) or off. Candidates are numbered in reading order. */
export const on = (candidate: number): number => 2 * candidate + 1;
export const off = (candidate: number): number => 2 * candidate;
export const isOn = (node: number): boolean => (node & 1) === 1;
export const candidateOf = (node: number): number => node >> 1;
export const opposite = (node: number): number => node ^ 1;

/** With more, a grid is too open for chains to be worth their memory. It also keeps a node within 16 bits. */
const MAX_CANDIDATES = 16_000;

/** Candidates of which exactly one is true: those of a cell, or the places for a value in a house. */
export interface Choice {
  id: number;
  house: House | undefined;
  members: number[];
}

/** How the candidates of a board bear on each other. Each list is by candidate, but for `choices`. */
export interface Graph {
  board: SudokuBoard;
  marks: Mark[];
  choices: Choice[];
  /** That of its cell, and then those of its houses. */
  choicesOf: Choice[][];
  /** The same value in the cells that its cell sees. */
  rivals: number[][];
  /** The others that a clue forbids beside it, with that clue. Only a candidate that has some has an entry. */
  weakLinks: (Map<number, Clue> | undefined)[];
  numberOf(cell: number, index: number): number;
}

/** One graph serves every kind of chain until the board changes. */
export const graphOf = (board: SudokuBoard, budget: Budget): Graph | undefined =>
  board.kept(graphOf, 0, board.changes, () => build(board, budget));

function build(board: SudokuBoard, budget: Budget): Graph | undefined {
  const { side, geometry } = board;
  const marks: Mark[] = [];
  const numbers = new Array<number>(board.marks.length * side).fill(-1);
  for (let cell = 0; cell < board.marks.length; cell++) {
    for (let left = board.marks[cell]; left !== 0; left = rest(left)) {
      numbers[cell * side + least(left) - 1] = marks.length;
      marks.push({ cell, index: least(left) });
    }
  }
  budget.spend(marks.length);
  if (marks.length > MAX_CANDIDATES) return undefined;
  budget.spend(3 * side * marks.length);

  const choices: Choice[] = [];
  const choicesOf: Choice[][] = [];
  for (const { cell } of marks) choicesOf.push(new Array<Choice>(1 + geometry.memberships[cell].length));
  // Lists are gathered here and then copied, since a list that grows by itself takes several times the room.
  const gathered: number[] = [];
  const addChoice = (house: House | undefined, count: number) => {
    const choice = { id: choices.length, house, members: gathered.slice(0, count) };
    choices.push(choice);
    for (let at = 0; at < count; at++) {
      const memberships = geometry.memberships[marks[gathered[at]].cell];
      let turn = memberships.length;
      while (turn > 0 && memberships[turn - 1].house !== house) turn--;
      choicesOf[gathered[at]][turn] = choice;
    }
  };
  /** Gathers the candidates for a value in some cells, and counts them. */
  const gather = (cells: readonly number[], index: number) => {
    let count = 0;
    // The sign bit counts them, since a branch here could not be predicted.
    for (const cell of cells) {
      gathered[count] = numbers[cell * side + index - 1];
      count += ~gathered[count] >>> 31;
    }
    return count;
  };
  for (let first = 0, count = 0; first < marks.length; first += count) {
    count = sizeOf(board.marks[marks[first].cell]);
    for (let place = 0; place < count; place++) gathered[place] = first + place;
    addChoice(undefined, count);
  }
  for (const house of geometry.houses) {
    for (let index = 1; index <= side; index++)
      if (board.placesIn(house, index) !== 0) addChoice(house, gather(house.cells, index));
  }
  const rivals: number[][] = [];
  for (const { cell, index } of marks) rivals.push(gathered.slice(0, gather(geometry.peers[cell], index)));
  const numberOf = (cell: number, index: number) => numbers[cell * side + index - 1];
  return { board, marks, choices, choicesOf, rivals, weakLinks: weakLinksOf(board, numberOf, budget), numberOf };
}

/** What a chain of `size` nodes adds to its rating: 0.1 for each of 4, 6, 8, 12, 16, 24, … that `size - 2` exceeds. */
export function lengthBonus(size: number): number {
  let bonus = 0;
  for (let limit = 4; size - 2 > limit; limit += limit % 3 === 0 ? limit / 3 : limit / 2) bonus += 0.1;
  return bonus;
}
