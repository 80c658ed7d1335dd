import { type JSX, useState } from 'react';
import { isError } from '../../engine/compiler/text/diagnostic';
import { publish, PUBLISH_SECONDS } from '../../src/studio/publish';
import { useProject, useSummary } from '../studio/context';
import { useQuery } from '../studio/query';
import { Dialog } from '../ui/Dialog';
import { Button } from '../ui/parts';

const MOST_ERRORS = 50;

function Errors(): JSX.Element {
  const { dialogs, selection } = useProject();
  const { problems = [] } = useQuery('problems', { withHints: false }) ?? {};
  return (
    <Dialog title="Publish" about="A story with errors cannot be published. Mend these first." onClose={dialogs.close}>
      <ul className="lines">
        {problems
          .filter(isError)
          .slice(0, MOST_ERRORS)
          .map(({ message, span }, at) => (
            <li key={at}>
              <button
                type="button"
                onClick={() => {
                  dialogs.close();
                  selection.reveal(span, 'publish', 'source');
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

export default function Publish(): JSX.Element {
  const project = useProject();
  const hasErrors = useSummary(({ errors }) => errors > 0);
  const [state, setState] = useState<'ready' | 'working' | readonly string[]>('ready');
  const run = (): void => {
    setState('working');
    publish(project).then(
      (notes) => setState(['The game has been downloaded.', ...notes]),
      (error: Error) => setState([`The game could not be made. ${error.message}`]),
    );
  };
  if (hasErrors) return <Errors />;
  return (
    <Dialog
      title="Publish"
      about="One HTML file, with its sounds and images, that plays from a disk or any host. Stars and rewards are set in the Scores view."
      onClose={project.dialogs.close}
    >
      <div role="status" className="stack">
        {state === 'working' ? (
          <p>Looking for routes, for {PUBLISH_SECONDS} seconds at most…</p>
        ) : (
          state !== 'ready' && state.map((note) => <p key={note}>{note}</p>)
        )}
      </div>
      <footer>
        <Button onClick={project.dialogs.close}>Close</Button>
        <Button look="primary" disabled={state === 'working'} onClick={run}>
          Download the game
        </Button>
      </footer>
    </Dialog>
  );
}
