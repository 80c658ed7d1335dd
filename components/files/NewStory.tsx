import { type JSX, useState } from 'react';
import type { Dialect } from '../../engine/language/dialect';
import { newStory } from '../../src/studio/projects/project-list';
import { FormDialog } from '../shell/FormDialog';
import { useStudio } from '../studio/context';
import { Select } from '../ui/fields';
import { TextField } from '../ui/TextField';

export default function NewStory(): JSX.Element {
  const studio = useStudio();
  const [title, setTitle] = useState('');
  const [dialect, setDialect] = useState<Dialect>('3.3');
  return (
    <FormDialog
      title="New story"
      verb="Create"
      onSubmit={() => void newStory(studio, title, dialect).then(() => studio.workspace.showView('world'))}
    >
      <TextField live label="Title" placeholder="Untitled" value={title} onCommit={setTitle} />
      <Select
        label="Written in"
        value={dialect}
        options={[
          ['3.3', 'Chord 3.3'],
          ['4.1', 'Chord 4.1'],
          ['4.2', 'Chord 4.2, for today’s Sharpee'],
        ]}
        onChange={(value) => setDialect(value as Dialect)}
      />
    </FormDialog>
  );
}
