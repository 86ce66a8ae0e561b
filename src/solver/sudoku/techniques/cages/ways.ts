import type { Budget } from '../../../core/budget.ts';
import { filled } from '../../../core/numbers.ts';
import { cagesOf, type Group, perRules } from '../../../model/model.ts';
import { type AreaSum, areaSumsOf, type CellSum } from '../area-sums.ts';
import type { SudokuBoard } from '../board.ts';
import { type Bits, both, either, least, membersOf, only, rest, without } from '../sets.ts';

export type KillerSum = AreaSum | (CellSum & { cage: Group });

/** The sums that each technique looks at. */
export const sumsOf = perRules((model) => {
  const areas = areaSumsOf(model);
  return {
    cages: cagesOf(model).map((cage) => ({ plus: cage.cells, minus: [], total: cage.total ?? 0, cage })),
    areas,
    sides: areas.filter(({ minus }) => minus.length === 0),
    differences: areas.filter(({ minus }) => minus.length > 0),
  };
});

// These are classes, and their lists are copies, since V8 watches literals: once those of a long hint outlive a garbage
// collection, it puts all later ones in the old generation, which is slow to collect.

/** One way to make a sum: one set of values, in whatever order they fit, or else one value for each cell. */
export class Way {
  constructor(
    readonly values: Bits,
    /** For each blank cell, what it may hold. */
    readonly options: Bits[],
  ) {}
}

const NO_NAMES: readonly string[] = [];

/** What is left of a sum. */
export class Remainder {
  readonly sum: KillerSum;
  /** The blank cells. The first `added` of them are added, and the rest taken away. */
  readonly cells: number[];
  readonly added: number;
  readonly total: number;
  /** Whether its ways are sets: its cells all see each other, and none is taken away. */
  readonly isSet: boolean;
  /** All of them, or none if there are too many to try. */
  readonly ways: Way[];
  /** The board's `changes` when it was worked out. */
  readonly madeAt: number;
  /** The techniques that have found nothing in it, and will not while it lasts. */
  spentFor = NO_NAMES;

  constructor(board: SudokuBoard, sum: KillerSum, budget: Budget) {
    const blanks: number[] = [];
    const left = sum.total - gather(board, sum.plus, blanks);
    this.sum = sum;
    this.added = blanks.length;
    this.total = left + gather(board, sum.minus, blanks);
    this.cells = blanks.slice();
    this.isSet = this.added === blanks.length && allSee(board, blanks);
    this.madeAt = board.changes;
    this.ways = (blanks.length === 0 ? [] : (this.isSet ? setsFor : fillingsFor)(board, this, budget)).slice();
  }
}

const MAX_SETS = 60;
const MAX_FILLINGS = 24;
const MAX_TRIES = 2000;
/** Of cells that do not all see each other. */
const MAX_LOOSE_CELLS = 5;

export function hasOneBlank({ placed }: SudokuBoard, { plus, minus }: KillerSum): boolean {
  let blanks = 0;
  for (let at = 0; at < plus.length && blanks < 2; at++) if (placed[plus[at]] === 0) blanks++;
  for (let at = 0; at < minus.length && blanks < 2; at++) if (placed[minus[at]] === 0) blanks++;
  return blanks === 1;
}

function isCurrent({ cellChanged }: SudokuBoard, { cells, madeAt }: Remainder): boolean {
  for (let place = 0; place < cells.length; place++) if (cellChanged[cells[place]] > madeAt) return false;
  return true;
}

/** Kept until the candidates of its cells change. */
export function remainderOf(board: SudokuBoard, sum: KillerSum, budget: Budget): Remainder {
  const kept = board.cache.get(sum) as Remainder | undefined;
  budget.spend(kept ? 4 : 20);
  if (kept && isCurrent(board, kept)) return kept;
  const remainder = new Remainder(board, sum, budget);
  board.cache.set(sum, remainder);
  return remainder;
}

/** Adds the blank cells to a list, and returns what the others come to. */
function gather({ placed, model }: SudokuBoard, cells: readonly number[], blanks: number[]): number {
  let known = 0;
  for (const cell of cells) {
    if (placed[cell] === 0) blanks.push(cell);
    else known += model.values[placed[cell] - 1];
  }
  return known;
}

function allSee(board: SudokuBoard, cells: number[]): boolean {
  for (let a = 1; a < cells.length; a++) {
    for (let b = 0; b < a; b++) if (!board.sees(cells[a], cells[b])) return false;
  }
  return true;
}

function setsFor({ model, marks }: SudokuBoard, { cells, total }: Remainder, budget: Budget): Way[] {
  const candidates = cells.map((cell) => marks[cell]);
  const worth = (index: number) => model.values[index - 1];
  const indexes = membersOf(candidates.reduce(either)).sort((a, b) => worth(a) - worth(b));
  const upTo = [0];
  for (const index of indexes) upTo.push(upTo[upTo.length - 1] + worth(index));
  const ways: Way[] = [];
  let tries = 0;
  /** False once there are too many. */
  const extend = (first: number, missing: number, needed: number, values: Bits): boolean => {
    if (++tries > MAX_TRIES) return false;
    const greatest = upTo[indexes.length] - upTo[indexes.length - missing];
    if (needed > greatest || (missing === 0 && needed !== 0)) return true;
    if (missing === 0) {
      budget.spend(2 * cells.length ** 2);
      const options = arrange(candidates.map((set) => both(set, values)));
      if (options) ways.push(new Way(values, options));
      return ways.length <= MAX_SETS;
    }
    for (let next = first; next + missing <= indexes.length && upTo[next + missing] - upTo[next] <= needed; next++) {
      if (!extend(next + 1, missing - 1, needed - worth(indexes[next]), values + only(indexes[next]))) return false;
    }
    return true;
  };
  const areAll = indexes.length >= cells.length && extend(0, cells.length, total, 0);
  budget.spend(30 + 2 * tries);
  return areAll ? ways : [];
}

function fillingsFor(board: SudokuBoard, { cells, added, total }: Remainder, budget: Budget): Way[] {
  const { length } = cells;
  if (length > MAX_LOOSE_CELLS) return [];
  const { marks, model } = board;
  const worth = (place: number, index: number) => (place < added ? model.values[index - 1] : -model.values[index - 1]);
  const leastFrom = filled(length + 1, 0);
  const mostFrom = filled(length + 1, 0);
  for (let place = length - 1; place > 0; place--) {
    let low = worth(place, least(marks[cells[place]]));
    let high = low;
    for (let left = marks[cells[place]]; left !== 0; left = rest(left)) {
      low = Math.min(low, worth(place, least(left)));
      high = Math.max(high, worth(place, least(left)));
    }
    leastFrom[place] = leastFrom[place + 1] + low;
    mostFrom[place] = mostFrom[place + 1] + high;
  }
  const ways: Way[] = [];
  const chosen = filled(length, 0);
  let tries = 0;
  const extend = (place: number, needed: number, values: Bits): boolean => {
    if (place === length) return ways.push(new Way(values, chosen.slice())) <= MAX_FILLINGS;
    let free = marks[cells[place]];
    for (let earlier = 0; earlier < place; earlier++) {
      if (board.sees(cells[earlier], cells[place])) free = without(free, chosen[earlier]);
    }
    for (; free !== 0; free = rest(free)) {
      const left = needed - worth(place, least(free));
      if (left < leastFrom[place + 1] || left > mostFrom[place + 1]) continue;
      chosen[place] = free - rest(free);
      if (++tries > MAX_TRIES || !extend(place + 1, left, either(values, chosen[place]))) return false;
    }
    return true;
  };
  const areAll = extend(0, total, 0);
  budget.spend(20 + 5 * tries);
  return areAll ? ways : [];
}

const MATCHED = -1;

/** Finds an augmenting path: gives a cell a value, and moves others on if it must. Returns the values tried, or MATCHED. */
function augment(candidates: Bits[], held: Bits[], place: number, triedBefore: Bits): Bits {
  let tried = triedBefore;
  for (let left = without(candidates[place], tried); left !== 0; left = without(left, tried)) {
    const value = left - rest(left);
    const owner = held.indexOf(value);
    tried = owner < 0 ? MATCHED : augment(candidates, held, owner, tried + value);
    if (tried !== MATCHED) continue;
    held[place] = value;
    break;
  }
  return tried;
}

/** All-different by bipartite matching, for n cells and n values: what each cell holds in some perfect matching. */
function arrange(candidates: Bits[]): Bits[] | undefined {
  const { length } = candidates;
  /** By cell: its value in one matching, as a set. */
  const held = candidates.slice().fill(0);
  for (let place = 0; place < length; place++) if (augment(candidates, held, place, 0) !== MATCHED) return undefined;

  // A cell can take another's value if that lies on an alternating cycle, which this closure finds.
  const reach = candidates.slice();
  for (let via = 0; via < length; via++) {
    for (let place = 0; place < length; place++) {
      if (both(reach[place], held[via]) !== 0) reach[place] = either(reach[place], reach[via]);
    }
  }
  return candidates.map((set, place) => {
    let inRing = 0;
    for (let other = 0; other < length; other++) if (both(reach[other], held[place]) !== 0) inRing += held[other];
    return both(set, inRing);
  });
}
