import type { JSX } from 'react';
import { useStore } from 'zustand';
import type { Project } from '../../src/studio/project';
import { addToTeam } from '../../src/studio/team/joining';
import { type Credentials, ownershipRecord } from '../../src/studio/team/membership';
import { allows, goOnAlone } from '../../src/studio/team/sharing';
import { FormDialog } from '../shell/FormDialog';
import { useProject, useStudio, useSummary } from '../studio/context';
import { Dialog } from '../ui/Dialog';
import { Button } from '../ui/parts';
import { useAsking } from './asking';
import { LinkList } from './LinkList';
import { NameField } from './name';
import { openServer } from './Server';

const ABOUT = {
  owner: 'You own this project. Whoever has a link can use it, with no account.',
  edit: 'Your link can edit. Whoever has a link can use it, with no account.',
  comment: 'Your link can read, play and comment. Ask an editor for a link to pass on.',
};

function NoServer(): JSX.Element {
  return (
    <ol className="team-steps">
      <li>
        Run <code>fretboard team --data DIR</code>, and open the owner’s link that it prints.
      </li>
      <li>Download this project as a zip, drop it on that page, and press Share there.</li>
    </ol>
  );
}

function Unshared({ owner }: { readonly owner: Credentials }): JSX.Element {
  const [project, { isBusy, problem, run }] = [useProject(), useAsking()];
  return (
    <div className="stack team-offer">
      <p>
        This project is only in this browser. Put it on <strong>{new URL(owner.server).host}</strong> to make links that
        edit, comment or play. Your versions in History stay here.
      </p>
      <Button look="primary" onClick={() => isBusy || run(() => addToTeam(project, owner))}>
        {isBusy ? 'Sending…' : 'Put it on the server'}
      </Button>
      {problem}
    </div>
  );
}

function askToLeave(project: Project): void {
  const isSynced = project.team.getState().sync?.getState().status === 'synced';
  project.dialogs.open(
    <FormDialog
      title="Leave the team and keep a copy?"
      about={`The team’s project goes on without you. Your copy stays in this browser, and cannot be merged with theirs again.${isSynced ? '' : ' Your latest changes may not have reached them.'}`}
      verb="Leave"
      onSubmit={() => goOnAlone(project)}
    />,
  );
}

function Share(): JSX.Element {
  const [project, studio, title] = [useProject(), useStudio(), useSummary(({ listing }) => listing.title)];
  const membership = useStore(project.team, (state) => state.membership);
  const owner = ownershipRecord(project.connection.local).read();
  const unshared = owner ? undefined : 'Working together takes a team server, which is one command.';
  return (
    <Dialog
      title={`Share “${title}”`}
      about={membership ? ABOUT[membership.role] : unshared}
      onClose={project.dialogs.close}
    >
      {(membership ?? owner) ? <NameField /> : <NoServer />}
      {!membership && owner && <Unshared owner={owner} />}
      {membership && allows(membership.role, 'edit') && <LinkList membership={membership} />}
      <footer>
        {owner && (
          <Button look="quiet" onClick={() => openServer(studio)}>
            Projects on the server
          </Button>
        )}
        <span className="grow" />
        {/* It keeps clear of the left, where the pointer is after putting a project on the server. */}
        {membership && (
          <Button look="quiet" onClick={() => askToLeave(project)}>
            Leave the team
          </Button>
        )}
        <Button onClick={project.dialogs.close}>Done</Button>
      </footer>
    </Dialog>
  );
}

export function openShare({ dialogs }: Project): void {
  dialogs.open(<Share />);
}
