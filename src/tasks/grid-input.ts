import { z } from 'zod';
import type { Input } from '../solver/core/schema.ts';
import type { Cell } from '../solver/model/cells.ts';
import { isSet } from '../solver/model/rules.ts';
import type { Rules } from '../solver/model/schema.ts';
import type { GridInput } from '../solver/model/sheet.ts';
import { eitherField, listOf } from './fields.ts';
import { isObject } from './json.ts';

const isCell = (cell: unknown) => cell === null || cell === '#' || typeof cell === 'number';

/** The fields that hold one grid. */
export const gridFields = {
  text: z.string().optional().describe('The grid as text.'),
  cells: listOf<(Cell | '#')[]>(
    (row) => Array.isArray(row) && row.every(isCell),
    { type: 'array', items: { anyOf: [{ type: ['integer', 'null'] }, { const: '#' }] } },
    'rows of numbers and nulls, with "#" for a hole',
  )
    .optional()
    .describe('The rows, with null for a blank and "#" for a hole, instead of `text`.'),
};

type Fields = Input<typeof gridFields>;

export const gridInput = (request: Fields): GridInput => eitherField(request, 'text', 'cells');

/** A grid with cages, regions or candidates may be left out. */
export function puzzleInput(request: Fields & Rules): GridInput | undefined {
  const { text, cells, cages, regions, candidates } = request;
  const isLeftOut = !text?.trim() && !isSet(cells);
  return isLeftOut && [cages, regions, candidates].some(isSet) ? undefined : gridInput(request);
}

/** A generator's whole answer stands for its puzzle. */
export const unwrapPuzzle = (fields: Record<string, unknown>): Record<string, unknown> =>
  isObject(fields.puzzle) && 'solution' in fields ? fields.puzzle : fields;
