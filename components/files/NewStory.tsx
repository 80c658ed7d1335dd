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
      onSubmit={() => {
        // A story can be begun on the map or on the puzzle chart.
        const { activeView, showView } = studio.workspace;
        showView(activeView.get() === 'puzzles' ? 'puzzles' : 'world');
        void newStory(studio, title);
      }}
    >
      <TextField live label="Title" placeholder="Untitled" value={title} onCommit={setTitle} />
    </FormDialog>
  );
}
