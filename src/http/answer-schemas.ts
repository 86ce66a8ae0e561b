import { z } from 'zod';
import { LIMITS } from '../solver/core/limits.ts';
import { KIND_NAMES } from '../solver/grid/kinds.ts';
import type { TaskName } from '../tasks/catalogue.ts';
import { PROBLEMS } from '../tasks/problem.ts';

// Answers are serialised directly, which is many times faster. These describe them, and the tests hold them to it.

export const answerRegistry = z.registry<{ id: string }>();

const named = <Schema extends z.ZodType>(id: string, schema: Schema): Schema => {
  answerRegistry.add(schema, { id });
  return schema;
};
const about = (description: string) => ({ description });

const count = z.int().min(0);
const position = z.int().min(1);
const value = z.int().min(0).max(LIMITS.cellValue);
const kind = z.enum(KIND_NAMES);
const cells = z.array(z.array(value.nullable())).meta(about('The rows, with null for a blank.'));
const rows = z.array(z.array(value));
const boxRows = position.optional().meta(about('Sudoku: the height of a box.'));
const ignoredLines = z.array(position).optional().meta(about('Titles and size lines that were skipped.'));

export const Problem = named(
  'Problem',
  z.object({
    status: z.int().min(400).max(599),
    title: z.string(),
    detail: z.string().meta(about('The cause and the cure.')),
    code: z.enum(Object.keys(PROBLEMS)),
    line: position.optional(),
    column: position.optional(),
  }),
);

const summary = {
  status: z
    .enum(['complete', 'limit', 'timeout'])
    .meta(about('`complete` is a proof that there are no others. After `limit` or `timeout`, more may exist.')),
  count,
  reason: z.string().optional().meta(about('Why there is none, where the cause is plain.')),
};

const Mapping = named('Mapping', z.record(z.string(), z.int().min(0).max(35)));
const CryptarithmResult = named(
  'CryptarithmResult',
  z.object({
    letters: z.array(z.string()).meta(about('In order of first appearance.')),
    ...summary,
    solutions: z.array(Mapping).meta(about('Sorted by the digits of `letters`.')),
  }),
);

const GeneratedCryptarithm = named('GeneratedCryptarithm', z.object({ puzzle: z.string(), solution: Mapping }));
const GeneratedCryptarithms = named(
  'GeneratedCryptarithms',
  z.object({ ...summary, puzzles: z.array(GeneratedCryptarithm) }),
);

const GridReading = named(
  'GridReading',
  z.object({ size: position, format: z.enum(['chars', 'numbers']), blanks: count, sum: count, cells, ignoredLines }),
);

const GridSolution = named('GridSolution', z.union([rows, z.string().meta(about('With `compact`.'))]));
const GridResult = named(
  'GridResult',
  z.object({
    kind,
    size: position,
    ...summary,
    boxRows,
    values: z.array(value).optional().meta(about("Sudoku: the puzzle's own numbering, which the solutions use.")),
    ignoredLines,
    conflicts: z
      .array(z.object({ message: z.string(), cells: z.array(z.object({ row: position, column: position })) }))
      .optional()
      .meta(about('Givens that break the rules.')),
    solutions: z.array(GridSolution),
  }),
);

const GeneratedGrid = named(
  'GeneratedGrid',
  z.object({
    kind,
    size: position,
    boxRows,
    seed: count,
    givens: count,
    minimal: z.boolean().meta(about('Proved: no given can be removed.')),
    cells,
    solution: rows,
  }),
);

const failure = z.object({ error: Problem });
const streamOf = (id: string, item: z.ZodType, result: z.ZodType) =>
  named(id, z.union([item, z.object({ result }), failure]));

function batchOf(name: string, result: z.ZodObject) {
  const line = { line: position.optional().meta(about('Where the puzzle starts, if it came from a text.')) };
  const entry = named(`${name}BatchEntry`, z.union([result.extend(line), failure.extend(line)]));
  return { json: named(`${name}Batch`, z.object({ results: z.array(entry) })), line: entry };
}

/** The JSON answer of each task, and one line of its stream. */
export const ANSWERS: Record<TaskName, { json: z.ZodType; line?: z.ZodType }> = {
  solveCryptarithm: {
    json: CryptarithmResult,
    line: streamOf('CryptarithmLine', z.object({ solution: Mapping }), CryptarithmResult.omit({ solutions: true })),
  },
  solveCryptarithmBatch: batchOf('Cryptarithm', CryptarithmResult),
  generateCryptarithms: {
    json: GeneratedCryptarithms,
    line: streamOf('GeneratedCryptarithmLine', GeneratedCryptarithm, z.object(summary)),
  },
  readGrid: { json: GridReading },
  solveGrid: {
    json: GridResult,
    line: streamOf('GridLine', z.object({ solution: GridSolution }), GridResult.omit({ solutions: true })),
  },
  solveGridBatch: batchOf('Grid', GridResult),
  generateGrid: { json: GeneratedGrid },
};
