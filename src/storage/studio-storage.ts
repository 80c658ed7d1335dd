import type { LocalStorage } from './local';
import { memoryProjects, openBrowserProjects, type ProjectStorage } from './project-storage';
import { newId } from './records';

/** All that a studio keeps outside itself. Studios that share one are as tabs of one browser. */
export interface StudioStorage {
  /** Rejects if nothing can be stored. `onSlow` is told when a long wait begins and ends. */
  openProjects(onSlow: (isSlow: boolean) => void): Promise<ProjectStorage>;
  readonly local: LocalStorage;
  openChannel(name: string): BroadcastChannel;
  /** Does the work while no other tab does any under that name. */
  exclusively(name: string, work: () => Promise<void>): Promise<void>;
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
    // A page that is served by plain HTTP has no locks.
    exclusively: async (name, work) => (navigator.locks ? navigator.locks.request(name, work) : work()),
    persist: () => void navigator.storage?.persist?.().catch(() => false),
  };
}

export function memoryStorage(projects: ProjectStorage = memoryProjects()): StudioStorage {
  const items = new Map<string, string>();
  const origin = newId();
  let lastWork = Promise.resolve();
  return {
    openProjects: async () => projects,
    local: {
      getItem: (key) => items.get(key) ?? null,
      setItem: (key, value) => void items.set(key, value),
      removeItem: (key) => void items.delete(key),
      keys: () => [...items.keys()],
    },
    openChannel: (name) => new BroadcastChannel(`${origin} ${name}`),
    exclusively: (_, work) => (lastWork = lastWork.catch(() => undefined).then(work)),
    persist: () => undefined,
  };
}
