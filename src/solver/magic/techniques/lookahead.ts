// What a person sees at a glance while following a what-if: which values still complete the lines that are nearly full.
import { listed } from '../../core/words.ts';
import type { Choice, ForcedMark, Lookahead } from '../../explain/refutation.ts';
import type { Words } from '../../model/deduction.ts';
import type { Sum } from '../../model/model.ts';
import { type MagicPosition, usedIn } from './position.ts';
import { wordsFor } from './words.ts';

export const magicLookahead: Lookahead<MagicPosition> = { choices, links, fault };

function choices(position: MagicPosition, most: number): Choice[] {
  const say = wordsFor(position);
  return position.blanks.flatMap((cell) => {
    const indexes = position.candidatesIn(cell);
    if (indexes.length > most) return [];
    return {
      marks: indexes.map((index) => ({ cell, index })),
      say: () => ({
        text: `${say.cell(cell)} can be only ${say.values(indexes, 'or')}.`,
        because: say.candidates([cell]),
      }),
    };
  });
}

/** The candidates of a cell that suit its lines, which are looked at only until `few` or fewer are left. */
function suiting(position: MagicPosition, cell: number, few: number) {
  let indexes = position.candidatesIn(cell);
  const lines: Sum[] = [];
  /** What is left after each of those lines. */
  const left: number[][] = [];
  position.budget.spend(20 + 2 * indexes.length);
  for (const ways of position.nearlyFull) {
    if (indexes.length <= few) break;
    if (!ways.blanks.includes(cell)) continue;
    const used = usedIn(ways, cell, indexes);
    if (used.length === indexes.length) continue;
    lines.push(ways.line);
    left.push(used);
    indexes = used;
  }
  return { indexes, lines, left };
}

const names = (lines: Sum[]) => listed(lines.map(({ name }) => name));

function* links(position: MagicPosition): Generator<ForcedMark> {
  for (const { line, blanks, holders } of position.nearlyFull) {
    if (blanks.length > 1) break;
    yield { mark: { cell: blanks[0], index: holders.indexOf(1) }, why: () => `to complete ${line.name}` };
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
  const { lines, total, placed } = position;
  const telling = (cells: readonly number[], text: (say: ReturnType<typeof wordsFor>) => string) => () => {
    const say = wordsFor(position);
    return { text: text(say), because: say.candidates(cells) };
  };

  const wrong = lines.find((line) => line.cells.every((cell) => placed[cell]) && position.sumOf(line) !== total);
  if (wrong) return telling(wrong.cells, () => `${wrong.name} makes ${position.sumOf(wrong)}, not ${total}`);
  for (const { line, blanks, count } of position.nearlyFull) {
    if (count > 0) continue;
    const lack = blanks.length > 1 ? 'which their candidates cannot make' : 'which is not a candidate there';
    return telling(
      line.cells,
      (say) => `${line.name} needs ${position.needOf(line)} from ${say.cells(blanks)}, ${lack}`,
    );
  }
  for (const cell of position.blanks) {
    const { indexes, lines: narrowing, left } = suiting(position, cell, 0);
    if (indexes.length > 0) continue;
    return telling([cell, ...narrowing.flatMap(({ cells }) => cells)], (say) => {
      const turns = narrowing.map(
        ({ name }, at) => `${at > 0 ? 'of those, ' : ''}${name} allows ${say.values(left[at], 'or') || 'none'}`,
      );
      return `${say.cell(cell)} has no candidate left${turns.length > 0 ? ` (${turns.join('; ')})` : ''}`;
    });
  }
  const homeless = position.unplaced.find((index) => position.placesOf(index).length === 0);
  return homeless === undefined ? undefined : telling([], (say) => `${say.value(homeless)} has no place left`);
}
