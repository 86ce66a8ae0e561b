import type { Budget } from './core/budget.ts';
import { formatCount, PuzzleError } from './core/errors.ts';
import { isSet } from './core/fields.ts';
import { LIMITS } from './core/limits.ts';
import { type GridKind, KINDS, kindNamed } from './kinds.ts';
import type { Kind } from './model/kind.ts';
import type { Model } from './model/model.ts';
import { badRule, RULE_NAMES } from './model/rules.ts';
import type { Rules } from './model/schema.ts';
import type { GridInput, Sheet } from './model/sheet.ts';
import { readSheet } from './read/read.ts';
import type { ReadOptions } from './read/schema.ts';

export interface PuzzleOptions extends ReadOptions, Rules {
  kind?: GridKind;
  size?: number;
}

/** A caller's puzzle, read and checked. */
export interface Puzzle {
  name: GridKind;
  kind: Kind;
  sheet: Sheet;
  /** Those of the options and those of the text together. */
  rules: Rules;
  model: Model;
}

/** With no input, the grid is empty and its side is that of its rules. */
export function readPuzzle(input: GridInput | undefined, options: PuzzleOptions, budget: Budget): Puzzle {
  const { kind: name = 'sudoku' } = options;
  const kind = kindNamed(name);
  requireRulesApply(name, options);
  const sheet =
    input === undefined
      ? blankSheet(options.size ?? sideOf(options))
      : readSheet(input, options, kind.notation(options), budget);
  const rules = sheet.rules ? combine(options, sheet.rules) : options;
  requireSolvableSize(sheet, kind);
  if (options.size && options.size !== Math.max(sheet.rows, sheet.columns)) {
    throw badRule(`size is ${options.size}, and the grid is ${sheet.rows}x${sheet.columns}. Leave size out.`);
  }
  return { name, kind, sheet, rules, model: kind.toModel(sheet, rules) };
}

export function requireRulesApply(name: GridKind, rules: Rules): void {
  const stray = strayRule(KINDS[name], rules);
  if (stray) throw badRule(`${stray} does not apply to kind ${name}. Leave it out.`);
}

export function strayRule(kind: Kind, rules: Rules): keyof Rules | undefined {
  // Spelt out, because looking nine names up in turn costs a tenth of an easy 9x9.
  const { boxRows, symbols, diagonals, regions, cages, candidates, constraints, holes, values, sum } = rules;
  if (
    !diagonals &&
    (boxRows ?? symbols ?? regions ?? cages ?? candidates ?? constraints ?? holes ?? values ?? sum) === undefined
  ) {
    return undefined;
  }
  return RULE_NAMES.find((rule) => isSet(rules[rule]) && !kind.rules.includes(rule));
}

export function blankSheet(rows: number, columns = rows): Sheet {
  // One that is too large is refused before its entries are looked at.
  const entries = new Array<null>(Math.min(rows * columns, LIMITS.solveCells)).fill(null);
  return { rows, columns, format: 'numbers', entries, holes: [], ignoredLines: [], warnings: [] };
}

function sideOf({ regions, candidates, cages, constraints }: Rules): number {
  if (typeof regions === 'string') return Math.max(1, Math.round(Math.sqrt([...regions.replace(/\s/g, '')].length)));
  for (const table of [regions, candidates]) if (Array.isArray(table) && isSet(table)) return table.length;
  if (isSet(constraints)) return 9;
  if (![regions, candidates, cages].some(isSet)) {
    throw badRule(
      'There is no grid. Send text or cells, which may be left out only with cages, regions, candidates or constraints.',
    );
  }
  // Cages alone: the grid that they cover, or a 16, 25 or 36 whose edge they reach, or else a 9x9. So a stray cell is
  // refused as off the grid, with whatever else is malformed, and does not make the grid grow.
  const cells = Array.isArray(cages) ? cages.flatMap((cage) => (Array.isArray(cage?.cells) ? cage.cells : [])) : [];
  const reach = cells.reduce((most, cell) => Math.max(most, Number(cell?.row) || 0, Number(cell?.column) || 0), 1);
  return cells.length === reach * reach || [16, 25, 36].includes(reach) ? reach : 9;
}

/** Rules that a text states and an option states too. */
function combine(options: Rules, written: Rules): Rules {
  const rules: Rules = { ...options, diagonals: options.diagonals || written.diagonals };
  for (const name of RULE_NAMES) {
    if (name === 'diagonals' || !isSet(written[name])) continue;
    if (isSet(options[name]) && options[name] !== written[name]) {
      throw badRule(`The text states ${name} itself, and the option ${name} would replace it. Keep one.`);
    }
    Object.assign(rules, { [name]: written[name] });
  }
  return rules;
}

export function requireSolvableSize({ rows, columns }: Sheet, kind: Kind): void {
  if (Math.max(rows, columns) <= LIMITS.solveSide) return;
  if (!kind.notation({}).isBoard) {
    throw new PuzzleError('too_large', `A grid to solve has a side of at most ${LIMITS.solveSide}, not ${rows}.`);
  }
  if (rows * columns <= LIMITS.solveCells && Math.max(rows, columns) <= LIMITS.boardSide) return;
  throw new PuzzleError(
    'too_large',
    `A board to solve has at most ${formatCount(LIMITS.solveCells)} cells, as a side of ${LIMITS.solveSide} gives, ` +
      `and sides up to ${LIMITS.boardSide}. This one is ${rows}x${columns}.`,
  );
}
