import * as v from 'valibot';
import type { Format } from '../../storage/format';
import { type LocalRecord, localRecord, type LocalStorage } from '../../storage/local';
import { Id } from '../../storage/records';

/** How a project in this browser belongs to one on a team server. Backups and copies of the project leave it out. */
const Membership = v.object({
  /** The address of the studio that the server serves. */
  server: v.string(),
  project: Id,
  role: v.picklist(['owner', 'edit', 'comment']),
  token: v.string(),
});

export type Membership = v.InferOutput<typeof Membership>;

export type Credentials = Pick<Membership, 'server' | 'token'>;

const MEMBERSHIP: Format<Membership> = { schema: Membership, migrations: [] };
const OWNERSHIP: Format<Credentials> = { schema: v.pick(Membership, ['server', 'token']), migrations: [] };

const PREFIX = 'fretboard.team.project.';

export const membershipKey = (id: string): string => PREFIX + id;

export const membershipRecord = (local: LocalStorage, id: string): LocalRecord<Membership> =>
  localRecord(local, membershipKey(id), MEMBERSHIP);

/** The owner's link, once it has been opened in this browser. */
export const ownershipRecord = (local: LocalStorage): LocalRecord<Credentials> =>
  localRecord(local, 'fretboard.team.owner', OWNERSHIP);

/** By the id of the project in this browser. */
export function membershipsIn(local: LocalStorage): Map<string, Membership> {
  const ids = local.keys().flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : []));
  return new Map(
    ids.flatMap((id) => [membershipRecord(local, id).read() ?? []].flat().map((membership) => [id, membership])),
  );
}
