// A small solver for setting Sudoku up to 9x9, with any units. Setting asks thousands of questions of one
// set of rules, each settled in a microsecond or two, so an engine's start-up would cost more than its search.
import type { Budget } from '../core/budget.ts';
import { countBits, filled, lowestBit } from '../core/numbers.ts';
import { type Givens, hasOnly, type Model, perRules } from '../model/model.ts';
import { unitsOf } from './units.ts';

// A set of cells is three words of 27 bits. A board has such a set for each value, of the cells that may take it.

const MAX_SIDE = 9;
export const WORD = 27;
/** A board is, for each value, its places and the units that still lack it; and then the blanks. */
export const STRIDE = 4;
const LACKING = 3;
export const BLANKS = MAX_SIDE * STRIDE;
/** Last, for each value, the sum of its words when it was last searched for hidden singles. */
const SWEPT = BLANKS + 3;
const BOARD = SWEPT + MAX_SIDE;

/** Each guess copies the board. No search is under way while another starts, so all share the stack. */
export const stack = new Int32Array(BOARD * (3 * WORD + 2));

/** Each unit has a bit in one word. */
const MAX_UNITS = 31;

export function suitsBitboard(model: Model): boolean {
  if (model.values.length > MAX_SIDE || !hasOnly(model, 'allDifferent')) return false;
  const { groups, unitCount } = unitsOf(model);
  return unitCount === groups.length && unitCount <= MAX_UNITS;
}

/** The cells of each unit, what each placement rules out, and a board with no givens. */
const tablesOf = perRules((model) => {
  const { groups, groupsOf } = unitsOf(model);
  const units = new Int32Array(STRIDE * groups.length);
  for (const [unit, cells] of groups.entries()) {
    for (const cell of cells) units[STRIDE * unit + Math.floor(cell / WORD)] |= 1 << (cell % WORD);
  }
  // By cell: what a value keeps when it is placed there, laid out as in a board.
  const kept = new Int32Array(STRIDE * groupsOf.length).fill(-1);
  const empty = new Int32Array(BOARD).fill(-1, SWEPT);
  for (const [cell, own] of groupsOf.entries()) {
    empty[BLANKS + Math.floor(cell / WORD)] |= 1 << (cell % WORD);
    for (const unit of own) {
      for (let word = 0; word < 3; word++) kept[STRIDE * cell + word] &= ~units[STRIDE * unit + word];
      kept[STRIDE * cell + LACKING] &= ~(1 << unit);
    }
  }
  for (let value = 0; value < model.values.length; value++) {
    empty.copyWithin(STRIDE * value, BLANKS, BLANKS + 3)[STRIDE * value + LACKING] = (1 << groups.length) - 1;
  }
  return { units, kept, empty };
});

const WORK_PER_BOARD = 60;

export class Bitboard {
  /** The last solution found, in the cells that were blank. */
  readonly found: number[];
  private readonly units: Int32Array;
  protected kept: Int32Array;
  private readonly empty: Int32Array;
  private readonly guide: Givens;
  protected readonly budget: Budget;

  /** A guess tries the value in `guide` first. */
  constructor(model: Model, guide: Givens, budget: Budget) {
    ({ units: this.units, kept: this.kept, empty: this.empty } = tablesOf(model));
    this.found = filled(guide.length, 0);
    this.guide = guide;
    this.budget = budget;
  }

  /** Whether givens with no conflict have a solution. With `cell`, one that differs from the guide there. */
  solve(givens: Givens, cell = -1): boolean {
    this.load(givens);
    if (cell >= 0) stack[STRIDE * (this.guide[cell] - 1) + ((cell / WORD) | 0)] &= ~(1 << (cell % WORD));
    return this.search();
  }

  /** Whether any solution but the guide fills an empty grid. */
  solveOtherwise(): boolean {
    this.load([]);
    return this.search(() => this.found.some((index, cell) => index !== this.guide[cell]));
  }

  private search(isWanted?: () => boolean): boolean {
    for (let at = 0; at >= 0; ) {
      this.budget.spend(WORK_PER_BOARD);
      const isConsistent = this.propagate(at);
      if (isConsistent && !isFull(at)) at = this.guess(at);
      else if (isConsistent && (!isWanted || isWanted())) return true;
      else at -= BOARD;
    }
    return false;
  }

  /** Whether naked and hidden singles alone fill the grid. */
  fallsToSingles(givens: Givens): boolean {
    this.load(givens);
    this.budget.spend(2 * WORK_PER_BOARD);
    return this.propagate(0) && isFull(0);
  }

  private load(givens: Givens): void {
    const { empty } = this;
    for (let at = 0; at < BOARD; at++) stack[at] = empty[at];
    for (let word = 0, cell = 0; word < 3; word++) {
      for (let bit = 0; bit < WORD && cell < givens.length; bit++, cell++) {
        if (givens[cell] === 0) continue;
        this.ruleOutPeers(STRIDE * (givens[cell] - 1), cell);
        stack[BLANKS + word] ^= 1 << bit;
      }
    }
  }

  /** `own` is where a value's words start. Other values keep the cell, which is harmless once it is no blank. */
  private ruleOutPeers(own: number, cell: number): void {
    const { kept } = this;
    stack[own] &= kept[STRIDE * cell];
    stack[own + 1] &= kept[STRIDE * cell + 1];
    stack[own + 2] &= kept[STRIDE * cell + 2];
    stack[own + LACKING] &= kept[STRIDE * cell + LACKING];
  }

  private place(at: number, own: number, word: number, bit: number): void {
    const cell = WORD * word + lowestBit(bit);
    this.ruleOutPeers(own, cell);
    this.found[cell] = ((own - at) >> 2) + 1;
    stack[at + BLANKS + word] &= ~bit;
  }

  /** Places singles until there are none. False at a contradiction. */
  private propagate(at: number): boolean {
    for (;;) {
      const changes = this.placeNaked(at) || this.prune(at) || this.placeHidden(at);
      if (changes <= 0) return changes === 0;
    }
  }

  /** Applies any further rules. Returns how many candidates went, or -1 at a contradiction. */
  protected prune(_at: number): number {
    return 0;
  }

  /** Returns how many it placed, or -1 at a contradiction. So does `placeHidden`. */
  private placeNaked(at: number): number {
    let placed = 0;
    for (let word = 0; word < 3; word++) {
      const blanks = stack[at + BLANKS + word];
      let once = 0;
      let twice = 0;
      for (let own = at; own < at + BLANKS; own += STRIDE) {
        twice |= once & stack[own + word];
        once |= stack[own + word];
      }
      if ((blanks & ~once) !== 0) return -1;
      let singles = blanks & ~twice;
      for (let own = at; singles !== 0; own += STRIDE) {
        if (own === at + BLANKS) return -1;
        for (let mine = singles & stack[own + word]; mine !== 0; mine = singles & stack[own + word], placed++) {
          singles ^= mine & -mine;
          this.place(at, own, word, mine & -mine);
        }
      }
    }
    return placed;
  }

  private placeHidden(at: number): number {
    const { units } = this;
    let placed = 0;
    for (let own = at; own < at + BLANKS; own += STRIDE) {
      let top = stack[own] & stack[at + BLANKS];
      let middle = stack[own + 1] & stack[at + BLANKS + 1];
      let bottom = stack[own + 2] & stack[at + BLANKS + 2];
      // Places only ever go, so the same sum means the same places.
      const swept = at + SWEPT + ((own - at) >> 2);
      if (stack[swept] === top + middle + bottom) continue;
      stack[swept] = top + middle + bottom;
      for (let lacking = stack[own + LACKING]; lacking !== 0; lacking &= lacking - 1) {
        const unit = STRIDE * lowestBit(lacking);
        const a = top & units[unit];
        const b = middle & units[unit + 1];
        const c = bottom & units[unit + 2];
        const any = a | b | c;
        // Two places are two different bits, or the same bit in two words.
        if (((any & (any - 1)) | (a + b + c - any)) !== 0) continue;
        if (any === 0) return -1;
        this.place(at, own, a !== 0 ? 0 : b !== 0 ? 1 : 2, any);
        placed++;
        top &= stack[own];
        middle &= stack[own + 1];
        bottom &= stack[own + 2];
        // Skips the other units that the placement has served. This unit's bit is left for the loop to clear.
        lacking = (lacking & stack[own + LACKING]) | (lacking & -lacking);
      }
    }
    return placed;
  }

  /** Of the cells with fewest values, takes the one that sees most others. Returns the new board, where it is filled. */
  private guess(at: number): number {
    const next = at + BOARD;
    let fewest = 4;
    // The new board's room is free until the cell is chosen: it holds the cells with 2 values, up to 3, and any number.
    for (let word = 0; word < 3; word++) {
      let [once, twice, thrice, more] = [0, 0, 0, 0];
      for (let own = at; own < at + BLANKS; own += STRIDE) {
        more |= thrice & stack[own + word];
        thrice |= twice & stack[own + word];
        twice |= once & stack[own + word];
        once |= stack[own + word];
      }
      const blanks = stack[at + BLANKS + word];
      stack[next + 2 * STRIDE + word] = blanks & ~thrice;
      stack[next + 3 * STRIDE + word] = blanks & ~more;
      stack[next + 4 * STRIDE + word] = blanks;
      fewest = Math.min(fewest, (blanks & ~thrice) !== 0 ? 2 : (blanks & ~more) !== 0 ? 3 : 4);
    }
    const { kept } = this;
    const narrow = next + 3 * STRIDE;
    let best = 0;
    for (let word = 0; word < 3; word++) {
      for (let left = stack[next + fewest * STRIDE + word]; left !== 0; left &= left - 1) {
        const cell = WORD * word + lowestBit(left);
        let seen = 0;
        for (let other = 0; other < 3; other++) seen += countBits(stack[narrow + other] & ~kept[STRIDE * cell + other]);
        best = Math.max(best, (seen << 7) | cell);
      }
    }
    const cell = best & 127;
    const word = (cell / WORD) | 0;
    const bit = 1 << (cell % WORD);
    let own = STRIDE * (this.guide[cell] - 1);
    while ((stack[at + own + word] & bit) === 0) own = (own + STRIDE) % BLANKS;
    for (let offset = 0; offset < BOARD; offset++) stack[next + offset] = stack[at + offset];
    stack[at + own + word] ^= bit;
    this.place(next, next + own, word, bit);
    return next;
  }
}

const isFull = (at: number) => (stack[at + BLANKS] | stack[at + BLANKS + 1] | stack[at + BLANKS + 2]) === 0;
