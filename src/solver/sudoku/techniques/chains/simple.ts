// A candidate that is on turns off the others of its cell, and its value in the cells that it sees. One that is off turns
// on the other of a cell or house that has just two. If such links lead from a claim to its opposite, the claim is false
// (a chain). If they lead from "on" round to the same claim (a cycle), then all the claims on the way are true together or
// false together. Either way, of an on-node and an off-node with one value one cell holds it, and a cell that sees both does not.
import type { Budget } from '../../../core/budget.ts';
import type { Deduction, Mark } from '../../../explain/deduction.ts';
import type { SudokuTechnique } from '../board.ts';
import { removing } from '../deductions.ts';
import { capitalised, wordsFor } from '../words.ts';
import { candidateOf, type Graph, graphOf, isOn, lengthBonus, off, on, opposite } from './graph.ts';
import { type Argument, concluding, narrate } from './narrate.ts';

interface Form {
  /** Which links turn a node on. */
  inCells: boolean;
  inHouses: boolean;
  cycleRating: number;
  chainRating?: number;
}

/** X, Y and mixed, in the order that breaks ties. */
const FORMS: Form[] = [
  { inCells: false, inHouses: true, cycleRating: 6.5, chainRating: 6.6 },
  { inCells: true, inHouses: false, cycleRating: 6.5 },
  { inCells: true, inHouses: true, cycleRating: 7, chainRating: 7 },
];

interface Found {
  /** Not rounded: see `mostSize`. */
  rating: number;
  path: number[];
  /** Only a cycle has these. Its path does not repeat its start. */
  removed?: Mark[];
}

/** By node, the nodes that follow at once. An off-node that leads nowhere is left out. */
function linksOf({ choicesOf, rivals }: Graph, { inCells, inHouses }: Form): number[][] {
  const links: number[][] = [];
  for (const [candidate, choices] of choicesOf.entries()) {
    const partners: number[] = [];
    for (const { house, members } of choices) {
      if (members.length === 2 && (house ? inHouses : inCells)) partners.push(on(members[0] + members[1] - candidate));
    }
    links.push(partners, []);
  }
  for (const [candidate, choices] of choicesOf.entries()) {
    const next = links[on(candidate)];
    if (inCells)
      for (const other of choices[0].members)
        if (other !== candidate && links[off(other)].length > 0) next.push(off(other));
    for (const other of rivals[candidate]) if (links[off(other)].length > 0) next.push(off(other));
  }
  return links;
}

/** The largest size that would beat the best so far. The scale compares unrounded sums, so 6.6 + 0.1 beats 6.5 + 0.2. */
function mostSize(base: number | undefined, best: Found | undefined): number {
  if (base === undefined) return 0;
  if (!best) return Infinity;
  for (let size = 4; ; size += 2) {
    const rating = base + lengthBonus(size);
    if (rating > best.rating || (rating === best.rating && size >= best.path.length)) return size - 2;
  }
}

function removedByCycle({ board, marks }: Graph, path: number[]): Mark[] {
  const cells = path.map((node) => marks[candidateOf(node)].cell);
  const removed: Mark[] = [];
  for (let place = 0; place < path.length; place += 2) {
    const { cell, index } = marks[candidateOf(path[place])];
    for (const peer of board.layout.peers[cell]) {
      if (!board.allows(peer, index) || cells.includes(peer)) continue;
      const seesOff = path.some(
        (node, at) => !isOn(node) && marks[candidateOf(node)].index === index && board.sees(peer, cells[at]),
      );
      if (seesOff && !removed.some((mark) => mark.cell === peer && mark.index === index))
        removed.push({ cell: peer, index });
    }
  }
  return removed;
}

/** Searches breadth first from every node, and returns the best of what it finds and `best`. */
function search(graph: Graph, form: Form, best: Found | undefined, budget: Budget): Found | undefined {
  let [mostInCycle, mostInChain] = [mostSize(form.cycleRating, best), mostSize(form.chainRating, best)];
  if (Math.max(mostInCycle, mostInChain) < 4) return best;
  const links = linksOf(graph, form);
  const [queue, parents, sizes] = [0, 1, 2].map(() => new Int16Array(links.length));
  // Each entry is the start that last marked it, plus 1, so that nothing has to be cleared.
  const [reached, closes] = [0, 1].map(() => new Int16Array(links.length));
  const pathTo = (end: number, last: number) => {
    const path = [last, end];
    while (sizes[path[path.length - 1]] > 1) path.push(parents[path[path.length - 1]]);
    return path.reverse();
  };
  const keep = (base: number, path: number[], removed?: Mark[]) => {
    best = { rating: base + lengthBonus(path.length), path, removed };
    [mostInCycle, mostInChain] = [mostSize(form.cycleRating, best), mostSize(form.chainRating, best)];
  };

  for (let turn = 0; turn < links.length; turn++) {
    const start = opposite(turn);
    const candidate = candidateOf(start);
    const partners = links[off(candidate)];
    if (partners.length === 0 && (!isOn(start) || form.chainRating === undefined)) continue;
    if (!isOn(start) && form.chainRating === undefined) continue;
    const stamp = start + 1;
    // A chain ends at a node that refutes the start. A cycle ends at an off-node that turns the start on.
    for (const partner of partners) closes[opposite(partner)] = stamp;
    if (isOn(start)) {
      for (const other of graph.rivals[candidate]) closes[on(other)] = stamp;
      if (form.inCells)
        for (const other of graph.choicesOf[candidate][0].members) if (other !== candidate) closes[on(other)] = stamp;
    }
    const seeksCycle = isOn(start) && partners.length > 0;
    queue[0] = start;
    sizes[start] = 1;
    reached[start] = stamp;
    let end = 1;
    for (let head = 0; head < end; head++) {
      const node = queue[head];
      const size = sizes[node] + 1;
      if (size > mostInChain && (size > mostInCycle || !seeksCycle)) break;
      const isEnd = closes[node] === stamp && isOn(node) === isOn(start);
      if (isEnd && size <= mostInChain) keep(form.chainRating as number, pathTo(node, opposite(start)));
      const mayClose = seeksCycle && head > 0 && isOn(node);
      const following = links[node];
      for (let place = 0; place < following.length; place++) {
        const next = following[place];
        if (mayClose && closes[next] === stamp && size <= mostInCycle) {
          const path = pathTo(node, next);
          const removed = path.indexOf(next) < size - 1 ? [] : removedByCycle(graph, path);
          budget.spend(size * graph.board.side);
          if (removed.length > 0) keep(form.cycleRating, path, removed);
        }
        if (reached[next] === stamp) continue;
        reached[next] = stamp;
        parents[next] = node;
        sizes[next] = size;
        queue[end++] = next;
      }
    }
    budget.spend(5 + end);
  }
  return best;
}

function argumentOf({ choicesOf }: Graph, path: number[]): Argument {
  const reasonFor = (node: number) => {
    const parent = path[path.indexOf(node) - 1];
    const linking = choicesOf[candidateOf(node)].filter(
      ({ members }) => members.length === 2 && members.includes(candidateOf(parent)),
    );
    return { parents: [parent], choice: isOn(node) ? linking[0] : undefined };
  };
  return { assumption: path[0], ends: path.slice(-1), reasonFor };
}

function toDeduction(graph: Graph, { rating, path, removed }: Found): Deduction | undefined {
  const tell = (because: Set<Mark>) => capitalised(narrate(graph, argumentOf(graph, path), because));
  if (!removed) {
    return concluding(
      graph,
      'simple_chain',
      rating,
      opposite(path[0]),
      (result, because) => `${tell(because)}. That contradicts the start, so ${result}.`,
    );
  }
  return removing('simple_chain', rating, removed, () => {
    const say = wordsFor(graph.board);
    const because = new Set<Mark>();
    const { cell, index } = graph.marks[candidateOf(path[0])];
    const text =
      `${tell(because)}, which makes ${say.cell(cell)} ${say.value(index)} again. These claims are all true or all false, ` +
      `so a cell loses a value if it sees one cell that "is" that value and one that "is not": ${say.removal(removed)}.`;
    return { text, because: [...because] };
  });
}

export const simpleChain: SudokuTechnique = {
  name: 'simple_chain',
  leastRating: 6.5,
  find(board, budget) {
    const graph = graphOf(board, budget);
    if (!graph) return undefined;
    let best: Found | undefined;
    for (const form of FORMS) best = search(graph, form, best, budget);
    return best && toDeduction(graph, best);
  },
};
