// What a person sees at a glance while following a what-if: which values still complete the lines that are nearly full.
import { listed } from '../../core/words.ts';
import type { Words } from '../../explain/position.ts';
import type { Choice, Foresight, Link } from '../../explain/refutation.ts';
import type { Sum } from '../../grid/model.ts';
import type { MagicPosition } from './position.ts';
import { usedIn, type Ways, waysOf } from './ways.ts';
import { wordsFor } from './words.ts';

const MOST_BLANKS = 3;

export const magicForesight: Foresight<MagicPosition> = { choices, links, fault };

function choices(position: MagicPosition, most: number): Choice[] {
  const say = wordsFor(position);
  return position.blanks.flatMap((cell) => {
    const indexes = position.candidatesIn(cell);
    if (indexes.length > most) return [];
    return {
      marks: indexes.map((index) => ({ cell, index })),
      say: () => ({ text: `${say.cell(cell)} can be only ${say.values(indexes, 'or')}.`, because: say.marks([cell]) }),
    };
  });
}

/** Of some lines, those that are nearly full, fullest first. */
function nearlyFull(position: MagicPosition, lines: readonly Sum[]): { line: Sum; ways: Ways }[] {
  return lines
    .flatMap((line) => {
      const ways = position.blanksIn(line).length <= MOST_BLANKS && waysOf(position, line);
      return ways ? { line, ways } : [];
    })
    .sort((a, b) => a.ways.blanks.length - b.ways.blanks.length);
}

/** The candidates of a cell that suit its lines, which are looked at only until `few` or fewer are left. */
function suiting(position: MagicPosition, cell: number, few: number): { indexes: readonly number[]; lines: Sum[] } {
  let indexes = position.candidatesIn(cell);
  const lines: Sum[] = [];
  const crossing = position.lines.filter(({ cells }) => cells.includes(cell));
  for (const { line, ways } of nearlyFull(position, crossing)) {
    if (indexes.length <= few) break;
    const used = usedIn(ways, cell);
    position.budget.spend(20 + 3 * ways.fillings.length);
    if (indexes.some((index) => !used.has(index))) lines.push(line);
    indexes = indexes.filter((index) => used.has(index));
  }
  return { indexes, lines };
}

const names = (lines: Sum[]) => listed(lines.map(({ name }) => name));

function* links(position: MagicPosition): Generator<Link> {
  for (const { line, ways } of nearlyFull(position, position.lines)) {
    if (ways.blanks.length > 1) break;
    yield { mark: { cell: ways.blanks[0], index: ways.fillings[0][0] }, why: () => `to complete ${line.name}` };
  }
  for (const cell of position.blanks) {
    const { indexes, lines } = suiting(position, cell, 1);
    const why = () => (lines.length > 0 ? `nothing else suits ${names(lines)}` : 'its last candidate');
    if (indexes.length === 1) yield { mark: { cell, index: indexes[0] }, why };
  }
  for (const index of position.unplaced) {
    const cells = position.placesOf(index);
    if (cells.length === 1) yield { mark: { cell: cells[0], index }, why: () => 'its only place' };
  }
}

function fault(position: MagicPosition): (() => Words) | undefined {
  const say = wordsFor(position);
  const { lines, total } = position;
  const telling = (text: () => string, cells: readonly number[]) => () => ({ text: text(), because: say.marks(cells) });

  const wrong = lines.find((line) => position.blanksIn(line).length === 0 && position.sumOf(line) !== total);
  if (wrong) return telling(() => `${wrong.name} makes ${position.sumOf(wrong)}, not ${total}`, wrong.cells);
  for (const { line, ways } of nearlyFull(position, lines)) {
    if (ways.fillings.length > 0) continue;
    const lack = ways.blanks.length > 1 ? 'which their candidates cannot make' : 'which is not a candidate there';
    return telling(
      () => `${line.name} needs ${position.needOf(line)} from ${say.cells(ways.blanks)}, ${lack}`,
      line.cells,
    );
  }
  for (const cell of position.blanks) {
    const suited = suiting(position, cell, 0);
    if (suited.indexes.length > 0) continue;
    const lack = () => (suited.lines.length > 0 ? `that suits ${names(suited.lines)}` : 'left');
    return telling(() => `${say.cell(cell)} has no candidate ${lack()}`, [cell]);
  }
  const homeless = position.unplaced.find((index) => position.placesOf(index).length === 0);
  return homeless === undefined ? undefined : telling(() => `${say.value(homeless)} has no place left`, []);
}
