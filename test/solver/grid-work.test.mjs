// Work does not depend on the machine, so these catch a slower engine without a clock.
import { expect, test } from 'vitest';
import { Random } from '../../src/solver/core/random.ts';
import { solutionsWithin } from '../../src/solver/core/search.ts';
import { KINDS } from '../../src/solver/kinds.ts';
import { forever, puzzleOf } from '../support/engines.mjs';
import { randomCages, toRows } from '../support/random-rules.mjs';

const SLACK = 1.3;
/** By Arto Inkala. */
const HARD_9X9 = '8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..';

function sample(kind, size, share, seed) {
  const random = new Random(seed);
  const { model } = puzzleOf(toRows(Array(size * size).fill(null), size), { kind });
  const solution = KINDS[kind].randomSolution(model, new Random(seed), forever());
  return [
    toRows(
      Array.from(solution, (value) => (random.fraction() < share ? value : null)),
      size,
    ),
    { kind },
  ];
}

/** Written out, so that a change to the generator does not move the engines' figures. */
const FILLED = [
  '483751296179264835562398417947586123825137964631942578356819742214675389798423651',
  '736219584924853671815647329298436157163725948547198263382571496479362815651984732',
  '579824613813675294426931578347569821158342769962718435685293147231487956794156382',
];
const killer = (seed) => [undefined, { cages: randomCages([...FILLED[seed - 1]].map(Number), 4, new Random(seed)) }];

const PUZZLES = {
  'a hard 9x9': () => [HARD_9X9, {}],
  'a 16x16': (seed) => sample('sudoku', 16, 0.42, seed),
  'a sparse 36x36': (seed) => sample('sudoku', 36, 0.3, seed),
  'a killer': killer,
  'a Numbrix': (seed) => sample('numbrix', 9, 0.15, seed),
  'a sparse Numbrix': (seed) => sample('numbrix', 13, 0.1, seed),
  'a Hidato': (seed) => sample('hidato', 8, 0.3, seed),
  'a 5x5 magic square': (seed) => sample('magic', 5, 0.35, seed),
  'an 8x8 magic square': (seed) => sample('magic', 8, 0.2, seed),
  'any integers': (seed) => [sample('magic', 8, 0.5, seed)[0], { kind: 'magic', values: 'any' }],
};

const PINNED = [
  ['kernel', 'a hard 9x9', 1_500],
  ['clause learning', 'a hard 9x9', 44_000],
  ['clause learning', 'a 16x16', 43_000],
  ['min-conflicts', 'a sparse 36x36', 1_860_000],
  ['backtracking', 'a killer', 14_000],
  ['clause learning', 'a killer', 360_000],
  ['gap search', 'a Numbrix', 950_000],
  ['clause learning', 'a Numbrix', 200_000],
  ['likely places', 'a sparse Numbrix', 2_600_000],
  ['gap search', 'a Hidato', 5_400_000],
  ['clause learning', 'a Hidato', 185_000],
  ['backtracking', 'a 5x5 magic square', 35_000],
  ['tabu search', 'an 8x8 magic square', 730_000],
  ['beam search', 'an 8x8 magic square', 6_000_000],
  ['elimination', 'any integers', 31_000],
];

test.each(PINNED)('%s on %s spends about %i on three first solutions', (name, title, pinned) => {
  const budget = forever();
  for (const seed of [1, 2, 3]) {
    const { kind, model } = puzzleOf(...PUZZLES[title](seed));
    const engine = kind.engines.find((each) => each.name === name);
    let run;
    const [found] = solutionsWithin(budget, 1, (search) => {
      run = engine.start(model, (solution) => search.found(solution), budget);
      run.advance(Infinity);
    });
    run.close?.();
    expect(found).toBeDefined();
  }
  expect(budget.work).toBeLessThan(pinned * SLACK);
  expect(budget.work).toBeGreaterThan(pinned / SLACK);
});

test('every engine is pinned', () => {
  const pinned = PINNED.map(([name, title]) =>
    puzzleOf(...PUZZLES[title](1)).kind.engines.find((each) => each.name === name),
  );
  for (const engine of Object.values(KINDS).flatMap((kind) => kind.engines))
    expect(pinned, engine.name).toContain(engine);
});
