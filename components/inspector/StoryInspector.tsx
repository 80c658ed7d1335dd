import type { JSX } from 'react';
import type { HeaderKey, InspectedStory } from '../../engine/inspector/story';
import type { Plain } from '../../engine/service/references';
import { useProject } from '../studio/context';
import { TextField } from '../ui/TextField';
import { Heading } from './parts/Heading';
import { Group } from './parts/lists';
import { States } from './parts/States';

const FIELDS: readonly (readonly [HeaderKey, string])[] = [
  ['title', 'Title'],
  ['authors', 'Authors'],
  ['description', 'Description'],
  ['prologue', 'Prologue'],
  ['id', 'Id'],
  ['story-version', 'Version'],
];

export function StoryInspector({ header }: { readonly header: Plain<InspectedStory> }): JSX.Element {
  const { story } = useProject();
  const { node, heading, fields, states, scores, rules, extensions } = header;
  return (
    <>
      <Heading node={node} heading={heading} />
      {FIELDS.map(([key, label]) => (
        <TextField
          key={key}
          label={label}
          value={fields[key]}
          onCommit={(text) =>
            story.attempt({ gesture: 'setHeaderField', key, lines: key === 'authors' ? text.split(',') : [text] })
          }
        />
      ))}
      <States owner={node} line={states} />
      <Group title="Scores" add="Add a score" parent={node} group={scores} />
      <Group title="Rules" add="Add a rule" parent={node} group={rules} />
      <Group title="Uses" add="Use an extension" parent={node} group={extensions} />
    </>
  );
}
