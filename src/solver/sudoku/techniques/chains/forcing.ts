// Some cases cover every possibility: a candidate is on or off, a cell takes one of its candidates, or a value takes one of
// its places in a house. What follows from every case is true, and an assumption that leads to a contradiction is false.
// Nishio follows one value. Multiple chains use only the links that the board has already. Dynamic chains also use the
// links that appear as a branch turns candidates off, and at the top of the ladder simple patterns too.

import type { Budget } from '../../../core/budget.ts';
import { capitalised } from '../../../core/words.ts';
import type { Deduction, Mark } from '../../../model/deduction.ts';
import type { SudokuBoard, SudokuTechnique } from '../board.ts';
import { mayLoseAlone } from '../templates.ts';
import { wordsFor } from '../words.ts';
import { type Branch, type Powers, Prober } from './branch.ts';
import { type Choice, candidateOf, type Graph, graphOf, isOn, lengthBonus, off, on, opposite } from './graph.ts';
import { claim, concluding, narrate } from './narrate.ts';

/** In the order that breaks ties. */
const [BOTH_WAYS, CELL, HOUSE, CONTRADICTION] = [0, 1, 2, 3];

/** With clues the grid is open, and one link may take a dozen claims. So longer chains still rate below a trial. */
const [MAX_SIZE_WITH_CLUES, HARDEST_WITH_CLUES] = [200, 9.4];
/** For each claim in a chain through clues, so many more candidates are tried in the hope of a shorter one. */
const PATIENCE = 4;

const MAX_BYTES_KEPT = 32_000_000;

interface ForcingChain {
  size: number;
  form: number;
  branches: Branch[];
  conclusion: number;
  choice?: Choice;
  /** The candidate at whose turn it was found. */
  root: number;
}

/** The smallest argument that some powers allow, at the turn of any candidate or `only` of one. */
function search(prober: Prober, powers: Powers, budget: Budget, since: number, only?: Mark): ForcingChain | undefined {
  const { board, marks, choicesOf, numberOf } = prober.graph;
  const { inCells, isDynamic } = powers;
  // Two cases by the links of the board make a simple chain.
  const fewestCases = isDynamic ? 2 : 3;
  const limit = prober.clues ? MAX_SIZE_WITH_CLUES : Infinity;
  let best: ForcingChain | undefined;
  let root = 0;
  const maxSize = (form: number) => (best ? best.size - (form < best.form ? 0 : 1) : limit);

  let kept: (Branch | undefined)[] = [];
  let bytesKept = 0;
  function ifOn(candidate: number): Branch {
    let branch = kept[candidate];
    if (branch) return branch;
    if (bytesKept > MAX_BYTES_KEPT) [kept, bytesKept] = [[], 0];
    branch = prober.follow(on(candidate));
    kept[candidate] = branch;
    bytesKept += 2 * branch.causes.length + 12 * branch.nodes.length;
    return branch;
  }

  function casesIn({ members }: Choice): Branch[] {
    const branches: Branch[] = [];
    for (const member of members) branches.push(ifOn(member));
    return branches;
  }

  function tryContradiction(branch: Branch): void {
    if (branch.contradiction < 0) return;
    const most = maxSize(CONTRADICTION);
    const size =
      prober.sizeOf(branch, branch.contradiction, most) + prober.sizeOf(branch, opposite(branch.contradiction), most);
    if (size <= most)
      best = { size, form: CONTRADICTION, branches: [branch], conclusion: opposite(branch.nodes[0]), root };
  }

  /** Where only contradictions count, nothing in a branch that has none need be assumed in its turn. */
  const isSafe = new Uint8Array(2 * marks.length);
  function probe(node: number): void {
    if (isSafe[node]) return;
    const branch = prober.follow(node);
    if (branch.contradiction >= 0) tryContradiction(branch);
    else for (const reached of branch.nodes) isSafe[reached] = 1;
  }

  function tryCases(form: number, branches: Branch[], choice?: Choice): void {
    const common = commonNodes(branches);
    budget.spend(branches[0].nodes.length >> 1);
    for (const conclusion of common) {
      const most = maxSize(form);
      let size = 0;
      for (const branch of branches) if (size <= most) size += prober.sizeOf(branch, conclusion, most - size);
      if (size <= most) best = { size, form, branches, conclusion, choice, root };
    }
  }

  // With clues, branches are slow to follow. So the search goes on from where the last ended, and stops soon after a find.
  const first = only ? numberOf(only.cell, only.index) : ((board.cache.get(powers) as number | undefined) ?? 0);
  let sinceFind = 0;
  for (let tried = 0; tried < (only ? 1 : marks.length); tried++) {
    const candidate = (first + tried) % marks.length;
    root = candidate;
    if (prober.clues && best && ++sinceFind > PATIENCE * best.size) {
      board.cache.set(powers, candidate - sinceFind + marks.length);
      break;
    }
    const choices = choicesOf[candidate];
    const cell = choices[0];
    if (cell.members.length < fewestCases) continue;
    // Nishio.
    if (!inCells) {
      if (mayLoseAlone(board, marks[candidate].index, budget, since))
        for (const node of [on(candidate), off(candidate)]) probe(node);
      continue;
    }
    if (isDynamic) {
      tryContradiction(ifOn(candidate));
      if (prober.hasConsequences(candidate)) {
        const ifOff = prober.follow(off(candidate));
        tryContradiction(ifOff);
        if (cell.members.length > 2) tryCases(BOTH_WAYS, [ifOn(candidate), ifOff]);
      }
    }
    for (const choice of choices) {
      if (choice.house && choice.members[0] === candidate && choice.members.length >= fewestCases)
        tryCases(HOUSE, casesIn(choice), choice);
    }
    if (cell.members.at(-1) === candidate) tryCases(CELL, casesIn(cell), cell);
  }
  return best;
}

/** On-nodes first, each kind in the order of the first branch. */
function commonNodes(branches: Branch[]): number[] {
  const common: number[] = [];
  for (const node of branches[0].nodes) {
    let next = 1;
    while (next < branches.length && branches[next].causes[node] !== 0 && branches[next].contradiction !== node) next++;
    if (next === branches.length) common.push(node);
  }
  return common.length < 2 ? common : [...common.filter(isOn), ...common.filter((node) => !isOn(node))];
}

function casesOf({ board, marks }: Graph, { house, members }: Choice): string {
  const say = wordsFor(board);
  const { cell, index } = marks[members[0]];
  if (!house) return `${say.cell(cell)} is ${say.values(board.marks[cell], 'or')}`;
  return `in ${house.name}, ${say.value(index)} fits only in ${say.cells(board.cellsFor(house, index), 'or')}`;
}

function toDeduction(prober: Prober, base: number, found: ForcingChain): Deduction | undefined {
  const { graph } = prober;
  const { size, form, branches, conclusion, choice } = found;
  const rating = Math.min(base + lengthBonus(size), prober.clues ? HARDEST_WITH_CLUES : Infinity);
  return concluding(graph, rating, conclusion, (result, shown) => {
    const tell = (branch: Branch, ends: number[]) => narrate(graph, prober.derivationOf(branch, ends), shown);
    if (form === CONTRADICTION) {
      const { contradiction } = branches[0];
      const both = `${claim(graph, on(candidateOf(contradiction)))} and is not`;
      return `${capitalised(tell(branches[0], [opposite(contradiction), contradiction]))}. It cannot be that ${both}, so ${result}.`;
    }
    const cases = branches.map((branch, place) => `(${place + 1}) ${tell(branch, [conclusion])}`).join('; ');
    const premise = choice ? casesOf(graph, choice) : `either ${claim(graph, branches[0].nodes[0])} or it is not`;
    const ending = isOn(conclusion) ? result : `${claim(graph, conclusion)}, so ${result}`;
    return `${choice && !choice.house ? premise : capitalised(premise)}: ${cases}. In every case ${ending}.`;
  });
}

/** From a puzzle's first dynamic chain through clues, a few seconds' work. After that, each search gets only a little. */
const [ALLOWANCE, LEAST_ALLOWANCE] = [250_000_000, 4_000_000];

function allowanceOf(board: SudokuBoard, { work }: Budget): number {
  const end = board.kept(allowanceOf, 0, 0, () => work + ALLOWANCE);
  return Math.max(end - work, LEAST_ALLOWANCE);
}

function forcing(name: string, leastRating: number, powers: Powers): SudokuTechnique {
  function deduce(board: SudokuBoard, budget: Budget, since: number, only?: Mark): Deduction | undefined {
    const graph = graphOf(board, budget);
    if (!graph) return undefined;
    const prober = new Prober(graph, powers, budget);
    const run = () => search(prober, powers, budget, since, only);
    const found = prober.clues ? budget.attempt(allowanceOf(board, budget), run) : run();
    const deduction = found && toDeduction(prober, leastRating, found);
    if (deduction) deduction.again = (other) => deduce(other as SudokuBoard, budget, 0, graph.marks[found.root]);
    return deduction;
  }
  return { name, leastRating, find: (board, budget, since) => deduce(board, budget, since) };
}

export const nishio = forcing('nishio', 7.5, { inCells: false, isDynamic: true, usesPatterns: false });
export const multipleChains = forcing('multiple_chains', 8, { inCells: true, isDynamic: false, usesPatterns: false });
export const dynamicChains = forcing('dynamic_chains', 8.5, { inCells: true, isDynamic: true, usesPatterns: false });
export const patternChains = forcing('dynamic_chains_with_patterns', 9, {
  inCells: true,
  isDynamic: true,
  usesPatterns: true,
});
