import { areasOf, type CellPosition, type Diagram, distinct, keyOf } from '../game/diagram.ts';
import type { LessonStep, Scene } from '../game/lesson.ts';
import { valueAt } from '../game/moves.ts';
import type { PlayerEntries, SavedDrawing, SavedFigure, SavedGrid } from '../saved/format.ts';

// These are drawn over the cells, each of which is one unit square. The centre of r1c1 is at 1, 1.

const CAGE_INSET = 0.075;
/** The way out of a cell across each of its sides, as steps down and to the right. */
const DIRECTIONS = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
] as const;

export const squares = (cells: CellPosition[]) =>
  cells.map(({ row, column }) => `M${column - 0.5} ${row - 0.5}h1v1h-1z`).join('');

/** The edge of some cells, `inset` inside it. A side stops short at an outer corner, and runs on at an inner one. */
function edgeOf(cells: CellPosition[], inset = 0): string {
  const members = new Set(cells.map(keyOf));
  const sides = cells.flatMap(({ row, column }) =>
    DIRECTIONS.map(([down, right]) => {
      const has = (out: number, along: number) =>
        members.has(keyOf({ row: row + out * down + along * right, column: column + out * right + along * down }));
      if (has(1, 0)) return '';
      const end = (way: number) => {
        const [out, along] = [0.5 - inset, way * (0.5 + (!has(0, way) ? -inset : has(1, way) ? inset : 0))];
        return `${column + out * right + along * down} ${row + out * down + along * right}`;
      };
      return `M${end(-1)}L${end(1)}`;
    }),
  );
  return sides.join('');
}

/** A short stroke from each number of a path to the next, where they touch. */
function linksOf({ spots, kind }: Diagram, entries: PlayerEntries): string {
  const places = new Map(spots.map((spot) => [valueAt(spot, entries), spot]));
  const links = [...places].map(([value, from]) => {
    const to = value === undefined ? undefined : places.get(value + 1);
    if (!to) return '';
    const [down, right] = [to.row - from.row, to.column - from.column];
    if (Math.hypot(down, right) > (kind === 'hidato' ? 1.5 : 1)) return '';
    return `M${from.column + 0.36 * right} ${from.row + 0.36 * down}l${0.28 * right} ${0.28 * down}`;
  });
  return links.join('');
}

/** More outlines than this would hide each other. */
const MAX_HOUSES = 4;

/** A box has no ruler to find it by. A chain's links already show where it runs. */
function housesNamedIn(step: LessonStep | undefined, cells: CellPosition[], boxes: CellPosition[][]): CellPosition[][] {
  if (!step || step.links) return [];
  const text = step.text.toLowerCase();
  // Of a fish's two lists of lines, the first is the one to look along.
  const [, lines, numbers] = text.match(/^in (row|column)s ((?:\d+, )*\d+ and \d+)/) ?? [];
  const names =
    numbers?.match(/\d+/g)?.map((number) => `${lines} ${number}`) ??
    distinct(text.match(/\b(row|column|box|region) \d+/g) ?? []);
  return names.slice(0, MAX_HOUSES).map((name) => {
    const [type, number] = name.split(' ');
    const isLine = type === 'row' || type === 'column';
    return isLine ? cells.filter((cell) => cell[type] === Number(number)) : (boxes[Number(number) - 1] ?? []);
  });
}

export function GridLines({ diagram, grid, scene }: { diagram: Diagram; grid: SavedGrid; scene: Scene }) {
  const { rows, columns, spots, kind, drawing } = diagram;
  const areas = kind === 'sudoku' ? areasOf(grid, spots) : [spots];
  const [added, ...parts] = scene.step?.areas ?? [];
  const houses = added ? [added] : housesNamedIn(scene.step, spots, areas);
  return (
    <svg class="lines" viewBox={`0.5 0.5 ${columns} ${rows}`} preserveAspectRatio="none" aria-hidden="true">
      <path class="hole" d={squares(grid.holes ?? [])} />
      {drawing && <UnderRules {...drawing} />}
      <path class="thin" d={squares(spots)} />
      {grid.diagonals && !drawing && (
        <path class="diagonal" d={`M0.5 0.5l${rows} ${rows}m0 ${-rows}l${-rows} ${rows}`} />
      )}
      <path class="thick" d={areas.map((area) => edgeOf(area)).join('')} />
      {houses.length > 0 && <path class="houses" d={houses.map((house) => edgeOf(house)).join('')} />}
      {drawing && <OverRules {...drawing} />}
      {grid.cages && !drawing && (
        <path class="cage" d={grid.cages.map(({ cells }) => edgeOf(cells, CAGE_INSET)).join('')} />
      )}
      {(kind === 'numbrix' || kind === 'hidato') && <path class="link" d={linksOf(diagram, scene.entries)} />}
      {parts.length > 0 && <path class="parts" d={parts.map((part) => edgeOf(part, CAGE_INSET)).join('')} />}
    </svg>
  );
}

const BRACKETS = { division: 'h-0.6q0.5 0.5 0 1', root: 'h-0.2l-0.3 0.95l-0.25 -0.45l-0.15 0.08' };

export function FigureLines({ rows, columns, rules, bracket }: SavedFigure) {
  const strokes = rules.map(({ row, from, to }) => `M${from - 0.5} ${row - 0.5}H${to + 0.5}`);
  if (bracket) strokes.push(`M${bracket.column + 0.5} ${bracket.row - 0.5}${BRACKETS[bracket.shape]}`);
  return (
    <svg class="lines" viewBox={`0.5 0.5 ${columns} ${rows}`} preserveAspectRatio="none" aria-hidden="true">
      <path class="thick" d={strokes.join('')} />
    </svg>
  );
}

// The service's drawing of a variant's rules, whose cells are 40 across. board.css gives each ink its colour.

const TO_CELLS = 'translate(0.5 0.5) scale(0.025)';

const colourOf = (ink?: string) => (ink ? `var(--${ink}-ink, var(--muted))` : 'none');

const pathsOf = (strokes: SavedDrawing['lines']) =>
  strokes.map(({ path, fill, stroke, width, dash, ends }, index) => (
    <path
      key={index}
      d={path}
      style={{ fill: colourOf(fill), stroke: colourOf(stroke) }}
      stroke-width={width}
      stroke-dasharray={dash?.join(' ')}
      stroke-linecap={ends}
      stroke-linejoin={ends === 'round' ? 'round' : undefined}
    />
  ));

const UnderRules = ({ shading, lines }: SavedDrawing) => (
  <g class="drawn" transform={TO_CELLS}>
    <g class="shading">{pathsOf(shading)}</g>
    {pathsOf(lines)}
  </g>
);

const OverRules = ({ clues, labels }: SavedDrawing) => (
  <g class="drawn" transform={TO_CELLS}>
    {pathsOf(clues)}
    {labels.map(({ text, x, y, size, ink }, index) => (
      <text key={index} x={x} y={y} font-size={size} style={{ fill: colourOf(ink) }}>
        {text}
      </text>
    ))}
  </g>
);
