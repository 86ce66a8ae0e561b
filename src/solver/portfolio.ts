import type { Budget } from './budget.ts';
import type { Assignment, Search } from './search.ts';

/** A search that can pause, so that several can share one thread. */
export interface Engine {
  /**
   * Searches on until the budget's work reaches `until`, give or take a step. Returns true once it has reported every
   * solution there is, which a local search never does. It may report one twice only if it never returns true.
   */
  advance(until: number): boolean;
}

export type Report = (solution: Assignment) => void;

export interface Entrant {
  /** Called at its first turn, so a puzzle that falls early pays for no set-up. Undefined if it does not suit. */
  start(report: Report, budget: Budget): Engine | undefined;
  /** Work at each turn. */
  turn: number;
  /** Can find solutions, but cannot prove that there are no more. */
  incomplete?: boolean;
}

/** Bounds on remembering solutions. Beyond them one complete engine goes on alone, and needs no more memory. */
const MOST_REMEMBERED = 120_000;
const MOST_REMEMBERED_CELLS = 10_500_000;
/** While an engine finds solutions, it gets this many turns in a row. */
const MOST_TURNS_IN_A_ROW = 8;

/**
 * Runs engines in turns until one has searched everything. Turns are measured in work, so the order of the solutions
 * does not depend on the machine. A solution that two engines find is reported once.
 */
export function runPortfolio(entrants: Entrant[], search: Search): void {
  const { budget } = search;
  const seen = new SolutionSet();
  const finds = entrants.map(() => 0);
  const engines: (Engine | undefined)[] = [];
  let survivor = -1;

  const reportFor = (index: number) => (solution: Assignment) => {
    finds[index]++;
    if (survivor >= 0 ? index !== survivor || seen.has(solution) : !seen.add(solution)) return;
    if (survivor < 0 && seen.isFull) {
      const scores = finds.map((count, other) => (entrants[other].incomplete ? -1 : count));
      survivor = scores.indexOf(Math.max(...scores));
    }
    search.found(solution);
  };

  for (let index = 0; ; index = (index + 1) % entrants.length) {
    if (index === engines.length) engines.push(entrants[index].start(reportFor(index), budget));
    const engine = engines[index];
    for (let turns = 0; engine && turns < MOST_TURNS_IN_A_ROW && (survivor < 0 || survivor === index); turns++) {
      const before = search.count;
      if (engine.advance(budget.work + entrants[index].turn) && (survivor < 0 || survivor === index)) return;
      if (search.count === before) break;
    }
  }
}

/** Holds whole solutions, not their hashes alone, since a collision would lose one. */
class SolutionSet {
  private cells: number[] = [];
  private size = 0;
  /** Open addressing: one more than a solution's number, or 0 where free. */
  private slots = [0, 0, 0, 0];

  get isFull(): boolean {
    return this.size >= MOST_REMEMBERED || this.cells.length >= MOST_REMEMBERED_CELLS;
  }

  has(solution: Assignment): boolean {
    return this.slots[this.slotOf(solution, 0, solution.length)] !== 0;
  }

  /** False if it was there already. */
  add(solution: Assignment): boolean {
    const { length } = solution;
    const slot = this.slotOf(solution, 0, length);
    if (this.slots[slot] !== 0) return false;
    if (this.size === 0) this.cells = new Array(length);
    for (let cell = 0; cell < length; cell++) this.cells[this.size * length + cell] = solution[cell];
    this.slots[slot] = ++this.size;
    if (2 * this.size > this.slots.length) {
      this.slots = new Array(4 * this.slots.length).fill(0);
      for (let old = 0; old < this.size; old++) this.slots[this.slotOf(this.cells, old * length, length)] = old + 1;
    }
    return true;
  }

  private slotOf(source: Assignment, start: number, length: number): number {
    const { cells, slots } = this;
    let hash = 0;
    for (let cell = 0; cell < length; cell++) hash = Math.imul(hash ^ (hash >>> 15) ^ source[start + cell], 0x2c1b3c6d);
    for (let slot = (hash >>> 8) & (slots.length - 1); ; slot = (slot + 1) & (slots.length - 1)) {
      if (slots[slot] === 0) return slot;
      const other = (slots[slot] - 1) * length;
      let same = 0;
      while (same < length && cells[other + same] === source[start + same]) same++;
      if (same === length) return slot;
    }
  }
}
