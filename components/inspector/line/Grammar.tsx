import type { JSX } from 'react';
import type { Link } from '../../../engine/inspector/parts';
import type { NodeRef, Plain } from '../../../engine/service/references';
import { addInside } from '../../forms/compose';
import { deleteLines } from '../../shell/editing';
import { useProject } from '../../studio/context';
import { Section } from '../../ui/parts';
import { TextField } from '../../ui/TextField';
import { AddButton } from '../parts/lists';
import { PerLine } from '../parts/PerLine';
import { CommandTrial } from './previews';

interface Props {
  readonly node: NodeRef;
  readonly patterns: readonly Plain<Link>[];
}

export function Grammar({ node: grammar, patterns }: Props): JSX.Element {
  const project = useProject();
  return (
    <>
      <Section title="Grammar" action={<AddButton label="Add a pattern" onClick={() => addInside(project, grammar)} />}>
        {patterns.map(({ node, text }, at) => (
          <PerLine key={at} node={node}>
            <TextField
              bare
              label={`Pattern ${at + 1}`}
              value={text}
              onCommit={(pattern) =>
                pattern.trim()
                  ? project.story.attempt({ gesture: 'editLine', node, values: { pattern } })
                  : deleteLines(project, [node])
              }
            />
          </PerLine>
        ))}
      </Section>
      <CommandTrial />
    </>
  );
}
