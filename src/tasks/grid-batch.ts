import { z } from 'zod';
import { gridSolutionsText } from '../render/grid-text.ts';
import { gridColumns, puzzleLine } from '../render/tsv-text.ts';
import { Budget } from '../solver/core/budget.ts';
import { check } from '../solver/core/check.ts';
import { merge, overlay } from '../solver/core/fields.ts';
import { option } from '../solver/core/schema.ts';
import { puzzleInput, unwrapGenerated } from '../solver/grid-input.ts';
import { isFPuzzles } from '../solver/link/packing.ts';
import type { GridInput } from '../solver/model/sheet.ts';
import { batchNotation, readPuzzle } from '../solver/puzzle.ts';
import { isIpuz } from '../solver/read/forms/files.ts';
import { gridFields, splitOptions } from '../solver/read/schema.ts';
import { GridSplitter, splitGrids } from '../solver/read/split.ts';
import { restate } from '../solver/restate.ts';
import { gridOptions, puzzleOptions } from '../solver/schema.ts';
import { type GridOptions, isPlain, lineResult, solveGrid, uniqueSolution } from '../solver/solve-grid.ts';
import { batchEntries, batchFields, puzzleList } from './fields.ts';
import { JSON_START, parseFields } from './json.ts';
import { batchTask } from './task.ts';

/** A cell that a conflict names takes as much room in an answer as this many cells of a solution. */
const CELLS_PER_POSITION = 10;
const MINUS_CODE = 45;

/** An entry that is an object. Its own rules win over those of the batch. */
export const GridEntry = z.strictObject({ ...gridFields, ...puzzleOptions });

function withOwnRules<Options extends object>(json: string, batch: Options): [GridInput | undefined, Options] {
  const own = check(GridEntry, unwrapGenerated(GridEntry, parseFields(json)));
  const options = overlay(batch, own);
  return [puzzleInput(options), options as Options];
}

export const gridBatchTask = batchTask({
  puzzle: {
    ...batchFields,
    puzzles: option(
      puzzleList,
      "Each puzzle as text, or as an object with its own rules, such as a generator's `puzzle`.",
    ),
  },
  textField: 'text',
  options: { ...gridOptions, ...splitOptions },
  formats: ['json', 'text', 'ndjson'],
  split(request, budget) {
    return batchEntries(request, (text) =>
      splitGrids(text, request.layout ?? 'auto', batchNotation(text, request), request, new Budget(budget)),
    );
  },
  splitter(options, budget, warn) {
    const cutting = { layout: options.layout ?? 'auto', options, budget: new Budget(budget) };
    return new GridSplitter((top) => ({ ...cutting, notation: batchNotation(top, options) }), warn);
  },
  shortcut(options) {
    if (!isPlain(options)) return undefined;
    return {
      // In a spreadsheet's column, a line that starts with a minus is escaped.
      solve: (line) => (line[0] === MINUS_CODE ? undefined : uniqueSolution(line, options)),
      sample(digit) {
        const line = String(digit).repeat(81);
        const result = lineResult([line], options);
        const [toText, toColumns] = [() => gridSolutionsText(result), () => gridColumns(line, result, false)];
        return { result, size: line.length, timedOut: false, toText, toColumns };
      },
    };
  },
  unread: ({ kind = 'auto' }) => ({ kind: kind === 'auto' ? 'sudoku' : kind, size: 0 }),
  solve({ text }, request, budget) {
    const shared: GridOptions<string | number[][]> = merge(request, budget);
    const [input, options] =
      JSON_START.test(text) && !isIpuz(text) && !isFPuzzles(text) ? withOwnRules(text, shared) : [text, shared];
    const result = solveGrid(input, options);
    const { solutions, size, rows = size, columns = size, holes, conflicts, puzzle, drawing, link } = result;
    const positions = (holes?.length ?? 0) + (conflicts?.reduce((sum, { cells }) => sum + cells.length, 0) ?? 0);
    const restated = puzzle || drawing || link ? JSON.stringify([puzzle, drawing, link]).length / 2 : 0;
    const onOneLine = () => {
      if (input === text && !text.includes('\n')) return text.trim();
      const { name, model } = readPuzzle(input, options, new Budget({ timeoutMs: Infinity }));
      return puzzleLine(restate(name, model));
    };
    return {
      result,
      size: solutions.length * rows * columns + CELLS_PER_POSITION * positions + restated,
      timedOut: result.status === 'timeout',
      toText: () => gridSolutionsText(result),
      toColumns: () => gridColumns(onOneLine(), result, request.rate === true),
    };
  },
});
