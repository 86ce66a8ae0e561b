import { Budget, type BudgetOptions, finishes } from './core/budget.ts';
import { copyOf } from './core/numbers.ts';
import type { Input } from './core/schema.ts';
import { type NotedMove, neededMoves, noteMove } from './explain/needed.ts';
import { blanksOf, Runner } from './explain/runner.ts';
import type { GridHint, hintGridOptions } from './explain/schema.ts';
import { sizeGuard, toPositions, toStep } from './explain/steps.ts';
import { surveyOf } from './explain/survey.ts';
import { findUnsatCore } from './explain/unsat-core.ts';
import { walk } from './explain/walk.ts';
import { examine } from './explain-grid.ts';
import { cellPosition, toRows } from './model/cells.ts';
import { countSolutions } from './model/count.ts';
import type { Board } from './model/deduction.ts';
import type { Kind } from './model/kind.ts';
import { type Givens, type Model, valueAt, withGivens } from './model/model.ts';
import type { GridInput } from './model/sheet.ts';
import { type Entry, type Progress, readProgress } from './progress.ts';
import { type Puzzle, readPuzzle } from './puzzle.ts';

/** A move holds on to the pencil marks that it saw. Past so many in all, needless steps are left in a hint. */
const MAX_MARKS_HELD = 3_000_000;

export interface HintGridOptions extends Input<typeof hintGridOptions>, BudgetOptions {}

/** Checks what a person has filled in, and if it is right, gives the deductions that the next placement needs. */
export function hintGrid(input: GridInput | undefined, options: HintGridOptions = {}): GridHint {
  const budget = new Budget(options);
  const puzzle = readPuzzle(input, options, budget);
  return hintPuzzle(puzzle, readProgress(puzzle, options, budget), budget);
}

export function hintPuzzle(puzzle: Puzzle, { entries }: Progress, budget: Budget): GridHint {
  const { kind, model } = puzzle;
  const { verdict, solutions } = examine(puzzle, budget);
  const hint: GridHint = { ...verdict, solved: false, mistakes: [], wrongMarks: [], steps: [], candidates: [] };
  if (verdict.status === 'timeout') return hint;
  const isDone = finishes(() => {
    for (const entry of entries) {
      if (isInSomeSolution(puzzle, entry, solutions, budget)) continue;
      hint.mistakes.push({ ...cellPosition(entry.cell, model.shape), value: entry.value });
    }
    if (hint.mistakes.length > 0 || verdict.count === 0) return;

    const givens = model.givens.slice();
    for (const { cell, index } of entries) givens[cell] = index;
    const position = withGivens(model, givens);
    const completions = solutions.length === 1 ? solutions : findSolutions(puzzle, position, 2, budget);
    if (completions.length > 0) return advise(kind, position, completions, hint, budget);
    // Each entry is in some solution, but no solution has them all.
    const suspects = entries.map(({ cell }) => cell);
    const { conflict, isMinimal } = findUnsatCore(kind, position, suspects, budget);
    hint.conflicts = [conflict];
    if (!isMinimal) hint.status = 'timeout';
  });
  if (!isDone) hint.status = 'timeout';
  return hint;
}

function findSolutions({ kind }: Puzzle, model: Model, limit: number, budget: Budget): Givens[] {
  const solutions: Givens[] = [];
  countSolutions(kind, model, limit, budget, (solution) => solutions.push(copyOf(solution)));
  return solutions;
}

/** `known` starts as the solutions of a search with a limit of 2, and gains those found here. */
function isInSomeSolution(puzzle: Puzzle, { cell, index }: Entry, known: Givens[], budget: Budget): boolean {
  const { model } = puzzle;
  if (known.some((solution) => solution[cell] === index)) return true;
  if (known.length < 2 || index === 0 || model.givens[cell] !== 0) return false;
  const found = findSolutions(puzzle, withGivens(model, model.givens.with(cell, index)), 1, budget);
  known.push(...found);
  return found.length > 0;
}

function advise(kind: Kind, model: Model, solutions: Givens[], hint: GridHint, budget: Budget): void {
  const survey = surveyOf(kind, model, solutions, budget);
  const { isUnique } = survey;
  const open = () => new Runner(kind.ladder, model, isUnique, budget);
  const runner = open();
  hint.solved = runner.blanks === 0;
  hint.candidates = pencilMarks(runner.board, budget);

  const show = (move: NotedMove) => toStep(model, move, move.words());
  const admit = sizeGuard();
  const markCount = hint.candidates.flat().reduce((sum, { length }) => sum + length, 0);
  const moves: NotedMove[] = [];
  // The scale puts some patterns before a naked single, but someone who is stuck wants the single.
  const singles = runner.ladder.techniques.filter(({ isSingle }) => isSingle);
  const single = runner.easiest(Infinity, singles);
  for (const move of single ? [single] : walk(runner, survey)) {
    const told = noteMove(runner.board, move);
    if (moves.length * markCount <= MAX_MARKS_HELD) moves.push(told);
    hint.steps.push(admit(show(told)));
    if (move.deduction.placed.length > 0) break;
  }
  if (!isUnique) hint.ambiguous = toPositions(model, survey.ambiguous);
  if (!hint.steps.at(-1)?.placed.length) hint.steps = [];
  else if (moves.length > 1 && moves.length === hint.steps.length)
    hint.steps = neededMoves(moves, open, budget).map(show);
}

function pencilMarks(board: Board, budget: Budget): number[][][] {
  const { model } = board;
  const blanks = new Set(blanksOf(model));
  return toRows(model.shape, (cell) => {
    const indexes = blanks.has(cell) ? board.candidatesIn(cell) : [];
    budget.spend(1 + indexes.length);
    return indexes.map((index) => valueAt(model, index));
  });
}
