import type { ZodMiniType } from 'zod/mini';
import { Game } from './format.ts';

const PREFIX = 'cryptogrid.';
const UNREADABLE = 'unreadable.';

/** Ids sort by age. */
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

/** The JSON that the browser would not take, by key. It stands in for what is stored until the page is closed. */
const unstored = new Map<string, string>();
export const isAllStored = (): boolean => unstored.size === 0;

let hasAsked = false;
/** Without this, a browser may clear the page's storage by itself. Some ask the player, so it waits for a game. */
export function askToPersist(): void {
  // A page that is served over plain HTTP cannot ask.
  if (!hasAsked) navigator.storage?.persist();
  hasAsked = true;
}

const namesIn = (folder: string): string[] =>
  [...(withStorage(Object.keys) ?? []), ...unstored.keys()]
    .filter((key) => key.startsWith(PREFIX + folder))
    .map((key) => key.slice(PREFIX.length))
    .sort();

const jsonOf = (name: string): string =>
  unstored.get(PREFIX + name) ?? withStorage((storage) => storage.getItem(PREFIX + name)) ?? '';

export const load = <Value>(name: string, schema: ZodMiniType<Value>): Value | undefined => parse(schema, jsonOf(name));

/** What stood there and cannot be read is first copied aside. */
export function save<Value>(name: string, schema: ZodMiniType<Value>, value: Value): void {
  const [key, json] = [PREFIX + name, JSON.stringify(value)];
  unstored.set(key, json);
  withStorage((storage) => {
    const old = storage.getItem(key);
    if (old !== null && !parse(schema, old)) storage.setItem(`${PREFIX}${UNREADABLE}${newId()}.${name}`, old);
    storage.setItem(key, json);
    unstored.delete(key);
  });
}

export function erase(name: string): void {
  unstored.delete(PREFIX + name);
  withStorage((storage) => storage.removeItem(PREFIX + name));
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

/** The readable items whose names start with `folder`, by id. A `known` one that has not changed stays the same object. */
export function loadFolder<Value>(folder: string, schema: ZodMiniType<Value>, known?: Map<string, Value>) {
  const items = new Map<string, Value>();
  for (const name of namesIn(folder)) {
    const id = name.slice(folder.length);
    const value = JSON.stringify(known?.get(id)) === jsonOf(name) ? known?.get(id) : load(name, schema);
    if (value) items.set(id, value);
  }
  return items;
}

export const countUnreadable = (): number =>
  namesIn(UNREADABLE).length + namesIn('game.').filter((name) => !load(name, Game)).length;
