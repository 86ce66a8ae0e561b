import { describe, expect, test } from 'vitest';
import { explainGrid, generateGrid, hintGrid, solveGrid } from '../../src/index.ts';
import { Budget } from '../../src/solver/core/budget.ts';
import { LIMITS } from '../../src/solver/core/limits.ts';
import { sizeGuard } from '../../src/solver/explain/steps.ts';
import { explainPuzzle } from '../../src/solver/explain-grid.ts';
import { readPuzzle } from '../../src/solver/puzzle.ts';
import { errorOf } from '../support/errors.mjs';
import { randomPuzzle } from './sudoku-support.mjs';

const EASY = '53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79';
const SOLVED = '534678912672195348198342567859761423426853791713924856961537284287419635345286179';
const HARD_MAGIC = generateGrid({ kind: 'magic', size: 5, seed: 1 }).cells;

const rowsOf = (line) => line.match(/.{9}/g).map((row) => [...row].map((each) => Number(each) || null));
const at = (rows, { row, column }) => rows[row - 1][column - 1];
const withEntries = (rows, entries) => {
  const filled = structuredClone(rows);
  for (const { row, column, value } of entries) filled[row - 1][column - 1] = value;
  return filled;
};
const placements = (steps) => steps.flatMap(({ placed }) => placed);
const stoppingAfter = (polls) => {
  let left = polls;
  return () => left-- <= 0;
};

describe('a puzzle with one solution', () => {
  test.each([
    ['sudoku', 9],
    ['sudoku', 6],
    ['numbrix', 5],
    ['hidato', 5],
    ['magic', 3],
  ])('a %s of side %i is filled, and rated by its hardest step as solving rates it', (kind, size) => {
    const { cells, solution } = generateGrid({ kind, size, seed: 12 });
    const { steps, techniques, rating, difficulty, ratingIsLowerBound, ...rest } = explainGrid(cells, { kind });
    expect(rest).toMatchObject({ status: 'complete', count: 1, solution });
    expect(withEntries(cells, placements(steps))).toEqual(solution);
    expect(rating).toBe(Math.max(...steps.map((step) => step.rating)));
    expect(Object.values(techniques).reduce((a, b) => a + b)).toBe(steps.length);
    expect(solveGrid(cells, { kind, rate: true })).toMatchObject({ rating, difficulty, ratingIsLowerBound });
  });

  test.each([
    ['an oblong board with holes', '# 4 6 #\n- - - 8\n1 - - 10', { kind: 'hidato' }],
    ['a magic square of any integers', '-7 - 3\n- - -\n- 2 -', { kind: 'magic', values: 'any' }],
    ['a magic square with repeats', '2 - -\n- - 3\n- - -', { kind: 'magic', values: '1,1,1,2,2,2,3,3,3' }],
    ['a Sudoku in letters', 'A..D.D..B..C...A', { symbols: 'ABCD' }],
  ])('%s is filled by its steps, and by hints', (_, text, options) => {
    const { steps, solution, ratingIsLowerBound } = explainGrid(text, options);
    const blank = solution.map((row) => row.map(() => null));
    let progress = blank;
    for (let left = steps.length; left > 0; left--) {
      progress = withEntries(progress, placements(hintGrid(text, { ...options, progress }).steps));
    }
    expect([ratingIsLowerBound, progress]).toEqual([false, withEntries(blank, placements(steps))]);
    expect(hintGrid(text, { ...options, progress }).solved).toBe(true);
    expect(hintGrid(text, { ...options, progress: solution }).solved).toBe(true);
  });

  test('a trial is called one, places a value, and makes the rating a lower bound', () => {
    const told = explainGrid(HARD_MAGIC, { kind: 'magic' });
    const grade = { rating: 9.5, difficulty: 'diabolical', ratingIsLowerBound: true };
    expect(told).toMatchObject(grade);
    expect(told.steps.find(({ technique }) => technique === 'trial')).toMatchObject({
      text: expect.stringContaining('A search finds no solution with'),
      placed: [expect.anything()],
    });
    expect(withEntries(HARD_MAGIC, placements(told.steps))).toEqual(told.solution);
    expect(solveGrid(HARD_MAGIC, { kind: 'magic', rate: true })).toMatchObject(grade);
  });

  test('a kind with no techniques is explained by trials', () => {
    const budget = new Budget();
    const puzzle = readPuzzle('1..4.4..2..3...1', {}, budget);
    const kind = { ...puzzle.kind, ladder: { ...puzzle.kind.ladder, techniques: [] } };
    const { techniques, steps, solution } = explainPuzzle({ ...puzzle, kind }, budget);
    expect(techniques).toEqual({ trial: 10 });
    expect(placements(steps).every((mark) => at(solution, mark) === mark.value)).toBe(true);
  });

  test('a time-out keeps the steps found, and says that the rating may be higher', () => {
    const whole = explainGrid(HARD_MAGIC, { kind: 'magic' });
    let polls = 0;
    solveGrid(HARD_MAGIC, { kind: 'magic', shouldStop: () => ++polls < 0 });
    const cut = explainGrid(HARD_MAGIC, { kind: 'magic', shouldStop: stoppingAfter(polls + 20) });
    expect(cut).toMatchObject({ status: 'timeout', count: 1, ratingIsLowerBound: true });
    expect(cut.steps.length).toBeGreaterThan(0);
    expect(cut.steps).toEqual(whole.steps.slice(0, cut.steps.length));
    const unrated = solveGrid(HARD_MAGIC, { kind: 'magic', rate: true, shouldStop: stoppingAfter(polls + 1) });
    expect([unrated.status, unrated.rating]).toEqual(['timeout', undefined]);
  });

  test('only a unique puzzle is rated, even if the search stops at one solution', () => {
    expect(solveGrid(EASY, { rate: true, limit: 1 })).toMatchObject({
      status: 'limit',
      rating: 1.2,
      difficulty: 'easy',
    });
    expect(solveGrid('1...............', { rate: true, limit: 1 })).not.toHaveProperty('rating');
    expect(solveGrid(EASY)).not.toHaveProperty('rating');
  });

  test('an answer that would be too long is refused', () => {
    const admit = sizeGuard();
    const step = { placed: [], removed: new Array(LIMITS.explainedCells), because: [] };
    expect(admit(step)).toBe(step);
    expect(errorOf(() => admit({ ...step, removed: [{}] }))).toMatchObject({ code: 'too_large' });
  });
});

describe('a faulty puzzle', () => {
  test.each([
    ['sudoku', rowsOf(EASY.replace('6..195', '...19.').replace('53', '..'))],
    [
      'numbrix',
      [
        [1, null, null, null],
        [null, null, null, null],
        [null, null, 7, null],
        [null, null, null, null],
      ],
    ],
    [
      'magic',
      [
        [16, null, null, 13],
        [null, null, null, null],
        [null, null, null, null],
        [4, null, null, 1],
      ],
    ],
  ])('a %s with several solutions: what is settled, what is not, and how to mend it', (kind, cells) => {
    const { solutions } = solveGrid(cells, { kind, limit: 5000 });
    const told = explainGrid(cells, { kind });
    const fitting = (entries) => solutions.filter((rows) => entries.every((mark) => at(rows, mark) === mark.value));
    const blanks = cells.flatMap((row, r) => row.flatMap((value, c) => (value ? [] : { row: r + 1, column: c + 1 })));
    const varying = blanks.filter((place) => solutions.some((rows) => at(rows, place) !== at(solutions[0], place)));
    expect(told).toMatchObject({ status: 'limit', count: 2, ambiguous: varying });
    expect([told.rating, told.solution]).toEqual([undefined, undefined]);
    expect(placements(told.steps)).toHaveLength(blanks.length - varying.length);
    expect(fitting(placements(told.steps))).toEqual(solutions);
    expect(fitting(told.suggestedGivens)).toHaveLength(1);
    for (const given of told.suggestedGivens) {
      expect(fitting(told.suggestedGivens.filter((other) => other !== given)).length).toBeGreaterThan(1);
    }
  });

  test('a square of free integers has its settled cells placed, and the rest are ambiguous', () => {
    const loose = explainGrid('- - -\n- - -\n- - -', { kind: 'magic', values: 'any', sum: 30 });
    expect(placements(loose.steps)).toEqual([{ row: 2, column: 2, value: 10 }]);
    expect([loose.ambiguous.length, loose.suggestedGivens.length]).toEqual([8, 2]);
  });

  test.each([
    ['sudoku', `531${EASY.slice(3)}`.replace(/.{9}/g, '$&\n'), /^No solution has/],
    ['sudoku', '111.\n....\n....\n...2', /^1 appears 2 times in/],
    ['numbrix', '- 3 - -\n9 - - -\n- - - -\n- - - -', /^No solution has 3 in r1c2 and 9 in r2c1/],
    ['magic', '8 - -\n- 4 -\n- - -', /^No solution has 4 in r2c2\.$/],
  ])('a %s with no solution: givens that clash, and none to spare', (kind, text, message) => {
    const { count, conflicts, steps } = explainGrid(text, { kind });
    expect([count, conflicts.length, steps]).toEqual([0, 1, []]);
    expect(conflicts[0].message).toMatch(message);
    const rows = text
      .trim()
      .split('\n')
      .map((line) => line.match(/\S/g).map((each) => Number(each) || null));
    const countWith = (places) => {
      const entries = places.map((place) => ({ ...place, value: at(rows, place) }));
      return solveGrid(
        withEntries(
          rows.map((row) => row.map(() => null)),
          entries,
        ),
        { kind },
      ).count;
    };
    const [{ cells }] = conflicts;
    expect(countWith(cells)).toBe(0);
    for (const cell of cells) expect(countWith(cells.filter((other) => other !== cell))).toBeGreaterThan(0);
  });

  test('rules that nothing meets blame no given', () => {
    expect(explainGrid('1 -\n- -', { kind: 'magic' }).conflicts).toEqual([
      { message: expect.stringMatching(/rules/), cells: [] },
    ]);
  });
});

test('where no given is to blame, the cages that clash are named', () => {
  const cage = (sum, row, column) => ({ sum, cells: [column, column + 1].map((each) => ({ row, column: each })) });
  expect(explainGrid(undefined, { cages: [cage(3, 1, 1), cage(9, 5, 1), cage(4, 1, 4)] }).conflicts).toEqual([
    { message: 'These totals cannot all be met: 3 for the cage at r1c1 and 4 for the cage at r1c4.', cells: [] },
  ]);
});

describe('a hint', () => {
  test('starts from the givens, and shows the pencil marks', () => {
    const { steps, candidates, ...rest } = hintGrid(EASY);
    expect(rest).toMatchObject({ solved: false, mistakes: [] });
    expect(steps).toEqual(explainGrid(EASY).steps.slice(0, 1));
    expect(candidates[0].slice(0, 4)).toEqual([[], [], [1, 2, 4], [2, 6]]);
  });

  test('takes progress as text or rows, with or without the givens', () => {
    const expected = hintGrid(EASY, { progress: `534${EASY.slice(3)}` });
    expect(expected.candidates[0][2]).toEqual([]);
    expect(hintGrid(EASY, { progress: rowsOf(`..4${'.'.repeat(78)}`) })).toEqual(expected);
    expect(hintGrid(EASY, { progress: SOLVED })).toMatchObject({ solved: true, steps: [] });
  });

  test('lists wrong entries and overwritten givens, and nothing more', () => {
    const mistakes = [
      { row: 1, column: 1, value: 9 },
      { row: 1, column: 3, value: 1 },
    ];
    expect(hintGrid(EASY, { progress: `9316${EASY.slice(4)}` })).toMatchObject({ solved: false, mistakes, steps: [] });
  });

  test('says that a fault is in the progress', () => {
    expect(errorOf(() => hintGrid(EASY, { progress: '1...'.repeat(4) })).message).toMatch(/^In progress: .*4x4.*9x9/);
    const options = { kind: 'hidato', holes: [{ row: 1, column: 1 }], progress: '5 - -\n- - -\n- - -' };
    expect(errorOf(() => hintGrid('- 1 -\n- - -\n- - -', options)).message).toMatch(/row 1, column 1, which is a hole/);
  });

  test('is a single whenever there is one, and leaves out steps that the placement does not need', () => {
    const seen = { shortened: 0, preferred: 0 };
    for (const seed of [4, 12, 19, 23, 27]) {
      const { cells, solution } = generateGrid({ seed });
      for (let progress = cells; progress.flat().includes(null); ) {
        const { steps, candidates } = hintGrid(cells, { progress });
        const last = steps.at(-1);
        if (candidates.flat().some(({ length }) => length === 1)) {
          expect(steps.map(({ technique }) => technique).join()).toMatch(/^(naked|hidden)_single$/);
        }
        if (last.technique === 'naked_single' || steps.length > 1) {
          const all = explainGrid(progress).steps;
          seen.shortened += steps.length > 1 && steps.length <= all.findIndex(({ placed }) => placed.length > 0);
          seen.preferred += steps.length === 1 && all[0].technique.startsWith('direct');
        }
        expect(placements(steps)).toEqual(last.placed);
        expect(last.placed.map((mark) => at(solution, mark))).toEqual(last.placed.map(({ value }) => value));
        progress = withEntries(progress, last.placed);
      }
    }
    expect(Math.min(seen.shortened, seen.preferred)).toBeGreaterThan(0);
  });

  test('of a killer can be followed in its pencil marks: each removal is new, and a single is one', () => {
    const { input, rules, solutions } = randomPuzzle('killer', 9, 1, 5);
    let longest = 0;
    for (let progress = input; progress.flat().filter(Boolean).length < 30; ) {
      const { steps, candidates } = hintGrid(input, { ...rules, progress });
      for (const mark of steps.flatMap(({ removed }) => removed)) {
        const marks = at(candidates, mark);
        expect(marks).toContain(mark.value);
        marks.splice(marks.indexOf(mark.value), 1);
      }
      const { technique, placed } = steps.at(-1);
      if (technique === 'naked_single') expect(at(candidates, placed[0])).toEqual([placed[0].value]);
      expect(placed[0].value).toBe(solutions[0][9 * placed[0].row + placed[0].column - 10]);
      longest = Math.max(longest, steps.length);
      progress = withEntries(progress, placed);
    }
    expect(longest).toBeGreaterThan(5);
  });

  test('keeps the removal that a path needs', () => {
    const { steps } = hintGrid('- 5 2\n- - -\n- - -', { kind: 'hidato' });
    expect(steps.map(({ technique }) => technique)).toEqual(['bottleneck', 'only_place']);
  });

  test('with several solutions, an entry is right if any has it, and entries may still clash', () => {
    const hint = (progress) => hintGrid('- - -\n- 5 -\n- - -', { kind: 'magic', progress });
    expect(hint()).toMatchObject({ count: 2, solved: false, steps: [], ambiguous: { length: 8 } });
    expect(hint('2 - -\n- - -\n- - -').steps[0].placed).toEqual([{ row: 3, column: 3, value: 8 }]);
    expect(hint('1 - -\n- - -\n- - 8').mistakes).toEqual([{ row: 1, column: 1, value: 1 }]);
    expect(hint('2 7 -\n- - -\n- - 4')).toMatchObject({
      mistakes: [],
      steps: [],
      conflicts: [{ cells: { length: 2 } }],
    });
  });

  test('with no solution, blames the givens', () => {
    expect(hintGrid('11..............', { progress: '...2............' })).toMatchObject({
      count: 0,
      mistakes: [],
      solved: false,
      steps: [],
      conflicts: { length: 1 },
    });
  });
});
