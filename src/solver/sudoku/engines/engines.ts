import type { Engine } from '../../core/portfolio.ts';
import type { Model } from '../../model/model.ts';
import { backtracking } from './backtrack.ts';
import { clauseLearning } from './encoding.ts';
import { kernel } from './kernel.ts';
import { minConflicts } from './min-conflicts.ts';

/** They take any square with any pencil marks, whose rules compile to the primitives. */
export const SUDOKU_ENGINES: readonly Engine<Model>[] = [kernel, backtracking, minConflicts, clauseLearning];
