import { batchesOf, type SimulationSettings } from './settings';
import type { SimulatedRun } from './simulation';

/** Something that plays runs, such as a worker. */
export type Lane = (seeds: readonly number[]) => Promise<readonly SimulatedRun[]>;

/** Shares the runs among lanes as each comes free. They come back in the order of their seeds, however many lanes there are. */
export async function runInLanes(
  lanes: readonly Lane[],
  settings: SimulationSettings,
  onProgress: (done: number) => void = () => undefined,
): Promise<SimulatedRun[]> {
  const waiting = batchesOf(settings).entries();
  const batches: (readonly SimulatedRun[])[] = [];
  let done = 0;
  await Promise.all(
    lanes.map(async (lane) => {
      for (const [at, seeds] of waiting) {
        batches[at] = await lane(seeds);
        onProgress((done += seeds.length));
      }
    }),
  );
  return batches.flat();
}
