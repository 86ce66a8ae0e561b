import { useState } from 'preact/hooks';
import type { ZodMiniType } from 'zod/mini';
import { useListener } from '../parts/use-listener.ts';
import { erase, loadFolder, loadForTab, save, saveForTab } from './store.ts';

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

/** Items by id, which all tabs share. Each has a key of its own, so that no tab writes over what it did not change. */
export function useFolder<Value>(folder: string, schema: ZodMiniType<Value>) {
  const [items, setItems] = useState(() => loadFolder(folder, schema));
  const reload = () => setItems((known) => loadFolder(folder, schema, known));
  useListener('storage', reload);
  // A page that Back brings out of the browser's cache has missed those events.
  useListener('pageshow', reload);
  return {
    items,
    set(id: string, value: Value) {
      save(folder + id, schema, value);
      setItems((known) => new Map(known).set(id, value));
    },
    delete(id: string) {
      erase(folder + id);
      reload();
    },
  };
}
