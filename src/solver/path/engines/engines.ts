import type { Budget } from '../../core/budget.ts';
import type { Engine, Report, Run } from '../../core/portfolio.ts';
import { type Givens, hasOnly, type Model } from '../../model/model.ts';
import { type Lattice, latticeOf } from '../lattice.ts';
import { findPlaces } from '../places.ts';
import { encodePath } from './encoding.ts';
import { searchGaps } from './gap-search.ts';
import { searchLikelyPlaces } from './likely-search.ts';

/** Places times neighbours. A larger formula would take too much memory, and is too loose for learning to help. */
const MAX_LINKS = 400_000;

/** The engines see only the lattice, where there are no holes. */
function onLattice(start: (givens: Givens, lattice: Lattice, report: Report, budget: Budget) => Run | undefined) {
  return {
    accepts: (model: Model) => hasOnly(model, 'path') && !model.candidates,
    start(model: Model, report: Report, budget: Budget) {
      const lattice = latticeOf(model);
      return start(lattice.fromGrid(model.givens), lattice, (path) => report(lattice.toGrid(path)), budget);
    },
  };
}

function onPlaces(start: (places: number[][], lattice: Lattice, report: Report, budget: Budget) => Run) {
  return onLattice((givens, lattice, report, budget) => {
    const places = findPlaces(givens, lattice, MAX_LINKS / (lattice.alternates ? 4 : 8), budget);
    return places && start(places, lattice, report, budget);
  });
}

const isLarge = ({ values }: Model) => values.length > 100;
const likely = onPlaces(searchLikelyPlaces);

export const PATH_ENGINES: readonly Engine<Model>[] = [
  { name: 'gap search', turn: () => 200_000, ...onLattice(searchGaps) },
  { name: 'clause learning', turn: (model) => (isLarge(model) ? 2_000_000 : 200_000), ...onPlaces(encodePath) },
  {
    name: 'likely places',
    accepts: (model) => isLarge(model) && likely.accepts(model),
    start: likely.start,
    turn: () => 10_000_000,
    incomplete: true,
  },
];
