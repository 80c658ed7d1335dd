import * as v from 'valibot';
import { createStore, useStore } from 'zustand';
import { localRecord, type LocalStorage } from '../storage/local';

export interface Preference<T> {
  get(): T;
  use(): T;
  set(value: T): void;
  subscribe(listener: (value: T) => void): () => void;
}

/**
 * A choice that belongs to this browser rather than to a project. It still holds for the visit where storage is refused,
 * or where a newer release stored it, whose record is left alone.
 */
export function createPreference<T>(
  local: LocalStorage,
  name: string,
  schema: v.GenericSchema<unknown, T>,
  fallback: T,
): Preference<T> {
  const format = { schema: v.object({ value: v.unknown() }), migrations: [] };
  const record = localRecord(local, `fretboard.preference.${name}`, format);
  const stored = v.safeParse(schema, record.read()?.value);
  const store = createStore(() => ({ value: stored.success ? stored.output : fallback }));
  return {
    get: () => store.getState().value,
    use: function usePreference() {
      return useStore(store, (state) => state.value);
    },
    set(value) {
      if (Object.is(value, store.getState().value)) return;
      store.setState({ value });
      record.write({ value });
    },
    subscribe: (listener) => store.subscribe((state) => listener(state.value)),
  };
}
