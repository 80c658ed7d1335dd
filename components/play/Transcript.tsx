import { type JSX, memo, useLayoutEffect, useRef, useState } from 'react';
import type { Tone } from '../../engine/graphs/board';
import type { Turn } from '../../engine/playtest/run';
import type { Program } from '../../engine/compiler/program/program';
import type { TurnEvent } from '../../engine/runtime/events';
import { useDocument } from '../../src/studio/document';
import { rewind, usePlay } from '../../src/studio/play';
import { mediaUrl } from '../../src/studio/projects/files';
import { reveal } from '../../src/studio/selection';
import { Button } from '../ui/parts';
import { Picture } from './media';

/** How many turns are drawn until earlier ones are asked for. */
const PAGE = 25;

/** A line of many commands counts for as many turns. */
const lengthOf = ({ turnEnds }: Turn): number => turnEnds.length || 1;

/** Goes to what a site of the story being played was written as, if that is still the story on screen. */
export function revealSite(site: number | undefined): void {
  const { story } = usePlay.getState();
  const node = story === useDocument.getState().compilation ? story.model.sites[site ?? -1] : undefined;
  if (node) reveal(node, 'play');
}

const ENDINGS = { win: 'The story is won', lose: 'The story is lost', death: 'The player has died' } as const;

function chipFor(event: TurnEvent, { scores, entities }: Program): [Tone, string] | undefined {
  switch (event.kind) {
    case 'award':
      return event.granted
        ? ['score', `+${scores[event.score]!.worth} ${scores[event.score]!.id.replaceAll('.', ' · ')}`]
        : undefined;
    case 'state':
      return ['world', `${entities[event.entity ?? -1]?.name ?? 'story'} → ${event.to}`];
    case 'arc-step':
      return ['arc', `step met: ${event.title}`];
    case 'arc-chapter':
      return ['arc', `chapter done: ${event.title}`];
    case 'machine':
      return ['rule', `${event.owner} → ${event.key}`];
    case 'channel':
      return [
        'neutral',
        `${event.channel}: ${typeof event.value === 'string' ? event.value : JSON.stringify(event.value)}`,
      ];
    case 'media':
      return event.cue.startsWith('play') ? ['neutral', `♪ ${event.name}`] : undefined;
    case 'ending':
      return [event.ending === 'win' ? 'success' : 'danger', ENDINGS[event.ending]];
    default:
      return undefined;
  }
}

const TurnView = memo(function TurnView({
  turn,
  program,
  differs,
  isLast,
}: {
  readonly turn: Turn;
  readonly program: Program;
  readonly differs: boolean;
  readonly isLast: boolean;
}) {
  const { input, events, step, status } = turn;
  const chips = events.flatMap((event) => {
    const chip = chipFor(event, program);
    return chip ? [{ chip, site: 'site' in event ? event.site : undefined }] : [];
  });
  return (
    <div className={`turn${differs ? ' differs' : ''}`}>
      {differs && <p className="eyebrow">First turn changed by your edit</p>}
      {input !== undefined && (
        <div className="row">
          <strong className="mono grow typed">&gt; {input}</strong>
          {!isLast && (
            <button
              type="button"
              className="rewind muted"
              aria-label={`Rewind to after ${input}`}
              onClick={() => rewind(step)}
            >
              rewind here ·
            </button>
          )}
          <span className="muted turn-number">{status.turn}</span>
        </div>
      )}
      {events.map((event, at) => {
        if (event.kind === 'media') return <Picture key={at} event={event} locate={mediaUrl} />;
        if (event.kind === 'fault')
          return (
            <button key={at} type="button" className="crossing tone-danger" onClick={() => revealSite(event.site)}>
              {event.message}
            </button>
          );
        if (event.kind === 'rank')
          return (
            <button key={at} type="button" className="crossing tone-score" onClick={() => revealSite(event.site)}>
              <strong>
                Rank crossed:{' '}
                {program.ranks!.rungs[event.rung - 1] && `${program.ranks!.rungs[event.rung - 1]!.name} → `}
                {event.name}
              </strong>{' '}
              at {program.ranks!.rungs[event.rung]!.at}
            </button>
          );
        if (event.kind !== 'text') return null;
        return (
          <p key={at} className={`prose ${event.role}`}>
            {event.pieces.map(({ text, site = event.site }, index) => (
              <span
                key={index}
                className={site === undefined ? undefined : 'sourced'}
                onClick={() => getSelection()?.isCollapsed && revealSite(site)}
              >
                {text}
              </span>
            ))}
          </p>
        );
      })}
      {chips.length > 0 && (
        <div className="row wrap">
          {chips.map(({ chip: [tone, text], site }, at) => (
            <button key={at} type="button" className={`chip tone-${tone}`} onClick={() => revealSite(site)}>
              <span className="truncate">{text}</span>
            </button>
          ))}
        </div>
      )}
    </div>
  );
});

/** Only the latest turns are drawn, so that a long game costs no more than a short one. */
export function Transcript({ children }: { readonly children?: React.ReactNode }): JSX.Element {
  const { turns: all, seat, differsAt, run, isLive } = usePlay();
  const [wanted, setWanted] = useState({ run, count: PAGE, isSeeking: false });
  const box = useRef<HTMLDivElement>(null);
  const turns = run!.party.sessions.length > 1 ? all.filter((turn) => turn.seat === seat) : all;
  const { count, isSeeking } = wanted.run === run ? wanted : { count: PAGE, isSeeking: false };
  let first = turns.length;
  for (let drawn = 0; first > 0 && drawn < count;) drawn += lengthOf(turns[--first]!);
  const hidden = isLive ? -1 : turns.slice(0, first).findIndex(({ step }) => step === differsAt);
  const reach = (from: number): number => turns.slice(from).reduce((sum, turn) => sum + lengthOf(turn), 0);
  useLayoutEffect(() => {
    const changed = isLive ? undefined : box.current!.querySelector<HTMLElement>('.differs');
    // What is too tall to fit is shown from its beginning.
    const shown = changed ?? (box.current!.lastElementChild as HTMLElement | null);
    box.current!.scrollTop = (shown?.offsetTop ?? 0) - 8;
  }, [all, seat, isLive, isSeeking]);
  return (
    <div
      ref={box}
      className="transcript scroller"
      tabIndex={0}
      role="log"
      aria-label="Transcript"
      aria-live={isLive ? 'polite' : 'off'}
    >
      {first > 0 && (
        <Button look="small" onClick={() => setWanted({ run, count: count + 4 * PAGE, isSeeking })}>
          Show earlier turns
        </Button>
      )}
      {turns.slice(first).map((turn, at) => (
        <TurnView
          key={first + at}
          turn={turn}
          program={run!.game.program}
          differs={turn.step === differsAt}
          isLast={first + at === turns.length - 1}
        />
      ))}
      {children}
      {hidden >= 0 && (
        <button
          type="button"
          className="crossing tone-world"
          onClick={() => setWanted({ run, count: reach(hidden), isSeeking: true })}
        >
          Your edit first changed turn {turns[hidden]!.status.turn}. <strong>Show it</strong>
        </button>
      )}
    </div>
  );
}
