import { range } from '../solver/core/numbers.ts';
import { type Cell, toRows } from '../solver/grid/grid.ts';
import { constraintsOf, type Model, valueAt as valueOfIndex } from '../solver/grid/model.ts';
import type { CellPosition, GeneratedGrid, GridResult } from '../solver/grid/schema.ts';
import { describeGenerated, widestCell } from './grid-text.ts';
import { describeSearch } from './text.ts';

const MARGIN = 12;
const CAPTION_HEIGHT = 18;
const CAPTION_CHARACTER_WIDTH = 7;
const LEAST_CAPTION_WIDTH = 280;
const INK = '#1b1f24';

interface Picture {
  cells: Cell[][];
  /** By cell. Without it, all cells look alike. */
  isGiven?: (cell: number) => boolean;
  boxRows?: number;
  /** Join the values in order. */
  showsPath?: boolean;
  clashes?: CellPosition[];
  caption?: string;
}

export const gridSvg = (cells: Cell[][]): string => draw({ cells });

export function generatedGridSvg({ givens }: Model, grid: GeneratedGrid): string {
  return draw({ ...grid, isGiven: (cell) => givens[cell] !== 0, caption: describeGenerated(grid) });
}

/** The first solution, or the givens alone if there is none to show. */
export function solvedGridSvg(model: Model, result: GridResult<string | number[][]>): string {
  const { givens } = model;
  const { size, boxRows, solutions, conflicts } = result;
  const [first] = solutions;
  const valueAt = (cell: number): Cell => {
    if (typeof first === 'string') return Number.parseInt(first[cell], 36);
    if (first) return first[Math.floor(cell / size)][cell % size];
    return givens[cell] === 0 ? null : valueOfIndex(model, givens[cell]);
  };
  return draw({
    cells: toRows(model.shape, valueAt),
    isGiven: (cell) => givens[cell] !== 0,
    boxRows,
    showsPath: constraintsOf(model, 'path').length > 0 && first !== undefined,
    clashes: conflicts?.flatMap(({ cells }) => cells),
    caption: describeSearch(result) + (solutions.length > 1 ? ' This is the first.' : ''),
  });
}

const escapeText = (text: string) => text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);

function wrap(text: string, width: number): string[] {
  const most = Math.floor(width / CAPTION_CHARACTER_WIDTH);
  return (text.match(new RegExp(`\\S.{0,${most - 1}}(?=\\s|$)`, 'g')) ?? []).map(escapeText);
}

function draw({ cells, isGiven, boxRows, showsPath, clashes = [], caption = '' }: Picture): string {
  const size = cells.length;
  const flat = cells.flat();
  const step = Math.max(40, 12 * widestCell(cells) + 12);
  const side = size * step;
  const width = caption ? Math.max(side, LEAST_CAPTION_WIDTH) : side;
  const captionLines = wrap(caption, width);
  const height = side + (caption ? 8 + CAPTION_HEIGHT * captionLines.length : 0);

  const left = (cell: number) => (cell % size) * step;
  const top = (cell: number) => Math.floor(cell / size) * step;
  const centre = (cell: number) => `${left(cell) + step / 2},${top(cell) + step / 2}`;
  const shade = (some: number[], colour: string) =>
    some.length === 0
      ? ''
      : `<path fill="${colour}" d="${some.map((cell) => `M${left(cell)},${top(cell)}h${step}v${step}h-${step}z`).join('')}"/>`;
  const rules = (rowsApart: number, columnsApart: number, style: string) => {
    const across = range(size / rowsApart + 1).map((index) => `M0,${index * rowsApart * step}h${side}`);
    const down = range(size / columnsApart + 1).map((index) => `M${index * columnsApart * step},0v${side}`);
    return `<path fill="none" stroke-linecap="square" ${style} d="${across.join('')}${down.join('')}"/>`;
  };
  const numbers = (some: number[], style: string) => {
    const texts = some.map(
      (cell) => `<text x="${left(cell) + step / 2}" y="${top(cell) + step / 2 + 6}">${flat[cell]}</text>`,
    );
    return `<g font-size="18" text-anchor="middle" ${style}>${texts.join('')}</g>`;
  };

  const filled = range(flat.length).filter((cell) => flat[cell] !== null);
  const givens = isGiven ? filled.filter(isGiven) : [];
  const others = isGiven ? filled.filter((cell) => !isGiven(cell)) : filled;
  const route = showsPath ? filled.toSorted((a, b) => Number(flat[a]) - Number(flat[b])).map(centre) : [];
  const [fullWidth, fullHeight] = [width + 2 * MARGIN, height + 2 * MARGIN];
  const parts = [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${fullWidth}" height="${fullHeight}" ` +
      `viewBox="${-MARGIN} ${-MARGIN} ${fullWidth} ${fullHeight}" font-family="sans-serif" role="img">`,
    `<title>${size}x${size} grid</title>`,
    `<rect x="${-MARGIN}" y="${-MARGIN}" width="${fullWidth}" height="${fullHeight}" fill="#fff"/>`,
    shade(givens, '#e6e9ee'),
    shade(
      clashes.map(({ row, column }) => (row - 1) * size + column - 1),
      '#ffb3ad',
    ),
    rules(1, 1, 'stroke="#a9b1bc"'),
    rules(boxRows ?? size, boxRows ? size / boxRows : size, `stroke="${INK}" stroke-width="2.5"`),
    showsPath
      ? `<polyline fill="none" stroke="#ffc15e" stroke-opacity="0.7" stroke-width="7" stroke-linejoin="round" ` +
        `stroke-linecap="round" points="${route.join(' ')}"/>`
      : '',
    numbers(givens, `fill="${INK}" font-weight="bold"`),
    numbers(others, `fill="${isGiven ? '#0b57d0' : INK}"`),
    ...captionLines.map(
      (line, index) =>
        `<text y="${side + 4 + CAPTION_HEIGHT * (index + 1)}" font-size="12" fill="${INK}">${line}</text>`,
    ),
    '</svg>\n',
  ];
  return parts.filter(Boolean).join('\n');
}
