import { useState } from 'preact/hooks';
import type { ZodMiniType } from 'zod/mini';
import { newGame } from '../game/moves.ts';
import { useListener } from '../parts/use-listener.ts';
import { Game, type Puzzle, sourceOf } from './format.ts';
import { loadForTab, loadGames, newId, removeGame, saveForTab, saveGame } from './store.ts';

/** State that outlives a reload. */
export function useSaved<Value>(
  name: string,
  schema: ZodMiniType<Value>,
  initial: Value,
): [Value, (value: Value) => void] {
  const [value, setValue] = useState(() => loadForTab(name, schema) ?? initial);
  const change = (next: Value) => {
    setValue(next);
    saveForTab(name, schema, next);
  };
  return [value, change];
}

export function useGames() {
  const [games, setGames] = useState(() => loadGames());
  // Only the game that another tab has played is loaded again: this tab may hold moves that it could not store.
  useListener('storage', ({ key }) => setGames((known) => ({ ...known, ...loadGames(key) })));

  const put = (id: string, game: Game) => {
    setGames((known) => ({ ...known, [id]: game }));
    saveGame(id, game);
  };
  const remove = (id: string) => {
    setGames(({ [id]: _, ...others }) => others);
    removeGame(id);
  };
  /** Returns the id of the puzzle's game, which is new only if the puzzle is. */
  const begin = (puzzle: Puzzle, label?: string): string => {
    // Parsing puts the fields in one order.
    const game = Game.parse(newGame(puzzle, label));
    const wanted = JSON.stringify(sourceOf(game.puzzle));
    const known = Object.entries(games).find(([, each]) => JSON.stringify(sourceOf(each.puzzle)) === wanted);
    if (known) return known[0];
    const id = newId();
    put(id, game);
    return id;
  };
  return { games, put, remove, begin };
}
