import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PuzzleError, solveCryptarithm } from '../../src/index.ts';
import { evaluate, naiveMappings, printSystem } from '../support/naive-cryptarithm.mjs';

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
  const [top, bottom] = evaluate(left, digits, base) ?? [0n, 0n];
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

const puzzles = ({ operators, wordLength, clauses, relations = RELATIONS }) =>
  SETTINGS.chain(([base, letters]) => {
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

test.each([
  ['sums', { operators: ['+', '+', '-'], wordLength: 4, clauses: 1, relations: EQUALS }],
  ['sums of long words', { operators: ['+', '-'], wordLength: 30, clauses: 1, relations: EQUALS }],
  ['products', { operators: ['*', '*', '+', '/'], wordLength: 3, clauses: 1, relations: EQUALS }],
  ['products of long words', { operators: ['*', '-', '/', '%', '//'], wordLength: 18, clauses: 1 }],
  ['any expression', { operators: EVERYTHING, wordLength: 2, clauses: 1 }],
  ['systems', { operators: EVERYTHING, wordLength: 2, clauses: 3 }],
])('%s: the same solutions as brute force', (_, shape) => {
  let solvable = 0;
  const agrees = ([clauses, options]) => {
    const text = printSystem(clauses);
    const expected = naiveMappings(clauses, options);
    const result = solveCryptarithm(text, { ...options, timeoutMs: Infinity });
    expect(result.status).toBe('complete');
    expect(JSON.stringify(result.solutions), text).toBe(JSON.stringify(expected));
    expect(solveCryptarithm(text, { ...options, countOnly: true }).count, text).toBe(expected.length);
    solvable += +(expected.length > 0);
  };
  fc.assert(fc.property(puzzles(shape), agrees), { numRuns: 300 });
  expect(solvable).toBeGreaterThan(40);
});

test('the parser answers any string with a result or a located error', () => {
  const pieces = oneOf(...'AB1 x+-*/%^()=<>!;&\'"\n#²×─_\t', '==', '//', '---\n', 'é', '𝐀', '\u0301');
  const texts = fc.oneof(fc.string({ unit: pieces, maxLength: 14 }), fc.string({ unit: 'binary' }));
  const answers = (text) => {
    try {
      expect(['complete', 'limit']).toContain(solveCryptarithm(text, { limit: 1 }).status);
    } catch (error) {
      expect(error).toBeInstanceOf(PuzzleError);
      if (error.code === 'empty_puzzle') return;
      expect(error.line).toBeGreaterThan(0);
      expect(error.column).toBeGreaterThan(0);
      expect(error.column).toBeLessThanOrEqual(3 * text.length + 1);
    }
  };
  fc.assert(fc.property(texts, answers), { numRuns: 20_000 });
});
