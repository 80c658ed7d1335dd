export const PLAYER_KINDS = ['wanderer', 'explorer', 'guided'] as const;
export type PlayerKind = (typeof PLAYER_KINDS)[number];

export interface SimulationSettings {
  readonly player: PlayerKind;
  readonly runs: number;
  /** The most commands in a run. */
  readonly turns: number;
  /** That of the first run. Each later run has the next. */
  readonly seed: number;
  /** The share of a guided player's turns on which it explores. */
  readonly stray: number;
}

export const USUAL_SIMULATION: SimulationSettings = { player: 'explorer', runs: 200, turns: 500, seed: 1, stray: 0.3 };
export const [MOST_RUNS, MOST_TURNS] = [100_000, 100_000];

export const CAVEAT = 'These players are simulated. They compare versions of a story better than they predict people.';

/** The seeds of a simulation's runs, in small batches for workers to take as they come free. */
export function batchesOf({ runs, seed, turns }: SimulationSettings): number[][] {
  const size = Math.ceil(2500 / turns);
  return Array.from({ length: Math.ceil(runs / size) }, (_, batch) =>
    Array.from({ length: Math.min(size, runs - batch * size) }, (__, at) => seed + batch * size + at),
  );
}
