import * as z from 'zod/mini';
import type { Schemas } from '../service/client.ts';

// What the browser stores and a link holds, as docs/play.md describes it. Every later release must open it, so it is
// spelt out here rather than taken from the API. A reader drops the fields that it does not know, so a field that
// changes the puzzle needs a new version, which that reader refuses. Version 2 brought `constraints`.

const version = z.literal([1, 2]);
const int = z.int();
/** For a number that sizes a list, which would take the page down if it were damaged. */
const upTo = (most: number) => int.check(z.lte(most));
const ints = z.array(int);
const text = z.optional(z.string());
const flag = z.optional(z.boolean());
const position = { row: int, column: int };
const positions = z.array(z.object(position));
/** Well above the largest grid. A far larger one, in a damaged file, would stall the page at every visit. */
const MAX_CELLS = 5000;
export const GRID_KINDS = ['sudoku', 'numbrix', 'hidato', 'magic'] as const;

/** Kept whole: only the service knows the types. */
const constraint = z.custom<Schemas['Constraint']>((value) => z.object({ type: z.string() }).safeParse(value).success);

export const SavedGrid = z.object({
  kind: z.enum(GRID_KINDS),
  cells: z.array(z.array(z.nullable(int))).check(z.refine((rows) => rows.length + rows.flat().length <= MAX_CELLS)),
  boxRows: z.optional(int),
  symbols: text,
  diagonals: flag,
  regions: z.optional(z.array(ints)),
  cages: z.optional(z.array(z.object({ sum: z.optional(int), cells: positions }))),
  candidates: z.optional(z.array(z.array(ints))),
  holes: z.optional(positions),
  values: z.optional(z.union([ints, z.literal('any')])),
  sum: z.optional(int),
  constraints: z.optional(z.array(constraint)),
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

const number = z.number();
const texts = z.array(z.string());
const strokes = z.array(
  z.object({
    path: z.string(),
    fill: text,
    stroke: text,
    width: z.optional(number),
    dash: z.optional(z.array(number)),
    ends: z.optional(z.enum(['square', 'round'])),
  }),
);

const SavedDrawing = z.object({
  margin: z.object({ top: int, right: int, bottom: int, left: int }),
  shading: strokes,
  lines: strokes,
  clues: strokes,
  labels: z.array(z.object({ text: z.string(), x: number, y: number, size: number, ink: z.string() })),
  needsHeadroom: z.boolean(),
  sentences: texts,
  names: z.array(z.object({ name: z.string(), cells: texts })),
  groups: z.array(texts),
});
export type SavedDrawing = z.infer<typeof SavedDrawing>;

const gridSource = z.object({ grid: SavedGrid });
/** Constraints with no drawing would pass for a plain Sudoku. */
const drawnGrid = z
  .extend(gridSource, { drawing: z.optional(SavedDrawing) })
  .check(z.refine(({ grid, drawing }) => !grid.constraints || drawing !== undefined));

/** A puzzle as the API takes it. */
const PuzzleSource = z.union([gridSource, z.object({ cryptarithm: SavedCryptarithm })]);
export type PuzzleSource = z.infer<typeof PuzzleSource>;

/** A source, with all else that is needed to draw it without the service. */
const SavedPuzzle = z.union([drawnGrid, z.object({ cryptarithm: SavedCryptarithm, figure: SavedFigure })]);
export type SavedPuzzle = z.infer<typeof SavedPuzzle>;

export const sourceOf = (puzzle: SavedPuzzle): PuzzleSource =>
  'grid' in puzzle ? { grid: puzzle.grid } : { cryptarithm: puzzle.cryptarithm };

/** The earliest that can hold it. */
export const versionOf = (puzzle: PuzzleSource): 1 | 2 => ('grid' in puzzle && puzzle.grid.constraints ? 2 : 1);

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

export const GAMES_FORMAT = 'cryptogrid games';

/** Each game is checked apart, so that one that cannot be read does not shut out the rest. */
export const GamesFile = z.object({
  format: z.literal(GAMES_FORMAT),
  version: z.literal(1),
  games: z.array(z.object({ game: z.unknown(), removed: flag })),
});
export type GamesFile = z.infer<typeof GamesFile>;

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
  /** The address of the picture that it was read from, which lasts only until the page is closed. */
  picture: text,
  /** Cells to check, by key, each with what it held when it was doubted. */
  doubtful: z.optional(z.record(z.string(), z.nullable(int))),
});
export type Draft = z.infer<typeof Draft>;

/** What a puzzle is ordered by. What is typed is kept as text. */
const Choices = z.object({
  style: z.enum([...GRID_KINDS, 'x', 'jigsaw', 'killer', 'cryptarithm', 'variant']),
  /** Which, for that style. */
  variant: text,
  size: z.optional(int),
  difficulty: z.optional(z.enum(['easy', 'medium', 'hard', 'diabolical'])),
  symmetry: z.optional(z.enum(['half-turn', 'quarter-turn', 'mirror', 'diagonal'])),
  needs: text,
  sumStyle: z.optional(z.enum(['+', '-', '*', 'numbers', 'skeleton', 'key'])),
  working: z.optional(z.enum(['sum', 'difference', 'multiplication', 'division'])),
  language: text,
  digits: text,
  key: text,
  phrase: text,
});
export type Choices = z.infer<typeof Choices>;

export const SavedOrder = z.extend(Choices, {
  version,
  book: z.object({
    title: z.string(),
    count: z.string(),
    /** With `other`, it is `paperSize`. */
    paper: z.string(),
    paperSize: text,
    perPage: z.literal([1, 2, 4, 6]),
    solutions: z.boolean(),
    worked: flag,
    titlePage: flag,
    gutter: text,
    firstNumber: text,
    firstPage: text,
    sections: z.optional(z.array(z.object({ title: z.string(), count: z.string(), choices: Choices }))),
  }),
});
export type SavedOrder = z.infer<typeof SavedOrder>;

export const SavedPlace = z.object({ version, view: z.enum(['solve', 'play', 'new']), game: text });
export type SavedPlace = z.infer<typeof SavedPlace>;

export const SavedBoard = z.object({ version, zoomed: z.boolean() });

export const SharedLink = z.object({ puzzle: PuzzleSource, label: text });
export type SharedLink = z.infer<typeof SharedLink>;
