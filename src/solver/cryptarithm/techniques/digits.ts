// The arguments that need no arithmetic: they are from the rules, and from the digits that letters have left.
import { listed } from '../../core/words.ts';
import type { Finding, LetterBoard, Narrowing } from './board.ts';
import type { Problem } from './problem.ts';
import type { Argument } from './script.ts';
import { choices } from './words.ts';

/** What the rules say outright, such as that no number starts with 0. */
export const fromFacts = ({ facts }: Problem): Argument[] =>
  facts.map(({ technique, letters, isZero, reason }) => ({
    reads: [],
    isFirst: true,
    find(board) {
      const narrowed: Narrowing[] = [];
      for (const letter of letters) board.keep(narrowed, letter, (digit) => (digit === 0) === isZero);
      return { technique, effort: 0.3, narrowed, reason: () => reason };
    },
  }));

/** A letter has a digit. So if every digit but one is taken or ruled out, it has that one. */
export const onlyDigit = ({ letters }: Problem): Argument[] =>
  letters.map((name, unknown) => ({
    reads: [unknown],
    place: 'only digit left',
    isFirst: true,
    find(board) {
      const values = board.candidates[unknown];
      if (values.length > 1 || !board.isOpen(unknown)) return undefined;
      const impossible = values.length === 0;
      return {
        technique: 'only_digit',
        effort: 0.4,
        narrowed: impossible ? [] : [{ unknown, values }],
        impossible,
        concludes: true,
        reason: () => (impossible ? `no digit is left for ${name}` : `only ${values[0]} is left for ${name}`),
      };
    },
  }));

export const differentDigits = ({ base, distinct }: Problem): Argument[] => [
  ...(distinct.length === base ? [{ reads: distinct, place: 'only letter left', find: onlyLetter }] : []),
  { reads: distinct, place: 'they have no others', find: sharedDigits },
];

/** As many different letters as digits use every digit. So a digit that only one letter can take is that letter's. */
function onlyLetter(board: LetterBoard): Finding | undefined {
  const { base, distinct } = board.problem;
  const counts = new Array<number>(base).fill(0);
  for (const letter of distinct)
    for (const digit of board.candidates[letter]) counts[digit] += board.isOpen(letter) ? 1 : 2;
  const digit = counts.indexOf(counts.includes(0) ? 0 : 1);
  if (digit < 0) return undefined;
  const taker = distinct.find((letter) => board.candidates[letter].includes(digit));
  return {
    technique: 'only_letter',
    effort: 0.9,
    narrowed: taker === undefined ? [] : [{ unknown: taker, values: [digit] }],
    impossible: taker === undefined,
    concludes: true,
    reason: () =>
      `the ${base} letters use every digit, ${taker === undefined ? 'but none' : `and only ${board.nameOf(taker)}`} can be ${digit}`,
  };
}

const MAX_SHARED = 4;

/** If as many letters as there are digits in a set can take nothing else, they use it up. More letters cannot fit. */
function sharedDigits(board: LetterBoard): Finding | undefined {
  const { candidates, problem } = board;
  const few = problem.distinct.filter(
    (letter) => candidates[letter].length > 1 && candidates[letter].length <= MAX_SHARED,
  );
  for (const one of few) {
    const digits = candidates[one];
    const sharers = few.filter((letter) => candidates[letter].every((digit) => digits.includes(digit)));
    if (sharers.length < digits.length) continue;
    const impossible = sharers.length > digits.length;
    const usedUp = impossible ? undefined : board.ifNew({ letters: sharers, digits });
    if (!impossible && !usedUp) continue;
    const reason = () => {
      const names = listed(sharers.map((letter) => board.nameOf(letter)));
      return `the letters ${names} ${impossible ? 'cannot differ, as they are all' : 'use up their digits, as they are all'} ${choices(digits)}`;
    };
    return {
      technique: 'shared_digits',
      effort: 0.6 + 0.2 * digits.length,
      narrowed: [],
      usedUp,
      impossible,
      concludes: true,
      reason,
    };
  }
  return undefined;
}
