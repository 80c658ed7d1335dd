import { type JSX } from 'react';
import { termsOf } from '../../engine/compiler/analysis/entity-names';
import { symbolOf } from '../../engine/compiler/analysis/symbols';
import { calledBy, setKind, setList } from '../../engine/editing/world';
import { type Kind, KINDS } from '../../engine/language/words';
import { childrenOf, holeItems } from '../../engine/compiler/syntax/tree';

import { attempt, perform } from '../../src/studio/edit';
import { reveal } from '../../src/studio/selection';
import { PlayToHere } from '../audit/PlayToHere';
import { ReachNote } from '../audit/ReachNote';
import { addInside, compose } from '../forms/compose';
import type { InspectorProps } from '../shell/contributions';
import { Select } from '../ui/fields';
import { TextField } from '../ui/TextField';
import { Button, Section } from '../ui/parts';
import { Heading, Lines, Scores, States, UsedBy } from './sections';
import { TextOf } from './TextOf';
import { Exits, Traits, Place, Holds } from './entity-sections';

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

export default function EntityInspector({ node, story }: InspectorProps): JSX.Element {
  const { model } = story;
  const symbol = symbolOf(model, node);
  const entity = model.draft.entities[symbol?.index ?? -1];
  if (!symbol || !entity) return <Heading node={node} story={story} />;
  const props = { node, story, entity };
  const { kind } = entity;

  const outer = model.draft.entities[entity.place?.holder ?? entity.region?.entity ?? -1];
  const around = outer && model.sites[outer.site] && outer;
  const topics = symbol.references.find((reference) => reference.node.form === 'define-topics')?.node;
  const kindTerm = termsOf(node).find(({ form }) => form === 'kind');
  return (
    <>
      <Heading node={node} story={story} kind={kind}>
        {around && (
          <button
            type="button"
            className="chip tone-world"
            onClick={() => reveal(model.sites[around.site]!, 'inspector')}
          >
            <span className="truncate">in {around.name}</span>
          </button>
        )}
        {kind === 'room' && <PlayToHere site={entity.site} />}
      </Heading>
      <Section title="Description">
        <TextOf node={node} story={story} bare label="Description" />
      </Section>
      <Traits {...props} />
      {kind === 'room' && <Exits {...props} />}
      {!['thing', 'door'].includes(kind) && <Holds {...props} />}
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
      <ReachNote node={node} story={story} />
      <UsedBy node={node} story={story} />
    </>
  );
}
