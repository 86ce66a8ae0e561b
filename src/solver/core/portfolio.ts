import type { Budget } from './budget.ts';
import { type Assignment, pack, type Search } from './search.ts';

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
  const seen = new Set<string>();
  const finds = entrants.map(() => 0);
  const engines: (Engine | undefined)[] = [];
  let survivor = -1;
  const isRunning = (index: number) => survivor < 0 || survivor === index;

  const reportFor = (index: number) => (solution: Assignment) => {
    finds[index]++;
    const key = pack(solution);
    budget.spend(10 + (solution.length >> 1));
    if (!isRunning(index) || seen.has(key)) return;
    if (survivor < 0 && seen.add(key).size >= Math.min(MOST_REMEMBERED, MOST_REMEMBERED_CELLS / solution.length)) {
      const scores = finds.map((count, other) => (entrants[other].incomplete ? -1 : count));
      survivor = scores.indexOf(Math.max(...scores));
    }
    search.found(solution);
  };

  for (let index = 0; ; index = (index + 1) % entrants.length) {
    if (index === engines.length) engines.push(entrants[index].start(reportFor(index), budget));
    const engine = engines[index];
    for (let turns = 0; engine && turns < MOST_TURNS_IN_A_ROW && isRunning(index); turns++) {
      const before = search.count;
      if (engine.advance(budget.work + entrants[index].turn) && isRunning(index)) return;
      if (search.count === before) break;
    }
  }
}
