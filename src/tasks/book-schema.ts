import { z } from 'zod';
import { lengthOf, PAPER_NAMES, paperSize } from '../render/book/paper.ts';
import { isObject } from '../solver/core/check.ts';
import { invalidRequest } from '../solver/core/errors.ts';
import { flag, type Input, listOf, option, ordinal, timeoutMs } from '../solver/core/schema.ts';
import { puzzleList } from './fields.ts';

export const MAX_BOOK_PUZZLES = 500;
const MAX_SECTIONS = 100;
const MAX_FIRST = 99_999;
export const BOOK_DEFAULTS = { title: 'Puzzles', paper: 'a4', perPage: 4, timeoutMs: 60_000 } as const;

const title = z.string().max(200);

const Section = z.strictObject({ title: title.describe('It heads its pages.'), puzzles: puzzleList });
export type BookSection = z.input<typeof Section>;

export const bookFields = {
  puzzles: option(
    puzzleList,
    `Up to ${MAX_BOOK_PUZZLES}, all different. Each is a body that /grid/solve or /cryptarithm takes, an entry of a ` +
      "generator's answer, or the text of a Sudoku.",
  ),
  sections: option(
    listOf(Section, MAX_SECTIONS),
    'Instead of `puzzles`. Each starts a page, and the numbers run on through them.',
  ),
};

export const bookOptions = {
  title: option(title, 'It heads each page.', BOOK_DEFAULTS.title),
  paper: option(
    z.union([
      z.enum(PAPER_NAMES),
      z
        .string()
        .refine(
          paperSize,
          `${PAPER_NAMES.join(', ')}, or a size such as 6x9in or 170x240mm, with sides of 100 to 600 mm`,
        ),
    ]),
    `${PAPER_NAMES.join(', ')}, or a width and a height such as 6x9in or 170x240mm. Each side is 100 to 600 mm.`,
    BOOK_DEFAULTS.paper,
  ),
  gutter: option(
    z
      .union([z.string(), z.number()])
      .refine((length) => lengthOf(length) <= 144, 'a length of up to 2in, such as 0.25in or 6mm'),
    'Widens the inner margin, for binding: a length of up to 2in, such as 0.25in or 6mm. A whole number is millimetres.',
  ),
  perPage: option(
    z
      .int()
      .refine((count) => [1, 2, 4, 6].includes(count), '1, 2, 4 or 6')
      .meta({ enum: [1, 2, 4, 6] }),
    'The most puzzles on a page. One that would be too small to read gets more room.',
    BOOK_DEFAULTS.perPage,
  ),
  titlePage: flag('Start with a page that has the title and the contents.'),
  firstNumber: option(ordinal.max(MAX_FIRST), 'The number of the first puzzle.', 1),
  firstPage: option(ordinal.max(MAX_FIRST), 'The number of the first page. An odd page is a right-hand one.', 1),
  solutions: flag('Print the solutions at the back.', true),
  worked: flag("Print each cryptarithm's steps with its solution."),
  timeoutMs: timeoutMs.describe(
    'Milliseconds allowed for the whole book. Default and most 60,000, unless the service sets another.',
  ),
};

export function checkWorked({ worked, solutions }: BookSettings): void {
  if (worked && solutions === false)
    throw invalidRequest(
      'worked=true prints the steps with the solutions, which solutions=false leaves out. Keep one.',
    );
}

/** The field that a list stands for, where it is given with no name: in the library, or in a file. */
export const bookList = (list: unknown) =>
  Array.isArray(list) && isObject(list[0]) && 'puzzles' in list[0] ? { sections: list } : { puzzles: list };

export type BookSettings = Input<typeof bookOptions>;
export type BookRequest = BookSettings & Input<typeof bookFields>;
