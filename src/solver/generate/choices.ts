import type { Shape } from '../model/model.ts';
import { RULES } from '../sudoku/rules/table.ts';

export const VARIANTS = ['killer', 'jigsaw', ...new Set(RULES.flatMap(({ variant }) => variant ?? []))] as const;

type Move = (row: number, column: number, shape: Shape) => [row: number, column: number];

/** Where each symmetry takes a cell, counting from 0. */
export const SYMMETRIES = {
  none: (row, column) => [row, column],
  'half-turn': (row, column, { rows, columns }) => [rows - 1 - row, columns - 1 - column],
  'quarter-turn': (row, column, { rows }) => [column, rows - 1 - row],
  mirror: (row, column, { columns }) => [row, columns - 1 - column],
  diagonal: (row, column) => [column, row],
} satisfies Record<string, Move>;

export type Symmetry = keyof typeof SYMMETRIES;

export const SYMMETRY_NAMES = Object.keys(SYMMETRIES) as Symmetry[];
