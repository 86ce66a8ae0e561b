// Makes small Sudoku of every variant, and holds a deduction to their solutions.
import { expect } from 'vitest';
import { solveGrid } from '../../src/index.ts';
import { Budget } from '../../src/solver/core/budget.ts';
import { Random } from '../../src/solver/core/random.ts';
import { readPuzzle } from '../../src/solver/puzzle.ts';
import { sudokuLadder } from '../../src/solver/sudoku/techniques/ladder.ts';
import { magicLines, range, sudokuUnits } from '../support/grid-rules.mjs';

export const budget = new Budget({ timeoutMs: Infinity });

const MAX_SOLUTIONS = 12;

export const toRows = (cells) => {
  const side = Math.sqrt(cells.length);
  return range(side).map((row) => cells.slice(row * side, (row + 1) * side));
};

export const openBoard = (input, rules = {}) => sudokuLadder.open(readPuzzle(input, rules, budget).model, budget);

export const solutionsOf = (input, rules = {}) =>
  solveGrid(input, { ...rules, limit: MAX_SOLUTIONS + 1 }).solutions.map((rows) => rows.flat());

export function apply(board, { placed, removed }) {
  for (const mark of removed) board.remove(mark);
  for (const mark of placed) board.place(mark);
}

/** What is wrong with a deduction that a technique has just found, if anything. */
export function faultOf(board, technique, deduction, solutions) {
  const { placed, removed, rating } = deduction;
  const { text, because } = deduction.explain();
  const { values, shape } = board.model;
  const changed = [...placed, ...removed];
  const timesTrue = ({ cell, index }) => solutions.filter((solution) => solution[cell] === values[index - 1]).length;
  const isCandidate = ({ cell, index }) => board.candidatesIn(cell).includes(index);
  const isNamed = ({ cell }) => text.includes(`r${Math.floor(cell / shape.rows) + 1}c${(cell % shape.rows) + 1}`);
  const isOnBoard = (mark) => mark.index === 0 || board.placed[mark.cell] === mark.index || isCandidate(mark);
  const faults = {
    'is unsound': placed.some((mark) => timesTrue(mark) < solutions.length) || removed.some(timesTrue),
    'does nothing new': changed.length === 0 || !changed.every(isCandidate),
    'repeats a mark': new Set(changed.map(({ cell, index }) => `${cell} ${index}`)).size < changed.length,
    'is underrated': rating < technique.leastRating,
    'does not name what it changes': !changed.every(isNamed),
    'is not one or two sentences': !/^[^.]+\.( [^.]+\.)?$/.test(text) || /undefined|NaN| {2}| [,.:]/.test(text),
    'rests on marks that are not there': !because.every(isOnBoard),
  };
  const fault = Object.keys(faults).find((name) => faults[name]);
  return fault && `${technique.name} ${fault}: ${text}`;
}

/** Asks techniques out of turn, since the hard ones would seldom get theirs. Returns the names of those that fired. */
export function wander({ input, rules, solutions, random }, techniques) {
  const board = openBoard(input, rules);
  const fired = [];
  for (;;) {
    const found = [];
    for (const technique of techniques) {
      if (found.length > 0 && random.below(technique.leastRating < 6 ? 3 : 16) > 0) continue;
      const deduction = technique.find(board, budget, 0);
      if (!deduction) continue;
      expect(faultOf(board, technique, deduction, solutions)).toBeUndefined();
      found.push(deduction);
      fired.push(technique.name);
    }
    if (found.length === 0) return fired;
    apply(board, found[random.below(4) > 0 ? 0 : random.below(found.length)]);
  }
}

/** It uses no engine, so that a seed gives the same puzzle whatever becomes of them. */
function randomSolution(side, hasDiagonals, random) {
  const units = [...sudokuUnits(side), ...(hasDiagonals ? magicLines(side).slice(-2) : [])];
  const peers = range(side * side).map((cell) => units.filter((unit) => unit.includes(cell)).flat());
  const fill = (options) => {
    const fewest = Math.min(...options.map(({ length }) => (length === 1 ? Infinity : length)));
    if (fewest === Infinity) return options.flat();
    const cell = options.findIndex(({ length }) => length === fewest);
    for (const value of random.shuffle(options[cell].slice())) {
      const next = options.slice();
      const solution = assign(next, cell, value) && fill(next);
      if (solution) return solution;
    }
  };
  const assign = (options, cell, value) => {
    options[cell] = [value];
    return peers[cell].every((peer) => {
      if (peer === cell || !options[peer].includes(value)) return true;
      options[peer] = options[peer].filter((other) => other !== value);
      return options[peer].length > 1 || (options[peer].length === 1 && assign(options, peer, options[peer][0]));
    });
  };
  return fill(peers.map(() => range(side).map((index) => index + 1)));
}

/** Boxes trade cells that hold the same value, so the solution stands. */
function regionsFor(solution, side, random) {
  const labels = [];
  for (const [box, cells] of sudokuUnits(side)
    .slice(2 * side)
    .entries())
    for (const cell of cells) labels[cell] = box;
  for (const a of random.shuffle(range(side * side)).slice(0, side)) {
    const [b] = random.shuffle(range(side * side).filter((cell) => solution[cell] === solution[a]));
    [labels[a], labels[b]] = [labels[b], labels[a]];
  }
  return toRows(labels);
}

/** Some cells are in no cage, and some cages have no sum. */
function cagesFor(solution, side, random) {
  const free = new Set(random.shuffle(range(side * side)));
  const cages = [];
  for (const first of free) {
    const cells = [first];
    free.delete(first);
    for (let tries = 0; tries < 7; tries++) {
      const next = cells[random.below(cells.length)] + [1, -1, side, -side][random.below(4)];
      if (!cells.some((cell) => solution[cell] === solution[next]) && free.delete(next)) cells.push(next);
    }
    if (cells.length === 1) continue;
    cages.push({
      sum: random.below(8) === 0 ? undefined : cells.reduce((sum, cell) => sum + solution[cell], 0),
      cells: cells.map((cell) => ({ row: Math.floor(cell / side) + 1, column: (cell % side) + 1 })),
    });
  }
  return cages;
}

const RULES_FOR = {
  plain: () => ({}),
  diagonal: () => ({ diagonals: true }),
  jigsaw: (...given) => ({ regions: regionsFor(...given) }),
  killer: (...given) => ({ cages: cagesFor(...given) }),
  marks: (solution, side, random) => ({
    candidates: toRows(
      solution.map((own) => range(side + 1).filter((value) => value === own || (value > 0 && random.below(2) > 0))),
    ),
  }),
};

export const VARIANTS = Object.keys(RULES_FOR);

/** Takes givens away for as long as it has at most so many solutions. */
export function randomPuzzle(variant, side, mostSolutions, seed) {
  const random = new Random(seed);
  const solution = randomSolution(side, variant === 'diagonal', random);
  const rules = RULES_FOR[variant](solution, side, random);
  let cells = solution;
  for (const cell of random.shuffle(range(side * side))) {
    const fewer = cells.with(cell, null);
    if (solveGrid(toRows(fewer), { ...rules, limit: mostSolutions + 1, countOnly: true }).count <= mostSolutions)
      cells = fewer;
  }
  return { input: toRows(cells), rules, solutions: solutionsOf(toRows(cells), rules), random };
}
