import fc from 'fast-check';
import { expect, test } from 'vitest';
import { explainCryptarithm, hintCryptarithm, solveCryptarithm } from '../../src/index.ts';
import { Budget } from '../../src/solver/core/budget.ts';
import { Random } from '../../src/solver/core/random.ts';
import { openBoard } from '../../src/solver/cryptarithm/explain-subject.ts';
import { readCryptarithm } from '../../src/solver/cryptarithm/read.ts';
import { repertoiresOf } from '../../src/solver/cryptarithm/techniques/planner.ts';
import { findingOf } from '../../src/solver/cryptarithm/techniques/script.ts';
import { naiveMappings, printSystem } from '../support/naive-cryptarithm.mjs';

const seeds = fc.noShrink(fc.noBias(fc.nat()));

/** Each prints a true calculation, given a source of numbers and a way to write them. */
const FORMS = {
  sum(number, write) {
    const [a, b] = [number(4), number(4)];
    return `${write(a)} + ${write(b)} = ${write(a + b)}`;
  },
  longSum(number, write) {
    const terms = [number(3), number(3), number(2), number(1)];
    return `${terms.map(write).join(' + ')} = ${write(terms.reduce((a, b) => a + b))}`;
  },
  difference(number, write) {
    const [a, b, c] = [number(3), number(3), number(2)];
    return `${write(a + b)} - ${write(b)} + ${write(c)} = ${write(a)} + ${write(c)}; ${write(a + b)} > ${write(a)}`;
  },
  quotient(number, write) {
    const [a, b] = [number(2), number(2)];
    return `${write(a * b)} / ${write(a)} = ${write(b)}; ${write(a)}^'2' = ${write(a * a)}`;
  },
  multiplication(number, write, base) {
    const [a, b] = [number(3), number(3)];
    const rows = digitsOf(b, base)
      .toReversed()
      .flatMap((digit, shift) => (digit ? [write(a * digit).padStart(9 - shift)] : []));
    return [write(a).padStart(9), `× ${write(b).padStart(7)}`, RULE, ...rows, RULE, write(a * b).padStart(9)].join(
      '\n',
    );
  },
  division(number, write, base) {
    const [divisor, quotient] = [number(2), number(3)];
    const dividend = divisor * quotient + (number(2) % divisor);
    const rows = stepRows(dividend, quotient, 1, (prefix) => prefix * divisor, write, base);
    const top = `${write(divisor)})${write(dividend)}`;
    return [write(quotient).padStart(12), RULE.padStart(12), top.padStart(12), ...rows].join('\n');
  },
  root(number, write, base) {
    const root = number(3);
    const radicand = root * root + (number(2) % root);
    const rows = stepRows(radicand, root, 2, (prefix) => prefix * prefix, write, base);
    return [write(root).padStart(12), RULE.padStart(12), `√ ${write(radicand)}`.padStart(12), ...rows].join('\n');
  },
};
const RULE = '-'.repeat(9);
const digitsOf = (value, base) => [...value.toString(base)].map((digit) => Number.parseInt(digit, 36));

/** `usedBy` is how much of the total the start of the answer accounts for. */
function stepRows(total, answer, stride, usedBy, write, base) {
  const rows = [];
  for (let shift = digitsOf(answer, base).length - 1; shift >= 0; shift--) {
    const prefix = Math.floor(answer / base ** shift);
    const before = usedBy(prefix - (prefix % base));
    if (before === usedBy(prefix)) continue;
    const end = 12 - stride * shift;
    if (rows.length > 0) rows.push(write(Math.floor(total / base ** (stride * shift)) - before).padStart(end));
    rows.push(write(usedBy(prefix) - before).padStart(end), '---'.padStart(end));
  }
  return [...rows, write(total - usedBy(answer)).padStart(12)];
}

/** A puzzle with all its solutions, as lists of digits, unless it has too many. A slip may leave it with none. */
function makePuzzle(random, slips = 0) {
  const pick = (items) => items[random.below(items.length)];
  const base = pick([3, 4, 5, 5, 6, 10, 10, 12]);
  const options = { base, leadingZeros: random.below(4) === 0, distinct: random.below(5) > 0, singleLetterZero: true };
  const blanks = pick([0, 0, 0.3, 0.7]);
  const hide = (digit) => {
    const roll = random.fraction();
    if (roll < blanks) return '?';
    return roll > 0.93 && digit < 10 ? digit : 'ABCDEFGHIJKL'[random.fraction() < slips ? random.below(base) : digit];
  };
  const number = (length) => base ** (length - 1) + random.below(base ** length - base ** (length - 1));
  const text = pick(Object.values(FORMS))(number, (value) => digitsOf(value, base).map(hide).join(''), base);
  const { status, solutions, letters } = solveCryptarithm(text, { ...options, limit: 200 });
  fc.pre(status === 'complete');
  return { text, options, letters, solutions: solutions.map((solution) => letters.map((letter) => solution[letter])) };
}

/** Works out each carry from its own column. A column that does not then add up is wrong. */
function withCarries(digits, { columns, base }) {
  const values = [...digits];
  const total = (parts) =>
    parts.reduce((sum, part) => sum + part.symbols.reduce((p, s) => p * (s < 0 ? ~s : values[s]), part.coefficient), 0);
  for (const { left, right, carryOut } of columns.flat()) {
    if (carryOut !== undefined) values[carryOut] = (total(left) - total(right.slice(0, -1))) / base;
    if (total(left) !== total(right)) throw new Error(`A column does not add up for ${digits}.`);
  }
  return values;
}

test('no technique, on any board, loses a solution', () => {
  const fired = new Set();
  const property = fc.property(seeds, (seed) => {
    const random = new Random(seed);
    const { text, options, solutions } = makePuzzle(random);
    const budget = new Budget({ timeoutMs: Infinity });
    const board = openBoard(readCryptarithm(text, options), budget);
    const { problem } = board;
    const all = repertoiresOf(problem)[0].all.flatMap((argument) => [argument, ...(argument.variants?.() ?? [])]);
    let alive = solutions.map((digits) => withCarries(digits, problem));
    const fits = (end, values) => !end.isBroken && values.every((value, at) => end.candidates[at].includes(value));
    const check = (argument) => {
      const finding = findingOf(argument, board);
      if (!finding) return undefined;
      const end = board.copy();
      end.apply(finding);
      if (!alive.every((values) => fits(end, values))) throw new Error(`${text}\n${finding.reason(finding)}`);
      fired.add(finding.technique);
      return finding;
    };
    expect(alive.length).toBeGreaterThan(0);
    expect(alive.every((values) => fits(board, values))).toBe(true);

    for (let round = 0; round < 8; round++) {
      const found = all.filter(check);
      for (const argument of random.shuffle(found).slice(0, 5))
        board.apply(findingOf(argument, board) ?? { narrowed: [] });
      // Rubbing out a candidate makes another puzzle, whose solutions are those that did not have it.
      for (let rubs = 0; rubs < 6; rubs++) {
        const unknown = random.below(problem.letters.length);
        const value = board.candidates[unknown]?.[random.below(board.candidates[unknown].length)];
        const left = alive.filter((values) => values[unknown] !== value);
        if (left.length < Math.min(2, alive.length)) continue;
        board.apply({ narrowed: board.keep([], unknown, (other) => other !== value) });
        alive = left;
      }
    }
  });
  fc.assert(property, { numRuns: 90 });
  expect(fired.size).toBe(16);
});

/** A small sum, difference or product, with the solutions that the naive solver finds. A slip may leave it with none. */
function makeEquation(random) {
  const base = 5 + random.below(2);
  const number = (length) => base ** (length - 1) + random.below(base ** length - base ** (length - 1));
  const write = (value) =>
    digitsOf(value, base)
      .map((digit) => 'ABCDEF'[random.below(25) ? digit : random.below(base)])
      .join('');
  const [a, b] = [number(3), number(2 + random.below(2))];
  const [operator, ...numbers] = [
    ['+', a, b, a + b],
    ['-', a + b, a, b],
    ['*', a, b, a * b],
  ][random.below(3)];
  const [left, right, result] = numbers.map(write);
  const clauses = [[[operator, left, right], '=', result]];
  return { text: printSystem(clauses), options: { base }, mappings: naiveMappings(clauses, { base }) };
}

/** Holds what steps place, remove and show to every solution. */
function expectSound(steps, mappings) {
  for (const { text, placed, removed, board, working, workingBoards } of steps) {
    for (const mapping of mappings) {
      const lost = Object.keys(mapping).filter((letter) => !board.candidates[letter].includes(mapping[letter]));
      const wrong = [
        ...placed.filter((one) => mapping[one.letter] !== one.value),
        ...removed.filter((one) => mapping[one.letter] === one.value),
      ];
      if (lost.length + wrong.length > 0) throw new Error(`This loses ${JSON.stringify(mapping)}: ${text}`);
    }
    expect(workingBoards?.length).toBe(working?.length);
    if (!working) continue;
    // A case that has none within it ends in a fault.
    const cases = text.match(/(?:If|Suppose|Case [\d.]+,) .*?\.(?= [A-Z])/g);
    const numberOf = (one = '') => /^Case ([\d.]+),/.exec(one)?.[1].split('.') ?? [];
    const leaves = cases.filter((one, at) => numberOf(cases[at + 1]).length <= numberOf(one).length);
    for (const leaf of leaves) expect(leaf).toMatch(/no (digits?|letter) |needs|but|cannot differ/);
  }
}

test('a lesson, and a hint from any progress, agree with the naive solver', () => {
  const seen = new Set();
  const property = fc.property(seeds, (seed) => {
    const random = new Random(seed);
    const { text, options, mappings } = makeEquation(random);
    const { steps, letters } = explainCryptarithm(text, options);
    expectSound(steps, mappings);
    if (steps.some(({ working }) => working)) seen.add('case');
    if (mappings.length === 0) return;

    const digitFor = (letter) =>
      random.below(8) ? mappings[random.below(mappings.length)][letter] : random.below(options.base);
    const entries = letters.filter(() => random.below(3) === 0).map((letter) => [letter, digitFor(letter)]);
    const hint = hintCryptarithm(text, { ...options, progress: Object.fromEntries(entries) });
    const having = (some) => mappings.filter((mapping) => some.every(([letter, digit]) => mapping[letter] === digit));
    const wrong = entries.filter((entry) => having([entry]).length === 0);
    const left = having(entries);
    expect(hint.mistakes).toEqual(wrong.map(([letter, value]) => ({ letter, value })));
    expect(hint.conflicts !== undefined).toBe(wrong.length === 0 && left.length === 0);
    expectSound(hint.steps, left);
    const isForced = (letter) => left.length > 0 && left.every((mapping) => mapping[letter] === left[0][letter]);
    const canPlace = letters.some((letter) => isForced(letter) && entries.every(([entered]) => entered !== letter));
    expect(hint.steps.map(({ placed }) => placed.length > 0).indexOf(true)).toBe(hint.steps.length - 1);
    expect(hint.steps.length > 0).toBe(canPlace);
    seen.add(wrong.length > 0 ? 'mistake' : canPlace ? 'hint' : 'none');
  });
  fc.assert(property, { numRuns: 40 });
  expect([...seen].sort()).toEqual(['case', 'hint', 'mistake', 'none']);
});

test('an explanation of any layout agrees with the solutions, however many there are', () => {
  const counts = new Set();
  const property = fc.property(seeds, (seed) => {
    const { text, options, letters, solutions } = makePuzzle(new Random(seed), seed % 3 === 0 ? 0.1 : 0);
    const told = explainCryptarithm(text, { ...options, timeoutMs: Infinity });
    const having = ({ letter, value }) => solutions.filter((digits) => digits[letters.indexOf(letter)] === value);
    counts.add(told.count);
    expect(told.count).toBe(Math.min(2, solutions.length));
    expectSound(
      told.steps,
      solutions.slice(0, 10).map((digits) => Object.fromEntries(letters.map((letter, at) => [letter, digits[at]]))),
    );
    for (const words of told.steps.flatMap((step) => [step.text, ...(step.working ?? [])])) {
      expect(words).not.toMatch(/undefined|NaN|Infinity|-0\b/);
      for (const [, working, total] of words.matchAll(/at (?:most|least) ([-\d +×]+) = (-?\d+)/g)) {
        const terms = working
          .split('+')
          .map((term) => term.split('×').reduce((product, factor) => product * factor, 1));
        expect(terms.reduce((a, b) => a + b) + 0).toBe(Number(total));
      }
    }
    if (solutions.length === 0) return;

    const varies = (at) => solutions.some((digits) => digits[at] !== solutions[0][at]);
    const certain = letters.flatMap((letter, at) => (varies(at) ? [] : [{ letter, value: solutions[0][at] }]));
    const placed = told.steps.flatMap((step) => step.placed);
    expect(placed.toSorted((a, b) => letters.indexOf(a.letter) - letters.indexOf(b.letter))).toEqual(certain);
    if (solutions.length === 1) return;

    const left = (givens) => solutions.filter((digits) => givens.every((given) => having(given).includes(digits)));
    const { ambiguous, suggestedGivens, solution, difficulty } = told;
    expect({ ambiguous, solution, difficulty }).toEqual({ ambiguous: letters.filter((_, at) => varies(at)) });
    expect(left(suggestedGivens)).toHaveLength(1);
    for (const spare of suggestedGivens)
      expect(left(suggestedGivens.filter((one) => one !== spare)).length).toBeGreaterThan(1);
  });
  fc.assert(property, { numRuns: 20 });
  expect([...counts].sort()).toEqual([0, 1, 2]);
});
