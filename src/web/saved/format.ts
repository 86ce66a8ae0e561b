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

const SavedGrid = z.object({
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
export type SavedGrid = z.infer<typeof SavedGrid>;

const cryptarithmFlags = { leadingZeros: flag, singleLetterZero: flag, caseSensitive: flag };

export const SavedCryptarithm = z.object({
  puzzle: z.string(),
  ...cryptarithmFlags,
  distinct: flag,
  base: z.optional(upTo(36)),
  blank: text,
  layout: z.optional(z.enum(['auto', 'long'])),
  fixed: z.optional(z.record(z.string(), int)),
});
export type SavedCryptarithm = z.infer<typeof SavedCryptarithm>;

const SavedFigure = z.object({
  rows: upTo(3_000_000),
  columns: int,
  cells: z.array(z.object({ ...position, letter: text, text })),
  rules: z.array(z.object({ row: int, from: int, to: int })),
  bracket: z.optional(z.object({ ...position, shape: z.enum(['division', 'root']) })),
});
export type SavedFigure = z.infer<typeof SavedFigure>;

const gridSource = z.object({ grid: SavedGrid });

/** A puzzle as the API takes it. */
const PuzzleSource = z.union([gridSource, z.object({ cryptarithm: SavedCryptarithm })]);
export type PuzzleSource = z.infer<typeof PuzzleSource>;

/** A source, with all else that is needed to draw it without the service. */
const SavedPuzzle = z.union([gridSource, z.object({ cryptarithm: SavedCryptarithm, figure: SavedFigure })]);
export type SavedPuzzle = z.infer<typeof SavedPuzzle>;

export const sourceOf = (puzzle: SavedPuzzle): PuzzleSource =>
  'grid' in puzzle ? puzzle : { cryptarithm: puzzle.cryptarithm };

/** By key: `r1c2` in a grid, and the letter in a cryptarithm. */
const PlayerEntries = z.record(z.string(), z.object({ value: z.optional(int), marks: z.optional(ints) }));
export type PlayerEntries = z.infer<typeof PlayerEntries>;

export const Game = z.object({
  version,
  puzzle: SavedPuzzle,
  label: text,
  entries: PlayerEntries,
  undo: z.array(PlayerEntries),
  redo: z.array(PlayerEntries),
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
  /** The text is read as a square of numbers, whatever its `kind`. */
  squareOnly: flag,
  /** Which puzzle was meant, if the text fits several. */
  choice: text,
});
export type Draft = z.infer<typeof Draft>;

export const SavedOrder = z.object({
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
export type SavedOrder = z.infer<typeof SavedOrder>;

export const SavedPlace = z.object({ version, view: z.enum(['solve', 'play', 'new']), game: text });
export type SavedPlace = z.infer<typeof SavedPlace>;

export const SharedLink = z.object({ puzzle: PuzzleSource, label: text });
export type SharedLink = z.infer<typeof SharedLink>;
