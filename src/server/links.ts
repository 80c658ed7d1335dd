import { createHash, randomBytes } from 'node:crypto';
import { newId } from '../storage/records';
import type { LinkListing, NewLink } from '../team/protocol';
import { allows, type Role } from '../team/roles';
import type { Database } from './database/database';
import { NO_SUCH_LINK, refuse } from './refusal';

export interface Link {
  readonly id: string;
  readonly role: Role;
  /** The owner's link has none, and opens them all. */
  readonly project: string | null;
  readonly label: string;
}

const newToken = (): string => randomBytes(32).toString('base64url');

/** A token is too long to guess, so its hash needs neither salt nor slowness. */
const hashOf = (token: string): string => createHash('sha256').update(token).digest('hex');

export async function linkWith(database: Database, token: string): Promise<Link> {
  const [link] = await database.query<Link>('select id, role, project, label from fretboard_links where hash = $1', [
    hashOf(token),
  ]);
  return link ?? refuse('link', NO_SUCH_LINK);
}

export function checkAccess({ role, project: own }: Link, project: string | undefined, needed: Role): void {
  if (role !== 'owner' && project !== undefined && own !== project) refuse('link', 'This link is for another project.');
  if (!allows(role, needed))
    refuse('role', needed === 'owner' ? 'Only the owner’s link can do that.' : `This link can only ${role}.`);
}

/** Gives the token of a new owner's link, unless there is one already and it is not to be replaced. */
export async function makeOwnerLink(database: Database, replaces: boolean): Promise<string | undefined> {
  const token = newToken();
  const made = await database.query(
    `insert into fretboard_links (id, hash, role, label, created) values ($1, $2, 'owner', 'Owner', $3)
     on conflict (role) where role = 'owner' do ${replaces ? 'update set id = $1, hash = $2, created = $3' : 'nothing'}
     returning id`,
    [newId(), hashOf(token), Date.now()],
  );
  return made.length > 0 ? token : undefined;
}

export async function makeLink(
  database: Database,
  maker: Link,
  project: string,
  { role, label }: NewLink,
): Promise<{ id: string; token: string }> {
  const [id, token] = [newId(), newToken()];
  await database.query(
    'insert into fretboard_links (id, hash, project, parent, role, label, created) values ($1, $2, $3, $4, $5, $6, $7)',
    [id, hashOf(token), project, maker.role === 'owner' ? null : maker.id, role, label, Date.now()],
  );
  return { id, token };
}

export async function linksOf(database: Database, project: string): Promise<LinkListing[]> {
  const rows = await database.query<Omit<LinkListing, 'parent'> & { parent: string | null }>(
    'select id, role, label, created, parent from fretboard_links where project = $1 order by created',
    [project],
  );
  return rows.map((row) => ({ ...row, parent: row.parent ?? undefined }));
}

/** The owner sees and may revoke every link. An editor has those that were made with theirs, and so on down. */
export function managedBy(manager: Link, links: readonly LinkListing[]): LinkListing[] {
  const parents = new Map(links.map(({ id, parent }) => [id, parent]));
  const descends = (id: string | undefined): boolean =>
    id !== undefined && (id === manager.id || descends(parents.get(id)));
  return links.filter(({ parent }) => manager.role === 'owner' || descends(parent));
}

export async function revokeLink(database: Database, id: string): Promise<void> {
  await database.query('delete from fretboard_links where id = $1', [id]);
}

/** The ids of every link and project that still exists. */
export async function livingIds(database: Database): Promise<Set<string>> {
  const rows = await database.query<{ id: string }>(
    'select id from fretboard_links union all select id from fretboard_projects',
  );
  return new Set(rows.map(({ id }) => id));
}
