import type { CSSProperties, JSX } from 'react';

interface Props {
  readonly rungs: readonly { readonly name: string; readonly at: number }[];
  readonly score: number;
  readonly most: number;
  readonly rank: string | null;
}

/** A name with less than this share of the ladder to itself would be only an ellipsis. */
const LEAST_ROOM = 12;

/** The score on the ladder of ranks. */
export function Ladder({ rungs, score, most, rank }: Props): JSX.Element {
  const share = (points: number): number => Math.min(100, (100 * points) / Math.max(1, most));
  const places = rungs.map(({ at }) => share(at));
  // A name runs from its rung to the next. The last hangs to the left if it is near the end, and shares that stretch.
  const hangs = places.length > 1 && places.at(-1)! > 100 - 2 * LEAST_ROOM;
  const [before, last] = rungs.slice(-2).map(({ name }) => name.length);
  // The name before it then straddles its own rung, if the stretch to its left has room to lend.
  if (hangs && places.length > 2 && places.at(-2)! - places.at(-3)! > 3 * LEAST_ROOM)
    places[places.length - 2]! -= LEAST_ROOM / 2;
  const parting = hangs ? 100 - ((100 - places.at(-2)!) * last!) / (before! + last!) : 100;
  const spanOf = (index: number): [from: number, to: number] => {
    if (index === places.length - 1) return hangs ? [parting, 100] : [places[index]!, 100];
    return [places[index]!, hangs && index === places.length - 2 ? parting : places[index + 1]!];
  };
  const styleOf = (index: number): CSSProperties => {
    const [from, to] = spanOf(index);
    const textAlign = hangs && index === places.length - 1 ? 'right' : 'left';
    return {
      left: `${from}%`,
      width: `${to - from - 1}%`,
      textAlign,
      display: to - from < LEAST_ROOM ? 'none' : undefined,
    };
  };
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
          {rungs.map(({ name, at }, index) => (
            <span
              key={name}
              className={name === rank ? 'truncate reached' : 'truncate'}
              title={`${name} at ${at}`}
              style={styleOf(index)}
            >
              {name}
            </span>
          ))}
        </div>
      </div>
    </div>
  );
}
