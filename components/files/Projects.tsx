import { Copy, Pencil, Trash2 } from 'lucide-react';
import { type JSX, useCallback, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { counted } from '../../engine/compiler/text/wording';
import { askName } from '../shell/ask-name';
import { bestsFor } from '../../src/studio/rewards';
import { backUp } from '../../src/studio/projects/backups';
import { openProject, recoverProject } from '../../src/studio/projects/library';
import {
  deleteForGood,
  duplicateProject,
  type Library,
  type ListedProject,
  loadLibrary,
  nameOf,
  renameProject,
  setTrashed,
} from '../../src/studio/projects/project-list';
import type { Studio } from '../../src/studio/studio';
import { membershipRecord } from '../../src/studio/team/membership';
import { FormDialog } from '../shell/FormDialog';
import { useStudio } from '../studio/context';
import { Dialog } from '../ui/Dialog';
import { Button, Chip, IconButton, Section } from '../ui/parts';
import { SampleCards } from './SampleCards';

interface ProjectsProps {
  readonly onNewStory: () => void;
  readonly onOpenFile: () => void;
  readonly onSamples: () => void;
  /** Comes back here after a question that took this dialog's place. */
  readonly reopen: () => void;
}

interface ProjectProps extends Pick<ProjectsProps, 'reopen'> {
  readonly project: ListedProject;
  readonly refresh: () => void;
}

function askToDelete(studio: Studio, id: string, subject: string, reopen: () => void): void {
  studio.dialogs.open(
    <FormDialog
      title={`Delete ${subject} for good?`}
      about="Its history goes with it. This cannot be undone."
      verb="Delete for good"
      onSubmit={() => void deleteForGood(studio, id).then(reopen)}
    />,
  );
}

function RecoverButton({ id }: { readonly id: string }): JSX.Element {
  const studio = useStudio();
  const recover = (): void => {
    studio.dialogs.close();
    void recoverProject(studio, id);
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

function ProjectRow({ project, refresh, reopen }: ProjectProps): JSX.Element {
  const { id, summary, modified, trashed, isDamaged } = project;
  const studio = useStudio();
  const isOpen = useStore(studio, (state) => state.project?.id === id);
  const [name, best] = [nameOf(project), bestsFor(studio.connection.local, id).get()];
  const isShared = membershipRecord(studio.connection.local, id).read() !== undefined;
  if (trashed)
    return (
      <li>
        <span className="grow truncate">{name}</span>
        <Button look="small" onClick={() => void setTrashed(studio, id, false).then(refresh)}>
          Restore
        </Button>
        <Button look="small danger" onClick={() => askToDelete(studio, id, `“${name}”`, reopen)}>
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
          studio.dialogs.close();
          if (!isOpen) void openProject(studio, id);
        }}
      >
        <strong>{name}</strong>
        <br />
        <span className="muted">
          {counted(summary.rooms ?? 0, 'room')} · {new Date(modified).toLocaleString()} ·{' '}
          {isShared ? 'syncs with a team' : whereabouts(project)}
        </span>
      </button>
      {best && (
        <Chip tone="score">
          Best {best.score} {'★'.repeat(best.stars)}
        </Chip>
      )}
      {isDamaged && <Chip tone="danger">damaged</Chip>}
      {isDamaged && <RecoverButton id={id} />}
      {isShared && <Chip tone="rule">shared</Chip>}
      {isOpen && <Chip tone="world">open</Chip>}
      <IconButton
        icon={Pencil}
        label={`Rename ${name}`}
        onClick={() =>
          askName(studio, {
            title: 'Rename the project',
            verb: 'Rename',
            value: name,
            onSubmit: (text) => void renameProject(studio, id, text).then(reopen),
          })
        }
      />
      <IconButton
        icon={Copy}
        label={`Duplicate ${name}`}
        onClick={() => void duplicateProject(studio, id).then(refresh)}
      />
      <IconButton
        icon={Trash2}
        label={`Move ${name} to the trash`}
        onClick={() => void setTrashed(studio, id, true).then(refresh)}
      />
    </li>
  );
}

export default function Projects({ onNewStory, onOpenFile, onSamples, reopen }: ProjectsProps): JSX.Element {
  const studio = useStudio();
  const open = useStore(studio, ({ project }) => project);
  const [found, setFound] = useState<Library>();
  const refresh = useCallback(() => void loadLibrary(studio).then(setFound), [studio]);
  const [backupNote, setBackupNote] = useState<string>();
  useEffect(() => {
    refresh();
    // The folder is written a moment after storage is, and the story's title may come later too.
    const stops = [
      open?.folder.subscribe(({ isCurrent }, previous) => isCurrent !== previous.isCurrent && refresh()),
      open?.story.subscribe(({ revision }, previous) => revision !== previous.revision && refresh()),
    ];
    return () => stops.forEach((stop) => stop?.());
  }, [open, refresh]);
  const list = (isTrashed: boolean): JSX.Element[] =>
    found?.projects
      .filter(({ trashed }) => !!trashed === isTrashed)
      .map((project) => <ProjectRow key={project.id} project={project} refresh={refresh} reopen={reopen} />) ?? [];
  return (
    <Dialog title="Projects" wide onClose={studio.dialogs.close}>
      <div className="row">
        <Button look="primary" onClick={onNewStory}>
          New story
        </Button>
        <Button
          onClick={() => {
            studio.dialogs.close();
            onOpenFile();
          }}
        >
          Open a file
        </Button>
        <Button onClick={onSamples}>Samples</Button>
        <span className="grow" />
        <Button onClick={() => void backUp(studio).then(setBackupNote).then(refresh)}>Back up all</Button>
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
              <Button look="small danger" onClick={() => askToDelete(studio, id, 'the damaged project', reopen)}>
                Delete for good
              </Button>
            </>
          )}
        </div>
      ))}
      <Section title="Start from a sample">
        <SampleCards isCompact />
      </Section>
      {list(true).length > 0 && (
        <Section title="Trash">
          <ul className="lines">{list(true)}</ul>
        </Section>
      )}
    </Dialog>
  );
}
