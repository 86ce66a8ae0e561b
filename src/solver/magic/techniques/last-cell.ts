// Every line has the same total: the sum of all the values shared among the rows, or the sum that the rules state, or that
// of a full line. So the last blank of a line holds what the others leave. In a 3x3 the four lines through the centre hold
// every cell once and the centre three times more, while three rows hold every cell once: the centre is a third of a line.
import { type Finding, placing, techniqueOver } from '../../explain/position.ts';
import type { Sum } from '../../model/model.ts';
import { indexOfValue } from '../../model/model.ts';
import type { MagicPosition } from './position.ts';
import { wordsFor } from './words.ts';

const CENTRE = 4;

export const lastCell = techniqueOver('last_cell', 1, ({ lines }: MagicPosition) => lines, findLastCell);
export const centre = techniqueOver('centre', 1.5, (_: MagicPosition) => [CENTRE], findCentre);

function findLastCell(position: MagicPosition, line: Sum): Finding | undefined {
  const blanks = position.blanksIn(line);
  if (blanks.length !== 1 || position.total === undefined) return undefined;
  return placing(1, { cell: blanks[0], index: indexOfValue(position.model)(position.needOf(line)) }, () => {
    const say = wordsFor(position);
    return { text: `${say.total()}${say.need(line)}.`, because: say.marks(line.cells) };
  });
}

function findCentre(position: MagicPosition, cell: number): Finding | undefined {
  const { model, placed, total } = position;
  if (model.shape.rows !== 3 || placed[cell] !== 0 || total === undefined) return undefined;
  return placing(1.5, { cell, index: indexOfValue(model)(total / 3) }, () => ({
    text:
      `${wordsFor(position).total()}The four lines through r2c2 make ${4 * total}, which is all nine cells ` +
      `(${3 * total}) and r2c2 three times more, so r2c2 is ${total / 3}.`,
    because: [{ cell, index: 0 }],
  }));
}
