import type { JSX } from 'react';
import { useProject, useStudio } from '../studio/context';
import { Button } from '../ui/parts';
import { openExport, openPublish, openShare } from './commands';

export function ShareButtons(): JSX.Element {
  const [project, studio] = [useProject(), useStudio()];
  return (
    <>
      <Button onClick={() => void openShare(project, studio)}>Share</Button>
      <Button onClick={() => openExport(project)}>Export</Button>
      <Button look="primary" onClick={() => openPublish(project)}>
        Publish
      </Button>
    </>
  );
}
