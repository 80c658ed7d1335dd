import { type Format, readJson, stamp } from './format';

/** The one store that writes at once, and so the only one that a closing page can use. Each call may throw. */
export interface LocalStorage extends Pick<Storage, 'getItem' | 'setItem' | 'removeItem'> {
  keys(): string[];
}

/** One small versioned record. A newer one reads as nothing, and is never written over or removed. */
export interface LocalRecord<T> {
  read(): T | undefined;
  /** Says whether it was stored. `undefined` removes it. */
  write(value: T | undefined): boolean;
}

export function localRecord<T extends object>(local: LocalStorage, key: string, format: Format<T>): LocalRecord<T> {
  const reading = (): ReturnType<typeof readJson<T>> => readJson(format, local.getItem(key) ?? '');
  return {
    read() {
      try {
        const found = reading();
        return found.fault ? undefined : found.value;
      } catch {
        return undefined;
      }
    },
    write(value) {
      try {
        if (reading().fault === 'newer') return false;
        if (value) local.setItem(key, JSON.stringify(stamp(format, value)));
        else local.removeItem(key);
        return true;
      } catch {
        return false;
      }
    },
  };
}
