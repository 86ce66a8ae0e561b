import { gridSolutionsText } from '../render/grid-text.ts';
import { gridColumns, puzzleLine } from '../render/tsv-text.ts';
import { Budget } from '../solver/core/budget.ts';
import { kindNamed } from '../solver/kinds.ts';
import type { GridInput } from '../solver/model/sheet.ts';
import { readPuzzle } from '../solver/puzzle.ts';
import { splitOptions } from '../solver/read/schema.ts';
import { splitGrids } from '../solver/read/split.ts';
import { restate } from '../solver/restate.ts';
import { gridOptions, puzzleOptions } from '../solver/schema.ts';
import { type GridOptions, solveGrid } from '../solver/solve-grid.ts';
import { JSON_START, parseFields } from './decode.ts';
import { batchEntries, batchFields, listOf } from './fields.ts';
import { gridFields, puzzleInput, unwrapPuzzle } from './grid-input.ts';
import { isObject } from './json.ts';
import { merge } from './merge.ts';
import { batchTask } from './task.ts';
import { fieldSchemas, validate } from './validate.ts';

/** A cell that a conflict names takes as much room in an answer as this many cells of a solution. */
const CELLS_PER_POSITION = 10;

const OWN_FIELDS = { puzzle: gridFields, options: puzzleOptions };

const OWN_SCHEMA = {
  type: 'object',
  // Late, since every thread loads this file, and few need it.
  get properties() {
    return fieldSchemas(OWN_FIELDS);
  },
};

/** An entry that is an object has rules of its own, which win over those of the batch. */
function withOwnRules<Options extends object>(json: string, batch: Options): [GridInput | undefined, Options] {
  const fields = unwrapPuzzle(parseFields(json));
  const checked = validate(OWN_FIELDS, fields);
  const options = merge(batch, Object.fromEntries(Object.keys(fields).map((name) => [name, checked[name]])));
  return [puzzleInput(options), options];
}

export const gridBatchTask = batchTask({
  puzzle: {
    ...batchFields,
    puzzles: listOf<string | object>(
      (item) => typeof item === 'string' || isObject(item),
      { anyOf: [{ type: 'string' }, OWN_SCHEMA] },
      'an array of strings or puzzle objects',
    )
      .optional()
      .describe("Each puzzle as text, or as an object with its own rules, such as a generator's `puzzle`."),
  },
  textField: 'text',
  options: { ...gridOptions, ...splitOptions },
  formats: ['json', 'text', 'ndjson'],
  split(request, budget) {
    const notation = kindNamed(request.kind).notation(request);
    return batchEntries(request, (text) => splitGrids(text, request.layout, notation, request, new Budget(budget)));
  },
  solve({ text }, request, budget) {
    const shared: GridOptions<string | number[][]> = merge(request, budget);
    const [input, options] = JSON_START.test(text) ? withOwnRules(text, shared) : [text, shared];
    const result = solveGrid(input, options);
    const { solutions, size, rows = size, columns = size, holes, conflicts, puzzle } = result;
    const positions = (holes?.length ?? 0) + (conflicts?.reduce((sum, { cells }) => sum + cells.length, 0) ?? 0);
    const restated = puzzle ? JSON.stringify(puzzle).length / 2 : 0;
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
      toColumns: () => gridColumns(onOneLine(), result, request.rate),
    };
  },
});
