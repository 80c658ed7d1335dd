import type { JSX } from 'react';
import type { InspectedEntity, Topics } from '../../../engine/inspector/entity';
import type { NodeRef, Plain } from '../../../engine/service/references';
import { PlayToHere } from '../../audit/PlayToHere';
import { ReachNote } from '../../audit/ReachNote';
import { compose } from '../../forms/compose';
import type { Composition } from '../../forms/composition';
import { useProject } from '../../studio/context';
import { Section } from '../../ui/parts';
import { Heading } from '../parts/Heading';
import { Group, Lines } from '../parts/lists';
import { useReveal } from '../parts/reveal';
import { States } from '../parts/States';
import { TextOf } from '../parts/TextOf';
import { UsedBy } from '../parts/UsedBy';
import { Details } from './Details';
import { Exits } from './Exits';
import { Holds } from './Holds';
import { Traits } from './Traits';

function newTopic(block: NodeRef, { table, person }: Plain<Topics>): Composition {
  return table ? { parent: table, forms: ['topic'] } : { forms: ['define-topics'], holes: { person }, after: block };
}

export function EntityInspector({ entity }: { readonly entity: Plain<InspectedEntity> }): JSX.Element {
  const [project, reveal] = [useProject(), useReveal()];
  const { node, kind, ways, holdings, topics } = entity;
  const { name: holderName, node: holder } = entity.place?.holder ?? {};
  return (
    <>
      <Heading node={node} heading={entity.heading}>
        {holder && (
          <button type="button" className="chip tone-world" onClick={() => reveal(holder)}>
            <span className="truncate">
              {entity.place?.relation} {holderName}
            </span>
          </button>
        )}
        {kind === 'room' && <PlayToHere line={node} />}
      </Heading>
      <Section title="Description">
        <TextOf bare label="Description" text={entity.description} />
      </Section>
      <Traits block={node} traits={entity.traits} />
      {ways && <Exits room={node} ways={ways} />}
      {holdings && <Holds holder={node} holdings={holdings} canAdd={kind !== 'region'} />}
      <Group title="Rules" add="Add a rule" parent={node} group={entity.rules} />
      {topics && (
        <Lines
          title="Topics"
          add="Add a topic"
          lines={topics.lines}
          onAdd={() => compose(project, newTopic(node, topics))}
        />
      )}
      <Group title="Scores" add="Add a score" parent={node} group={entity.scores} />
      <States owner={node} line={entity.states} />
      <Details entity={entity} />
      <Group title="Counters" add="Add a counter" parent={node} group={entity.counters} />
      <Group
        title="Own phrases"
        add="Add a detail or phrase"
        parent={node}
        group={entity.phrases}
        holes={{ key: 'detail' }}
      />
      <Group title="More" add="Add another line" parent={node} group={entity.others} />
      <ReachNote line={node} />
      <UsedBy uses={entity.uses} />
    </>
  );
}
