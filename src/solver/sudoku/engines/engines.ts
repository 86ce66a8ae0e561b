import type { Engine } from '../../core/portfolio.ts';
import type { Model } from '../../model/model.ts';
import { backtracking } from './backtrack.ts';
import { clauseLearning } from './encoding.ts';
import { kernel } from './kernel.ts';

/** They take any square whose rules are all-different groups, cages and pencil marks. */
export const SUDOKU_ENGINES: readonly Engine<Model>[] = [kernel, backtracking, clauseLearning];
