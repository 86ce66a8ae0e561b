import type { Band } from './band.ts';

/** After so many rounds, anything in the band will do. */
export const CHOOSY_ROUNDS = 20;
/** Above this come forcing chains. */
const HARDEST_PLEASANT = 7.4;

/** The part of a band that a round seeks. The hardest puzzles are slow to rate and no pleasure to solve, so they wait. */
export function aimOf(band: Band, round: number): Band {
  if (round > CHOOSY_ROUNDS || band.least > HARDEST_PLEASANT - 1) return band;
  return { least: band.least, most: Math.min(band.most, HARDEST_PLEASANT) };
}
