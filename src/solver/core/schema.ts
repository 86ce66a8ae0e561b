import { z } from 'zod';

// A schema.ts declares options and results once. The tasks validate with it, the OpenAPI document and the flags are
// made from it, and the rest of the solver imports only its types, so that the library never loads zod.

/** What a caller may pass for a set of fields. */
export type Input<Fields extends z.ZodRawShape> = z.input<z.ZodObject<Fields>>;

/** The schemas that the OpenAPI document lists by name. */
export const components = z.registry<{ id: string }>();

export function named<Schema extends z.ZodType>(id: string, schema: Schema): Schema {
  components.add(schema, { id });
  return schema;
}

export const flag = (description: string, byDefault = false) => z.boolean().default(byDefault).describe(description);

export const count = z.int().min(0);
/** A 1-based line, row or column. */
export const ordinal = z.int().min(1);

export const timeoutMs = ordinal
  .optional()
  .describe('Milliseconds allowed. Default 10,000 and at most 60,000, unless the service sets others.');

export const searchOptions = (defaultLimit: string, things = 'solutions') => ({
  limit: ordinal
    .optional()
    .describe(`Stop after this many ${things}. Default ${defaultLimit}; none when counting or streaming.`),
  countOnly: flag(`Count the ${things} without listing them.`),
  timeoutMs,
});

export const Warning = named(
  'Warning',
  z.object({
    code: z.enum(['reflowed', 'holes_inferred', 'zero_as_blank', 'columns_ignored', 'other_reading']),
    message: z.string(),
    line: ordinal.optional(),
  }),
);
export type Warning = z.output<typeof Warning>;

/** What a result says about how its text was read. */
export const readingNotes = {
  ignoredLines: z.array(ordinal).optional().describe('The lines that were skipped, such as titles.'),
  warnings: z.array(Warning).optional().describe('Where the puzzle may not have been read as its author meant.'),
};

export const SearchSummary = z.object({
  status: z
    .enum(['complete', 'limit', 'timeout'])
    .describe('`complete` is a proof that there are no others. After `limit` or `timeout`, more may exist.'),
  count,
  reason: z.string().optional().describe('Why there is none, where the cause is plain.'),
});
export type SearchSummary = z.output<typeof SearchSummary>;
export type SearchStatus = SearchSummary['status'];
export type SearchLimits = Input<ReturnType<typeof searchOptions>>;
