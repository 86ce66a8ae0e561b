import { copyOf, filled } from '../../../core/numbers.ts';
import type { Search } from '../../../core/search.ts';
import type { Working } from '../../layout.ts';
import { firstFit } from '../../placements.ts';
import type { Domains } from '../../puzzle.ts';
import { narrowDomains } from './bounds.ts';
import { Circuit } from './circuit.ts';
import { Machine } from './machine.ts';
import { inputOrders } from './orders.ts';
import { SCHEDULING_WORK, type Schedule, schedule } from './schedule.ts';

/** Solves long working in each of the ways in which its rows may be placed. It reports the first `letters`. */
export function searchWorking(
  placements: () => Iterable<Working>,
  domains: Domains,
  search: Search,
  letters = domains.least.length,
): void {
  const { budget } = search;
  let index = -1;
  for (const working of placements()) {
    // Two placements have different zeros, and so different solutions, unless they only move a row of zeros.
    const mayRepeat = ++index > 0 && working.rows.some(({ mayBeZero }) => mayBeZero);
    const report = (wires: Int32Array) => {
      const digits = wires.subarray(0, letters);
      if (!mayRepeat || firstFit(placements(), copyOf(digits), domains.base, budget)?.index === index)
        search.found(digits);
    };
    const narrowed = narrowDomains(working, domains, budget);
    if (!narrowed) continue;
    const circuit = new Circuit(working, domains.least.length, domains.base);
    new Machine(circuit, narrowed).run(bestSchedule(circuit, narrowed, search).stages, search, report);
  }
}

function bestSchedule(circuit: Circuit, domains: Domains, { budget }: Search): Schedule {
  const { base, least, most, isDistinct } = domains;
  const work = SCHEDULING_WORK * circuit.gates.length;
  const writers = filled(circuit.letters, 0);
  for (const wire of [...circuit.factor, ...circuit.rows.map(({ digit }) => digit), ...circuit.remainder])
    writers[wire]++;
  for (const { out } of circuit.gates) if (out < circuit.letters) writers[out]++;
  const isClue = (wire: number) =>
    wire >= circuit.letters || isDistinct[wire] || writers[wire] > 1 || most[wire] - least[wire] < base - 2;

  let best: Schedule | undefined;
  for (const order of inputOrders(circuit, isClue)) {
    const other = schedule(circuit, order, domains, isClue, budget);
    if (!best || other.cost < best.cost) best = other;
    if (best.cost < work) break;
  }
  return best as Schedule;
}
