import { X } from 'lucide-react';
import { type JSX, useState } from 'react';
import { hasDirection } from '../../engine/language/dialect';
import { termsOf } from '../../engine/compiler/analysis/entity-names';
import { entityNamed } from '../../engine/compiler/analysis/symbols';
import { traitOptions } from '../../engine/editing/options';
import { addEntity, addTerm, calledBy, connectRooms, placeThing } from '../../engine/editing/world';
import { chipsFor } from '../../engine/graphs/world/map-rows';
import { headText } from '../../engine/graphs/naming';
import { marksOf } from '../../engine/graphs/world/marks';
import { DIRECTIONS, type Direction, type Kind } from '../../engine/language/words';
import type { Entity } from '../../engine/compiler/program/entity';
import { toKey } from '../../engine/compiler/text/names';

import { attempt, perform } from '../../src/studio/edit';
import { reveal } from '../../src/studio/selection';
import { askEntity, compose } from '../forms/compose';
import type { InspectorProps } from '../shell/contributions';
import { FormDialog } from '../shell/FormDialog';
import { openDialog } from '../shell/dialogs';
import { deleteNodes } from '../shell/editing';
import { Check, Select } from '../ui/fields';
import { TextField } from '../ui/TextField';
import { Button, Chip, IconButton, Section } from '../ui/parts';
import { AddButton, Item } from './sections';

/** The sections that only an entity has. */

export interface EntityProps extends InspectorProps {
  readonly entity: Entity;
}

function NewExit({ node, story, entity }: EntityProps): JSX.Element {
  const free = DIRECTIONS.filter(
    (way) => !entity.exits.some(({ direction }) => direction === way) && hasDirection(story.model.dialect, way),
  );
  const [direction, setDirection] = useState(free[0]!);
  const [name, setName] = useState('');
  const to = entityNamed(story.model, name)?.node;
  return (
    <FormDialog
      title="New exit"
      about="The way back is made for you."
      verb="Add"
      onSubmit={() =>
        to
          ? attempt(connectRooms, { from: node, to, direction })
          : attempt(addEntity, { name, kind: 'room', from: { room: node, direction } })
      }
    >
      <Select
        label="Direction"
        value={direction}
        options={free.map((way) => [way, way])}
        onChange={(way) => setDirection(way as Direction)}
      />
      <TextField
        live
        label="To"
        value={name}
        creates="room"
        options={() =>
          story.model.draft.entities.filter(({ kind }) => kind === 'room').map((room) => ({ value: room.name }))
        }
        onCommit={setName}
      />
    </FormDialog>
  );
}

export function Exits(props: EntityProps): JSX.Element {
  const { node, story, entity } = props;
  const { sites, draft } = story.model;
  return (
    <Section
      title="Exits"
      action={<AddButton label="Add an exit" onClick={() => openDialog(<NewExit {...props} />)} />}
    >
      {entity.exits.map(({ site, direction, to, door }) => (
        <Item key={direction} node={sites[site]!} story={story}>
          <strong>{direction}</strong>
          <span className="grow truncate">{draft.entities[to]!.name}</span>
          <span className="muted truncate">{draft.entities[door ?? -1]?.name}</span>
        </Item>
      ))}
      {entity.barriers
        .filter(({ direction }) => direction)
        .map(({ site, direction, kind }) => (
          <Item key={site} node={sites[site]!} story={story}>
            <strong className="grow">{direction}</strong>
            <Chip tone="danger">{kind}</Chip>
          </Item>
        ))}
      <div>
        <Button look="small" onClick={() => compose({ parent: node, forms: ['barrier'] })}>
          + Blocked or deadly way
        </Button>
      </div>
    </Section>
  );
}

export function Traits({ node, story, entity }: EntityProps): JSX.Element {
  const options = (): ReturnType<typeof traitOptions> => [
    ...traitOptions(story.model, entity.kind),
    ...Object.entries({
      openable: entity.kind === 'door' || entity.traits.openable ? ['open'] : [],
      lockable: entity.traits.lockable ? [entity.kind === 'door' ? 'unlocked' : 'locked'] : [],
      switchable: entity.traits.switchable ? ['on'] : [],
    }).flatMap(([, words]) => words.map((word) => ({ value: `starts ${word}` }))),
  ];
  const add = (text: string): ReturnType<typeof attempt> | undefined => {
    if (text.trim() !== 'patrol')
      return attempt(addTerm, { entity: node, term: /^starts | with | while /.test(text) ? text.trim() : toKey(text) });
    const home = story.model.sites[story.model.draft.entities[entity.place?.holder ?? -1]?.site ?? -1];
    return attempt(addTerm, { entity: node, term: `patrol with route [${home ? calledBy(home) : ''}]` });
  };
  return (
    <Section title="Traits">
      <div className="row wrap">
        {termsOf(node)
          .filter(({ form }) => form !== 'kind')
          .map((term, at) => (
            <span key={at} className="chip tone-neutral" style={{ paddingRight: 0 }}>
              <button
                type="button"
                className="truncate"
                style={{ minHeight: 24, minWidth: 24 }}
                title="Settings"
                onClick={() => reveal(term, 'inspector')}
              >
                {headText(story, term)}
              </button>
              <IconButton icon={X} label={`Remove ${headText(story, term)}`} onClick={() => deleteNodes([term])} />
            </span>
          ))}
      </div>
      <TextField
        entry
        bare
        label="Add a trait"
        placeholder="Add a trait"
        value=""
        options={options}
        creates="trait"
        onCommit={add}
      />
    </Section>
  );
}

export function Place({ node, story, entity }: EntityProps): JSX.Element {
  const { entities } = story.model.draft;
  const isArea = entity.kind === 'room' || entity.kind === 'region';
  const holder = entities[(isArea ? entity.region?.entity : entity.place?.holder) ?? -1];
  const kinds: readonly Kind[] = isArea ? ['region'] : ['room', 'container', 'supporter', 'person'];
  const move = (name: string): ReturnType<typeof attempt> =>
    name.trim() !== '' && !entityNamed(story.model, name)
      ? { refused: `Nothing is called “${name}”.` }
      : attempt(placeThing, { thing: node, holder: entityNamed(story.model, name)?.node });
  return (
    <>
      <TextField
        label={isArea ? 'Region' : 'Starts in'}
        placeholder={isArea ? 'None' : 'Out of play'}
        value={holder?.name ?? ''}
        options={() =>
          entities
            .filter((other) => other !== entity && kinds.includes(other.kind))
            .map(({ name, kind }) => ({ value: name, detail: kind }))
        }
        onCommit={move}
      />
      {holder?.kind === 'person' && entity.traits.wearable && (
        <Check
          label="Worn"
          checked={entity.place?.relation === 'worn'}
          onChange={(isWorn) =>
            perform(placeThing, {
              thing: node,
              holder: story.model.sites[holder.site],
              relation: isWorn ? 'worn' : 'carried',
            })
          }
        />
      )}
    </>
  );
}

const MOST_HELD = 60;

export function Holds({ node, story, entity }: EntityProps): JSX.Element {
  const { draft, sites } = story.model;
  const marks = marksOf(draft);
  const held = draft.entities.flatMap(({ place, region, site }, id) =>
    draft.entities[place?.holder ?? region?.entity ?? -1] === entity && sites[site] ? [id] : [],
  );
  const add = <AddButton label="Add a thing here" onClick={() => askEntity({ kind: 'thing', holder: node })} />;
  return (
    <Section title="Holds" action={entity.kind !== 'region' && add}>
      {held.slice(0, MOST_HELD).map((id) => (
        <Item key={id} node={sites[draft.entities[id]!.site]!} story={story}>
          <span className="truncate">{draft.entities[id]!.name}</span>
          {chipsFor(draft.entities[id]!.name, marks(id)).map(({ text, tone }, at) => (
            <Chip key={at} tone={tone}>
              {text}
            </Chip>
          ))}
        </Item>
      ))}
      {held.length > MOST_HELD && <p className="muted">And {held.length - MOST_HELD} more, in the outline.</p>}
    </Section>
  );
}
