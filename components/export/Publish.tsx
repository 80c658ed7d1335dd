import { type JSX, useState } from 'react';
import { isError } from '../../engine/compiler/text/diagnostic';
import { counted } from '../../engine/compiler/text/wording';
import { UNWRITTEN_TEXT } from '../../engine/panels/unwritten';
import type { Problem } from '../../src/studio/problems';
import { publish, PUBLISH_SECONDS } from '../../src/studio/publish';
import { useProject, useSummary } from '../studio/context';
import { useQuery } from '../studio/query';
import { Dialog } from '../ui/Dialog';
import { Button } from '../ui/parts';

const MOST_LISTED = 50;

/** Each leads to its place in the source. */
function ProblemList({ problems }: { readonly problems: readonly Problem[] }): JSX.Element {
  const { dialogs, selection } = useProject();
  return (
    <ul className="lines">
      {problems.slice(0, MOST_LISTED).map(({ message, span }, at) => (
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
  );
}

function Errors(): JSX.Element {
  const { dialogs } = useProject();
  const { problems = [] } = useQuery('problems', { withHints: false }) ?? {};
  return (
    <Dialog title="Publish" about="A story with errors cannot be published. Mend these first." onClose={dialogs.close}>
      <ProblemList problems={problems.filter(isError)} />
    </Dialog>
  );
}

function UnwrittenTexts(): JSX.Element | null {
  const { problems = [] } = useQuery('problems', { withHints: false }) ?? {};
  const unwritten = problems.filter(({ code }) => code === UNWRITTEN_TEXT);
  if (unwritten.length === 0) return null;
  return (
    <div className="stack">
      <p className="problem" role="alert">
        The game still has {counted(unwritten.length, 'unwritten text')}.
      </p>
      <ProblemList problems={unwritten} />
    </div>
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
      <UnwrittenTexts />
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
