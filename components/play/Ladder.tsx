import type { CSSProperties, JSX } from 'react';

/** More than this would run together into one black bar. */
const MOST_RUNGS = 50;

interface Rung {
  readonly name: string;
  readonly at: number;
}

interface Props {
  readonly rungs: readonly Rung[];
  readonly score: number;
  readonly most: number;
  readonly rank: string | null;
}

/** A name with less than this share of the ladder to itself would be only an ellipsis. */
const LEAST_ROOM = 12;

interface Label extends Rung {
  from: number;
  to: number;
  hangs?: boolean;
}

/** A name runs from its rung to the next. The last hangs to the left if it is near the end, and shares that stretch. */
function labelsFor(rungs: readonly Rung[], share: (points: number) => number): Label[] {
  const labels = rungs.map((rung, index): Label => {
    const next = rungs[index + 1];
    return { ...rung, from: share(rung.at), to: next ? share(next.at) : 100 };
  });
  const [last, before, earlier] = labels.toReversed();
  if (!last || !before || last.from <= 100 - 2 * LEAST_ROOM) return labels;
  // The name before it then straddles its own rung, if the stretch to its left has room to lend.
  if (earlier && before.from - earlier.from > 3 * LEAST_ROOM) earlier.to = before.from -= LEAST_ROOM / 2;
  const parting = 100 - ((100 - before.from) * last.name.length) / (before.name.length + last.name.length);
  [before.to, last.from, last.hangs] = [parting, parting, true];
  return labels;
}

function styleOf({ from, to, hangs }: Label): CSSProperties {
  return {
    left: `${from}%`,
    width: `${to - from - 1}%`,
    textAlign: hangs ? 'right' : 'left',
    display: to - from < LEAST_ROOM ? 'none' : undefined,
  };
}

/** The score on the ladder of ranks. */
export function Ladder({ rungs: all, score, most, rank }: Props): JSX.Element {
  const rungs = all.length > MOST_RUNGS ? [] : all;
  const share = (points: number): number => Math.min(100, (100 * points) / Math.max(1, most));
  return (
    <div className="stack tone-score" role="group" aria-label="Score">
      <div className="row">
        <strong className="toned" style={{ flex: 'none' }}>
          {score} / {most}
        </strong>
        <span className="truncate">{rank}</span>
      </div>
      <div className="ladder">
        <span className="meter">
          <span style={{ width: `${share(score)}%` }} />
        </span>
        {rungs.map(({ name, at }) => (
          <i key={name} title={`${name} at ${at}`} style={{ left: `${share(at)}%` }} />
        ))}
        <div className="rung-names" aria-hidden>
          {labelsFor(rungs, share).map((label) => (
            <span
              key={label.name}
              className={label.name === rank ? 'truncate reached' : 'truncate'}
              title={`${label.name} at ${label.at}`}
              style={styleOf(label)}
            >
              {label.name}
            </span>
          ))}
        </div>
      </div>
    </div>
  );
}
