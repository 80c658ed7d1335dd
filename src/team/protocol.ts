import * as v from 'valibot';
import { withoutControls } from '../../engine/compiler/text/controls';
import { Id } from '../storage/records';
import { type Role, SHARED_ROLES } from './roles';

/** What the team server and its pages say to each other, besides Hocuspocus's own messages. */

/** Relative to the studio's page, so that a proxy can serve both under any path. */
export const API_PATH = 'team';
export const PLAY_PATH = 'play';
export const SOCKET_PATH = `${API_PATH}/sync`;

/** The codes with which the server closes a socket. Each comes with a sentence. */
export const REFUSALS = {
  malformed: 4400,
  /** The link is unknown, revoked or for another project. Trying again is of no use. */
  link: 4401,
  role: 4403,
  tooLarge: 4413,
  tooMany: 4429,
  unavailable: 4503,
} as const;

export type RefusalKind = keyof typeof REFUSALS;

const MOST_NAME_LETTERS = 60;

/** A person's name, a link's label or a title, on one line. */
export const Label: v.GenericSchema<string> = v.pipe(
  v.string(),
  v.transform((text) =>
    [
      ...withoutControls(text)
        .replace(/\p{Surrogate}/gu, '')
        .replace(/\s+/g, ' ')
        .trim(),
    ]
      .slice(0, MOST_NAME_LETTERS)
      .join(''),
  ),
);

/** Stands for a person who has given no name. */
export const NAMELESS = 'Someone';

export const PageMessage = v.variant('kind', [
  /** Sent before any change, and again when the name changes. */
  v.object({ kind: v.literal('hello'), name: Label, seed: Id }),
  /** Asks for word once all of this snapshot, in base 64, is stored. */
  v.object({ kind: v.literal('store'), ticket: v.number(), snapshot: v.string(), title: v.optional(Label) }),
]);

export type PageMessage = v.InferOutput<typeof PageMessage>;

export const ServerMessage = v.variant('kind', [
  v.object({ kind: v.literal('stored'), ticket: v.number() }),
  /** With no reason, the server has only to catch up, and has asked for what it lacks. */
  v.object({ kind: v.literal('unstored'), ticket: v.number(), reason: v.optional(v.string()) }),
]);

export type ServerMessage = v.InferOutput<typeof ServerMessage>;

export interface ProjectListing {
  readonly id: string;
  readonly title: string;
}

export interface ProjectDetails extends ProjectListing {
  /** Only documents that grew from it can be merged with the project's. */
  readonly seed: string;
  /** The fingerprints of the sounds, images and other files that the server holds. */
  readonly files: readonly string[];
}

/** What a token is. The owner's has no project. */
export interface LinkAccess {
  readonly role: Role;
  readonly project: string | undefined;
}

export const NewLink = v.object({ role: v.picklist(SHARED_ROLES), label: Label });

export type NewLink = v.InferOutput<typeof NewLink>;

export interface LinkListing extends NewLink {
  readonly id: string;
  readonly created: number;
  /** The link with which it was made, if not the owner's. It ends when that one does. */
  readonly parent: string | undefined;
}

/** What one person did to one part of a project, in one sitting. */
export interface TeamChange {
  readonly id: string;
  readonly author: string;
  readonly began: number;
  readonly ended: number;
  readonly kind: 'text' | 'file' | 'layout' | 'settings' | 'comment';
  /** For a text or a file. */
  readonly file?: string;
  /**
   * A top-level block of the story, or a file's fingerprint, and empty where there was none. What others typed in the
   * block meanwhile is left out. A change that is too long to keep has neither.
   */
  readonly before?: string;
  readonly after?: string;
}

export const CHANGES_PER_PAGE = 200;

/** A link carries its token in the fragment, which browsers send to nobody. */
export function linkFor(studio: string, role: Role, token: string): string {
  return new URL(role === 'play' ? `${PLAY_PATH}#${token}` : `./#team=${token}`, studio).href;
}

export const tokenInFragment = (fragment: string): string | undefined => /^#team=([\w-]+)/.exec(fragment)?.[1];
