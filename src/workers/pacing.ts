import { compile } from '../../engine/compiler/compile';
import type { Sources } from '../../engine/compiler/text/sources';
import { guideFor } from '../../engine/pacing/guide';
import { type PacingReport, reportOf } from '../../engine/pacing/report';
import type { SimulationSettings } from '../../engine/pacing/settings';
import { type Setup, type SimulatedRun, Simulation } from '../../engine/pacing/simulation';
import { remembering } from '../../engine/compiler/text/remembering';
import { CAPABILITIES } from '../../engine/runtime/capabilities';
import { serve } from './serve';

const simulationFor = remembering((setup: Setup) => new Simulation(setup));
let own: Setup | undefined;

function setupNow(): Setup {
  if (!own) throw new Error('The simulation was not set up.');
  return own;
}

const simulator = {
  /** One worker compiles the story and finds the guide, and the others are handed what it made. */
  prepare(sources: Sources, { player, turns, stray }: SimulationSettings): Setup {
    const { program } = compile(sources);
    if (!program) throw new Error('The story has errors.');
    const guide = player === 'guided' ? guideFor(program, CAPABILITIES) : [];
    return { program, player, turns, stray, guide, capabilities: CAPABILITIES };
  },
  adopt: (setup: Setup): void => void (own = setup),
  play: (seeds: readonly number[]): SimulatedRun[] => seeds.map((seed) => simulationFor(setupNow()).run(seed)),
  report: (runs: readonly SimulatedRun[]): PacingReport =>
    reportOf(setupNow().program, simulationFor(setupNow()), runs),
  commandsOf: (seed: number): readonly string[] => simulationFor(setupNow()).commandsOf(seed).commands,
};

export type Simulator = typeof simulator;
serve(simulator);
