import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { generateCryptarithms, solveCryptarithm } from '../../src/index.ts';
import { TASKS } from '../../src/tasks/catalogue.ts';
import { lexicon } from '../../src/tasks/lexicon.ts';
import { errorOf } from '../support/errors.mjs';
import { naiveMappings } from '../support/naive-cryptarithm.mjs';
import { allLike, matches } from '../support/naive-working.mjs';

const make = (order) => generateCryptarithms({ timeoutMs: Infinity, ...order });
const textsOf = (order) => make(order).puzzles.map(({ puzzle }) => puzzle);
const numbersIn = (puzzle) => puzzle.match(/[\w?]+/g);
const optional = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });

/** The solutions of a sum, difference or product, on a line or in rows. */
function naiveSums(puzzle, operator, base) {
  const numbers = numbersIn(puzzle);
  return naiveMappings([[numbers.slice(0, -1).reduce((left, next) => [operator, left, next]), '=', numbers.at(-1)]], {
    base,
  });
}

function naiveCount(puzzle, working, base) {
  if (working === 'sum' || working === 'difference')
    return naiveSums(puzzle, working === 'sum' ? '+' : '-', base).length;
  const [first, second, ...rest] = numbersIn(puzzle);
  const [numbers, roles] =
    working === 'division'
      ? [
          [second, first, ...rest],
          ['divisor', 'answer', 'total'],
        ]
      : [
          [first, second, ...rest],
          ['multiplicand', 'multiplier'],
        ];
  const hidden = numbers.map((digits, index) => ({ digits, role: roles[index] ?? 'row' }));
  return allLike(hidden, base).filter((rows) => matches(rows, hidden, false)).length;
}

/** What holds of every entry, whatever its style. */
function expectAsOrdered({ puzzle, solution, code, rating, base = 10 }, order) {
  const told = solveCryptarithm(puzzle, { base, code, rate: rating !== undefined });
  expect([base, told.solutions, told.rating]).toEqual([order.base ?? 10, [solution], rating]);
  expect(told.decoded).toEqual(order.phrase && [order.phrase.toUpperCase()]);
  if (order.maxRating) expect(rating).toBeLessThanOrEqual(order.maxRating);
  if (order.key) for (const [letter, digit] of Object.entries(solution)) expect(order.key[digit]).toBe(letter);
}

describe('every puzzle is unique by the naive solvers, and as ordered', () => {
  const shared = { seed: fc.nat(), limit: fc.constant(2), maxRating: optional(fc.constant(4)) };

  test('of words', () => {
    const orders = fc.record({
      ...shared,
      base: fc.integer({ min: 5, max: 6 }),
      operator: fc.constantFrom('+', '-', '*'),
      phrase: optional(fc.constantFrom('at', 'Toe!')),
    });
    const holds = (order) => {
      const { puzzles } = make(order);
      expect(puzzles).toHaveLength(2);
      for (const entry of puzzles) {
        expect(naiveSums(entry.puzzle, order.operator, order.base)).toEqual([entry.solution]);
        expect(lexicon.commonWords()).toEqual(expect.arrayContaining(numbersIn(entry.puzzle)));
        expectAsOrdered(entry, order);
      }
    };
    fc.assert(fc.property(orders, holds), { numRuns: 10 });
  });

  test.each(['sum', 'difference', 'multiplication', 'division'])('in rows: a %s', (working) => {
    const styles = [{ style: 'skeleton' }, { style: 'key', phrase: 'a ha' }, { style: 'key' }, { key: 'CHAIR' }];
    const holds = (options, style) => {
      const order = { ...options, ...style, working, base: 5, digits: 3 };
      const { puzzles } = make(order);
      expect(puzzles).toHaveLength(2);
      for (const entry of puzzles) {
        const { puzzle } = entry;
        expect(naiveCount(puzzle, working, 5)).toBe(1);
        expect(numbersIn(puzzle)[working === 'division' ? 2 : 0]).toHaveLength(3);
        expect(puzzle).not.toMatch(style.style === 'skeleton' ? /[A-Z]/ : /[\d?]/);
        expectAsOrdered(entry, order);
        for (const { index } of order.maxRating ? [] : puzzle.matchAll(/\d/g)) {
          expect(solveCryptarithm([...puzzle].with(index, '?').join(''), { base: 5, limit: 2 }).count).toBe(2);
        }
      }
    };
    fc.assert(fc.property(fc.record(shared), fc.constantFrom(...styles), holds), { numRuns: 6 });
  });
});

test('a mix from the common words has each difficulty, easiest first', () => {
  const { puzzles } = make({ difficulty: 'mixed', limit: 4, seed: 1 });
  expect(puzzles.map(({ difficulty }) => difficulty)).toEqual(['easy', 'medium', 'hard', 'diabolical']);
  for (const entry of puzzles) expectAsOrdered(entry, {});
});

test('a seed repeats, in digits or as a number, and another gives other puzzles', () => {
  const [first, again, other] = [7, '7', 8].map((seed) => textsOf({ seed, limit: 2 }));
  expect(again).toEqual(first);
  expect(other).not.toEqual(first);
});

test('a sample of a short list has every puzzle but those that only rename letters', () => {
  const twins = 'send more money bcaf ghic ghack';
  const shape = (text) => text.replace(/\w/g, (letter) => `${text.indexOf(letter)},`);
  const sample = make({ words: twins, seed: 1 });
  expect(sample.status).toBe('complete');
  expect(sample.count).toBeLessThan(textsOf({ words: twins }).length);
  expect(new Set(sample.puzzles.map(({ puzzle }) => shape(puzzle))).size).toBe(sample.count);
});

test('a sum is a difference in two ways, of which `result` chooses one', () => {
  const order = { words: 'send more money', operator: '-' };
  expect(textsOf(order)).toEqual(['money-more=send', 'money-send=more']);
  expect(textsOf({ ...order, result: 'more' })).toEqual(['money-send=more']);
});

test('a key holds words to its own solution', () => {
  expect(textsOf({ words: 'send more money to go out', key: 'OMYAB ENDRS' })).toEqual(['send+more=money']);
});

test('words whose case would be a question are written in capitals', () => {
  expect(textsOf({ words: 'TO go OUT' })).toEqual(['TO+GO=OUT']);
});

test('number words are true as they read', () => {
  const words = 'one two three four five seven ten eleven forty sixty';
  const values = { one: 1, two: 2, three: 3, four: 4, five: 5, seven: 7, ten: 10, eleven: 11, forty: 40, sixty: 60 };
  const isTrue = (text) =>
    numbersIn(text).reduce((sum, word) => sum + values[word], 0) === 2 * values[text.split('=')[1]];
  const order = { words, allowRepeats: true, operandCount: 3 };
  expect(textsOf({ ...order, numberWords: 'en' })).toEqual(textsOf(order).filter(isTrue));
  const sums = { numberWords: 'en-GB', allowRepeats: true };
  expect(textsOf({ ...sums, result: 'eleven' })).toContain('THREE+THREE+TWO+TWO+ONE=ELEVEN');
  expect(textsOf({ ...sums, operator: '-', result: 'forty', operandCount: 3 })).toContain('SIXTY-TEN-TEN=FORTY');
  expect(textsOf({ ...sums, numberWords: 'es', result: 'veinte' })).toContain(
    'CUATRO+CUATRO+CUATRO+CUATRO+CUATRO=VEINTE',
  );
});

test('a skeleton in a base past ten hides the digits that would be letters', () => {
  const order = { style: 'skeleton', base: 16, digits: 2, limit: 2 };
  for (const entry of make(order).puzzles) {
    expect(entry.puzzle).not.toMatch(/[A-Z]/);
    expectAsOrdered(entry, order);
  }
});

test('no unfit word is built in, or spelt by a key', () => {
  expect(lexicon.commonWords().filter((word) => /^(KILL|BEER|UGLY|SLAVE)$/.test(word))).toEqual([]);
  const rows = textsOf({ key: 'BASE', base: 4, working: 'sum', digits: 4, limit: 60 });
  expect(rows.filter((text) => text.includes('ASS'))).toEqual([]);
});

test.each([
  [{ working: 'division' }, /^working .* style=skeleton/],
  [{ style: 'skeleton', words: 'a b c' }, /^words is for style=words/],
  [{ style: 'skeleton', phrase: 'hello' }, /^phrase needs letters/],
  [{ style: 'key', operator: '-', working: 'sum' }, /^operator=- does not go with working=sum/],
  [{ style: 'key', operandCount: 3 }, /Leave out operandCount/],
  [{ style: 'key', base: 30 }, /^base=30 .* Set key/],
  [{ key: 'BLACKHOUSEs' }, /^key .* S twice/],
  [{ key: 'BLACKHORSE', base: 8 }, /^key needs 8/],
  [{ key: 'BLACKHORSE', phrase: 'black mule' }, /^phrase has M and U, which key lacks/],
  [{ phrase: 'the quick brown fox' }, /^phrase has 15 different letters/],
  [{ phrase: 'room 101' }, /^phrase has 1,/],
  [{ phrase: 'café' }, /^phrase has É, which none of the words has/],
  [{ numberWords: 'qq' }, /^numberWords does not know "qq"/],
  [{ numberWords: '../en' }, /^numberWords must be a language tag/],
  [{ numberWords: 'en', result: 'money' }, /^numberWords has no number .* "MONEY"/],
  [{ words: 'send more money', seed: 1, minRating: 9 }, /There is one without minRating=9, so change that/],
  [{ words: 'ox zoo moo', seed: 1, phrase: 'zo', base: 2 }, /none of that phrase, base=2 and those words, so/],
  [{ words: 'forty ten sixty', seed: 1, allowRepeats: true }, /or set operandCount=3/],
  [{ style: 'skeleton', working: 'sum', base: 2, digits: 2, limit: 50 }, /after \d puzzles\. Set limit=\d/],
])('%o is refused with the cause', (order, message) => {
  expect(errorOf(() => make(order))).toMatchObject({
    code: 'invalid_request',
    message: expect.stringMatching(message),
  });
});

const answerOf = (task, request, format) => {
  let lines = '';
  const { body } = TASKS[task].run(request, { format, budget: {}, emit: (line) => (lines += line) });
  return lines + body;
};

test.each([
  { style: 'skeleton', working: 'division', base: 7 },
  { base: 6, phrase: 'to\ngo' },
])('the text of %o reads back as a batch', (order) => {
  const { puzzles } = make({ ...order, limit: 3 });
  const entries = TASKS.solveCryptarithmBatch.split(
    { text: answerOf('generateCryptarithms', { ...order, limit: 3 }, 'text') },
    {},
  );
  expect(entries.map(({ text }) => solveCryptarithm(text).solutions)).toEqual(
    puzzles.map(({ solution }) => [solution]),
  );
});

describe('code', () => {
  test.each(['json', 'text', 'ndjson', 'svg'])('is decoded in %s', (format) => {
    expect(answerOf('solveCryptarithm', { puzzle: 'SEND+MORE=MONEY', code: '9567 15!' }, format)).toContain('SEND ME!');
  });

  test.each([
    ['A+B=3', { code: '12 9' }, ['AB ?', 'BA ?']],
    ['A+B=2', { code: '1', distinct: false }, ['[AB]']],
    ['A+?=2', { code: '1' }, ['A']],
    ['Z+1=10', { code: 'f-F', base: 16 }, ['Z-Z']],
  ])('%s with %o', (puzzle, options, decoded) => {
    expect(solveCryptarithm(puzzle, options).decoded).toEqual(decoded);
  });

  test('has only digits of the base', () => {
    expect(errorOf(() => solveCryptarithm('A=1', { code: '18', base: 8 })).message).toMatch(/^code has "8"/);
  });
});
