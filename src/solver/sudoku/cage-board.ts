// The bitboard, with killer cages. Besides the cages it uses one form of the 45 rule: the cells of a unit that lie
// outside its whole cages have a known sum too.
import type { Budget } from '../core/budget.ts';
import { countBits, lowestBit, range, sumOf } from '../core/numbers.ts';
import type { Givens, Model } from '../model/model.ts';
import { Bitboard, BLANKS, STRIDE, stack, WORD } from './bitboard.ts';
import { unitsOf } from './units.ts';

type Cells = readonly number[];

/** A longer sum rules out too little. */
const MAX_INNIES = 5;
const WORK_PER_SUM = 3;

/** By how many indexes, and then by their total: the sets that make it, as bits. */
const SETS = range(10).map(() => range(46).map((): number[] => []));
for (let set = 0; set < 1 << 9; set++) {
  SETS[countBits(set)][sumOf(range(9).map((bit) => ((set >> bit) & 1) * (bit + 1)))].push(set);
}

/** By cell: the values that a blank may take, as bits, or 0. */
const marks = new Int32Array(3 * WORD);
/** For the sum at hand: its blanks, and the values that each can keep. */
const blanks = new Int32Array(9);
const allowed = new Int32Array(9);

export class CageBitboard extends Bitboard {
  /** In each, the values differ. */
  private readonly sums: { cells: Cells; total: number }[];

  /** The cages cover the grid, and their sums are those of the solution. */
  constructor(model: Model, cages: Cells[], solution: Givens, budget: Budget) {
    super(model, solution, budget);
    this.kept = this.kept.slice();
    const cageOf: Cells[] = [];
    for (const cage of cages) {
      for (const cell of cage) {
        cageOf[cell] = cage;
        for (const peer of cage) this.kept[STRIDE * cell + Math.floor(peer / WORD)] &= ~(1 << (peer % WORD));
      }
    }
    const innies = unitsOf(model)
      .groups.map((unit) => unit.filter((cell) => !cageOf[cell].every((member) => unit.includes(member))))
      .filter(({ length }) => length > 0 && length <= MAX_INNIES);
    this.sums = [...cages, ...innies].map((cells) => ({ cells, total: sumOf(cells.map((cell) => solution[cell])) }));
  }

  protected override prune(at: number): number {
    this.budget.spend(WORK_PER_SUM * this.sums.length);
    marks.fill(0);
    for (let word = 0; word < 3; word++) {
      for (let own = at, value = 1; own < at + BLANKS; own += STRIDE, value <<= 1) {
        for (let left = stack[own + word] & stack[at + BLANKS + word]; left !== 0; left &= left - 1) {
          marks[WORD * word + lowestBit(left)] |= value;
        }
      }
    }
    let removals = 0;
    for (const { cells, total } of this.sums) {
      const lost = this.enforce(at, cells, total);
      if (lost < 0) return lost;
      removals += lost;
    }
    return removals;
  }

  /** Keeps the values that are in some set with the right total. Returns how many it removed, or -1 if no set fits. */
  private enforce(at: number, cells: Cells, total: number): number {
    let count = 0;
    let rest = total;
    let open = 0;
    for (let place = 0; place < cells.length; place++) {
      const cell = cells[place];
      open |= marks[cell];
      allowed[count] = 0;
      if (marks[cell] === 0) rest -= this.found[cell];
      else blanks[count++] = cell;
    }
    if (count === 0 || rest < 0) return rest === 0 ? 0 : -1;
    const sets = SETS[count][rest];
    for (let number = 0; number < sets.length; number++) {
      const set = sets[number];
      if ((set & ~open) !== 0) continue;
      // A cell that has just one of the set's values takes it from the others.
      let taken = 0;
      let place = 0;
      for (; place < count; place++) {
        const own = marks[blanks[place]] & set;
        if ((own & ~taken) === 0) break;
        if ((own & (own - 1)) === 0) taken |= own;
      }
      if (place < count) continue;
      for (place = 0; place < count; place++) {
        const own = marks[blanks[place]] & set;
        allowed[place] |= (own & (own - 1)) === 0 ? own : own & ~taken;
      }
    }
    let removals = 0;
    for (let place = 0; place < count; place++) {
      const cell = blanks[place];
      if (allowed[place] === 0) return -1;
      for (let lost = marks[cell] ^ allowed[place]; lost !== 0; lost &= lost - 1, removals++) {
        stack[at + STRIDE * lowestBit(lost) + ((cell / WORD) | 0)] &= ~(1 << (cell % WORD));
      }
      marks[cell] = allowed[place];
    }
    return removals;
  }
}
