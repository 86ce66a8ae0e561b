import type { Ladder } from '../../explain/deduction.ts';
import { SudokuBoard } from './board.ts';
import { hiddenSingle, nakedSingle } from './singles.ts';

/** A deduction's `explain` reads the board as it was found, so it must be called before the deduction is applied. */
export const sudokuLadder: Ladder<SudokuBoard> = {
  open: (model, budget) => new SudokuBoard(model, budget),
  techniques: [hiddenSingle, nakedSingle],
};
