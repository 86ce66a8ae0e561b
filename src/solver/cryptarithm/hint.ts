import { Budget, type BudgetOptions, finishes } from '../core/budget.ts';
import type { Input } from '../core/schema.ts';
import { listed } from '../core/words.ts';
import { type Digits, readDigits } from './domains.ts';
import { examine, surveyOf } from './explain.ts';
import { openBoard } from './explain-subject.ts';
import { solutionsWith } from './plan.ts';
import { type Cryptarithm, readCryptarithm } from './read.ts';
import type { LetterBoard } from './techniques/board.ts';
import { oneColumn } from './techniques/columns.ts';
import { narrate } from './techniques/narrate.ts';
import { Planner } from './techniques/planner.ts';
import type { CryptarithmHint, hintCryptarithmOptions } from './techniques/schema.ts';
import { replay } from './techniques/script.ts';

/** The most work spent on looking for a shorter hint than the first. */
const HINT_WORK = 3e6;

export interface HintCryptarithmOptions extends Input<typeof hintCryptarithmOptions>, BudgetOptions {}

/** Checks the letters that a person has filled in, and if they are right, gives the steps to the next one. */
export function hintCryptarithm(text: string, options: HintCryptarithmOptions = {}): CryptarithmHint {
  const budget = new Budget(options);
  const read = readCryptarithm(text, options);
  return hintRead(text, read, progressOf(read, options), budget).hint;
}

/** By letter, the digit that the player or `fixed` has given it, if any. */
export function progressOf({ puzzle, speller, rules }: Cryptarithm, { progress = {} }: HintCryptarithmOptions): Digits {
  const entries = readDigits('progress', progress, speller.alphabet, puzzle.base);
  const fixed = readDigits('fixed', rules.fixed ?? {}, speller.alphabet, puzzle.base);
  return puzzle.letters.map((_, letter) => entries.get(letter) ?? fixed.get(letter));
}

export function hintRead(text: string, read: Cryptarithm, progress: Digits, budget: Budget) {
  const { letters } = read.puzzle;
  const { verdict, solutions, figure } = examine(text, read, budget);
  const hint: CryptarithmHint = { ...verdict, solved: false, mistakes: [], steps: [], candidates: {} };
  if (verdict.status === 'timeout' || verdict.count === 0) return { hint, figure };
  const entered = [...letters.keys()].filter((letter) => progress[letter] !== undefined);
  const canStand = (some: number[]) => {
    if (solutions.some((solution) => some.every((letter) => solution[letter] === progress[letter]))) return true;
    const digits = progress.map((digit, letter) => (some.includes(letter) ? digit : undefined));
    return solutions.length > 1 && solutionsWith(read, digits, 1, budget).length > 0;
  };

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
    takeAsRead(start);
    const open = [...letters.keys()].filter((letter) => start.isOpen(letter));
    hint.solved = open.length === 0;
    hint.candidates = Object.fromEntries(open.map((letter) => [letters[letter], [...start.candidates[letter]]]));
    const completions = solutionsWith(read, progress, 2, budget);
    const survey = surveyOf(read, start, completions);
    if (!survey.isUnique) hint.ambiguous = letters.filter((_, letter) => survey.ambiguous.has(letter));
    const wanted = open.filter((letter) => survey.certain[letter] !== 0);
    if (wanted.length === 0) return;
    const isMet = (board: LetterBoard) => wanted.some((letter) => !board.isOpen(letter));
    const planner = new Planner(start, { wanted, isMet, solution: completions[0], hasSeveral: !survey.isUnique });
    while (!planner.isDone) if (!planner.split()) planner.trial();
    planner.improve(HINT_WORK);
    hint.steps = narrate(start, planner.script, figure);
  });
  if (!isDone) hint.status = 'timeout';
  return { hint, figure };
}

/** What a player sees at a glance is no hint: that no number starts with 0, and the carries of the columns that are full. */
function takeAsRead(board: LetterBoard): void {
  const { candidates, problem } = board;
  for (const letter of problem.facts[0].letters) candidates[letter] = candidates[letter].filter((digit) => digit > 0);
  const isFull = (unknown: number) => !board.isLetter(unknown) || !board.isOpen(unknown);
  const full = oneColumn(problem).filter(({ reads }) => reads.every(isFull));
  replay(board, full);
}
