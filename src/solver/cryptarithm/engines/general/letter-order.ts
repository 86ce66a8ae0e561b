import type { Budget } from '../../../core/budget.ts';
import { doubles, filled } from '../../../core/numbers.ts';
import { countDistinct } from '../../domains.ts';
import type { Domains } from '../../puzzle.ts';
import type { Constraint } from './backtrack.ts';

/** Planning costs the square of the letters; beyond this much work, the order of appearance must do. */
const MAX_PLANNING_WORK = 10_000_000;
const MAX_LETTERS = 52;
const MAX_BEAM = 300;
/** The share of the expected search that is worth spending on a better order. */
const PLANNING_SHARE = 0.15;

interface LetterOrder {
  letters: number[];
  /** The expected number of digits tried. */
  tries: number;
}

interface Prefix extends LetterOrder {
  /** The set of its letters, one bit each. */
  key: number;
  /** For each constraint, the share of assignments that pass it. */
  survivals: number[];
  /** The expected number of assignments that pass them all. */
  survivors: number;
}

/**
 * Chooses the order in which letters take digits, which decides how early the constraints can prune. A greedy pass
 * estimates the search; if that is long, a beam search as wide as it is worth looks for a better order.
 */
export function chooseOrder(
  letters: number[],
  constraints: Constraint[],
  domains: Domains,
  budget: Budget,
  maxBeamWork = MAX_PLANNING_WORK,
): LetterOrder {
  const passWork = letters.length * constraints.reduce((sum, { cost, letters }) => sum + cost * letters.length, 0);
  if (letters.length > MAX_LETTERS || passWork > MAX_PLANNING_WORK) return { letters, tries: Infinity };

  const planner = new Planner(letters, constraints, domains, budget);
  const greedy = planner.greedy();
  const affordable = Math.min(3 * PLANNING_SHARE * greedy.tries, maxBeamWork) / passWork;
  if (!(affordable >= 2)) return greedy;
  const wide = planner.beam(Math.min(MAX_BEAM, Math.floor(affordable)));
  return wide.tries < greedy.tries ? wide : greedy;
}

class Planner {
  private readonly isAssigned: number[];
  /** For each of `letters`, the indexes of its constraints. */
  private readonly involved: number[][];
  private readonly scratch: number[];
  /** By depth, about how many digits a letter can choose from. */
  private readonly choices: number[] = [];

  constructor(
    private readonly letters: number[],
    private readonly constraints: Constraint[],
    private readonly domains: Domains,
    private readonly budget: Budget,
  ) {
    this.isAssigned = filled(domains.least.length, 0);
    this.scratch = doubles(constraints.length, 1);
    let distinct = 0;
    for (const letter of letters) if (domains.isDistinct[letter]) distinct++;
    const spare = domains.base - (countDistinct(domains) - distinct);
    const share = distinct / letters.length;
    for (let depth = 0; depth < letters.length; depth++) {
      this.choices.push(Math.round(share * Math.max(1, spare - share * depth) + (1 - share) * domains.base));
    }
    this.involved = letters.map(() => []);
    constraints.forEach((constraint, index) => {
      for (const letter of constraint.letters) this.involved[letters.indexOf(letter)].push(index);
    });
  }

  /** Takes the letter that prunes most, each time. It is `beam(1)` without the allocations, which most puzzles would feel. */
  greedy(): LetterOrder {
    const { letters, isAssigned } = this;
    const order: LetterOrder = { letters: [], tries: 0 };
    const survivals = doubles(this.constraints.length, 1);
    for (let depth = 0, survivors = 1; depth < letters.length; depth++) {
      let best = -1;
      let leastShare = Infinity;
      for (let index = 0; index < letters.length; index++) {
        if (isAssigned[letters[index]]) continue;
        const share = this.shareLeftBy(index, survivals, this.scratch);
        if (best >= 0 && !(share < leastShare)) continue;
        best = index;
        leastShare = share;
      }
      order.tries += survivors * this.choices[depth];
      survivors *= this.choices[depth] * this.shareLeftBy(best, survivals, survivals);
      order.letters.push(letters[best]);
      isAssigned[letters[best]] = 1;
    }
    for (const letter of letters) isAssigned[letter] = 0;
    return order;
  }

  beam(width: number): LetterOrder {
    let beam: Prefix[] = [
      { letters: [], tries: 0, key: 0, survivals: doubles(this.constraints.length, 1), survivors: 1 },
    ];
    for (let depth = 0; depth < this.letters.length; depth++) {
      const bySet = new Map<number, Prefix>();
      for (const prefix of beam) this.extend(prefix, bySet);
      const expectedTries = ({ tries, survivors }: Prefix) => tries + survivors * this.domains.base;
      beam = [...bySet.values()].sort((a, b) => expectedTries(a) - expectedTries(b)).slice(0, width);
    }
    return beam[0];
  }

  private extend(prefix: Prefix, bySet: Map<number, Prefix>): void {
    const { isAssigned, letters } = this;
    const children = prefix.survivors * this.choices[prefix.letters.length];
    const tries = prefix.tries + children;
    for (const letter of prefix.letters) isAssigned[letter] = 1;
    for (let index = 0, bit = 1; index < letters.length; index++, bit *= 2) {
      const key = prefix.key + bit;
      if (isAssigned[letters[index]] || (bySet.get(key)?.tries ?? Infinity) < tries) continue;
      const survivals = prefix.survivals.slice();
      const survivors = children * this.shareLeftBy(index, survivals, survivals);
      bySet.set(key, { letters: [...prefix.letters, letters[index]], tries, key, survivals, survivors });
    }
    for (const letter of prefix.letters) isAssigned[letter] = 0;
  }

  /** The share of assignments that would still pass with one more letter. Each constraint's goes into `after`. */
  private shareLeftBy(index: number, before: number[], after: number[]): number {
    const { isAssigned } = this;
    const involved = this.involved[index];
    let share = 1;
    isAssigned[this.letters[index]] = 1;
    for (let place = 0; place < involved.length; place++) {
      const constraint = this.constraints[involved[place]];
      const survival = Math.max(1e-200, constraint.estimateSurvival(isAssigned));
      share *= survival / before[involved[place]];
      after[involved[place]] = survival;
      this.budget.spend(4 + constraint.cost);
    }
    isAssigned[this.letters[index]] = 0;
    return share;
  }
}
