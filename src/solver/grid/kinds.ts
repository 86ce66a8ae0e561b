import { PuzzleError, requireOneOf } from '../core/errors.ts';
import { LIMITS } from '../core/limits.ts';
import { MagicRules } from '../magic/rules.ts';
import { PathRules } from '../path/rules.ts';
import { SudokuRules } from '../sudoku/rules.ts';
import type { RuleOptions, Rules } from './rules.ts';

export type GridKind = 'sudoku' | 'numbrix' | 'hidato' | 'magic';

interface KindEntry {
  rules(size: number, options: RuleOptions): Rules;
  /** The smallest side that makes a real puzzle. */
  leastSide: number;
  options?: (keyof RuleOptions)[];
  /** Its solutions are drawn with a line through the values in order. */
  isPath?: boolean;
}

export const KINDS: Record<GridKind, KindEntry> = {
  sudoku: { rules: (size, options) => new SudokuRules(size, options), leastSide: 4, options: ['boxRows', 'symbols'] },
  numbrix: { rules: (size) => new PathRules(size, 'edges'), leastSide: 3, isPath: true },
  hidato: { rules: (size) => new PathRules(size, 'corners'), leastSide: 3, isPath: true },
  magic: { rules: (size) => new MagicRules(size), leastSide: 3 },
};

export const KIND_NAMES = Object.keys(KINDS) as [GridKind, ...GridKind[]];

export function rulesFor(kind: GridKind, size: number, options: RuleOptions): Rules {
  requireOneOf('kind', kind, KIND_NAMES);
  for (const option of ['boxRows', 'symbols'] as const) {
    if (options[option] === undefined || KINDS[kind].options?.includes(option)) continue;
    throw new PuzzleError('invalid_request', `${option} does not apply to kind ${kind}. Leave it out.`);
  }
  if (size > LIMITS.solveSide) {
    throw new PuzzleError('too_large', `A grid to solve has a side of at most ${LIMITS.solveSide}, not ${size}.`);
  }
  return KINDS[kind].rules(size, options);
}
