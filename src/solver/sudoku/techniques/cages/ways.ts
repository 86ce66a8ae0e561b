import type { Budget } from '../../../core/budget.ts';
import { valueAt } from '../../../grid/model.ts';
import type { SudokuBoard } from '../board.ts';
import { type Bits, both, either, has, membersOf, only, setOf } from '../sets.ts';
import { addUp, type Sum } from './sums.ts';

/** One way to make a sum: one set of values, in whatever order they fit, or else one value for each cell. */
export interface Way {
  values: Bits;
  /** For each blank cell, what it may hold. */
  options: Bits[];
}

/** What is left of a sum. */
export interface Remainder {
  sum: Sum;
  /** The blank cells. The first `added` of them are added, and the rest taken away. */
  cells: number[];
  added: number;
  total: number;
  /** Whether its ways are sets: its cells all see each other, and none is taken away. */
  isSet: boolean;
  /** All of them, or none if there are too many to try. */
  ways: Way[];
}

const MOST_SETS = 60;
const MOST_FILLINGS = 24;
const MOST_TRIES = 2000;
/** Of cells that do not all see each other. */
const MOST_LOOSE_CELLS = 5;

export function blanksIn({ placed }: SudokuBoard, { plus, minus }: Sum): number {
  let blanks = 0;
  for (const cell of plus) if (placed[cell] === 0) blanks++;
  for (const cell of minus) if (placed[cell] === 0) blanks++;
  return blanks;
}

const known = new WeakMap<SudokuBoard, Map<Sum, { marks: Bits[]; remainder: Remainder }>>();

/** Kept until the candidates of its cells change. */
export function remainderOf(board: SudokuBoard, sum: Sum, budget: Budget): Remainder {
  const kept = known.get(board) ?? new Map();
  known.set(board, kept);
  const entry = kept.get(sum);
  budget.spend(10);
  if (entry?.remainder.cells.every((cell: number, place: number) => board.marks[cell] === entry.marks[place]))
    return entry.remainder;

  const isBlank = (cell: number) => board.placed[cell] === 0;
  const filledIn = (some: readonly number[]) =>
    addUp(some.filter((cell) => !isBlank(cell)).map((cell) => valueAt(board.model, board.placed[cell])));
  const cells = [...sum.plus, ...sum.minus].filter(isBlank);
  const added = sum.plus.filter(isBlank).length;
  const total = sum.total - filledIn(sum.plus) + filledIn(sum.minus);
  const isSet = added === cells.length && cells.every((a) => cells.every((b) => a === b || board.sees(a, b)));
  const remainder: Remainder = { sum, cells, added, total, isSet, ways: [] };
  if (cells.length > 0)
    remainder.ways = isSet ? setsFor(board, remainder, budget) : fillingsFor(board, remainder, budget);
  kept.set(sum, { marks: cells.map((cell) => board.marks[cell]), remainder });
  return remainder;
}

function setsFor({ model, marks }: SudokuBoard, { cells, total }: Remainder, budget: Budget): Way[] {
  const candidates = cells.map((cell) => marks[cell]);
  const indexes = membersOf(candidates.reduce(either)).sort((a, b) => valueAt(model, a) - valueAt(model, b));
  const upTo = [0];
  for (const index of indexes) upTo.push(upTo[upTo.length - 1] + valueAt(model, index));
  const ways: Way[] = [];
  let tries = 0;
  /** False once there are too many. */
  const extend = (first: number, missing: number, needed: number, values: Bits): boolean => {
    budget.spend(5);
    if (++tries > MOST_TRIES) return false;
    if (needed > upTo[indexes.length] - upTo[indexes.length - missing] || (missing === 0 && needed !== 0)) return true;
    if (missing === 0) {
      budget.spend(10 * cells.length ** 2);
      const options = arrange(candidates.map((set) => both(set, values)));
      if (options) ways.push({ values, options });
      return ways.length <= MOST_SETS;
    }
    for (let next = first; next + missing <= indexes.length && upTo[next + missing] - upTo[next] <= needed; next++) {
      if (!extend(next + 1, missing - 1, needed - valueAt(model, indexes[next]), values + only(indexes[next])))
        return false;
    }
    return true;
  };
  return indexes.length >= cells.length && extend(0, cells.length, total, 0) ? ways : [];
}

/** Gives n cells n different values. Returns what each cell holds in some such matching, if there is one. */
function arrange(candidates: Bits[]): Bits[] | undefined {
  const owners = new Map<number, number>();
  const seat = (place: number, tried: Set<number>): boolean =>
    membersOf(candidates[place]).some((index) => {
      if (tried.has(index)) return false;
      const owner = owners.get(index);
      if (owner !== undefined && !seat(owner, tried.add(index))) return false;
      owners.set(index, place);
      return true;
    });
  if (!candidates.every((_, place) => seat(place, new Set()))) return undefined;
  // A cell can take another's value if a ring of such takings leads back to its own.
  const reach = candidates.slice();
  const held: number[] = [];
  for (const [index, owner] of owners) {
    held[owner] = index;
    for (const [place, set] of reach.entries()) if (has(set, index)) reach[place] = either(set, reach[owner]);
  }
  return candidates.map((set, place) =>
    setOf(membersOf(set).filter((index) => has(reach[owners.get(index) ?? place], held[place]))),
  );
}

function fillingsFor(board: SudokuBoard, { cells, added, total }: Remainder, budget: Budget): Way[] {
  if (cells.length > MOST_LOOSE_CELLS) return [];
  const candidates = cells.map((cell) => board.candidatesIn(cell));
  const worth = (place: number, index: number) => (place < added ? 1 : -1) * valueAt(board.model, index);
  const worths = candidates.map((indexes, place) => indexes.map((index) => worth(place, index)));
  const [leastAfter, mostAfter] = [Math.min, Math.max].map((pick) =>
    cells.map((_, place) => addUp(worths.slice(place + 1).map((some) => pick(...some)))),
  );
  const ways: Way[] = [];
  const chosen: number[] = [];
  let tries = 0;
  const extend = (place: number, needed: number): boolean => {
    if (place === cells.length) return ways.push({ values: setOf(chosen), options: chosen.map(only) }) <= MOST_FILLINGS;
    budget.spend(5 + candidates[place].length);
    for (const index of candidates[place]) {
      const left = needed - worth(place, index);
      if (left < leastAfter[place] || left > mostAfter[place]) continue;
      if (chosen.some((other, earlier) => other === index && board.sees(cells[earlier], cells[place]))) continue;
      chosen.push(index);
      if (++tries > MOST_TRIES || !extend(place + 1, left)) return false;
      chosen.pop();
    }
    return true;
  };
  return extend(0, total) ? ways : [];
}
