/** Runs pieces of work one after another. */
export interface Queue {
  add<T>(work: () => T | Promise<T>): Promise<T>;
  isEmpty(): boolean;
  /** Resolves once nothing is left, even of what is added meanwhile. */
  emptied(): Promise<void>;
}

export function createQueue(): Queue {
  let tail: Promise<unknown> = Promise.resolve();
  let waiting = 0;
  return {
    add(work) {
      waiting++;
      const result = tail.then(work).finally(() => waiting--);
      tail = result.catch(() => undefined);
      return result;
    },
    isEmpty: () => waiting === 0,
    async emptied() {
      while (waiting > 0) await tail;
    },
  };
}
