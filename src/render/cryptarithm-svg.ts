import { isBlankName } from '../solver/cryptarithm/alphabet.ts';
import { digitText } from '../solver/cryptarithm/fill.ts';
import type { Layout } from '../solver/cryptarithm/layout.ts';
import type { Cryptarithm } from '../solver/cryptarithm/read.ts';
import { contentLines } from '../solver/cryptarithm/reading/lines.ts';
import type { CryptarithmResult } from '../solver/cryptarithm/schema.ts';
import { asColumns, type Figure, layoutFigure, linesFigure } from './cryptarithm-figure.ts';
import { CAPTION_CHARACTER_WIDTH, CAPTION_HEIGHT, escapeXml, INK, svgDocument } from './svg-document.ts';
import { describeSearch, describeWarning } from './text.ts';

const CELL_WIDTH = 24;
const ROW_HEIGHT = 34;
const BASELINE = 25;
const GUTTER = 56;
const LEAST_WIDTH = 280;
const FOUND = '#0b57d0';

/** The puzzle beside its first solution, if it has one. `layout` is the one that the solution fits. */
export function cryptarithmSvg(text: string, read: Cryptarithm, result: CryptarithmResult, layout?: Layout): string {
  const { letters, solutions, warnings = [] } = result;
  const ignored = new Set(read.notes?.ignoredLines);
  const lines = () => contentLines(text, read.speller.blanks).filter(({ number }) => !ignored.has(number));
  const set = layout ?? asColumns(read.puzzle);
  const figure = set ? layoutFigure(set) : linesFigure(lines(), read.speller);
  const { cells, rules } = figure;
  const left = cells.reduce((least, { column }) => Math.min(least, column), figure.bracket?.column ?? 0);
  const columns = cells.reduce((most, { column }) => Math.max(most, column), left) - left + 1;
  const rows = [...cells, ...rules].reduce((most, { row }) => Math.max(most, row), 0) + 1;

  const digits = solutions.length > 0 ? letters.map((letter) => solutions[0][letter]) : undefined;
  const panels = digits && letters.length > 0 ? [undefined, digits] : [undefined];
  const pitch = columns * CELL_WIDTH + GUTTER;
  const width = Math.max(LEAST_WIDTH, panels.length * pitch - GUTTER);
  const summary = describeSearch(result) + (solutions.length > 1 ? ' This is the first.' : '');
  const caption = [summary, ...warnings.map(describeWarning)].flatMap((sentence) => wrap(sentence, width));
  const captionTop = rows * ROW_HEIGHT + 8;
  return svgDocument(
    { width, height: captionTop + CAPTION_HEIGHT * caption.length + 4, margin: 16, title: 'Cryptarithm' },
    [
      ...panels.map(
        (shown, index) =>
          `<g transform="translate(${index * pitch - left * CELL_WIDTH})">${draw(figure, letters, shown)}</g>`,
      ),
      ...caption.map(
        (line, index) =>
          `<text y="${captionTop + CAPTION_HEIGHT * (index + 1)}" font-size="12" fill="${INK}">${escapeXml(line)}</text>`,
      ),
    ],
  );
}

const wrap = (text: string, width: number): string[] =>
  text.match(new RegExp(`\\S.{0,${Math.floor(width / CAPTION_CHARACTER_WIDTH) - 1}}(?=\\s|$)`, 'g')) ?? [];

function draw({ cells, rules, bracket }: Figure, letters: string[], digits?: number[]): string {
  const printed: string[] = [];
  const found: string[] = [];
  const boxes: string[] = [];
  for (const { row, column, content } of cells) {
    const [x, y] = [(column + 0.5) * CELL_WIDTH, row * ROW_HEIGHT + BASELINE];
    const glyph = (character: string) => `<text x="${x}" y="${y}">${escapeXml(character)}</text>`;
    if (typeof content === 'string') printed.push(glyph(content));
    else if (content < 0) printed.push(glyph(digitText(~content)));
    else if (digits) found.push(glyph(digitText(digits[content])));
    else if (isBlankName(letters[content])) boxes.push(`M${x - 8},${y - 18}h16v20h-16z`);
    else printed.push(glyph(letters[content]));
  }
  const strokes = rules.map(
    ({ row, from, to }) => `M${from * CELL_WIDTH},${row * ROW_HEIGHT}H${(to + 1) * CELL_WIDTH}`,
  );
  if (bracket) {
    const [x, y] = [(bracket.column + 1) * CELL_WIDTH, bracket.row * ROW_HEIGHT];
    strokes.push(`M${x},${y}${bracket.shape === 'root' ? 'h-3l-8,30l-7,-14l-4,3' : 'h-16q14,16 0,32'}`);
  }
  return [
    `<g font-family="serif" font-size="22" text-anchor="middle">`,
    `<g fill="${INK}">${printed.join('')}</g><g fill="${FOUND}">${found.join('')}</g></g>`,
    boxes.length > 0 ? `<path fill="none" stroke="#6b7480" d="${boxes.join('')}"/>` : '',
    strokes.length > 0
      ? `<path fill="none" stroke="${INK}" stroke-width="1.5" stroke-linejoin="round" d="${strokes.join('')}"/>`
      : '',
  ].join('');
}
