import { type GenericSchema, literal, object, safeParse, unknown } from 'valibot';
import { create } from 'zustand';

const VERSION = 1;
const STORED = object({ version: literal(VERSION), value: unknown() });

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
export function definePreference<T>(name: string, schema: GenericSchema<unknown, T>, fallback: T): Preference<T> {
  const key = `fretboard.preference.${name}`;
  const stored = safeParse(STORED, read(key));
  const parsed = stored.success ? safeParse(schema, stored.output.value) : undefined;
  const useValue = create<{ value: T }>(() => ({ value: parsed?.success ? parsed.output : fallback }));
  return {
    get: () => useValue.getState().value,
    use: function usePreference() {
      return useValue((state) => state.value);
    },
    set(value) {
      if (Object.is(value, useValue.getState().value)) return;
      useValue.setState({ value });
      write(key, value);
    },
    subscribe: (listener) => useValue.subscribe((state) => listener(state.value)),
  };
}

function read(key: string): { version?: unknown } | undefined {
  try {
    return JSON.parse(localStorage.getItem(key) ?? 'null') ?? undefined;
  } catch {
    return undefined;
  }
}

function write(key: string, value: unknown): void {
  if (Number(read(key)?.version) > VERSION) return;
  try {
    localStorage.setItem(key, JSON.stringify({ version: VERSION, value }));
  } catch {
    // The choice still holds until the page closes.
  }
}
