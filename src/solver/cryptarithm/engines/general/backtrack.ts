import type { Budget } from '../../../core/budget.ts';
import { filled } from '../../../core/numbers.ts';
import type { Search } from '../../../core/search.ts';
import { countFreeAssignments } from '../../domains.ts';
import type { Domains } from '../../puzzle.ts';
import { undecidedError } from './exact.ts';

/** One comparison, as the backtracker sees it. */
export interface Constraint {
  /** The unfixed letters that it depends on. */
  readonly letters: readonly number[];
  /** Roughly the work of one check. */
  readonly cost: number;
  /** False if the domains at the start cannot satisfy it. Exact if it has no letters. */
  isPossible(): boolean;
  /** A guess at the share of assignments to the flagged letters that pass. It guides the order, never the answer. */
  estimateSurvival(isAssigned: readonly number[]): number;
  /** Given its letters in the order of assignment, returns the propagator for each. */
  prepare(order: readonly number[]): Propagator[];
}

/** What a constraint does when one of its letters takes a digit. Its last propagator is exact. */
export interface Propagator {
  /** A cheap test of the first `count` digits at once. Moves those that pass to the front, and says how many. */
  filter(digits: number[], count: number): number;
  /** The full test. Whatever it returns, `release` follows, in stack order. */
  accepts(digit: number): boolean;
  release(digit: number): void;
  /** Set while the accepted digits need a value too large to compute. Absent where that cannot happen. */
  readonly undecided?: boolean;
}

/**
 * Gives digits to the constrained letters in the planned order, and then to the letters that nothing constrains. It
 * loops rather than recurses, since without `distinct` a puzzle may have tens of thousands of letters.
 */
export function backtrack(planned: number[], constraints: Constraint[], domains: Domains, search: Search): void {
  const { least, most, isDistinct } = domains;
  const depthOf = filled(least.length, -1);
  planned.forEach((letter, depth) => {
    depthOf[letter] = depth;
  });
  const isTaken = filled(domains.base, 0);
  const free: number[] = [];
  for (let letter = 0; letter < least.length; letter++) {
    if (least[letter] < most[letter] && depthOf[letter] < 0) free.push(letter);
    if (least[letter] === most[letter] && isDistinct[letter]) isTaken[least[letter]] = 1;
  }
  const countFree = search.wantsSolutions ? undefined : countFreeAssignments(domains, free);
  const order = countFree ? planned : [...planned, ...free];

  const propagators: Propagator[][] = order.map(() => []);
  const costs = filled(order.length, 1);
  for (const constraint of constraints) {
    search.budget.spend(100 + 20 * constraint.cost);
    const letters = constraint.letters.toSorted((a, b) => depthOf[a] - depthOf[b]);
    constraint.prepare(letters).forEach((propagator, index) => {
      propagators[depthOf[letters[index]]].push(propagator);
      costs[depthOf[letters[index]]] += constraint.cost;
    });
  }
  // Those that may meet a value too large to compute.
  const doubtful: Propagator[] = [];
  for (const some of propagators)
    for (const propagator of some) if (propagator.undecided !== undefined) doubtful.push(propagator);
  const assignment = least.slice();
  const report = () => {
    if (doubtful.some((propagator) => propagator.undecided)) throw undecidedError();
    if (countFree) search.foundMany(countFree(isTaken[0] === 1));
    else search.found(assignment);
  };
  if (order.length === 0) {
    report();
    return;
  }

  const levels = order.map(
    (letter, depth) => new Level(letter, domains, propagators[depth], costs[depth], assignment, isTaken),
  );
  let depth = 0;
  levels[0].enter(search.budget);
  while (depth >= 0) {
    if (!levels[depth].advance(search.budget)) depth--;
    else if (depth + 1 === levels.length) report();
    else levels[++depth].enter(search.budget);
  }
}

/** One letter's place in the search: the digits still to try, and the one that it holds. */
class Level {
  /** By digit: 1 if it is in use. A letter that need not differ from the others has a list of its own. */
  private readonly isTaken: number[];
  private readonly least: number;
  private readonly most: number;
  private readonly digits: number[];
  private count = 0;
  private next = 0;

  constructor(
    private readonly letter: number,
    domains: Domains,
    private readonly propagators: Propagator[],
    private readonly cost: number,
    private readonly assignment: number[],
    isTaken: number[],
  ) {
    this.isTaken = domains.isDistinct[letter] ? isTaken : filled(domains.base, 0);
    this.least = domains.least[letter];
    this.most = domains.most[letter];
    this.digits = filled(domains.base, 0);
  }

  enter(budget: Budget): void {
    const { digits, propagators, isTaken, most } = this;
    let count = 0;
    for (let digit = this.least; digit <= most; digit++) {
      digits[count] = digit;
      count += 1 - isTaken[digit];
    }
    budget.spend(1 + count);
    for (let index = 0; index < propagators.length; index++) count = propagators[index].filter(digits, count);
    this.count = count;
    this.next = 0;
  }

  /** Gives up the digit that it holds, if any, and takes the next that every propagator accepts. */
  advance(budget: Budget): boolean {
    const { digits, propagators, letter, isTaken } = this;
    if (this.next > 0) {
      isTaken[digits[this.next - 1]] = 0;
      release(propagators, propagators.length, digits[this.next - 1]);
    }
    while (this.next < this.count) {
      const digit = digits[this.next++];
      budget.spend(this.cost);
      let passed = 0;
      while (passed < propagators.length && propagators[passed].accepts(digit)) passed++;
      if (passed === propagators.length) {
        isTaken[digit] = 1;
        this.assignment[letter] = digit;
        return true;
      }
      release(propagators, passed + 1, digit);
    }
    return false;
  }
}

function release(propagators: Propagator[], count: number, digit: number): void {
  for (let index = 0; index < count; index++) propagators[index].release(digit);
}
