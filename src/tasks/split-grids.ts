import type { BatchEntry } from '../solver/core/batch.ts';
import { Budget, type BudgetOptions } from '../solver/core/budget.ts';
import type { Input } from '../solver/core/schema.ts';
import type { splitOptions } from '../solver/formats/schema.ts';
import { splitGrids } from '../solver/formats/split.ts';
import { kindNamed } from '../solver/grid/kinds.ts';
import type { PuzzleOptions } from '../solver/grid/puzzle.ts';
import { batchEntries, type batchFields } from './fields.ts';

type Request = Input<typeof batchFields> & Input<typeof splitOptions> & PuzzleOptions;

export function splitGridBatch(request: Request, budget: BudgetOptions): BatchEntry[] {
  const { kind = 'sudoku', layout = 'auto' } = request;
  const notation = kindNamed(kind).notation(request);
  return batchEntries(request, (text) => splitGrids(text, layout, notation, request, new Budget(budget)));
}
