import type { JSX } from 'react';
import type { StatesLine } from '../../../engine/inspector/parts';
import type { NodeRef, Plain } from '../../../engine/service/references';
import { askRename, confirmRemoval } from '../../shell/editing';
import { useProject } from '../../studio/context';
import { Section } from '../../ui/parts';
import { TextField } from '../../ui/TextField';
import { StoryCheck } from './choices';
import { RemovableChip } from './RemovableChip';

interface Props {
  readonly owner: NodeRef;
  readonly line: Plain<StatesLine> | undefined;
}

export function States({ owner, line }: Props): JSX.Element {
  const project = useProject();
  const { story } = project;
  return (
    <Section title="States">
      <div className="row wrap">
        {line?.states.map(({ symbol, span }) => (
          <RemovableChip
            key={symbol.key}
            text={symbol.name}
            tone="world"
            title="Rename"
            onClick={() => askRename(project, symbol, 'state')}
            removeLabel={`Remove the state ${symbol.name}`}
            onRemove={() => void confirmRemoval(project, { gesture: 'removeNodes', nodes: [], names: [span] }, owner)}
          />
        ))}
      </div>
      <TextField
        entry
        bare
        label="Add states"
        placeholder={line ? 'Add a state' : 'Such as: asleep, awake'}
        value=""
        onCommit={(names) => story.attempt({ gesture: 'addStates', owner, names })}
      />
      {line && (
        <StoryCheck
          label="Can go backwards"
          value={line.isReversible}
          onChoose={(isOn) =>
            story.perform({ gesture: 'editLine', node: line.node, values: { reversible: isOn ? 'reversible' : '' } })
          }
        />
      )}
    </Section>
  );
}
