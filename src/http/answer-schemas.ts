import { z } from 'zod';
import { components, named, ordinal, SearchSummary } from '../solver/core/schema.ts';
import {
  CryptarithmResult,
  GeneratedCryptarithm,
  GeneratedCryptarithms,
  Mapping,
} from '../solver/cryptarithm/schema.ts';
import { CryptarithmExplanation } from '../solver/cryptarithm/techniques/schema.ts';
import { GridExplanation, GridHint } from '../solver/explain/schema.ts';
import { GeneratedGrid } from '../solver/generate/schema.ts';
import { GridReading } from '../solver/read/schema.ts';
import { GridResult, GridSolution } from '../solver/schema.ts';
import type { TaskName } from '../tasks/catalogue.ts';
import { CryptarithmAnswer } from '../tasks/figure.ts';
import { Problem } from '../tasks/problem.ts';

// Answers are serialised directly, which is many times faster than through a schema. The tests hold them to these.

// The route's answer is the library's result and a `figure`. Generated clients know it by the result's name.
components.remove(CryptarithmResult).remove(CryptarithmAnswer);

const failure = z.object({ error: Problem });
const streamOf = (id: string, item: z.ZodType, result: z.ZodType) =>
  named(id, z.union([item, z.object({ result }), failure]));

const line = ordinal.optional().describe('Where the puzzle starts, if it came from a text.');
const solvedEntry = (result: z.ZodObject) => z.union([result.extend({ line }), failure.extend({ line })]);

function batchOf(name: string, resultOrError: z.ZodType) {
  const entry = named(`${name}BatchEntry`, resultOrError);
  return { json: named(`${name}Batch`, z.object({ results: z.array(entry) })), line: entry };
}

/** The JSON answer of each task, and one line of its stream. */
export const ANSWERS: Record<TaskName, { json?: z.ZodType; line?: z.ZodType }> = {
  solveCryptarithm: {
    json: named('CryptarithmResult', CryptarithmAnswer),
    line: streamOf(
      'CryptarithmLine',
      z.object({ solution: Mapping, filled: z.string().optional().describe('With `fill`.') }),
      CryptarithmAnswer.omit({ solutions: true, filled: true }),
    ),
  },
  solveCryptarithmBatch: batchOf('Cryptarithm', solvedEntry(CryptarithmResult)),
  generateCryptarithms: {
    json: GeneratedCryptarithms,
    line: streamOf('GeneratedCryptarithmLine', GeneratedCryptarithm, SearchSummary),
  },
  explainCryptarithm: { json: CryptarithmExplanation },
  readGrid: { json: GridReading },
  solveGrid: {
    json: GridResult,
    line: streamOf('GridLine', z.object({ solution: GridSolution }), GridResult.omit({ solutions: true })),
  },
  solveGridBatch: batchOf('Grid', solvedEntry(GridResult)),
  generateGrid: { json: GeneratedGrid },
  generateGridBatch: batchOf('GeneratedGrid', z.union([GeneratedGrid, failure])),
  explainGrid: { json: GridExplanation },
  hintGrid: { json: GridHint },
  book: {},
};
