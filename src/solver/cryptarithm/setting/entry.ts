import type { Budget } from '../../core/budget.ts';
import { unlessRefused } from '../../core/errors.ts';
import { encode } from '../code.ts';
import { solutionsWith } from '../plan.ts';
import { rateCryptarithm } from '../rate.ts';
import { type Cryptarithm, readCryptarithm } from '../read.ts';
import { toMapping } from '../solve.ts';
import type { Order } from './order.ts';
import type { GeneratedCryptarithm } from './schema.ts';

/** A text that has exactly one solution, as a caller who sends it back will find. */
export interface Proved {
  text: string;
  read: Cryptarithm;
  digits: number[];
}

/** Reading a text, and setting up its search and its rating, count no work of their own. */
const WORK_PER_CHARACTER = 200;

export function prove(text: string, base: number, budget: Budget): Proved | undefined {
  budget.spend(WORK_PER_CHARACTER * text.length);
  // By chance it may be a question, or read as prose.
  const read = unlessRefused(() => readCryptarithm(text, { base }));
  if (!read || read.reason || read.notes) return undefined;
  const found = solutionsWith(read, [], 2, budget);
  return found.length === 1 ? { text, read, digits: found[0] } : undefined;
}

/** Undefined if it lacks a letter of the phrase, or its rating is not one that was ordered. */
export function entryFor(
  { text, read, digits }: Proved,
  order: Order,
  budget: Budget,
): GeneratedCryptarithm | undefined {
  const { base, band, phrase } = order;
  if (!order.wanted.every((letter) => read.speller.alphabet.find(letter) !== undefined)) return undefined;
  const grade = order.rate ? rateCryptarithm(read, budget, band?.most) : undefined;
  if (band && !(grade && grade.rating >= band.least)) return undefined;
  const code = phrase && { code: encode(phrase, read.speller.alphabet, digits) };
  const solution = toMapping(read.puzzle.letters, digits);
  return Object.assign({ puzzle: text }, base === 10 ? undefined : { base }, code, grade, { solution });
}
