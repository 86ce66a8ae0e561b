import { range } from '../solver/core/numbers.ts';
import type { Cell } from '../solver/model/cells.ts';
import { constraintsOf, groupsWithRole, type Model, type Shape } from '../solver/model/model.ts';
import { drawRules } from '../solver/sudoku/drawing/draw-rules.ts';
import { circle, moved, outline, squares } from '../solver/sudoku/drawing/paths.ts';
import { UNIT } from '../solver/sudoku/drawing/schema.ts';
import { type Drawing, type Ink, inset, type Lettering, type Part } from './drawing.ts';
import { drawMarks, type PencilMarks, stepForMarks } from './grid-marks.ts';
import { forPhotocopy } from './photocopy.ts';

/** The type of a cage's sum or another label, the room for it above the pencil marks, and how far it lowers a value. */
const CORNERS = { screen: { size: undefined, headroom: 10, drop: 0 }, print: { size: 12, headroom: 14, drop: 3 } };

export interface GridPicture extends PencilMarks {
  /** Its rules are drawn, and its givens are set apart. */
  model: Model;
  /** By cell: the value to show. */
  cells: readonly Cell[];
  /** Cells to tint yellow, and red. */
  highlighted?: readonly number[];
  clashes?: readonly number[];
  /** It is for paper, and must survive a photocopier. */
  isPrinted?: boolean;
}

/** `sentences` tell the rules that are drawn, and those that cannot be. `step` is the side of a cell. */
export function drawGrid(picture: GridPicture): Drawing & { sentences: string[]; step: number } {
  const { model, cells, highlighted = [], clashes = [], spell = String } = picture;
  const { shape, givens, values } = model;
  const { rows, columns } = shape;
  const isHole = new Set(shape.holes);
  const board = range(cells.length).filter((cell) => !isHole.has(cell));
  const blanks = board.filter((cell) => cells[cell] === null);
  const filled = board.filter((cell) => cells[cell] !== null);
  const given = filled.filter((cell) => givens[cell] !== 0);
  const found = filled.filter((cell) => givens[cell] === 0);
  const corners = CORNERS[picture.isPrinted ? 'print' : 'screen'];
  const drawn = drawRules(model, corners.size);

  const textIn = (cell: number) => spell(Number(cells[cell]));
  // A blank needs room for any value that may be written in it.
  const widest = filled.reduce(
    (most, cell) => Math.max(most, textIn(cell).length),
    values.reduce((most, value) => Math.max(most, spell(value).length), 1),
  );
  const size = widest === 1 ? 22 : 18;
  const headroom = drawn.needsHeadroom ? corners.headroom : 0;
  const hasMarks = blanks.length > 0 && Boolean(picture.marks ?? picture.placed ?? picture.removed);
  const step = Math.max(UNIT + headroom, 12 * widest + 12, hasMarks ? stepForMarks(model, headroom, picture) : 0);
  const centre = (cell: number) => ({
    x: ((cell % columns) + 0.5) * step,
    y: (Math.floor(cell / columns) + 0.5) * step,
  });
  const patch = (cell: number) =>
    circle(moved({ x: 0, y: 0 }, centre(cell), UNIT / step), (UNIT / step) * (6 + 4 * textIn(cell).length));
  const rules = picture.isPrinted
    ? forPhotocopy(drawn, drawn.lines.length > 0 ? filled.map(patch).join('') : '')
    : drawn;
  const shade = (some: readonly number[], fill: Ink) => ({ path: squares(some, shape, step), fill });
  const numbers = (some: number[], ink: Ink, isBold: boolean): Lettering => {
    const labels = some.map((cell) => {
      const { x, y } = centre(cell);
      return { x, y: y + Math.round(0.36 * size) + (headroom && corners.drop), text: textIn(cell) };
    });
    return { labels, size, anchor: 'middle', ink, isBold };
  };

  const [width, height] = [columns * step, rows * step];
  const lattice = [
    ...range(rows).map((row) => `M0,${row * step}h${width}`),
    ...range(columns).map((column) => `M${column * step},0v${height}`),
  ].join('');
  const areas = groupsWithRole(model, 'box').map((area) => area.cells);
  const borders = (areas.length > 0 ? areas : [board]).map((area) => outline(area, shape, step)).join('');
  const isWholePath = blanks.length === 0 && constraintsOf(model, 'path').length > 0 && clashes.length === 0;
  const route = isWholePath ? filled.toSorted((a, b) => Number(cells[a]) - Number(cells[b])).map(centre) : [];
  const trace: Part = { points: route, stroke: 'route', width: 7, ends: 'round' };

  const scaled = (layer: Part[]) => inset(layer, 0, 0, step / UNIT);
  const labels = rules.labels.map(
    ({ size, ink, ...label }): Lettering => ({ labels: [label], size, anchor: 'middle', ink, isBold: true }),
  );
  const parts: Part[] = [
    // Among a variant's marks, a shaded given would pass for one more.
    shade(rules.names.length > 0 || picture.isPrinted ? [] : given, 'givenCell'),
    scaled(rules.shading),
    shade(highlighted, 'highlight'),
    shade(clashes, 'wrong'),
    scaled(rules.lines),
    // On paper, grey over a black line would leave a gap in a photocopy.
    ...(picture.isPrinted ? [trace] : []),
    { path: lattice, stroke: 'lattice', width: 0.8 },
    { ...shade(shape.holes, 'paper'), stroke: 'paper', width: 2 },
    shade(enclosedHoles(shape), 'hole'),
    { path: borders, stroke: 'black', width: 2.5, ends: 'square' },
    scaled([...rules.clues, ...labels]),
    ...(picture.isPrinted ? [] : [trace]),
    ...(hasMarks ? drawMarks(model, picture, blanks, step, headroom) : []),
    numbers(given, 'black', true),
    numbers(found, model.constraints.length > 0 ? 'found' : 'black', false),
  ];
  const { top, right, bottom, left } = rules.margin;
  return {
    width: width + (left + right) * step,
    height: height + (top + bottom) * step,
    parts: top + left > 0 ? [inset(parts, left * step, top * step)] : parts,
    sentences: rules.sentences,
    step,
  };
}

/** The holes that the board surrounds. On paper, a gap there would pass for a blank. */
export function enclosedHoles({ rows, columns, holes }: Shape): number[] {
  const isOnEdge = (cell: number) => cell < columns || cell >= (rows - 1) * columns || (cell + 1) % columns <= 1;
  const enclosed = new Set(holes);
  const open = holes.filter(isOnEdge);
  for (const cell of open) if (enclosed.delete(cell)) open.push(cell - 1, cell + 1, cell - columns, cell + columns);
  return [...enclosed];
}
