// Alternating inference chains: X-chains, XY-chains and their mixtures.
//
// A candidate that is on turns off the others of its cell, its value in the cells that it sees, and what its clues forbid.
// One that is off turns on the other of a cell or house that has just two. If such links lead from a claim to its opposite, the claim is false
// (a chain). If they lead from "on" round to the same claim (a cycle), then all the claims on the way are true together or
// false together. So given an on-node and an off-node of one value, one of their cells holds it, and a cell that sees both
// does not.
import type { Budget } from '../../../core/budget.ts';
import { capitalised } from '../../../core/words.ts';
import { type Board, type Deduction, type Mark, toTenths, type Words } from '../../../model/deduction.ts';
import type { SudokuBoard, SudokuTechnique } from '../board.ts';
import { namesOf, type Strong, tellChain } from '../named-chains.ts';
import { wordsFor } from '../words.ts';
import { candidateOf, type Graph, graphOf, isOn, lengthBonus, off, on, opposite } from './graph.ts';
import { claim, type Derivation, narrate, type Shown } from './narrate.ts';

interface ChainType extends LinkKinds {
  cycleRating: number;
  chainRating?: number;
}

const X: ChainType = { inCells: false, inHouses: true, cycleRating: 6.5, chainRating: 6.6 };
const Y: ChainType = { inCells: true, inHouses: false, cycleRating: 6.5 };
const MIXED: ChainType = { inCells: true, inHouses: true, cycleRating: 7, chainRating: 7 };

interface Implied {
  links: Links;
  refuted: Set<number>;
  /** Where chains and cycles may start, if not anywhere. */
  only?: number;
}

interface Chain {
  form: ChainType;
  /** Not rounded: see `maxSize`. */
  rating: number;
  path: number[];
  /** Only a cycle has these. Its path does not repeat its start. */
  removed?: Mark[];
}

const byNode = (links: Links) => new Int16Array(links.length);

/** The largest size that would beat the best so far. The scale compares unrounded sums, so 6.6 + 0.1 beats 6.5 + 0.2. */
function maxSize(base: number | undefined, best: Chain | undefined): number {
  if (base === undefined) return 0;
  if (!best) return Infinity;
  for (let size = 4; ; size += 2) {
    const rating = base + lengthBonus(size);
    if (rating > best.rating || (rating === best.rating && size >= best.path.length)) return size - 2;
  }
}

/** The candidates outside a cycle's cells that are rivals of both an on-node and an off-node. */
function removedByCycle({ marks, rivals }: Graph, path: number[]): Mark[] {
  const removed: Mark[] = [];
  for (let place = 0; place < path.length; place += 2) {
    for (const rival of rivals[candidateOf(path[place])]) {
      let isOutside = true;
      for (let at = 0; isOutside && at < path.length; at++)
        isOutside = marks[candidateOf(path[at])].cell !== marks[rival].cell;
      for (let at = 1; isOutside && at < path.length; at += 2) {
        if (rivals[rival].includes(candidateOf(path[at])) && !removed.includes(marks[rival]))
          removed.push(marks[rival]);
      }
    }
  }
  return removed;
}

/** Searches breadth first from every node, and returns the best of what it finds and `best`. */
function search(
  graph: Graph,
  form: ChainType,
  { links, refuted, only }: Implied,
  best: Chain | undefined,
  budget: Budget,
): Chain | undefined {
  let [maxInCycle, maxInChain] = [maxSize(form.cycleRating, best), maxSize(form.chainRating, best)];
  // What a cycle removes is false by a chain too.
  if (refuted.size === 0 || Math.max(maxInCycle, maxInChain) < 4) return best;

  const [queue, parents, sizes] = [byNode(links), byNode(links), byNode(links)];
  // Each entry is the start that last marked it, plus 1, so that nothing has to be cleared.
  const [reached, closes] = [byNode(links), byNode(links)];
  const pathTo = (end: number, last: number) => {
    const path = new Array<number>(sizes[end] + 1);
    path[sizes[end]] = last;
    for (let place = sizes[end] - 1, node = end; place >= 0; place--, node = parents[node]) path[place] = node;
    return path;
  };
  const leadsTo = (earlier: number, end: number) => {
    let node = end;
    while (node !== earlier && sizes[node] > 1) node = parents[node];
    return node === earlier;
  };
  const keep = (base: number, path: number[], removed?: Mark[]) => {
    best = { form, rating: base + lengthBonus(path.length), path, removed };
    [maxInCycle, maxInChain] = [maxSize(form.cycleRating, best), maxSize(form.chainRating, best)];
  };

  for (let turn = 0; turn < links.length; turn++) {
    const start = opposite(turn);
    if (only !== undefined && start !== only) continue;
    const candidate = candidateOf(start);
    const partners = links[off(candidate)];
    const seeksChain = maxInChain > 0 && refuted.has(start);
    const seeksCycle = isOn(start) && partners.length > 0;
    if (!seeksChain && !seeksCycle) continue;
    const stamp = start + 1;
    // A chain ends at a node that refutes the start. A cycle ends at an off-node that turns the start on.
    for (const partner of partners) closes[opposite(partner)] = stamp;
    if (isOn(start) && seeksChain) {
      for (const other of graph.rivals[candidate]) closes[on(other)] = stamp;
      for (const other of linkedByClues(graph, form, candidate)) closes[on(other)] = stamp;
      if (form.inCells)
        for (const other of graph.choicesOf[candidate][0].members) if (other !== candidate) closes[on(other)] = stamp;
    }
    queue[0] = start;
    sizes[start] = 1;
    reached[start] = stamp;
    let end = 1;
    for (let head = 0; head < end; head++) {
      const node = queue[head];
      const size = sizes[node] + 1;
      if (!(seeksChain && size <= maxInChain) && !(seeksCycle && size <= maxInCycle)) break;
      const isEnd = closes[node] === stamp && isOn(node) === isOn(start);
      if (isEnd && size <= maxInChain) keep(form.chainRating as number, pathTo(node, opposite(start)));
      const mayClose = seeksCycle && head > 0 && isOn(node);
      const following = links[node];
      for (let place = 0; place < following.length; place++) {
        const next = following[place];
        if (mayClose && closes[next] === stamp && size <= maxInCycle && !leadsTo(next, node)) {
          const path = pathTo(node, next);
          const removed = removedByCycle(graph, path);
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

const linkingChoice = ({ choicesOf }: Graph, parent: number, node: number) =>
  choicesOf[candidateOf(node)].find(({ members }) => members.length === 2 && members.includes(candidateOf(parent)));

function derivationOf(graph: Graph, path: number[]): Derivation {
  const reasonFor = (node: number) => {
    const parent = path[path.indexOf(node) - 1];
    return { parents: [parent], choice: isOn(node) ? linkingChoice(graph, parent, node) : undefined };
  };
  return { assumption: path[0], ends: path.slice(-1), reasonFor };
}

/** A path's strong links, if each of its weak ones joins one value in cells that see each other, as in a named chain. */
function strongLinksOf(graph: Graph, path: number[]): Strong[] {
  const markAt = (place: number) => graph.marks[candidateOf(path[place])];
  const chain: Strong[] = [];
  for (let place = 1; place < path.length; place++) {
    const [from, to] = [markAt(place - 1), markAt(place)];
    if (isOn(path[place]))
      chain.push({ from: [from], to: [to], house: linkingChoice(graph, path[place - 1], path[place])?.house });
    else if (from.index !== to.index || !graph.board.sees(from.cell, to.cell)) return [];
  }
  return chain;
}

function toDeduction(graph: Graph, { form, rating, path, removed: byCycle }: Chain): Deduction {
  const { board } = graph;
  const [first, last] = [path[0], path[path.length - 1]].map((node) => graph.marks[candidateOf(node)]);
  const [placed, removed] = isOn(path[0]) ? [[], byCycle ?? [first]] : [[first], []];
  const explain = (): Words => {
    const say = wordsFor(board);
    const chain = strongLinksOf(graph, byCycle ? [...path, path[0]] : path);
    const pattern = namesOf(board, chain, removed).at(-1);
    if (pattern && !byCycle && removed.length > 0) return tellChain(board, chain, removed);
    const shown: Shown = { because: new Set(), links: [] };
    const told = capitalised(narrate(graph, derivationOf(graph, path), shown));
    if (byCycle) shown.links.push({ from: [last], to: [first], strong: true });
    const text = byCycle
      ? `${told}, so ${claim(graph, path[0])} again. These claims are all true or all false, ` +
        `so a cell loses a value if it sees one cell that "is" that value and one that "is not": ${say.removal(removed)}.`
      : `${told}. That contradicts the start, so ${removed.length > 0 ? say.removal(removed) : claim(graph, opposite(path[0]))}.`;
    return { text, because: [...shown.because], links: shown.links, pattern };
  };
  const again = (other: Board, budget: Budget) => {
    const fuller = graphOf(other as SudokuBoard, budget);
    if (!fuller) return undefined;
    const only = (isOn(path[0]) ? on : off)(fuller.numberOf(first.cell, first.index));
    const found = search(
      fuller,
      form,
      { links: linksOf(fuller, form), refuted: new Set([only]), only },
      undefined,
      budget,
    );
    return found && toDeduction(fuller, found);
  };
  return { rating: toTenths(rating), placed, removed, explain, again };
}

export const simpleChain: SudokuTechnique = {
  name: 'simple_chain',
  leastRating: 6.5,
  find(board, budget) {
    const graph = graphOf(board, budget);
    if (!graph) return undefined;
    const impliedBy = (form: ChainType): Implied => {
      const links = linksOf(graph, form);
      return { links, refuted: falseNodes(links, budget) };
    };
    const mixed = impliedBy(MIXED);
    if (mixed.refuted.size === 0) return undefined;
    let best: Chain | undefined;
    for (const form of [X, Y, MIXED])
      best = search(graph, form, form === MIXED ? mixed : impliedBy(form), best, budget);
    return best && toDeduction(graph, best);
  },
};

/** Which links turn a node on: those of a cell with two candidates, and those of a house with two places for a value. */
interface LinkKinds {
  inCells: boolean;
  inHouses: boolean;
}

type Links = (readonly number[])[];
const NONE: readonly number[] = [];

/** A chain that goes through a clue is a mixed one. */
const linkedByClues = ({ weakLinks }: Graph, { inCells, inHouses }: LinkKinds, candidate: number): readonly number[] =>
  inCells && inHouses && weakLinks[candidate] ? [...weakLinks[candidate].keys()] : NONE;

/** By node, the nodes that follow at once. An off-node that leads nowhere is left out. */
function linksOf(graph: Graph, form: LinkKinds): Links {
  const { choicesOf, rivals } = graph;
  const { inCells, inHouses } = form;
  const links = new Array<readonly number[]>(2 * choicesOf.length).fill(NONE);
  const gathered: number[] = [];
  for (let candidate = 0; candidate < choicesOf.length; candidate++) {
    let count = 0;
    for (const { house, members } of choicesOf[candidate]) {
      if (members.length !== 2 || !(house ? inHouses : inCells)) continue;
      const partner = on(members[0] + members[1] - candidate);
      if (count === 0 || gathered[count - 1] !== partner) gathered[count++] = partner;
    }
    if (count > 0) links[off(candidate)] = gathered.slice(0, count);
  }
  for (let candidate = 0; candidate < choicesOf.length; candidate++) {
    let count = 0;
    for (const other of inCells ? choicesOf[candidate][0].members : NONE) {
      if (other !== candidate && links[off(other)] !== NONE) gathered[count++] = off(other);
    }
    for (const other of rivals[candidate]) if (links[off(other)] !== NONE) gathered[count++] = off(other);
    for (const other of linkedByClues(graph, form, candidate)) {
      if (links[off(other)] !== NONE) gathered[count++] = off(other);
    }
    if (count > 0) links[on(candidate)] = gathered.slice(0, count);
  }
  return links;
}

/**
 * The nodes that lead to a contradiction, and so to their own opposites. All that follows from a safe node is safe, so
 * this takes few searches.
 */
function falseNodes(links: Links, budget: Budget): Set<number> {
  const [queue, reached, isSafe] = [byNode(links), byNode(links), byNode(links)];
  const found = new Set<number>();
  for (let start = 0; start < links.length; start++) {
    if (isSafe[start] || links[start].length === 0) continue;
    queue[0] = start;
    reached[start] = start + 1;
    let end = 1;
    let isFalse = false;
    for (let head = 0; head < end && !isFalse; head++) {
      const following = links[queue[head]];
      for (let place = 0; place < following.length; place++) {
        const next = following[place];
        if (reached[next] === start + 1) continue;
        isFalse ||= reached[opposite(next)] === start + 1;
        reached[next] = start + 1;
        queue[end++] = next;
      }
    }
    budget.spend(end);
    if (isFalse) found.add(start);
    else for (let place = 0; place < end; place++) isSafe[queue[place]] = 1;
  }
  return found;
}
