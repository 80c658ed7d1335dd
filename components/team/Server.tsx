import { type JSX, useState } from 'react';
import type { Studio } from '../../src/studio/studio';
import { teamApi } from '../../src/studio/team/api';
import { openShared } from '../../src/studio/team/joining';
import { type Credentials, ownershipRecord } from '../../src/studio/team/membership';
import { type ProjectListing, takeOffServer } from '../../src/studio/team/sharing';
import { FormDialog } from '../shell/FormDialog';
import { useStudio } from '../studio/context';
import { Dialog } from '../ui/Dialog';
import { Button, Chip, Section } from '../ui/parts';
import { refusalOf, useAsking } from './asking';
import { NameField } from './name';

function askToTakeOff(studio: Studio, owner: Credentials, { id, title }: ProjectListing): void {
  studio.dialogs.open(
    <FormDialog
      title={`Take “${title}” off the server?`}
      about="Its links and its history by author go with it, and this cannot be undone. Whoever has opened it keeps their own copy."
      verb="Take it off"
      onSubmit={() => takeOffServer(studio, owner, id).then(() => openServer(studio), refusalOf)}
    />,
  );
}

function Server({ owner }: { readonly owner: Credentials }): JSX.Element {
  const studio = useStudio();
  const [projects, setProjects] = useState<readonly ProjectListing[]>();
  const { isBusy, problem, run } = useAsking(() => teamApi(owner, studio.signal).projects().then(setProjects));
  const openId = studio.getState().project?.team.getState().membership?.project;
  const open = (project: string): void =>
    run(() => openShared(studio, { ...owner, project, role: 'owner' }).then(studio.dialogs.close));
  return (
    <Dialog
      title="Your team’s server"
      about="This browser holds the owner’s link. To bring others in, open any project and press Share."
      onClose={studio.dialogs.close}
    >
      <NameField />
      <Section title="Projects on the server">
        {projects?.length === 0 && <p className="muted">None yet.</p>}
        <ul className="lines">
          {projects?.map((listed) => (
            <li key={listed.id}>
              <strong className="grow truncate">{listed.title}</strong>
              {listed.id === openId ? (
                <Chip tone="world">open</Chip>
              ) : (
                <Button look="small" aria-label={`Open ${listed.title}`} onClick={() => isBusy || open(listed.id)}>
                  Open
                </Button>
              )}
              <Button
                look="small danger"
                aria-label={`Take off ${listed.title}`}
                onClick={() => askToTakeOff(studio, owner, listed)}
              >
                Take off
              </Button>
            </li>
          ))}
        </ul>
      </Section>
      {problem}
      <footer>
        <Button look="primary" onClick={studio.dialogs.close}>
          Done
        </Button>
      </footer>
    </Dialog>
  );
}

export function openServer(studio: Studio): void {
  const owner = ownershipRecord(studio.connection.local).read();
  if (owner) studio.dialogs.open(<Server owner={owner} />);
}
