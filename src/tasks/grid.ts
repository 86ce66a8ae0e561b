import { z } from 'zod';
import { generatedGridSvg, gridSvg, solvedGridSvg } from '../render/svg.ts';
import { generatedGridText, gridSolutionsText, tableText } from '../render/text.ts';
import { LIMITS } from '../solver/core/limits.ts';
import { READ_FORMATS, readGrid } from '../solver/formats/read.ts';
import { LAYOUTS, splitGrids } from '../solver/formats/split.ts';
import { DEFAULT_SIZE, generateGrid } from '../solver/grid/generate.ts';
import type { Cell } from '../solver/grid/grid.ts';
import { KIND_NAMES, KINDS } from '../solver/grid/kinds.ts';
import { solveGrid, solveWithGivens } from '../solver/grid/solve.ts';
import { batchEntries, batchFields, eitherField, flag, listOf, searchOptions, timeoutMs } from './fields.ts';
import { merge } from './merge.ts';
import { answer, batchTask, singleTask, streamer } from './task.ts';

const isRow = (row: unknown) => Array.isArray(row) && row.every((cell) => cell === null || typeof cell === 'number');

const puzzle = {
  text: z.string().optional().meta({ description: 'The grid as text.' }),
  cells: listOf<Cell[]>(
    isRow,
    { type: 'array', items: { type: ['integer', 'null'], minimum: -1, maximum: LIMITS.cellValue } },
    'rows of numbers and nulls',
  )
    .optional()
    .meta({ description: 'The rows, with null for a blank, instead of `text`.' }),
};

const format = z
  .enum(READ_FORMATS)
  .default('auto')
  .meta({ description: 'chars reads one character for each entry, and numbers reads separated decimal numbers.' });
const kind = z.enum(KIND_NAMES).default('sudoku').meta({ description: 'The rules of the puzzle.' });
const boxRows = z
  .int()
  .min(1)
  .max(LIMITS.solveSide)
  .optional()
  .meta({ description: 'Sudoku: the height of a box. By default boxes are nearly square, and wider than tall.' });

const solveOptions = {
  kind,
  format,
  boxRows,
  symbols: z.string().max(100).optional().meta({ description: 'Sudoku: spells the values, such as 0123456789ABCDEF.' }),
  compact: flag('Give each solution as one string of characters.'),
  ...searchOptions('2'),
};

export const readGridTask = singleTask({
  puzzle,
  textField: 'text',
  options: { format },
  formats: ['json', 'text', 'svg'],
  run(request, context) {
    const grid = readGrid(eitherField(request, 'text', 'cells'), request);
    return answer(grid, context, { text: () => tableText(grid.cells), svg: () => gridSvg(grid.cells) });
  },
});

export const solveGridTask = singleTask({
  puzzle,
  textField: 'text',
  options: solveOptions,
  formats: ['json', 'text', 'ndjson', 'svg'],
  run(request, context) {
    const options = merge(request, context.budget, { onSolution: streamer(context) });
    const { result, givens } = solveWithGivens(eitherField(request, 'text', 'cells'), options);
    return answer(result, context, { text: () => gridSolutionsText(result), svg: () => solvedGridSvg(result, givens) });
  },
});

export const gridBatchTask = batchTask({
  puzzle: batchFields,
  textField: 'text',
  options: {
    ...solveOptions,
    layout: z.enum(LAYOUTS).default('auto').meta({ description: 'Whether the text has one grid a line, or blocks.' }),
  },
  formats: ['json', 'text', 'ndjson'],
  split: (request) =>
    batchEntries(request, (text) => splitGrids(text, request.layout, KINDS[request.kind].leastSide ** 2)),
  solve(text, request, budget) {
    const result = solveGrid(text, merge(request, budget));
    return { result, size: result.solutions.length * result.size ** 2, toText: () => gridSolutionsText(result) };
  },
});

export const generateGridTask = singleTask({
  puzzle: {},
  options: {
    kind,
    size: z.int().min(1).default(DEFAULT_SIZE).meta({ description: 'The side, up to 36.' }),
    seed: z
      .int()
      .min(0)
      .optional()
      .meta({ description: 'The same seed gives the same puzzle. By default one is chosen.' }),
    givens: z
      .int()
      .min(0)
      .max(LIMITS.solveSide ** 2)
      .optional()
      .meta({ description: 'Stop removing givens when this many remain.' }),
    boxRows,
    timeoutMs,
  },
  formats: ['json', 'text', 'svg'],
  run(request, context) {
    const grid = generateGrid({ ...request, ...context.budget, onProgress: context.onProgress });
    const { body } = answer(grid, context, { text: () => generatedGridText(grid), svg: () => generatedGridSvg(grid) });
    return { body, timedOut: !grid.minimal && grid.givens !== request.givens };
  },
});
