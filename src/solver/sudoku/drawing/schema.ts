import { z } from 'zod';
import { named } from '../../core/schema.ts';

/** The side of a cell in a drawing of rules. */
export const UNIT = 40;

const RuleInk = named(
  'RuleInk',
  z
    .enum([
      ...(['paper', 'black', 'white', 'jet', 'pencil', 'grey', 'shade', 'lilacTint', 'blueTint'] as const),
      ...(['green', 'purple', 'blue', 'orange', 'teal', 'yellow', 'pink'] as const),
    ])
    .describe(
      'By name, so that each medium can choose its own: on a dark page `paper` and `black` trade places, but `white` and `jet` do not.',
    ),
);
export type RuleInk = z.output<typeof RuleInk>;

const Stroke = named(
  'Stroke',
  z.object({
    path: z.string().describe('SVG path data.'),
    fill: RuleInk.optional(),
    stroke: RuleInk.optional(),
    width: z.number().optional(),
    dash: z.array(z.number()).optional(),
    ends: z.enum(['square', 'round']).optional(),
  }),
);
export type Stroke = z.output<typeof Stroke>;

const Inscription = named(
  'Inscription',
  z.object({
    text: z.string(),
    x: z.number().describe('Its middle.'),
    y: z.number().describe('Its baseline.'),
    size: z.number(),
    ink: RuleInk,
  }),
);

const cellNames = z.array(z.string()).describe('As r1c2.');

export const RuleDrawing = named(
  'RuleDrawing',
  z
    .object({
      margin: z
        .object({ top: z.int(), right: z.int(), bottom: z.int(), left: z.int() })
        .describe('The room that outside clues take, in cells.'),
      shading: z.array(Stroke).describe('It goes under any highlight.'),
      lines: z.array(Stroke).describe("They go under the grid's lines and values."),
      clues: z.array(Stroke).describe("They go over the grid's lines."),
      labels: z.array(Inscription).describe('They go on top, in bold.'),
      needsHeadroom: z.boolean().describe('Some cells have a label at the top, which pencil marks must avoid.'),
      sentences: z.array(z.string()).describe('All that a player must know, besides rows, columns and boxes.'),
      names: z.array(z.object({ name: z.string(), cells: cellNames })).describe('Each clue, for a screen reader.'),
      groups: z.array(cellNames).describe('Cells in which the rules let no value repeat.'),
    })
    .describe(`A Sudoku's rules, drawn. A cell is ${UNIT} across, and the grid's top left corner is 0,0.`),
);
export type RuleDrawing = z.output<typeof RuleDrawing>;
