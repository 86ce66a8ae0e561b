import { listed } from '../../core/words.ts';
import { TRIAL, TRIAL_RATING } from '../../explain/runner.ts';
import type { LetterBoard } from './board.ts';
import { bounds } from './bounds.ts';
import { cases, contradiction } from './cases.ts';
import { layout, leadingDigit, onlyDigit, onlyLetter, sharedDigits } from './digits.ts';
import { carryIn, column, columnCases, differentLetters, lastDigit, parity, relation, timesOne } from './one-column.ts';
import type { Problem } from './problem.ts';
import {
  type Argument,
  type CaseTechnique,
  type DirectTechnique,
  follow,
  type Repertoire,
  replay,
  type Technique,
} from './script.ts';
import { size } from './size.ts';
import { twoColumns } from './two-columns.ts';

/** Whether a search finds a solution in which a letter has a digit, given the letters that are settled. */
type Searcher = (board: LetterBoard, letter: number, digit: number) => boolean;

/** The last resort, and no argument at all: the solver searches with a letter at each of its candidates in turn. */
const trial: Technique = { name: TRIAL, rating: TRIAL_RATING };

function tryLetter(board: LetterBoard, letter: number, isPossible: Searcher): Argument {
  const possible = board.candidates[letter].filter((digit) => isPossible(board, letter, digit));
  const name = board.nameOf(letter);
  return {
    technique: trial,
    reads: [letter],
    find: (now) => ({
      narrowed: now.keep(letter, (digit) => possible.includes(digit)),
      impossible: possible.length === 0,
      concludes: true,
      reason: () =>
        possible.length === 0
          ? `a search finds no solution, whatever digit ${name} has`
          : `a search rules out every digit for ${name} but ${listed(possible)}`,
    }),
  };
}

/** Easiest first. */
export const LADDER: readonly (DirectTechnique | CaseTechnique | Technique)[] = [
  leadingDigit,
  layout,
  onlyDigit,
  column,
  carryIn,
  lastDigit,
  timesOne,
  differentLetters,
  bounds,
  onlyLetter,
  parity,
  size,
  relation,
  sharedDigits,
  twoColumns,
  columnCases,
  contradiction,
  cases,
  trial,
];

export function repertoireOf(problem: Problem, ceiling = Infinity): Repertoire {
  const all = LADDER.filter(({ rating }) => rating <= ceiling).flatMap((technique) =>
    'argumentsFor' in technique ? technique.argumentsFor(problem) : [],
  );
  const readers = problem.unknowns.map((): number[] => []);
  all.forEach(({ reads }, index) => {
    for (const unknown of reads) readers[unknown].push(index);
  });
  return { all, readers };
}

/** The work that looking for cases may take, for one step and for all. Past that, the steps are trials. */
const CASE_WORK = { step: 6e7, all: 2.5e8 };

/** Adds the easiest argument to `script`, again and again, until the board breaks or the wanted letters are settled. */
export function argueByCases(
  board: LetterBoard,
  repertoire: Repertoire,
  script: Argument[],
  wanted: number[],
  search: Searcher,
) {
  const { budget } = board;
  const end = budget.work + CASE_WORK.all;
  const byCases = () => {
    for (const technique of LADDER) {
      const found = 'next' in technique ? technique.next(board, repertoire) : [];
      if (found.length > 0) return found;
    }
    return undefined;
  };
  for (;;) {
    budget.spend(5 * board.candidates.length);
    const open = wanted.filter((letter) => board.isOpen(letter));
    if (board.isBroken || open.length === 0) return;
    const work = board.problem.statements.length === 0 ? 0 : Math.min(CASE_WORK.step, end - budget.work);
    const fewest = open.reduce((a, b) => (board.candidates[b].length < board.candidates[a].length ? b : a));
    const found = (work > 0 && budget.attempt(work, byCases)) || [tryLetter(board, fewest, search)];
    const before = board.candidates.slice();
    for (const argument of found) script.push(...replay(board, [argument]));
    const changed = [...before.keys()].filter((unknown) => before[unknown] !== board.candidates[unknown]);
    follow(board, repertoire, script, { changed, ceiling: Infinity });
  }
}
