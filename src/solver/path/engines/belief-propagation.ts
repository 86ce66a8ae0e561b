import type { Budget } from '../../core/budget.ts';
import type { Lattice } from '../lattice.ts';

const NONE = -1;
/** Keeps rounding from making a weight zero or negative. */
const TINY = 1e-30;
const DROPPED_WEIGHT = 1e-9;
/** Bounds the rise of a cell's weight in one round, or the weights would swing. */
const MIN_USE = 0.3;

/**
 * Estimates the chance that each value stands in each of its places: its marginal. It counts the non-backtracking walks
 * through the places, by one pass of messages forwards and one backwards. Such walks crowd some cells and miss others,
 * so each cell has a weight, which every round moves towards the one at which the cell is used once on average.
 */
export class BeliefPropagation {
  /** By place, numbered value after value. */
  readonly marginals: Float64Array;
  readonly isDropped: Uint8Array;
  private readonly budget: Budget;
  private readonly cells: Int32Array;
  private readonly weights: Float64Array;
  /** The weight of the walks that reach a place, from one side or the other. */
  private readonly arriving: Float64Array;
  private readonly cellWeights: Float64Array;
  /** A step joins places of consecutive values. By value less one: its first step to the next. */
  private readonly firstSteps = [0];
  /** By step: its two places, and the steps just before and after it that would retrace it. */
  private readonly sources: Int32Array;
  private readonly targets: Int32Array;
  private readonly retracesBefore: Int32Array;
  private readonly retracesAfter: Int32Array;
  /** By step: the weight of the walks that end with it, and of those that begin with it. */
  private readonly forwards: Float64Array;
  private readonly backwards: Float64Array;

  constructor(places: number[][], lattice: Lattice, budget: Budget) {
    const count = places.reduce((sum, cells) => sum + cells.length, 0);
    const maxSteps = count * (lattice.alternates ? 4 : 8);
    this.budget = budget;
    this.cells = new Int32Array(count);
    this.marginals = new Float64Array(count);
    this.isDropped = new Uint8Array(count);
    this.weights = new Float64Array(count).fill(1);
    this.arriving = new Float64Array(count);
    this.cellWeights = new Float64Array(lattice.area).fill(1);
    this.sources = new Int32Array(maxSteps);
    this.targets = new Int32Array(maxSteps);
    this.retracesBefore = new Int32Array(maxSteps).fill(NONE);
    this.retracesAfter = new Int32Array(maxSteps).fill(NONE);
    this.forwards = new Float64Array(maxSteps);
    this.backwards = new Float64Array(maxSteps);
    this.listSteps(places, lattice);
  }

  private listSteps(places: number[][], { area, neighbours }: Lattice): void {
    const { cells, sources, targets } = this;
    const latestPlaces = new Int32Array(area).fill(NONE);
    const stepsInto = new Int32Array(cells.length + 1);
    let [place, step, firstBefore] = [0, 0, 0];
    for (const [index, layer] of places.entries()) {
      const first = place;
      for (const cell of layer) {
        cells[place] = cell;
        for (const other of neighbours[cell]) {
          const source = latestPlaces[other];
          if (source < firstBefore) continue;
          sources[step] = source;
          targets[step] = place;
          for (let before = stepsInto[source]; before < stepsInto[source + 1]; before++) {
            if (cells[sources[before]] !== cell) continue;
            this.retracesBefore[step] = before;
            this.retracesAfter[before] = step;
          }
          step++;
        }
        stepsInto[++place] = step;
      }
      for (let each = first; each < place; each++) latestPlaces[cells[each]] = each;
      firstBefore = first;
      if (index > 0) this.firstSteps.push(step);
      this.budget.spend(5 + 8 * layer.length);
    }
  }

  /** One round: renews the marginals, drops the places whose chance is under `threshold`, and corrects the weights. */
  refine(threshold: number): void {
    const { marginals, isDropped, cells, weights, cellWeights, firstSteps } = this;
    const layers = firstSteps.length - 1;
    this.arriving.fill(0);
    for (let layer = 0; layer < layers; layer++) this.passMessages(layer, layer === 0, true);
    this.arriving.fill(0);
    for (let layer = layers - 1; layer >= 0; layer--) this.passMessages(layer, layer === layers - 1, false);
    marginals.fill(0);
    for (let layer = 0; layer < layers; layer++) this.share(layer);

    const uses = new Float64Array(cellWeights.length);
    for (let place = 0; place < cells.length; place++) uses[cells[place]] += marginals[place];
    for (let cell = 0; cell < uses.length; cell++) {
      // Square roots are exact on every machine, and other powers are not.
      cellWeights[cell] /= Math.sqrt(Math.sqrt(Math.sqrt(Math.max(MIN_USE, uses[cell]))));
    }
    for (let place = 0; place < cells.length; place++) {
      if (marginals[place] < threshold) isDropped[place] = 1;
      weights[place] = isDropped[place] ? DROPPED_WEIGHT : cellWeights[cells[place]];
    }
    this.budget.spend(cells.length >> 1);
  }

  /** Takes the walks one value further. They are scaled to add up to one, since only their ratios matter. */
  private passMessages(layer: number, isStart: boolean, isForwards: boolean): void {
    const { arriving, weights } = this;
    const walks = isForwards ? this.forwards : this.backwards;
    const from = isForwards ? this.sources : this.targets;
    const to = isForwards ? this.targets : this.sources;
    const retraces = isForwards ? this.retracesBefore : this.retracesAfter;
    const first = this.firstSteps[layer];
    const end = this.firstSteps[layer + 1];
    let total = 0;
    for (let step = first; step < end; step++) {
      const retraced = retraces[step] === NONE ? 0 : walks[retraces[step]];
      walks[step] = (isStart ? 1 : Math.max(TINY, arriving[from[step]] - retraced)) * weights[from[step]];
      total += walks[step];
    }
    const scale = 1 / total;
    for (let step = first; step < end; step++) {
      walks[step] *= scale;
      arriving[to[step]] += walks[step];
    }
    this.budget.spend(2 + ((end - first) >> 1));
  }

  /** The chance of a step is the share of all walks that take it. */
  private share(layer: number): void {
    const { forwards, backwards, marginals, sources, targets } = this;
    const first = this.firstSteps[layer];
    const end = this.firstSteps[layer + 1];
    let total = 0;
    for (let step = first; step < end; step++) total += forwards[step] * backwards[step];
    const scale = 1 / total;
    for (let step = first; step < end; step++) {
      const chance = forwards[step] * backwards[step] * scale;
      marginals[targets[step]] += chance;
      if (layer === 0) marginals[sources[step]] += chance;
    }
  }
}
