import { type JSX, useState } from 'react';
import { newStory } from '../../src/studio/projects/project-list';
import { FormDialog } from '../shell/FormDialog';
import { useStudio } from '../studio/context';
import { TextField } from '../ui/TextField';

export default function NewStory(): JSX.Element {
  const studio = useStudio();
  const [title, setTitle] = useState('');
  return (
    <FormDialog
      title="New story"
      verb="Create"
      onSubmit={() => void newStory(studio, title).then(() => studio.workspace.showView('world'))}
    >
      <TextField live label="Title" placeholder="Untitled" value={title} onCommit={setTitle} />
    </FormDialog>
  );
}
