// Every cell holds a value, and every value is placed. So a cell's last candidate goes there, and so does a value that has
// no more places left than it has copies to place.
import { type Finding, placing, techniqueOver } from '../../explain/position.ts';
import type { MagicPosition } from './position.ts';
import { wordsFor } from './words.ts';

export const onlyValue = techniqueOver('only_value', 1.2, ({ blanks }: MagicPosition) => blanks, findValue);
export const onlyPlace = techniqueOver('only_place', 2.3, ({ unplaced }: MagicPosition) => unplaced, findPlace);

function findValue(position: MagicPosition, cell: number): Finding | undefined {
  const [index, other] = position.candidatesIn(cell);
  if (index === undefined || other !== undefined) return undefined;
  return placing(1.2, { cell, index }, () => {
    const say = wordsFor(position);
    const why = position.unplaced.length > 1 ? 'that earlier steps leave as a candidate in' : 'for';
    return {
      text: `${say.value(index)} is the only unplaced value ${why} ${say.cell(cell)}.`,
      because: say.marks([cell]),
    };
  });
}

function findPlace(position: MagicPosition, index: number): Finding | undefined {
  const cells = position.placesOf(index);
  if (cells.length !== position.spare[index]) return undefined;
  const explain = () => {
    const say = wordsFor(position);
    const times = cells.length > 1 ? ` ${cells.length} times` : '';
    return {
      text: `${say.value(index)} is still to be placed${times}, and earlier steps remove it from every blank but ${say.cells(cells)}.`,
      because: say.marks(cells),
    };
  };
  return { rating: 2.3, placed: cells.map((cell) => ({ cell, index })), removed: [], explain };
}
