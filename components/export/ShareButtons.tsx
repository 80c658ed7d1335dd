import type { JSX } from 'react';
import { useProject } from '../studio/context';
import { Button } from '../ui/parts';
import { openExport, openPublish } from './commands';

export function ShareButtons(): JSX.Element {
  const project = useProject();
  return (
    <>
      <Button onClick={() => openExport(project)}>Export</Button>
      <Button look="primary" onClick={() => openPublish(project)}>
        Publish
      </Button>
    </>
  );
}
