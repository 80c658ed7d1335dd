import type { KeyStore } from '../../engine/rewards/bests';

const refused = new Map<string, string>();

/** Whether the browser did not take the last value of a key. */
export const isRefused = (key: string): boolean => refused.has(key);

/** Where the browser refuses, things last as long as the page. */
export const storage: KeyStore = {
  getItem(key) {
    try {
      return refused.get(key) ?? localStorage.getItem(key);
    } catch {
      return null;
    }
  },
  setItem(key, value) {
    refused.set(key, value);
    try {
      localStorage.setItem(key, value);
      // Some storage drops a value without a word.
      if (localStorage.getItem(key) === value) refused.delete(key);
    } catch {
      // It stays among the refused.
    }
  },
};
