import { isBlankName } from '../solver/cryptarithm/alphabet.ts';
import { digitText } from '../solver/cryptarithm/fill.ts';
import { rectangle } from '../solver/sudoku/drawing/paths.ts';
import type { Figure } from './cryptarithm-figure.ts';
import { type Drawing, inset, type Label, type Part } from './drawing.ts';

const CELL_WIDTH = 24;
const ROW_HEIGHT = 34;
const BASELINE = 25;
const GUTTER = 56;

/** By letter. A letter that has none is drawn as itself, and a blank as a box. */
export type Digits = (number | undefined)[];

/** Draws a figure once for each of `panels`, side by side. */
export function drawFigure(figure: Figure, letters: string[], ...panels: Digits[]): Drawing {
  const { cells, rules, bracket } = figure;
  const left = cells.reduce((least, { column }) => Math.min(least, column), bracket?.column ?? 0);
  const columns = cells.reduce((most, { column }) => Math.max(most, column), left) - left + 1;
  const rows = [...cells, ...rules].reduce((most, { row }) => Math.max(most, row), 0) + 1;
  const pitch = columns * CELL_WIDTH + GUTTER;
  return {
    width: panels.length * pitch - GUTTER,
    height: rows * ROW_HEIGHT,
    parts: panels.map((digits, index) =>
      inset(drawPanel(figure, letters, digits), index * pitch - left * CELL_WIDTH, 0),
    ),
  };
}

function drawPanel({ cells, rules, bracket }: Figure, letters: string[], digits: Digits): Part[] {
  const printed: Label[] = [];
  const found: Label[] = [];
  let boxes = '';
  for (const { row, column, content } of cells) {
    const [x, y] = [(column + 0.5) * CELL_WIDTH, row * ROW_HEIGHT + BASELINE];
    if (typeof content === 'string') printed.push({ x, y, text: content });
    else if (content < 0) printed.push({ x, y, text: digitText(~content) });
    else if (digits[content] !== undefined) found.push({ x, y, text: digitText(digits[content]) });
    else if (isBlankName(letters[content])) boxes += rectangle(x - 8, y - 18, 16, 20);
    else printed.push({ x, y, text: letters[content] });
  }
  const strokes = rules.map(
    ({ row, from, to }) => `M${from * CELL_WIDTH},${row * ROW_HEIGHT}H${(to + 1) * CELL_WIDTH}`,
  );
  if (bracket) {
    const [x, y] = [(bracket.column + 1) * CELL_WIDTH, bracket.row * ROW_HEIGHT];
    strokes.push(`M${x},${y}${bracket.shape === 'root' ? 'h-3l-8,30l-7,-14l-4,3' : 'h-16q14,16 0,32'}`);
  }
  return [
    { labels: printed, size: 22, anchor: 'middle', ink: 'black' },
    { labels: found, size: 22, anchor: 'middle', ink: 'found' },
    { path: boxes, stroke: 'faint' },
    { path: strokes.join(''), stroke: 'black', width: 1.5, ends: 'round' },
  ];
}
