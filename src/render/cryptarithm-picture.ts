import { isBlankName } from '../solver/cryptarithm/alphabet.ts';
import type { Digits } from '../solver/cryptarithm/domains.ts';
import type { Figure } from '../solver/cryptarithm/figure.ts';
import { digitText } from '../solver/cryptarithm/fill.ts';
import type { CryptarithmHint, LetterValue } from '../solver/cryptarithm/techniques/schema.ts';
import { rectangle } from '../solver/sudoku/drawing/paths.ts';
import { type Drawing, inset, type Label, type Part } from './drawing.ts';

export const CELL_WIDTH = 24;
export const ROW_HEIGHT = 34;
const BASELINE = 25;
const GUTTER = 56;

/** Draws a figure once for each of `panels`, side by side. A letter with no digit is drawn as itself, and a blank as a box. */
export function drawFigure(figure: Figure, letters: string[], ...panels: Digits[]): Drawing {
  const { cells, rules, left } = figure;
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

/** The numbers by which steps name the blanks of a figure's first panel: in each box, or over a digit that is given. */
export function numberBlanks({ cells, left }: Figure, letters: string[], digits: Digits): Part {
  const labels = cells.flatMap(({ row, column, content }) => {
    if (typeof content === 'string' || content < 0 || !isBlankName(letters[content])) return [];
    const y = row * ROW_HEIGHT + BASELINE - (digits[content] === undefined ? 4 : 17);
    return { x: (column - left + 0.5) * CELL_WIDTH, y, text: letters[content].slice(1) };
  });
  return { labels, size: NOTE.size, anchor: 'middle', ink: 'black' };
}

/** A hint's figure is enlarged, so that a carry fits over each digit. */
const HINT_SCALE = 1.5;
const NOTE = { size: 11, characterWidth: 6.5 };
const TABLE = { pitch: 22, size: 14, gap: 14 };

/** The puzzle as a player has it, with their mistakes, or else with all that the first step rests on. */
export function drawHint(figure: Figure, progress: Digits, hint: CryptarithmHint): Drawing {
  const { letters, labels, mistakes, conflicts, steps } = hint;
  const { lit = [], carries = [] } = steps[0]?.board ?? {};
  const { width, height, parts } = drawFigure(figure, letters, progress);
  const [cellWidth, rowHeight] = [CELL_WIDTH * HINT_SCALE, ROW_HEIGHT * HINT_SCALE];
  const shade = (cells: { row: number; column: number }[]) =>
    cells
      .map(({ row, column }) => rectangle((column - 1) * cellWidth, (row - 1) * rowHeight, cellWidth, rowHeight))
      .join('');
  const wrong = conflicts?.[0].letters ?? mistakes.map(({ letter }) => letter);
  const { left } = figure;
  const spots = figure.cells.flatMap(({ row, column, content }) =>
    typeof content === 'number' && content >= 0 ? [{ row: row + 1, column: column + 1 - left, letter: content }] : [],
  );
  const wrongCells = spots.filter(({ letter }) => wrong.includes(letters[letter]));
  const blankNames = spots
    .filter(({ letter }) => isBlankName(letters[letter]) && progress[letter] === undefined)
    .map(({ row, column, letter }) => ({
      x: (column - 0.5) * cellWidth,
      y: (row - 0.42) * rowHeight,
      text: letters[letter],
    }));
  const carryLabels = carries.map(({ row, column, name, values }) => ({
    x: (column - 0.5) * cellWidth,
    y: (row - 1) * rowHeight + NOTE.size - 2,
    text: values.length === 1 ? `${values[0]}` : name,
  }));
  const right = width * HINT_SCALE + TABLE.gap;
  const rowLabels = labels.map(({ row, text }) => ({ x: right, y: (row - 0.4) * rowHeight, text }));
  const longest = labels.reduce((most, { text }) => Math.max(most, text.length), 0);
  const table = drawCandidates(hint);
  return {
    width: Math.max(right + longest * NOTE.characterWidth, table.width),
    height: height * HINT_SCALE + TABLE.gap + table.height,
    parts: [
      { path: shade(lit), fill: 'highlight' },
      { path: shade(wrongCells), fill: 'wrong' },
      inset(parts, 0, 0, HINT_SCALE),
      { labels: carryLabels, size: NOTE.size, anchor: 'middle', ink: 'found' },
      { labels: blankNames, size: NOTE.size, anchor: 'middle', ink: 'faint' },
      { labels: rowLabels, size: NOTE.size, ink: 'faint' },
      inset(table.parts, 0, height * HINT_SCALE + TABLE.gap),
    ],
  };
}

/** A line for each letter, and for each open carry, with what it may be. Of the blanks, only those that the step reads. */
function drawCandidates({ steps: [step], candidates }: CryptarithmHint): Drawing {
  const { pitch, size } = TABLE;
  const { placed = [], removed = [], because = [], board } = step ?? {};
  const read = [...placed, ...removed, ...because].map(({ letter }) => letter);
  const lines = [
    ...Object.entries(board?.candidates ?? candidates).filter(([name]) => !isBlankName(name) || read.includes(name)),
    ...(board?.carries ?? []).flatMap(({ name, values }) => (values.length > 1 ? [[name, values] as const] : [])),
  ];
  const [names, digits]: Label[][] = [[], []];
  let [chosen, struck, strokes, widest] = ['', '', '', 0];
  for (const [line, [name, values]] of lines.entries()) {
    const top = line * pitch;
    names.push({ x: 0, y: top + size + 2, text: name });
    for (const value of values) {
      // Each digit has a column of its own, but a carry may be negative.
      const place = value - Math.min(0, values[0]);
      const x = (place + 1.5) * pitch;
      const isMarked = (mark: LetterValue) => mark.letter === name && mark.value === value;
      const box = rectangle(x + 1, top + 1, pitch - 2, pitch - 2);
      digits.push({ x: x + pitch / 2, y: top + size + 2, text: `${value}` });
      widest = Math.max(widest, place + 1);
      if (placed.some(isMarked)) chosen += box;
      if (!removed.some(isMarked)) continue;
      struck += box;
      strokes += `M${x + 4},${top + pitch - 4}l${pitch - 8},${8 - pitch}`;
    }
  }
  return {
    width: (widest + 1.5) * pitch,
    height: lines.length * pitch,
    parts: [
      { path: chosen, fill: 'right' },
      { path: struck, fill: 'wrong' },
      { labels: names, size, ink: 'black', isBold: true },
      { labels: digits, size, anchor: 'middle', ink: 'black' },
      { path: strokes, stroke: 'strike' },
    ],
  };
}
