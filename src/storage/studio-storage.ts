import type { LocalStorage } from './local';
import { memoryProjects, openBrowserProjects, type ProjectStorage } from './project-storage';
import { newId } from './records';

/** All that a studio keeps outside itself. Studios that share one are as tabs of one browser. */
export interface StudioStorage {
  /** Rejects if nothing can be stored. `onSlow` is told when a long wait begins and ends. */
  openProjects(onSlow: (isSlow: boolean) => void): Promise<ProjectStorage>;
  readonly local: LocalStorage;
  openChannel(name: string): BroadcastChannel;
  /** Asks that what is stored be spared when space runs short. */
  persist(): void;
}

export function browserStorage(): StudioStorage {
  return {
    openProjects: openBrowserProjects,
    // Merely naming localStorage throws where it is refused, so it is named inside each call.
    local: {
      getItem: (key) => localStorage.getItem(key),
      setItem: (key, value) => localStorage.setItem(key, value),
      removeItem: (key) => localStorage.removeItem(key),
      keys: () => Object.keys(localStorage),
    },
    openChannel: (name) => new BroadcastChannel(name),
    persist: () => void navigator.storage?.persist?.().catch(() => false),
  };
}

export function memoryStorage(projects: ProjectStorage = memoryProjects()): StudioStorage {
  const items = new Map<string, string>();
  const origin = newId();
  return {
    openProjects: async () => projects,
    local: {
      getItem: (key) => items.get(key) ?? null,
      setItem: (key, value) => void items.set(key, value),
      removeItem: (key) => void items.delete(key),
      keys: () => [...items.keys()],
    },
    openChannel: (name) => new BroadcastChannel(`${origin} ${name}`),
    persist: () => undefined,
  };
}
