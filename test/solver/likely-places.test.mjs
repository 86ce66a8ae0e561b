import { expect, test } from 'vitest';
import { Random } from '../../src/solver/core/random.ts';
import { BeliefPropagation } from '../../src/solver/path/engines/belief-propagation.ts';
import { latticeOf } from '../../src/solver/path/lattice.ts';
import { findPlaces } from '../../src/solver/path/places.ts';
import { forever, puzzleOf } from '../support/engines.mjs';
import { isSolution, range } from '../support/grid-rules.mjs';
import { toRows } from '../support/random-rules.mjs';

function sparse(kind, size, share) {
  const random = new Random(size);
  const empty = puzzleOf(toRows(Array(size * size).fill(null), size), { kind });
  const solution = empty.kind.randomSolution(empty.model, random, forever());
  const givens = solution.map((value) => (random.fraction() < share ? value : null));
  return { givens, ...puzzleOf(toRows(givens, size), { kind }) };
}

const likelyEngine = ({ engines }) => engines.find(({ name }) => name === 'likely places');

test.each([
  ['numbrix', 4],
  ['hidato', 3],
])('the first marginals in a %s are the shares of the walks that never step straight back', (kind, size) => {
  const { model } = sparse(kind, size, 0.2);
  const lattice = latticeOf(model);
  const places = findPlaces(model.givens, lattice, Infinity, forever());
  let walks = places[0].map((cell) => [cell]);
  for (const cells of places.slice(1)) {
    const goesOn = (walk, cell) => lattice.neighbours[cell].includes(walk.at(-1)) && cell !== walk.at(-2);
    walks = walks.flatMap((walk) => cells.filter((cell) => goesOn(walk, cell)).map((cell) => [...walk, cell]));
  }
  const shareOf = (index, cell) => walks.filter((walk) => walk[index] === cell).length / walks.length;
  const beliefs = new BeliefPropagation(places, lattice, forever());
  beliefs.refine(0);
  expect(walks.length).toBeGreaterThan(5);
  expect([...beliefs.marginals]).toEqual(
    places.flatMap((cells, index) => cells.map((cell) => expect.closeTo(shareOf(index, cell), 6))),
  );
});

test.each([
  ['numbrix', 11, 0.12],
  ['hidato', 11, 0.3],
])('likely places make only true solutions of a %s, and never a proof', (name, size, share) => {
  const { kind, model, givens } = sparse(name, size, share);
  const found = [];
  const run = likelyEngine(kind).start(model, (solution) => found.push([...solution]), forever());
  expect(run.advance(2_000_000)).toBe(false);
  run.close();
  expect(found.length).toBeGreaterThan(0);
  for (const values of found.slice(0, 200)) expect(isSolution(name, givens, values)).toBe(true);
});

test('it falls idle when a value has no place', () => {
  const givens = range(121).map((cell) => ({ 0: 1, 120: 5 })[cell] ?? null);
  const { kind, model } = puzzleOf(toRows(givens, 11), { kind: 'numbrix' });
  const run = likelyEngine(kind).start(model, () => expect.unreachable(), forever());
  expect(run.advance(Infinity)).toBe(false);
});
