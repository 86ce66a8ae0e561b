import type { Budget } from '../../core/budget.ts';
import type { Report, Run } from '../../core/portfolio.ts';
import { incompleteRun } from '../../core/portfolio.ts';
import type { Lattice } from '../lattice.ts';
import { BeliefPropagation } from './belief-propagation.ts';
import { encodePath } from './encoding.ts';

const FIRST_ROUNDS = 20;
/** The chance that a place must have. It rises slowly, so that the places left can take over from those dropped. */
const LOWEST_THRESHOLD = 0.003;
const HIGHEST_THRESHOLD = 0.05;
const THRESHOLD_GROWTH = 1.25;
const ROUNDS_PER_THRESHOLD = 3;
/** So many of the strictest choices are tried in turn. */
const CONTENDERS = 4;
const WORK_PER_PLACE = 100;
const ALLOWANCE_GROWTH = 1.5;
/** Work between pauses. */
const BURST = 50_000;

/**
 * Decimation, guided by belief propagation, for large puzzles with few givens. They have so many solutions that some use
 * only likely places, and the clause learner is many times quicker with only those. Too few leave no solution, but that
 * tends to show soon. So it tries the strictest choice of places first, and then looser ones, and allows more work each
 * time that one takes too long.
 */
export function searchLikelyPlaces(places: number[][], lattice: Lattice, report: Report, budget: Budget): Run {
  /** Each choice marks the places that it drops. The strictest comes first. */
  function* listChoices(): Generator<void, Uint8Array[]> {
    const beliefs = new BeliefPropagation(places, lattice, budget);
    const choices: Uint8Array[] = [];
    for (let round = 0; round < FIRST_ROUNDS; round++) yield beliefs.refine(0);
    for (let threshold = LOWEST_THRESHOLD; threshold < HIGHEST_THRESHOLD; threshold *= THRESHOLD_GROWTH) {
      for (let round = 0; round < ROUNDS_PER_THRESHOLD; round++) yield beliefs.refine(threshold);
      choices.unshift(beliefs.isDropped.slice());
    }
    return choices;
  }

  /** Returns whether the choice has been searched to its end. */
  function* attempt(isDropped: Uint8Array, allowance: number): Generator<void, boolean> {
    let place = 0;
    const kept = places.map((cells) => cells.filter(() => !isDropped[place++]));
    const solver = encodePath(kept, lattice, report, budget);
    try {
      for (let spent = 0; spent <= allowance; spent += BURST) {
        if (solver.advance(budget.work + BURST)) return true;
        yield;
      }
      return false;
    } finally {
      solver.close();
    }
  }

  function* search(): Generator<void> {
    const choices = yield* listChoices();
    let allowance = WORK_PER_PLACE * choices[0].length;
    for (let index = 0; choices.length > 0; ) {
      if (yield* attempt(choices[index], allowance)) {
        // The stricter choices have nothing more to give either.
        choices.splice(0, index + 1);
        index = 0;
      } else {
        index = (index + 1) % Math.min(CONTENDERS, choices.length);
        allowance *= ALLOWANCE_GROWTH;
      }
    }
  }

  return incompleteRun(search(), budget);
}
