import type { JSX } from 'react';
import type { Link } from '../../../engine/inspector/parts';
import type { NodeRef, Plain } from '../../../engine/service/references';
import { deleteLines } from '../../shell/editing';
import { useProject } from '../../studio/context';
import { Section } from '../../ui/parts';
import { TextField } from '../../ui/TextField';
import { RemovableChip } from '../parts/RemovableChip';
import { useReveal } from '../parts/reveal';

interface Props {
  readonly block: NodeRef;
  readonly traits: readonly Plain<Link>[];
}

export function Traits({ block, traits }: Props): JSX.Element {
  const [project, reveal] = [useProject(), useReveal()];
  const { story } = project;
  return (
    <Section title="Traits">
      <div className="row wrap">
        {traits.map(({ node, text }, at) => (
          <RemovableChip
            key={at}
            text={text}
            tone="neutral"
            title="Settings"
            onClick={() => reveal(node)}
            removeLabel={`Remove ${text}`}
            onRemove={() => void deleteLines(project, [node])}
          />
        ))}
      </div>
      <TextField
        entry
        bare
        label="Add a trait"
        placeholder="Add a trait"
        value=""
        options={() => story.ask('termOptions', { block })}
        creates="trait"
        onCommit={(term) => story.attempt({ gesture: 'addTerm', entity: block, term })}
      />
    </Section>
  );
}
