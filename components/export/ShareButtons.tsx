import { UserPlus } from 'lucide-react';
import type { JSX } from 'react';
import { useProject, useStudio } from '../studio/context';
import { Button, IconButton } from '../ui/parts';
import { openExport, openPublish, openShare } from './commands';

export function ShareButtons(): JSX.Element {
  const [project, studio] = [useProject(), useStudio()];
  return (
    <>
      <IconButton icon={UserPlus} look="" label="Share" onClick={() => void openShare(project, studio)} />
      <Button onClick={() => openExport(project)}>Export</Button>
      <Button look="primary" onClick={() => openPublish(project)}>
        Publish
      </Button>
    </>
  );
}
