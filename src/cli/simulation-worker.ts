import { parentPort, workerData } from 'node:worker_threads';
import { type Setup, Simulation } from '../../engine/pacing/simulation';

const simulation = new Simulation(workerData as Setup);
parentPort?.on('message', (seeds: readonly number[]) =>
  parentPort?.postMessage(seeds.map((seed) => simulation.run(seed))),
);
