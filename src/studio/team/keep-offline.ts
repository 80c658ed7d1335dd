/**
 * The service worker leaves the team's code out of what everyone downloads, and keeps it once it is used. On a first
 * visit the page has fetched it before there is a worker, so the page puts it in the same cache: see `vite.config.ts`.
 */
export function keepTeamCodeOffline(): void {
  // Plain HTTP has neither caches nor a service worker.
  if (!isSecureContext) return;
  async function keep(address: string): Promise<void> {
    const cache = await caches.open('together');
    if (!(await cache.match(address))) await cache.add(address);
  }
  new PerformanceObserver((entries) => {
    for (const { name } of entries.getEntries())
      if (name.includes('/assets/together-')) keep(name).catch(() => undefined);
  }).observe({ type: 'resource', buffered: true });
}
