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
    return {
      text:
        `Of the missing numbers, only ${index} can stand in ${say.cell(cell)}, ${say.reach(index)}. ` +
        'Any other would be at the wrong distance, through blank cells, from the numbers before and after it.',
      because: [{ cell, index: 0 }, ...say.anchors(position.stretchOf(index))],
    };
  });
}
