import type { z } from 'zod';
import { type Fields, isObject } from './core/check.ts';
import { invalidRequest } from './core/errors.ts';
import { eitherField, isSet, overlay } from './core/fields.ts';
import type { Input } from './core/schema.ts';
import { GeneratedGrid } from './generate/schema.ts';
import type { Rules } from './model/schema.ts';
import type { GridInput } from './model/sheet.ts';
import type { gridFields } from './read/schema.ts';

type GridFields = Input<typeof gridFields>;

export const gridInput = (request: GridFields): GridInput => eitherField(request, 'text', 'cells');

/** A grid with cages, regions, candidates or constraints may be left out. */
export function puzzleInput(request: GridFields & Rules): GridInput | undefined {
  const isLeftOut = !request.text?.trim() && !isSet(request.cells);
  return isLeftOut && [request.cages, request.regions, request.candidates, request.constraints].some(isSet)
    ? undefined
    : gridInput(request);
}

/** Of a generator's whole answer, only `puzzle` is read. Options may stand beside it. */
export function unwrapGenerated(schema: z.ZodObject, fields: Fields): Fields {
  const { puzzle } = fields;
  if (!isObject(puzzle) || !('cells' in schema.shape)) return fields;
  const options = Object.entries(fields).filter(([name]) => !Object.hasOwn(GeneratedGrid.shape, name));
  // A grid that is only shown takes no rules.
  const grid = 'kind' in schema.shape ? puzzle : { text: puzzle.text, cells: puzzle.cells };
  const [clash] =
    options.find(([name, value]) => name !== 'constraints' && isSet(value ?? undefined) && name in grid) ?? [];
  if (clash) throw invalidRequest(`puzzle has ${clash} of its own, which the option ${clash} would replace. Keep one.`);
  return overlay(grid, Object.fromEntries(options));
}
