import type { Literal } from './formula.ts';

const RESCALE_AT = 1e100;

/** Picks the open variable that took part in the most recent conflicts, from a heap ordered by activity. */
export class Branching {
  /** By variable: the literal to try first. */
  readonly phases: Int32Array;
  private readonly activities: Float64Array;
  private readonly heap: Int32Array;
  /** By variable: its place in the heap, or -1. */
  private readonly places: Int32Array;
  private readonly decayRate: number;
  private size: number;
  private increment = 1;

  constructor(variables: number, decayRate: number) {
    this.decayRate = decayRate;
    this.phases = new Int32Array(variables);
    this.activities = new Float64Array(variables);
    this.heap = new Int32Array(variables);
    this.places = new Int32Array(variables);
    this.size = variables;
    for (let variable = 0; variable < variables; variable++) {
      this.heap[variable] = this.places[variable] = variable;
      this.phases[variable] = 2 * variable;
    }
  }

  /** Returns -1 if every variable has a value. */
  pick(values: Int8Array): Literal {
    while (this.size > 0) {
      const variable = this.heap[0];
      if (values[2 * variable] === 0) return this.phases[variable];
      this.places[variable] = -1;
      if (--this.size > 0) this.sink(this.heap[this.size]);
    }
    return -1;
  }

  reopen(variable: number): void {
    if (this.places[variable] < 0) this.rise(variable, this.size++);
  }

  bump(variable: number): void {
    this.activities[variable] += this.increment;
    if (this.places[variable] > 0) this.rise(variable, this.places[variable]);
  }

  decay(): void {
    this.increment /= this.decayRate;
    if (this.increment < RESCALE_AT) return;
    this.increment /= RESCALE_AT;
    for (let variable = 0; variable < this.activities.length; variable++) this.activities[variable] /= RESCALE_AT;
  }

  private rise(variable: number, from: number): void {
    const { heap, places, activities } = this;
    const activity = activities[variable];
    let place = from;
    while (place > 0) {
      const parent = heap[(place - 1) >> 1];
      if (activities[parent] >= activity) break;
      heap[place] = parent;
      places[parent] = place;
      place = (place - 1) >> 1;
    }
    heap[place] = variable;
    places[variable] = place;
  }

  private sink(variable: number): void {
    const { heap, places, activities, size } = this;
    const activity = activities[variable];
    let place = 0;
    for (let child = 1; child < size; child = 2 * place + 1) {
      child += +(child + 1 < size && activities[heap[child + 1]] > activities[heap[child]]);
      if (activities[heap[child]] <= activity) break;
      heap[place] = heap[child];
      places[heap[child]] = place;
      place = child;
    }
    heap[place] = variable;
    places[variable] = place;
  }
}
