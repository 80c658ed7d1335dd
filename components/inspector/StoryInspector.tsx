import type { JSX } from 'react';
import { fieldLines, headerField } from '../../engine/compiler/analysis/header';
import { setField } from '../../engine/editing/lines';
import { childrenOf } from '../../engine/compiler/syntax/tree';
import { attempt } from '../../src/studio/edit';
import { addInside } from '../forms/compose';
import type { InspectorProps } from '../shell/contributions';
import { TextField } from '../ui/TextField';
import { Heading, Lines, Scores, States } from './sections';

const FIELDS = [
  ['title', 'Title'],
  ['authors', 'Authors'],
  ['description', 'Description'],
  ['prologue', 'Prologue'],
  ['id', 'Id'],
  ['story-version', 'Version'],
] as const;
const USES: readonly string[] = ['use', 'use-scoring', 'use-hunger'];

export default function StoryInspector({ node, story }: InspectorProps): JSX.Element {
  const { title, authors } = story.model.draft.about;
  const valueOf = (key: string): string => {
    if (key === 'title') return title;
    return key === 'authors' ? authors.join(', ') : fieldLines(headerField(node, key)).join(' ');
  };
  return (
    <>
      <Heading node={node} story={story} kind={`Chord ${story.model.dialect}`} />
      {FIELDS.map(([key, label]) => (
        <TextField
          key={key}
          label={label}
          value={valueOf(key)}
          onCommit={(text) => attempt(setField, { key, lines: key === 'authors' ? text.split(',') : [text] })}
        />
      ))}
      <States node={node} story={story} />
      <Scores node={node} story={story} />
      <Lines
        title="Rules"
        story={story}
        nodes={childrenOf(node, 'every-turn', 'when-expires', 'when-moves')}
        add="Add a rule"
        onAdd={() => addInside(node, undefined, (form) => /^(every|when)/.test(form))}
      />
      <Lines
        title="Uses"
        story={story}
        nodes={node.children.filter(({ form }) => USES.includes(form))}
        add="Use an extension"
        onAdd={() => addInside(node, undefined, (form) => USES.includes(form))}
      />
    </>
  );
}
