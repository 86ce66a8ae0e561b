import type { Budget } from '../../../core/budget.ts';
import type { Mark } from '../../../explain/deduction.ts';
import type { SudokuBoard } from '../board.ts';
import type { House } from '../layout.ts';
import { least, rest } from '../sets.ts';

/** A node says that a candidate is on (true) or off. Candidates are numbered in reading order. */
export const on = (candidate: number): number => 2 * candidate + 1;
export const off = (candidate: number): number => 2 * candidate;
export const isOn = (node: number): boolean => (node & 1) === 1;
export const candidateOf = (node: number): number => node >> 1;
export const opposite = (node: number): number => node ^ 1;

/** With more, a grid is too open for chains to be worth their memory. It also keeps a node within 16 bits. */
const MOST_CANDIDATES = 16_000;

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
}

const latest = new WeakMap<SudokuBoard, { changes: number; graph: Graph | undefined }>();

/** One graph serves every kind of chain until the board changes. */
export function graphOf(board: SudokuBoard, budget: Budget): Graph | undefined {
  const known = latest.get(board);
  if (known?.changes === board.changes) return known.graph;
  const graph = build(board, budget);
  latest.set(board, { changes: board.changes, graph });
  return graph;
}

function build(board: SudokuBoard, budget: Budget): Graph | undefined {
  const { side, layout } = board;
  const marks: Mark[] = [];
  const numbers = new Int32Array(board.marks.length * side).fill(-1);
  for (const [cell, set] of board.marks.entries()) {
    for (let left = set; left !== 0; left = rest(left)) {
      numbers[cell * side + least(left) - 1] = marks.length;
      marks.push({ cell, index: least(left) });
    }
  }
  budget.spend(marks.length);
  if (marks.length > MOST_CANDIDATES) return undefined;
  budget.spend(3 * side * marks.length);

  const choices: Choice[] = [];
  const byKey = new Array<Choice | undefined>(board.marks.length + layout.houses.length * side);
  const join = (key: number, house: House | undefined, candidate: number): Choice => {
    let choice = byKey[key];
    if (choice) choice.members.push(candidate);
    else {
      choice = { id: choices.length, house, members: [candidate] };
      byKey[key] = choice;
      choices.push(choice);
    }
    return choice;
  };
  const choicesOf: Choice[][] = [];
  const rivals: number[][] = [];
  for (const [candidate, { cell, index }] of marks.entries()) {
    const own = [join(cell, undefined, candidate)];
    for (const { house } of layout.seats[cell]) {
      own.push(join(board.marks.length + house.id * side + index - 1, house, candidate));
    }
    choicesOf.push(own);
    const seen: number[] = [];
    for (const peer of layout.peers[cell]) {
      const rival = numbers[peer * side + index - 1];
      if (rival >= 0) seen.push(rival);
    }
    rivals.push(seen);
  }
  return { board, marks, choices, choicesOf, rivals };
}

/** What a chain adds to its rating: 0.1 for each of 4, 6, 8, 12, 16, 24, … that its length, two short of its size, exceeds. */
export function lengthBonus(size: number): number {
  let bonus = 0;
  for (let limit = 4; size - 2 > limit; limit += limit % 3 === 0 ? limit / 3 : limit / 2) bonus += 0.1;
  return bonus;
}
