import { type GenericSchema, safeParse } from 'valibot';
import { useDocument } from './document';
import { record } from './history';
import { entryOf, type SideData } from './side-data';

export interface Settings<T> {
  get(): T;
  use(): T;
  /** Undo covers it. The value must be plain JSON. */
  set(value: T, label: string, merge?: string): void;
}

/** A feature's own section of the project's settings. What does not fit the schema reads as the fallback, and is kept. */
export function defineSettings<T>(section: string, schema: GenericSchema<unknown, T>, fallback: T): Settings<T> {
  let cached: { stored: unknown; value: T } = { stored: undefined, value: fallback };
  const read = ({ side }: { side: SideData }): T => {
    const stored = entryOf(side.settings, section);
    if (stored !== cached.stored) {
      const parsed = safeParse(schema, stored);
      cached = { stored, value: stored !== undefined && parsed.success ? parsed.output : fallback };
    }
    return cached.value;
  };
  return {
    get: () => read(useDocument.getState()),
    use: function useSettings() {
      return useDocument(read);
    },
    set: (value, label, merge) => record({ kind: 'settings', section, value }, { label, merge }),
  };
}
