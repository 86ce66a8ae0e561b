// Every cell holds a number. If all the missing numbers but one are at the wrong distance from a cell, it holds that one.
import { type Finding, placing, techniqueOver } from '../../explain/position.ts';
import type { PathPosition } from './position.ts';
import { wordsFor } from './words.ts';

export const onlyNumber = techniqueOver('only_number', 2.3, ({ blanks }: PathPosition) => blanks, findNumber);

function findNumber(position: PathPosition, cell: number): Finding | undefined {
  const [index, other] = position.candidatesIn(cell);
  if (index === undefined || other !== undefined) return undefined;
  return placing(2.3, { cell, index }, () => {
    const say = wordsFor(position);
    const lost = say.lostNumbers(cell);
    const reach = `${say.cell(cell)} holds ${index}, ${say.reach(index)}.`;
    return {
      text: `${reach}${lost} No other missing number can get there through blank cells and still join its neighbours.`,
      because: [{ cell, index: 0 }, ...say.anchors(position.stretchOf(index))],
    };
  });
}
