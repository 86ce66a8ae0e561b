import { describe, expect, test } from 'vitest';
import { makeBook, solveGrid } from '../../src/index.ts';
import { INKS } from '../../src/render/drawing.ts';
import { drawGrid } from '../../src/render/grid-picture.ts';
import { forPhotocopy } from '../../src/render/photocopy.ts';
import { solvedGridSvg } from '../../src/render/svg.ts';
import { Random } from '../../src/solver/core/random.ts';
import { drawRules } from '../../src/solver/sudoku/drawing/draw-rules.ts';
import { RULES } from '../../src/solver/sudoku/rules/table.ts';
import { at, column, reversed, row, rule } from '../support/drawn-rules.mjs';
import { puzzleOf } from '../support/engines.mjs';
import { randomMixture } from '../support/random-constraints.mjs';
import { usePdfReader } from './pdf-reader.mjs';

const blank = (side) => Array.from({ length: side }, () => Array(side).fill(null));
const modelOf = (constraints, more, side = 9) => puzzleOf(blank(side), { constraints, ...more }).model;
const drawn = (...constraints) => drawRules(modelOf(constraints));
const textsOf = ({ labels }) => labels.map(({ text }) => text);
const strokesOf = ({ shading, lines, clues }) => [...shading, ...lines, ...clues];

/** Every type that takes the same form lies on the same cells, so that only its look can set it apart. */
function sampleOf({ type, form, value, needs }) {
  const cells = { pair: '44 45', corner: '44 45 54 55', diagonal: '13 22 31', rowOrColumn: row(4) }[form?.name];
  const needed = { circle: at('43'), copy: at('74 75 76'), values: [1, 2] }[needs];
  const more = { ...(value && !value.byDefault && { value: 9 }), ...(needs && { [needs]: needed }) };
  return rule(type, form && (cells ?? '44 45 46'), more);
}

describe('each type of rule', () => {
  const drawings = RULES.map((definition) => ({ ...definition, drawing: drawn(sampleOf(definition)) }));

  test('has a sentence of its own, and needs no note', () => {
    const sentences = drawings.flatMap(({ drawing }) => drawing.sentences);
    expect(new Set(sentences).size).toBe(RULES.length);
  });

  test('that has cells is seen in a photocopy, and looks like no other', () => {
    const isBlack = (ink) => ink !== undefined && INKS[ink].print === '#000';
    const local = drawings.filter(({ form }) => form);
    const looks = local.map(({ drawing }) => {
      const strokes = strokesOf(forPhotocopy(drawing, ''));
      const kept = strokes.filter(({ fill, stroke }) => isBlack(fill) || isBlack(stroke));
      // Widths that are close cannot be told apart.
      const shapes = kept.map(({ path, fill, dash, width = 0 }) => [path, isBlack(fill), dash, Math.round(width / 4)]);
      const lost = strokes.filter(
        ({ path, stroke }) => stroke && stroke !== 'paper' && !kept.some((each) => each.path === path),
      );
      expect(lost).toEqual([]);
      return JSON.stringify([shapes, textsOf(drawing)]);
    });
    expect(looks).not.toContain('[[],[]]');
    expect(local.filter((_, index) => looks.indexOf(looks[index]) !== index).map(({ type }) => type)).toEqual([]);
  });
});

test.each([
  [rule('renban', '11 15 19'), 'Renban line on r1c1, r1c5, r1c9.', 3],
  [rule('nabner', '55'), 'Nabner line on r5c5.', 1],
  [rule('difference', '19 21', { value: 3 }), 'White dot (3) on r1c9, r2c1.', 2],
  [rule('greater', '33 22'), 'r3c3 is greater than r2c2.', 2],
  [rule('sum', '19 21', { value: 10 }), 'r1c9 + r2c1 = 10.', 2],
  [rule('clone', '11 12', { copy: at('52 51') }), 'r1c1 = r5c2, r1c2 = r5c1.', 4],
  [rule('clone', '18 19', { copy: at('39 41') }), 'r1c8 = r3c9, r1c9 = r4c1.', 4],
  [rule('clone', '11 12', { copy: at('12 13') }), 'r1c1 = r1c2, r1c2 = r1c3.', 3],
  [rule('arrow', '13', { circle: at('12 11') }), 'r1c3 is the number that is written in r1c2, then r1c1.', 3],
  [rule('arrow', '15 16', { circle: at('11') }), 'r1c5 + r1c6 is the number that is written in r1c1.', 3],
])('a rule that would mislead if drawn is told in a note: %#', (stated, note, cells) => {
  const drawing = drawn(stated);
  expect(drawing.sentences.at(-1)).toBe(`a: ${note}`);
  expect(textsOf(drawing)).toEqual(Array(cells).fill('a'));
  expect(strokesOf(drawing).filter(({ fill }) => fill !== 'paper')).toEqual([]);
});

describe('rules that share a place', () => {
  test('stand side by side outside the grid, in a margin that holds them', () => {
    const clues = ['sandwich', 'xSum', 'skyscraper'].map((type, value) => rule(type, column(2), { value }));
    const model = modelOf([
      ...clues,
      rule('littleKiller', '13 24 35 46 57 68 79', { value: 30 }),
      rule('sandwich', reversed(row(2)), { value: 7 }),
    ]);
    const { margin, labels } = drawRules(model);
    expect(margin).toEqual({ top: 4, right: 1, bottom: 0, left: 0 });
    const places = labels.map(({ text, x, y }) => `${text} at ${Math.floor(y / 40)},${Math.floor(x / 40)}`);
    expect(places).toEqual(['30 at -1,1', '0 at -2,1', '1 at -3,1', '2 at -4,1', '7 at 1,9']);
    expect(drawGrid({ model, cells: blank(9).flat() })).toMatchObject({ width: 400, height: 520 });
  });

  test('run in lanes, whichever way each goes, until there is none left', () => {
    const types = ['whisper', 'palindrome', 'zipper', 'entropic'];
    const drawing = drawn(...types.map((type, index) => rule(type, index % 2 ? '13 12 11' : '11 12 13')));
    expect(new Set(drawing.lines.map(({ path }) => /,(\d+)/.exec(path)[1]))).toEqual(new Set(['11', '20', '29']));
    expect(drawing.sentences.at(-1)).toBe('a: Entropic line on r1c3, r1c2, r1c1.');
  });

  test('do not join end to end, or hide each other on an edge or a corner', () => {
    const { lines } = drawn(rule('renban', '11 12'), rule('renban', '12 13'));
    expect(lines.slice(0, 2).map(({ path }) => path)).toEqual(['M20,20L49,20', 'M71,20L100,20']);
    const [five, ten] = drawn(...[5, 10].map((value) => rule('sum', '11 12', { value }))).labels;
    expect(ten.y - five.y).toBeGreaterThan(five.size);
    const quadruples = drawn(...[[1], [2, 3]].map((values) => rule('quadruple', '11 12 21 22', { values })));
    expect(quadruples.sentences.at(-1)).toBe('a: Quadruple 2 3 on r1c1, r1c2, r2c1, r2c2.');
  });
});

test('lines that differ only in their value are told apart, and each sentence is said once', () => {
  const whispers = [rule('whisper', '11 12'), rule('whisper', '31 32'), rule('whisper', '51 52', { value: 4 })];
  expect(drawn(...whispers.slice(0, 2)).sentences).toHaveLength(1);
  expect(drawn(rule('renban', '11 12'), rule('renban', '31 33')).sentences.join().match(/a run/g)).toHaveLength(1);
  const drawing = drawn(...whispers);
  expect(drawing.sentences).toEqual([expect.stringMatching(/marked a.*5/), expect.stringMatching(/marked b.*4/)]);
  expect(textsOf(drawing).join('')).toBe('aaaabb');
});

test('the pieces of a cage share a letter', () => {
  expect(textsOf(drawRules(modelOf([], { cages: [{ sum: 9, cells: at('19 21') }] })))).toEqual(['9', 'a', 'a']);
});

test.each([4, 6, 9])('random mixtures of side %i are drawn with real numbers', (side) => {
  const random = new Random(side);
  for (let round = 0; round < 10; round++) {
    const { rules } = randomMixture(side, random, { count: 12 });
    const model = puzzleOf(blank(side), rules).model;
    expect(solvedGridSvg(model, { status: 'complete', count: 0, solutions: [] })).not.toMatch(/NaN|Infinity|undefined/);
  }
});

describe('a variant', () => {
  const read = usePdfReader();
  const text = '....341221434321';
  const constraints = [rule('thermo', '11 12 13'), rule('sandwich', row(1, 4), { value: 5 })];

  test('has its drawing in an answer on request, and its sentences under its SVG', () => {
    const result = solveGrid(text, { constraints, drawing: true });
    expect(result.drawing).toMatchObject({ margin: { left: 1 }, groups: [['r1c1', 'r1c2', 'r1c3']] });
    const svg = solvedGridSvg(puzzleOf(text, { constraints }).model, result);
    expect(svg).toContain(result.drawing.lines[0].path);
    expect(svg.replace(/(<.*?>)+/g, ' ')).toContain(result.drawing.sentences.join(' '));
  });

  test('is printed with its rules and its clues', async () => {
    const [puzzle] = await read(await makeBook([{ text, constraints }], { title: '<b>(x) Tj' }));
    expect(puzzle.text).toMatch(/^<b>\(x\) Tj.*Variant Sudoku.*Values rise along a thermometer.*sandwich clue/);
    expect(puzzle.pieces.map((piece) => piece.text)).toContain('5');
  });
});
