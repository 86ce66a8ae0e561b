import { z } from 'zod';
import type { Fields } from '../solver/core/check.ts';
import { type AmbiguousPuzzleError, PuzzleError, printable, type UnclearPictureError } from '../solver/core/errors.ts';
import { named, ordinal } from '../solver/core/schema.ts';
import { CellPosition } from '../solver/model/schema.ts';

export const PROBLEMS = {
  invalid_request: [400, 'Invalid request'],
  not_found: [404, 'Not found'],
  method_not_allowed: [405, 'Method not allowed'],
  not_acceptable: [406, 'Not acceptable'],
  request_timeout: [408, 'Request timeout'],
  body_too_large: [413, 'Body too large'],
  unsupported_media_type: [415, 'Unsupported media type'],
  empty_puzzle: [422, 'Empty puzzle'],
  syntax_error: [422, 'Syntax error'],
  multiple_puzzles: [422, 'Multiple puzzles'],
  ambiguous_puzzle: [422, 'Ambiguous puzzle'],
  invalid_character: [422, 'Invalid character'],
  not_square: [422, 'Not a square'],
  invalid_size: [422, 'Invalid size'],
  value_out_of_range: [422, 'Value out of range'],
  too_large: [422, 'Too large'],
  not_unique: [422, 'Not unique'],
  unclear_picture: [422, 'Unclear picture'],
  duplicate_puzzle: [422, 'Duplicate puzzle'],
  generation_timeout: [422, 'Generation timeout'],
  headers_too_large: [431, 'Headers too large'],
  internal: [500, 'Internal error'],
  overloaded: [503, 'Overloaded'],
} as const;

export type ProblemCode = keyof typeof PROBLEMS;

/** RFC 9457. Plain data, so that it crosses threads whole. */
export const Problem = named(
  'Problem',
  z.object({
    type: z.string().describe('`code` as a URI.'),
    status: z.int().min(400).max(599),
    title: z.string(),
    detail: z.string().describe('The cause and the cure.'),
    code: z.enum(Object.keys(PROBLEMS) as ProblemCode[]),
    line: ordinal.optional(),
    column: ordinal.optional(),
    readings: z
      .array(z.object({ message: z.string(), body: z.record(z.string(), z.unknown()) }))
      .optional()
      .describe('With `ambiguous_puzzle`: each puzzle that the text may mean, as a JSON request for the same route.'),
    cells: z
      .array(z.array(ordinal.max(9).nullable()))
      .optional()
      .describe('With `unclear_picture`, if a 9x9 grid was found: its likeliest rows, with null for a blank.'),
    doubts: z
      .array(CellPosition)
      .optional()
      .describe('With `cells`: those to check against the picture. May be empty.'),
  }),
);
export type Problem = z.output<typeof Problem>;

export function problem(code: ProblemCode, detail: string): Problem {
  const [status, title] = PROBLEMS[code];
  return { type: `urn:cryptogrid:problem:${code}`, status, title, detail: printable(detail), code };
}

/** A request that will not be served, for a reason that the caller may see. */
export class Refusal extends Error {
  readonly problem: Problem;

  constructor(code: ProblemCode, detail: string) {
    super(detail);
    this.problem = problem(code, detail);
  }
}

export const overloaded = (cause: string): Refusal =>
  new Refusal('overloaded', `${cause} Try again after the time in Retry-After.`);

/** The problem that an error stands for. Any other error is a fault of ours, and is thrown on. */
export function toProblem(error: unknown, linesAbove = 0): Problem {
  if (error instanceof Refusal) return error.problem;
  if (!(error instanceof PuzzleError)) throw error;
  const { code, message, line, column } = error;
  const { readings, cells, doubts } = error as Partial<AmbiguousPuzzleError & UnclearPictureError>;
  return { ...problem(code, message), line: line && line + linesAbove, column, readings, cells, doubts };
}

/** A reader knows only the fields that settle its doubt. `complete` makes a whole request of them. */
export function completeReadings(fault: Problem, complete: (body: Fields) => Fields): Problem {
  return { ...fault, readings: fault.readings?.map(({ message, body }) => ({ message, body: complete(body) })) };
}

export function describeProblem({ detail, line, column }: Problem): string {
  return line === undefined ? detail : `Line ${line}${column ? `, column ${column}` : ''}: ${detail}`;
}
