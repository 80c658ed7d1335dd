import type { JSX } from 'react';
import type { StatesLine } from '../../../engine/inspector/parts';
import type { NodeRef, Plain } from '../../../engine/service/references';
import { askRename, performRemoval } from '../../shell/editing';
import { useProject } from '../../studio/context';
import { Section } from '../../ui/parts';
import { TextField } from '../../ui/TextField';
import { StoryCheck } from './choices';
import { RemovableChip } from './RemovableChip';
import { Uses } from './UsedBy';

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
            onRemove={() =>
              void performRemoval(
                project,
                { gesture: 'removeNodes', nodes: [], names: [span] },
                `the state “${symbol.name}”`,
                owner,
              )
            }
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
      {line?.states.map(
        ({ symbol, uses }) =>
          uses.length > 0 && (
            <details key={symbol.key}>
              <summary className="muted">“{symbol.name}” is used by</summary>
              <Uses uses={uses} />
            </details>
          ),
      )}
    </Section>
  );
}
