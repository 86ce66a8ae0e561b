import { Budget, type BudgetOptions, finishes } from './core/budget.ts';
import { copyOf } from './core/numbers.ts';
import type { Input } from './core/schema.ts';
import { Search } from './core/search.ts';
import { Runner } from './explain/runner.ts';
import type { explainGridOptions, GridExplanation, GridStep, Verdict } from './explain/schema.ts';
import { countTechniques, gradeOfSteps, sizeGuard, toCellValue, toPositions, toStep } from './explain/steps.ts';
import { surveyOf } from './explain/survey.ts';
import { findUnsatCore } from './explain/unsat-core.ts';
import { walk } from './explain/walk.ts';
import type { Givens } from './model/model.ts';
import type { GridInput } from './model/sheet.ts';
import { type Puzzle, readPuzzle } from './puzzle.ts';
import { searchPuzzle, solutionRows } from './solve-grid.ts';

export interface ExplainGridOptions extends Input<typeof explainGridOptions>, BudgetOptions {}

/** Solves a grid as a person would, with the easiest deduction each time. Of a faulty puzzle it says what is wrong. */
export function explainGrid(input: GridInput | undefined, options: ExplainGridOptions = {}): GridExplanation {
  const budget = new Budget(options);
  return explainPuzzle(readPuzzle(input, options, budget), budget);
}

export function explainPuzzle(puzzle: Puzzle, budget: Budget): GridExplanation {
  const { kind, model } = puzzle;
  const { verdict, solutions } = examine(puzzle, budget);
  if (verdict.status === 'timeout' || verdict.count === 0) return { ...verdict, techniques: {}, steps: [] };

  const survey = surveyOf(kind, model, solutions, budget);
  const steps: GridStep[] = [];
  let suggestedGivens: GridExplanation['suggestedGivens'];
  const isDone = finishes(() => {
    const admit = sizeGuard();
    const runner = new Runner(kind.ladder, model, survey.isUnique, budget);
    for (const move of walk(runner, survey)) steps.push(admit(toStep(model, move)));
    if (!survey.isUnique) suggestedGivens = survey.suggestGivens().map((mark) => toCellValue(model, mark));
  });
  if (!isDone) verdict.status = 'timeout';

  const techniques = countTechniques(steps);
  if (!survey.isUnique) {
    const ambiguous = toPositions(model, survey.ambiguous);
    return { ...verdict, techniques, steps, ambiguous, ...(suggestedGivens && { suggestedGivens }) };
  }
  return { ...verdict, ...gradeOfSteps(steps, isDone), techniques, steps, solution: solutionRows(model, solutions[0]) };
}

/** Looks for two solutions. If there is none, it finds the givens that are to blame. */
export function examine(puzzle: Puzzle, budget: Budget): { verdict: Verdict; solutions: Givens[] } {
  const { kind, model } = puzzle;
  const solutions: Givens[] = [];
  const search = new Search(budget, 2, (solution) => solutions.push(copyOf(solution)));
  const { moreConflicts, ...verdict } = searchPuzzle(puzzle, search);
  if (verdict.status === 'complete' && verdict.count === 0) {
    const givens = [...model.givens.keys()].filter((cell) => model.givens[cell] !== 0);
    const { conflict, isMinimal } = findUnsatCore(kind, model, givens, budget);
    verdict.reason = conflict.message;
    verdict.conflicts = [conflict];
    if (!isMinimal) verdict.status = 'timeout';
  }
  return { verdict, solutions };
}
