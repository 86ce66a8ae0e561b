import { createHash } from 'node:crypto';
import { generatedGridText } from '../render/grid-text.ts';
import { generatedGridSvg } from '../render/svg.ts';
import { gridColumns, puzzleLine } from '../render/tsv-text.ts';
import type { SearchStatus } from '../solver/core/schema.ts';
import { DIFFICULTY_NAMES } from '../solver/explain/rating.ts';
import { generatePuzzle } from '../solver/generate/generate.ts';
import { generateEntry, planGrids } from '../solver/generate/many.ts';
import { generateGridOptions, generateGridsOptions } from '../solver/generate/schema.ts';
import { caption } from './fields.ts';
import { answer, batchTask, singleTask } from './task.ts';

/** A cell of a generated puzzle takes this much of a batch's output: in `cells`, `solution` and `puzzle`, and its clues. */
const PLAIN_CELL_SIZE = 3;
const CAGED_CELL_SIZE = 10;

export const generateGridTask = singleTask({
  puzzle: {},
  options: { ...generateGridOptions, caption },
  formats: ['json', 'text', 'svg'],
  drawsSeed: true,
  run(request, context) {
    const { result, model, timedOut } = generatePuzzle({
      ...request,
      ...context.budget,
      onProgress: context.onProgress,
    });
    const { body } = answer(result, context, {
      text: () => generatedGridText(result, request.variant),
      svg: () => generatedGridSvg(model, result, request.variant, request.caption),
    });
    return { body, timedOut };
  },
});

export const generateGridBatchTask = batchTask({
  puzzle: {},
  options: generateGridsOptions,
  formats: ['json', 'text', 'ndjson'],
  drawsSeed: true,
  dropsRepeats: true,
  split: (request, budget) => planGrids({ ...request, ...budget }).map((part) => ({ text: part ?? '' })),
  solve({ index, text }, request, budget) {
    const part = DIFFICULTY_NAMES.find((name) => name === text);
    const { result, model, timedOut } = generateEntry({ ...request, ...budget }, index, part);
    const { kind, puzzle, solution, rating, link } = result;
    const status: SearchStatus = timedOut ? 'timeout' : 'complete';
    const solved = { kind, status, count: 1, solutions: [solution], rating, link };
    return {
      result,
      size:
        model.givens.length * (puzzle.cages || puzzle.constraints ? CAGED_CELL_SIZE : PLAIN_CELL_SIZE) +
        (link?.length ?? 0) / 2,
      timedOut,
      key: createHash('sha1').update(JSON.stringify(puzzle)).digest('base64'),
      toText: () => generatedGridText(result, request.variant),
      toColumns: () => gridColumns(puzzleLine(puzzle), solved, request.rate || rating !== undefined),
    };
  },
});
