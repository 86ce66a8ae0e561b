// A photocopier turns a light grey into white. So on paper a rule's thin lines are black, and its broad ones, which must
// stay light enough to write on, have black edges.
import { groupBy } from '../solver/core/words.ts';
import type { RuleDrawing, Stroke } from '../solver/sudoku/drawing/schema.ts';

/** Of a thin line, and of an edge. In the smallest cell that has any, it is 0.8 points. */
const THIN = 1.6;
const SPOT = 2.8;

/** Its teeth may be narrow, though the line is wide. */
const breadthOf = ({ width = 0, dash, ends }: Stroke) => (dash && !ends ? Math.min(width, dash[0]) : width);
const isBroad = (line: Stroke) => line.stroke === 'paper' || breadthOf(line) > 3;
const isSpotted = ({ stroke, dash, ends }: Stroke) => stroke === 'paper' && dash && ends;

function blackened(line: Stroke): Stroke {
  const { width = 0, dash, ends } = line;
  if (!dash || ends) return { ...line, stroke: 'jet', width: Math.min(width, THIN) };
  // Black teeth are fewer and shorter than grey ones, to leave room for a value.
  return { ...line, stroke: 'jet', width: 0.8 * width, dash: [THIN, dash[0] + dash[1]] };
}

/** All the edges and then all the insides, so that lines which branch are one shape. */
function edged(lines: Stroke[]): Stroke[] {
  const edges = lines.map((line): Stroke => ({ ...line, stroke: 'jet', width: (line.width ?? 0) + 2 * THIN }));
  const insides = lines.map((line) => {
    const { dash, ends } = line;
    // A dash that is cut square stops short, to leave an edge at each end.
    return dash && !ends ? { ...line, dash: [0.01, THIN, dash[0] - 2 * THIN, dash[1] + THIN - 0.01] } : line;
  });
  return [...edges, ...insides];
}

/** `patches` is path data for the places where values are printed. The lines break there. */
export function forPhotocopy(drawing: RuleDrawing, patches: string): RuleDrawing {
  const shapes = drawing.lines.filter(({ fill }) => fill);
  const lines = drawing.lines.filter((line) => !line.fill && !isSpotted(line));
  const bulbs = shapes.filter(({ fill }) => fill === 'grey');
  return {
    ...drawing,
    shading: drawing.shading.map((each) => (each.stroke === 'grey' ? blackened(each) : each)),
    lines: [
      ...lines.filter((line) => !isBroad(line)).map(blackened),
      // A bulb's edge goes under its tube, which then opens into it.
      ...bulbs.map(({ path }): Stroke => ({ path, stroke: 'jet', width: 2 * THIN })),
      ...[...groupBy(lines.filter(isBroad), ({ stroke }) => stroke).values()].flatMap(edged),
      ...drawing.lines.filter(isSpotted).map((line): Stroke => ({ ...line, stroke: 'jet', width: SPOT })),
      { path: patches, fill: 'paper' },
      ...shapes,
    ],
    // A cage's dashes are longer, or they would blur to grey.
    clues: drawing.clues.map((each) => (each.dash ? { ...each, width: 0.9, dash: [4, 2.5] } : each)),
  };
}
