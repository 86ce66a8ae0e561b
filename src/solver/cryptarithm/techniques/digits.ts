// The techniques that need no arithmetic: they argue from the rules, and from the digits that letters have left.

import { range } from '../../core/numbers.ts';
import { listed } from '../../core/words.ts';
import type { Finding, LetterBoard } from './board.ts';
import type { Fact } from './problem.ts';
import type { DirectTechnique } from './script.ts';
import { choices } from './words.ts';

/**
 * What the rules say outright. A number does not start with 0. In long working, a digit of the multiplier or of the
 * answer is 0 exactly where it has no row of its own.
 */
function fromFacts(name: Fact['technique']): DirectTechnique {
  const technique: DirectTechnique = {
    name,
    rating: 1,
    argumentsFor: ({ facts }) =>
      facts
        .filter((fact) => fact.technique === name)
        .map(({ letters, isZero, reason }) => ({
          technique,
          reads: letters,
          find: (board) => ({
            narrowed: letters.flatMap((letter) => board.keep(letter, (digit) => (digit === 0) === isZero)),
            reason: () => reason,
            because: (shown) => shown.map(({ unknown }) => unknown),
          }),
        })),
  };
  return technique;
}

export const leadingDigit = fromFacts('leading_digit');
export const layout = fromFacts('layout');

/** A letter has a digit. So if every digit but one is taken or ruled out, it has that one. */
export const onlyDigit: DirectTechnique = {
  name: 'only_digit',
  rating: 1,
  argumentsFor: ({ letters }) =>
    letters.map((name, unknown) => ({
      technique: onlyDigit,
      reads: [unknown],
      find(board) {
        const values = board.candidates[unknown];
        if (values.length > 1 || !board.isOpen(unknown)) return undefined;
        if (values.length === 0)
          return { narrowed: [], impossible: true, reason: () => `no digit is left for ${name}` };
        return {
          narrowed: [{ unknown, values }],
          concludes: true,
          reason: () => `the only digit left for ${name} is ${values[0]}`,
        };
      },
    })),
};

/** As many different letters as digits use every digit. So a digit that only one letter can take is that letter's. */
export const onlyLetter: DirectTechnique = {
  name: 'only_letter',
  rating: 2,
  argumentsFor: ({ base, distinct }) =>
    range(distinct.length === base ? base : 0).map((digit) => ({
      technique: onlyLetter,
      reads: distinct,
      find(board) {
        const takers = distinct.filter((letter) => board.candidates[letter].includes(digit));
        if (takers.length > 1) return undefined;
        const who = takers.length === 0 ? 'no letter' : `only ${board.nameOf(takers[0])}`;
        return {
          narrowed: takers.flatMap((letter) => board.keep(letter, (value) => value === digit)),
          impossible: takers.length === 0,
          reason: () => `the ${base} letters use every digit, and ${who} can be ${digit}`,
        };
      },
    })),
};

const MAX_DIGITS = 4;

/**
 * Different letters take different digits. So if as many letters as there are digits in a set can take nothing else,
 * they use the set up, and no other letter has a digit of it. More letters than that cannot fit at all.
 */
export const sharedDigits: DirectTechnique = {
  name: 'shared_digits',
  rating: 3,
  argumentsFor: ({ distinct }) =>
    distinct.map((letter) => ({
      technique: sharedDigits,
      reads: distinct,
      find: (board) => nakedSubset(board.candidates[letter], board),
    })),
};

function nakedSubset(digits: readonly number[], board: LetterBoard): Finding | undefined {
  if (digits.length < 2 || digits.length > MAX_DIGITS) return undefined;
  const { distinct } = board.problem;
  const sharers = distinct.filter((letter) => board.candidates[letter].every((digit) => digits.includes(digit)));
  if (sharers.length < digits.length) return undefined;
  const impossible = sharers.length > digits.length;
  const others = impossible ? [] : distinct.filter((letter) => !sharers.includes(letter));
  return {
    narrowed: others.flatMap((letter) => board.keep(letter, (digit) => !digits.includes(digit))),
    impossible,
    because: () => sharers,
    reason: () =>
      `the letters ${listed(sharers.map((letter) => board.nameOf(letter)))} can only be ${choices(digits)}, ` +
      (impossible ? 'which is too few digits' : 'which uses those digits up'),
  };
}
