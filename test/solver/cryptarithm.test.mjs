import { describe, expect, test } from 'vitest';
import { solveCryptarithm } from '../../src/index.ts';
import { errorOf } from '../support/errors.mjs';

const count = (puzzle, options) => {
  const result = solveCryptarithm(puzzle, { countOnly: true, timeoutMs: 60_000, ...options });
  expect(result.status).toBe('complete');
  return result.count;
};

describe('sums', () => {
  test('SEND+MORE=MONEY', () => {
    expect(solveCryptarithm('SEND+MORE=MONEY')).toEqual({
      letters: ['S', 'E', 'N', 'D', 'M', 'O', 'R', 'Y'],
      status: 'complete',
      count: 1,
      solutions: [{ S: 9, E: 5, N: 6, D: 7, M: 1, O: 0, R: 8, Y: 2 }],
    });
  });

  test.each([
    [{}, 1],
    [{ leadingZeros: true }, 10],
    [{ distinct: false }, 16],
    [{ leadingZeros: true, distinct: false }, 112],
    [{ leadingZeros: true, fixed: { t: 6 } }, 3],
  ])('THE+BEST+SPOT=SPOTS with %o has %i', (options, expected) => {
    expect(count('THE+BEST+SPOT=SPOTS', options)).toBe(expected);
  });

  test('words far beyond 2^53 are exact', () => {
    const [left, right] = ['A'.repeat(40), 'B'.repeat(39)];
    expect(solveCryptarithm(`${left}+1=${right}C`, { distinct: false, fixed: { A: 4 } }).solutions).toEqual([
      { A: 4, B: 4, C: 5 },
    ]);
  });

  test('letters keep their first spelling, and only lower case joins them', () => {
    expect(solveCryptarithm('Σ+σ=ı+i', { caseSensitive: false }).letters).toEqual(['Σ', 'ı', 'i']);
    expect(solveCryptarithm('A+a=b', { caseSensitive: true }).letters).toEqual(['A', 'a', 'b']);
    expect(solveCryptarithm('e\u0301+é=Ａ').letters).toEqual(['é', 'A']);
  });

  test('a constant may touch its sign', () => {
    expect(count("A*'2'=B**'3'")).toBe(1);
  });

  test('a plain cause is given', () => {
    expect(solveCryptarithm('ABCD+EFGH=IJKA').reason).toMatch(/11 different letters/);
    expect(solveCryptarithm('A+B=C', { fixed: { A: 1, B: 1 } }).reason).toMatch(/both fixed at 1/);
  });
});

describe('the search', () => {
  test('stops at its limit', () => {
    expect(solveCryptarithm('NUM+BER=PLAY', { limit: 5 })).toMatchObject({ status: 'limit', count: 5 });
  });

  test('keeps what it found when the clock runs out', () => {
    let ticks = 0;
    const result = solveCryptarithm('ABCD+EFGH=IJKL', { distinct: false, timeoutMs: 4, now: () => ticks++ });
    expect(result.status).toBe('timeout');
    expect(result.solutions).toHaveLength(result.count);
    expect(result.count).toBeGreaterThan(0);
  });

  test('multiplies out letters that nothing constrains', () => {
    expect(count('ABCDEFGHIJKLMN=ABCDEFGHIJKLMN', { distinct: false })).toBe(9e13);
    const huge = solveCryptarithm('ABCDEFGHIJKLMNOPQRS>=0', { distinct: false, countOnly: true });
    expect(huge).toMatchObject({ status: 'limit', count: Number.MAX_SAFE_INTEGER });
  });

  test('may be entered again from its own callback', () => {
    const inner = [];
    const onSolution = () => inner.push(solveCryptarithm('SEND+MORE=MONEY').count);
    expect(solveCryptarithm('NUM+BER=PLAY', { onSolution }).count).toBe(96);
    expect(inner).toEqual(Array(96).fill(1));
  });
});

describe('extreme puzzles', () => {
  test('powers are decided by their size', () => {
    expect(count("A^'9'^'9'^'9' = B")).toBe(0);
    expect(count("A^'9'^'9'^'9' > B")).toBe(64);
    expect(count(`${'A^'.repeat(20_000)}A = A`)).toBe(1);
  });

  test('long and deep input needs no deep stack', () => {
    expect(count(`${'A+'.repeat(49_990)}A='99982'`)).toBe(1);
    expect(count(`${'-'.repeat(99_990)}A=3`)).toBe(1);
    expect(count(`${'('.repeat(100)}A${')'.repeat(100)}=3`)).toBe(1);
    expect(count(`${'A*'.repeat(49_990)}A=1`)).toBe(1);
  });

  test.each([
    ['length', `${'A+'.repeat(50_000)}A=B`],
    ['brackets', `${'('.repeat(101)}A${')'.repeat(101)}=B`],
    ['a value that size cannot decide', "'3'^'9999999' + A = '3'^'9999999' + B - C"],
  ])('too large: %s', (_, puzzle) => {
    expect(errorOf(() => solveCryptarithm(puzzle)).code).toBe('too_large');
  });
});

describe('bad input', () => {
  test.each([
    ['SEND+MORE', 'syntax_error', 1, 10, /comparison/],
    ['SEND MORE=MONEY', 'syntax_error', 1, 6, /operator/],
    ['# note\nA+$=B', 'syntax_error', 2, 3, /"\$"/],
    ["GIVES+A'B=CAVES", 'syntax_error', 1, 8, /closing quote/],
    ['(A+B=C', 'syntax_error', 1, 5, /closing bracket/],
    ['𝐀+=B', 'syntax_error', 1, 3, /a word/],
    ['AB*(C)\n--\nDE\n--\nFG', 'syntax_error', 1, 4, /one number in each row/],
    ['AB/C\n--\nD', 'syntax_error', 1, 1, /quotient/],
    ['# caf\ufffd\nA+\ufffd=B', 'invalid_character', 2, 3, /UTF-8/],
    ['A\n+B\ufffd\n--\nCD', 'invalid_character', 2, 3, /UTF-8/],
    ['A+B=C\nD+E=F', 'multiple_puzzles', 2, 1, /cryptarithm\/batch/],
    ['TO\n+GO\n---\nOUT\nA+B=C', 'multiple_puzzles', 5, 1, /batch/],
    ['A+B=C\nTO\n+GO\n---\nOUT', 'multiple_puzzles', 2, 1, /batch/],
    ['TO+GO=OUT\n---\nI+BB=ILL', 'multiple_puzzles', 3, 1, /batch/],
    [' \n# only a note', 'empty_puzzle', undefined, undefined, /no puzzle/],
  ])('%j is %s', (puzzle, code, line, column, message) => {
    const error = errorOf(() => solveCryptarithm(puzzle));
    expect([error.code, error.line, error.column]).toEqual([code, line, column]);
    expect(error.message).toMatch(message);
  });

  test.each([{ base: 37 }, { limit: 0 }, { limit: 100_001 }, { fixed: { Z: 1 } }, { fixed: { A: 10 } }])(
    '%o',
    (options) => {
      expect(errorOf(() => solveCryptarithm('A+B=C', options)).code).toBe('invalid_request');
    },
  );
});
