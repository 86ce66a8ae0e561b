import type { ZodMiniType } from 'zod/mini';
import { Game } from './format.ts';

const PREFIX = 'cryptogrid.';
const GAME = 'game.';
const UNREADABLE = 'unreadable.';

export const newId = (): string => Date.now().toString(36) + Math.random().toString(36).slice(2, 8);

export function parse<Value>(schema: ZodMiniType<Value>, json: string): Value | undefined {
  try {
    return schema.parse(JSON.parse(json));
  } catch {
    return undefined;
  }
}

/** A browser may forbid storage, or have no room left. */
function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

const namesUnder = (start: string): string[] =>
  (withStorage(Object.keys) ?? [])
    .filter((key) => key.startsWith(PREFIX + start))
    .map((key) => key.slice(PREFIX.length));

export const load = <Value>(name: string, schema: ZodMiniType<Value>): Value | undefined =>
  withStorage((storage) => parse(schema, storage.getItem(PREFIX + name) ?? ''));

/** The names whose latest values the browser would not take. */
const unstored = new Set<string>();
export const isAllStored = (): boolean => unstored.size === 0;

/** What stood there and cannot be read is first copied aside. */
export function save<Value>(name: string, schema: ZodMiniType<Value>, value: Value): void {
  unstored.add(name);
  withStorage((storage) => {
    const old = storage.getItem(PREFIX + name);
    if (old !== null && !parse(schema, old)) storage.setItem(`${PREFIX}${UNREADABLE}${newId()}.${name}`, old);
    storage.setItem(PREFIX + name, JSON.stringify(value));
    unstored.delete(name);
  });
}

/** A tab keeps a copy of its own too, so that a reload does not bring it what another tab has typed since. */
export const loadForTab = <Value>(name: string, schema: ZodMiniType<Value>): Value | undefined =>
  withStorage(() => parse(schema, sessionStorage.getItem(PREFIX + name) ?? '')) ?? load(name, schema);

export function saveForTab<Value>(name: string, schema: ZodMiniType<Value>, value: Value): void {
  withStorage(() => {
    // If there is no room for the new copy, the old one must not stand in for it.
    sessionStorage.removeItem(PREFIX + name);
    sessionStorage.setItem(PREFIX + name, JSON.stringify(value));
  });
  save(name, schema, value);
}

export type Games = Record<string, Game>;

/** Each game has a key of its own, so that two tabs never write over each other's. */
export function loadGames(onlyKey?: string | null): Games {
  const names = namesUnder(GAME).filter((name) => onlyKey === undefined || onlyKey === PREFIX + name);
  const games = names.flatMap((name) => {
    const game = load(name, Game);
    return game ? [[name.slice(GAME.length), game] as const] : [];
  });
  return Object.fromEntries(games);
}

export const saveGame = (id: string, game: Game): void => save(GAME + id, Game, game);

export function removeGame(id: string): void {
  unstored.delete(GAME + id);
  withStorage((storage) => storage.removeItem(PREFIX + GAME + id));
}

export const countUnreadable = (): number =>
  namesUnder(UNREADABLE).length + namesUnder(GAME).length - Object.keys(loadGames()).length;
