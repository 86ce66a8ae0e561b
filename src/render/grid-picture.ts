import { range } from '../solver/core/numbers.ts';
import type { Cell } from '../solver/model/cells.ts';
import { cagesOf, constraintsOf, type Group, groupsWithRole, type Model } from '../solver/model/model.ts';
import { type Drawing, type Ink, type Lettering, type Part, rectangle } from './drawing.ts';
import { drawMarks, type PencilMarks, stepForMarks } from './grid-marks.ts';
import { enclosedHoles, outline, squares } from './grid-outlines.ts';

const MIN_STEP = 40;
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
}

export function drawGrid(picture: GridPicture): Drawing {
  const { model, cells, highlighted = [], clashes = [], spell = String } = picture;
  const { shape, givens, values } = model;
  const { rows, columns } = shape;
  const isHole = new Set(shape.holes);
  const board = range(cells.length).filter((cell) => !isHole.has(cell));
  const blanks = board.filter((cell) => cells[cell] === null);
  const filled = board.filter((cell) => cells[cell] !== null);
  const given = filled.filter((cell) => givens[cell] !== 0);
  const found = filled.filter((cell) => givens[cell] === 0);
  const cages = groupsWithRole(model, 'cage');

  const textIn = (cell: number) => spell(Number(cells[cell]));
  // A blank needs room for any value that may be written in it.
  const widest = filled.reduce(
    (most, cell) => Math.max(most, textIn(cell).length),
    values.reduce((most, value) => Math.max(most, spell(value).length), 1),
  );
  const size = widest === 1 ? 22 : 18;
  const headroom = cages.length > 0 ? CAGE_HEADROOM : 0;
  const hasMarks = blanks.length > 0 && Boolean(picture.marks ?? picture.placed ?? picture.removed);
  const step = Math.max(MIN_STEP + headroom, 12 * widest + 12, hasMarks ? stepForMarks(model, headroom, spell) : 0);
  const centre = (cell: number) => ({
    x: ((cell % columns) + 0.5) * step,
    y: (Math.floor(cell / columns) + 0.5) * step,
  });
  const shade = (some: readonly number[], fill: Ink) => ({ path: squares(some, shape, step), fill });
  const numbers = (some: number[], ink: Ink, isBold: boolean): Lettering => {
    const labels = some.map((cell) => {
      const { x, y } = centre(cell);
      return { x, y: y + Math.round(0.36 * size), text: textIn(cell) };
    });
    return { labels, size, anchor: 'middle', ink, isBold };
  };

  const [width, height] = [columns * step, rows * step];
  const lattice = [
    ...range(rows).map((row) => `M0,${row * step}h${width}`),
    ...range(columns).map((column) => `M${column * step},0v${height}`),
  ].join('');
  const areas = groupsWithRole(model, 'box', 'region').map((area) => area.cells);
  const borders = (areas.length > 0 ? areas : [board]).map((area) => outline(area, shape, step)).join('');
  const diagonals =
    groupsWithRole(model, 'diagonal').length > 0 ? `M0,0l${width},${height}M${width},0L0,${height}` : '';
  const isWholePath = blanks.length === 0 && constraintsOf(model, 'path').length > 0 && clashes.length === 0;
  const route = isWholePath ? filled.toSorted((a, b) => Number(cells[a]) - Number(cells[b])).map(centre) : [];

  const parts: Part[] = [
    shade(given, 'givenCell'),
    shade(highlighted, 'highlight'),
    shade(clashes, 'wrong'),
    { path: lattice, stroke: 'lattice', width: 0.8 },
    { ...shade(shape.holes, 'paper'), stroke: 'paper', width: 2 },
    shade(enclosedHoles(shape), 'hole'),
    { path: diagonals, stroke: 'diagonal', width: 2 },
    { path: borders, stroke: 'black', width: 2.5, ends: 'square' },
    ...drawCages(model, cages, step),
    { points: route, stroke: 'route', width: 7, ends: 'round' },
    ...(hasMarks ? drawMarks(model, picture, blanks, step, headroom) : []),
    numbers(given, 'black', true),
    numbers(found, model.constraints.length > 0 ? 'found' : 'black', false),
  ];
  return { width, height, parts };
}

/** Each sum stands in its cage's first cell, on a patch that breaks the dashes. */
function drawCages(model: Model, cages: Group[], step: number): Part[] {
  if (cages.length === 0) return [];
  const { shape } = model;
  const labels = cagesOf(model).map(({ cells: [first], total }) => ({
    x: (first % shape.columns) * step + 3,
    y: Math.floor(first / shape.columns) * step + 11,
    text: String(total),
  }));
  return [
    {
      path: cages.map(({ cells }) => outline(cells, shape, step, CAGE_INSET)).join(''),
      stroke: 'black',
      width: 0.8,
      dash: [3, 2],
    },
    {
      path: labels.map(({ x, y, text }) => rectangle(x - 1, y - 9, 8.5 * text.length + 2, 11)).join(''),
      fill: 'paper',
    },
    { labels, size: 12, ink: 'black', isBold: true },
  ];
}
