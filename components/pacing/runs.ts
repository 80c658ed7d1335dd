import { useStore } from 'zustand';
import type { AuditReport } from '../../engine/audit/report';
import type { KnownRun } from '../../engine/pacing/clock';
import { type Curve, curveOf, type PlayedCurve, totalAt } from '../../engine/pacing/curves';
import { pacingFor, type PacingResult } from '../../src/studio/pacing';
import type { Project } from '../../src/studio/project';
import { inputsIn, recordingsIn } from '../../src/studio/recordings';
import { useProject } from '../studio/context';
import { useQuery } from '../studio/query';

/** A line on the pacing chart. */
export interface ChartRun {
  readonly id: string;
  readonly kind: 'own' | 'best' | 'real' | 'simulated';
  readonly name: string;
  readonly curve: Curve;
  /** `total` says which of the simulated players is meant. */
  readonly playTo: (turn: number, total: number) => void;
}

/** The run with the most points, or the win where there are none to be had. */
export function bestRunIn(report: AuditReport | undefined): KnownRun | undefined {
  const commands = report && (report.best.score > 0 ? report.best.commands : report.win.commands);
  return commands && { commands, seed: report.seed };
}

const stepsTo = ({ steps }: PlayedCurve, turn: number): number => steps[Math.min(turn, steps.length - 1)] ?? 0;

/** Plays the simulated player who is nearest to a point. */
async function playSimulated(project: Project, { curves }: PacingResult, turn: number, total: number): Promise<void> {
  const distance = (curve: Curve): number => Math.abs(totalAt(curve, turn) - total) + (curve.turns < turn ? 0.5 : 0);
  const { seed = 1 } = curves.toSorted((a, b) => distance(a) - distance(b))[0] ?? {};
  const commands = await project.notices.reportErrors(() => pacingFor(project).commandsOf(seed));
  if (commands) project.play.playThrough(commands.slice(0, turn), seed);
}

/** Those in front come first. */
export function useChartRuns(
  result: PacingResult | undefined,
  best: (KnownRun & { readonly curve: PlayedCurve }) | undefined,
): ChartRun[] {
  const project = useProject();
  const { play, document } = project;
  const [own, kept] = [useQuery('ownCurve', undefined), recordingsIn(useStore(document, ({ others }) => others))];
  const runs: ChartRun[] = [];
  if (own && own.turns > 0)
    runs.push({ id: 'own', kind: 'own', name: 'you', curve: own, playTo: (turn) => play.rewind(stepsTo(own, turn)) });
  if (best)
    runs.push({
      id: 'best',
      kind: 'best',
      name: 'best known run',
      curve: best.curve,
      playTo: (turn) => play.playThrough(best.commands.slice(0, stepsTo(best.curve, turn)), best.seed),
    });
  for (const { path, name, recording } of kept) {
    if (!recording || recording.isPartial) continue;
    const curve = curveOf([{ turn: 0, score: 0 }, ...recording.commands]);
    runs.push({
      id: path,
      kind: 'real',
      name,
      curve,
      playTo: (turn) => play.playThrough(inputsIn(recording, stepsTo(curve, turn)), recording.seed),
    });
  }
  if (result)
    runs.push({
      id: 'simulated',
      kind: 'simulated',
      name: 'middle player',
      curve: result.band.middle,
      playTo: (turn, total) => void playSimulated(project, result, turn, total),
    });
  return runs;
}
