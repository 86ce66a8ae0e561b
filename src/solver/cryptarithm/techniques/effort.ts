// The scale on which cryptarithms are rated.
import { TRIAL_RATING } from '../../explain/runner.ts';
import { toTenths } from '../../model/deduction.ts';
import type { LetterBoard } from './board.ts';
import { supposing } from './cases.ts';
import { type Argument, findingOf } from './script.ts';

/** The efforts at which the difficulties start, and their ratings. Between two, a rating follows the logarithm. */
const SCALE = [
  { effort: 0, rating: 1 },
  { effort: 7, rating: 1.5 },
  { effort: 20, rating: 2.5 },
  { effort: 85, rating: 5 },
  { effort: 2000, rating: TRIAL_RATING - 0.1 },
];
/** So much of any step is mere writing. Without this, many plain steps would outweigh a few hard ones. */
const ROUTINE = 0.3;
/** How much more a step takes for each supposition that must be kept in mind. */
const PER_SUPPOSITION = 0.25;

export function ratingOf(effort: number): number {
  const above = SCALE.findIndex((mark) => mark.effort > effort);
  if (above < 0) return SCALE[SCALE.length - 1].rating;
  const [from, to] = [SCALE[above - 1], SCALE[above]];
  const share = Math.log((1 + effort) / (1 + from.effort)) / Math.log((1 + to.effort) / (1 + from.effort));
  return toTenths(from.rating + share * (to.rating - from.rating));
}

/** Applies a script, and adds up the effort of its steps, and of those within its cases. */
export function effortOf(board: LetterBoard, script: Argument[]): number {
  let effort = 0;
  for (const argument of script) {
    const finding = board.isBroken ? undefined : findingOf(argument, board);
    if (!finding) continue;
    const { refutes } = argument;
    if (refutes) effort += effortOf(supposing(board, refutes.supposed), refutes.script);
    else effort += (finding.effort - ROUTINE) * (1 + PER_SUPPOSITION * board.depth);
    board.apply(finding);
  }
  return effort;
}
