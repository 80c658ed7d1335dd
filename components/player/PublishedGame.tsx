import '../ui/tokens.css';
import '../play/transcript.css';
import './player.css';
import { type ComponentProps, type JSX, useEffect, useLayoutEffect, useRef, useState } from 'react';
import type { Publication } from '../../engine/export/publication';
import type { Best } from '../../engine/rewards/bests';
import { completeCommand, suggestCommands } from '../../engine/commands/suggest';
import { arcsOf, statusOf } from '../../engine/runtime/status';
import type { Entry, Playthrough } from '../../engine/rewards/playthrough';
import { barsFor } from '../../engine/rewards/stars';
import { CommandLine } from '../play/CommandLine';
import { Goals } from '../play/Goals';
import { createSpeaker, type Locate, Picture } from '../play/media';
import { PersonalBest, Rewards, RouteCollection } from '../rewards/Rewards';
import { Button } from '../ui/Button';

export interface Props {
  readonly publication: Publication;
  readonly locate: Locate;
  readonly best: () => Best | undefined;
  /** Starts a playthrough: afresh, from where the player left off, or as the ghost's. */
  readonly startPlaythrough: (how: 'new' | 'resumed' | 'ghost') => Playthrough;
  readonly canResume: () => boolean;
  /** Hands over a file whose name is the story's title and then `ending`. */
  readonly download: (ending: string, text: string) => void;
}

const GHOST_STEP_MS = 700;
const MOST_SHOWN = 200;

function Passage({
  entry: { input, events },
  locate,
}: {
  readonly entry: Entry;
  readonly locate: Locate;
}): JSX.Element {
  return (
    <div className="turn">
      {input !== undefined && <p className="mono typed">&gt; {input}</p>}
      {events.map((event, at) => {
        if (event.kind === 'text')
          return (
            <p key={at} className={`prose ${event.role}`}>
              {event.text}
            </p>
          );
        if (event.kind === 'media') return <Picture key={at} event={event} locate={locate} />;
        if (event.kind !== 'channel' || typeof event.value !== 'string') return null;
        return (
          <p key={at} className="muted">
            {event.value}
          </p>
        );
      })}
    </div>
  );
}

/** It holds the text, so that a key does not draw the transcript again. */
function Prompt(props: Omit<ComponentProps<typeof CommandLine>, 'line'>): JSX.Element {
  return <CommandLine {...props} line={useState('')} />;
}

export function PublishedGame({
  publication: { program, plan },
  locate,
  best,
  startPlaythrough,
  canResume,
  download,
}: Props): JSX.Element {
  const [playthrough, setPlaythrough] = useState<Playthrough>();
  const [count, setCount] = useState(0);
  const [ghost, setGhost] = useState<{ readonly commands: readonly string[]; readonly which: string }>();
  const log = useRef<HTMLDivElement>(null);
  const start = (how: Parameters<Props['startPlaythrough']>[0], haunting?: typeof ghost): void => {
    setPlaythrough(startPlaythrough(how));
    setGhost(haunting);
    setCount(1);
  };
  const send = (input: string): void => {
    if (!playthrough) return;
    playthrough.send(input);
    setCount(playthrough.entries.length);
  };
  const [speaker] = useState(() => createSpeaker(locate));
  const events = playthrough?.entries.at(-1)?.events;
  useEffect(() => speaker(events), [speaker, events]);
  useEffect(() => {
    const next = ghost?.commands[count - 1];
    const timer = next === undefined ? undefined : setTimeout(send, GHOST_STEP_MS, next);
    return () => clearTimeout(timer);
  });
  useLayoutEffect(
    () =>
      log.current
        ?.querySelector(playthrough?.result ? '.turn:nth-last-child(2)' : '.turn:last-child')
        ?.scrollIntoView({ block: 'start' }),
    [playthrough, count],
  );
  useEffect(
    () => void (matchMedia('(pointer: fine)').matches && document.getElementById('play-command')?.focus()),
    [playthrough],
  );

  const { title, authors, description } = program.about;
  if (!playthrough) {
    return (
      <main className="title-screen">
        <h1 className="prose">{title}</h1>
        {authors.length > 0 && <p className="muted">by {authors.join(', ')}</p>}
        {description && !description.text.startsWith('{') && <p className="prose">{description.text}</p>}
        <div className="row">
          {canResume() && (
            <Button look="primary" onClick={() => start('resumed')}>
              Continue
            </Button>
          )}
          <Button look={canResume() ? '' : 'primary'} onClick={() => start('new')}>
            {canResume() ? 'Start again' : 'Begin'}
          </Button>
        </div>
        {program.scores.length > 0 && (
          <>
            <PersonalBest plan={plan} best={best()} />
            <RouteCollection plan={plan} best={best()} />
          </>
        )}
      </main>
    );
  }
  const { entries, result, session } = playthrough;
  const { world } = session;
  const { room, score, maxScore, rank, ending } = statusOf(world);
  const tools: [label: string, run: () => void, about?: string][] = [
    ['Undo', () => send('undo')],
    ['Save', () => send('save')],
    ['Restore', () => send('restore')],
    ['Help', () => send('help')],
    [
      'Playthrough',
      () => download('.playthrough.json', JSON.stringify(playthrough.recording)),
      'Save your commands as a file that you can give to the author. Nothing is sent.',
    ],
  ];
  return (
    <main className="playing">
      <header className="stack">
        <div className="row">
          <h1 className="grow truncate">{room}</h1>
          {program.ranks && (
            <span>
              <strong>
                {score} / {maxScore}
              </strong>{' '}
              {rank}
            </span>
          )}
        </div>
        <nav className="row wrap" aria-label="Game">
          {[
            ...(ghost ? [] : tools),
            ['Transcript', () => download(' transcript.txt', playthrough.transcript()), undefined] as const,
            ['Title', () => setPlaythrough(undefined), undefined] as const,
          ].map(([label, run, about]) => (
            <Button key={label} look="small quiet" title={about} onClick={run}>
              {label}
            </Button>
          ))}
        </nav>
        {program.arcs.length > 0 && (
          <details>
            <summary>Goals</summary>
            <Goals arcs={arcsOf(world)} />
          </details>
        )}
      </header>
      <div ref={log} className="transcript" role="log" aria-label="Transcript" tabIndex={0}>
        {entries.map(
          (entry, at) => at >= entries.length - MOST_SHOWN && <Passage key={at} entry={entry} locate={locate} />,
        )}
        {result && (
          <Rewards
            bars={barsFor(program, result.scores)}
            plan={plan}
            result={result}
            best={best()}
            isShown={ghost !== undefined}
            onAgain={() => start('new')}
            onGhost={({ commands }, which) => start('ghost', { commands, which })}
          />
        )}
      </div>
      {ghost ? (
        <div className="command-line row">
          <p className="grow" role="status">
            {ending ? `That was ${ghost.which}.` : `The ghost is playing ${ghost.which}.`}
          </p>
          {!ending && (
            <>
              <Button onClick={() => ghost.commands.slice(count - 1).forEach(send)}>Skip to the end</Button>
              <Button onClick={() => start('new')}>Stop</Button>
            </>
          )}
        </div>
      ) : (
        <Prompt
          history={() => entries.flatMap(({ input }) => input ?? [])}
          suggestions={session.isOver ? ['undo', 'restore', 'restart'] : suggestCommands(world)}
          choices={world.game.cast?.choices(world).map(({ text }) => text)}
          complete={(typed) => completeCommand(world, typed)}
          onSend={send}
        />
      )}
    </main>
  );
}
