import * as v from 'valibot';
import type { Bytes } from './files';
import type { Format } from './format';

export const Id: v.GenericSchema<string> = v.pipe(v.string(), v.regex(/^[\w-]+$/));
/** Pairs of path and fingerprint. As an object's key, `__proto__` would be lost. */
const FileList = v.array(v.tuple([v.string(), Id]));

const Summary = v.object({
  title: v.string(),
  /** The story's own `id:`, by which tests and personal bests are known. */
  storyId: v.optional(v.string()),
  description: v.optional(v.string()),
  rooms: v.optional(v.number()),
  words: v.optional(v.number()),
});

const Project = v.object({
  id: Id,
  /** New with each save. A save names the one that it follows, so that none can overwrite another unseen. */
  revision: Id,
  name: v.optional(v.string()),
  summary: Summary,
  main: v.string(),
  files: FileList,
  created: v.number(),
  modified: v.number(),
  trashed: v.optional(v.number()),
  /** The digest of the files as they last left the browser whole, or came from outside it. */
  outsideCopy: v.optional(Id),
  /** When that was. Older records, and those from a backup, lack it. */
  outsideCopyTime: v.optional(v.number()),
  /** In older records: the last revision of which the story's own file, at least, was downloaded. */
  copiedOut: v.optional(Id),
});

/** Routine versions are thinned with age, safeguards are capped in number, and named ones stay. */
export const VERSION_KINDS = ['routine', 'safeguard', 'named'] as const;

const Version = v.object({
  id: Id,
  time: v.number(),
  label: v.string(),
  kind: v.picklist(VERSION_KINDS),
  main: v.string(),
  files: FileList,
});

const FolderLink = v.object({
  handle: v.custom<FileSystemDirectoryHandle>((value) => typeof (value as FileSystemHandle)?.name === 'string'),
  /** The files as they were when the folder and the project last agreed. */
  agreed: FileList,
});

/** What lets tabs merge. The project's files are the truth: a document that does not spell them out is not used. */
const Document = v.object({
  /** Documents merge only if they grew from one seed. */
  seed: Id,
  /** A Yjs update, laid out as `src/studio/document/shared-types.ts` says. */
  state: v.custom<Bytes>((value) => value instanceof Uint8Array),
});

export type DocumentRecord = v.InferOutput<typeof Document>;
export type Summary = v.InferOutput<typeof Summary>;
export type ProjectRecord = v.InferOutput<typeof Project>;
export type VersionRecord = v.InferOutput<typeof Version>;
export type FolderLink = v.InferOutput<typeof FolderLink>;

export const PROJECT: Format<ProjectRecord> = { schema: Project, migrations: [] };
export const VERSION: Format<VersionRecord> = { schema: Version, migrations: [] };
export const DOCUMENT: Format<DocumentRecord> = { schema: Document, migrations: [] };
export const FOLDER_LINK: Format<FolderLink> = { schema: FolderLink, migrations: [] };

/** With the last argument left out, each gives the prefix of all such keys. */
export const keyOf = {
  project: (id = ''): string => `project/${id}`,
  folder: (id = ''): string => `folder/${id}`,
  document: (id = ''): string => `document/${id}`,
  version: (project: string, id = ''): string => `version/${project}/${id}`,
  content: (project: string, fingerprint = ''): string => `content/${project}/${fingerprint}`,
};

/** `randomUUID` is missing on plain HTTP hosts. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}
