import type { Budget } from '../core/budget.ts';
import { gradeOf } from '../explain/rating.ts';
import type { Grade } from '../model/schema.ts';
import { openBoard } from './explain-subject.ts';
import { countWith } from './plan.ts';
import type { Cryptarithm } from './read.ts';
import { argueByCases, repertoireOf } from './techniques/ladder.ts';
import { type Argument, follow } from './techniques/script.ts';

/** Grades a puzzle that has exactly one solution, with no words. Undefined if it rates above `most`. */
export function rateCryptarithm(read: Cryptarithm, budget: Budget, most = Infinity): Grade | undefined {
  const board = openBoard(read, budget);
  const repertoire = repertoireOf(board.problem);
  const script: Argument[] = [];
  const { length } = read.puzzle.letters;
  follow(board, repertoire, script);
  if (most < 4.5 && board.settled.slice(0, length).includes(undefined)) return undefined;
  argueByCases(
    board,
    repertoire,
    script,
    [...read.puzzle.letters.keys()],
    (now, letter, digit) => countWith(read, now.settled.slice(0, length).with(letter, digit), 1, budget) > 0,
  );
  const hardest = script.reduce((most, { technique }) => Math.max(most, technique.rating), 0);
  return hardest > most ? undefined : gradeOf(hardest, hardest > 9);
}
