import { type JSX, type KeyboardEvent, type MouseEvent, useState } from 'react';
import { counted } from '../../engine/compiler/text/wording';
import { totalAt } from '../../engine/pacing/curves';
import type { PacingReport } from '../../engine/pacing/report';
import type { Axes } from './axes';
import type { ChartRun } from './runs';

interface Point {
  /** By its id, since runs come and go. */
  readonly run: string | undefined;
  readonly turn: number;
  /** For a point in the band that is off the middle line. */
  readonly total?: number;
}

interface Props {
  readonly axes: Axes;
  readonly runs: readonly ChartRun[];
  readonly report: PacingReport | undefined;
}

/** Within this many pixels a line is meant, and not the band behind it. */
const REACH = 10;
const KEYS: Readonly<Record<string, readonly [turns: number, runs: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  PageDown: [-10, 0],
  PageUp: [10, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Picks a point of a run, by pointer or by key, and plays to it. */
export function Pointer({ axes: { x, y, lastTurn, firstTurn }, runs, report }: Props): JSX.Element {
  const { band, curves = [] } = report ?? {};
  const [point, setPoint] = useState<Point>();
  const runOf = (at: Point | undefined): ChartRun | undefined => runs.find(({ id }) => id === at?.run);
  const within = (run: number, turn: number): Point => ({
    run: runs[run]?.id,
    turn: Math.max(0, Math.min(turn, lastTurn, runs[run]?.curve.turns ?? 0)),
  });
  const totalOf = (at: Point): number => at.total ?? totalAt(runOf(at)?.curve ?? { points: [], turns: 0 }, at.turn);
  const play = (at: Point | undefined): void => at && runOf(at)?.playTo(at.turn, totalOf(at));

  function pointAt({ clientX, clientY, currentTarget }: MouseEvent<SVGElement>): Point | undefined {
    const origin = currentTarget.ownerSVGElement?.getBoundingClientRect() ?? new DOMRect();
    const [across, down] = [clientX - origin.x, clientY - origin.y];
    const [turn, total] = [Math.round(x.invert(across)), Math.round(y.invert(down))];
    const distance = (one: Point): number => Math.hypot(x(one.turn) - across, y(totalOf(one)) - down);
    const [nearest] = runs.map((_, run) => within(run, turn)).sort((a, b) => distance(a) - distance(b));
    const isInBand =
      band && turn <= band.middle.turns && total >= totalAt(band.low, turn) && total <= totalAt(band.high, turn);
    if (!nearest || !isInBand || distance(nearest) <= REACH) return nearest;
    const totals = curves
      .map((curve) => totalAt(curve, turn))
      .sort((a, b) => Math.abs(a - total) - Math.abs(b - total));
    return { run: runs.at(-1)?.id, turn, total: totals[0] };
  }

  function onKeyDown(event: KeyboardEvent): void {
    const [turns, others] = KEYS[event.key] ?? [];
    if (event.key === 'Enter') play(point);
    if (turns === undefined || others === undefined) return;
    event.preventDefault();
    setPoint(
      within(
        (Math.max(
          0,
          runs.findIndex(({ id }) => id === point?.run),
        ) +
          others +
          runs.length) %
          runs.length,
        (point?.turn ?? 0) + turns,
      ),
    );
  }

  const [[left = 0, right = 0], [bottom = 0, top = 0]] = [x.range(), y.range()];
  const run = point && runOf(point);
  const words =
    point &&
    run &&
    `${point.total === undefined ? run.name : 'a simulated player'}: ${counted(totalOf(point), 'point')} on turn ${point.turn + firstTurn}`;
  return (
    <>
      <rect
        className="plot"
        x={left}
        y={top - 6}
        width={right - left}
        height={bottom - top + 12}
        role="slider"
        tabIndex={0}
        aria-label="A point to play to. Left and right choose the turn, up and down the run, and Enter plays."
        aria-valuenow={point?.turn ?? 0}
        aria-valuemax={lastTurn}
        aria-valuetext={words}
        onPointerMove={(event) => setPoint(pointAt(event))}
        onPointerLeave={() => setPoint(undefined)}
        onFocus={() => setPoint((now) => now ?? within(0, 0))}
        onBlur={() => setPoint(undefined)}
        onClick={(event) => play(pointAt(event))}
        onKeyDown={onKeyDown}
      />
      {point && run && (
        <g className={`pointed ${run.kind}`} aria-hidden>
          <circle cx={x(point.turn)} cy={y(totalOf(point))} r={5} />
          <text x={left} y={top - 9}>
            ▶ Play to {words}
          </text>
        </g>
      )}
    </>
  );
}
