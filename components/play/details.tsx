import { X } from 'lucide-react';
import { type JSX, useState } from 'react';
import { headText, ownerName, titleOf } from '../../engine/graphs/naming';
import { linesOf, pathTo } from '../../engine/playtest/branches';
import type { Turn } from '../../engine/playtest/run';
import type { TurnEvent } from '../../engine/runtime/events';
import { arcsOf, describeSlot } from '../../engine/runtime/status';
import { dropBranch, goToBranch, type PlayState, setSeed, type SoundPlay, worldOf } from '../../src/store/play';
import { keepAsTest } from '../../src/store/tests';
import { TextField } from '../ui/fields';
import { LongList } from '../ui/LongList';
import { Button, Chip, IconButton } from '../ui/parts';
import { Goals } from './Goals';
import { revealSite } from './Transcript';

interface Props {
  readonly play: SoundPlay;
}

interface Entry {
  readonly site?: number;
  readonly text: JSX.Element | string;
  readonly aside?: JSX.Element | string;
}

function Entries({ label, entries }: { readonly label: string; readonly entries: readonly Entry[] }): JSX.Element {
  return (
    <LongList label={label} items={entries}>
      {({ site, text, aside }) => (
        <>
          <button type="button" className="grow" onClick={() => revealSite(site)}>
            {text}
          </button>
          <span className="muted row" style={{ flex: 'none' }}>
            {aside}
          </span>
        </>
      )}
    </LongList>
  );
}

const ownTurns = ({ turns, seat }: PlayState): Turn[] => turns.filter((turn) => turn.seat === seat);

export function Ledger({ play }: Props): JSX.Element {
  const { story, run } = play;
  const world = worldOf(play)!;
  const { scores, ranks } = story.program;
  const happened = ownTurns(play).flatMap(({ events, status }) =>
    events.flatMap((event) => (event.kind === 'award' || event.kind === 'rank' ? [{ event, turn: status.turn }] : [])),
  );
  const ruleName = (site: number | undefined): string =>
    story.model.sites[site ?? -1] ? titleOf(story, story.model.sites[site!]!).toLowerCase() : '';
  const line = (index: number, mark: string): JSX.Element => (
    <>
      {mark} <strong>{scores[index]!.name}</strong> {ownerName(story, story.model.sites[scores[index]!.site]!)}
    </>
  );
  const past = happened.flatMap(({ event, turn }, at): Entry[] => {
    // What was undone, and earned again later or not at all, is left out.
    if (event.kind !== 'award')
      return ranks!.rungs[event.rung]!.at <= world.get(run.game.score) &&
        !happened.slice(at + 1).some((later) => later.event.kind === 'rank' && later.event.rung === event.rung)
        ? [{ site: event.site, text: <Chip tone="score">Rank: {event.name}</Chip>, aside: `turn ${turn}` }]
        : [];
    if (
      !world.is(run.game.earned[event.score]!) ||
      (event.granted &&
        happened
          .slice(at + 1)
          .some((later) => later.event.kind === 'award' && later.event.granted && later.event.score === event.score))
    )
      return [];
    return [
      event.granted
        ? {
            site: event.site,
            text: (
              <>
                {line(event.score, '✓')} <span className="muted">{ruleName(event.rule)}</span>
              </>
            ),
            aside: (
              <>
                turn {turn}
                <strong className="worth">{scores[event.score]!.worth}</strong>
              </>
            ),
          }
        : {
            site: event.site,
            text: <span className="muted">↻ {scores[event.score]!.name} again: nothing granted</span>,
            aside: `turn ${turn}`,
          },
    ];
  });
  const open = scores.flatMap(({ site, worth }, at): Entry[] =>
    world.is(run.game.earned[at]!)
      ? []
      : [{ site, text: <span className="muted">{line(at, '○')}</span>, aside: String(worth) }],
  );
  return scores.length === 0 ? (
    <p className="muted">This story has no scores. Add them in the Scores view.</p>
  ) : (
    <Entries label="Ledger" entries={[...past, ...open]} />
  );
}

export function ArcDetails({ play }: Props): JSX.Element {
  const arcs = arcsOf(play.run.party.host.world);
  return (
    <div className="scroller" tabIndex={0} role="group" aria-label="Arc">
      {arcs.length > 0 ? (
        <Goals arcs={arcs} />
      ) : (
        <p className="muted">This story has no arc. Add one in the Arcs view.</p>
      )}
    </div>
  );
}

export function State({ play }: Props): JSX.Element {
  const [filter, setFilter] = useState('');
  const world = worldOf(play)!;
  const changes = ownTurns(play).at(-1)?.changes ?? new Map<number, number>();
  const slots = world.game.slots.descriptors
    .map((descriptor, slot) => ({ ...descriptor, slot }))
    .filter(
      ({ role, name, kind, slot, entity }) =>
        role === 'world' &&
        name.toLowerCase().includes(filter.toLowerCase()) &&
        (kind !== 'place' || !['room', 'region', 'door'].includes(world.game.things[entity ?? slot]!.kind)),
    );
  const isChanged = (slot: number): boolean => changes.has(slot) && changes.get(slot) !== world.get(slot);
  const entries = slots
    .sort((a, b) => Number(isChanged(b.slot)) - Number(isChanged(a.slot)))
    .map(({ name, slot, site, entity }): Entry => {
      const now = describeSlot(world, slot, world.get(slot));
      return {
        site: site ?? world.game.things[entity ?? -1]?.entity.site,
        text: name.replace('.', ' · '),
        aside: isChanged(slot) ? (
          <Chip tone="score">
            {describeSlot(world, slot, changes.get(slot)!)} → {now}
          </Chip>
        ) : (
          now
        ),
      };
    });
  return (
    <>
      <TextField live bare label="Filter the state" placeholder="Filter" value={filter} onCommit={setFilter} />
      <Entries label="State" entries={entries} />
    </>
  );
}

function explain({ story }: SoundPlay, event: TurnEvent): Entry[] {
  const { entities, scores } = story.program;
  const textAt = (site: number | undefined): string =>
    story.model.sites[site ?? -1] ? headText(story, story.model.sites[site!]!) : '';
  if (event.kind === 'action') {
    const nouns = [event.command.noun, event.command.second].flatMap((id) => entities[id ?? -1]?.name ?? []);
    return [
      {
        text: (
          <>
            Understood as <strong>{event.command.action}</strong>{' '}
            {[
              event.command.direction ?? [],
              nouns,
              event.command.second === undefined ? (event.command.text ?? []) : [],
            ]
              .flat()
              .join(', ')}
          </>
        ),
        aside: <Chip tone={event.succeeded ? 'success' : 'danger'}>{event.succeeded ? 'succeeded' : 'refused'}</Chip>,
      },
    ];
  }
  if (event.kind === 'why') {
    const owner = story.model.sites[event.site] ? ownerName(story, story.model.sites[event.site]!) : '';
    return [
      {
        site: event.failed ?? event.site,
        text: (
          <>
            <span className="muted">{owner}:</span> {textAt(event.site)}
            {event.failed !== undefined && (
              <span className="toned tone-danger" style={{ display: 'block' }}>
                false: {textAt(event.failed)}
              </span>
            )}
          </>
        ),
        aside: (
          <Chip tone={event.outcome === 'ran' ? 'success' : event.outcome === 'refused' ? 'danger' : 'neutral'}>
            {event.outcome}
          </Chip>
        ),
      },
    ];
  }
  if (event.kind === 'award')
    return [
      {
        site: event.site,
        text: `Awarded ${scores[event.score]!.id}`,
        aside: event.granted ? `+${scores[event.score]!.worth}` : 'already had',
      },
    ];
  if (event.kind !== 'text') return [];
  const phrase = story.program.phrases.find(({ site }) => site === event.pieces[0]?.phrase);
  if (phrase)
    return [
      {
        site: event.pieces[0]!.site,
        text: `Said ${phrase.key}`,
        aside:
          phrase.variants.length > 1
            ? `variant ${phrase.variants.findIndex(({ site }) => site === event.pieces[0]!.site) + 1} of ${phrase.variants.length}`
            : '',
      },
    ];
  return event.message
    ? [
        {
          text: (
            <>
              Stock message <span className="mono">{event.message}</span>
            </>
          ),
        },
      ]
    : [];
}

export function Why({ play }: Props): JSX.Element {
  const { events = [], commands = [], input } = ownTurns(play).at(-1) ?? {};
  const entries = events
    .toSorted((a, b) => Number(b.kind === 'action') - Number(a.kind === 'action'))
    .flatMap((event) => explain(play, event));
  return (
    <Entries
      label="Why"
      entries={
        input && commands.length === 0 ? [{ text: `“${input}” was not understood, and took no turn.` }] : entries
      }
    />
  );
}

export function BranchList({ play: { branches, seed } }: Props): JSX.Element {
  return (
    <>
      <div className="row">
        <span className="muted grow">Rewind and type something else: both ways are kept.</span>
        <div style={{ width: 84 }}>
          <TextField
            numeric
            label="Seed"
            value={String(seed)}
            onCommit={(text) =>
              /^-?\d{1,9}$/.test(text.trim()) ? setSeed(Number(text)) : { refused: 'A whole number.' }
            }
          />
        </div>
      </div>
      <LongList label="Branches" items={linesOf(branches)}>
        {({ leaf, length, forksAt, first, last }) => (
          <>
            <button
              type="button"
              className="grow truncate"
              aria-current={pathTo(branches, leaf).includes(branches.current)}
              onClick={() => goToBranch(leaf)}
            >
              {pathTo(branches, leaf).includes(branches.current) ? '●' : '○'}{' '}
              {forksAt > 0 && <span className="muted">after {forksAt}: </span>}
              <span className="mono">
                {first}
                {length - forksAt > 1 && ` … ${last}`}
              </span>{' '}
              <span className="muted">({length})</span>
            </button>
            <Button look="small" onClick={() => keepAsTest(leaf)}>
              Keep as a test
            </Button>
            <IconButton icon={X} label="Forget this branch" onClick={() => dropBranch(leaf)} />
          </>
        )}
      </LongList>
    </>
  );
}
