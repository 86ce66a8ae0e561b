import type { Entries, Game, Puzzle } from '../saved/format.ts';
import { peersOf, type Sheet, type Spot } from './sheet.ts';

// A move is the new entries of the keys that it changes. Making one gives the move that takes it back.

const MAX_UNDONE = 500;

export function newGame(puzzle: Puzzle, label?: string): Game {
  return { version: 1, puzzle, label, entries: {}, undo: [], redo: [], solved: false, playedAt: Date.now() };
}

export const valueAt = (spot: Spot, entries: Entries): number | undefined => spot.given ?? entries[spot.key]?.value;

function make(game: Game, move: Entries): [Game, Entries] {
  const back = Object.fromEntries(Object.keys(move).map((key) => [key, game.entries[key] ?? {}]));
  const kept = Object.entries({ ...game.entries, ...move }).filter(
    ([, { value, marks }]) => (value ?? marks) !== undefined,
  );
  return [{ ...game, entries: Object.fromEntries(kept), solved: false, playedAt: Date.now() }, back];
}

export function play(game: Game, move: Entries): Game {
  const changes = Object.entries(move).filter(
    ([key, entry]) => JSON.stringify(entry) !== JSON.stringify(game.entries[key] ?? {}),
  );
  if (changes.length === 0) return game;
  const [next, back] = make(game, Object.fromEntries(changes));
  return { ...next, undo: [...game.undo, back].slice(-MAX_UNDONE), redo: [] };
}

export function undo(game: Game): Game {
  const move = game.undo.at(-1);
  if (!move) return game;
  const [next, back] = make(game, move);
  return { ...next, undo: game.undo.slice(0, -1), redo: [...game.redo, back] };
}

export function redo(game: Game): Game {
  const move = game.redo.at(-1);
  if (!move) return game;
  const [next, back] = make(game, move);
  return { ...next, undo: [...game.undo, back], redo: game.redo.slice(0, -1) };
}

/** Until a cell has marks of its own, it shows the puzzle's. */
export const marksAt = ({ key, candidates }: Spot, entries: Entries): number[] =>
  entries[key]?.marks ?? candidates ?? [];

/** Rubs a value out of the pencil marks of some keys. */
export function rubOut(sheet: Sheet, entries: Entries, keys: string[], value: number): Entries {
  const wanted = new Set(keys);
  const marked = sheet.spots.filter(
    (spot) => wanted.has(spot.key) && valueAt(spot, entries) === undefined && marksAt(spot, entries).includes(value),
  );
  return Object.fromEntries(
    marked.map((spot) => [spot.key, { marks: marksAt(spot, entries).filter((mark) => mark !== value) }]),
  );
}

export const enter = (sheet: Sheet, entries: Entries, key: string, value: number): Entries => ({
  ...rubOut(sheet, entries, peersOf(sheet, key), value),
  [key]: { value },
});

export function toggleMark(entries: Entries, spot: Spot, value: number): Entries {
  const marks = marksAt(spot, entries);
  const next = marks.includes(value) ? marks.filter((mark) => mark !== value) : [...marks, value];
  return { [spot.key]: { marks: next.sort((a, b) => a - b) } };
}

/** Marks each blank with the values that none of its groups holds yet. */
export function markAll(sheet: Sheet, entries: Entries): Entries {
  const values = new Map(sheet.spots.map((spot) => [spot.key, valueAt(spot, entries)]));
  const marked = sheet.spots
    .filter(({ key }) => values.get(key) === undefined)
    .map(({ key, candidates = sheet.values ?? [] }) => {
      const taken = new Set(peersOf(sheet, key).map((peer) => values.get(peer)));
      return [key, { marks: candidates.filter((value) => !taken.has(value)) }];
    });
  return Object.fromEntries(marked);
}

export const valuesOnly = (entries: Entries): Entries =>
  Object.fromEntries(Object.entries(entries).map(([key, { value }]) => [key, { value }]));

export const clearAll = (entries: Entries): Entries => Object.fromEntries(Object.keys(entries).map((key) => [key, {}]));

/** How many of the keys to fill are filled. */
export function progressOf({ spots }: Sheet, entries: Entries): { filled: number; total: number } {
  const open = new Set(spots.filter(({ given }) => given === undefined).map(({ key }) => key));
  return { filled: [...open].filter((key) => entries[key]?.value !== undefined).length, total: open.size };
}
