import { PositionBoard } from '../../explain/position.ts';
import { whatIf } from '../../explain/what-if.ts';
import type { Ladder } from '../../model/deduction.ts';
import { compareLines } from './compare-lines.ts';
import { magicLookahead } from './lookahead.ts';
import { MagicPosition } from './position.ts';
import { centre, lastCell, onlyPlace, onlyValue } from './singles.ts';
import { bounds, combinations, pairs, reserved } from './sums.ts';

export const magicLadder: Ladder<PositionBoard<MagicPosition>> = {
  open: (model, budget) => new PositionBoard(new MagicPosition(model, budget)),
  techniques: [
    lastCell,
    onlyValue,
    centre,
    compareLines,
    pairs,
    onlyPlace,
    bounds,
    reserved,
    combinations,
    whatIf(magicLookahead),
  ],
};
