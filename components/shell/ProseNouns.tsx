import './prose-nouns.css';
import { X } from 'lucide-react';
import { type JSX, useEffect, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { counted } from '../../engine/compiler/text/wording';
import type { Answer, Intent } from '../../engine/service/protocol';
import { dismissedIn, dismissNoun } from '../../src/studio/dismissed-nouns';
import { useProject } from '../studio/context';
import { Menu } from '../ui/Menu';
import { Button, IconButton } from '../ui/parts';

type Found = NonNullable<Answer<'unbackedNouns'>>;
type Room = Found['rooms'][number];

interface Listing extends Found {
  readonly dismissed: readonly string[];
  readonly hasAny: boolean;
  readonly showMore: () => void;
}

const PAGE = 60;
const [NOUNS_HEADING, SCENERY_HEADING] = ['prose-nouns', 'unmentioned-scenery'];
/** Longer than a pause between words, so that a half-typed noun is not listed. */
const DELAY_MS = 500;

/** The last list stands while the text has an error, or the next is being found. */
export function useProseNouns(): Listing {
  const { story, document } = useProject();
  const dismissed = useStore(document, ({ sidecar }) => dismissedIn(sidecar.settings));
  const [most, setMost] = useState(PAGE);
  const [found, setFound] = useState<Found>({ rooms: [], hasMore: false, unmentioned: [] });
  useEffect(() => {
    const onAnswer = (answer: Found | undefined): void => answer && setFound(answer);
    return story.watch('unbackedNouns', { dismissed, most }, { delay: DELAY_MS, onAnswer }).stop;
  }, [story, dismissed, most]);
  const hasAny = found.rooms.length + found.unmentioned.length + dismissed.length > 0;
  return { ...found, dismissed, hasAny, showMore: () => setMost(most + PAGE) };
}

interface NounProps {
  readonly room: Room;
  readonly noun: Room['nouns'][number];
  /** Called before the noun leaves the list, with its buttons. */
  readonly onLeaving: () => void;
}

function Noun({ room: { room, things, name: place }, noun: found, onLeaving }: NounProps): JSX.Element | null {
  const project = useProject();
  const { name, noun, singular, isPlural, span, likely } = found;
  // The list follows a moment later. Until then a second click would make a second thing.
  const [settled, setSettled] = useState<unknown>();
  if (settled === found) return null;
  const fix = async (intent: Intent, done: string): Promise<void> => {
    onLeaving();
    setSettled(found);
    if (await project.story.perform(intent)) project.history.toast(done, 'success');
    else setSettled(undefined);
  };
  const aliases = things.map(({ name: label, thing }) => ({
    label,
    run: () => void fix({ gesture: 'addAlias', thing, alias: noun }, `“${noun}” now means ${label}.`),
  }));
  const likeliest = aliases[likely ?? -1];
  return (
    <div className="noun" role="group" aria-label={name}>
      <button type="button" className="word" onClick={() => project.selection.reveal(span, 'problems', 'source')}>
        {name}
      </button>
      <Button
        look="small"
        onClick={() =>
          void fix({ gesture: 'addScenery', room, name, isPlural }, `“${name}” is now scenery in ${place}.`)
        }
      >
        Make scenery
      </Button>
      {likeliest && (
        <Button look="small" onClick={likeliest.run}>
          Alias of {likeliest.label}
        </Button>
      )}
      {aliases.length > (likeliest ? 1 : 0) && (
        <Menu groups={[aliases]}>
          <Button look="small">Alias of…</Button>
        </Menu>
      )}
      <IconButton
        icon={X}
        label={`Dismiss ${noun}`}
        onClick={() => {
          onLeaving();
          dismissNoun(project, singular, true);
        }}
      />
    </div>
  );
}

function goTo(id: string): void {
  const heading = document.getElementById(id);
  heading?.focus({ preventScroll: true });
  heading?.parentElement?.parentElement?.scrollIntoView({ block: 'start' });
}

/** It stays in sight above the list, since what it counts may be far down. */
export function ProseCounts({ rooms, hasMore, unmentioned }: Listing): JSX.Element | null {
  const nouns = rooms.reduce((sum, room) => sum + room.nouns.length, 0);
  if (nouns + unmentioned.length === 0) return null;
  return (
    <div className="prose-counts row wrap" role="group" aria-label="In the prose">
      {unmentioned.length > 0 && (
        <button type="button" className="chip tone-warning" onClick={() => goTo(SCENERY_HEADING)}>
          {counted(unmentioned.length, 'thing')} that no prose mentions
        </button>
      )}
      {nouns > 0 && (
        <button type="button" className="chip tone-neutral" onClick={() => goTo(NOUNS_HEADING)}>
          {hasMore && 'Over '}
          {counted(nouns, 'noun')} with nothing behind {nouns === 1 ? 'it' : 'them'}
        </button>
      )}
    </div>
  );
}

export function UnmentionedScenery({ unmentioned }: Listing): JSX.Element | null {
  const project = useProject();
  const show = (span: Found['unmentioned'][number]['span']): void =>
    project.selection.reveal(span, 'problems', 'source');
  if (unmentioned.length === 0) return null;
  return (
    <div className="prose-nouns" role="group" aria-label="Scenery that no prose mentions">
      <div className="row wrap">
        <h2 id={SCENERY_HEADING} tabIndex={-1} className="eyebrow">
          Scenery that no prose mentions
        </h2>
        <span className="muted grow">A rule needs it, and players cannot know of it.</span>
      </div>
      {unmentioned.slice(0, PAGE).map(({ name, singular, span, room }) => (
        <div key={name} className="noun" role="group" aria-label={name}>
          <button type="button" className="word" onClick={() => show(span)}>
            {name}
          </button>
          {room && (
            <Button look="small" onClick={() => show(room.span)}>
              Write of it in {room.name}
            </Button>
          )}
          <IconButton
            icon={X}
            label={`Dismiss ${singular}`}
            onClick={() => {
              document.getElementById(NOUNS_HEADING)?.focus({ preventScroll: true });
              dismissNoun(project, singular, true);
            }}
          />
        </div>
      ))}
      {unmentioned.length > PAGE && <p className="muted">And {unmentioned.length - PAGE} more.</p>}
    </div>
  );
}

/** Suggestions, which count neither as errors nor as warnings. */
export function ProseNouns({ rooms, hasMore, dismissed, showMore }: Listing): JSX.Element {
  const project = useProject();
  const heading = useRef<HTMLHeadingElement>(null);
  const keepFocus = (): void => heading.current?.focus({ preventScroll: true });
  const bringBack = dismissed.map((noun) => ({ label: noun, run: () => dismissNoun(project, noun, false) }));
  return (
    <div className="prose-nouns" role="group" aria-label="Nouns with nothing behind them">
      <div className="row wrap">
        <h2 ref={heading} id={NOUNS_HEADING} tabIndex={-1} className="eyebrow">
          Nouns with nothing behind them
        </h2>
        <span className="muted grow">
          {rooms.length > 0 ? 'A player who names one is told that it is not important.' : 'None.'}
        </span>
        {bringBack.length > 0 && (
          <Menu groups={[bringBack]}>
            <Button look="small">Bring back ({bringBack.length})</Button>
          </Menu>
        )}
      </div>
      {rooms.map((room) => (
        <div key={room.name} className="room" role="group" aria-label={room.name}>
          <strong className="muted truncate">{room.name}</strong>
          <div>
            {room.nouns.map((noun) => (
              <Noun key={noun.singular} room={room} noun={noun} onLeaving={keepFocus} />
            ))}
          </div>
        </div>
      ))}
      {hasMore && (
        <Button look="small" onClick={showMore}>
          Show more rooms
        </Button>
      )}
    </div>
  );
}
