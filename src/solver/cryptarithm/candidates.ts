import type { Budget } from '../core/budget.ts';
import { filled } from '../core/numbers.ts';
import type { ListedWord } from './word-list.ts';

interface CandidateOptions {
  operandCount: number;
  base: number;
  isProduct: boolean;
  allowRepeats: boolean;
  /** The only word of the list that may be the result. */
  onlyResult?: ListedWord;
  onProgress?: (done: number, total: number) => void;
}

/**
 * Visits each choice of operands and result that has no more letters than digits and whose lengths could agree.
 * Operands are taken longest first, so once those left are too short to reach the result, so are all later ones.
 */
export function forEachCandidate(
  list: ListedWord[],
  { operandCount, base, isProduct, allowRepeats, onlyResult, onProgress }: CandidateOptions,
  budget: Budget,
  visit: (operands: ListedWord[], result: ListedWord) => void,
): void {
  const words = list
    .map((word) => ({ word, length: word.letters.length, distinct: [...new Set(word.letters)] }))
    .filter(({ distinct }) => distinct.length <= base)
    .sort((a, b) => b.length - a.length);
  type Choice = (typeof words)[number];
  const uses = filled(1 + words.reduce((most, { distinct }) => Math.max(most, ...distinct), 0), 0);
  const operands: ListedWord[] = [];
  let letterCount = 0;

  const take = ({ distinct }: Choice) => {
    for (const letter of distinct) letterCount += +(uses[letter]++ === 0);
  };
  const drop = ({ distinct }: Choice) => {
    for (const letter of distinct) letterCount -= +(--uses[letter] === 0);
  };
  const fits = ({ distinct }: Choice) => {
    let count = letterCount;
    for (let index = 0; index < distinct.length; index++) count += +(uses[distinct[index]] === 0);
    return count <= base;
  };

  // `least` and `most` bound what the operands so far make. For a sum they count in units of the least value that the
  // result can have, and for a product they are logarithms to the base.
  const extend = (result: Choice, choices: Choice[], least: number, most: number) => {
    const left = operandCount - operands.length;
    for (let index = 0; index + (allowRepeats ? 1 : left) <= choices.length; index++) {
      const choice = choices[index];
      const addsLeast = isProduct ? choice.length - 1 : base ** (choice.length - result.length);
      const addsMost = isProduct ? choice.length : addsLeast * base;
      if (most + left * addsMost < (isProduct ? result.length : 1)) return;
      budget.spend(3 + (left > 1 ? choices.length - index : 0));
      if (least + addsLeast > (isProduct ? result.length - 1 : base)) continue;
      operands.push(choice.word);
      if (left === 1) {
        visit(operands, result.word);
      } else {
        take(choice);
        extend(
          result,
          choices.slice(allowRepeats ? index : index + 1).filter(fits),
          least + addsLeast,
          most + addsMost,
        );
        drop(choice);
      }
      operands.pop();
    }
  };

  // Short results first: they have few candidates, so puzzles come early.
  const results = onlyResult ? words.filter(({ word }) => word === onlyResult) : words.toReversed();
  for (const [done, result] of results.entries()) {
    onProgress?.(done, results.length);
    budget.spend(words.length);
    take(result);
    const choices = words.filter(
      (other) => (other !== result || (allowRepeats && isProduct)) && other.length <= result.length && fits(other),
    );
    extend(result, choices, 0, 0);
    drop(result);
  }
}
