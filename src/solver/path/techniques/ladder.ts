import { groupBy } from '../../core/words.ts';
import { PositionBoard } from '../../explain/position.ts';
import { whatIf } from '../../explain/what-if.ts';
import { someOf } from '../../explain/words.ts';
import { cellName } from '../../model/cells.ts';
import type { Deduction, Ladder, Mark, Technique } from '../../model/deduction.ts';
import { corridor, deadEnd } from './dead-ends.ts';
import { pathLookahead } from './lookahead.ts';
import { PathPosition } from './position.ts';
import { bottleneck, forcedRoute } from './routes.ts';
import { distance, onlyExit, onlyNumber, onlyPlace } from './singles.ts';

type PathBoard = PositionBoard<PathPosition>;

/** People keep no pencil marks on a path, so each step reminds them of the earlier removals that it rests on. */
const recalling = (technique: Technique<PathBoard>): Technique<PathBoard> => ({
  ...technique,
  find: (board, budget, below) => withRecall(board.position, technique.find(board, budget, below)),
});

function withRecall(position: PathPosition, deduction: Deduction | undefined): Deduction | undefined {
  if (!deduction) return undefined;
  return {
    ...deduction,
    again: (board, budget) => withRecall((board as PathBoard).position, deduction.again?.(board, budget)),
    explain() {
      const { text, because } = deduction.explain();
      const needed = neededRemovals(position, deduction);
      if (needed.length === 0) return { text, because };
      const marks = [...groupBy(needed, ({ cell }) => cell)].map(
        ([cell, some]) => `${someOf(some.map(({ index }) => index))} from ${cellName(cell, position.model.shape)}`,
      );
      return {
        text: `${text.slice(0, -1)} (already ruled out: ${marks.join('; ')}).`,
        because: [...because, ...needed.map(({ cell }) => ({ cell, index: 0 }))],
      };
    },
  };
}

/** Puts removed candidates back, all at once or else half at a time, for as long as the deduction still holds. */
function neededRemovals(position: PathPosition, deduction: Deduction): Mark[] {
  const effects = ({ placed, removed }: Deduction) =>
    [...placed, ...removed].map(({ cell, index }) => `${cell},${index}`);
  const holdsWith = (removals: Mark[]) => {
    const found = deduction.again?.(new PositionBoard(position.withRemovals(removals)), position.budget);
    const made = new Set(found && effects(found));
    return effects(deduction).every((effect) => made.has(effect));
  };
  let needed = position.removals;
  const restore = (some: Mark[]) => {
    const back = new Set(some);
    const fewer = needed.filter((mark) => !back.has(mark));
    if (holdsWith(fewer)) needed = fewer;
    else if (some.length > 1)
      for (const half of [some.slice(0, some.length >> 1), some.slice(some.length >> 1)]) restore(half);
  };
  if (needed.length > 0) restore(needed);
  return needed;
}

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
    whatIf(pathLookahead),
  ].map(recalling),
};
