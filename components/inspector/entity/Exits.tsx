import { type JSX, useState } from 'react';
import type { Ways } from '../../../engine/inspector/ways';
import type { Direction } from '../../../engine/language/words';
import type { PlainOutcome } from '../../../engine/service/protocol';
import type { NodeRef, Plain } from '../../../engine/service/references';
import { compose } from '../../forms/compose';
import { FormDialog } from '../../shell/FormDialog';
import { useProject } from '../../studio/context';
import { EditButton, Select } from '../../ui/fields';
import { Chip, Section } from '../../ui/parts';
import { TextField } from '../../ui/TextField';
import { AddButton, Item } from '../parts/lists';

function NewExit({ room, free }: { readonly room: NodeRef; readonly free: readonly Direction[] }): JSX.Element {
  const { story } = useProject();
  const [direction, setDirection] = useState(free.at(0));
  const [to, setTo] = useState('');
  const add = async (): Promise<PlainOutcome> =>
    direction
      ? story.attempt({ gesture: 'addExit', room, direction, to })
      : { refused: 'This room has an exit in every direction.' };
  return (
    <FormDialog title="New exit" about="The way back is made for you." verb="Add" onSubmit={add}>
      <Select
        label="Direction"
        value={direction ?? ''}
        options={free.map((way) => [way, way])}
        onChange={(chosen) => setDirection(free.find((way) => way === chosen))}
      />
      <TextField
        live
        label="To"
        value={to}
        creates="room"
        options={() => story.ask('entityOptions', { kinds: ['room'] })}
        onCommit={setTo}
      />
    </FormDialog>
  );
}

export function Exits({ room, ways }: { readonly room: NodeRef; readonly ways: Plain<Ways> }): JSX.Element {
  const project = useProject();
  const askExit = (): void => project.dialogs.open(<NewExit room={room} free={ways.free} />);
  return (
    <Section title="Exits" action={<AddButton label="Add an exit" onClick={askExit} />}>
      {ways.exits.map(({ node, direction, to, door, farEnd }, at) => (
        <Item key={at} node={node} opens={farEnd}>
          <strong>{direction}</strong>
          <span className="grow truncate">{to}</span>
          <span className="muted truncate">{door}</span>
        </Item>
      ))}
      {ways.barriers.map(({ node, direction, kind }, at) => (
        <Item key={at} node={node}>
          <strong className="grow">{direction}</strong>
          <Chip tone="danger">{kind}</Chip>
        </Item>
      ))}
      <div>
        <EditButton onClick={() => compose(project, { parent: room, forms: ['barrier'] })}>
          + Blocked or deadly way
        </EditButton>
      </div>
    </Section>
  );
}
