import { PositionBoard } from '../../explain/position.ts';
import { whatIf } from '../../explain/what-if.ts';
import type { Ladder } from '../../model/deduction.ts';
import { corridor, deadEnd } from './dead-ends.ts';
import { pathForesight } from './foresight.ts';
import { onlyNumber } from './only-number.ts';
import { distance, onlyExit, onlyPlace } from './only-place.ts';
import { PathPosition } from './position.ts';
import { recalling } from './recall.ts';
import { bottleneck, forcedRoute } from './routes.ts';

export const pathLadder: Ladder<PositionBoard<PathPosition>> = {
  open: (model, budget) => new PositionBoard(new PathPosition(model, budget)),
  techniques: [
    onlyExit,
    onlyPlace,
    distance,
    corridor,
    deadEnd,
    onlyNumber,
    forcedRoute,
    bottleneck,
    whatIf(pathForesight),
  ].map(recalling),
};
