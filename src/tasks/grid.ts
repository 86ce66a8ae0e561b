import { gridSolutionsText } from '../render/grid-text.ts';
import { solvedGridSvg } from '../render/svg.ts';
import { Budget } from '../solver/core/budget.ts';
import { merge } from '../solver/core/fields.ts';
import { puzzleInput } from '../solver/grid-input.ts';
import { readPuzzle } from '../solver/puzzle.ts';
import { gridFields } from '../solver/read/schema.ts';
import { gridOptions } from '../solver/schema.ts';
import { solvePuzzle } from '../solver/solve-grid.ts';
import { caption } from './fields.ts';
import { answer, singleTask, streamer } from './task.ts';

export const solveGridTask = singleTask({
  puzzle: gridFields,
  textField: 'text',
  options: { ...gridOptions, caption },
  formats: ['json', 'text', 'ndjson', 'svg'],
  run(request, context) {
    const budget = new Budget(context.budget);
    const puzzle = readPuzzle(puzzleInput(request), request, budget);
    const result = solvePuzzle(puzzle, merge(request, { onSolution: streamer(context) }), budget);
    return answer(result, context, {
      text: () => gridSolutionsText(result),
      svg: () => solvedGridSvg(puzzle.model, result, request.caption),
    });
  },
});
