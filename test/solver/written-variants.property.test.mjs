import fc from 'fast-check';
import { expect, test } from 'vitest';
import { solveGrid } from '../../src/index.ts';
import { gridSolutionsText } from '../../src/render/grid-text.ts';
import { Random } from '../../src/solver/core/random.ts';
import { splitGrids } from '../../src/solver/read/split.ts';
import { randomMixture } from '../support/random-constraints.mjs';

const forSeeds = (numRuns, check) =>
  fc.assert(
    fc.property(fc.noBias(fc.noShrink(fc.nat())), (seed) => check(new Random(seed))),
    { numRuns },
  );

const RESTATED = { restate: true, limit: 1, timeoutMs: Infinity };

function randomPuzzle(random) {
  const side = [4, 4, 6, 6, 6, 9][random.below(6)];
  const { rows, rules, solution } = randomMixture(side, random, { share: 0.6, count: side === 9 ? 3 : 6 });
  if (random.below(4) === 0) {
    const isAllowed = (value, cell) => value === solution[cell] || random.below(4) > 0;
    const values = rows.map((_, index) => index + 1);
    rules.candidates = rows.map((row, r) => row.map((_, c) => values.filter((v) => isAllowed(v, r * side + c))));
  }
  return solveGrid(rows, { ...rules, ...RESTATED, link: true });
}

/** A link keeps neither the order of the rules, nor how marks on single cells were grouped. */
function unordered({ constraints = [], ...puzzle }) {
  const byName = (cells) => cells.map(({ row, column }) => `r${row}c${column}`).sort();
  const parts = constraints.flatMap(({ type, cells, value, values, circle, copy }) => {
    if (/^(even|odd|m..imum)$/.test(type)) return byName(cells).map((cell) => `${type} ${cell}`);
    return JSON.stringify([type, type === 'different' ? byName(cells) : cells, value, values, circle, copy]);
  });
  return { ...puzzle, constraints: [...new Set(parts)].sort() };
}

test('a puzzle of any types reads back from its typed form, in any letter case, and from its link', () => {
  forSeeds(150, (random) => {
    const result = randomPuzzle(random);
    const text = gridSolutionsText(result);
    const typed = [text, text.toLowerCase(), text.toUpperCase().replaceAll('\n', '\r\n')][random.below(3)];
    expect(solveGrid(typed, RESTATED).puzzle).toEqual(result.puzzle);
    expect(unordered(solveGrid(result.link, RESTATED).puzzle)).toEqual(unordered(result.puzzle));
  });
});

test('in a batch of typed puzzles and links, each keeps its own rules', () => {
  forSeeds(12, (random) => {
    const results = [0, 1, 2, 3].map(() => randomPuzzle(random));
    const texts = results.map((result) => (random.below(3) === 0 ? `${result.link}\n` : gridSolutionsText(result)));
    const read = splitGrids(texts.join('\n'), 'auto').map(({ text }) => solveGrid(text, RESTATED).puzzle);
    expect(read.map(unordered)).toEqual(results.map(({ puzzle }) => unordered(puzzle)));
  });
});
