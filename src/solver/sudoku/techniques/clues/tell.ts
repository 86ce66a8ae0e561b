// The words for what follows from a clue.
import type { Budget } from '../../../core/budget.ts';
import { capitalised, groupBy } from '../../../core/words.ts';
import type { Mark, Words } from '../../../model/deduction.ts';
import type { SudokuBoard } from '../board.ts';
import { type Bits, greatest, has, isSingle, least, only, setOf, sizeOf, without } from '../sets.ts';
import { marksAt, wordsFor } from '../words.ts';
import { type Clue, optionsIn } from './clue.ts';
import { fill, glance, type Narrowing } from './narrow.ts';

/** It follows "r1c2 is": "5", "4 or 6", "at most 4", "3 to 7" or "not 5". */
function describe(board: SudokuBoard, set: Bits): string {
  const { values } = wordsFor(board);
  const [low, high, size] = [least(set), greatest(set), sizeOf(set)];
  if (size > 3 && high - low + 1 === size && size < board.side - 1) {
    return low === 1 ? `at most ${high}` : high === board.side ? `at least ${low}` : `from ${low} to ${high}`;
  }
  const others = without(only(board.side + 1) - 2, set);
  return size > 4 && sizeOf(others) < size ? `not ${values(others, 'or')}` : values(set, 'or');
}

/** "r1c1 is 5, and r1c2 and r1c3 are each 4 or 6" */
function tellOptions(board: SudokuBoard, options: [cell: number, set: Bits][]): string {
  const say = wordsFor(board);
  const clauses = [...groupBy(options, ([, set]) => set)].map(([set, same]) => {
    const cells = same.map(([cell]) => cell);
    return `${say.cells(cells)} ${cells.length > 1 ? 'are' : 'is'} ${describe(board, set)}`;
  });
  return clauses.length > 2 ? `${clauses.slice(0, -1).join(', ')}, and ${clauses.at(-1)}` : clauses.join(' and ');
}

/** Forgets what is known of each cell in turn, the widest first, for as long as the argument holds without it. */
function premisesOf(clue: Clue, options: Bits[], holds: (options: Bits[]) => boolean): Bits[] {
  const places = [...options.keys()].sort((a, b) => sizeOf(options[b]) - sizeOf(options[a]));
  return places.reduce((known, place) => {
    const fewer = known.with(place, clue.open[place]);
    return known[place] !== fewer[place] && holds(fewer) ? fewer : known;
  }, options);
}

const knownIn = ({ cells, open }: Clue, options: Bits[]) =>
  cells.flatMap((cell, place): [number, Bits][] => (options[place] === open[place] ? [] : [[cell, options[place]]]));

const marksOf = (board: SudokuBoard, known: [number, Bits][]): Mark[] =>
  known.map(([cell]) => ({ cell, index: board.placed[cell] }));

/** The rule, and then what is known and what follows. */
function argument(board: SudokuBoard, { rule }: Clue, known: [number, Bits][], result: string): string {
  const premise = known.length > 0 ? `as ${tellOptions(board, known)}, ` : 'so ';
  return `${rule.sentence} ${capitalised(`${premise}${result}`)}.`;
}

export function tellNarrowing(
  board: SudokuBoard,
  clues: Clue[],
  optionsOf: (clue: Clue) => Bits[],
  narrowing: Narrowing,
  removed: Mark[],
  budget: Budget,
): Words {
  const known = new Map<number, Bits>();
  const results = new Map<number, Bits>();
  for (const clue of clues) {
    const own = removed.filter(({ cell }) => clue.cells.includes(cell));
    const rulesOut = (left?: Bits[]) =>
      !!left && own.every(({ cell, index }) => !has(left[clue.cells.indexOf(cell)], index));
    const premises = premisesOf(clue, optionsOf(clue), (fewer) => rulesOut(narrowing(clue, fewer, budget)));
    const left = narrowing(clue, premises, budget) as Bits[];
    for (const [cell, set] of knownIn(clue, premises)) known.set(cell, set);
    for (const { cell } of own) results.set(cell, left[clue.cells.indexOf(cell)]);
  }
  return {
    text: argument(board, clues[0], [...known], tellOptions(board, [...results])),
    because: marksOf(board, [...known]),
  };
}

export function tellSingle(board: SudokuBoard, clue: Clue, options: Bits[], mark: Mark, budget: Budget): Words {
  const say = wordsFor(board);
  const place = clue.cells.indexOf(mark.cell);
  const leftBy = (some: Bits[]) => glance(clue, some, budget)?.[place] as Bits;
  const left = leftBy(options);
  const known = knownIn(
    clue,
    premisesOf(clue, options, (fewer) => leftBy(fewer) === left),
  );
  const others = left - only(mark.index);
  const choice = isSingle(left) ? '' : `; it cannot be ${say.values(others, 'or')}, so it is ${mark.index}`;
  return {
    text: argument(board, clue, known, `${tellOptions(board, [[mark.cell, left]])}${choice}`),
    because: [...marksOf(board, known), ...marksAt(isSingle(left) ? [] : [mark.cell], 0)],
  };
}

export function tellPointing(board: SudokuBoard, clue: Clue, holders: Mark[], budget: Budget): Words {
  const say = wordsFor(board);
  const [{ index }] = holders;
  const cells = holders.map(({ cell }) => cell);
  const lacking = (options: Bits[]) =>
    options.map((set, place) => (cells.includes(clue.cells[place]) ? without(set, setOf([index])) : set));
  const premises = premisesOf(clue, optionsIn(board, clue.cells), (fewer) => !fill(clue, lacking(fewer), budget));
  const known = knownIn(clue, premises);
  const result = `${clue.rule.name} needs ${index} in ${say.cells(cells, 'or')}: ${say.removal(board.seenByAll(cells, index))}`;
  return { text: argument(board, clue, known, result), because: [...holders, ...marksOf(board, known)] };
}
