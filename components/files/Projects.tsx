import { Copy, Pencil, Trash2 } from 'lucide-react';
import { type JSX, useEffect, useState } from 'react';
import { counted } from '../../engine/compiler/text/wording';
import { askName } from '../shell/ask-name';
import { bestOf } from '../../src/studio/rewards';
import { backUp } from '../../src/studio/projects/backups';
import {
  deleteForGood,
  duplicateProject,
  library,
  type Library,
  type ListedProject,
  nameOf,
  openProject,
  openSample,
  recoverProject,
  renameProject,
  setTrashed,
} from '../../src/studio/projects/library';
import { useFolder } from '../../src/studio/projects/folder-state';
import { useProject } from '../../src/studio/projects/project';
import { SAMPLES } from '../../src/studio/projects/samples';
import { FormDialog } from '../shell/FormDialog';
import { closeDialog, openDialog } from '../shell/dialogs';
import { Dialog } from '../ui/Dialog';
import { Button, Chip, IconButton, Section } from '../ui/parts';

interface ProjectsProps {
  readonly onNewStory: () => void;
  readonly onOpenFile: () => void;
  /** Comes back here after a question that took this dialog's place. */
  readonly reopen: () => void;
}

interface ProjectProps extends Pick<ProjectsProps, 'reopen'> {
  readonly project: ListedProject;
  readonly refresh: () => void;
}

function askToDelete(id: string, subject: string, reopen: () => void): void {
  openDialog(
    <FormDialog
      title={`Delete ${subject} for good?`}
      about="Its history goes with it. This cannot be undone."
      verb="Delete for good"
      onSubmit={() => void deleteForGood(id).then(reopen)}
    />,
  );
}

function RecoverButton({ id }: { readonly id: string }): JSX.Element {
  const recover = (): void => {
    closeDialog();
    void recoverProject(id);
  };
  return (
    <Button look="small" onClick={recover}>
      Recover it
    </Button>
  );
}

function whereabouts({ folder, hasOutsideCopy, outsideCopy, outsideCopyTime }: ListedProject): string {
  if (folder?.isCurrent) return `saves to ${folder.name}`;
  if (hasOutsideCopy) return 'a copy exists outside the browser';
  if (folder) return `has changes that are not yet in ${folder.name}`;
  if (outsideCopyTime) return `changed since the copy of ${new Date(outsideCopyTime).toLocaleString()}`;
  return outsideCopy ? 'changed since its last copy' : 'only in this browser';
}

function Project({ project, refresh, reopen }: ProjectProps): JSX.Element {
  const { id, summary, modified, trashed, isDamaged } = project;
  const [name, best, isOpen] = [nameOf(project), bestOf(id), useProject((open) => open.id === id)];
  if (trashed)
    return (
      <li>
        <span className="grow truncate">{name}</span>
        <Button look="small" onClick={() => void setTrashed(id, false).then(refresh)}>
          Restore
        </Button>
        <Button look="small danger" onClick={() => askToDelete(id, `“${name}”`, reopen)}>
          Delete for good
        </Button>
      </li>
    );
  return (
    <li>
      <button
        type="button"
        className="grow"
        onClick={() => {
          closeDialog();
          if (!isOpen) void openProject(id);
        }}
      >
        <strong>{name}</strong>
        <br />
        <span className="muted">
          {counted(summary.rooms ?? 0, 'room')} · {new Date(modified).toLocaleString()} · {whereabouts(project)}
        </span>
      </button>
      {best && (
        <Chip tone="score">
          Best {best.score} {'★'.repeat(best.stars)}
        </Chip>
      )}
      {isDamaged && <Chip tone="danger">damaged</Chip>}
      {isDamaged && <RecoverButton id={id} />}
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

export default function Projects({ onNewStory, onOpenFile, reopen }: ProjectsProps): JSX.Element {
  const [found, setFound] = useState<Library>();
  const refresh = (): void => void library().then(setFound);
  const [backupNote, setBackupNote] = useState<string>();
  // The folder is written a moment after storage is.
  const isFolderCurrent = useFolder(({ isCurrent }) => isCurrent);
  useEffect(refresh, [isFolderCurrent]);
  const list = (isTrashed: boolean): JSX.Element[] =>
    found?.projects
      .filter(({ trashed }) => !!trashed === isTrashed)
      .map((project) => <Project key={project.id} project={project} refresh={refresh} reopen={reopen} />) ?? [];
  return (
    <Dialog title="Projects" wide onClose={closeDialog}>
      <div className="row">
        <Button look="primary" onClick={onNewStory}>
          New story
        </Button>
        <Button
          onClick={() => {
            closeDialog();
            onOpenFile();
          }}
        >
          Open a file
        </Button>
        <span className="grow" />
        <Button onClick={() => void backUp().then(setBackupNote).then(refresh)}>Back up all</Button>
      </div>
      {backupNote && (
        <p className="problem" role="alert">
          {backupNote}
        </p>
      )}
      <Section title="Your stories">
        <ul className="lines">{list(false)}</ul>
      </Section>
      {found?.unreadable.map(({ id, subject, reason, fault }) => (
        <div key={id} className="row">
          <p className="problem grow">
            {subject} {reason}. It has been left as it is.
          </p>
          {fault === 'damaged' && (
            <>
              <RecoverButton id={id} />
              <Button look="small danger" onClick={() => askToDelete(id, 'the damaged project', reopen)}>
                Delete for good
              </Button>
            </>
          )}
        </div>
      ))}
      <Section title="Start from a sample">
        <ul className="lines">
          {SAMPLES.map(({ id, title, about }) => (
            <li key={id}>
              <button
                type="button"
                className="grow"
                onClick={() => {
                  closeDialog();
                  void openSample(id);
                }}
              >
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
