import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PuzzleError, solveCryptarithm } from '../../src/index.ts';
import { compile, naiveMappings, printSystem } from '../support/naive-cryptarithm.mjs';

const oneOf = fc.constantFrom;
const RELATIONS = oneOf('=', '=', '=', '!=', '<', '<=', '>', '>=');

/** Bases with as many letters as brute force can afford. */
const SETTINGS = oneOf(
  [2, 'ABC'],
  [3, 'ABCDE'],
  [5, 'ABCDЖ'],
  [7, 'ABCD'],
  [10, 'ABC'],
  [10, 'ABCD'],
  [13, 'ABC'],
  [36, 'AB'],
);

const wordsOver = (letters, maxLength) =>
  fc.string({ unit: oneOf(...letters, ...letters, '0', '1'), minLength: 1, maxLength, size: 'max' });

function trees(letters, operators, wordLength) {
  const exponent = fc.oneof(oneOf(...letters, 0, 2, 3), fc.tuple(fc.constant('neg'), oneOf(letters[0], 1)));
  const atDepth = (depth) => {
    const leaf = fc.oneof({ arbitrary: wordsOver(letters, wordLength), weight: 4 }, fc.nat(12));
    if (depth === 0) return leaf;
    const below = atDepth(depth - 1);
    const branch = oneOf(...operators).chain((operator) => {
      if (operator === 'neg') return fc.tuple(fc.constant(operator), below);
      return fc.tuple(fc.constant(operator), below, operator === '^' ? exponent : below);
    });
    return fc.oneof(leaf, { arbitrary: branch, weight: 3 });
  };
  return atDepth(2);
}

/** Random equations are mostly false, so some are given a right side that one assignment makes true. */
function plant([left, relation, right], digits, base) {
  const [top, bottom] = compile(left, base)(digits) ?? [0n, 0n];
  if (bottom === 0n || top % bottom !== 0n) return [left, relation, right];
  const value = top / bottom;
  const letterFor = (digit) => Object.keys(digits).find((letter) => digits[letter] === digit);
  const symbols = Array.from((value < 0n ? -value : value).toString(base), (character) => {
    const digit = Number.parseInt(character, 36);
    return letterFor(digit) ?? (digit < 10 ? digit : '?');
  }).join('');
  if (symbols.includes('?') || symbols.length > 200) return [left, relation, right];
  return [left, relation, value < 0n ? ['neg', symbols] : symbols];
}

const puzzles = ({ operators, wordLength, clauses, relations = RELATIONS, settings = SETTINGS }) =>
  settings.chain(([base, letters]) => {
    const tree = trees(letters, operators, wordLength);
    return fc
      .record({
        system: fc.array(fc.tuple(tree, relations, tree), { minLength: 1, maxLength: clauses }),
        planted: fc.option(fc.array(fc.nat(base - 1), { minLength: letters.length, maxLength: letters.length })),
        rules: fc.record({ distinct: fc.boolean(), leadingZeros: fc.boolean(), singleLetterZero: fc.boolean() }),
        fixesOne: oneOf(false, false, true),
      })
      .map(({ system, planted, rules, fixesOne }) => {
        const digits = planted && Object.fromEntries([...letters].map((letter, index) => [letter, planted[index]]));
        const made = digits ? system.map((clause) => plant(clause, digits, base)) : system;
        const fixed = digits && fixesOne && printSystem(made).includes('A') ? { A: digits.A } : undefined;
        return [made, { ...rules, base, fixed }];
      });
  });

const EVERYTHING = ['+', '-', '*', '/', '//', '%', '^', 'neg'];
const EQUALS = fc.constant('=');

/** Returns whether there is a solution. */
function agreesWithBruteForce([clauses, options]) {
  // A last ? might end a sentence.
  const text = printSystem(clauses).replace(/\?$/, '□');
  const expected = naiveMappings(clauses, options);
  const result = solveCryptarithm(text, { ...options, timeoutMs: Infinity });
  expect(result.status).toBe('complete');
  expect(JSON.stringify(result.solutions), text).toBe(JSON.stringify(expected));
  expect(solveCryptarithm(text, { ...options, countOnly: true }).count, text).toBe(expected.length);
  return expected.length > 0;
}

function assertAgreement(arbitrary, numRuns) {
  let solvable = 0;
  const agrees = (puzzle) => {
    solvable += +agreesWithBruteForce(puzzle);
  };
  fc.assert(fc.property(arbitrary, agrees), { numRuns });
  expect(solvable).toBeGreaterThan(numRuns / 8);
}

test.each([
  ['sums', { operators: ['+', '+', '-'], wordLength: 4, clauses: 1, relations: EQUALS }],
  ['sums of long words', { operators: ['+', '-'], wordLength: 30, clauses: 1, relations: EQUALS }],
  ['products', { operators: ['*', '*', '+', '/'], wordLength: 3, clauses: 1, relations: EQUALS }],
  ['products of long words', { operators: ['*', '-', '/', '%', '//'], wordLength: 18, clauses: 1 }],
  ['any expression', { operators: EVERYTHING, wordLength: 2, clauses: 1 }],
  ['systems', { operators: EVERYTHING, wordLength: 2, clauses: 3 }],
])('%s: the same solutions as brute force', (_, shape) => {
  assertAgreement(puzzles(shape), 150);
});

test('blanks beside letters: the same solutions as brute force', () => {
  const settings = oneOf([3, 'ABC'], [4, 'ABC'], [5, 'AB']);
  const shapes = [
    { operators: ['+', '-'], wordLength: 3, clauses: 1, relations: EQUALS, settings },
    { operators: EVERYTHING, wordLength: 2, clauses: 2, settings },
  ];
  const withBlanks = fc.oneof(...shapes.map(puzzles)).map(([clauses, options]) => {
    let blanks = 0;
    const hidden = JSON.stringify(clauses).replace(/[BC]/g, (letter) => (++blanks % 2 && blanks < 6 ? '?' : letter));
    return [JSON.parse(hidden), options];
  });
  assertAgreement(withBlanks, 150);
});

test('sums of nine letters: the same solutions as brute force', () => {
  const word = fc
    .noBias(fc.shuffledSubarray([...'DEFGHI'], { minLength: 3, maxLength: 3 }))
    .map((some) => some.join(''));
  const digits = fc.shuffledSubarray([0, 1, 2, 3, 4, 5, 6, 7, 8, 9], { minLength: 9 });
  const sums = fc
    .tuple(fc.array(word, { minLength: 7, maxLength: 7 }), digits, fc.boolean())
    .map(([words, planted, leadingZeros]) => {
      const [A, B, C, D, E, F, G, H, I] = planted;
      const left = ['ABC', ...words].reduce((sum, next, index) => [index === 3 ? '-' : '+', sum, next]);
      // Three fixed letters keep brute force to 5,040 assignments.
      return [[plant([left, '=', 'A'], { A, B, C, D, E, F, G, H, I }, 10)], { leadingZeros, fixed: { A, B, C } }];
    });
  assertAgreement(sums, 40);
});

test('the parser answers any string with a result or a located error', () => {
  const pieces = oneOf(...'AB1 x+-*/%^()=<>!;&\'"\n#²×─_\t?.|√', 'A\n', '1\n', '==', '//', '---\n', 'é', '𝐀', '\u0301');
  const texts = fc.oneof(fc.string({ unit: pieces, maxLength: 14 }), fc.string({ unit: 'binary' }));
  const answers = (text) => {
    try {
      expect(['complete', 'limit']).toContain(solveCryptarithm(text, { limit: 1 }).status);
    } catch (error) {
      expect(error).toBeInstanceOf(PuzzleError);
      if (error.code === 'empty_puzzle' || /binary file/.test(error.message)) return;
      expect(error.line).toBeGreaterThan(0);
      expect(error.column).toBeGreaterThan(0);
      expect(error.column).toBeLessThanOrEqual(3 * text.length + 1);
    }
  };
  fc.assert(fc.property(texts, answers), { numRuns: 10_000 });
});
