import { z } from 'zod';
import { LIMITS } from '../../core/limits.ts';
import { flag, type Input, named, option, SearchSummary, searchOptions } from '../../core/schema.ts';
import { generateGridsOptions } from '../../generate/schema.ts';
import { cryptarithmGrade, cryptarithmRules, Mapping } from '../schema.ts';

const { seed, difficulty, minRating, maxRating, rate } = generateGridsOptions;
const word = z.string().max(2 * LIMITS.listedWordLength);

export const generateCryptarithmsOptions = {
  style: option(
    z.enum(['words', 'skeleton', 'key']),
    'Words on a line; or working in rows, where blanks hide as many digits as can go, or letters hide them all.',
    'words',
  ),
  operandCount: option(z.int().min(2).max(LIMITS.operands), 'Words on the left. Number words take 2 to 5 if unset.', 2),
  operator: option(z.enum(['+', '*', '-']), 'What joins the words on the left.', '+'),
  allowRepeats: flag('A word may be used more than once, as in TWO+TWO=FOUR.'),
  result: option(word, 'The word on the right. It need not be in the list.'),
  numberWords: option(
    z.string().max(35),
    'A language tag, such as en: use number words that are also true as they read.',
  ),
  working: option(
    z.enum(['sum', 'difference', 'multiplication', 'division']),
    'For a skeleton or a key: what is worked out. If unset, what `operator` names, or else a multiplication.',
  ),
  digits: option(
    z.int().min(2).max(12),
    'For a skeleton or a key: the length of the first number, or of the dividend.',
  ),
  key: option(word, 'A different letter for each digit, from 0 up, such as BLACKHORSE.'),
  phrase: option(z.string().max(LIMITS.codeLength), 'Only puzzles that have all its letters. Adds `code`.'),
  base: cryptarithmRules.base,
  seed: seed.describe('A number, or a text such as a date. Samples at random, and with the same order repeats.'),
  difficulty,
  minRating,
  maxRating,
  rate,
  ...searchOptions('1,000 from a list of words, and else 10', 'puzzles'),
};
export type CryptarithmOrder = Input<typeof generateCryptarithmsOptions>;

export const GeneratedCryptarithm = named(
  'GeneratedCryptarithm',
  z.object({
    puzzle: z.string(),
    base: z.int().optional().describe('If it is not 10.'),
    code: z.string().optional().describe('With `phrase`: the phrase in digits.'),
    ...cryptarithmGrade,
    solution: Mapping,
  }),
);
export type GeneratedCryptarithm = z.output<typeof GeneratedCryptarithm>;

export const GeneratedCryptarithms = named(
  'GeneratedCryptarithms',
  SearchSummary.extend({ puzzles: z.array(GeneratedCryptarithm) }),
);
export type GeneratedCryptarithms = z.output<typeof GeneratedCryptarithms>;
