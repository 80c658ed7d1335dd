import { createStore, type StoreApi } from 'zustand';
import { remembering } from '../../engine/compiler/text/remembering';
import type { Curve } from '../../engine/pacing/curves';
import { runInLanes } from '../../engine/pacing/lanes';
import type { PacingReport } from '../../engine/pacing/report';
import { batchesOf, type SimulationSettings, USUAL_SIMULATION } from '../../engine/pacing/settings';
import type { Setup } from '../../engine/pacing/simulation';
import { messageOf } from '../storage/format';
import { connect, type WorkerConnection } from '../workers/connect';
import type { Simulator } from '../workers/pacing';
import { createJob } from './jobs';
import type { Project } from './project';

export interface PacingResult extends PacingReport {
  readonly settings: SimulationSettings;
  readonly revision: number;
}

export interface PacingState {
  readonly settings: SimulationSettings;
  readonly result: PacingResult | undefined;
  /** The middle curve of the last version of the story that had another. */
  readonly ghost: Curve | undefined;
  /** While it runs: how many runs are done. */
  readonly done: number | undefined;
  readonly problem: string | undefined;
  /** Whether the Scores view shows the pacing chart, and the World view the heat map. */
  readonly showsChart: boolean;
  readonly showsHeat: boolean;
}

export interface Pacing extends StoreApi<PacingState> {
  start(): void;
  stop(): void;
  change(settings: Partial<SimulationSettings>): void;
  /** It runs, and runs again after each edit, only while something shows it. Returns the way to stop watching. */
  watch(): () => void;
  /** One of the result's runs, as it would be typed. */
  commandsOf(seed: number): Promise<readonly string[]>;
}

const PAUSE_MS = 600;

function startWorker(signal: AbortSignal): WorkerConnection<Simulator> {
  return connect(new Worker(new URL('../workers/pacing.ts', import.meta.url), { type: 'module' }), signal);
}

function createPacing({ story, signal: project }: Project): Pacing {
  const store = createStore<PacingState>(() => ({
    settings: USUAL_SIMULATION,
    result: undefined,
    ghost: undefined,
    done: undefined,
    problem: undefined,
    showsChart: false,
    showsHeat: false,
  }));
  const restart = createJob(project);
  let work: AbortController | undefined;
  let shownSetup: Setup | undefined;
  let watchers = 0;

  function stop(): void {
    restart.cancel();
    work?.abort();
    store.setState({ done: undefined });
  }

  function show(result: PacingResult): void {
    const { result: last, ghost } = store.getState();
    const isSame = JSON.stringify(last?.band.middle.points) === JSON.stringify(result.band.middle.points);
    const earlier = isSame ? ghost : last?.band.middle;
    store.setState({ result, done: undefined, ghost: last?.settings === result.settings ? earlier : undefined });
  }

  async function run(signal: AbortSignal): Promise<void> {
    const { settings } = store.getState();
    const first = startWorker(signal);
    const count = Math.min(navigator.hardwareConcurrency, batchesOf(settings).length);
    const workers = [first, ...Array.from({ length: count - 1 }, () => startWorker(signal))];
    const valid = await story.ask('validStory', undefined);
    if (!valid) throw new Error('The story could not be read.');
    const setup = await first.call((simulator) => simulator.prepare(valid.sources, settings));
    await Promise.all(workers.map(({ call }) => call((simulator) => simulator.adopt(setup))));
    const lanes = workers.map(
      ({ call }) =>
        (seeds: readonly number[]) =>
          call((simulator) => simulator.play(seeds)),
    );
    const runs = await runInLanes(lanes, settings, (done) => signal.aborted || store.setState({ done }));
    const report = await first.call((simulator) => simulator.report(runs));
    signal.throwIfAborted();
    shownSetup = setup;
    show({ ...report, settings, revision: valid.revision });
  }

  function start(): void {
    stop();
    if (story.getState().validRevision === undefined) return;
    const own = (work = new AbortController());
    const signal = AbortSignal.any([project, own.signal]);
    store.setState({ done: 0, problem: undefined });
    run(signal)
      .catch(
        (error: unknown) =>
          signal.aborted || store.setState({ done: undefined, problem: `The simulation failed. ${messageOf(error)}` }),
      )
      .finally(() => own.abort());
  }

  story.subscribe(({ validRevision }, previous) => {
    if (validRevision === previous.validRevision) return;
    stop();
    if (watchers > 0) restart.after(PAUSE_MS, start);
  });

  return {
    ...store,
    start,
    stop,
    change(settings) {
      store.setState((state) => ({ settings: { ...state.settings, ...settings } }));
      start();
    },
    watch() {
      const { result, settings, done } = store.getState();
      const isCurrent = result?.settings === settings && result.revision === story.getState().validRevision;
      if (watchers++ === 0 && done === undefined && !isCurrent) start();
      return () => void watchers--;
    },
    async commandsOf(seed) {
      const [setup, { call, stop: end }] = [shownSetup, startWorker(project)];
      return call(async (simulator) =>
        setup ? simulator.adopt(setup).then(() => simulator.commandsOf(seed)) : [],
      ).finally(end);
    },
  };
}

export const pacingFor: (project: Project) => Pacing = remembering(createPacing);
