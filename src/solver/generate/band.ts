import { invalidRequest } from '../core/errors.ts';
import { range } from '../core/numbers.ts';
import { DIFFICULTIES } from '../explain/rating.ts';
import { TRIAL_RATING } from '../explain/runner.ts';
import { type Band, toTenths } from '../model/deduction.ts';
import { TECHNIQUES } from '../sudoku/techniques/ladder.ts';
import type { OrderOptions } from './schema.ts';

export type Difficulty = keyof typeof DIFFICULTIES;

/** Allows for tenths that are not exact in binary. */
const SLACK = 1e-9;
const HARDEST_WITHOUT_FORCING = 7.4;
/** After so many rounds, anything in the band will do. */
export const EARLY_ROUNDS = 20;

/** Undefined if any rating will do. A difficulty and ratings together mean what they have in common. */
export function readBand({ difficulty, minRating = 0, maxRating = TRIAL_RATING }: OrderOptions): Band | undefined {
  if (minRating > TRIAL_RATING) throw invalidRequest(`No puzzle is rated above ${TRIAL_RATING}. Lower minRating.`);
  if (minRating > maxRating) throw invalidRequest(`minRating, ${minRating}, is above maxRating, ${maxRating}.`);
  // Adding 0 turns -0 into 0.
  let least = Math.ceil(10 * minRating - SLACK) / 10 + 0;
  let most = Math.min(Math.floor(10 * maxRating + SLACK) / 10, TRIAL_RATING);
  if (least > most) throw invalidRequest(`Ratings go in tenths, so none lies from ${minRating} to ${maxRating}.`);
  if (difficulty !== undefined) {
    const [from, below] = DIFFICULTIES[difficulty];
    const own = { least: from, most: Math.min(toTenths(below - 0.1), TRIAL_RATING) };
    [least, most] = [Math.max(least, own.least), Math.min(most, own.most)];
    if (least > most) {
      throw invalidRequest(
        `${difficulty} means ${describeBand(own)}, which minRating or maxRating rules out. Keep one.`,
      );
    }
  }
  return least === 0 && most === TRIAL_RATING ? undefined : { least, most };
}

/** The difficulty of each puzzle in a mix: equal shares of these, in order. */
export const mixOf = (difficulties: Difficulty[], count: number): Difficulty[] =>
  range(count).map((index) => difficulties[Math.floor((Math.min(difficulties.length, count) * index) / count)]);

/** The part of a band to seek first. Forcing chains are slow to rate and no pleasure to solve, so they wait. */
export function preferredPart(band: Band, round: number): Band {
  if (round > EARLY_ROUNDS || band.least > HARDEST_WITHOUT_FORCING - 1) return band;
  return { least: band.least, most: Math.min(band.most, HARDEST_WITHOUT_FORCING) };
}

/** The rating of the easiest step that reads a cage or a clue. */
export const EASIEST_CLUE = Math.min(
  ...TECHNIQUES.flatMap(({ needsClues, leastRating }) => (needsClues ? leastRating : [])),
);

/** The part of a band in which the steps must read a clue. */
export const partWithClues = ({ least, most }: Band): Band => ({ least: Math.max(least, EASIEST_CLUE), most });

export const describeBand = ({ least, most }: Band): string =>
  least === most ? `a rating of ${least.toFixed(1)}` : `a rating from ${least.toFixed(1)} to ${most.toFixed(1)}`;
