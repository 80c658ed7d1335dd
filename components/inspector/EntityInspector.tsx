import { X } from 'lucide-react';
import { type JSX, useState } from 'react';
import { termsOf } from '../../engine/analysis/entity-names';
import { symbolOf } from '../../engine/analysis/symbols';
import { traitOptions } from '../../engine/editing/options';
import { addTerm, calledBy, connectRooms, placeThing, setKind, setList } from '../../engine/editing/world';
import { headText } from '../../engine/graphs/naming';
import { DIRECTIONS, type Direction, type Kind, KINDS } from '../../engine/language/words';
import type { Entity } from '../../engine/program/entity';
import { childrenOf, holeItems, type Node } from '../../engine/syntax/tree';
import { foldName, splitArticle, toKey } from '../../engine/text/names';
import { addEntity } from '../../engine/editing/world';
import { attempt, perform } from '../../src/store/edit';
import { reveal } from '../../src/store/selection';
import { PlayToHere } from '../audit/PlayToHere';
import { addInside, askEntity, compose } from '../forms/compose';
import type { InspectorProps } from '../shell/contributions';
import { FormDialog } from '../shell/FormDialog';
import { openDialog } from '../shell/dialogs';
import { deleteNodes } from '../shell/editing';
import { Check, Select, TextField } from '../ui/fields';
import { Button, Chip, IconButton, Section } from '../ui/parts';
import { AddButton, Heading, Item, Lines, Scores, States, UsedBy } from './sections';
import { TextOf } from './TextOf';

interface Props extends InspectorProps {
  readonly entity: Entity;
}

const RULES = ['clause', 'every-turn', 'when-expires', 'when-moves', 'hearing'] as const;
const SHOWN: readonly string[] = [
  'aka',
  'composition',
  'placement',
  'starts-in',
  'exit',
  'barrier',
  'states',
  'score',
  'counter',
  'prose',
  'own-phrase',
  'comment',
  'containing',
  'possession',
  ...RULES,
];

function blockCalled({ story }: InspectorProps, name: string): Node | undefined {
  return story.model.symbols.get(`entity:${foldName(splitArticle(name).bare)}`)?.node;
}

function NewExit(props: Props): JSX.Element {
  const { node, story, entity } = props;
  const free = DIRECTIONS.filter(
    (way) =>
      !entity.exits.some(({ direction }) => direction === way) &&
      (story.model.dialect >= '4.1' || (way !== 'in' && way !== 'out')),
  );
  const [direction, setDirection] = useState(free[0]!);
  const [name, setName] = useState('');
  const to = blockCalled(props, name);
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

function Exits(props: Props): JSX.Element {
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

function Traits({ node, story, entity }: Props): JSX.Element {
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

function Place(props: Props): JSX.Element {
  const { node, story, entity } = props;
  const { entities } = story.model.draft;
  const isArea = entity.kind === 'room' || entity.kind === 'region';
  const holder = entities[(isArea ? entity.region?.entity : entity.place?.holder) ?? -1];
  const kinds: readonly Kind[] = isArea ? ['region'] : ['room', 'container', 'supporter', 'person'];
  const move = (name: string): ReturnType<typeof attempt> =>
    name.trim() !== '' && !blockCalled(props, name)
      ? { refused: `Nothing is called “${name}”.` }
      : attempt(placeThing, { thing: node, holder: blockCalled(props, name) });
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
              holder: blockCalled(props, holder.name),
              relation: isWorn ? 'worn' : 'carried',
            })
          }
        />
      )}
    </>
  );
}

export default function EntityInspector({ node, story }: InspectorProps): JSX.Element {
  const { model } = story;
  const symbol = symbolOf(model, node);
  const entity = model.draft.entities[symbol?.index ?? -1];
  if (!symbol || !entity) return <Heading node={node} story={story} />;
  const props = { node, story, entity };
  const { kind } = entity;
  const held = model.draft.entities.filter(
    (other) => (other.place?.holder ?? other.region?.entity) === symbol.index && model.sites[other.site],
  );
  const topics = symbol.references.find((reference) => reference.node.form === 'define-topics')?.node;
  const kindTerm = termsOf(node).find(({ form }) => form === 'kind');
  return (
    <>
      <Heading node={node} story={story} kind={kind}>
        {kind === 'room' && <PlayToHere site={entity.site} />}
      </Heading>
      <Section title="Description">
        <TextOf node={node} story={story} bare label="Description" />
      </Section>
      <Traits {...props} />
      {kind === 'room' && <Exits {...props} />}
      {!['thing', 'door'].includes(kind) && (
        <Section
          title="Holds"
          action={
            kind !== 'region' && (
              <AddButton label="Add a thing here" onClick={() => askEntity({ kind: 'thing', holder: node })} />
            )
          }
        >
          {held.slice(0, 60).map(({ site, name }) => (
            <Item key={site} node={model.sites[site]!} story={story}>
              <span className="truncate">{name}</span>
            </Item>
          ))}
        </Section>
      )}
      <Lines
        title="Rules"
        story={story}
        nodes={childrenOf(node, ...RULES)}
        add="Add a rule"
        onAdd={() => addInside(node, undefined, (form) => (RULES as readonly string[]).includes(form))}
      />
      {kind === 'person' && symbol.index !== model.draft.player && (
        <Lines
          title="Topics"
          story={story}
          nodes={topics?.children ?? []}
          add="Add a topic"
          onAdd={() =>
            compose(
              topics
                ? { parent: topics, forms: ['topic'] }
                : { forms: ['define-topics'], holes: { person: calledBy(node) }, after: node },
            )
          }
        />
      )}
      <Scores node={node} story={story} />
      <States node={node} story={story} />
      <Section title="Details">
        {symbol.index !== model.draft.player && (
          <Select
            label="Kind"
            value={kind}
            options={[...new Set([...KINDS.slice(0, 7), kind])].map((word) => [word, word])}
            onChange={(next) => perform(setKind, { entity: node, kind: next as Kind }, { keepSelection: true })}
          />
        )}
        {kindTerm && (kind === 'container' || kind === 'supporter') && model.dialect < '4.1' && (
          <div>
            <Button look="small" onClick={() => reveal(kindTerm, 'inspector')}>
              Capacity…
            </Button>
          </div>
        )}
        {kind !== 'door' && <Place {...props} />}
        <TextField
          label="Also called"
          placeholder="Parted by commas"
          value={childrenOf(node, 'aka')
            .slice(0, 1)
            .flatMap((line) => holeItems(line, 'aliases').map(({ text }) => text))
            .join(', ')}
          onCommit={(text) =>
            attempt(setList, {
              owner: node,
              form: 'aka',
              items: text
                .split(',')
                .map((alias) => alias.trim())
                .filter(Boolean),
            })
          }
        />
      </Section>
      <Lines
        title="Counters"
        story={story}
        nodes={childrenOf(node, 'counter')}
        add="Add a counter"
        onAdd={() => compose({ parent: node, forms: ['counter'] })}
      />
      <Lines
        title="Own phrases"
        story={story}
        nodes={childrenOf(node, 'own-phrase')}
        add="Add a detail or phrase"
        onAdd={() => compose({ parent: node, forms: ['own-phrase'], holes: { key: 'detail' } })}
      />
      <Lines
        title="More"
        story={story}
        nodes={node.children.filter(({ form }) => !SHOWN.includes(form))}
        add="Add another line"
        onAdd={() => addInside(node, undefined, (form) => !SHOWN.includes(form))}
      />
      <UsedBy node={node} story={story} />
    </>
  );
}
