import { z } from 'zod';

// A schema.ts declares options and results once. Requests are checked by it, and the OpenAPI document, the flags and the
// library's types are made from it.

/** What a caller may pass for a set of fields. */
export type Input<Fields extends z.ZodRawShape> = z.input<z.ZodObject<Fields>>;

/** The schemas that the OpenAPI document lists by name. */
export const components = z.registry<{ id: string }>();

export function named<Schema extends z.ZodType>(id: string, schema: Schema): Schema {
  components.add(schema, { id });
  return schema;
}

/** The default is only described. The solver applies it, and so can tell it from a value that the caller states. */
export const option = <Schema extends z.ZodType>(schema: Schema, description: string, byDefault?: z.input<Schema>) =>
  schema.optional().meta({ description, ...(byDefault !== undefined && { default: byDefault }) });

export const flag = (description: string, byDefault = false) => option(z.boolean(), description, byDefault);

/** Otherwise zod would go on to make an issue for each of a million wrong items in a list. */
const STOP = { abort: true };

export const integer = z.int(STOP);
/** It may pass 2^31. */
export const long = integer.meta({ format: 'int64' });
export const count = integer.min(0, STOP);
/** A 1-based line, row or column. */
export const ordinal = integer.min(1, STOP);

export const listOf = <Item extends z.ZodType>(item: Item, max: number) => z.array(item).max(max, STOP).readonly();
export const strings = z.array(z.string()).readonly();

const callback = z.instanceof(Function).optional();

/** What the library takes in place of a route's `timeoutMs`. */
const budgetOptions = {
  timeoutMs: z.union([z.number().min(0), z.literal(Infinity)]).optional(),
  now: callback,
  shouldStop: callback,
};

/** A route's options, and those that only a function can take. */
export const takes = <Options extends z.ZodRawShape>(options: Options, ...callbacks: string[]) =>
  z.strictObject({ ...options, ...budgetOptions, ...Object.fromEntries(callbacks.map((name) => [name, callback])) });

export const timeoutMs = ordinal
  .optional()
  .describe('Milliseconds allowed. Default 10,000 and at most 60,000, unless the service sets others.');

export const searchOptions = (defaultLimit: string, things = 'solutions') => ({
  limit: long
    .min(1)
    .optional()
    .describe(`Stop after this many ${things}. Default ${defaultLimit}; none when counting or streaming.`),
  countOnly: flag(`Count the ${things} without listing them.`),
  timeoutMs,
});

export const Warning = named(
  'Warning',
  z.object({
    code: z.enum(['reflowed', 'other_reading']),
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
  count: long.min(0),
  reason: z.string().optional().describe('Why there is none, where the cause is plain.'),
});
export type SearchSummary = z.output<typeof SearchSummary>;
export type SearchStatus = SearchSummary['status'];
export type SearchLimits = Input<ReturnType<typeof searchOptions>>;
