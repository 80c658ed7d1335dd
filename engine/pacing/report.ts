import { listIn } from '../compiler/analysis/analysis';
import type { Program } from '../compiler/program/program';
import { foldName } from '../compiler/text/names';
import { type Curve, curveThrough, lastGainOf, totalAt } from './curves';
import type { SimulatedRun, Simulation } from './simulation';
import type { StalledRun } from './stall';
import { fromTheMiddle, percentile, type Summary, summaryOf, totalsOf } from './summary';

/** A chapter, from when half of the runs are in it until half have done it. With no end, half never do. */
export interface ChapterBand {
  readonly title: string;
  readonly from: number;
  readonly to: number | undefined;
}

/** A simulation, as the studio draws it. */
export interface PacingReport {
  readonly summary: Summary;
  /** At each turn, the totals below which a tenth, half and nine tenths of the runs are. A run that has ended keeps its last. */
  readonly band: { readonly low: Curve; readonly middle: Curve; readonly high: Curve };
  /** Some of the runs, from the middle outwards. */
  readonly curves: readonly (Curve & { readonly seed: number })[];
  /** The middle one of those that score the most. */
  readonly richest: Curve;
  /** A row for each arc. */
  readonly chapters: readonly (readonly ChapterBand[])[];
  /** The mean turns in each room, by its symbol's key. */
  readonly heat: ReadonlyMap<string, number>;
  /** Where most of the drought's turns are taken. */
  readonly droughtRoom: string | undefined;
  readonly droughtRun: StalledRun | undefined;
}

const MOST_CURVES = 200;

function curveOfRun(program: Program, run: SimulatedRun): Curve {
  const points = totalsOf(program, run).map(({ turn, total }) => [turn, total] as const);
  return { points: points[0]?.[0] === 0 ? points : [[0, 0], ...points], turns: run.turns };
}

function bandOf(curves: readonly Curve[]): PacingReport['band'] {
  const changes = new Map<number, [run: number, total: number][]>();
  for (const [run, { points }] of curves.entries())
    for (const [turn, total] of points) listIn(changes, turn).push([run, total]);
  const turns = curves.reduce((most, curve) => Math.max(most, curve.turns), 0);
  const [now, levels] = [new Float64Array(curves.length), [[], [], []] as number[][]];
  for (let turn = 0, sorted = now; turn <= turns; turn++) {
    for (const [run, total] of changes.get(turn) ?? []) now[run] = total;
    if (changes.has(turn)) sorted = now.toSorted();
    for (const [at, share] of [0.1, 0.5, 0.9].entries()) levels[at]?.push(percentile(sorted, share) ?? 0);
  }
  const [low, middle, high] = levels.map(curveThrough) as [Curve, Curve, Curve];
  return { low, middle, high };
}

function chapterBands({ arcs }: Program, runs: readonly SimulatedRun[]): ChapterBand[][] {
  return arcs.map(({ chapters }, arc) => {
    const ends = chapters.map(
      (_, at) =>
        percentile(Float64Array.from(runs, (run) => run.chapters[arc]?.[at] ?? Infinity).sort(), 0.5) ?? Infinity,
    );
    return chapters.flatMap(({ title }, at) => {
      const [from = 0, to = Infinity] = [ends[at - 1], ends[at]];
      return from === Infinity ? [] : { title, from, to: to === Infinity ? undefined : to };
    });
  });
}

function droughtRoomOf(program: Program, simulation: Simulation, { drought }: Summary): string | undefined {
  if (!drought) return undefined;
  const rooms: number[] = [];
  simulation.run(drought.seed, (_, room) => rooms.push(room));
  const counts = new Map<number, number>();
  for (const room of rooms.slice(drought.from, drought.from + drought.turns))
    counts.set(room, (counts.get(room) ?? 0) + 1);
  return program.entities[[...counts].sort((a, b) => b[1] - a[1])[0]?.[0] ?? -1]?.name;
}

function droughtRunOf(simulation: Simulation, { drought }: Summary): StalledRun | undefined {
  if (!drought) return undefined;
  const { seed, from, turns } = drought;
  const commands = simulation.commandsOf(seed).commands.slice(0, from + turns);
  return commands.length === from + turns ? { commands, seed, from } : undefined;
}

export function reportOf(program: Program, simulation: Simulation, runs: readonly SimulatedRun[]): PacingReport {
  const summary = summaryOf(program, runs);
  const curves = fromTheMiddle(program, runs).map((run) => ({ ...curveOfRun(program, run), seed: run.seed }));
  const most = curves.reduce((top, curve) => Math.max(top, totalAt(curve, Infinity)), 0);
  const richest = curves
    .filter((curve) => totalAt(curve, Infinity) === most)
    .sort((a, b) => lastGainOf(a) - lastGainOf(b));
  const stride = Math.ceil(curves.length / MOST_CURVES);
  return {
    summary,
    band: bandOf(curves),
    // An odd stride takes from both sides of the middle.
    curves: curves.filter((_, at) => at % (stride | 1) === 0),
    richest: percentile(richest, 0.5) ?? curveThrough([0]),
    chapters: chapterBands(program, runs),
    heat: new Map(summary.rooms.map(({ name, turns }) => [`entity:${foldName(name)}`, turns])),
    droughtRoom: droughtRoomOf(program, simulation, summary),
    droughtRun: droughtRunOf(simulation, summary),
  };
}
