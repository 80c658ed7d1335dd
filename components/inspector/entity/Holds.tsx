import type { JSX } from 'react';
import type { Holdings } from '../../../engine/inspector/containment';
import type { NodeRef, Plain } from '../../../engine/service/references';
import { askEntity } from '../../forms/compose';
import { useProject } from '../../studio/context';
import { Chip, Section } from '../../ui/parts';
import { AddButton, Item } from '../parts/lists';

interface Props {
  readonly holder: NodeRef;
  readonly holdings: Plain<Holdings>;
  readonly canAdd: boolean;
}

export function Holds({ holder, holdings: { shown, more }, canAdd }: Props): JSX.Element {
  const project = useProject();
  const add = <AddButton label="Add a thing here" onClick={() => askEntity(project, { kind: 'thing', holder })} />;
  return (
    <Section title="Holds" action={canAdd && add}>
      {shown.map(({ node, text, chips }, at) => (
        <Item key={at} node={node}>
          <span className="truncate">{text}</span>
          {chips.map((chip, place) => (
            <Chip key={place} tone={chip.tone}>
              {chip.text}
            </Chip>
          ))}
        </Item>
      ))}
      {more > 0 && <p className="muted">And {more} more, in the outline.</p>}
    </Section>
  );
}
