import { gridExplanationText, gridHintText } from '../render/explanation-text.ts';
import { hintSvg } from '../render/svg.ts';
import { Budget } from '../solver/core/budget.ts';
import { explainGridOptions, hintGridOptions } from '../solver/explain/schema.ts';
import { explainGrid } from '../solver/explain-grid.ts';
import { puzzleInput } from '../solver/grid-input.ts';
import { hintPuzzle } from '../solver/hint-grid.ts';
import { readProgress } from '../solver/progress.ts';
import { readPuzzle } from '../solver/puzzle.ts';
import { gridFields } from '../solver/read/schema.ts';
import { caption } from './fields.ts';
import { answer, singleTask } from './task.ts';

export const explainGridTask = singleTask({
  puzzle: gridFields,
  textField: 'text',
  options: explainGridOptions,
  formats: ['json', 'text'],
  run(request, context) {
    const result = explainGrid(puzzleInput(request), { ...request, ...context.budget });
    return answer(result, context, { text: () => gridExplanationText(result) });
  },
});

export const hintGridTask = singleTask({
  puzzle: gridFields,
  textField: 'text',
  options: { ...hintGridOptions, caption },
  formats: ['json', 'text', 'svg'],
  run(request, context) {
    const budget = new Budget(context.budget);
    const puzzle = readPuzzle(puzzleInput(request), request, budget);
    const progress = readProgress(puzzle, request, budget);
    const hint = hintPuzzle(puzzle, progress, request.patterns ?? [], budget);
    return answer(hint, context, {
      text: () => gridHintText(hint, request.patterns),
      svg: () => hintSvg(puzzle.model, progress, hint, request),
    });
  },
});
