// Suppose that a candidate is true, and make the placements that it forces. Each of them holds in every solution that
// has the candidate. So if they end in a fault, no solution has it. If that befalls all but one of the marks of which
// one must be true, the last one is true.
import type { Board, Deduction, Mark, Technique } from './deduction.ts';
import type { Position, PositionBoard, Words } from './position.ts';
import { markName } from './words.ts';

/** Marks of which one is true. */
export interface Choice {
  marks: Mark[];
  say(): Words;
}

/** A placement that is forced. `why` is a few words, to stand in brackets after it. */
export interface Link {
  mark: Mark;
  why(): string;
}

/** What a kind must see in a position, for a person to follow a what-if in their head. */
export interface Foresight<Own> {
  choices(position: Own): Choice[];
  /** Easiest first. */
  links(position: Own): Iterable<Link>;
  /** The plainest reason why it has no solution, as a clause. */
  fault(position: Own): (() => Words) | undefined;
}

interface Refutation {
  mark: Mark;
  links: Link[];
  fault(): Words;
}

const MOST_LINKS = 30;
const MOST_CASES = 4;
/** Only the tightest choices are tried, and of their marks only so many. */
const MOST_MARKS = 300;

/** By the number of marks supposed and forced in all: the rating up to that number. */
const RATINGS = [
  [1, 3.4],
  [2, 3.8],
  [3, 4.2],
  [4, 4.6],
  [6, 5.4],
  [8, 6.2],
  [12, 6.8],
  [16, 7.2],
  [24, 7.6],
  [Infinity, 8],
];
/** Added where a what-if only rules a candidate out, since nothing then points to the one to try. */
const UNGUIDED = 1;

const isSame = (a: Mark, b: Mark) => a.cell === b.cell && a.index === b.index;
const sizeOf = (cases: Refutation[]) => cases.reduce((size, { links }) => size + 1 + links.length, 0);

export function whatIf<Own extends Position<Own>>(foresight: Foresight<Own>): Technique<PositionBoard<Own>> {
  /** Follows the link that `choose` picks at each step, until there is a fault or it picks none. */
  function follow(start: Own, mark: Mark, choose: (links: Iterable<Link>, step: number) => Link | undefined) {
    const links: Link[] = [];
    for (let position = start.with(mark); ; ) {
      const fault = foresight.fault(position);
      if (fault) return { mark, links, fault };
      const link = choose(foresight.links(position), links.length);
      if (!link) return undefined;
      links.push(link);
      position = position.with(link.mark);
    }
  }

  const retrace = (start: Own, mark: Mark, route: Link[]) =>
    follow(start, mark, (links, step) => {
      if (step < route.length) for (const link of links) if (isSame(link.mark, route[step].mark)) return link;
      return undefined;
    });

  /** Leaves out the links that the fault does not need. */
  function trim(start: Own, found: Refutation): Refutation {
    let best = found;
    for (let at = best.links.length - 1; at >= 0; at = Math.min(at, best.links.length) - 1) {
      best = retrace(start, best.mark, best.links.toSpliced(at, 1)) ?? best;
    }
    return best;
  }

  function conclude(position: Own, cases: Refutation[], choice?: Choice): Deduction {
    const { model } = position;
    const left = choice?.marks.filter((mark) => !cases.some((each) => isSame(each.mark, mark))) ?? [];
    const [, rating] = RATINGS.find(([most]) => sizeOf(cases) <= most) as number[];
    return {
      technique: 'what_if',
      rating: choice ? rating : rating + UNGUIDED,
      placed: left,
      removed: cases.map(({ mark }) => mark),
      explain() {
        const told = cases.map(({ mark, links, fault }) => {
          const { text, because } = fault();
          const chain = links.map((link) => `${markName(model, link.mark)} (${link.why()})`).join(', then ');
          return {
            text: `With ${markName(model, mark)}, ${chain && `we get ${chain}, and then `}${text}.`,
            because: [mark, ...links.map((link) => link.mark), ...because],
          };
        });
        const end = choice
          ? `That leaves ${markName(model, left[0])}.`
          : `So remove ${markName(model, cases[0].mark)}.`;
        const parts = choice ? [choice.say(), ...told] : told;
        return {
          text: [...parts.map(({ text }) => text), end].join(' '),
          because: parts.flatMap((part) => part.because),
        };
      },
      again(board: Board) {
        const other = (board as PositionBoard<Own>).position;
        const isAlike = ({ marks }: Choice) =>
          marks.length === choice?.marks.length && marks.every((mark, at) => isSame(mark, choice.marks[at]));
        const same = choice && foresight.choices(other).find(isAlike);
        const redone = cases.flatMap(({ mark, links }) => retrace(other, mark, links) ?? []);
        return redone.length < cases.length || (choice && !same) ? undefined : conclude(other, redone, same);
      },
    };
  }

  function find({ position }: PositionBoard<Own>): Deduction | undefined {
    const tried = new Map<string, Refutation | undefined>();
    const refute = (mark: Mark) => {
      const key = `${mark.cell},${mark.index}`;
      if (!tried.has(key) && tried.size < MOST_MARKS) {
        const found = follow(position, mark, ([link], step) => (step < MOST_LINKS ? link : undefined));
        tried.set(key, found && trim(position, found));
      }
      return tried.get(key) ?? [];
    };
    let best: { cases: Refutation[]; choice?: Choice } | undefined;
    for (const choice of foresight.choices(position).sort((a, b) => a.marks.length - b.marks.length)) {
      const wrong = choice.marks.length - 1;
      if (best && (wrong >= sizeOf(best.cases) || wrong > MOST_CASES)) break;
      const cases = choice.marks.flatMap(refute);
      const settles = wrong > 0 && wrong <= MOST_CASES && cases.length === wrong;
      if (settles && (!best || sizeOf(cases) < sizeOf(best.cases))) best = { cases, choice };
    }
    if (best) return conclude(position, best.cases, best.choice);
    const [shortest] = [...tried.values()]
      .flatMap((each) => each ?? [])
      .sort((a, b) => a.links.length - b.links.length);
    return shortest && conclude(position, [shortest]);
  }

  return { name: 'what_if', leastRating: RATINGS[0][1], find };
}
