import fc from 'fast-check';
import { expect, test } from 'vitest';
import { explainGrid, hintGrid, solveGrid } from '../../src/index.ts';
import { diagramOf, keyOf, neighbourOf } from '../../src/web/game/diagram.ts';
import { afterSteps, sceneAt } from '../../src/web/game/lesson.ts';
import { enter, markAll, newGame, play, redo, toggleMark, undo } from '../../src/web/game/moves.ts';
import { type } from '../../src/web/game/typing.ts';
import { rulesOf } from '../../src/web/game/words.ts';
import { EXAMPLES } from '../../src/web/views/solve/examples.ts';
import { spanOf } from '../../src/web/views/solve/puzzle-text.tsx';

const diagramFor = (text, rules) => diagramOf({ grid: solveGrid(text, { ...rules, limit: 1, restate: true }).puzzle });
const example = (name) => EXAMPLES.find((each) => each.name === name).draft;
const SMALL = diagramFor('1..4.4..2..3...1');

test('undo retraces any moves, and redo makes them again', () => {
  const move = fc.tuple(fc.constantFrom(...SMALL.spots), fc.integer({ min: 1, max: 4 }), fc.boolean());
  fc.assert(
    fc.property(fc.array(move, { maxLength: 30 }), (moves) => {
      let game = newGame(SMALL.puzzle);
      const history = [game.entries];
      for (const [spot, value, isMark] of moves) {
        const { entries } = game;
        game = play(game, isMark ? toggleMark(entries, spot, value) : enter(SMALL, entries, spot.key, value));
        if (game.entries !== entries) history.push(game.entries);
      }
      for (const entries of history.toReversed().slice(1)) {
        game = undo(game);
        expect(game.entries).toEqual(entries);
      }
      for (const entries of history.slice(1)) {
        game = redo(game);
        expect(game.entries).toEqual(entries);
      }
    }),
  );
});

test.each(['Sudoku', 'Jigsaw', 'Sudoku X', '16×16'])('the marks of the %s are those that the service has', (name) => {
  const { text, rules } = example(name);
  const diagram = diagramFor(text, rules);
  const { candidates } = hintGrid(text, rules);
  const marks = markAll(diagram, {});
  expect(diagram.spots.map(({ key }) => marks[key]?.marks ?? [])).toEqual(candidates.flat());
});

test.each(['Sudoku', 'Killer'])('each mark that a step of the %s rules out is on the board', (name) => {
  const { text } = example(name);
  const diagram = diagramFor(text);
  const keyed = (facts) => facts.map((fact) => ({ ...fact, key: keyOf(fact) }));
  const steps = explainGrid(text).steps.map(({ placed, removed }) => ({
    placed: keyed(placed),
    removed: keyed(removed),
  }));
  expect(steps.some(({ removed }) => removed.length > 0)).toBe(true);
  let entries = markAll(diagram, {});
  for (const step of steps) {
    for (const { key, value } of [...step.removed, ...step.placed]) expect(entries[key].marks).toContain(value);
    entries = afterSteps(diagram, entries, [step]);
    for (const { key, value } of step.removed) expect(entries[key].marks ?? []).not.toContain(value);
  }
});

test("a magic square's value is a candidate until its last copy is placed", () => {
  const diagram = diagramFor('1 - -\n- 2 -\n- - -', { kind: 'magic', values: '1,1,1,2,2,2,3,3,3' });
  const placing = (key) => ({ technique: 'pairs', placed: [{ key, value: 2 }], removed: [], because: [] });
  const lesson = { start: markAll(diagram, {}), steps: ['r1c3', 'r3c1', 'r3c3'].map(placing) };
  expect([1, 2].map((index) => sceneAt(diagram, { ...lesson, index }).entries.r1c2.marks)).toEqual([
    [1, 2, 3],
    [1, 3],
  ]);
});

const BLANK = (side) => '. '.repeat(side).concat('\n').repeat(side);

test.each([
  ['1..4.4..2..3...1', {}, '125', 2],
  [example('16×16').text, {}, '1a', 10],
  [BLANK(12), {}, '12', 12],
  [BLANK(12), {}, '13', 3],
  [BLANK(5), { kind: 'hidato' }, '0257', 7],
  [BLANK(3), { kind: 'magic', values: '-12,-11,-10,-9,-8,-7,-6,-5,-4' }, '-1', undefined],
  [BLANK(3), { kind: 'magic', values: '-12,-11,-10,-9,-8,-7,-6,-5,-4' }, '-11', -11],
  [BLANK(3), { kind: 'magic', values: 'any' }, '-1000000000000', -1e12],
  [BLANK(3), { kind: 'magic', values: 'any' }, '07', 7],
])('keys make a value of the puzzle: %#', (text, rules, keys, value) => {
  const diagram = diagramFor(text, rules);
  const typed = [...keys].reduce((before, key) => type(diagram, before?.text ?? '', key) ?? before, undefined);
  expect(typed.value).toBe(value);
});

test('the arrows jump a hole, and stop at the edge', () => {
  const diagram = diagramFor(example('Hidato').text, { kind: 'hidato' });
  const at = (key) => diagram.spots.find((spot) => spot.key === key);
  expect(neighbourOf(diagram, at('r4c3'), 0, 1).key).toBe('r4c5');
  expect(neighbourOf(diagram, at('r4c1'), 0, -1).key).toBe('r4c1');
});

test('a run of letters that goes past Z is known by its givens', () => {
  const cells = Array.from({ length: 28 }, (_, row) => Array.from({ length: 28 }, (_, x) => (row + x ? null : 37)));
  const { puzzle, values } = solveGrid(cells, { restate: true, timeoutMs: 1 });
  expect(diagramOf({ grid: puzzle }).values).toEqual(values);
});

test("the rules are the puzzle's own", () => {
  expect(rulesOf(diagramFor(BLANK(3), { kind: 'magic', values: '0..8' }))).toMatch(/0 to 8.* 12\.$/);
  expect(rulesOf(diagramFor(example('16×16').text))).toContain('0 to F');
});

test('a column counts characters as the service does', () => {
  const text = 'title\n𝐀e\u0301+$';
  expect(text.slice(...spanOf(text, { line: 2, column: 4 }))).toBe('$');
  expect(text.slice(...spanOf(text, { line: 1 }))).toBe('title');
  expect(spanOf(text, { line: 2, column: 5 })).toEqual([text.length, text.length]);
});
