import * as Y from 'yjs';
import { pack } from '../../storage/bundle';
import type { Bytes } from '../../storage/files';
import { FileError } from '../../storage/format';
import { listProjects } from '../../storage/projects';
import { allows, isCommentKey } from '../../team/roles';
import { encodeState } from '../document/loading';
import { readBundle, sharedTypesOf } from '../document/shared-types';
import type { Project } from '../project';
import { ifOpen, openNew, openProject } from '../projects/library';
import type { Studio } from '../studio';
import { isCutOff, teamApi } from './api';
import { type Credentials, type Membership, membershipRecord, membershipsIn, ownershipRecord } from './membership';

/** How a project comes to be both in this browser and on a team's server. Each rejects with words for the designer. */

const UNSENT_EDITS =
  'This link can only comment, so the edits that you had not synced stay in a project of this browser’s own.';

async function download(studio: Studio, membership: Membership): Promise<Project> {
  const api = teamApi(membership, studio.signal);
  const [{ seed }, state] = await Promise.all([api.project(membership.project), api.state(membership.project)]);
  const doc = new Y.Doc();
  const [shared, blobs] = [sharedTypesOf(doc), new Map<string, Bytes>()];
  Y.applyUpdate(doc, state);
  for (const print of new Set(shared.others.values())) {
    const bytes = await api.file(membership.project, print);
    if (bytes) blobs.set(print, bytes);
  }
  return openNew(studio, { ...pack(readBundle(shared, blobs)), document: { seed, state } }, undefined, membership);
}

/** An editor who tries a comment link stays an editor, for as long as their own link works. */
async function better(held: Membership, offered: Membership): Promise<Membership> {
  if (allows(offered.role, held.role)) return offered;
  return teamApi(held)
    .link()
    .then(
      () => held,
      (error: unknown) => (isCutOff(error) ? offered : held),
    );
}

/** Whether the copy has more than comments that the server lacks. */
async function hasUnsentEdits({ document, drafts, signal }: Project, membership: Membership): Promise<boolean> {
  await drafts.flush();
  const doc = new Y.Doc();
  const parts = new Map<unknown, string>(Object.entries(sharedTypesOf(doc)).map(([part, type]) => [type, part]));
  Y.applyUpdate(doc, await teamApi(membership, signal).state(membership.project));
  const { changed } = doc.transact((own) => {
    Y.applyUpdate(doc, encodeState(document.doc));
    return own;
  });
  return [...changed].some(([type, keys]) => [...keys].some((key) => !isCommentKey(parts.get(type) ?? '', key ?? '')));
}

/** Opens this browser's copy, with whatever it has not synced yet, or else makes one. */
export async function openShared(studio: Studio, offered: Membership): Promise<Project> {
  const { local } = studio.connection;
  const { projects } = await listProjects(await studio.connection.projects());
  const { seed } = await teamApi(offered, studio.signal).project(offered.project);
  for (const [id, held] of membershipsIn(local)) {
    if (held.project !== offered.project) continue;
    const isThere = projects.some((listed) => listed.id === id && !listed.trashed);
    const project = isThere
      ? (ifOpen(studio, id) ?? ((await openProject(studio, id)) && ifOpen(studio, id)))
      : undefined;
    if (project && project.document.seed === seed) {
      const membership = await better(held, offered);
      const isDemoted = allows(held.role, 'edit') && !allows(membership.role, 'edit');
      if (!isDemoted || !(await hasUnsentEdits(project, membership))) {
        project.team.belongTo(membership);
        return project;
      }
      studio.notices.show({ id: 'unsent-edits', tone: 'warning', message: UNSENT_EDITS });
    }
    // It stays as a project of this browser's own.
    membershipRecord(local, id).write(undefined);
  }
  return download(studio, offered);
}

function becomeOwner(studio: Studio, credentials: Credentials): void {
  const { local } = studio.connection;
  ownershipRecord(local).write(credentials);
  for (const [id, held] of membershipsIn(local)) {
    const membership = { ...held, ...credentials, role: 'owner' } as const;
    if (held.server !== credentials.server) continue;
    membershipRecord(local, id).write(membership);
    ifOpen(studio, id)?.team.belongTo(membership);
  }
}

/** Gives the project that the link opens. The owner's opens none, and is remembered. */
export async function followLink(studio: Studio, credentials: Credentials): Promise<Project | undefined> {
  const { role, project } = await teamApi(credentials, studio.signal).link();
  if (role === 'play') throw new FileError('This link can only play, and is not for the studio.');
  if (project !== undefined) return openShared(studio, { ...credentials, project, role });
  becomeOwner(studio, credentials);
  return undefined;
}

/** Puts the open project on the owner's server. */
export async function addToTeam(project: Project, owner: Credentials): Promise<void> {
  const { document, drafts, story, team, signal } = project;
  await drafts.flush();
  await story.settled();
  // Undo holds on to deleted text, which the team has no business with.
  const copy = new Y.Doc();
  Y.applyUpdate(copy, encodeState(document.doc));
  const { id } = await teamApi(owner, signal).addProject(
    document.seed,
    story.getState().listing.title,
    encodeState(copy),
  );
  team.belongTo({ ...owner, project: id, role: 'owner' });
}
