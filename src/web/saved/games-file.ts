import * as z from 'zod/mini';
import { counted } from '../game/words.ts';
import { decode } from '../parts/files.tsx';
import { GAMES_FORMAT, Game, GamesFile, Removal } from './format.ts';
import { loadFolder, parse } from './store.ts';
import type { Games } from './use-games.ts';

const MAX_MEGABYTES = 20;
const MAX_GAMES = 5000;

/** It is written from storage, so that it also has the games that only a later release can read. */
export function gamesFile(): Blob {
  const removals = loadFolder('removed.', Removal);
  const games = [...loadFolder('game.', z.unknown())].map(([id, game]) => ({ game, removed: removals.has(id) }));
  return new Blob([JSON.stringify({ format: GAMES_FORMAT, version: 1, games })], { type: 'application/json' });
}

export const isGamesFile = async (file: File): Promise<boolean> =>
  (await decode(file.slice(0, 200))).includes(`"${GAMES_FORMAT}"`);

export async function readGamesFile(file: File): Promise<GamesFile> {
  const refusal = (why: string) => new Error(`${file.name} ${why}. No game was changed.`);
  if (file.size > MAX_MEGABYTES * 1e6)
    throw refusal(`is over ${MAX_MEGABYTES} MB, the most that a file of games may be`);
  const json = await decode(file);
  const saved = parse(GamesFile, json);
  if (saved && saved.games.length > MAX_GAMES) throw refusal(`has more than ${counted(MAX_GAMES, 'game')}`);
  if (saved) return saved;
  if (!(await isGamesFile(file))) throw refusal('is not a file of saved games');
  const isLater = parse(z.object({ version: z.int().check(z.gt(1)) }), json);
  throw refusal(isLater ? 'was saved by a later release' : 'is damaged or cut short');
}

/** Adds a file's games beside the browser's own, and says what came of it. */
export function addGames(file: GamesFile, games: Games): string {
  // Parsing puts the fields in one order.
  const idOf = new Map([...games.byId].map(([id, game]) => [JSON.stringify(Game.parse(game)), id]));
  let [added, known, unreadable] = [0, 0, 0];
  for (const { game: stored, removed } of file.games) {
    const game = Game.safeParse(stored).data;
    const twin = idOf.get(JSON.stringify(game));
    if (!game) unreadable++;
    else if (twin) {
      known++;
      if (!removed && games.isRemoved(twin)) games.putBack(twin);
    } else {
      added++;
      const id = games.add(game);
      if (removed) games.remove(id);
    }
  }
  return [
    `Added ${counted(added, 'game')}.`,
    known > 0 ? ` This browser already had ${known}.` : '',
    unreadable > 0 ? ` ${counted(unreadable, 'game')} in the file cannot be read by this release, so keep it.` : '',
  ].join('');
}
