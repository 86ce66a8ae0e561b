// Suppose that a cell on a clue holds one of its candidates. Each of its clues then narrows its other cells, and a cell
// that is left one value takes it from the cells that it sees. All that is so in any solution with the candidate. So if it
// leaves a cell no value, a value no place in a house, or a clue no way to be met, the candidate can go.
import type { Budget } from '../../../core/budget.ts';
import { filled } from '../../../core/numbers.ts';
import { capitalised, groupBy } from '../../../core/words.ts';
import { type Deduction, type Mark, removing, type Words } from '../../../model/deduction.ts';
import type { SudokuBoard, SudokuTechnique } from '../board.ts';
import { type Clash, clashAmong } from '../cages/killer.ts';
import { type Bits, both, isSingle, only, sizeOf, without } from '../sets.ts';
import { marksAt, marksIn, wordsFor } from '../words.ts';
import { type Clue, cluesOf, optionsIn } from './clue.ts';
import { narrow } from './narrow.ts';
import { tellOptions } from './tell.ts';

const RATING = 3.5;

/** What a clue leaves of a cell's candidates. */
export interface Effect {
  clue: Clue;
  cell: number;
  left: Bits;
}

/** What a mark would do to the other cells of one of its clues. It is kept until they change. */
export function effectsOn(board: SudokuBoard, clue: Clue, mark: Mark, budget: Budget): Effect[] {
  const changed = clue.cells.reduce((latest, cell) => Math.max(latest, board.cellChanged[cell]), 0);
  const byMark = board.kept(clue.parts, 0, changed, (): Effect[][] => []);
  budget.spend(5 + clue.cells.length);
  const key = clue.cells.indexOf(mark.cell) * board.side + mark.index;
  byMark[key] ??= findEffects(board, clue, mark, budget);
  return byMark[key];
}

function findEffects(board: SudokuBoard, clue: Clue, { cell, index }: Mark, budget: Budget): Effect[] {
  const options = optionsIn(board, clue.cells).with(clue.cells.indexOf(cell), only(index));
  const effects: Effect[] = [];
  for (const [place, left] of narrow(clue, options, budget)?.entries() ?? []) {
    const other = clue.cells[place];
    const plain = board.sees(cell, other) ? without(options[place], only(index)) : options[place];
    if (left !== plain) effects.push({ clue, cell: other, left });
  }
  return effects;
}

/** `marks` is a copy of the board's to work in, and is left as it was. */
function clashAfter(board: SudokuBoard, marks: Bits[], mark: Mark, effects: Effect[], budget: Budget) {
  const losers: number[] = [];
  const keep = (cell: number, left: Bits) => {
    if (marks[cell] === board.marks[cell] && left !== marks[cell]) losers.push(cell);
    marks[cell] = left;
  };
  const settle = (cell: number, value: Bits) => {
    for (const peer of board.geometry.peers[cell]) keep(peer, without(marks[peer], value));
  };
  keep(mark.cell, only(mark.index));
  settle(mark.cell, only(mark.index));
  for (const { cell, left } of effects) keep(cell, both(marks[cell], left));
  for (const { cell, left } of effects) if (isSingle(left)) settle(cell, left);
  budget.spend(6 * board.side + 15 * losers.length);

  const clash = clashAmong(board, marks, losers) ?? brokenClue(board, marks, losers, budget);
  for (const cell of losers) marks[cell] = board.marks[cell];
  return clash;
}

function brokenClue(board: SudokuBoard, marks: Bits[], losers: number[], budget: Budget): Clash | undefined {
  const { byCell } = cluesOf(board.model);
  for (const clue of new Set(losers.flatMap((cell) => byCell[cell]))) {
    budget.spend(15);
    const options = clue.cells.map((cell) => marks[cell] || only(board.placed[cell]));
    if (narrow(clue, options, budget)) continue;
    const { name, cells } = clue.rule;
    const where = () => (cells.length > 0 ? '' : ` in ${wordsFor(board).cells(clue.cells)}`);
    return { tell: () => `no way to satisfy ${name}${where()}`, because: () => marksAt(clue.cells, 0) };
  }
  return undefined;
}

function tellCase(board: SudokuBoard, mark: Mark, all: Effect[], budget: Budget): Words {
  const marks = board.marks.slice();
  const effects = all.reduceRight((kept, effect) => {
    const fewer = kept.filter((other) => other !== effect);
    return clashAfter(board, marks, mark, fewer, budget) ? fewer : kept;
  }, all);
  const clash = clashAfter(board, marks, mark, effects, budget) as Clash;
  const forced = [...groupBy(effects, ({ clue }) => clue.rule)].map(([{ name }, own]) => {
    const options = own.map(({ cell, left }): [number, Bits] => [cell, left]);
    return `${tellOptions(board, options)} (by ${name})`;
  });
  const result = forced.length > 0 ? `then ${forced.join(' and ')}, which leaves` : 'that leaves';
  return {
    text: `if ${wordsFor(board).cell(mark.cell)} is ${mark.index}, ${result} ${clash.tell()}`,
    because: [mark, ...effects.flatMap(({ clue }) => marksAt(clue.cells, 0)), ...clash.because()],
  };
}

/** A reader can follow so many cases in one step. */
const MAX_CASES = 3;

function deduce(board: SudokuBoard, marks: Bits[], suspects: Mark[], budget: Budget): Deduction | undefined {
  const cases = new Map<Mark, Effect[]>();
  for (const mark of suspects) {
    const effects = cluesOf(board.model).byCell[mark.cell].flatMap((clue) => effectsOn(board, clue, mark, budget));
    if (clashAfter(board, marks, mark, effects, budget)) cases.set(mark, effects);
    if (cases.size === MAX_CASES) break;
  }
  const removed = [...cases.keys()];
  const deduction = removing(RATING, removed, () => {
    const told = [...cases].map(([mark, effects]) => tellCase(board, mark, effects, budget));
    return {
      text: `${capitalised(told.map(({ text }) => text).join('; '))}. So ${wordsFor(board).removal(removed)}.`,
      because: told.flatMap(({ because }) => because),
    };
  });
  if (deduction)
    deduction.again = (other) => deduce(other as SudokuBoard, (other as SudokuBoard).marks.slice(), removed, budget);
  return deduction;
}

export const clueClash: SudokuTechnique = {
  name: 'clue_clash',
  leastRating: RATING,
  needsClues: true,
  find(board, budget) {
    const { byCell } = cluesOf(board.model);
    budget.spend(board.marks.length);
    const marks = board.marks.slice();
    const cells = board.cellsWith(2, board.side).filter((cell) => byCell[cell].length > 0);
    // Narrow cells come first, but one that has given nothing and is unchanged waits its turn.
    const missedAt = board.kept(deduce, 0, 0, () => filled(marks.length, 0));
    const waiting = (cell: number) => (board.cellChanged[cell] > missedAt[cell] ? 0 : missedAt[cell]);
    for (const cell of cells.sort((a, b) => waiting(a) - waiting(b) || sizeOf(marks[a]) - sizeOf(marks[b]))) {
      const deduction = deduce(board, marks, marksIn(board, [cell]), budget);
      if (deduction) return deduction;
      missedAt[cell] = board.changes;
    }
    return undefined;
  },
};
