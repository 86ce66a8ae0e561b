import { MAX_ROWS } from './bounds.ts';
import { fitLines } from './fit.ts';
import type { Draft, Form, Page } from './form.ts';
import { bracketedCells } from './forms/bracketed-cells.ts';
import { clueList } from './forms/clue-list.ts';
import { dashedRules } from './forms/dashed-rules.ts';
import { brokenFrame, framedSpaces } from './forms/framed-spaces.ts';
import { hodoku } from './forms/hodoku.ts';
import { jigsaw } from './forms/jigsaw.ts';
import { joinedRows } from './forms/joined-rows.ts';
import { killer } from './forms/killer.ts';
import { link } from './forms/link.ts';
import { manyPuzzles } from './forms/many-puzzles.ts';
import { markdown } from './forms/markdown.ts';
import { notedLine } from './forms/noted-line.ts';
import { notedRows } from './forms/noted-rows.ts';
import { openSudoku } from './forms/open-sudoku.ts';
import { pencilGrid } from './forms/pencil-grid.ts';
import { pencilString } from './forms/pencil-string.ts';
import { program } from './forms/program.ts';
import { spaceBlanks } from './forms/space-blanks.ts';
import { starred } from './forms/starred.ts';
import { sumoCue } from './forms/sumo-cue.ts';
import { unspacedBoard } from './forms/unspaced-board.ts';

/** Each line is a row, perhaps under a title or among labels. */
const lines: Form = (page) => fitLines(page.rows, page);

/** The first form that knows a page reads it. So one that could be mistaken for another stands above it. */
const FORMS: Form[] = [
  // These announce themselves.
  openSudoku,
  killer,
  sumoCue,
  hodoku,
  link,
  // These would pass for a larger grid, or for another.
  pencilString,
  jigsaw,
  manyPuzzles,
  clueList,
  bracketedCells,
  program,
  markdown,
  pencilGrid,
  framedSpaces,
  spaceBlanks,
  // These take the lines for rows.
  lines,
  dashedRules,
  starred,
  notedRows,
  brokenFrame,
  unspacedBoard,
  // These have a whole grid on one line.
  joinedRows,
  notedLine,
];

/** Only these can have more lines than a grid has rows, or a line longer than a 36x36 needs with all its notes. */
const HUGE_FORMS = [openSudoku, manyPuzzles, program, lines];
const MAX_LINE_LENGTH = 20_000;

export function recognise(page: Page): Draft | undefined {
  if (page.format === 'chars' || page.lines.length === 0) return undefined;
  const length = page.lines.reduce((sum, { text }) => sum + text.length, 0);
  const isHuge = page.rows.length > MAX_ROWS || page.lines.some(({ text }) => text.length > MAX_LINE_LENGTH);
  for (const form of isHuge ? HUGE_FORMS : FORMS) {
    page.spend(length >> 2);
    const draft = form(page);
    if (draft) return draft;
  }
  return undefined;
}
