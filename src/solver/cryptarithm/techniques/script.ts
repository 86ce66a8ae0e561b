// A script is a list of arguments, to be applied to a board in order.

import type { Random } from '../../core/random.ts';
import type { Finding, LetterBoard, Narrowing } from './board.ts';
import type { Source } from './picture.ts';

/**
 * A technique at one place in a puzzle. It can be tried on any board, and what it finds there follows from that board
 * alone. So steps can be left out of an explanation, and the rest tried again, with no loss of soundness.
 */
export interface Argument {
  /** The unknowns that it looks at. */
  reads: readonly number[];
  sources?: readonly Source[];
  /** How the outline of a case cites it, such as "column 2". */
  place?: string;
  /** It is so plain that it is said at once. */
  isFirst?: boolean;
  find(board: LetterBoard): Finding | undefined;
  /** Weaker arguments from the same place, which may be easier to follow. */
  variants?(): Argument[];
  refutes?: Refutation;
}

/** Something that is supposed, and the script that shows it to be false. */
export interface Refutation {
  supposed: Narrowing;
  script: Argument[];
}

/** Every argument of a puzzle that supposes nothing, and for each unknown the indexes of those that read it. */
export interface Repertoire {
  all: Argument[];
  /** Those from this index on are tried only if none before it settles anything. */
  harder: number;
  readers: number[][];
}

export type Goal = (board: LetterBoard) => boolean;

export const isBroken: Goal = (board) => board.isBroken;

/** What an argument shows on a board, if that is anything new. */
export function findingOf(argument: Argument, board: LetterBoard): Finding | undefined {
  const { reads } = argument;
  board.budget.spend(20 + 6 * reads.length);
  // Nothing follows from a letter with no candidates, except that it has none, which `only_digit` says.
  if (reads.length > 1) for (const unknown of reads) if (board.candidates[unknown].length === 0) return undefined;
  const finding = argument.find(board);
  return finding && (finding.impossible || finding.narrowed.length > 0 || finding.usedUp) ? finding : undefined;
}

/** The bits of doubt that a finding removes for its effort. To settle something counts for more. */
function worthOf({ impossible, narrowed, usedUp, effort }: Finding, board: LetterBoard): number {
  let bits = impossible ? 1000 : (usedUp?.digits.length ?? 0);
  for (const { unknown, values } of narrowed) {
    bits += Math.log2(board.candidates[unknown].length / (values.length || 1));
    if (values.length < 2) bits += board.isLetter(unknown) ? 3 : 1;
  }
  return bits / effort;
}

interface FollowOptions {
  /** Only the arguments that read one of these can have anything new to say. By default, any can. */
  changed?: number[];
  isGoal?: Goal;
  /** Takes the first finding, and not the one that is worth most. */
  inHaste?: boolean;
  leastWorth?: number;
  /** Blurs what findings are worth, so that another order is tried. */
  random?: Random;
}

/** A finding of an easy argument that is worth more than this is taken without a look at the harder ones. */
const WORTH_ENOUGH = 2;
const DUE = -1;

/** Propagates until nothing more is found or the goal is met, and returns the arguments that it used. */
export function follow(board: LetterBoard, { all, harder, readers }: Repertoire, how: FollowOptions): Argument[] {
  const { changed, isGoal = isBroken, inHaste = false, leastWorth = 0, random } = how;
  const script: Argument[] = [];
  /** By argument, what its finding is worth. */
  const worths = new Float64Array(all.length).fill(changed ? 0 : DUE);
  const wake = (unknowns: number[]) => {
    for (const unknown of unknowns) for (const index of readers[unknown]) worths[index] = DUE;
  };
  const weigh = (index: number, finding: Finding) =>
    inHaste || all[index].isFirst ? Infinity : worthOf(finding, board) * (random ? 16 ** (random.fraction() - 0.5) : 1);
  wake(changed ?? []);
  while (!board.isBroken && !isGoal(board)) {
    board.budget.spend(30 + (all.length >> 1));
    let best = -1;
    let most = leastWorth;
    let finding: Finding | undefined;
    for (let index = 0; index < all.length && most < Infinity && !(index === harder && most > WORTH_ENOUGH); index++) {
      const found = worths[index] === DUE ? findingOf(all[index], board) : undefined;
      if (worths[index] === DUE) worths[index] = found ? weigh(index, found) : 0;
      if (worths[index] <= most) continue;
      best = index;
      most = worths[index];
      finding = found;
    }
    if (best < 0) break;
    worths[best] = 0;
    // One that has waited is tried afresh: it may take digits from letters that it does not read, and that have changed.
    finding ??= findingOf(all[best], board);
    if (!finding) continue;
    script.push(all[best]);
    wake(board.apply(finding));
  }
  return script;
}

/** Applies a script, and returns what it costs to tell. `used` receives the arguments that found something. */
export function replay(board: LetterBoard, script: readonly Argument[], used?: Argument[], most = Infinity): number {
  let cost = 0;
  for (const argument of script) {
    if (board.isBroken || cost > most) break;
    const finding = findingOf(argument, board);
    if (!finding) continue;
    board.apply(finding);
    used?.push(argument);
    const { effort, narrowed, usedUp } = finding;
    // The outline of a case gives only what each link finds, and leaves its reason to the working.
    const reason = board.depth > 0 ? 0.15 + effort / 2 : effort;
    cost += argument.refutes ? effort : reason + 0.2 * (narrowed.length + (usedUp ? 2 : 0));
  }
  return cost;
}

/** Infinite if the script does not reach the goal. */
export function costOf(start: LetterBoard, script: readonly Argument[], isGoal?: Goal): number {
  const board = start.copy();
  const cost = replay(board, script);
  return !isGoal || isGoal(board) ? cost : Infinity;
}

/** Shortening keeps a board for each step. This bounds the steps times the unknowns, and so the memory. */
const MAX_KEPT = 3e6;
/** The work allowed for shortening one script, which is sound wherever that stops. */
const SHORTENING_WORK = 2e7;

/** What may stand in place of an argument on a board. */
type Rewrites = (
  argument: Argument,
  board: LetterBoard,
  later: Argument[],
) => Iterable<(argument: Argument) => Argument>;

/** Leaves out each argument, last first, or rewrites it, if the script then reaches its goal at less cost. */
export function shorten(start: LetterBoard, script: Argument[], isGoal: Goal, rewrites?: Rewrites): Argument[] {
  if (script.length * start.candidates.length > MAX_KEPT) return script;
  const end = start.budget.work + SHORTENING_WORK;
  const boards: LetterBoard[] = [];
  const costs: number[] = [];
  const board = start.copy();
  for (const argument of script) {
    boards.push(board.copy());
    costs.push(replay(board, [argument]));
  }
  let rest: Argument[] = [];
  let cost = 0;
  for (let index = script.length - 1; index >= 0; index--) {
    const later = rest;
    let argument = script[index];
    const improves = (other: Argument[]) => {
      if (start.budget.work > end) return false;
      const now = boards[index].copy();
      const used: Argument[] = [];
      const its = replay(now, other, used, cost);
      if (its > cost || !isGoal(now)) return false;
      [rest, cost] = [used, its];
      return true;
    };
    rest = [argument, ...later];
    cost += costs[index] + 1e-9;
    if (improves(later)) continue;
    for (const rewrite of rewrites?.(argument, boards[index], later) ?? []) {
      const other = rewrite(argument);
      if (improves([other, ...later])) argument = other;
    }
  }
  return rest;
}
