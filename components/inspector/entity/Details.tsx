import type { JSX } from 'react';
import type { Place } from '../../../engine/inspector/containment';
import type { InspectedEntity } from '../../../engine/inspector/entity';
import { KINDS } from '../../../engine/language/words';
import type { NodeRef, Plain } from '../../../engine/service/references';
import { useProject } from '../../studio/context';
import { Button, Section } from '../../ui/parts';
import { TextField } from '../../ui/TextField';
import { StoryCheck, StorySelect } from '../parts/choices';
import { useReveal } from '../parts/reveal';

function PlaceFields({ thing, place }: { readonly thing: NodeRef; readonly place: Plain<Place> }): JSX.Element {
  const { story } = useProject();
  const { isArea, holder, holderKinds, isWorn } = place;
  return (
    <>
      <TextField
        label={isArea ? 'Region' : 'Starts in'}
        placeholder={isArea ? 'None' : 'Out of play'}
        value={holder?.name ?? ''}
        options={() => story.ask('entityOptions', { kinds: holderKinds, except: thing })}
        onCommit={(name) => story.attempt({ gesture: 'placeThing', thing, holder: name })}
      />
      {isWorn !== undefined && (
        <StoryCheck
          label="Worn"
          value={isWorn}
          onChoose={(isOn) =>
            story.perform({ gesture: 'placeThing', thing, holder: holder?.node, relation: isOn ? 'worn' : 'carried' })
          }
        />
      )}
    </>
  );
}

/** An entity's kind, place and aliases. */
export function Details({ entity }: { readonly entity: Plain<InspectedEntity> }): JSX.Element {
  const [{ story }, reveal] = [useProject(), useReveal()];
  const { node, capacityTerm, place } = entity;
  const aliasesIn = (text: string): string[] => text.split(',').flatMap((alias) => alias.trim() || []);
  return (
    <Section title="Details">
      {!entity.isPlayer && (
        <StorySelect
          label="Kind"
          value={entity.kind}
          words={KINDS}
          onChoose={(kind) => story.perform({ gesture: 'setKind', entity: node, kind }, { keepSelection: true })}
        />
      )}
      {capacityTerm && (
        <div>
          <Button look="small" onClick={() => reveal(capacityTerm)}>
            Capacity…
          </Button>
        </div>
      )}
      {place && <PlaceFields thing={node} place={place} />}
      <TextField
        label="Also called"
        placeholder="Parted by commas"
        value={entity.aliases.join(', ')}
        onCommit={(text) => story.attempt({ gesture: 'setList', owner: node, form: 'aka', items: aliasesIn(text) })}
      />
    </Section>
  );
}
