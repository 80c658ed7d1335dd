import { toast } from './notices';

/** Code that the first screen does without is fetched straight after it, so that it is there by the time it is wanted. */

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

/** Uses a module: at once, with the result, if it has arrived, and otherwise when it does. */
export type Later<Module> = <T>(use: (module: Module) => T) => T | undefined;

export function later<Module>(load: () => Promise<Module>): Later<Module> {
  let loaded: Module | undefined;
  const fetchIt = async (): Promise<Module> => (loaded = await load());
  fetchAfterFirstScreen(fetchIt);
  return (use) => {
    if (loaded) return use(loaded);
    fetchIt().then(use, () =>
      toast('Part of the studio could not be loaded. Check the connection.', { tone: 'danger' }),
    );
    return undefined;
  };
}
