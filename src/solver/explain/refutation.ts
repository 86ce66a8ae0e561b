import type { Mark, Words } from '../model/deduction.ts';
import { isSame } from '../model/deduction.ts';
import type { Position } from './position.ts';

/** Marks of which one is true. `say` tells why, as a sentence. */
export interface Choice {
  marks: Mark[];
  say(): Words;
}

/** A placement that is forced. `why` is a few words, to stand in brackets after it. */
export interface ForcedMark {
  mark: Mark;
  why(): string;
}

/** What a person sees at a glance in one kind of puzzle, and so can follow in their head. */
export interface Lookahead<Own> {
  /** Those with so many marks or fewer. */
  choices(position: Own, most: number): Choice[];
  /** Easiest first. It is asked only of a position with no fault. */
  links(position: Own): Iterable<ForcedMark>;
  /** The plainest reason why it has no solution, as a clause. */
  fault(position: Own): (() => Words) | undefined;
}

/** A link of a what-if's chain, and the position in which it was forced. */
interface Taken<Own> extends ForcedMark {
  from: Own;
}

/** A mark, the placements that it forces, and the fault in which they end. */
export interface Refutation<Own = unknown> {
  mark: Mark;
  links: Taken<Own>[];
  fault(): Words;
}

type Chooser = (links: Iterable<ForcedMark>, step: number) => ForcedMark | undefined;

const along =
  (route: ForcedMark[]): Chooser =>
  (links, step) => {
    if (step < route.length) for (const link of links) if (isSame(link.mark, route[step].mark)) return link;
    return undefined;
  };

/** Refutes marks in one position. */
export class Refuter<Own extends Position<Own>> {
  private readonly unrefuted = new Set<string>();

  constructor(
    private readonly lookahead: Lookahead<Own>,
    private readonly start: Own,
  ) {}

  /** A mark is often in two choices, so one that cannot be refuted is remembered. `maxLinks` must not rise from call to call. */
  refute(mark: Mark, maxLinks: number): Refutation<Own> | undefined {
    const key = `${mark.cell},${mark.index}`;
    if (this.unrefuted.has(key)) return undefined;
    const easiest: Chooser = ([link], step) => (step < maxLinks ? link : undefined);
    const found = this.follow(mark, [], this.start.with(mark), easiest);
    if (!found) this.unrefuted.add(key);
    return found;
  }

  /** Refutes a mark by the links listed, if each is forced in its turn. */
  retrace(mark: Mark, route: ForcedMark[]): Refutation<Own> | undefined {
    return this.follow(mark, [], this.start.with(mark), along(route));
  }

  /** Leaves out the links that the fault does not need, from the last back. The last is always needed. */
  trim(found: Refutation<Own>): Refutation<Own> {
    let best = found;
    for (let at = best.links.length - 2; at >= 0; at = Math.min(at, best.links.length) - 1) {
      const { mark, links } = best;
      best = this.follow(mark, links.slice(0, at), links[at].from, along(links.toSpliced(at, 1))) ?? best;
    }
    return best;
  }

  /** Goes on from a position that a mark and some links have led to. */
  private follow(mark: Mark, links: Taken<Own>[], from: Own, choose: Chooser): Refutation<Own> | undefined {
    for (let position = from; ; ) {
      const fault = this.lookahead.fault(position);
      if (fault) return { mark, links, fault };
      const link = choose(this.lookahead.links(position), links.length);
      if (!link) return undefined;
      links.push({ mark: link.mark, why: link.why, from: position });
      position = position.with(link.mark);
    }
  }
}
