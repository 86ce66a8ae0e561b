import type { Budget } from '../../../core/budget.ts';
import { candidateOf, type Graph, isOn, off, on, opposite } from './graph.ts';
import type { Argument, Reason } from './narrate.ts';
import { findPatterns } from './patterns.ts';

/** What a branch may use. */
export interface Reach {
  /** Links inside a cell. Without them, a branch keeps to one value. */
  inCells: boolean;
  /** It remembers what it has turned off, so a cell or house may come down to one choice on the way. */
  isDynamic: boolean;
  usesPatterns: boolean;
}

const ASSUMED = -1;
const BY_PATTERN = -2;
const BLOCK_LENGTH = 16_384;

/** All that follows from one assumption, up to the first contradiction. */
export interface Branch {
  /** In the order found, from the assumption. */
  nodes: number[];
  /** By node: 0 if it was not reached, a constant above, or 1 more than an on-node's choice or an off-node's parent. */
  causes: Int16Array;
  patterns: Map<number, Reason> | undefined;
  /** The node, not among `nodes`, that contradicted one of them, or -1. */
  contradiction: number;
}

/** Follows assumptions through a graph, breadth first and on-nodes first. Each node keeps its first derivation. */
export class Brancher {
  readonly graph: Graph;
  private readonly reach: Reach;
  private readonly budget: Budget;
  /** By choice, how many members are not off, and then the sum of their numbers, which names the last one. */
  private readonly untouched: Int32Array;
  private readonly left: Int32Array;
  private readonly waiting: Int16Array;
  private readonly counted: Int32Array;
  private counts = 0;
  /** The nodes of the branch that is being followed. */
  private readonly queue: number[] = [];
  private queued = 0;
  private block = new Int16Array(0);
  private spare = 0;

  constructor(graph: Graph, reach: Reach, budget: Budget) {
    this.graph = graph;
    this.reach = reach;
    this.budget = budget;
    this.untouched = new Int32Array(2 * graph.choices.length);
    for (const { id, members } of graph.choices) {
      this.untouched[2 * id] = members.length;
      for (const member of members) this.untouched[2 * id + 1] += member;
    }
    this.left = this.untouched.slice();
    this.waiting = new Int16Array(2 * graph.marks.length + 1);
    this.counted = new Int32Array(2 * graph.marks.length);
  }

  /** Whether anything can follow from a candidate's being off. */
  hasConsequences(candidate: number): boolean {
    return this.reach.usesPatterns || this.graph.choicesOf[candidate].some(({ members }) => members.length === 2);
  }

  follow(assumption: number): Branch {
    const { queue } = this;
    const branch: Branch = { nodes: queue, causes: this.blankCauses(), patterns: undefined, contradiction: -1 };
    if (this.reach.isDynamic) this.left.set(this.untouched);
    this.queued = 0;
    this.add(branch, assumption, ASSUMED);
    for (let nextOn = 0, nextOff = 0; branch.contradiction < 0; ) {
      if (nextOn < this.queued) {
        const node = queue[nextOn++];
        if (isOn(node)) this.turnOffRivals(branch, node);
      } else if (nextOff < this.queued) {
        const node = queue[nextOff++];
        if (!isOn(node)) this.turnOnLast(branch, candidateOf(node));
      } else if (!this.reach.usesPatterns || !this.applyPatterns(branch)) break;
    }
    branch.nodes = queue.slice(0, this.queued);
    this.budget.spend(30 + 2 * this.queued + (this.counted.length >> 5));
    return branch;
  }

  /** Cut from a block, since making each array by itself costs more than following most branches. */
  private blankCauses(): Int16Array {
    const { length } = this.counted;
    if (this.spare < length) {
      this.block = new Int16Array(Math.max(length, BLOCK_LENGTH));
      this.spare = this.block.length;
    }
    this.spare -= length;
    return this.block.subarray(this.spare, this.spare + length);
  }

  /** False if the node contradicts the branch. */
  private add(branch: Branch, node: number, cause: number): boolean {
    const { causes } = branch;
    if (causes[node] !== 0) return true;
    causes[node] = cause;
    if (causes[opposite(node)] === 0) this.queue[this.queued++] = node;
    else branch.contradiction = node;
    return branch.contradiction < 0;
  }

  private turnOffRivals(branch: Branch, node: number): void {
    const candidate = candidateOf(node);
    if (this.reach.inCells) {
      const { members } = this.graph.choicesOf[candidate][0];
      for (let place = 0; place < members.length; place++) {
        if (members[place] !== candidate && !this.add(branch, off(members[place]), node + 1)) return;
      }
    }
    const rivals = this.graph.rivals[candidate];
    for (let place = 0; place < rivals.length; place++) if (!this.add(branch, off(rivals[place]), node + 1)) return;
  }

  private turnOnLast(branch: Branch, candidate: number): void {
    const { left, reach } = this;
    const choices = this.graph.choicesOf[candidate];
    for (let place = reach.inCells ? 0 : 1; place < choices.length; place++) {
      const { id } = choices[place];
      if (left[2 * id] === 2 && !this.add(branch, on(left[2 * id + 1] - candidate), id + 1)) return;
      if (!reach.isDynamic) continue;
      left[2 * id]--;
      left[2 * id + 1] -= candidate;
    }
  }

  private applyPatterns(branch: Branch): boolean {
    const { causes } = branch;
    const before = this.queued;
    const isOpen = (candidate: number) => causes[off(candidate)] === 0;
    this.budget.spend(10 * this.graph.choices.length);
    findPatterns(this.graph, (choice) => this.left[2 * choice.id], isOpen).every(([candidate, reason]) => {
      branch.patterns ??= new Map();
      if (isOpen(candidate)) branch.patterns.set(off(candidate), reason);
      return this.add(branch, off(candidate), BY_PATTERN);
    });
    return this.queued > before;
  }

  /** How many nodes a node rests on, with itself and the assumption. The count may stop once it passes `most`. */
  sizeOf({ causes, patterns }: Branch, end: number, most: number): number {
    const { waiting, counted } = this;
    const stamp = ++this.counts;
    let size = 0;
    const count = (node: number) => {
      if (counted[node] === stamp) return;
      counted[node] = stamp;
      waiting[size++] = node;
    };
    count(end);
    for (let head = 0; head < size && size <= most; head++) {
      const node = waiting[head];
      const cause = causes[node];
      if (cause === BY_PATTERN) patterns?.get(node)?.parents.forEach(count);
      else if (cause === ASSUMED) continue;
      else if (!isOn(node)) count(cause - 1);
      else for (const member of this.graph.choices[cause - 1].members) if (on(member) !== node) count(off(member));
    }
    this.budget.spend(2 + size);
    return size;
  }

  argumentOf({ nodes, causes, patterns }: Branch, ends: number[]): Argument {
    const reasonFor = (node: number): Reason => {
      if (!isOn(node)) return patterns?.get(node) ?? { parents: [causes[node] - 1] };
      const choice = this.graph.choices[causes[node] - 1];
      return { choice, parents: choice.members.filter((member) => on(member) !== node).map(off) };
    };
    return { assumption: nodes[0], ends, reasonFor };
  }
}
