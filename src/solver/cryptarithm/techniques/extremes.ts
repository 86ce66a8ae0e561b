import type { Board } from './board.ts';
import type { Part } from './columns.ts';

/** Which end of a range: the greatest (1) or the least (-1). */
export type End = 1 | -1;

/** So many letters are kept apart at most. Any others count at their own ends, which is safe if less sharp. */
const MAX_KEPT_APART = 4;

export const endOf = (unknown: number, end: End, board: Board): number =>
  end > 0 ? board.most(unknown) : board.least(unknown);

/**
 * The most or the least that some parts, but for one, can add up to. Letters that must differ cannot all have the same
 * best digit; `shares` receives the digits that they have instead.
 */
export function extreme(parts: Part[], end: End, board: Board, except?: Part, shares?: Map<Part, number>): number {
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
  const best = collide ? shareOut(letters, end, board, []) : undefined;
  if (shares) for (const [at, digit] of best?.digits.entries() ?? []) shares.set(letters[at], digit);
  return rest + (best?.sum ?? apart);
}

/** The best different digits for the letters that have none yet. Of n letters, each has one of its n best. */
function shareOut(
  letters: Part[],
  end: End,
  board: Board,
  taken: number[],
): { sum: number; digits: number[] } | undefined {
  if (taken.length === letters.length) return { sum: 0, digits: taken };
  const { coefficient, symbols } = letters[taken.length];
  const all = board.candidates[symbols[0]];
  let best: ReturnType<typeof shareOut>;
  for (let at = 0, tries = letters.length - taken.length; at < all.length && tries > 0; at++) {
    const digit = all[end > 0 ? all.length - 1 - at : at];
    if (taken.includes(digit)) continue;
    tries--;
    const way = shareOut(letters, end, board, [...taken, digit]);
    if (way) way.sum += coefficient * digit;
    if (way && (!best || end * way.sum > end * best.sum)) best = way;
  }
  board.budget.spend(10);
  return best;
}
