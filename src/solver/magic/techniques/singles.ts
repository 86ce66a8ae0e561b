// Every cell holds a value, and every value is placed. So a cell's last candidate goes there, and so does a value that has
// no more places left than it has copies to place.
import { techniqueOver } from '../../explain/position.ts';
import { type Deduction, placing } from '../../model/deduction.ts';
import { indexOfValue, type Sum } from '../../model/model.ts';
import type { MagicPosition } from './position.ts';
import { wordsFor } from './words.ts';

export const onlyValue = techniqueOver('only_value', 1.2, ({ blanks }: MagicPosition) => blanks, findValue);
export const onlyPlace = techniqueOver('only_place', 2.3, ({ unplaced }: MagicPosition) => unplaced, findPlace);

function findValue(position: MagicPosition, cell: number): Deduction | undefined {
  const [index, other] = position.candidatesIn(cell);
  if (index === undefined || other !== undefined) return undefined;
  return placing(1.2, { cell, index }, () => {
    const say = wordsFor(position);
    const why = position.unplaced.length > 1 ? 'that is still a candidate in' : 'for';
    return {
      text: `${say.value(index)} is the only unplaced value ${why} ${say.cell(cell)}.`,
      because: say.candidates([cell]),
    };
  });
}

function findPlace(position: MagicPosition, index: number): Deduction | undefined {
  const cells = position.placesOf(index);
  if (cells.length !== position.spare[index]) return undefined;
  const explain = () => {
    const say = wordsFor(position);
    const times = cells.length > 1 ? ` ${cells.length} times` : '';
    return {
      text: `${say.value(index)} is still to be placed${times}, and is no longer a candidate in any blank but ${say.cells(cells)}.`,
      because: cells.map((cell) => ({ cell, index })),
    };
  };
  return { rating: 2.3, placed: cells.map((cell) => ({ cell, index })), removed: [], explain };
}

// Every line has the same total: the sum of all the values shared among the rows, or the sum that the rules state, or that
// of a full line. So the last blank of a line holds what the others leave. In a 3x3 the four lines through the centre hold
// every cell once and the centre three times more, while three rows hold every cell once: the centre is a third of a line.

const CENTRE = 4;

export const lastCell = techniqueOver('last_cell', 1, ({ lines }: MagicPosition) => lines, findLastCell);
export const centre = techniqueOver('centre', 1.5, (_: MagicPosition) => [CENTRE], findCentre);

function findLastCell(position: MagicPosition, line: Sum): Deduction | undefined {
  const blanks = position.blanksIn(line);
  if (blanks.length !== 1 || position.total === undefined) return undefined;
  return placing(1, { cell: blanks[0], index: indexOfValue(position.model)(position.needOf(line)) }, () => {
    const say = wordsFor(position);
    return { text: `${say.total()}${say.need(line)}.`, because: say.marks(line.cells) };
  });
}

function findCentre(position: MagicPosition, cell: number): Deduction | undefined {
  const { model, placed, total } = position;
  if (model.shape.rows !== 3 || placed[cell] !== 0 || total === undefined) return undefined;
  return placing(1.5, { cell, index: indexOfValue(model)(total / 3) }, () => ({
    text:
      `${wordsFor(position).total()}The four lines through r2c2 make ${4 * total}, which is all nine cells ` +
      `(${3 * total}) and r2c2 three times more, so r2c2 is ${total / 3}.`,
    because: [{ cell, index: 0 }],
  }));
}
