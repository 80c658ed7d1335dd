import type { JSX } from 'react';
import { type Curve, totalAt } from '../../engine/pacing/curves';
import type { ChapterBand, PacingReport } from '../../engine/pacing/report';
import type { Answer } from '../../engine/service/protocol';
import { useProject } from '../studio/context';
import { type Axes, bandPath, pathOf, turnTicks, wholeTicks } from './axes';
import { Handle } from './Handle';
import { Pointer } from './Pointer';
import type { ChartRun } from './runs';

export type Ranks = NonNullable<Answer<'pacingFrame'>>['ranks'];

interface Props {
  readonly axes: Axes;
  readonly height: number;
  readonly runs: readonly ChartRun[];
  readonly report: PacingReport | undefined;
  readonly ghost: Curve | undefined;
  readonly ranks: Ranks;
  /** Where Space the ranks would put each. */
  readonly proposed: readonly number[] | undefined;
}

export const CHAPTER_ROW = 26;
/** More ranks than this have no room for their names, nor for a handle each. */
const MOST_NAMED = 40;

function Chapter({
  axes: { x, lastTurn, firstTurn },
  band: { title, from, to = lastTurn },
  row,
  isLast,
}: {
  readonly axes: Axes;
  readonly band: ChapterBand;
  readonly row: number;
  readonly isLast: boolean;
}): JSX.Element | null {
  const width = x(Math.min(to, lastTurn)) - x(from) - 2;
  // With no band after it, a title may run on past its own.
  const room = isLast ? x(lastTurn) - x(from) : width;
  return room < 2 ? null : (
    <foreignObject x={x(from)} y={8 + row * CHAPTER_ROW} width={room} height={CHAPTER_ROW - 4}>
      <div
        className={isLast ? 'span tone-arc runs-on' : 'span tone-arc truncate'}
        style={{ width: Math.max(2, width) }}
        title={`${title}: from turn ${from + firstTurn}, for the middle player`}
      >
        {title}
      </div>
    </foreignObject>
  );
}

function RankLines({ axes: { x, y }, ranks, proposed }: Pick<Props, 'axes' | 'ranks' | 'proposed'>): JSX.Element[] {
  const { story } = useProject();
  const [[left = 0, right = 0], top] = [x.range(), y.domain()[1] ?? 0];
  return ranks.map(({ name, at, line }, index) => {
    const drawn = (value: number): JSX.Element => (
      <g
        className={proposed?.[index] === undefined || proposed[index] === at ? 'rank' : 'rank proposed'}
        transform={`translate(0 ${y(value)})`}
      >
        <line x1={left} x2={right} />
        {ranks.length <= MOST_NAMED && (
          <>
            <text x={right - 12} y={-6} textAnchor="end">
              {name} · {value === at || !proposed ? value : `${at} → ${value}`}
            </text>
            <circle cx={right} r={6} />
          </>
        )}
      </g>
    );
    if (!line || proposed || ranks.length > MOST_NAMED) return <g key={name}>{drawn(proposed?.[index] ?? at)}</g>;
    const [least, most] = [(ranks[index - 1]?.at ?? -1) + 1, (ranks[index + 1]?.at ?? top + 1) - 1];
    const move = (to: number): Promise<unknown> =>
      story
        .perform(
          { gesture: 'editLine', node: line, values: { at: String(to) } },
          { keepSelection: true, merge: `rank ${name}` },
        )
        .then(story.settled);
    return (
      <Handle
        key={name}
        label={`Rank ${name}`}
        value={at}
        least={least}
        most={most}
        scale={y}
        isUpright
        onChange={move}
      >
        {drawn}
      </Handle>
    );
  });
}

/** Score against turns. */
export function ScoreChart({ axes, height, runs, report, ghost, ranks, proposed }: Props): JSX.Element {
  const { x, y, width, lastTurn, firstTurn } = axes;
  const [[left = 0, right = 0], [bottom = 0]] = [x.range(), y.range()];
  return (
    <svg className="score-chart" width={width} height={height} role="group" aria-label="Score against turns">
      {report?.chapters.map((bands, row) =>
        bands.map((band, at) => (
          <Chapter key={`${row} ${at}`} axes={axes} band={band} row={row} isLast={at === bands.length - 1} />
        )),
      )}
      <g className="axis" aria-hidden>
        <line x1={left} x2={right} y1={bottom} y2={bottom} />
        {turnTicks(axes).map((turn) => (
          <text key={turn} x={x(Math.max(0, turn - firstTurn))} y={bottom + 19} textAnchor="middle">
            {turn === 0 ? `turn ${firstTurn}` : turn}
          </text>
        ))}
        {wholeTicks(y, 5).map((total) => (
          <text key={total} x={left - 8} y={y(total) + 4} textAnchor="end">
            {total}
          </text>
        ))}
      </g>
      {report && <path className="band" d={bandPath(axes, report.band.low, report.band.high)} />}
      {ghost && <path className="run ghost" d={pathOf(axes, ghost)} />}
      {runs.toReversed().map(({ kind, curve }, at) => (
        <g key={at} className={kind} data-run={kind}>
          <path className="run" d={pathOf(axes, curve)} />
          {kind !== 'simulated' && curve.turns <= lastTurn && (
            <circle className="end" cx={x(curve.turns)} cy={y(totalAt(curve, Infinity))} r={kind === 'own' ? 5 : 3} />
          )}
        </g>
      ))}
      {runs.length > 0 && <Pointer axes={axes} runs={runs} report={report} />}
      <RankLines axes={axes} ranks={ranks} proposed={proposed} />
    </svg>
  );
}

const KEYS: Readonly<Record<ChartRun['kind'] | 'ghost', string>> = {
  own: 'you',
  best: 'best known run',
  real: 'real players',
  simulated: 'middle player; the band holds 80%',
  ghost: 'before the last change',
};

export function Legend({
  runs,
  ghost,
  isUneven,
}: Pick<Props, 'runs' | 'ghost'> & { readonly isUneven: boolean | undefined }): JSX.Element {
  const kinds = new Set([...runs.map(({ kind }) => kind), ...(ghost ? (['ghost'] as const) : [])]);
  return (
    <p className="legend row wrap">
      {[...kinds].map((kind) => (
        <span key={kind} className={kind}>
          {KEYS[kind]}
        </span>
      ))}
      {isUneven && <em className="muted">Early turns are drawn wider.</em>}
    </p>
  );
}
