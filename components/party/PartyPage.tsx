import '../ui/tokens.css';
import '../play/transcript.css';
import '../player/themes.css';
import '../player/player.css';
import '../player/touch.css';
import './party-page.css';
import { type JSX, useState } from 'react';
import type { Publication } from '../../engine/export/publication';
import { arcsOf } from '../../engine/runtime/status';
import { Playing } from '../player/Playing';
import { TitleHeader } from '../player/TitleHeader';
import { Button } from '../ui/Button';
import { nameOf, type PartyActions, type PartyView, type Table } from './party-view';

interface Props {
  readonly publication: Publication | undefined;
  readonly table: Table | undefined;
  readonly view: PartyView;
  readonly actions: PartyActions;
}

interface DoorProps extends Pick<Props, 'view'> {
  readonly publication: Publication;
  readonly label: string;
  readonly onEnter: (name: string) => void;
}

function Door({ publication: { program, presentation, media }, view, label, onEnter }: DoorProps): JSX.Element {
  const [name, setName] = useState<string>();
  const cover = media.find(([path]) => path === presentation.cover)?.[1];
  return (
    <main className="title-screen">
      <TitleHeader about={program.about} cover={cover} />
      <form
        className="party-door"
        onSubmit={(event) => {
          event.preventDefault();
          onEnter((name ?? view.name).trim());
        }}
      >
        <label htmlFor="party-name">Your name</label>
        <input
          id="party-name"
          required
          maxLength={40}
          autoComplete="nickname"
          value={name ?? view.name}
          onInput={({ currentTarget }) => setName(currentTarget.value)}
        />
        <Button look="primary" type="submit">
          {label}
        </Button>
      </form>
      {view.trouble && <strong role="alert">{view.trouble} This page keeps trying.</strong>}
      <p className="muted party-small">
        The game’s designers can watch all that you type and read. Other players see only your name and your part in the
        goals.
      </p>
    </main>
  );
}

function Seats({ view: { peers, seat } }: Pick<Props, 'view'>): JSX.Element {
  return (
    <ul className="party-seats" aria-label="Seats" tabIndex={0}>
      {peers.map((peer) => (
        <li key={peer.seat} className={peer.seat === seat ? 'own' : ''}>
          <b>{peer.seat}</b> <bdi className="truncate">{nameOf(peer)}</bdi>{' '}
          <span className="muted">
            {[peer.seat === seat && 'you', peer.seat === 1 && 'host'].filter(Boolean).join(', ')}
          </span>
        </li>
      ))}
    </ul>
  );
}

export function PartyPage({ publication, table, view, actions }: Props): JSX.Element {
  const [isAtDoor, setAtDoor] = useState(false);
  const [refused, setRefused] = useState<Table>();
  if (!publication || view.isShutOut)
    return (
      <main className="title-screen">
        <h1 className="prose">{view.trouble ? 'You cannot play just now' : 'Finding the party'}</h1>
        <p className="prose" role="status">
          {view.trouble}
        </p>
        {view.trouble && !view.isShutOut && <p className="muted">This page keeps trying.</p>}
      </main>
    );
  if (!table || isAtDoor) {
    const enter = (name: string): void => {
      if (!table || name !== view.name) actions.join(name);
      setAtDoor(false);
    };
    return <Door publication={publication} view={view} label={table ? 'Continue' : 'Join the party'} onEnter={enter} />;
  }
  const arcs = arcsOf(table.run.playthrough.session.world);
  const hasGoals = arcs.some(({ chapter }) => chapter);
  const isHostAway = hasGoals && view.peers.length > 0 && !view.peers.some(({ seat }) => seat === 1);
  // A new world would catch up with the ending at once.
  const startAgain = (): void => (arcs.length > 0 && !hasGoals ? setRefused(table) : actions.startAgain());
  const notice =
    (view.trouble && `${view.trouble} You can play on, and will catch up when it is back.`) ||
    (isHostAway && 'The host is away, so no step can tick.') ||
    (refused === table && 'The party has finished. A designer can start it afresh for everyone.') ||
    (view.isAfresh && 'The party has started afresh.');
  return (
    <div className="party-page">
      <section className="party-bar" aria-label="Party">
        <div className="row">
          <Seats view={view} />
          <span className="muted party-watched">Designers can watch</span>
        </div>
        <div className="row party-notice" role="status">
          {notice && <span className="grow">{notice}</span>}
          {isHostAway && <Button onClick={() => actions.takeOverAsHost()}>Take over as host</Button>}
        </div>
      </section>
      <Playing key={table.run.key} {...table} start={startAgain} onLeave={() => setAtDoor(true)} />
    </div>
  );
}
