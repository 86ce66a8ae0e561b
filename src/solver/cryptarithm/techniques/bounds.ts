import type { LetterBoard, Narrowing } from './board.ts';
import { byColumn, type ColumnRule, type Equation, sideText } from './equation.ts';
import type { Part } from './problem.ts';
import { isShorterAsLoss } from './words.ts';

/**
 * The two sides of a column are equal, so neither is more than the other can be. Each side is greatest when its
 * unknowns are, and least when they are; letters that must differ cannot all have the greatest digit, or the least.
 * A value is ruled out if, with it, one side cannot come up to the least of the other.
 */
export const compareSides: ColumnRule = (equation, board) => {
  const { sides, known } = equation;
  for (const high of [0, 1]) {
    const low = 1 - high;
    const most = known[high] + extreme(sides[high], 1, board);
    const least = known[low] + extreme(sides[low], -1, board);
    const tell = (needsMost: boolean, needsLeast: boolean) => {
      const limits = [
        needsMost && limitText(equation, high, 1, board),
        needsLeast && limitText(equation, low, -1, board),
      ];
      return [equation.text(board), limits.filter(Boolean).join(', and ')].filter(Boolean).join('; ');
    };
    if (most < least)
      return { narrowed: [], impossible: true, reason: () => `${tell(true, true)}, which is impossible` };
    const raised = reach(sides[high], 1, least - known[high], board);
    const lowered = reach(sides[low], -1, most - known[low], board);
    if (raised.length + lowered.length === 0) continue;
    // A letter of a product may be narrowed twice, and the second can wait for another step.
    const narrowed = [...raised, ...lowered].filter(
      ({ unknown }, at, all) => all.findIndex((one) => one.unknown === unknown) === at,
    );
    const reason = (shown: Narrowing[]) => {
      const [raises, lowers] = [raised, lowered].map((some) => some.filter((one) => shown.includes(one)));
      // A limit is told if a narrowing rests on it, or if it is more than one unknown's own.
      const needsLeast = raises.length > 0 || (sides[low].length > 1 && least !== known[low]);
      const needsMost = lowers.length > 0 || sides[high].length > 1;
      // With several unknowns, a reader needs to know how far each can stray from its extreme.
      const showsRoom = sides.flat().length > 2 && needsMost && needsLeast;
      const room = showsRoom ? `, which leaves ${most > least ? `only ${most - least}` : 'nothing'} to spare` : '';
      return tell(needsMost, needsLeast) + room + gapsText(raises, -1, board) + gapsText(lowers, 1, board);
    };
    return { narrowed, reason };
  }
  return undefined;
};

export const bounds = byColumn('bounds', 2, compareSides);

/** A narrowing, and the first value that the arithmetic alone allows, which need not be a candidate. */
interface Bounded extends Narrowing {
  bound: number;
}

/** Keeps the values with which the parts can still come up to a target, or stay down to it. */
function reach(parts: Part[], end: End, target: number, board: LetterBoard): Bounded[] {
  const narrowed: Bounded[] = [];
  for (const part of parts) {
    const rest = extreme(parts, end, board, part);
    for (let at = 0; at < part.symbols.length; at++) {
      const unknown = part.symbols[at];
      const times = part.coefficient * (part.symbols.length > 1 ? endOf(part.symbols[1 - at], end, board) : 1);
      const atWorst = rest + times * endOf(unknown, -end as End, board);
      if (end * atWorst >= end * target) continue;
      const bound = end * Math.ceil((end * (target - rest)) / times);
      narrowed.push({
        unknown,
        values: board.candidates[unknown].filter((value) => end * value >= end * bound),
        bound,
      });
    }
  }
  return narrowed;
}

/** Such as "; O is then at most 1, but cannot be 1", without which the conclusion would seem to go too far. */
function gapsText(shown: Bounded[], end: End, board: LetterBoard): string {
  const gaps = shown.filter(
    ({ unknown, values, bound }) =>
      values.length > 0 && !values.includes(bound) && !isShorterAsLoss(board, { unknown, values }),
  );
  const clauses = gaps.map(({ unknown, bound }) => {
    const owner = board.ownerOf(unknown, bound);
    const why = owner === undefined ? `${bound} is ruled out` : `${board.nameOf(owner)} is ${bound}`;
    return `; ${board.nameOf(unknown)} is then at ${end > 0 ? 'most' : 'least'} ${bound}, but ${why}`;
  });
  return clauses.join('');
}

/** Such as "D + E is at most 7 + 6 = 13". Of a side with nothing unknown there is nothing to say. */
function limitText(equation: Equation, side: number, end: End, board: LetterBoard): string {
  const [parts, known] = [equation.sides[side], equation.known[side]];
  if (parts.length === 0) return '';
  const shares = new Map<Part, number>();
  const total = known + extreme(parts, end, board, undefined, shares);
  const terms = parts.map((part) => {
    const values = part.symbols.map((unknown) => shares.get(part) ?? endOf(unknown, end, board));
    return (part.coefficient === 1 ? values : [part.coefficient, ...values]).join('×');
  });
  const working = (known === 0 ? terms : [...terms, known]).join(' + ');
  const sum = working === `${total}` || total === 0 ? total : `${working} = ${total}`;
  return `${sideText(equation, side, board)} is at ${end > 0 ? 'most' : 'least'} ${sum}`;
}

/** Which end of a range: the greatest (1) or the least (-1). */
type End = 1 | -1;

/** So many letters are kept apart at most. Any others count at their own ends, which is safe if less sharp. */
const MAX_KEPT_APART = 4;

const endOf = (unknown: number, end: End, board: LetterBoard): number =>
  end > 0 ? board.most(unknown) : board.least(unknown);

/**
 * The most or the least that some parts, but for one, can add up to. Letters that must differ cannot all have the same
 * best digit; `shares` receives the digits that they have instead.
 */
function extreme(parts: Part[], end: End, board: LetterBoard, except?: Part, shares?: Map<Part, number>): number {
  let [rest, apart, collide] = [0, 0, false];
  const letters: Part[] = [];
  for (const part of parts) {
    if (part === except) continue;
    const { coefficient, symbols } = part;
    const digit = endOf(symbols[0], end, board);
    if (symbols.length > 1) rest += coefficient * digit * endOf(symbols[1], end, board);
    else if (!board.isDistinct(symbols[0]) || letters.length === MAX_KEPT_APART) rest += coefficient * digit;
    else {
      for (const other of letters) collide ||= endOf(other.symbols[0], end, board) === digit;
      letters.push(part);
      apart += coefficient * digit;
    }
  }
  const best = collide ? bestDistinct(letters, end, board, []) : undefined;
  if (shares) for (const [at, digit] of best?.digits.entries() ?? []) shares.set(letters[at], digit);
  return rest + (best?.sum ?? apart);
}

/** The best different digits for the letters that have none yet. Of n letters, each has one of its n best. */
function bestDistinct(
  letters: Part[],
  end: End,
  board: LetterBoard,
  taken: number[],
): { sum: number; digits: number[] } | undefined {
  if (taken.length === letters.length) return { sum: 0, digits: taken };
  const { coefficient, symbols } = letters[taken.length];
  const all = board.candidates[symbols[0]];
  let best: ReturnType<typeof bestDistinct>;
  for (let at = 0, tries = letters.length - taken.length; at < all.length && tries > 0; at++) {
    const digit = all[end > 0 ? all.length - 1 - at : at];
    if (taken.includes(digit)) continue;
    tries--;
    const way = bestDistinct(letters, end, board, [...taken, digit]);
    if (way) way.sum += coefficient * digit;
    if (way && (!best || end * way.sum > end * best.sum)) best = way;
  }
  board.budget.spend(10);
  return best;
}
