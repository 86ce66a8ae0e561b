// Suppose that a candidate is true, and make the placements that it forces. Each of them holds in every solution that
// has the candidate. So if they end in a fault, no solution has it. If that befalls all but one of the marks of which
// one must be true, the last one is true.
import type { Budget } from '../core/budget.ts';
import { capitalised, listed } from '../core/words.ts';
import type { Board, Deduction, Mark, Technique, Words } from '../model/deduction.ts';
import { isSame } from '../model/deduction.ts';
import type { Position, PositionBoard } from './position.ts';
import { type Choice, type Lookahead, type Refutation, Refuter } from './refutation.ts';
import { markName } from './words.ts';

const MAX_LINKS = 24;
/** The widest choice that is tried, and how many of the narrowest are. */
const MAX_CASES = 6;
const MAX_CHOICES = 40;

/** The rating for up to so many marks, supposed and forced, in all the cases. */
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
/** For a what-if that narrows a choice without settling it. */
const NARROWING_RATING = 8.5;

interface CaseSplit<Own = unknown> {
  choice: Choice;
  cases: Refutation<Own>[];
}

const sizeOf = (cases: Refutation[]) => cases.reduce((size, { links }) => size + 1 + links.length, 0);

export function whatIf<Own extends Position<Own>>(lookahead: Lookahead<Own>): Technique<PositionBoard<Own>> {
  function find({ position }: PositionBoard<Own>, _: Budget, below: number): Deduction | undefined {
    const [maxMarks] = RATINGS.findLast(([, rating]) => rating < below) ?? [0];
    const refuter = new Refuter(lookahead, position);
    const trim = ({ choice, cases }: CaseSplit<Own>) => ({ choice, cases: cases.map((each) => refuter.trim(each)) });
    const choices = lookahead.choices(position, MAX_CASES).filter(({ marks }) => marks.length > 1);
    let best: CaseSplit | undefined;
    let narrowing: CaseSplit<Own> | undefined;
    for (const choice of choices.sort((a, b) => a.marks.length - b.marks.length).slice(0, MAX_CHOICES)) {
      const toBeat = best ? sizeOf(best.cases) : Infinity;
      const supposed = choice.marks.length - 1;
      if (supposed >= toBeat || supposed > maxMarks) break;
      // Trimming seldom halves a chain, so a longer one would not win.
      const maxLinks = supposed === maxMarks ? 0 : Math.min(MAX_LINKS, 2 * toBeat);
      const cases: Refutation<Own>[] = [];
      for (const [tried, mark] of choice.marks.entries()) {
        // Once two marks survive, the choice cannot be settled, and only the first narrowing is kept.
        if ((best ?? narrowing) && tried - cases.length > 1) break;
        const found = refuter.refute(mark, maxLinks);
        if (found) cases.push(found);
      }
      if (cases.length === supposed) {
        const argument = trim({ choice, cases });
        if (sizeOf(argument.cases) < toBeat) best = argument;
      } else if (cases.length > 0) narrowing ??= { choice, cases };
    }
    const argument = best ?? (narrowing && trim(narrowing));
    return argument && conclude(position, argument);
  }

  function conclude(position: Own, { choice, cases }: CaseSplit): Deduction {
    const removed = cases.map(({ mark }) => mark);
    const left = choice.marks.filter((mark) => !removed.some((other) => isSame(mark, other)));
    const [, rating] = RATINGS.find(([most]) => sizeOf(cases) <= most) as number[];
    return {
      rating: left.length === 1 ? rating : NARROWING_RATING,
      placed: left.length === 1 ? left : [],
      removed,
      explain: () => tell(position, { choice, cases }, left),
      again(board: Board) {
        const other = (board as PositionBoard<Own>).position;
        const same = lookahead
          .choices(other, choice.marks.length)
          .find(({ marks }) => choice.marks.every((mark) => marks.some((each) => isSame(each, mark))));
        if (!same) return undefined;
        const redone = cases.flatMap(({ mark, links }) => new Refuter(lookahead, other).retrace(mark, links) ?? []);
        return redone.length === cases.length ? conclude(other, { choice: same, cases: redone }) : undefined;
      },
    };
  }

  return { name: 'what_if', leastRating: RATINGS[0][1], find };
}

function tell({ model }: Position<unknown>, { choice, cases }: CaseSplit, left: Mark[]): Words {
  const name = (mark: Mark) => markName(model, mark);
  const opening = choice.say();
  const told = cases.map(({ mark, links, fault }) => {
    const { text, because } = fault();
    const chain = links.map((link) => `${name(link.mark)} (${link.why()})`).join(', then ');
    return {
      text: `with ${name(mark)}, ${chain && `we get ${chain}, and then `}${text}`,
      because: [mark, ...links.map((link) => link.mark), ...because],
    };
  });
  const argued = capitalised(told.map(({ text }) => text).join('; '));
  return {
    text: `${opening.text} ${argued}: that leaves ${listed(left.map(name), 'or')}.`,
    because: [opening, ...told].flatMap(({ because }) => because),
  };
}
