import type { JSX } from 'react';
import { type Addition, keepBoth, replaceFiles } from '../../src/studio/projects/adding';
import { useProject } from '../studio/context';
import { Button } from '../ui/parts';
import './files.css';

interface ClashProps {
  readonly clashes: readonly Addition[];
  /** Is given the paths at which the files were put. */
  readonly onDone: (paths: readonly string[]) => void;
}

/** Asks what to do with files whose names the project has already. */
export function ClashQuestion({ clashes, onDone }: ClashProps): JSX.Element {
  const project = useProject();
  return (
    <div className="clash-question stack tone-warning" role="group" aria-label="Files with the same name">
      <p role="alert">
        The project has a different “{clashes.map(({ path }) => path).join('”, “')}” already. Replacing can be undone.
      </p>
      <div className="row wrap">
        <Button onClick={() => onDone([])}>Skip</Button>
        <Button onClick={() => onDone(keepBoth(project, clashes))}>Keep both</Button>
        <Button look="primary" onClick={() => onDone(replaceFiles(project, clashes))}>
          Replace
        </Button>
      </div>
    </div>
  );
}
