import { newGame } from '../game/moves.ts';
import { Game, Removal, type SavedPuzzle, sourceOf } from './format.ts';
import { askToPersist, newId } from './store.ts';
import { useFolder } from './use-saved.ts';

/** Removing a game and putting it back never write the game itself, so they cannot lose a move. */
export function useGames() {
  const games = useFolder('game.', Game);
  const removals = useFolder('removed.', Removal);

  /** Playing on in a removed game puts it back. */
  function save(id: string, game: Game) {
    games.set(id, game);
    removals.delete(id);
    askToPersist();
  }
  function add(game: Game): string {
    const id = newId();
    games.set(id, game);
    askToPersist();
    return id;
  }
  /** Returns the id of the puzzle's game, which is new only if the puzzle is. */
  function begin(puzzle: SavedPuzzle, label?: string): string {
    // Parsing puts the fields in one order.
    const game = Game.parse(newGame(puzzle, label));
    const wanted = JSON.stringify(sourceOf(game.puzzle));
    const [id = add(game)] =
      [...games.items].find(([, each]) => JSON.stringify(sourceOf(each.puzzle)) === wanted) ?? [];
    removals.delete(id);
    return id;
  }
  return {
    byId: games.items,
    save,
    add,
    begin,
    isRemoved: (id: string) => removals.items.has(id),
    remove: (id: string) => removals.set(id, { version: 1 }),
    putBack: removals.delete,
    deleteForGood(id: string) {
      games.delete(id);
      removals.delete(id);
    },
  };
}
export type Games = ReturnType<typeof useGames>;
