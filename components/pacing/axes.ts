import { type ScaleLinear, scaleLinear } from 'd3-scale';
import { area, curveStepAfter, line } from 'd3-shape';
import { type Curve, totalAt } from '../../engine/pacing/curves';

export interface Axes {
  readonly width: number;
  readonly x: ScaleLinear<number, number>;
  readonly y: ScaleLinear<number, number>;
  readonly lastTurn: number;
  /** What the story adds to the turns taken, in its own numbers for them. Those are the ones shown. */
  readonly firstTurn: number;
}

const [LEFT, RIGHT] = [38, 20];

/** `top` and `bottom` are the plot's edges, in pixels. */
export function axesFor(
  width: number,
  turns: number,
  points: number,
  top: number,
  bottom: number,
  firstTurn: number,
): Axes {
  const x = scaleLinear([0, Math.max(10, turns)], [LEFT, Math.max(LEFT + 1, width - RIGHT)]).nice();
  return {
    width,
    firstTurn,
    x,
    y: scaleLinear([0, Math.max(1, points)], [bottom, top]),
    lastTurn: x.domain()[1] ?? turns,
  };
}

export const wholeTicks = (scale: Axes['x'], count: number): number[] => scale.ticks(count).filter(Number.isInteger);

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
