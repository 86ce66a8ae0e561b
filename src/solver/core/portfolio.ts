import type { Budget } from './budget.ts';
import { type Assignment, pack, type Search } from './search.ts';

export type Report = (solution: Assignment) => void;

/** One way to search. */
export interface Engine<Puzzle> {
  name: string;
  /** False if the puzzle has a rule that this engine would not honour, or a size that does not suit it. */
  accepts(puzzle: Puzzle): boolean;
  /** Called at its first turn, so a puzzle that falls early pays for no set-up. Undefined if it declines after all. */
  start(puzzle: Puzzle, report: Report, budget: Budget): Run | undefined;
  /** The work that it may do at each turn. */
  turn(puzzle: Puzzle): number;
  /** A local search: it finds solutions, but cannot prove that there are no more. */
  incomplete?: boolean;
}

/** A search under way. It can pause, so that several share one thread. */
export interface Run {
  /**
   * Searches on until the budget's work reaches `until`, give or take a step. Returns true once it has reported every
   * solution there is, which a local search never does. It may report one twice only if it never returns true.
   */
  advance(until: number): boolean;
  /** It is known to have infinitely many solutions to report. */
  isEndless?: boolean;
  /** Gives back whatever it borrowed. */
  close?(): void;
}

export const NO_SOLUTIONS: Run = { advance: () => true };

/** Bounds on remembering solutions. Beyond them one complete engine goes on alone, and needs no more memory. */
const MAX_REMEMBERED = 120_000;
const MAX_REMEMBERED_CELLS = 10_500_000;
/** While an engine finds solutions, it gets this many turns in a row. */
const MAX_TURNS_IN_A_ROW = 8;

/**
 * Runs the engines that accept a puzzle in turns, until one has searched everything. Turns are measured in work, so the
 * order of the solutions does not depend on the machine. A solution that two engines find is reported once.
 */
export function runPortfolio<Puzzle>(all: readonly Engine<Puzzle>[], puzzle: Puzzle, search: Search): void {
  const engines: Engine<Puzzle>[] = [];
  for (let index = 0; index < all.length; index++) if (all[index].accepts(puzzle)) engines.push(all[index]);
  const runs: (Run | undefined)[] = [];
  try {
    if (engines.length === 1) runAlone(engines[0], puzzle, search, runs);
    else takeTurns(engines, puzzle, search, runs);
  } finally {
    for (let index = 0; index < runs.length; index++) runs[index]?.close?.();
  }
}

const noEngineError = () => new Error('No complete engine takes this puzzle.');

function runAlone<Puzzle>(engine: Engine<Puzzle>, puzzle: Puzzle, search: Search, runs: (Run | undefined)[]): void {
  const run = engine.start(puzzle, (solution) => search.found(solution), search.budget);
  if (!run || engine.incomplete) throw noEngineError();
  runs.push(run);
  if (run.isEndless && !search.wantsSolutions) search.foundMany(Infinity);
  run.advance(Infinity);
}

function takeTurns<Puzzle>(engines: Engine<Puzzle>[], puzzle: Puzzle, search: Search, runs: (Run | undefined)[]): void {
  const { budget } = search;
  const seen = new Set<string>();
  const finds = engines.map(() => 0);
  /** Once too many solutions are remembered: the engine that goes on alone. */
  let survivor = -1;
  const isRunning = (index: number) => survivor < 0 || survivor === index;
  const canProve = (index: number) => runs[index] !== undefined && !engines[index].incomplete;

  const reportFor = (index: number) => (solution: Assignment) => {
    finds[index]++;
    const key = pack(solution);
    budget.spend(10 + (solution.length >> 1));
    if (!isRunning(index) || seen.has(key)) return;
    const room = Math.min(MAX_REMEMBERED, MAX_REMEMBERED_CELLS / solution.length);
    if (survivor < 0 && seen.add(key).size >= room) {
      const scores = finds.map((count, other) => (canProve(other) ? count : -1));
      survivor = scores.indexOf(Math.max(...scores));
    }
    search.found(solution);
  };

  do {
    for (let index = 0; index < engines.length; index++) {
      if (index === runs.length) runs.push(engines[index].start(puzzle, reportFor(index), budget));
      const run = runs[index];
      for (let turns = 0; run && turns < MAX_TURNS_IN_A_ROW && isRunning(index); turns++) {
        const before = search.count;
        if (run.advance(budget.work + engines[index].turn(puzzle)) && isRunning(index)) return;
        if (search.count === before) break;
      }
    }
  } while (engines.some((_, index) => canProve(index)));
  throw noEngineError();
}

/** A local search that is written as a generator, which yields wherever it may pause. */
export const incompleteRun = (search: Generator<void>, budget: Budget): Run => ({
  advance(until) {
    while (budget.work < until) if (search.next().done) break;
    return false;
  },
  close: () => search.return(undefined),
});
