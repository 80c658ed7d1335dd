import type { Publication } from '../../../engine/export/publication';
import type { Bytes } from '../../storage/files';
import { FileError } from '../../storage/format';
import type { PartyDetails, Seating, Turn } from '../../team/party';
import {
  API_PATH,
  type LinkAccess,
  type LinkListing,
  type NewLink,
  type ProjectDetails,
  type ProjectListing,
  REFUSALS,
  type TeamChange,
} from '../../team/protocol';
import type { Credentials } from './membership';

/** Its message is a sentence for the designer. `code` is one of `REFUSALS`, where the server gave a reason. */
export class TeamError extends FileError {
  constructor(
    message: string,
    readonly code?: number,
  ) {
    super(message);
  }
}

export const UNREACHABLE = 'The team’s server cannot be reached.';

export const isCutOff = (error: unknown): boolean => error instanceof TeamError && error.code === REFUSALS.link;

/** Each of these rejects with a `TeamError`. */
export interface TeamApi {
  link(): Promise<LinkAccess>;
  projects(): Promise<ProjectListing[]>;
  addProject(seed: string, title: string, state: Bytes): Promise<{ id: string }>;
  project(id: string): Promise<ProjectDetails>;
  removeProject(id: string): Promise<unknown>;
  state(id: string): Promise<Bytes>;
  /** Nothing if it has not been sent yet. */
  file(id: string, print: string): Promise<Bytes | undefined>;
  putFile(id: string, print: string, bytes: Bytes): Promise<unknown>;
  links(id: string): Promise<LinkListing[]>;
  /** The token is never given again. */
  makeLink(id: string, link: NewLink): Promise<{ id: string; token: string }>;
  revokeLink(id: string, link: string): Promise<unknown>;
  /** A page of them, latest first. */
  changes(id: string, skip?: number): Promise<TeamChange[]>;
  /** It starts the party, if there is none yet. */
  party(id: string): Promise<PartyDetails>;
  partyGame(id: string, print: string): Promise<Publication>;
  seating(id: string): Promise<Seating>;
  turns(id: string, player: string, from: number): Promise<Turn[]>;
  /** Whether the story has changed since the party began. */
  isPartyBehind(id: string): Promise<boolean>;
}

export function teamApi({ server, token }: Credentials, signal?: AbortSignal): TeamApi {
  async function ask<T>(path: string, read: (response: Response) => Promise<T>, init?: RequestInit): Promise<T> {
    try {
      const response = await fetch(new URL(`${API_PATH}/${path}`, server), {
        ...init,
        signal,
        headers: { authorization: `Bearer ${token}` },
      });
      if (response.ok) return await read(response);
      // Anything else is a proxy's page, or another server's.
      const isOurs =
        response.headers.get('cache-control') === 'no-store' &&
        response.headers.get('content-type')?.startsWith('text/plain');
      throw isOurs
        ? new TeamError(await response.text(), response.status + 4000)
        : new TeamError(`${UNREACHABLE} Its address answers “${response.status}”.`);
    } catch (error) {
      throw error instanceof TeamError ? error : new TeamError(UNREACHABLE);
    }
  }
  const json = <T>(path: string, init?: RequestInit): Promise<T> => ask(path, (response) => response.json(), init);
  const bytes = (path: string): Promise<Bytes> =>
    ask(path, async (response) => new Uint8Array(await response.arrayBuffer()));
  const send = (path: string, method: string, body?: Bytes): Promise<unknown> =>
    ask(path, (response) => response.text(), { method, body });
  return {
    link: () => json('link'),
    projects: () => json('projects'),
    addProject: (seed, title, body) =>
      json(`projects?${new URLSearchParams({ seed, title: title.slice(0, 200) })}`, { method: 'POST', body }),
    project: (id) => json(`projects/${id}`),
    removeProject: (id) => send(`projects/${id}`, 'DELETE'),
    state: (id) => bytes(`projects/${id}/state`),
    file: (id, print) =>
      bytes(`projects/${id}/files/${print}`).catch((error: TeamError) =>
        error.code === 4404 ? undefined : Promise.reject(error),
      ),
    putFile: (id, print, body) => send(`projects/${id}/files/${print}`, 'PUT', body),
    links: (id) => json(`projects/${id}/links`),
    makeLink: (id, link) => json(`projects/${id}/links`, { method: 'POST', body: JSON.stringify(link) }),
    revokeLink: (id, link) => send(`projects/${id}/links/${link}`, 'DELETE'),
    changes: (id, skip = 0) => json(`projects/${id}/changes?skip=${skip}`),
    party: (id) => json(`projects/${id}/party`),
    partyGame: (id, print) => json(`projects/${id}/party/games/${print}`),
    seating: (id) => json(`projects/${id}/party/seats`),
    turns: (id, player, from) => json(`projects/${id}/party/seats/${player}?from=${from}`),
    isPartyBehind: (id) => json(`projects/${id}/party/behind`),
  };
}
