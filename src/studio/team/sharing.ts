import type { Project } from '../project';
import { ifOpen } from '../projects/library';
import type { Studio } from '../studio';
import { teamApi } from './api';
import { type Credentials, membershipRecord, membershipsIn } from './membership';

export { messageOf } from '../../storage/format';
export { linkFor, type LinkListing, type NewLink, type ProjectListing, tokenInFragment } from '../../team/protocol';
export { allows, SHARED_ROLES } from '../../team/roles';

/** The project stays in this browser as it is, and no longer syncs. */
export function goOnAlone({ team, notices }: Project): void {
  team.belongTo(undefined);
  notices.toast('This copy is now yours alone, and no longer syncs.');
}

/** This browser's copy, if it has one, stays as a project of its own. */
export async function takeOffServer(studio: Studio, owner: Credentials, project: string): Promise<void> {
  const { local } = studio.connection;
  await teamApi(owner, studio.signal).removeProject(project);
  for (const [id, held] of membershipsIn(local)) {
    if (held.project !== project) continue;
    membershipRecord(local, id).write(undefined);
    ifOpen(studio, id)?.team.belongTo(undefined);
  }
}
