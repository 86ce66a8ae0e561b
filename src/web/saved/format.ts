import * as z from 'zod/mini';

// Version 1 of what the browser stores and a link holds, as docs/play.md describes it. Every later release must open
// it, so it is spelt out here rather than taken from the API. It may gain optional fields, and nothing else.

const version = z.literal(1);
const int = z.int();
/** For a number that sizes a list, which would take the page down if it were damaged. */
const upTo = (most: number) => int.check(z.lte(most));
const ints = z.array(int);
const text = z.optional(z.string());
const flag = z.optional(z.boolean());
const position = { row: int, column: int };
const positions = z.array(z.object(position));
const GRID_KINDS = ['sudoku', 'numbrix', 'hidato', 'magic'] as const;

const Grid = z.object({
  kind: z.enum(GRID_KINDS),
  cells: z.array(z.array(z.nullable(int))),
  boxRows: z.optional(int),
  symbols: text,
  diagonals: flag,
  regions: z.optional(z.array(ints)),
  cages: z.optional(z.array(z.object({ sum: z.optional(int), cells: positions }))),
  candidates: z.optional(z.array(z.array(ints))),
  holes: z.optional(positions),
  values: z.optional(z.union([ints, z.literal('any')])),
  sum: z.optional(int),
});
export type Grid = z.infer<typeof Grid>;

const cryptarithmFlags = { leadingZeros: flag, singleLetterZero: flag, caseSensitive: flag };

export const Cryptarithm = z.object({
  puzzle: z.string(),
  ...cryptarithmFlags,
  distinct: flag,
  base: z.optional(upTo(36)),
  blank: text,
  layout: z.optional(z.enum(['auto', 'long'])),
  fixed: z.optional(z.record(z.string(), int)),
});
export type Cryptarithm = z.infer<typeof Cryptarithm>;

const Figure = z.object({
  rows: upTo(3_000_000),
  columns: int,
  cells: z.array(z.object({ ...position, letter: text, text })),
  rules: z.array(z.object({ row: int, from: int, to: int })),
  bracket: z.optional(z.object({ ...position, shape: z.enum(['division', 'root']) })),
});
export type Figure = z.infer<typeof Figure>;

const gridSource = z.object({ grid: Grid });

/** What the API takes. */
const Source = z.union([gridSource, z.object({ cryptarithm: Cryptarithm })]);
export type Source = z.infer<typeof Source>;

/** A source, and all else that it takes to draw it without the service. */
const Puzzle = z.union([gridSource, z.object({ cryptarithm: Cryptarithm, figure: Figure })]);
export type Puzzle = z.infer<typeof Puzzle>;

export const sourceOf = (puzzle: Puzzle): Source => ('grid' in puzzle ? puzzle : { cryptarithm: puzzle.cryptarithm });

/** By key: `r1c2` in a grid, and the letter in a cryptarithm. */
const Entries = z.record(z.string(), z.object({ value: z.optional(int), marks: z.optional(ints) }));
export type Entries = z.infer<typeof Entries>;

export const Game = z.object({
  version,
  puzzle: Puzzle,
  label: text,
  entries: Entries,
  undo: z.array(Entries),
  redo: z.array(Entries),
  solved: z.boolean(),
  playedAt: z.number(),
});
export type Game = z.infer<typeof Game>;

/** Marks the game of the same id as removed. */
export const Removal = z.object({ version });

export const Draft = z.object({
  version,
  text: z.string(),
  kind: z.enum(['auto', 'cryptarithm', ...GRID_KINDS]),
  rules: z.object({
    ...cryptarithmFlags,
    sharedDigits: flag,
    oneLineWorking: flag,
    format: z.optional(z.enum(['chars', 'numbers'])),
    diagonals: flag,
    base: text,
    blank: text,
    boxRows: text,
    symbols: text,
    regions: text,
    hole: text,
    values: text,
    sum: text,
  }),
});
export type Draft = z.infer<typeof Draft>;

export const Order = z.object({
  version,
  style: z.enum([...GRID_KINDS, 'x', 'jigsaw', 'killer', 'cryptarithm']),
  size: int,
  difficulty: z.optional(z.enum(['easy', 'medium', 'hard', 'diabolical'])),
  symmetry: z.optional(z.enum(['half-turn', 'quarter-turn', 'mirror', 'diagonal'])),
  book: z.object({
    title: z.string(),
    count: z.string(),
    paper: z.enum(['a4', 'letter']),
    perPage: z.literal([1, 2, 4, 6]),
    solutions: z.boolean(),
  }),
});
export type Order = z.infer<typeof Order>;

export const Place = z.object({ version, view: z.enum(['solve', 'play', 'new']), game: text });
export type Place = z.infer<typeof Place>;

export const Link = z.object({ puzzle: Source, label: text });
export type Link = z.infer<typeof Link>;
