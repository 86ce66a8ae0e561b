import { type Game, type PlayerEntries, type SavedPuzzle, versionOf } from '../saved/format.ts';
import { type Diagram, distinct, isBlank, peersOf, type Spot } from './diagram.ts';

// A move is the new entries of the keys that it changes. Making one gives the move that takes it back.

const MAX_UNDO_MOVES = 500;

export function newGame(puzzle: SavedPuzzle, label?: string): Game {
  return {
    version: versionOf(puzzle),
    puzzle,
    label,
    entries: {},
    undo: [],
    redo: [],
    solved: false,
    playedAt: Date.now(),
  };
}

export const valueAt = (spot: Spot, entries: PlayerEntries): number | undefined =>
  spot.given ?? entries[spot.key]?.value;

function make(game: Game, move: PlayerEntries): [Game, PlayerEntries] {
  const back = Object.fromEntries(Object.keys(move).map((key) => [key, game.entries[key] ?? {}]));
  const kept = Object.entries({ ...game.entries, ...move }).filter(
    ([, { value, marks }]) => (value ?? marks) !== undefined,
  );
  return [{ ...game, entries: Object.fromEntries(kept), solved: false, playedAt: Date.now() }, back];
}

export function play(game: Game, move: PlayerEntries): Game {
  const changes = Object.entries(move).filter(
    ([key, entry]) => JSON.stringify(entry) !== JSON.stringify(game.entries[key] ?? {}),
  );
  if (changes.length === 0) return game;
  const [next, back] = make(game, Object.fromEntries(changes));
  return { ...next, undo: [...game.undo, back].slice(-MAX_UNDO_MOVES), redo: [] };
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
export const marksAt = ({ key, candidates }: Pick<Spot, 'key' | 'candidates'>, entries: PlayerEntries): number[] =>
  entries[key]?.marks ?? candidates ?? [];

/** Rubs a value out of the pencil marks of some keys. */
export function rubOut(diagram: Diagram, entries: PlayerEntries, keys: string[], value: number): PlayerEntries {
  const wanted = new Set(keys);
  const marked = diagram.spots.filter(
    (spot) => wanted.has(spot.key) && valueAt(spot, entries) === undefined && marksAt(spot, entries).includes(value),
  );
  return Object.fromEntries(
    marked.map((spot) => [spot.key, { marks: marksAt(spot, entries).filter((mark) => mark !== value) }]),
  );
}

export const enter = (diagram: Diagram, entries: PlayerEntries, key: string, value: number): PlayerEntries => ({
  ...rubOut(diagram, entries, peersOf(diagram, key), value),
  [key]: { value },
});

export function toggleMark(
  entries: PlayerEntries,
  spot: Pick<Spot, 'key' | 'candidates'>,
  value: number,
): PlayerEntries {
  const marks = marksAt(spot, entries);
  const next = marks.includes(value) ? marks.filter((mark) => mark !== value) : [...marks, value];
  return { [spot.key]: { marks: next.sort((a, b) => a - b) } };
}

/** Marks each blank with the values that none of its groups holds yet. */
export function markAll(diagram: Diagram, entries: PlayerEntries): PlayerEntries {
  const values = new Map(diagram.spots.map((spot) => [spot.key, valueAt(spot, entries)]));
  const marked = diagram.spots
    .filter(({ key }) => values.get(key) === undefined)
    .map(({ key, candidates = distinct(diagram.values ?? []) }) => {
      const taken = new Set(peersOf(diagram, key).map((peer) => values.get(peer)));
      return [key, { marks: candidates.filter((value) => !taken.has(value)) }];
    });
  return Object.fromEntries(marked);
}

/** Whether a value stands on the board as often as it can. */
export function usedUp(
  { kind, spots, values = [], groups, rows }: Diagram,
  entries: PlayerEntries,
): (value: number) => boolean {
  const placed = [...new Map(spots.map((spot) => [spot.key, valueAt(spot, entries)]))];
  const counted = kind === 'cryptarithm' ? placed.filter(([key]) => groups.length > 0 && !isBlank(key)) : placed;
  const copies = (value: number) => (kind === 'sudoku' ? rows : values.filter((each) => each === value).length);
  return (value) => counted.filter(([, each]) => each === value).length >= copies(value);
}

export const valuesOnly = (entries: PlayerEntries): PlayerEntries =>
  Object.fromEntries(Object.entries(entries).map(([key, { value }]) => [key, { value }]));

export const clearAll = (entries: PlayerEntries): PlayerEntries =>
  Object.fromEntries(Object.keys(entries).map((key) => [key, {}]));

/** How many of the keys to fill are filled. */
export function progressOf({ spots }: Diagram, entries: PlayerEntries): { filled: number; total: number } {
  const open = new Set(spots.filter(({ given }) => given === undefined).map(({ key }) => key));
  return { filled: [...open].filter((key) => entries[key]?.value !== undefined).length, total: open.size };
}
