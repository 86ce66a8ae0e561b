import { generatedGridText, gridSolutionsText } from '../render/grid-text.ts';
import { generatedGridSvg, solvedGridSvg } from '../render/svg.ts';
import { Budget } from '../solver/core/budget.ts';
import { splitOptions } from '../solver/formats/schema.ts';
import { generatePuzzle } from '../solver/grid/generate.ts';
import { readPuzzle } from '../solver/grid/puzzle.ts';
import { generateGridOptions, gridOptions } from '../solver/grid/schema.ts';
import { solveGrid, solvePuzzle } from '../solver/grid/solve.ts';
import { batchFields } from './fields.ts';
import { gridFields, puzzleInput } from './grid-input.ts';
import { merge } from './merge.ts';
import { splitGridBatch } from './split-grids.ts';
import { answer, batchTask, singleTask, streamer } from './task.ts';

/** A cell that a conflict names takes as much room in an answer as this many cells of a solution. */
const CELLS_PER_POSITION = 10;

export const solveGridTask = singleTask({
  puzzle: gridFields,
  textField: 'text',
  options: gridOptions,
  formats: ['json', 'text', 'ndjson', 'svg'],
  run(request, context) {
    const budget = new Budget(context.budget);
    const puzzle = readPuzzle(puzzleInput(request), request, budget);
    const result = solvePuzzle(puzzle, merge(request, { onSolution: streamer(context) }), budget);
    return answer(result, context, {
      text: () => gridSolutionsText(result),
      svg: () => solvedGridSvg(puzzle.model, result),
    });
  },
});

export const gridBatchTask = batchTask({
  puzzle: batchFields,
  textField: 'text',
  options: { ...gridOptions, ...splitOptions },
  formats: ['json', 'text', 'ndjson'],
  split: splitGridBatch,
  solve(text, request, budget) {
    const result = solveGrid(text, merge(request, budget));
    const { solutions, size, rows = size, columns = size, holes, conflicts } = result;
    const positions = (holes?.length ?? 0) + (conflicts?.reduce((sum, { cells }) => sum + cells.length, 0) ?? 0);
    const listed = solutions.length * rows * columns + CELLS_PER_POSITION * positions;
    return { result, size: listed, toText: () => gridSolutionsText(result) };
  },
});

export const generateGridTask = singleTask({
  puzzle: {},
  options: generateGridOptions,
  formats: ['json', 'text', 'svg'],
  run(request, context) {
    const { result, model } = generatePuzzle({ ...request, ...context.budget, onProgress: context.onProgress });
    const { body } = answer(result, context, {
      text: () => generatedGridText(result),
      svg: () => generatedGridSvg(model, result),
    });
    return { body, timedOut: !result.minimal && result.givens !== request.givens };
  },
});
