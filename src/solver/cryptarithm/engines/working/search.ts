import type { Budget } from '../../../core/budget.ts';
import { copyOf, filled, range } from '../../../core/numbers.ts';
import { type Search, searchWithin } from '../../../core/search.ts';
import { MAX_WORKING_SIZE, type Working } from '../../layout.ts';
import type { Comparison, Domains } from '../../puzzle.ts';
import { narrowDomains } from './bounds.ts';
import { Circuit } from './circuit.ts';
import { Machine } from './machine.ts';
import { inputOrders, SCHEDULING_WORK, type Schedule, schedule } from './schedule.ts';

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
      if (!mayRepeat || !firstFit(placements(), copyOf(digits), domains.base, budget, index)) search.found(digits);
    };
    const narrowed = narrowDomains(working, domains, budget);
    if (!narrowed) continue;
    const circuit = new Circuit(working, domains.least.length, domains.base);
    new Machine(circuit, narrowed).run(bestSchedule(circuit, narrowed, search).stages, search, report);
  }
}

/** Of the first `count` placements of the rows, the first that a solution fits. */
export function firstFit(
  placements: Iterable<Working>,
  digits: number[],
  base: number,
  budget: Budget,
  count = Infinity,
): Working | undefined {
  const domains = { base, isDistinct: digits.map(() => false), least: digits, most: digits };
  for (const working of placements) {
    if (count-- === 0) break;
    if (searchWithin(budget, 1, (search) => searchWorking(() => [working], domains, search)) > 0) return working;
  }
  return undefined;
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

/** Residues and intervals, in doubles, see only the ends of a longer product. */
const MAX_DIGITS_FOR_DOUBLES = 15;
const FEW_BLANKS = 10;

/**
 * Solves `word * word = word`, where it is long and has many blanks, as a long multiplication whose partial products are
 * all blank. Returns false, having done nothing, for any other comparison.
 */
export function searchBareProduct({ left, relation, right }: Comparison, domains: Domains, search: Search): boolean {
  const [factors, [{ word: product }]] = left.length === 1 ? [right, left] : [left, right];
  const isProduct = left.length + right.length === 4 && factors[2]?.kind === 'multiply';
  if (relation !== '=' || !isProduct) return false;
  const { base, isDistinct, least, most } = domains;
  if (product.length <= MAX_DIGITS_FOR_DOUBLES || isDistinct.filter((is) => !is).length <= FEW_BLANKS) return false;
  const [factor, digits] = [factors[0].word, factors[1].word].sort((a, b) => b.length - a.length);
  if (digits.length * Math.max(factor.length, product.length) > MAX_WORKING_SIZE) return false;

  const width = factor.length + 1;
  const rows = range(digits.length).map((shift) => {
    const word = range(width).map((place) => least.length + shift * width + place);
    return { word, shift, mayBeZero: true, padding: [], minuend: [] };
  });
  const working: Working = { operation: 'multiplication', factor, digits, total: product, rows, remainder: [] };
  const added = filled(rows.length * width, 0);
  const widened = {
    base,
    isDistinct: isDistinct.concat(added.map(() => false)),
    least: least.concat(added),
    most: most.concat(added.map(() => base - 1)),
  };
  searchWorking(() => [working], widened, search, least.length);
  return true;
}
