import ELK from 'elkjs/lib/elk-api';
import ElkWorker from 'elkjs/lib/elk-worker.min.js?worker';
import type { Elk } from '../../engine/graphs/layout/arranging';

/** Runs elk in a worker. Elk itself would leave its promises unsettled if that failed to load. */
export function startLayoutWorker(signal: AbortSignal): Elk {
  const worker = new ElkWorker();
  const elk = new ELK({ workerFactory: () => worker, algorithms: ['layered'] });
  const failure = new Promise<never>((_, reject) =>
    worker.addEventListener('error', () => reject(new Error('The layout could not be worked out.'))),
  );
  failure.catch(() => undefined);
  signal.addEventListener('abort', () => worker.terminate());
  return (graph) => Promise.race([elk.layout(graph), failure]);
}
