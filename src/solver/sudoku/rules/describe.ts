// What an editor needs to know of each rule, to offer a tool for it.
import { z } from 'zod';
import { named } from '../../core/schema.ts';
import { capitalised } from '../../core/words.ts';
import { FORM_NAMES } from './forms.ts';
import { DEFINITIONS } from './stated.ts';

export const RuleType = named(
  'RuleType',
  z.object({
    type: z.string().describe('A type of `constraints`, or else cage, region or diagonals, which have options.'),
    name: z.string(),
    aliases: z.array(z.string()).describe('What else a heading may call it.'),
    sentence: z.string().describe('What it asks, with its default value, or else N.'),
    form: z
      .object({ name: z.enum(FORM_NAMES), description: z.string(), minCells: z.int() })
      .optional()
      .describe('How its `cells` must lie. Without this it has none, and holds on the whole grid.'),
    value: z.object({ byDefault: z.int().optional() }).optional().describe('It takes a `value`.'),
    needs: z.enum(['circle', 'copy', 'values']).optional().describe('A further field that it needs.'),
  }),
);

export const describeRules = (side: number): z.output<typeof RuleType>[] =>
  [...DEFINITIONS.values()].map(({ type, tool, noun, aliases = [], sentence, form, value, needs }) => {
    const byDefault = value?.byDefault?.(side);
    return {
      type,
      name: tool ?? capitalised(noun.replace(/ rule$/, '')),
      aliases,
      sentence: sentence({ value: byDefault ?? Number.NaN }, side).replaceAll('NaN', 'N'),
      form: form && { name: form.name, description: form.description, minCells: form.minCells ?? 1 },
      value: value && { byDefault },
      needs,
    };
  });
