import { type JSX, useLayoutEffect, useRef } from 'react';
import type { Standing, WatchedSeat } from '../../src/studio/team/party-watch';
import { nameOf } from './party-view';

const NEAR_THE_END = 30;

/** It follows the play, unless the designer has scrolled back to read. */
export function SeatTranscript({ seat }: { readonly seat: WatchedSeat }): JSX.Element {
  const [log, isFollowing] = [useRef<HTMLDivElement>(null), useRef(true)];
  useLayoutEffect(() => {
    if (isFollowing.current) log.current?.scrollTo({ top: log.current.scrollHeight });
  }, [log, isFollowing, seat.turns]);
  return (
    <div
      ref={log}
      className="party-log"
      role="log"
      aria-label={`What ${nameOf(seat)} has played`}
      tabIndex={0}
      onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) =>
        (isFollowing.current = scrollHeight - scrollTop - clientHeight < NEAR_THE_END)
      }
    >
      {seat.turns.map(({ line, input, text }) => (
        <div key={line}>
          {input !== undefined && <strong className="mono">&gt; {input}</strong>}
          {text.split('\n\n').map((paragraph, at) => (
            <p key={at} className="prose">
              {paragraph}
            </p>
          ))}
        </div>
      ))}
    </div>
  );
}

export function SeatStanding({ standing }: { readonly standing: Standing }): JSX.Element {
  const { arcs, ledger, score, maxScore, rank } = standing;
  return (
    <div className="party-standing" role="group" aria-label="Steps and ledger" tabIndex={0}>
      {arcs.map(({ name, chapter, steps }, arc) => (
        <div key={arc} className="tone-arc">
          <p className="eyebrow">{chapter ?? `${name}: finished`}</p>
          <ul>
            {steps.map(({ title, met, got, want, note }, at) => (
              <li key={at} className={met ? 'done' : ''}>
                <span role="img" aria-label={met ? 'Done' : 'Open'}>
                  {met ? '✓' : '○'}
                </span>
                <span className="grow">
                  {title} {note && <span className="muted">{note}</span>}
                </span>
                {got !== null && !met && (
                  <span>
                    {got} / {want}
                  </span>
                )}
              </li>
            ))}
          </ul>
        </div>
      ))}
      <div className="tone-score">
        <p className="eyebrow">
          {ledger.length > 0 ? `Ledger · ${score} / ${maxScore}` : 'No scores'}
          {rank && ` · ${rank}`}
        </p>
        <ul>
          {ledger.map(({ name, worth, turn }, at) => (
            <li key={at} className={turn === undefined ? 'muted' : 'done'}>
              <span role="img" aria-label={turn === undefined ? 'Open' : 'Earned'}>
                {turn === undefined ? '○' : '✓'}
              </span>
              <span className="grow">
                {name} {turn !== undefined && <span className="muted">turn {turn}</span>}
              </span>
              <span>{worth}</span>
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}
