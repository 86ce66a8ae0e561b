import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { afterEach, expect, test, vi } from 'vitest';
import { solveGrid } from '../../src/index.ts';
import { newGame } from '../../src/web/game/moves.ts';
import { Draft, Game, SavedOrder, SavedPlace, sourceOf } from '../../src/web/saved/format.ts';
import { fromHash, toHash } from '../../src/web/saved/link.ts';
import { countUnreadable, erase, isAllStored, load, loadFolder, save } from '../../src/web/saved/store.ts';
import { at, rule } from '../support/drawn-rules.mjs';

// Browsers hold data like this. Add to the file, but never change what is in it.
const VERSION_1 = JSON.parse(readFileSync(new URL('version-1.json', import.meta.url), 'utf8'));
const PLACE = { version: 1, view: 'new' };

/** Like the browser's, it has its items as its own keys. */
function storageOf(items, mayWrite = () => true) {
  const methods = {
    getItem: (key) => storage[key] ?? null,
    setItem(key, value) {
      if (!mayWrite(key)) throw new DOMException('Full', 'QuotaExceededError');
      storage[key] = value;
    },
  };
  const storage = Object.assign(Object.create(methods), items);
  vi.stubGlobal('localStorage', storage);
  return storage;
}
afterEach(() => {
  vi.unstubAllGlobals();
  erase('place');
});

test('all that version 1 stored is read, with nothing dropped', () => {
  storageOf(Object.fromEntries(Object.entries(VERSION_1.storage).map(([key, value]) => [key, JSON.stringify(value)])));
  expect({
    'cryptogrid.place': load('place', SavedPlace),
    'cryptogrid.draft': load('draft', Draft),
    'cryptogrid.order': load('order', SavedOrder),
    ...Object.fromEntries([...loadFolder('game.', Game)].map(([id, game]) => [`cryptogrid.game.${id}`, game])),
  }).toEqual(VERSION_1.storage);
  expect(countUnreadable()).toBe(0);
});

test.each(VERSION_1.links)('a link of version 1 opens, and so does one made now: %#', async ({ hash, holds }) => {
  expect(await fromHash(hash)).toEqual(holds);
  expect(await fromHash(await toHash(holds))).toEqual(holds);
});

test('a puzzle with constraints is stored whole, in a version that a reader of the first refuses', async () => {
  const body = { constraints: [rule('thermo', '11 12'), rule('arrow', '22 23', { circle: at('21') })], size: 4 };
  const { puzzle: grid, drawing } = solveGrid(undefined, { ...body, restate: true, drawing: true });
  const game = JSON.parse(JSON.stringify(newGame({ grid, drawing })));
  expect(Game.parse(game)).toEqual({ ...game, version: 2 });
  expect(Game.safeParse({ ...game, puzzle: { grid } }).success).toBe(false);
  const hash = await toHash({ puzzle: sourceOf(game.puzzle) });
  expect(hash).toMatch(/^#v2\./);
  expect(await fromHash(hash)).toEqual({ puzzle: { grid } });

  const plain = { grid: { ...grid, constraints: undefined } };
  expect([newGame(plain).version, (await toHash({ puzzle: plain })).slice(0, 4)]).toEqual([1, '#v1.']);
});

const hashOf = (json) => `#v1.${deflateSync(json).toString('base64url')}`;

test.each([
  ['cut short', VERSION_1.links[0].hash.slice(0, -9), /damaged/],
  ['not base64', '#v1.%%%', /damaged/],
  ['no puzzle', hashOf('{"puzzle":{"grid":{"kind":"chess"}}}'), /damaged/],
  ['too long', hashOf(JSON.stringify(VERSION_1.links[0].holds) + ' '.repeat(1e6)), /damaged/],
  ['of a later version', '#v3.abc', /later release/],
])('a link that is %s is refused', async (_, hash, message) => {
  await expect(fromHash(hash)).rejects.toThrow(message);
});

test.each(['{"version":3,"view":"solve"}', '{"version":1', 'null', ''])('%j is not read, and not destroyed', (old) => {
  const storage = storageOf({ 'cryptogrid.place': old, 'cryptogrid.game.a': old });
  expect(load('place', SavedPlace)).toBeUndefined();
  expect(loadFolder('game.', Game).size).toBe(0);
  save('place', SavedPlace, PLACE);
  expect(load('place', SavedPlace)).toEqual(PLACE);
  expect(Object.values(storage).filter((value) => value === old)).toHaveLength(2);
  expect(countUnreadable()).toBe(2);
});

test('with no room to copy it aside, what cannot be read stays where it is', () => {
  const storage = storageOf({ 'cryptogrid.place': 'later' }, (key) => key === 'cryptogrid.place');
  save('place', SavedPlace, PLACE);
  expect({ ...storage }).toEqual({ 'cryptogrid.place': 'later' });
});

test('a failure to store is known until that same item is stored', () => {
  let isFull = true;
  storageOf({}, (key) => !isFull || key === 'cryptogrid.place');
  save('other', SavedPlace, PLACE);
  save('place', SavedPlace, PLACE);
  expect(isAllStored()).toBe(false);
  isFull = false;
  save('other', SavedPlace, PLACE);
  expect(isAllStored()).toBe(true);
});
