import type { Budget } from '../../../core/budget.ts';
import { type Graph, off, on, opposite } from './graph.ts';

/** Which links turn a node on: those of a cell with two candidates, and those of a house with two places for a value. */
export interface Strong {
  inCells: boolean;
  inHouses: boolean;
}

export type Links = (readonly number[])[];
const NONE: readonly number[] = [];

/** By node, the nodes that follow at once. An off-node that leads nowhere is left out. */
export function linksOf({ choicesOf, rivals }: Graph, { inCells, inHouses }: Strong): Links {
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
    if (count > 0) links[on(candidate)] = gathered.slice(0, count);
  }
  return links;
}

/**
 * The nodes that lead to a contradiction, and so to their own opposites. All that follows from a safe node is safe, so
 * this takes few searches.
 */
export function falseNodes(links: Links, budget: Budget): Set<number> {
  const [queue, reached, isSafe] = [0, 1, 2].map(() => new Int16Array(links.length));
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
