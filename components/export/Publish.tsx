import { type JSX, useState } from 'react';
import { isError } from '../../engine/compiler/text/diagnostic';
import { type SoundCompilation, useStory } from '../../src/studio/document';
import { publish, PUBLISH_SECONDS } from '../../src/studio/publish';
import { reveal } from '../../src/studio/selection';
import { closeDialog } from '../shell/dialogs';
import { Dialog } from '../ui/Dialog';
import { Button } from '../ui/parts';

export default function Publish(): JSX.Element {
  const story = useStory();
  const [state, setState] = useState<'ready' | 'working' | readonly string[]>('ready');
  const run = (): void => {
    setState('working');
    publish(story as SoundCompilation).then(
      (notes) => setState(['The game has been downloaded.', ...notes]),
      (error: Error) => setState([`The game could not be made. ${error.message}`]),
    );
  };
  if (!story.program) {
    return (
      <Dialog title="Publish" about="A story with errors cannot be published. Mend these first." onClose={closeDialog}>
        <ul className="lines">
          {story.diagnostics
            .filter(isError)
            .slice(0, 50)
            .map(({ message, span }, at) => (
              <li key={at}>
                <button
                  type="button"
                  onClick={() => {
                    closeDialog();
                    reveal(span, 'publish', 'source');
                  }}
                >
                  {message}
                </button>
              </li>
            ))}
        </ul>
      </Dialog>
    );
  }
  return (
    <Dialog
      title="Publish"
      about="One HTML file, with its sounds and images, that plays from a disk or any host. Stars and rewards are set in the Scores view."
      onClose={closeDialog}
    >
      <div role="status" className="stack">
        {state === 'working' ? (
          <p>Looking for routes, for {PUBLISH_SECONDS} seconds at most…</p>
        ) : (
          state !== 'ready' && state.map((note) => <p key={note}>{note}</p>)
        )}
      </div>
      <footer>
        <Button onClick={closeDialog}>Close</Button>
        <Button look="primary" disabled={state === 'working'} onClick={run}>
          Download the game
        </Button>
      </footer>
    </Dialog>
  );
}
