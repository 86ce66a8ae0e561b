import type { Budget } from '../../../core/budget.ts';
import { filled } from '../../../core/numbers.ts';
import type { Search } from '../../../core/search.ts';
import { countFreeAssignments } from '../../domains.ts';
import type { Domains } from '../../puzzle.ts';
import type { Constraint, Step } from './constraint.ts';
import { undecidedError } from './exact.ts';

/**
 * Gives digits to the constrained letters in the planned order, and then to the letters that nothing constrains. It
 * loops rather than recurses, since without `distinct` a puzzle may have tens of thousands of letters.
 */
export function backtrack(planned: number[], constraints: Constraint[], domains: Domains, search: Search): void {
  const { least, most, distinct } = domains;
  const depthOf = filled(least.length, -1);
  planned.forEach((letter, depth) => {
    depthOf[letter] = depth;
  });
  const isTaken = filled(domains.base, 0);
  const free: number[] = [];
  for (let letter = 0; letter < least.length; letter++) {
    if (least[letter] === most[letter]) isTaken[least[letter]] = distinct ? 1 : 0;
    else if (depthOf[letter] < 0) free.push(letter);
  }
  const countFree = search.wantsSolutions ? undefined : countFreeAssignments(domains, free);
  const order = countFree ? planned : [...planned, ...free];

  const steps: Step[][] = order.map(() => []);
  const costs = filled(order.length, 1);
  for (const constraint of constraints) {
    search.budget.spend(100 + 20 * constraint.cost);
    const letters = constraint.letters.toSorted((a, b) => depthOf[a] - depthOf[b]);
    constraint.prepare(letters).forEach((step, index) => {
      steps[depthOf[letters[index]]].push(step);
      costs[depthOf[letters[index]]] += constraint.cost;
    });
  }
  const doubtful: Step[] = [];
  for (const some of steps) for (const step of some) if (step.undecided !== undefined) doubtful.push(step);
  const report = () => {
    if (doubtful.some((step) => step.undecided)) throw undecidedError();
    if (countFree) search.foundMany(countFree(isTaken[0] === 1));
    else search.found(least);
  };
  if (order.length === 0) {
    report();
    return;
  }

  const levels = order.map((letter, depth) => new Level(letter, domains, steps[depth], costs[depth]));
  let depth = 0;
  levels[0].enter(isTaken, search.budget);
  while (depth >= 0) {
    if (!levels[depth].advance(isTaken, search.budget)) depth--;
    else if (depth + 1 === levels.length) report();
    else levels[++depth].enter(isTaken, search.budget);
  }
}

/** One letter's place in the search: the digits still to try, and the one that it holds. */
class Level {
  private readonly letter: number;
  private readonly domains: Domains;
  private readonly steps: Step[];
  private readonly cost: number;
  private readonly least: number;
  private readonly most: number;
  private readonly digits: number[];
  private count = 0;
  private next = 0;

  constructor(letter: number, domains: Domains, steps: Step[], cost: number) {
    this.letter = letter;
    this.domains = domains;
    this.steps = steps;
    this.cost = cost;
    this.least = domains.least[letter];
    this.most = domains.most[letter];
    this.digits = filled(domains.base, 0);
  }

  enter(isTaken: number[], budget: Budget): void {
    const { digits, steps } = this;
    let count = 0;
    for (let digit = this.least; digit <= this.most; digit++) {
      digits[count] = digit;
      count += 1 - isTaken[digit];
    }
    budget.spend(1 + count);
    for (let index = 0; index < steps.length; index++) count = steps[index].filter(digits, count);
    this.count = count;
    this.next = 0;
  }

  /** Gives up the digit that it holds, if any, and takes the next that every step accepts. */
  advance(isTaken: number[], budget: Budget): boolean {
    const { digits, steps, letter, domains } = this;
    if (this.next > 0) {
      isTaken[digits[this.next - 1]] = 0;
      release(steps, steps.length, digits[this.next - 1]);
    }
    while (this.next < this.count) {
      const digit = digits[this.next++];
      domains.least[letter] = domains.most[letter] = digit;
      budget.spend(this.cost);
      let passed = 0;
      while (passed < steps.length && steps[passed].accepts(digit)) passed++;
      if (passed === steps.length) {
        if (domains.distinct) isTaken[digit] = 1;
        return true;
      }
      release(steps, passed + 1, digit);
    }
    domains.least[letter] = this.least;
    domains.most[letter] = this.most;
    return false;
  }
}

function release(steps: Step[], count: number, digit: number): void {
  for (let index = 0; index < count; index++) steps[index].release(digit);
}
