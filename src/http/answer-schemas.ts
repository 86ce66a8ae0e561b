import { z } from 'zod';
import { named, ordinal, SearchSummary } from '../solver/core/schema.ts';
import {
  CryptarithmResult,
  GeneratedCryptarithm,
  GeneratedCryptarithms,
  Mapping,
} from '../solver/cryptarithm/schema.ts';
import { CryptarithmExplanation } from '../solver/cryptarithm/techniques/schema.ts';
import { GridExplanation, GridHint } from '../solver/explain/schema.ts';
import { GridReading } from '../solver/formats/schema.ts';
import { GeneratedGrid, GridResult, GridSolution } from '../solver/grid/schema.ts';
import type { TaskName } from '../tasks/catalogue.ts';
import { Problem } from '../tasks/problem.ts';

// Answers are serialised directly, which is many times faster than through a schema. The tests hold them to these.

const failure = z.object({ error: Problem });
const streamOf = (id: string, item: z.ZodType, result: z.ZodType) =>
  named(id, z.union([item, z.object({ result }), failure]));

function batchOf(name: string, result: z.ZodObject) {
  const line = { line: ordinal.optional().describe('Where the puzzle starts, if it came from a text.') };
  const entry = named(`${name}BatchEntry`, z.union([result.extend(line), failure.extend(line)]));
  return { json: named(`${name}Batch`, z.object({ results: z.array(entry) })), line: entry };
}

/** The JSON answer of each task, and one line of its stream. */
export const ANSWERS: Record<TaskName, { json: z.ZodType; line?: z.ZodType }> = {
  solveCryptarithm: {
    json: CryptarithmResult,
    line: streamOf(
      'CryptarithmLine',
      z.object({ solution: Mapping, filled: z.string().optional().describe('With `fill`.') }),
      CryptarithmResult.omit({ solutions: true, filled: true }),
    ),
  },
  solveCryptarithmBatch: batchOf('Cryptarithm', CryptarithmResult),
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
  solveGridBatch: batchOf('Grid', GridResult),
  generateGrid: { json: GeneratedGrid },
  explainGrid: { json: GridExplanation },
  hintGrid: { json: GridHint },
};
