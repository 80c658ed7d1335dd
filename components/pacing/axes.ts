import { type ScaleContinuousNumeric, type ScaleLinear, scaleLinear, scaleSymlog } from 'd3-scale';
import { area, curveStepAfter, line } from 'd3-shape';
import { type Curve, totalAt } from '../../engine/pacing/curves';

export interface Axes {
  readonly width: number;
  readonly x: ScaleContinuousNumeric<number, number>;
  /** Early turns are drawn wider than late ones. */
  readonly isUneven: boolean;
  readonly y: ScaleLinear<number, number>;
  readonly lastTurn: number;
  /** What the story adds to the turns taken, in its own numbers for them. Those are the ones shown. */
  readonly firstTurn: number;
}

const [LEFT, RIGHT] = [38, 20];
/** On an even axis, a best run with less than this share of the turns is too narrow to read. */
const LEAST_SHARE = 0.2;
const TICK_WIDTH = 44;

/** `top` and `bottom` are the plot's edges, in pixels. */
export function axesFor(
  width: number,
  turns: number,
  points: number,
  top: number,
  bottom: number,
  firstTurn: number,
  bestTurns = 0,
): Axes {
  const even = scaleLinear([0, Math.max(10, turns)], [LEFT, Math.max(LEFT + 1, width - RIGHT)]).nice();
  const lastTurn = even.domain()[1] ?? turns;
  const isUneven = bestTurns > 0 && bestTurns < lastTurn * LEAST_SHARE;
  const x = isUneven ? scaleSymlog(even.domain(), even.range()).constant(bestTurns / 2) : even;
  return { width, firstTurn, x, isUneven, y: scaleLinear([0, Math.max(1, points)], [bottom, top]), lastTurn };
}

export const wholeTicks = (scale: Axes['x'], count: number): number[] => scale.ticks(count).filter(Number.isInteger);

/** The turns that the axis names. */
export function turnTicks({ x, width, isUneven, lastTurn, firstTurn }: Axes): number[] {
  if (!isUneven) return wholeTicks(x, width / 90);
  const ticks = [0];
  for (let power = 1; power <= lastTurn; power *= 10)
    for (const turn of [power, power * 2, power * 5])
      if (turn <= lastTurn && x(turn - firstTurn) - x(Math.max(0, (ticks.at(-1) ?? 0) - firstTurn)) >= TICK_WIDTH)
        ticks.push(turn);
  return ticks;
}

function turnsOf({ lastTurn }: Axes, ...curves: readonly Curve[]): number[] {
  const end = Math.min(lastTurn, Math.max(...curves.map(({ turns }) => turns)));
  const turns = curves.flatMap(({ points }) => points.map(([turn]) => turn)).filter((turn) => turn < end);
  return [...new Set([...turns, end])].sort((a, b) => a - b);
}

export function pathOf(axes: Axes, curve: Curve): string {
  const path = line<number>(axes.x, (turn) => axes.y(totalAt(curve, turn))).curve(curveStepAfter);
  return path(turnsOf(axes, curve)) ?? '';
}

export function bandPath(axes: Axes, low: Curve, high: Curve): string {
  const [under, over] = [low, high].map((curve) => (turn: number) => axes.y(totalAt(curve, turn)));
  const path = area<number>(axes.x, under, over).curve(curveStepAfter);
  return path(turnsOf(axes, low, high)) ?? '';
}
