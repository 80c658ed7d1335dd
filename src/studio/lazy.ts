import type { Notices } from './notices';

// Code that the first screen does without is fetched straight after it, so that it is there by the time it is wanted.
// Like the modules themselves, this list belongs to the page and holds nothing of any studio.

const waiting = new Set<() => Promise<unknown>>();
let isFetching = false;

export function fetchAfterFirstScreen(load: () => Promise<unknown>): void {
  waiting.add(load);
  if (isFetching) fetchTheRest();
}

/** A failure is left for whoever first needs that code. */
export function fetchTheRest(): void {
  isFetching = true;
  for (const load of waiting) if (waiting.delete(load)) load().catch(() => undefined);
}

/** Uses a module: at once, with the result, if it has arrived, and otherwise when it does. `user` is told if it fails. */
export type LazyModule<Module> = <T>(user: { readonly notices: Notices }, use: (module: Module) => T) => T | undefined;

export function lazyModule<Module>(load: () => Promise<Module>): LazyModule<Module> {
  let loaded: Module | undefined;
  const fetchIt = async (): Promise<Module> => (loaded = await load());
  fetchAfterFirstScreen(fetchIt);
  return ({ notices }, use) => {
    if (loaded) return use(loaded);
    fetchIt().then(use, () =>
      notices.toast('Part of the studio could not be loaded. Check the connection.', { tone: 'danger' }),
    );
    return undefined;
  };
}
