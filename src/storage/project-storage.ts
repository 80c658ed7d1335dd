import { type IDBPDatabase, type IDBPObjectStore, openDB } from 'idb';
import { FileError } from './format';

/** Records by key, inside one transaction. Awaiting anything else would let the transaction end. */
export interface Records {
  get(key: string): Promise<unknown>;
  keys(prefix: string): Promise<string[]>;
  put(key: string, value: unknown): Promise<unknown>;
  delete(key: string): Promise<unknown>;
}

/** Where records live. A write happens whole or not at all, and resolves only once it has committed. */
export interface ProjectStorage {
  read<T>(work: (records: Records) => Promise<T>): Promise<T>;
  write<T>(work: (records: Records) => Promise<T>): Promise<T>;
}

export const DATABASE = 'fretboard';
export const STORE = 'records';
/** Longer than this is worth telling the designer of. */
const SLOW_MS = 3000;

function connect(onLost: () => void): Promise<IDBPDatabase> {
  const opening = openDB(DATABASE, 1, {
    upgrade: (database) => void database.createObjectStore(STORE),
    blocking: () => void opening.then((database) => database.close()).then(onLost),
    terminated: onLost,
  });
  return opening.catch((error: Error) => {
    if (error.name !== 'VersionError') throw error;
    throw new FileError('This browser’s projects were stored by a newer Fretboard, and have been left as they are.');
  });
}

/**
 * Rejects if IndexedDB cannot be opened. A connection that is lost later is made again on the next use.
 * A slow database is waited for, however long it takes, and `onSlow` is told when the wait begins and ends.
 */
export async function openBrowserProjects(onSlow: (isSlow: boolean) => void): Promise<ProjectStorage> {
  let database: IDBPDatabase | undefined;
  let overdue = 0;
  const connection = async (): Promise<IDBPDatabase> => (database ??= await connect(() => (database = undefined)));

  async function watched<T>(work: Promise<T>): Promise<T> {
    let isOverdue = false;
    const timer = setTimeout(() => {
      isOverdue = true;
      if (++overdue === 1) onSlow(true);
    }, SLOW_MS);
    try {
      return await work;
    } finally {
      clearTimeout(timer);
      if (isOverdue && --overdue === 0) onSlow(false);
    }
  }

  async function transact<T>(mode: 'readonly' | 'readwrite', work: (records: Records) => Promise<T>): Promise<T> {
    const transaction = (await connection()).transaction(STORE, mode, { durability: 'strict' });
    // A transaction that only reads has these methods too, and the browser refuses them.
    const store = transaction.store as IDBPObjectStore<unknown, [string], string, 'readwrite'>;
    const working = work({
      get: (key) => store.get(key),
      keys: (prefix) => store.getAllKeys(IDBKeyRange.bound(prefix, `${prefix}\uffff`)) as Promise<string[]>,
      put: (key, value) => store.put(value, key),
      delete: (key) => store.delete(key),
    });
    try {
      // Over quota, `put` resolves and only the transaction rejects.
      return (await Promise.all([working, transaction.done]))[0];
    } catch (error) {
      try {
        transaction.abort();
      } catch {
        // It had ended already.
      }
      throw transaction.error ?? error;
    }
  }

  await watched(connection());
  return { read: (work) => watched(transact('readonly', work)), write: (work) => watched(transact('readwrite', work)) };
}

/** Stands in for a browser that stores nothing, and lasts as long as the page. */
export function memoryProjects(initial: Iterable<readonly [string, unknown]> = []): ProjectStorage {
  let committed = new Map(initial);
  let queue: Promise<unknown> = Promise.resolve();

  function transact<T>(work: (records: Records) => Promise<T>): Promise<T> {
    const result = queue.then(async () => {
      const draft = new Map(committed);
      const value = await work({
        get: async (key) => draft.get(key),
        keys: async (prefix) => [...draft.keys()].filter((key) => key.startsWith(prefix)).sort(),
        put: async (key, record) => draft.set(key, record),
        delete: async (key) => draft.delete(key),
      });
      committed = draft;
      return value;
    });
    queue = result.catch(() => undefined);
    return result;
  }

  return { read: transact, write: transact };
}
