import type { GridKind } from '../grid/kinds.ts';
import type { Model } from '../grid/model.ts';
import { magicLadder } from '../magic/techniques/ladder.ts';
import { pathLadder } from '../path/techniques/ladder.ts';
import { sudokuLadder } from '../sudoku/techniques/ladder.ts';
import type { Board, Ladder } from './deduction.ts';

const LADDERS: Partial<Record<GridKind, Ladder>> = {
  sudoku: sudokuLadder,
  numbrix: pathLadder,
  hidato: pathLadder,
  magic: magicLadder,
};

/** A board that knows no rules, and so rubs nothing out. */
function openBare(model: Model): Board {
  const placed = model.givens.slice();
  const all = model.values.map((_, index) => index + 1);
  const marks = placed.map((_, cell) => model.candidates?.[cell] ?? all);
  return {
    model,
    placed,
    candidatesIn: (cell) => marks[cell].slice(),
    place({ cell, index }) {
      placed[cell] = index;
    },
    remove({ cell, index }) {
      marks[cell] = marks[cell].filter((other) => other !== index);
    },
  };
}

/** A kind with no ladder of its own is explained by trials alone. */
export const ladderOf = (name: GridKind): Ladder => LADDERS[name] ?? { open: openBare, techniques: [] };
