import type { Budget } from '../../core/budget.ts';
import type { Report, Run } from '../../core/portfolio.ts';
import type { Lattice } from '../lattice.ts';
import { BeliefPropagation } from './belief-propagation.ts';
import { encodePath } from './encoding.ts';

const FIRST_ROUNDS = 20;
/** The chance that a place must have. It rises slowly, so that the places left can take over from those dropped. */
const LOWEST_BAR = 0.003;
const HIGHEST_BAR = 0.05;
const BAR_GROWTH = 1.25;
const ROUNDS_PER_BAR = 3;
/** So many of the strictest choices are tried in turn. */
const CONTENDERS = 4;
const PATIENCE_PER_PLACE = 100;
const PATIENCE_GROWTH = 1.5;
/** Work between pauses. */
const BURST = 50_000;

/**
 * For large puzzles with few givens. They have so many solutions that some use only likely places, and the clause
 * learner is many times quicker with only those. Too few leave no solution, but that tends to show soon. So it tries
 * the strictest choice of places first, and then looser ones, with more patience each time that one takes too long.
 */
export function searchLikelyPlaces(places: number[][], lattice: Lattice, report: Report, budget: Budget): Run {
  /** Each choice marks the places that it drops. The strictest comes first. */
  function* listChoices(): Generator<void, Uint8Array[]> {
    const beliefs = new BeliefPropagation(places, lattice, budget);
    const choices: Uint8Array[] = [];
    for (let round = 0; round < FIRST_ROUNDS; round++) yield beliefs.refine(0);
    for (let bar = LOWEST_BAR; bar < HIGHEST_BAR; bar *= BAR_GROWTH) {
      for (let round = 0; round < ROUNDS_PER_BAR; round++) yield beliefs.refine(bar);
      choices.unshift(beliefs.isDropped.slice());
    }
    return choices;
  }

  /** Returns whether the choice has been searched to its end. */
  function* attempt(isDropped: Uint8Array, patience: number): Generator<void, boolean> {
    let place = 0;
    const kept = places.map((cells) => cells.filter(() => !isDropped[place++]));
    const solver = encodePath(kept, lattice, report, budget);
    try {
      for (let spent = 0; spent <= patience; spent += BURST) {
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
    let patience = PATIENCE_PER_PLACE * choices[0].length;
    for (let index = 0; choices.length > 0; ) {
      if (yield* attempt(choices[index], patience)) {
        // The stricter choices have nothing more to give either.
        choices.splice(0, index + 1);
        index = 0;
      } else {
        index = (index + 1) % Math.min(CONTENDERS, choices.length);
        patience *= PATIENCE_GROWTH;
      }
    }
  }

  const steps = search();
  return {
    advance(until) {
      while (budget.work < until) if (steps.next().done) break;
      return false;
    },
    close: () => steps.return(undefined),
  };
}
