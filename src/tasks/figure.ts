import { z } from 'zod';
import { count, named, ordinal } from '../solver/core/schema.ts';
import type { Figure } from '../solver/cryptarithm/figure.ts';
import { digitText } from '../solver/cryptarithm/fill.ts';
import { CryptarithmResult as SolverResult } from '../solver/cryptarithm/schema.ts';
import { CellPosition } from '../solver/model/schema.ts';

const position = CellPosition.shape;

const CryptarithmFigure = named(
  'CryptarithmFigure',
  z
    .object({
      rows: count,
      columns: count,
      cells: z.array(
        z.object({
          ...position,
          letter: z.string().optional().describe('One of `letters`.'),
          text: z.string().optional().describe('Or a printed digit or sign.'),
        }),
      ),
      rules: z
        .array(z.object({ row: ordinal, from: ordinal, to: ordinal }))
        .describe('Each runs along the top of its row, over the columns `from` to `to`.'),
      bracket: z
        .object({ ...position, shape: z.enum(['division', 'root']) })
        .optional()
        .describe('It stands in its cell, and joins the rule over the next one.'),
    })
    .describe('A cryptarithm as it was read, set out on squared paper.'),
);

const CryptarithmRules = named(
  'CryptarithmRules',
  z
    .object({ base: count.optional(), leadingZeros: z.boolean().optional(), distinct: z.boolean().optional() })
    .describe('The rules that the request or the text has set.'),
);

export const CryptarithmResult = named(
  'CryptarithmResult',
  SolverResult.extend({ figure: CryptarithmFigure.optional(), rules: CryptarithmRules.optional() }),
);

/** A figure as a caller gets it: counted from 1, with its letters by name. */
export function restateFigure(
  { cells, rules, bracket, left }: Figure,
  letters: string[],
): z.output<typeof CryptarithmFigure> {
  const places = [
    ...cells,
    ...rules.flatMap(({ row, from, to }) => [from, to].map((column) => ({ row, column }))),
    ...(bracket ? [bracket] : []),
  ];
  const shift = 1 - left;
  const moved = (place: { row: number; column: number }) => ({ row: place.row + 1, column: place.column + shift });
  const contentOf = (content: number | string) => {
    if (typeof content === 'string') return { text: content };
    return content < 0 ? { text: digitText(~content) } : { letter: letters[content] };
  };
  return {
    rows: places.reduce((most, { row }) => Math.max(most, row + 1), 0),
    columns: places.reduce((most, { column }) => Math.max(most, column + shift), 0),
    cells: cells.map((cell) => ({ ...moved(cell), ...contentOf(cell.content) })),
    rules: rules.map(({ row, from, to }) => ({ row: row + 1, from: from + shift, to: to + shift })),
    bracket: bracket && { ...moved(bracket), shape: bracket.shape },
  };
}
