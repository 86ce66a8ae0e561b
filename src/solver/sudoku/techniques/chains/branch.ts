import type { Budget } from '../../../core/budget.ts';
import type { Mark } from '../../../model/deduction.ts';
import type { SudokuBoard } from '../board.ts';
import { byCellOf, type Clue, cluesOf, lacking } from '../clues/clue.ts';
import { narrow } from '../clues/narrow.ts';
import { totalsOf } from '../clues/totals.ts';
import { isStraight } from '../geometry.ts';
import { type Bits, both, either, has, isSingle, least, membersOf, only, sizeOf } from '../sets.ts';
import { wordsFor } from '../words.ts';
import { changesBehind, type Holds } from './clue-links.ts';
import { type Choice, candidateOf, type Graph, isOn, off, on, opposite } from './graph.ts';
import type { Derivation, Reason } from './narrate.ts';

/** What a branch may use. */
export interface Powers {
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

/** Why a clue rules out some values of a cell in a branch. What that rests on is worked out only if it is asked for. */
class ClueReason implements Reason {
  private needed: number[] | undefined;

  constructor(
    readonly clue: Clue,
    private readonly findParents: () => number[],
    readonly pattern?: () => string,
  ) {}

  get parents(): number[] {
    this.needed ??= this.findParents();
    return this.needed;
  }
}

/** Probing: follows assumptions through a graph, breadth first and on-nodes first. Each node keeps its first derivation. */
export class Prober {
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
  /** For a dynamic chain with clues: by cell, its clues, and what it may hold after the first `noted` nodes. */
  readonly clues: Clue[][] | undefined;
  private options: Bits[] = [];
  private noted = 0;
  /** The clues that have changed since they were asked which values they need. */
  private readonly unasked = new Set<Clue>();

  constructor(
    readonly graph: Graph,
    private readonly powers: Powers,
    private readonly budget: Budget,
  ) {
    this.untouched = new Int32Array(2 * graph.choices.length);
    for (const { id, members } of graph.choices) {
      this.untouched[2 * id] = members.length;
      for (const member of members) this.untouched[2 * id + 1] += member;
    }
    const { board } = graph;
    const { short } = cluesOf(board.model);
    if (short.length > 0 && powers.isDynamic && powers.inCells) {
      this.clues = byCellOf(board.model, powers.usesPatterns ? [...short, ...totalsOf(board, budget)] : short);
    }
    this.left = this.untouched.slice();
    this.waiting = new Int16Array(2 * graph.marks.length + 1);
    this.counted = new Int32Array(2 * graph.marks.length);
  }

  /** Whether anything can follow from a candidate's being off. */
  hasConsequences(candidate: number): boolean {
    if (this.clues?.[this.graph.marks[candidate].cell].length) return true;
    return this.powers.usesPatterns || this.graph.choicesOf[candidate].some(({ members }) => members.length === 2);
  }

  follow(assumption: number): Branch {
    const { queue } = this;
    const branch: Branch = { nodes: queue, causes: this.blankCauses(), patterns: undefined, contradiction: -1 };
    if (this.powers.isDynamic) this.left.set(this.untouched);
    this.queued = this.noted = 0;
    this.add(branch, assumption, ASSUMED);
    for (let nextOn = 0, nextOff = 0; branch.contradiction < 0; ) {
      if (nextOn < this.queued) {
        const node = queue[nextOn++];
        if (isOn(node)) this.turnOffRivals(branch, node);
      } else if (nextOff < this.queued) {
        const node = queue[nextOff++];
        if (!isOn(node)) this.turnOnLast(branch, candidateOf(node));
      } else if (!this.lookFurther(branch)) break;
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
    if (this.powers.inCells) {
      const { members } = this.graph.choicesOf[candidate][0];
      for (let place = 0; place < members.length; place++) {
        if (members[place] !== candidate && !this.add(branch, off(members[place]), node + 1)) return;
      }
    }
    const rivals = this.graph.rivals[candidate];
    for (let place = 0; place < rivals.length; place++) if (!this.add(branch, off(rivals[place]), node + 1)) return;
    const linked = this.powers.inCells && this.graph.weakLinks[candidate];
    if (!linked) return;
    this.budget.spend(linked.size);
    for (const other of linked.keys()) if (!this.add(branch, off(other), node + 1)) return;
  }

  private turnOnLast(branch: Branch, candidate: number): void {
    const { left, powers } = this;
    const choices = this.graph.choicesOf[candidate];
    for (let place = powers.inCells ? 0 : 1; place < choices.length; place++) {
      const { id } = choices[place];
      if (left[2 * id] === 2 && !this.add(branch, on(left[2 * id + 1] - candidate), id + 1)) return;
      if (!powers.isDynamic) continue;
      left[2 * id]--;
      left[2 * id + 1] -= candidate;
    }
  }

  /** For a branch whose plain links have run out. False if nothing more follows. */
  private lookFurther(branch: Branch): boolean {
    if (this.clues && this.applyClues(branch, this.clues)) return true;
    return this.powers.usesPatterns && (this.applyPatterns(branch) || (!!this.clues && this.pointFromClues(branch)));
  }

  /** Narrows each clue whose cells have lost candidates since the last time. False if nothing comes of it. */
  private applyClues(branch: Branch, byCell: Clue[][]): boolean {
    const { board, marks } = this.graph;
    if (this.noted === 0) {
      this.options = board.marks.map((set, cell) => set || only(board.placed[cell]));
      this.unasked.clear();
    }
    const touched = new Set<Clue>();
    for (; this.noted < this.queued; this.noted++) {
      const node = this.queue[this.noted];
      if (isOn(node)) continue;
      const { cell, index } = marks[candidateOf(node)];
      this.options[cell] -= only(index);
      for (const clue of byCell[cell]) touched.add(clue);
    }
    this.budget.spend(25 * touched.size);
    for (const clue of touched) {
      if (this.powers.usesPatterns) this.unasked.add(clue);
      const options = clue.cells.map((cell) => this.options[cell]);
      const left = narrow(clue, options, this.budget);
      // A clue that cannot be met takes every value from one of its cells, which is a contradiction.
      const victim = left ? -1 : narrowestBlank(board, clue, options);
      for (let place = 0; place < options.length; place++) {
        const lost = left ? options[place] - left[place] : place === victim ? options[place] : 0;
        if (lost === 0) continue;
        const holds = (some: Bits[]) => both(narrow(clue, some, this.budget)?.[place] ?? 0, lost) === 0;
        const marks = membersOf(lost).map((index) => ({ cell: clue.cells[place], index }));
        if (!this.turnOffBy(branch, clue, options, holds, marks)) return true;
      }
      if (!left) break;
    }
    return this.queued > this.noted;
  }

  /** A value that a clue needs leaves the cells that see all its places there. */
  private pointFromClues(branch: Branch): boolean {
    const { board } = this.graph;
    for (const clue of this.unasked) {
      const options = clue.cells.map((cell) => this.options[cell]);
      for (const index of membersOf(options.reduce(either))) {
        const holders = clue.cells.filter((_, place) => has(options[place], index));
        this.budget.spend(6 * board.side);
        const seen = board.seenByAll(holders, index).filter(({ cell }) => has(this.options[cell], index));

        const holds = (some: Bits[]) => !narrow(clue, lacking(clue, some, holders, index), this.budget);
        if (seen.length === 0 || !holds(options)) continue;
        const tell = () => `${clue.rule.name} has its ${index} in ${wordsFor(board).cells(holders, 'or')}`;
        if (!this.turnOffBy(branch, clue, options, holds, seen, tell)) return true;
      }
    }
    this.unasked.clear();
    return this.queued > this.noted;
  }

  /** Turns off some marks because something `holds` of a clue with these options. False at a contradiction. */
  private turnOffBy(branch: Branch, clue: Clue, options: Bits[], holds: Holds, marks: Mark[], tell?: () => string) {
    const { board, numberOf } = this.graph;
    const findParents = () =>
      changesBehind(board, clue, options, holds).flatMap(({ cell, left, gone }) => {
        const held = gone !== 0 && isSingle(left) && on(numberOf(cell, least(left)));
        return held && branch.causes[held] !== 0 ? held : membersOf(gone).map((index) => off(numberOf(cell, index)));
      });
    const reason = new ClueReason(clue, findParents, tell);
    return marks.every(({ cell, index }) => {
      const node = off(numberOf(cell, index));
      branch.patterns ??= new Map();
      if (branch.causes[node] === 0) branch.patterns.set(node, reason);
      return this.add(branch, node, BY_PATTERN);
    });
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

  derivationOf({ nodes, causes, patterns }: Branch, ends: number[]): Derivation {
    const reasonFor = (node: number): Reason => {
      if (!isOn(node)) return patterns?.get(node) ?? { parents: [causes[node] - 1] };
      const choice = this.graph.choices[causes[node] - 1];
      return { choice, parents: choice.members.filter((member) => on(member) !== node).map(off) };
    };
    return { assumption: nodes[0], ends, reasonFor };
  }
}

function narrowestBlank({ placed }: SudokuBoard, { cells }: Clue, options: Bits[]): number {
  const sizes = cells.map((cell, place) => (placed[cell] === 0 ? sizeOf(options[place]) : Infinity));
  return sizes.indexOf(Math.min(...sizes));
}

// The patterns that a stalled branch may use. Each has one or two choices, the bases, whose open members all lie in as many
// other choices, the covers. The bases then supply the true member of each cover, and the covers' other members are off.
// One base is pointing or claiming. Two are a hidden pair, a naked pair or an X-wing.

const [LOCKED, HIDDEN_PAIR, NAKED_PAIR, X_WING] = [0, 1, 2, 3];

function kindOf([a, b]: Choice[], [p, q]: Choice[]): number | undefined {
  if (a.house && a.house === b.house && !p.house && !q.house) return HIDDEN_PAIR;
  if (p.house && p.house === q.house && !a.house && !b.house) return NAKED_PAIR;
  const isWing =
    isStraight(a.house) && isStraight(p.house) && a.house?.role === b.house?.role && p.house?.role === q.house?.role;
  return isWing && a.house !== b.house && p.house !== q.house ? X_WING : undefined;
}

function describe(
  { board, marks }: Graph,
  bases: Choice[],
  inCover: (member: number) => boolean,
  because: Set<Mark>,
): string {
  const say = wordsFor(board);
  const clauses = bases.map(({ house, members }) => {
    const open = members.filter(inCover).map((member) => marks[member]);
    for (const mark of open) because.add(mark);
    if (!house) return `${say.cell(open[0].cell)} is ${open.map(({ index }) => say.value(index)).join(' or ')}`;
    return `${house.name} has its ${say.value(open[0].index)} in ${say.cells(
      open.map(({ cell }) => cell),
      'or',
    )}`;
  });
  return clauses.join(' while ');
}

/** The candidates that the first kind of pattern to do anything turns off, each with its reason. */
function findPatterns(
  graph: Graph,
  openIn: (choice: Choice) => number,
  isOpen: (candidate: number) => boolean,
): [number, Reason][] {
  const { choices, choicesOf } = graph;
  const found: [number, Reason][][] = [[], [], [], []];
  const liesIn = (member: number, some: Choice[]) => some.some((choice) => choicesOf[member].includes(choice));
  const note = (kind: number | undefined, bases: Choice[], covers: Choice[]) => {
    if (kind === undefined) return;
    let reason: Reason | undefined;
    for (const cover of covers) {
      for (const member of cover.members) {
        if (!isOpen(member) || liesIn(member, bases)) continue;
        const inCover = (one: number) => liesIn(one, covers);
        reason ??= {
          parents: bases.flatMap(({ members }) => members.filter((one) => !inCover(one)).map(off)),
          pattern: (because) => describe(graph, bases, inCover, because),
        };
        // With no parents, the pattern does not need the assumption.
        if (reason.parents.length > 0) found[kind].push([member, reason]);
      }
    }
  };

  for (const base of choices) {
    if (!base.house || openIn(base) < 2 || openIn(base) === base.members.length) continue;
    const open = base.members.filter(isOpen);
    for (const cover of choicesOf[open[0]]) {
      if (openIn(cover) > open.length && open.every((member) => choicesOf[member].includes(cover)))
        note(LOCKED, [base], [cover]);
    }
  }
  if (found[LOCKED].length > 0) return found[LOCKED];

  for (const base of choices) {
    if (openIn(base) !== 2 || base.members.length === 2) continue;
    const [first, second] = base.members.filter(isOpen);
    for (const cover of choicesOf[first]) {
      if (cover === base) continue;
      for (const next of cover.members) {
        if (next === first || next === second || !isOpen(next)) continue;
        for (const other of choicesOf[next]) {
          if (other === cover || openIn(other) !== 2) continue;
          const last = other.members.find((member) => member !== next && isOpen(member)) as number;
          if (last === first || last === second) continue;
          for (const closing of choicesOf[second]) {
            if (closing !== cover && choicesOf[last].includes(closing))
              note(kindOf([base, other], [cover, closing]), [base, other], [cover, closing]);
          }
        }
      }
    }
  }
  return found.find((some) => some.length > 0) ?? [];
}
