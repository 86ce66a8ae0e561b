// Every number stands somewhere, and consecutive numbers touch. So a number that is k away from a placed one is k steps
// from it, along cells that are still blank. If just one cell is at the right distance from the placed numbers before
// and after it, the number goes there.
import { techniqueOver } from '../../explain/position.ts';
import { type Deduction, placing } from '../../model/deduction.ts';
import type { PathPosition } from './position.ts';
import { wordsFor } from './words.ts';

/** A placed number has one blank neighbour. */
export const onlyExit = techniqueOver('only_exit', 1, ({ missing }: PathPosition) => missing, findExit);

/** One blank touches the numbers on both sides. */
export const onlyPlace = techniqueOver(
  'only_place',
  1.2,
  (position: PathPosition) => position.starts.filter((first) => !position.isMissing(first + 1)),
  findPlace,
);

/** The same over a longer stretch, where steps must be counted. */
export const distance = techniqueOver('distance', 1.3, ({ missing }: PathPosition) => missing, findPlace);

function findExit(position: PathPosition, index: number): Deduction | undefined {
  const { neighbours, cellOf, placed } = position;
  for (const anchor of [index - 1, index + 1]) {
    const exits = neighbours[cellOf[anchor]]?.filter((cell) => placed[cell] === 0);
    if (exits?.length !== 1) continue;
    return placing(1, { cell: exits[0], index }, () => {
      const say = wordsFor(position);
      return {
        text: `${index} must be next to ${say.number(anchor)}, whose only blank neighbour is ${say.cell(exits[0])}.`,
        because: say.marks([cellOf[anchor]]),
      };
    });
  }
  return undefined;
}

function findPlace(position: PathPosition, index: number): Deduction | undefined {
  const stretch = position.stretchOf(index);
  const [cell, other] = position.placesOf(index);
  if (cell === undefined || other !== undefined) return undefined;
  const { length } = stretch.places;
  const rating = length === 1 ? 1.2 : length <= 3 ? 1.3 : length <= 6 ? 1.7 : 2;
  return placing(rating, { cell, index }, () => {
    const say = wordsFor(position);
    const demand = `${index} must be ${say.reach(index)}${length > 1 ? ', going through blank cells' : ''}.`;
    return { text: `${demand} The only such cell is ${say.cell(cell)}.`, because: say.anchors(stretch) };
  });
}

// Every cell holds a number. If all the missing numbers but one are at the wrong distance from a cell, it holds that one.

export const onlyNumber = techniqueOver('only_number', 2.3, ({ blanks }: PathPosition) => blanks, findNumber);

function findNumber(position: PathPosition, cell: number): Deduction | undefined {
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
