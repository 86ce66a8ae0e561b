import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { solveCryptarithm } from '../../src/index.ts';
import { kernels } from '../../src/solver/cryptarithm/engines/permutations/search.ts';

afterEach(() => vi.restoreAllMocks());

const LETTERS = 'ABCDEFGHIJ';

/** Each `#` is a number, and each `@` the value of the side before it. */
function puzzles(shapes, [fewestDigits, mostDigits]) {
  const fields = {
    base: fc.constantFrom(10, 10, 10, 9, 7, 5, 4, 2),
    shape: fc.constantFrom(...shapes),
    numbers: fc.array(fc.array(fc.nat(9), { minLength: fewestDigits, maxLength: mostDigits }), { minLength: 12 }),
    leadingZeros: fc.boolean(),
    twist: fc.constantFrom('', '', 'a fixed letter', 'a literal digit'),
  };
  return fc.noBias(fc.record(fields)).map(({ base, shape, numbers, leadingZeros, twist }) => {
    const nameOf = (digit) => (twist === 'a literal digit' && digit === 1 ? '1' : LETTERS[digit]);
    const spell = (value) => value.toString(base).replace(/\d/g, (digit) => nameOf(Number(digit)));
    const values = numbers.map((digits) => Number.parseInt(digits.map((digit) => digit % base).join(''), base) || 1);
    let next = 0;
    const equations = shape.split(';').map((equation) => {
      const [left, right] = equation.replace(/#/g, () => values[next++ % values.length]).split('=');
      const gap = new Function(`return ${left} - (${right.replace('@', '0')})`)();
      return `${left}=${right.replace('@', gap)}`.replace(/\d+/g, (value) => spell(Number(value)));
    });
    // Between digits, a star might be a missing one.
    const text = equations.join(';').replaceAll('*', '×');
    const fixed = twist === 'a fixed letter' && text.includes('B') ? { B: 1 } : undefined;
    return [text, { base, leadingZeros, fixed }];
  });
}

test.each([
  ['sums', ['#+#=@', '#+#+#-#=@', '#+#+#+#+#+#+#+#+#+#+#+#=@'], [3, 6], 80],
  ['sums at the limit of a double', ['#+#=@', '#-#+#=@'], [12, 15], 40],
  ['products', ['#*#=@', '#*#*#=@', '#*#=#*#+@', '#*#+#=@'], [2, 4], 50],
  ['products at the limit of a double', ['#*#=@'], [7, 7], 10],
  ['systems', ['#+#=@;#-#=@', '#*#=@;#+#=@;#+#+#=@', '#*#=@;#*#=@'], [1, 3], 80],
])('%s: the kernel finds what the plain engines do', (_, shapes, digits, numRuns) => {
  const kernel = kernels.borrow();
  const search = vi.fn(kernel.exports.search);
  const borrow = vi.spyOn(kernels, 'borrow');
  // The kernel calls back through the instance, so that is where the spy goes.
  kernel.exports = { ...kernel.exports, search };
  vi.spyOn(kernels, 'giveBack').mockReturnValue();
  let solvable = 0;
  const agrees = ([text, options]) => {
    borrow.mockReturnValue(kernel);
    const ours = solveCryptarithm(text, options);
    borrow.mockReturnValue(undefined);
    const plain = solveCryptarithm(text, options);
    expect(JSON.stringify(ours.solutions), text).toBe(JSON.stringify(plain.solutions));
    solvable += +(ours.count > 0);
  };
  fc.assert(fc.property(puzzles(shapes, digits), agrees), { numRuns });
  expect(solvable).toBeGreaterThan(numRuns / 2);
  expect(search.mock.results.filter(({ value }) => value === 1).length).toBeGreaterThan(numRuns / 5);
});

test.each([
  ['more equations than it holds', `${'A+B=C;'.repeat(17)}A*B=D`, 4],
  ['more factors than it holds', `${'A*B*C=B*C*A;'.repeat(9)}A+B=C`, 32],
  ['an equation whose letters cancel out', 'A+B=C;D-D=1', 0],
  ['an equation with no letters', 'A+B=C;2*3=6', 32],
  ['letters that all weigh the same', 'A+B+C+D+E+F+G+H+I=45', 362_880],
])('%s', (_, text, count) => {
  expect(solveCryptarithm(text, { countOnly: true }).count).toBe(count);
});

test('a puzzle may be solved while a solution of another is reported', () => {
  const found = [];
  const onSolution = (solution) => found.push([solution, solveCryptarithm('SEND+MORE=MONEY').count]);
  solveCryptarithm('TWO*TWO=SQUARE', { onSolution });
  const expected = solveCryptarithm('TWO*TWO=SQUARE').solutions.map((solution) => [solution, 1]);
  expect(found).toHaveLength(3);
  expect(found).toEqual(expect.arrayContaining(expected));
});
