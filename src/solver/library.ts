// The library's functions. Each checks its arguments as the routes check a request, and hands them to the solver.
import { z } from 'zod';
import { check, type Fields, isObject } from './core/check.ts';
import { invalidRequest } from './core/errors.ts';
import { overlay } from './core/fields.ts';
import { takes } from './core/schema.ts';
import * as cryptarithmExplainer from './cryptarithm/explain.ts';
import * as cryptarithmHinter from './cryptarithm/hint.ts';
import { cryptarithmOptions, restate } from './cryptarithm/schema.ts';
import * as cryptarithmSolver from './cryptarithm/solve.ts';
import { explainCryptarithmOptions, hintCryptarithmOptions } from './cryptarithm/techniques/schema.ts';
import { explainGridOptions, hintGridOptions } from './explain/schema.ts';
import * as explainer from './explain-grid.ts';
import * as generator from './generate/generate.ts';
import * as batchGenerator from './generate/many.ts';
import { type GeneratedGrid, generateGridOptions, generateGridsOptions } from './generate/schema.ts';
import { unwrapGenerated } from './grid-input.ts';
import * as hinter from './hint-grid.ts';
import type { GridInput } from './model/sheet.ts';
import * as reader from './read/read.ts';
import { gridFields, type ReadOptions, readOptions } from './read/schema.ts';
import { type GridResult, gridOptions } from './schema.ts';
import type { GridOptions } from './solve-grid.ts';
import * as solver from './solve-grid.ts';

const SOLVE_CRYPTARITHM = takes({ ...cryptarithmOptions, restate }, 'onSolution');
const EXPLAIN_CRYPTARITHM = takes(explainCryptarithmOptions);
const HINT_CRYPTARITHM = takes(hintCryptarithmOptions);
const READ_GRID = z.strictObject({ ...gridFields, ...readOptions });
const SOLVE_GRID = takes({ ...gridFields, ...gridOptions }, 'onSolution');
const EXPLAIN_GRID = takes({ ...gridFields, ...explainGridOptions });
const HINT_GRID = takes({ ...gridFields, ...hintGridOptions });
const GENERATE_GRID = takes(generateGridOptions, 'onProgress');
const GENERATE_GRIDS = takes(generateGridsOptions, 'onProgress');

const checked = <Options>(schema: z.ZodObject, options?: Options) => check(schema, options ?? {}) as Options;

function checkedText(puzzle: string): string {
  if (typeof puzzle !== 'string') throw invalidRequest('puzzle must be a text, such as SEND+MORE=MONEY.');
  return puzzle;
}

/** Text, rows of cells, or a generator's whole answer. A grid with cages, regions, candidates or constraints may be left out. */
type Grid = GridInput | GeneratedGrid | undefined;

function gridArguments<Options>(schema: z.ZodObject, grid: Grid, options?: Options): [GridInput | undefined, Options] {
  const given = checked(schema, options);
  if (typeof grid === 'string') return [grid, given];
  const own = check(schema, isObject(grid) ? unwrapGenerated(schema, grid) : { cells: grid });
  const request = overlay(own, given as Fields);
  return [(own.text ?? own.cells ?? request.text ?? request.cells) as GridInput | undefined, request as Options];
}

/** Finds every assignment of digits to letters that makes a puzzle true. */
export const solveCryptarithm = (puzzle: string, options?: cryptarithmSolver.CryptarithmOptions) =>
  cryptarithmSolver.solveCryptarithm(checkedText(puzzle), checked(SOLVE_CRYPTARITHM, options));

/** Solves a cryptarithm as a person would, by columns and carries. Of a faulty puzzle it says what is wrong. */
export const explainCryptarithm = (puzzle: string, options?: cryptarithmExplainer.ExplainCryptarithmOptions) =>
  cryptarithmExplainer.explainCryptarithm(checkedText(puzzle), checked(EXPLAIN_CRYPTARITHM, options));

/** Checks the letters that a person has filled in, and if they are right, gives the steps to the next one. */
export const hintCryptarithm = (puzzle: string, options?: cryptarithmHinter.HintCryptarithmOptions) =>
  cryptarithmHinter.hintCryptarithm(checkedText(puzzle), checked(HINT_CRYPTARITHM, options));

/** Reads a square grid, converts it to decimal and adds it up. */
export function readGrid(grid: NonNullable<Grid>, options?: ReadOptions) {
  const [input = '', given] = gridArguments(READ_GRID, grid, options);
  return reader.readGrid(input, given);
}

type AnySolution = string | number[][];

/** Solves a grid. With the default limit of 2, `complete` with a count of 1 proves that the solution is unique. */
export function solveGrid(grid: Grid, options: GridOptions<string> & { compact: true }): GridResult<string>;
export function solveGrid(grid: Grid, options?: GridOptions & { compact?: false }): GridResult;
export function solveGrid(grid: Grid, options: GridOptions<AnySolution>): GridResult<AnySolution>;
export function solveGrid(grid: Grid, options?: GridOptions<never>): GridResult<AnySolution> {
  const given = options as GridOptions<AnySolution>;
  // A line of 81 is solved in a microsecond, beside which even a tuple costs something.
  if (typeof grid === 'string') return solver.solveGrid(grid, checked(SOLVE_GRID, given));
  return solver.solveGrid(...gridArguments(SOLVE_GRID, grid, given));
}

/** Solves a grid as a person would, with the easiest deduction each time. Of a faulty puzzle it says what is wrong. */
export const explainGrid = (grid: Grid, options?: explainer.ExplainGridOptions) =>
  explainer.explainGrid(...gridArguments(EXPLAIN_GRID, grid, options));

/** Checks what a person has filled in, and if it is right, gives the deductions that the next placement needs. */
export const hintGrid = (grid: Grid, options?: hinter.HintGridOptions) =>
  hinter.hintGrid(...gridArguments(HINT_GRID, grid, options));

/** Makes a puzzle to order, which is proved to have exactly one solution. */
export const generateGrid = (order?: generator.GenerateGridOptions) =>
  generator.generateGrid(checked(GENERATE_GRID, order));

/** Makes `count` different puzzles to one order. Each has `timeoutMs` to itself. */
export const generateGrids = (order?: batchGenerator.GenerateGridsOptions) =>
  batchGenerator.generateGrids(checked(GENERATE_GRIDS, order));
