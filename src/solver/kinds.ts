import { magic } from './magic/kind.ts';
import type { Kind } from './model/kind.ts';
import { hidato, numbrix } from './path/kind.ts';
import { sudoku } from './sudoku/kind.ts';

export const KINDS = { sudoku, numbrix, hidato, magic } satisfies Record<string, Kind>;

export type GridKind = keyof typeof KINDS;

export const KIND_NAMES = Object.keys(KINDS) as GridKind[];
