import type { Budget } from '../core/budget.ts';
import { invalidRequest } from '../core/errors.ts';
import { isSet } from '../core/fields.ts';
import { isSquare } from '../core/numbers.ts';
import { type GridKind, KINDS } from '../kinds.ts';
import { countValues } from '../magic/values.ts';
import { DEFAULT_SIZE } from '../model/cells.ts';
import type { Band } from '../model/deduction.ts';
import type { Kind } from '../model/kind.ts';
import type { Model, Rule } from '../model/model.ts';
import type { Rules } from '../model/schema.ts';
import { blankSheet, requireRulesApply, requireSolvableSize } from '../puzzle.ts';
import { restate } from '../restate.ts';
import { definitionOf, statedRulesOf } from '../sudoku/rules/stated.ts';
import { readBand } from './band.ts';
import { firstRegions } from './jigsaw.ts';
import { type DrawnPattern, type Orbit, orbitsOf, placesOf, readPattern } from './places.ts';
import type { OrderOptions } from './schema.ts';

/** A smaller grid has no room for cages, regions or clues of any interest. */
const MIN_VARIANT_SIDE = 4;

/** What a caller wants, read. `requireFeasible` says whether it can be had. */
export interface Order {
  name: GridKind;
  kind: Kind;
  /** The rules, with no givens. A variant starts from it. */
  empty: Model;
  /** The rules that `empty` lacks, since they hold only where the variant draws no clue, as `noXV` does. */
  lifted: Rule[];
  variant?: OrderOptions['variant'];
  band?: Band;
  needs?: OrderOptions['needs'];
  /** With `needs`: how far a puzzle is from using the pattern, or 0 if it does. */
  distanceOf?(puzzle: Model, budget: Budget): number;
  givens?: number;
  orbits: Orbit[];
  /** The cells of the givens. */
  pattern?: number[];
  keepEnds: boolean;
  /** What it means, however it was spelt. With the seed, it chooses the puzzle. */
  key: string;
}

/** Whether its variant adds cages or other clues, which the puzzle must then need. */
export const addsClues = ({ variant }: Order): boolean => variant !== undefined && variant !== 'jigsaw';

/** Such as "9x9 killer sudoku". */
export function describe({ name, variant, empty: { shape } }: Order): string {
  const noun = name === 'magic' ? 'magic square' : name;
  return `${shape.rows}x${shape.columns} ${variant ? `${variant} ${noun}` : noun}`;
}

export function readOrder(options: OrderOptions): Order {
  const { kind: name = 'sudoku', symmetry = 'none', keepEnds = false, variant, needs } = options;
  const kind = KINDS[name];
  const isPath = kind.notation({}).isBoard === true;
  const drawn = isSet(options.pattern) ? readPattern(options.pattern) : undefined;
  const misfit = (option: string) => invalidRequest(`${option} does not apply to kind ${name}. Leave it out.`);
  if (keepEnds && !isPath) throw misfit('keepEnds');
  if (drawn === 'ring' && !isPath) throw misfit('The pattern ring');
  if (variant && name !== 'sudoku') throw misfit('variant');
  if (needs && name !== 'sudoku') throw misfit('needs');
  if (options.link && name !== 'sudoku') throw misfit('link');
  const { boxRows, diagonals, regions, constraints, holes, values, sum } = options;
  const rules: Rules = { boxRows, diagonals, regions, constraints, holes, values, sum };
  requireRulesApply(name, rules);

  const [rows, columns] = extentOf(options, drawn === 'ring' ? undefined : drawn);
  if (rows !== columns && !isPath) throw invalidRequest(`Kind ${name} needs a square, not ${rows}x${columns}.`);
  const sheet = blankSheet(rows, columns);
  requireSolvableSize(sheet, kind);
  if (variant && rows < MIN_VARIANT_SIDE)
    throw invalidRequest(`The variant ${variant} needs a side of ${MIN_VARIANT_SIDE} or more.`);
  if (variant === 'jigsaw') {
    if (isSet(regions) || boxRows !== undefined) {
      throw invalidRequest(`A jigsaw gets regions of its own, so leave ${isSet(regions) ? 'regions' : 'boxRows'} out.`);
    }
    rules.regions = firstRegions(rows);
  }
  const whole = kind.toModel(sheet, rules);
  const lifted = statedRulesOf(whole).filter(
    (rule) => variant && rule.cells.length === 0 && definitionOf(rule).variant === variant,
  );
  const isKept = ({ type }: { type: string }) => !lifted.some((rule) => rule.type === type);
  const empty = lifted.length > 0 ? kind.toModel(sheet, { ...rules, constraints: constraints?.filter(isKept) }) : whole;

  const band = readBand(options);
  const orbits = orbitsOf(empty.shape, symmetry);
  const pattern = drawn && placesOf(drawn, empty.shape, orbits, symmetry);
  // Only a killer can do without givens. For the rest, 0 is the default spelt out: as few as it takes.
  const count = variant === 'killer' ? options.givens : options.givens || undefined;
  if (pattern && count !== undefined && count !== pattern.length) {
    throw invalidRequest(`givens is ${count}, and pattern has ${pattern.length}. Keep one.`);
  }
  const givens = pattern?.length ?? count;

  const { kind: _, cells, boxRows: height, ...stated } = restate(name, whole);
  const wishes = {
    ...stated,
    oblong: rows === columns ? undefined : [rows, columns],
    variant,
    band,
    needs,
    symmetry: symmetry === 'none' || pattern ? undefined : symmetry,
    pattern,
    keepEnds: keepEnds || undefined,
  };
  const key = JSON.stringify([name, rows, height, givens ?? 0, wishes]);
  return { name, kind, empty, lifted, variant, band, needs, givens, orbits, pattern, keepEnds, key };
}

/** `size` stands for whichever of rows and columns is left out. Without it, a pattern or a rule may show them. */
function extentOf(options: OrderOptions, drawn: DrawnPattern | undefined): [rows: number, columns: number] {
  const { size, rows, columns } = options;
  if (size && rows && columns && size !== Math.max(rows, columns)) {
    throw invalidRequest(`size is the longer side, and ${size} is not that of ${rows}x${columns}. Leave size out.`);
  }
  if (!size && drawn?.columns) return [rows ?? drawn.marks.length / drawn.columns, columns ?? drawn.columns];
  const cells = drawn?.marks.length ?? cellsShownBy(options);
  const side = size ?? (cells && isSquare(cells) ? Math.sqrt(cells) : DEFAULT_SIZE);
  return [rows ?? side, columns ?? side];
}

function cellsShownBy({ regions, values }: OrderOptions): number | undefined {
  if (typeof regions === 'string') return [...regions.replace(/\s/g, '')].length;
  if (regions?.length) return regions.length ** 2;
  return values ? countValues(values) : undefined;
}
