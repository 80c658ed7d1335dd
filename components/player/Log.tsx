import { type JSX, useLayoutEffect, useRef, useState } from 'react';
import { findNames } from '../../engine/commands/touch-names';
import type { Entry, Playthrough } from '../../engine/rewards/playthrough';
import type { TextEvent, TurnEvent } from '../../engine/runtime/events';
import type { Thing, World } from '../../engine/runtime/game';
import { inScope, playerOf } from '../../engine/runtime/scope';
import { IN_ENGLISH, isEnglishReply } from '../../engine/runtime/translated';
import { pageSays } from '../../engine/wordings/page';
import { type Locate, Pictures } from '../play/media';
import { showTurn } from '../play/scrolling';
import { Button } from '../ui/Button';

const MOST_SHOWN = 200;

interface Props {
  readonly playthrough: Playthrough;
  readonly locate: Locate;
  readonly send: (input: string) => void;
  /** There is none where names cannot be tapped. */
  readonly onName: ((thing: Thing) => void) | undefined;
  /** Follows the last turn. */
  readonly sequel: JSX.Element | undefined;
}

interface ProseProps extends Pick<Props, 'onName'> {
  readonly world: World;
  readonly event: TextEvent;
  readonly tappable: readonly Thing[];
}

/** Its names are found once, so that a screen reader is not read an old passage again. */
function Prose({ world, event, tappable, onName }: ProseProps): JSX.Element {
  const { text, role } = event;
  const [pieces] = useState(() => (onName && !/heading|title/.test(role) ? findNames(world, text) : undefined));
  return (
    <p className={`prose ${role}`} {...(isEnglishReply(world.game.program, event) && IN_ENGLISH)}>
      {pieces?.map(([words, thing], at) =>
        thing ? (
          <button key={at} disabled={!onName || !tappable.includes(thing)} onClick={() => onName?.(thing)}>
            {words}
          </button>
        ) : (
          words
        ),
      ) ?? text}
    </p>
  );
}

const isHeading = (event: TurnEvent): boolean => event.kind === 'text' && event.role === 'heading';

export function Log({ playthrough: { entries, session, media }, locate, send, onName, sequel }: Props): JSX.Element {
  const log = useRef<HTMLDivElement>(null);
  const { world } = session;
  const { locale } = world.game.program;
  const last = entries.at(-1);
  const scroll = (): void => void (log.current && showTurn(log.current));
  useLayoutEffect(() => {
    // It scrolls at once, and again whenever a panel or the keyboard changes the room that the story has.
    const observer = new ResizeObserver(scroll);
    if (log.current) observer.observe(log.current);
    return () => observer.disconnect();
  }, [last, last?.hint]);
  const [arrival, inSight] = [
    entries.findLastIndex(({ events }) => events.some(isHeading)),
    inScope(world, playerOf(world)),
  ];
  const hintOf = ({ hint }: Entry, isLast: boolean): JSX.Element | undefined => {
    if (!hint) return undefined;
    const { text, offer } = hint === 'awaited' ? { text: pageSays(locale, 'thinking'), offer: undefined } : hint;
    return (
      <div className="hint stack">
        <p className="prose">{text}</p>
        {offer && isLast && <Button onClick={() => send(offer.input)}>{offer.label}</Button>}
      </div>
    );
  };
  return (
    <div
      ref={log}
      className="transcript"
      role="log"
      aria-label={pageSays(locale, 'transcript')}
      tabIndex={0}
      onLoadCapture={scroll}
    >
      {entries.map(
        (entry, line) =>
          line >= entries.length - MOST_SHOWN && (
            <div key={line} className="turn">
              {entry.input !== undefined && <p className="mono typed">&gt; {entry.gloss ?? entry.input}</p>}
              <Pictures pictures={media.picturesAt(line)} locate={locate} />
              {entry.events.map((event, at) => {
                if (event.kind === 'text')
                  return <Prose key={at} {...{ world, event, onName }} tappable={line < arrival ? [] : inSight} />;
                if (event.kind !== 'channel' || typeof event.value !== 'string') return null;
                return (
                  <p key={at} className="muted">
                    {event.value}
                  </p>
                );
              })}
              {hintOf(entry, entry === last)}
              {entry === last && sequel}
            </div>
          ),
      )}
    </div>
  );
}
