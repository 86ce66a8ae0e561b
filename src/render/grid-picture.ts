import { range } from '../solver/core/numbers.ts';
import type { Cell } from '../solver/grid/grid.ts';
import { constraintsOf, type Group, type Model } from '../solver/grid/model.ts';
import { drawMarks, type PencilMarks, stepForMarks } from './grid-marks.ts';
import { outline, squares } from './grid-outlines.ts';
import { widestCell } from './grid-text.ts';
import { CAPTION_CHARACTER_WIDTH, CAPTION_HEIGHT, escapeXml, INK, svgDocument } from './svg-document.ts';

const MARGIN = 12;
const LEAST_CAPTION_WIDTH = 280;
const CAGE_INSET = 4;
/** Above the pencil marks, for a cage's sum. */
const CAGE_HEADROOM = 10;

export interface GridPicture extends PencilMarks {
  /** Its rules are drawn, and its givens are set apart. */
  model: Model;
  /** By cell: the value to show. */
  cells: readonly Cell[];
  /** Cells to tint yellow, and red. */
  highlighted?: readonly number[];
  clashes?: readonly number[];
  caption?: string;
}

export function drawGrid(picture: GridPicture): string {
  const { model, cells, highlighted = [], clashes = [], caption = '' } = picture;
  const { shape, givens } = model;
  const { rows, columns } = shape;
  const isHole = new Set(shape.holes);
  const board = range(cells.length).filter((cell) => !isHole.has(cell));
  const blanks = board.filter((cell) => cells[cell] === null);
  const filled = board.filter((cell) => cells[cell] !== null);
  const given = filled.filter((cell) => givens[cell] !== 0);
  const groups = constraintsOf(model, 'allDifferent');
  const withRole = (...roles: Group['role'][]) => groups.filter(({ role }) => roles.includes(role));

  const headroom = withRole('cage').length > 0 ? CAGE_HEADROOM : 0;
  const hasMarks = blanks.length > 0 && Boolean(picture.marks ?? picture.placed ?? picture.removed);
  const step = Math.max(
    40 + headroom,
    12 * widestCell([cells.slice()]) + 12,
    hasMarks ? stepForMarks(model, headroom) : 0,
  );
  const centre = (cell: number) => [((cell % columns) + 0.5) * step, (Math.floor(cell / columns) + 0.5) * step];
  const path = (style: string, data: string) => data && `<path ${style} d="${data}"/>`;
  const shade = (some: readonly number[], colour: string) => path(`fill="${colour}"`, squares(some, shape, step));
  const numbers = (some: number[], style: string) => {
    const texts = some.map((cell) => `<text x="${centre(cell)[0]}" y="${centre(cell)[1] + 6}">${cells[cell]}</text>`);
    return `<g font-size="18" text-anchor="middle" ${style}>${texts.join('')}</g>`;
  };
  const lattice =
    range(rows)
      .map((row) => `M0,${row * step}h${columns * step}`)
      .join('') +
    range(columns)
      .map((column) => `M${column * step},0v${rows * step}`)
      .join('');
  const areas = withRole('box', 'region').map((area) => area.cells);
  const borders = (areas.length > 0 ? areas : [board]).map((area) => outline(area, shape, step)).join('');
  const diagonals =
    withRole('diagonal').length > 0 ? `M0,0l${rows * step},${rows * step}M${rows * step},0L0,${rows * step}` : '';
  const isWholePath = blanks.length === 0 && constraintsOf(model, 'path').length > 0 && clashes.length === 0;
  const route = isWholePath ? filled.toSorted((a, b) => Number(cells[a]) - Number(cells[b])).map(centre) : [];

  const width = Math.max(columns * step, caption ? LEAST_CAPTION_WIDTH : 0);
  const captionLines = wrap(caption, Math.floor(width / CAPTION_CHARACTER_WIDTH));
  const height = rows * step + (caption ? 8 + CAPTION_HEIGHT * captionLines.length : 0);
  return svgDocument({ width, height, margin: MARGIN, title: `${rows}x${columns} grid` }, [
    shade(given, '#e6e9ee'),
    shade(highlighted, '#fff1b8'),
    shade(clashes, '#ffb3ad'),
    path('fill="none" stroke="#a9b1bc"', lattice),
    path('fill="#fff" stroke="#fff" stroke-width="2"', squares(shape.holes, shape, step)),
    path('fill="none" stroke="#9cc3ee" stroke-width="2"', diagonals),
    path(`fill="none" stroke-linecap="square" stroke="${INK}" stroke-width="2.5"`, borders),
    drawCages(model, withRole('cage'), step),
    isWholePath
      ? '<polyline fill="none" stroke="#ffc15e" stroke-opacity="0.7" stroke-width="7" stroke-linejoin="round" ' +
        `stroke-linecap="round" points="${route.join(' ')}"/>`
      : '',
    hasMarks ? drawMarks(model, picture, blanks, step, headroom) : '',
    numbers(given, `fill="${INK}" font-weight="bold"`),
    numbers(
      filled.filter((cell) => givens[cell] === 0),
      `fill="${model.constraints.length > 0 ? '#0b57d0' : INK}"`,
    ),
    ...captionLines.map(
      (line, index) =>
        `<text y="${rows * step + 4 + CAPTION_HEIGHT * (index + 1)}" font-size="12" fill="${INK}">${escapeXml(line)}</text>`,
    ),
  ]);
}

/** Each sum stands in its cage's first cell, on a patch that breaks the dashes. */
function drawCages(model: Model, cages: Group[], step: number): string {
  if (cages.length === 0) return '';
  const { shape } = model;
  const dashes = cages.map(({ cells }) => outline(cells, shape, step, CAGE_INSET)).join('');
  const sums = constraintsOf(model, 'sum').map(({ cells: [first], total }) => {
    const [x, y] = [(first % shape.columns) * step + 2, Math.floor(first / shape.columns) * step + 2];
    const patch = `<rect x="${x}" y="${y}" width="${7 * String(total).length + 2}" height="11" fill="#fff"/>`;
    return `${patch}<text x="${x + 1}" y="${y + 9}">${total}</text>`;
  });
  return (
    `<path fill="none" stroke="${INK}" stroke-dasharray="3 2" d="${dashes}"/>` +
    `<g font-size="10" font-weight="600" fill="${INK}">${sums.join('')}</g>`
  );
}

function wrap(text: string, most: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ').filter(Boolean)) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && longer.length <= most) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}
