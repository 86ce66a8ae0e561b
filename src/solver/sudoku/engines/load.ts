// States the constraints of a model to assembly/load.ts, which builds the propagators of the general search from them.
import type { Budget } from '../../core/budget.ts';
import { filled, range } from '../../core/numbers.ts';
import {
  type Automaton,
  type Binary,
  type Constraint,
  type Count,
  type Model,
  perRules,
  type Sum,
} from '../../model/model.ts';
import { tightened, unroll } from './diagram.ts';
import type { KernelInstance } from './kernel.ts';
import { valueSetsOf } from './value-sets.ts';

/** As `Kind` in assembly/grid.ts. */
const SETS = 0;
const COUNTS = 1;
const AUTOMATON = 2;
/** As `addGroup` in assembly/load.ts takes them. */
const FAMILIES = { row: 0, column: 1, box: 2, region: 2, diagonal: 3, cage: 3, other: 3 };
/** What the propagators have room for. */
const MAX_COUNTED_CELLS = 31;
const MAX_DIAGRAM_WORDS = 60_000;
const MAX_TOTAL = 1e8;

/** Stands for a set of rules, so that an idle instance does not keep them alive. */
const ticketOf = perRules(() => ({}));

/** False if they do not fit. It spends no work, which would then depend on what the instance last held. */
export function loadRules(instance: KernelInstance, model: Model, budget: Budget): boolean {
  const ticket = ticketOf(model);
  if (instance.loaded === ticket) return true;
  instance.loaded = undefined;
  if (!new Loader(instance, model, budget).load()) return false;
  instance.loaded = ticket;
  return true;
}

const maskOf = (values: readonly number[]) => values.reduce((mask, value) => mask | (1 << (value - 1)), 0);

class Loader {
  private readonly side: number;
  /** Where the table of each relation or diagram stands, since many constraints share one. */
  private readonly addresses = new Map<unknown, number>();
  private lastCounts?: { cells: readonly number[]; at: number };

  constructor(
    private readonly instance: KernelInstance,
    private readonly model: Model,
    private readonly budget: Budget,
  ) {
    this.side = model.values.length;
  }

  load(): boolean {
    const { exports } = this.instance;
    const { constraints } = this.model;
    exports.beginRules(this.side);
    // Sums are made last, since they ask which cells are peers.
    for (const constraint of constraints) if (!exports.hasRoom(0) || !this.addPairs(constraint)) return false;
    exports.endPairs();
    for (const constraint of constraints) if (!exports.hasRoom(0) || !this.addOther(constraint)) return false;
    exports.endRules();
    return true;
  }

  private addPairs(constraint: Constraint): boolean {
    const { exports } = this.instance;
    if (constraint.type === 'allDifferent') {
      exports.addGroup(this.put(constraint.cells), FAMILIES[constraint.role]);
      const sets = valueSetsOf(constraint, this.side);
      if (sets) return this.addTable(SETS, constraint.cells, [...sets.map(maskOf), 0]);
    } else if (constraint.type === 'binary') {
      exports.addBinary(constraint.cells[0], constraint.cells[1], this.supportsOf(constraint));
    }
    return true;
  }

  private addOther(constraint: Constraint): boolean {
    switch (constraint.type) {
      case 'domain': {
        const allowed = this.model.values.filter((value) => constraint.allows(value));
        this.instance.exports.addDomain(this.put(constraint.cells), maskOf(allowed));
        return true;
      }
      case 'sum':
        this.addSum(constraint);
        return true;
      case 'count':
        return this.addCount(constraint);
      case 'automaton': {
        this.budget.checkTime();
        const diagram = packedDiagramOf(tightened(constraint, this.model), this.side);
        return diagram.length <= MAX_DIAGRAM_WORDS && this.addTable(AUTOMATON, constraint.cells, diagram);
      }
      default:
        return true;
    }
  }

  /** Makes cells the input of the next call. Returns how many they are. */
  private put(cells: readonly number[]): number {
    const { input } = this.instance;
    for (let place = 0; place < cells.length; place++) input[place] = cells[place];
    return cells.length;
  }

  private addTable(kind: number, cells: readonly number[], table: ArrayLike<number>): boolean {
    const { exports, words } = this.instance;
    let address = this.addresses.get(table);
    if (address === undefined) {
      if (!exports.hasRoom(table.length)) return false;
      address = exports.reserve(table.length);
      words.set(table, address >> 2);
      this.addresses.set(table, address);
    }
    exports.addTable(kind, this.put(cells), address);
    return true;
  }

  /** Masks of 16 bits, two to a word: by second value the first values that go with it, and then the other way round. */
  private supportsOf({ allows }: Binary): number {
    const { side, instance } = this;
    let address = this.addresses.get(allows);
    if (address !== undefined) return address;
    address = instance.exports.reserve(16);
    const { words } = instance;
    const at = address >> 2;
    for (let word = 0; word < 16; word++) words[at + word] = 0;
    for (let a = 0; a < side; a++) {
      for (let b = 0; b < side; b++) {
        if (!allows(a + 1, b + 1)) continue;
        words[at + (b >> 1)] |= 1 << (a + 16 * (b & 1));
        words[at + 8 + (a >> 1)] |= 1 << (b + 16 * (a & 1));
      }
    }
    this.addresses.set(allows, address);
    return address;
  }

  /** The search adds up indexes, which are the values less a constant. */
  private addSum({ cells, weights, total = 0 }: Sum): void {
    const { instance, model } = this;
    let shifted = total;
    for (let place = 0; place < cells.length; place++) {
      instance.weights[place] = weights ? weights[place] : 1;
      shifted -= instance.weights[place] * (model.values[0] - 1);
    }
    instance.exports.addSum(this.put(cells), Math.max(-MAX_TOTAL, Math.min(MAX_TOTAL, shifted)));
  }

  /** Counts on the same cells share a propagator, which can then see that they leave no room for other values. */
  private addCount({ cells, value, times }: Count): boolean {
    if (this.lastCounts?.cells !== cells) {
      const table = filled(this.side, 0);
      if (cells.length > MAX_COUNTED_CELLS || !this.addTable(COUNTS, cells, table)) return false;
      this.lastCounts = { cells, at: (this.addresses.get(table) as number) >> 2 };
    }
    const { words, exports } = this.instance;
    const at = this.lastCounts.at + value - 1;
    if (value <= this.side) words[at] = Math.max(words[at], times);
    else exports.addDomain(this.put(cells), 0);
    return true;
  }
}

/** By key. Unrolling an automaton costs more than most searches, and there are few different clues. */
const diagrams = new Map<string, Int32Array>();
const MAX_KEPT_WORDS = 1_000_000;
let keptWords = 0;

function packedDiagramOf(automaton: Automaton, side: number): Int32Array {
  if (automaton.key === undefined) return packDiagram(automaton, side);
  const key = `${automaton.key} ${side} ${automaton.cells.length}`;
  let words = diagrams.get(key);
  if (words) return words;
  if (keptWords > MAX_KEPT_WORDS) diagrams.clear();
  words = packDiagram(automaton, side);
  keptWords = (diagrams.size > 0 ? keptWords : 0) + words.length + 100;
  diagrams.set(key, words);
  return words;
}

/** As `enforceAutomaton` in assembly/propagators.ts reads it. */
function packDiagram(automaton: Automaton, side: number): Int32Array {
  const { cells } = automaton;
  const values = range(side).map((index) => index + 1);
  const layers = [
    ...unroll(
      automaton,
      cells.map(() => values),
    ),
    [[]],
  ];
  let end = 0;
  const starts = layers.map((nodes) =>
    nodes.map((edges) => {
      end += edges.length + 1;
      return end - edges.length - 1;
    }),
  );
  return Int32Array.from(
    layers.flatMap((nodes, place) =>
      nodes.flatMap((edges) => [
        ...edges.map((edge) => maskOf(edge.values) | (starts[place + 1][edge.target] << 16)),
        0,
      ]),
    ),
  );
}
