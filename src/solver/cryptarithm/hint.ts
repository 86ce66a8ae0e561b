import { Budget, type BudgetOptions, finishes } from '../core/budget.ts';
import type { Input } from '../core/schema.ts';
import { listed } from '../core/words.ts';
import { readDigits } from './domains.ts';
import { examine, surveyOf } from './explain.ts';
import { openBoard } from './explain-subject.ts';
import { countWith } from './plan.ts';
import { type Cryptarithm, readCryptarithm } from './read.ts';
import { argueByCases, repertoireOf } from './techniques/ladder.ts';
import { narrate } from './techniques/narrate.ts';
import type { CryptarithmHint, hintCryptarithmOptions } from './techniques/schema.ts';
import { type Argument, follow, trim } from './techniques/script.ts';

export interface HintCryptarithmOptions extends Input<typeof hintCryptarithmOptions>, BudgetOptions {}

/** Checks the letters that a person has filled in, and if they are right, gives the steps to the next one. */
export function hintCryptarithm(text: string, options: HintCryptarithmOptions = {}): CryptarithmHint {
  const budget = new Budget(options);
  const read = readCryptarithm(text, options);
  return hintRead(text, read, progressOf(read, options), budget).hint;
}

/** By letter, the digit that it has been given, if any. */
export function progressOf({ puzzle, speller }: Cryptarithm, { progress = {} }: HintCryptarithmOptions): Digits {
  const entries = readDigits('progress', progress, speller.alphabet, puzzle.base);
  return puzzle.letters.map((_, letter) => entries.get(letter));
}

type Digits = (number | undefined)[];

export function hintRead(text: string, read: Cryptarithm, progress: Digits, budget: Budget) {
  const { letters } = read.puzzle;
  const { verdict, solutions, figure } = examine(text, read, budget);
  const hint: CryptarithmHint = { ...verdict, solved: false, mistakes: [], steps: [], candidates: {} };
  if (verdict.status === 'timeout' || verdict.count === 0) return { hint, figure };
  const entered = [...letters.keys()].filter((letter) => progress[letter] !== undefined);
  const canStand = (some: number[]) =>
    solutions.some((solution) => some.every((letter) => solution[letter] === progress[letter])) ||
    (solutions.length > 1 &&
      countWith(
        read,
        progress.map((digit, letter) => (some.includes(letter) ? digit : undefined)),
        1,
        budget,
      ) > 0);

  const isDone = finishes(() => {
    for (const letter of entered) {
      if (!canStand([letter])) hint.mistakes.push({ letter: letters[letter], value: progress[letter] as number });
    }
    if (hint.mistakes.length > 0) return;
    if (!canStand(entered)) {
      let core = entered;
      for (const letter of entered) {
        const rest = core.filter((other) => other !== letter);
        if (!canStand(rest)) core = rest;
      }
      const message = `No solution has ${listed(core.map((letter) => `${letters[letter]} = ${progress[letter]}`))}.`;
      hint.conflicts = [{ message, letters: core.map((letter) => letters[letter]) }];
      return;
    }
    const start = openBoard(read, budget, progress);
    const open = [...letters.keys()].filter((letter) => start.isOpen(letter));
    hint.solved = open.length === 0;
    hint.candidates = Object.fromEntries(open.map((letter) => [letters[letter], [...start.candidates[letter]]]));
    const completions: number[][] = [];
    countWith(read, progress, 2, budget, (solution) => completions.push(solution));
    const survey = surveyOf(read, start, completions);
    if (!survey.isUnique) hint.ambiguous = letters.filter((_, letter) => survey.ambiguous.has(letter));
    const wanted = open.filter((letter) => survey.certain[letter] !== 0);
    if (wanted.length === 0) return;
    const [board, repertoire, script] = [start.copy(), repertoireOf(start.problem), [] as Argument[]];
    follow(board, repertoire, script);
    argueByCases(
      board,
      repertoire,
      script,
      wanted,
      (now, letter, digit) => countWith(read, now.settled.slice(0, letters.length).with(letter, digit), 1, budget) > 0,
    );
    hint.steps = narrate(
      start,
      trim(start, script, (end) => wanted.some((letter) => !end.isOpen(letter))),
      figure,
    );
  });
  if (!isDone) hint.status = 'timeout';
  return { hint, figure };
}
