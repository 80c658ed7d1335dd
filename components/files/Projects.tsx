import { Copy, Pencil, Trash2 } from 'lucide-react';
import { type JSX, useEffect, useState } from 'react';
import { counted } from '../../engine/graphs/board';
import { bestOf } from '../../src/store/rewards';
import {
  backUp,
  deleteForGood,
  duplicateProject,
  library,
  type Library,
  openProject,
  openSample,
  renameProject,
  setTrashed,
} from '../../src/store/projects/library';
import { useProject } from '../../src/store/projects/project';
import { SAMPLES } from '../../src/store/projects/samples';
import { FormDialog } from '../shell/FormDialog';
import { askName, closeDialog, openDialog } from '../shell/dialogs';
import { Dialog } from '../ui/Dialog';
import { Button, Chip, IconButton, Section } from '../ui/parts';
import { askNewStory, pickFiles } from './files.commands';

const reopen = (): void => openDialog(<Projects />);

function Project({
  project,
  refresh,
}: {
  readonly project: Library['projects'][number];
  readonly refresh: () => void;
}): JSX.Element {
  const { id, summary, modified, folder, copiedOut, revision, trashed } = project;
  const [name, best, isOpen] = [project.name ?? summary.title, bestOf(id), useProject((open) => open.id === id)];
  const purge = (): void =>
    openDialog(
      <FormDialog
        title={`Delete “${name}” for good?`}
        about="Its history goes with it. This cannot be undone."
        verb="Delete for good"
        onSubmit={() => void deleteForGood(id).then(reopen)}
      />,
    );
  if (trashed)
    return (
      <li>
        <span className="grow truncate">{name}</span>
        <Button look="small" onClick={() => void setTrashed(id, false).then(refresh)}>
          Restore
        </Button>
        <Button look="small danger" onClick={purge}>
          Delete for good
        </Button>
      </li>
    );
  return (
    <li>
      <button type="button" className="grow" onClick={() => (closeDialog(), isOpen || void openProject(id))}>
        <strong>{name}</strong>
        <br />
        <span className="muted">
          {counted(summary.rooms ?? 0, 'room')} · {new Date(modified).toLocaleString()} ·{' '}
          {folder
            ? `saves to ${folder}`
            : copiedOut === revision
              ? 'a copy exists outside the browser'
              : 'only in this browser'}
        </span>
      </button>
      {best && (
        <Chip tone="score">
          Best {best.score} {'★'.repeat(best.stars)}
        </Chip>
      )}
      {isOpen && <Chip tone="world">open</Chip>}
      <IconButton
        icon={Pencil}
        label={`Rename ${name}`}
        onClick={() =>
          askName({
            title: 'Rename the project',
            verb: 'Rename',
            value: name,
            onSubmit: (text) => void renameProject(id, text).then(reopen),
          })
        }
      />
      <IconButton icon={Copy} label={`Duplicate ${name}`} onClick={() => void duplicateProject(id).then(refresh)} />
      <IconButton
        icon={Trash2}
        label={`Move ${name} to the trash`}
        onClick={() => void setTrashed(id, true).then(refresh)}
      />
    </li>
  );
}

export default function Projects(): JSX.Element {
  const [found, setFound] = useState<Library>();
  const refresh = (): void => void library().then(setFound);
  useEffect(refresh, []);
  const list = (isTrashed: boolean): JSX.Element[] =>
    found?.projects
      .filter(({ trashed }) => !!trashed === isTrashed)
      .map((project) => <Project key={project.id} project={project} refresh={refresh} />) ?? [];
  return (
    <Dialog title="Projects" wide onClose={closeDialog}>
      <div className="row">
        <Button look="primary" onClick={askNewStory}>
          New story
        </Button>
        <Button onClick={() => (closeDialog(), pickFiles())}>Open a file</Button>
        <span className="grow" />
        <Button onClick={() => void backUp()}>Back up all</Button>
      </div>
      <Section title="Your stories">
        <ul className="lines">{list(false)}</ul>
      </Section>
      {found?.unreadable.map(({ id, reason }) => (
        <p key={id} className="problem">
          One project {reason}. It has been left as it is.
        </p>
      ))}
      <Section title="Start from a sample">
        <ul className="lines">
          {SAMPLES.map(({ id, title, about }) => (
            <li key={id}>
              <button type="button" className="grow" onClick={() => (closeDialog(), void openSample(id))}>
                <strong>{title}</strong> <span className="muted">{about}</span>
              </button>
            </li>
          ))}
        </ul>
      </Section>
      {list(true).length > 0 && (
        <Section title="Trash">
          <ul className="lines">{list(true)}</ul>
        </Section>
      )}
    </Dialog>
  );
}
