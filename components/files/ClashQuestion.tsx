import type { JSX } from 'react';
import { type Addition, keepBoth, replaceFiles } from '../../src/store/projects/adding';
import { Button } from '../ui/parts';
import './files.css';

interface ClashProps {
  readonly clashes: readonly Addition[];
  readonly onDone: () => void;
}

/** Asks what to do with files whose names the project has already. */
export function ClashQuestion({ clashes, onDone }: ClashProps): JSX.Element {
  const answer = (act: (clashes: readonly Addition[]) => unknown) => (): void => {
    act(clashes);
    onDone();
  };
  return (
    <div className="clash-question stack tone-warning" role="group" aria-label="Files with the same name">
      <p role="alert">
        The project has a different “{clashes.map(({ path }) => path).join('”, “')}” already. Replacing can be undone.
      </p>
      <footer>
        <Button onClick={onDone}>Skip</Button>
        <Button onClick={answer(keepBoth)}>Keep both</Button>
        <Button look="primary" onClick={answer(replaceFiles)}>
          Replace
        </Button>
      </footer>
    </div>
  );
}
