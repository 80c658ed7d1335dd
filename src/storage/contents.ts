import { type Bytes, type Contents, type Files, fingerprint, manifestOf } from './files';
import { DamagedError, read } from './format';
import { keyOf, PROJECT, VERSION } from './records';
import type { Records } from './project-storage';

// A project and its versions list fingerprints, and each content is stored once for them all.

interface Listing {
  readonly main: string;
  readonly files: readonly (readonly [string, string])[];
}

/** Stores what is not stored yet, and gives the list for a record. */
export async function putContents(records: Records, project: string, files: Files): Promise<[string, string][]> {
  const stored = new Set(await records.keys(keyOf.content(project)));
  const missing = [...files.values()].filter((bytes) => !stored.has(keyOf.content(project, fingerprint(bytes))));
  await Promise.all(missing.map((bytes) => records.put(keyOf.content(project, fingerprint(bytes)), bytes)));
  return [...manifestOf(files)];
}

/** Gives nothing if the content is missing or is not what was stored. */
export async function getContent(records: Records, project: string, print: string): Promise<Bytes | undefined> {
  const bytes = await records.get(keyOf.content(project, print));
  return bytes instanceof Uint8Array && fingerprint(bytes as Bytes) === print ? (bytes as Bytes) : undefined;
}

/** `what` names the project or version in an error. Contents that are `known`, by fingerprint, are not read again. */
export async function getContents(
  records: Records,
  project: string,
  from: Listing,
  what: string,
  known?: Pick<Files, 'get'>,
): Promise<Contents> {
  const files = from.files.map(async ([path, print]): Promise<[string, Bytes]> => {
    const bytes = known?.get(print) ?? (await getContent(records, project, print));
    if (bytes) return [path, bytes];
    throw new DamagedError(`${what} is damaged: the stored copy of “${path}” cannot be read.`);
  });
  return { main: from.main, files: new Map(await Promise.all(files)) };
}

/** Deletes contents that nothing lists. A record that cannot be read might list any, so then all stay. */
export async function sweepContents(records: Records, project: string): Promise<void> {
  const versions = await Promise.all((await records.keys(keyOf.version(project))).map(records.get));
  const head = read(PROJECT, await records.get(keyOf.project(project)));
  const unused = new Set(await records.keys(keyOf.content(project)));
  for (const listing of [head, ...versions.map((version) => read(VERSION, version))]) {
    if (listing.fault) return;
    for (const [, print] of listing.value.files) unused.delete(keyOf.content(project, print));
  }
  await Promise.all([...unused].map(records.delete));
}
