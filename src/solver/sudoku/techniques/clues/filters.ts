// For each primitive, a filter: given what each of its cells may hold, it keeps the values that some way to meet it uses.
// A filter may keep too much, but never too little, and every deduction from a clue rests on that alone.
import type { Budget } from '../../../core/budget.ts';
import { filled, range } from '../../../core/numbers.ts';
import type { Automaton, Binary, Constraint, Sum } from '../../../model/model.ts';
import { type Bits, both, either, greatest, has, least, only, rest, setOf, sizeOf, without } from '../sets.ts';

/** It narrows the options at some places of a list. If the primitive cannot be met, it leaves one of them empty. */
export type Filter = (options: Bits[], places: number[], budget: Budget) => void;

export interface Setting {
  side: number;
  sees(a: number, b: number): boolean;
}

type Reader = Pick<Automaton, 'next' | 'accepts'>;

/** `order` is that in which the filter takes the cells. */
export function filterOf(
  condition: Extract<Constraint, { cells: unknown }>,
  setting: Setting,
): { filter: Filter; order: readonly number[] } {
  const { cells } = condition;
  const inOrder = (filter: Filter) => ({ filter, order: cells });
  switch (condition.type) {
    case 'domain': {
      const allowed = valuesWhere(setting.side, condition.allows);
      return inOrder((options, places) => {
        for (const place of places) options[place] = both(options[place], allowed);
      });
    }
    case 'allDifferent':
      return inOrder((options, places) => {
        const values = places.reduce((all, place) => either(all, options[place]), 0);
        if (sizeOf(values) < places.length) options[places[0]] = 0;
      });
    case 'binary':
      return inOrder(pairFilter(condition, setting));
    case 'count': {
      const { value, times } = condition;
      const reader: Reader = { next: (seen, held) => seen + +(held === value), accepts: (seen) => seen >= times };
      return inOrder(reading(cells, () => reader, setting));
    }
    case 'automaton':
      return inOrder(reading(cells, () => condition, setting));
    case 'sum':
      return sumFilter(condition, setting);
  }
}

const valuesWhere = (side: number, test: (value: number) => boolean): Bits =>
  setOf(range(side + 1).filter((value) => value > 0 && test(value)));

function pairFilter({ cells, allows }: Binary, { side, sees }: Setting): Filter {
  const mustDiffer = sees(cells[0], cells[1]);
  /** By the first cell's value. */
  const partners = new Array<Bits>(side + 1);
  function partnersOf(first: number, budget: Budget): Bits {
    budget.spend(3 * side);
    return valuesWhere(side, (second) => allows(first, second) && !(mustDiffer && first === second));
  }
  return (options, places, budget) => {
    const seconds = options[places[1]];
    let matched = 0;
    for (let left = options[places[0]]; left !== 0; left = rest(left)) {
      const first = least(left);
      partners[first] ??= partnersOf(first, budget);
      if (both(partners[first], seconds) === 0) options[places[0]] -= only(first);
      else matched = either(matched, partners[first]);
    }
    options[places[1]] = both(seconds, matched);
  };
}

/** Deals cells into few sets, in each of which all see each other. */
export function cliquesOf(cells: readonly number[], sees: Setting['sees']): number[][] {
  const cliques: number[][] = [];
  for (let left = cells; left.length > 0; ) {
    const grow = (seed: number) =>
      left.reduce(
        (clique, cell) => (clique.every((other) => sees(cell, other)) ? clique.concat(cell) : clique),
        [seed],
      );
    const largest = left.slice(0, MAX_SEEDS).reduce((best: number[], seed) => {
      const clique = grow(seed);
      return clique.length > best.length ? clique : best;
    }, []);
    cliques.push(largest);
    left = left.filter((cell) => !largest.includes(cell));
  }
  return cliques;
}
const MAX_SEEDS = 6;

/** A sum is an automaton whose state is the total so far. */
function sumFilter({ cells, weights, total = 0 }: Sum, setting: Setting) {
  const order = cliquesOf(cells, setting.sees).flat();
  const factors = order.map((cell) => weights?.[cells.indexOf(cell)] ?? 1);
  const readerFor = (options: Bits[]): Reader => {
    const [lows, highs] = [filled(order.length + 1, 0), filled(order.length + 1, 0)];
    for (let place = order.length - 1; place >= 0; place--) {
      const [a, b] = [factors[place] * least(options[place]), factors[place] * greatest(options[place])];
      lows[place] = lows[place + 1] + Math.min(a, b);
      highs[place] = highs[place + 1] + Math.max(a, b);
    }
    return {
      next(sum, value, place) {
        const missing = total - sum - factors[place] * value;
        return missing >= lows[place + 1] && missing <= highs[place + 1] ? total - missing : undefined;
      },
      accepts: () => true,
    };
  };
  return { filter: reading(order, readerFor, setting), order };
}

/** Past these, the sets of values that a run of cells could hold are too many to keep apart, and repeats are let by. */
const [MAX_RUN_VALUES, MAX_RUN_CELLS] = [10, 3];
/** Past so many steps, an automaton rules out nothing. */
const MAX_READS = 200_000;

function reading(cells: readonly number[], readerFor: (options: Bits[]) => Reader, setting: Setting): Filter {
  const { sees, side } = setting;
  // The cells fall into runs, in each of which all see each other.
  let start = 0;
  const runStarts = cells.map((cell, place) => {
    if (!cells.slice(start, place).every((other) => sees(cell, other))) start = place;
    return start;
  });
  return (options, places, budget) => {
    const given = places.map((place) => options[place]);
    const isNarrow = sizeOf(given.reduce((all, set) => (rest(set) ? either(all, set) : all), 0)) <= MAX_RUN_VALUES;
    const isInRun = runStarts.map((first, place) => first < place && (isNarrow || place - first < MAX_RUN_CELLS));
    const kept = read(readerFor(given), given, isInRun, only(side + 1), budget);
    for (const [at, place] of places.entries()) options[place] = kept[at];
  };
}

/** The values on the paths that an automaton accepts. A cell that `isInRun` repeats no value since the last that is not. */
function read({ next, accepts }: Reader, options: Bits[], isInRun: boolean[], span: number, budget: Budget): Bits[] {
  const { length } = options;
  const kept = filled(length, 0);
  const outcomes = options.map(() => new Map<number, boolean>());
  /** From this place on every value is kept already, so one path is enough. */
  let settled = length;
  let reads = 0;
  function canFinish(place: number, state: number, before: Bits): boolean {
    if (place === length) return accepts(state);
    const used = isInRun[place] ? before : 0;
    const key = state * span + used;
    if (!Number.isSafeInteger(key)) reads = MAX_READS;
    let can = outcomes[place].get(key);
    if (can !== undefined) return can;
    can = false;
    for (let left = without(options[place], used); left !== 0 && reads < MAX_READS; left = rest(left)) {
      const value = least(left);
      if (can && place + 1 >= settled && has(kept[place], value)) continue;
      reads++;
      const after = next(state, value, place);
      if (after === undefined || !canFinish(place + 1, after, used + only(value))) continue;
      can = true;
      kept[place] = either(kept[place], only(value));
      while (settled > 0 && kept[settled - 1] === options[settled - 1]) settled--;
    }
    outcomes[place].set(key, can);
    return can;
  }
  canFinish(0, 0, 0);
  budget.spend(20 * length + 7 * reads);
  return reads < MAX_READS ? kept : options;
}
