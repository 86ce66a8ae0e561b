import { Budget, type BudgetOptions, finishes } from './core/budget.ts';
import { invalidRequest } from './core/errors.ts';
import { sumOf } from './core/numbers.ts';
import type { Input } from './core/schema.ts';
import { nextSteps, openHint, stepsOf } from './explain/hint.ts';
import { blanksOf } from './explain/runner.ts';
import type { GridHint, hintGridOptions } from './explain/schema.ts';
import { sizeGuard, toCellValue, toPositions } from './explain/steps.ts';
import { surveyOf } from './explain/survey.ts';
import { findUnsatCore } from './explain/unsat-core.ts';
import { examine } from './explain-grid.ts';
import { cellPosition, toRows } from './model/cells.ts';
import { findSolutions } from './model/count.ts';
import type { Board, Mark } from './model/deduction.ts';
import { valueAt, withGivens } from './model/model.ts';
import type { Pattern } from './model/patterns.ts';
import type { GridInput } from './model/sheet.ts';
import { possibleIn } from './possible.ts';
import { type Progress, readProgress } from './progress.ts';
import { type Puzzle, readPuzzle } from './puzzle.ts';

export interface HintGridOptions extends Input<typeof hintGridOptions>, BudgetOptions {}

/** Checks what a person has filled in, and if it is right, gives the deductions that the next placement needs. */
export function hintGrid(input: GridInput | undefined, options: HintGridOptions = {}): GridHint {
  const budget = new Budget(options);
  const puzzle = readPuzzle(input, options, budget);
  return hintPuzzle(puzzle, readProgress(puzzle, options, budget), options.patterns ?? [], budget);
}

export function hintPuzzle(
  puzzle: Puzzle,
  { entries, marks }: Progress,
  patterns: readonly Pattern[],
  budget: Budget,
): GridHint {
  const { kind, model } = puzzle;
  if (patterns.length > 0 && !kind.hintLadder)
    throw invalidRequest(`patterns does not apply to kind ${puzzle.name}. Leave it out.`);
  const { verdict, solutions } = examine(puzzle, budget);
  const hint: GridHint = { ...verdict, solved: false, mistakes: [], wrongMarks: [], steps: [], candidates: [] };
  // A puzzle with no solution is at fault itself, whatever has been entered.
  if (verdict.status === 'timeout' || verdict.count === 0) return hint;
  const isDone = finishes(() => {
    const isPossible = possibleIn(kind, model, solutions, 2, budget);
    const givens = model.givens.slice();
    for (const entry of entries) {
      if (isPossible(entry)) givens[entry.cell] = entry.index;
      else hint.mistakes.push({ ...cellPosition(entry.cell, model.shape), value: entry.value });
    }

    const position = withGivens(model, givens);
    const completions = solutions.length === 1 ? solutions : findSolutions(kind, position, 2, budget);
    if (completions.length === 0) {
      if (hint.mistakes.length > 0) return;
      // Each entry is in some solution, but no solution has them all.
      const suspects = entries.map(({ cell }) => cell);
      const { conflict, isMinimal } = findUnsatCore(kind, position, suspects, budget);
      hint.conflicts = [conflict];
      if (!isMinimal) hint.status = 'timeout';
      return;
    }

    const fits = possibleIn(kind, position, completions, 2, budget);
    const isMarked = (cell: number) => marks[cell].length > 0 && !entries.some((entry) => entry.cell === cell);
    const marked = marks.length > 0 ? blanksOf(position).filter(isMarked) : [];
    for (const cell of marked) {
      if (marks[cell].some((index) => fits({ cell, index }))) continue;
      hint.wrongMarks.push(toCellValue(model, { cell, index: completions[0][cell] }));
    }
    if (hint.mistakes.length + hint.wrongMarks.length > 0) return;

    const survey = surveyOf(kind, position, completions, budget);
    const removed: Mark[] = [];
    const open = () => openHint(kind, position, survey.isUnique, removed, budget);
    const runner = open();
    // Marks are no rule of the puzzle, so a value that some solution has stays a candidate, marked or not.
    for (const cell of marked) {
      const kept = new Set(marks[cell]);
      for (const index of runner.board.candidatesIn(cell))
        if (!kept.has(index) && !fits({ cell, index })) removed.push({ cell, index });
    }
    runner.apply({ placed: [], removed });
    hint.solved = runner.blanks === 0;
    hint.candidates = pencilMarks(runner.board, budget);
    if (patterns.length > 0) {
      const admit = sizeGuard();
      for (const pattern of new Set(patterns))
        for (const step of stepsOf(runner, pattern)) hint.steps.push(admit(step));
    } else {
      const markCount = sumOf(hint.candidates.map((row) => sumOf(row.map(({ length }) => length))));
      hint.steps = nextSteps(runner, open, survey, markCount, hint.steps);
    }
    if (!survey.isUnique) hint.ambiguous = toPositions(model, survey.ambiguous);
  });
  if (!isDone) hint.status = 'timeout';
  return hint;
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
