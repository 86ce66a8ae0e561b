import type { Mark } from './deduction.ts';
import type { Position, Words } from './position.ts';

/** Marks of which one is true. `say` tells why, as a sentence. */
export interface Choice {
  marks: Mark[];
  say(): Words;
}

/** A placement that is forced. `why` is a few words, to stand in brackets after it. */
export interface Link {
  mark: Mark;
  why(): string;
}

/** What a person sees at a glance in one kind of puzzle, and so can follow in their head. */
export interface Foresight<Own> {
  /** Those with so many marks or fewer. */
  choices(position: Own, most: number): Choice[];
  /** Easiest first. It is asked only of a position with no fault. */
  links(position: Own): Iterable<Link>;
  /** The plainest reason why it has no solution, as a clause. */
  fault(position: Own): (() => Words) | undefined;
}

/** A mark, the placements that it forces, and the fault in which they end. */
export interface Refutation {
  mark: Mark;
  links: Link[];
  fault(): Words;
}

export const isSame = (a: Mark, b: Mark): boolean => a.cell === b.cell && a.index === b.index;

/** Refutes marks in one position. */
export class Refuter<Own extends Position<Own>> {
  private readonly foresight: Foresight<Own>;
  private readonly start: Own;

  constructor(foresight: Foresight<Own>, start: Own) {
    this.foresight = foresight;
    this.start = start;
  }

  refute(mark: Mark, mostLinks: number): Refutation | undefined {
    return this.follow(mark, ([easiest], step) => (step < mostLinks ? easiest : undefined));
  }

  /** Refutes a mark by the links listed, if each is forced in its turn. */
  retrace(mark: Mark, route: Link[]): Refutation | undefined {
    return this.follow(mark, (links, step) => {
      if (step < route.length) for (const link of links) if (isSame(link.mark, route[step].mark)) return link;
      return undefined;
    });
  }

  /** Leaves out the links that the fault does not need. */
  trim(found: Refutation): Refutation {
    let best = found;
    for (let at = best.links.length - 1; at >= 0; at = Math.min(at, best.links.length) - 1) {
      best = this.retrace(best.mark, best.links.toSpliced(at, 1)) ?? best;
    }
    return best;
  }

  private follow(mark: Mark, choose: (links: Iterable<Link>, step: number) => Link | undefined) {
    const links: Link[] = [];
    for (let position = this.start.with(mark); ; ) {
      const fault = this.foresight.fault(position);
      if (fault) return { mark, links, fault };
      const link = choose(this.foresight.links(position), links.length);
      if (!link) return undefined;
      links.push(link);
      position = position.with(link.mark);
    }
  }
}
