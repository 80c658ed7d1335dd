import './prose-nouns.css';
import { X } from 'lucide-react';
import { type JSX, useEffect, useRef, useState } from 'react';
import { useStore } from 'zustand';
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
/** Longer than a pause between words, so that a half-typed noun is not listed. */
const DELAY_MS = 500;

/** The last list stands while the text has an error, or the next is being found. */
export function useProseNouns(): Listing {
  const { story, document } = useProject();
  const dismissed = useStore(document, ({ sidecar }) => dismissedIn(sidecar.settings));
  const [most, setMost] = useState(PAGE);
  const [found, setFound] = useState<Found>({ rooms: [], hasMore: false });
  useEffect(() => {
    const onAnswer = (answer: Found | undefined): void => answer && setFound(answer);
    return story.watch('unbackedNouns', { dismissed, most }, { delay: DELAY_MS, onAnswer }).stop;
  }, [story, dismissed, most]);
  const hasAny = found.rooms.length + dismissed.length > 0;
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

/** Suggestions, which count neither as errors nor as warnings. */
export function ProseNouns({ rooms, hasMore, dismissed, showMore }: Listing): JSX.Element {
  const project = useProject();
  const heading = useRef<HTMLHeadingElement>(null);
  const keepFocus = (): void => heading.current?.focus({ preventScroll: true });
  const bringBack = dismissed.map((noun) => ({ label: noun, run: () => dismissNoun(project, noun, false) }));
  return (
    <div className="prose-nouns" role="group" aria-label="Nouns with nothing behind them">
      <div className="row wrap">
        <h2 ref={heading} tabIndex={-1} className="eyebrow">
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
