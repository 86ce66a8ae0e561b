import { filled } from '../../core/numbers.ts';
import type { Engine } from '../../core/portfolio.ts';
import { cagesOf, hasOnly, hasOnlyGroupsAndCages, type Model, perRules } from '../../model/model.ts';
import { areaSumsOf, type CellSum } from '../area-sums.ts';
import { unitsOf } from '../units.ts';
import { EXHAUSTED, FOUND, kernel, kernels } from './kernel.ts';

/** Longer equations cost more than they prune, unless their cells all differ. */
const MAX_CELLS = 7;

/** A sum of indexes, not of values. */
interface IndexSum extends CellSum {
  /** No two of its cells can hold the same value, and all are in `plus`. */
  isDistinct: boolean;
}

/**
 * The cages of a model whose values are consecutive, and the short equations that the 45 rule adds. The cages come
 * first, then the shortest, and there are at most `maxEquations`. Undefined if the cages alone are more.
 */
function findEquations(
  model: Model,
  differ: (a: number, b: number) => boolean,
  maxEquations: number,
): IndexSum[] | undefined {
  const cages = cagesOf(model).map(({ cells, total = 0 }) => ({ plus: cells, minus: [], total }));
  if (cages.length > maxEquations) return undefined;
  const isDistinct = ({ plus, minus }: CellSum) =>
    minus.length === 0 && plus.every((a) => plus.every((b) => a === b || differ(a, b)));
  const lengthOf = ({ plus, minus }: CellSum) => plus.length + minus.length;
  const implied = areaSumsOf(model).filter((sum) => lengthOf(sum) <= MAX_CELLS || isDistinct(sum));
  return [...cages, ...implied.sort((a, b) => lengthOf(a) - lengthOf(b))].slice(0, maxEquations).map((sum) => {
    const { plus, minus, total } = sum;
    const shift = (plus.length - minus.length) * (model.values[0] - 1);
    return { plus, minus, total: total - shift, isDistinct: isDistinct(sum) };
  });
}

/** What assembly/backtrack.ts has room for. */
const MAX_SIDE = 16;
const MAX_RULES = 256;
const WORDS_PER_CELL = 8;
const FIRST_MASKS = 5;

/**
 * The rules of a model, as the list of integers that assembly/backtrack.ts runs. In order:
 *
 * - The side; how many equations and rules there are; and where the rule starts and the peers are.
 * - From FIRST_MASKS, the candidates of each cell, which are left for the caller to fill in.
 * - The rules: equations, and then units. Each has whether its cells all differ, its total, how many cells it adds, how
 *   many it has, and those cells. Then for each cell comes a bit for each that has the same sign and must differ from it.
 * - Where each rule starts.
 * - For each cell, a bit for each of its peers, which cannot hold the same value.
 *
 * Null if the cages alone are too many.
 */
const programOf = perRules((model): number[] | null => {
  const side = model.values.length;
  const { groups, unitCount } = unitsOf(model);
  const peers = filled(WORDS_PER_CELL * side * side, 0);
  for (const group of groups) {
    for (const a of group) for (const b of group) if (a !== b) peers[WORDS_PER_CELL * a + (b >> 5)] |= 1 << b;
  }
  const differ = (a: number, b: number) => ((peers[WORDS_PER_CELL * a + (b >> 5)] >> b) & 1) === 1;
  const mustDiffer = (cells: readonly number[], shift: number) =>
    cells.map((a) => cells.reduce((bits, b, place) => bits | (+differ(a, b) << (shift + place)), 0));
  const equations = findEquations(model, differ, MAX_RULES - unitCount);
  if (!equations) return null;
  const units = groups.slice(0, unitCount).map((plus): IndexSum => ({ plus, minus: [], total: 0, isDistinct: true }));

  const program = filled(FIRST_MASKS + side * side, 0);
  const append = (items: readonly number[]) => program.push(...items) - items.length;
  const ruleStarts = [...equations, ...units].map(({ plus, minus, total, isDistinct }) => {
    const start = append([+isDistinct, total + (side + 1) * minus.length, plus.length, plus.length + minus.length]);
    program.push(...plus, ...minus, ...mustDiffer(plus, 0), ...mustDiffer(minus, plus.length));
    return start;
  });
  return Object.assign(program, [side, equations.length, ruleStarts.length, append(ruleStarts), append(peers)]);
});

const EFFORT_PER_CALL = 1000;
const WORK_PER_EFFORT = 4;
/** Above this side, clause learning is the faster unless there are sums. */
const MAX_PLAIN_SIDE = 9;

const hasSums = (model: Model) => !hasOnly(model, 'allDifferent');

/** It adds up indexes, which are the values less a constant only if those are consecutive. */
function accepts(model: Model): boolean {
  const { values } = model;
  if (kernel.accepts(model) || !hasOnlyGroupsAndCages(model)) return false;
  if (!hasSums(model)) return values.length <= MAX_PLAIN_SIDE;
  return values.length <= MAX_SIDE && values.every((value, index) => value === values[0] + index);
}

/** assembly/backtrack.ts, for killers and for small grids. */
export const backtracking: Engine<Model> = {
  name: 'backtracking',
  accepts,
  turn: (model) => (hasSums(model) && model.values.length <= MAX_PLAIN_SIDE ? 8_000_000 : 400_000),
  start(model, report, budget) {
    // The same whether or not the program is known already, so that answers repeat.
    budget.spend((hasSums(model) ? 10 : 0) * model.givens.length ** 2 + 4 * model.givens.length);
    const program = programOf(model);
    const instance = program && kernels.borrow();
    if (!program || !instance) return undefined;
    const { exports } = instance;
    const { givens, candidates, values } = model;
    const memory = new Int32Array(exports.memory.buffer, exports.program.value, exports.PROGRAM_LENGTH.value);
    memory.set(program);
    givens.forEach((given, cell) => {
      const marks = given === 0 ? candidates?.[cell] : [given];
      memory[FIRST_MASKS + cell] =
        marks?.reduce((mask, index) => mask | (1 << (index - 1)), 0) ?? (1 << values.length) - 1;
    });
    const solution = new Uint8Array(exports.memory.buffer, exports.solution.value, givens.length);
    exports.startSearch();
    return {
      advance(until) {
        while (budget.work < until) {
          const outcome = exports.advanceSearch(EFFORT_PER_CALL);
          if (outcome === FOUND) report(solution);
          if (outcome === EXHAUSTED) return true;
          budget.spend(WORK_PER_EFFORT * exports.effort.value);
        }
        return false;
      },
      close: () => kernels.giveBack(instance),
    };
  },
};
