import * as Y from 'yjs';
import type { Bytes } from '../storage/files';
import { newId } from '../storage/records';
import { sharedTypesOf } from '../studio/document/shared-types';
import { CHANGES_PER_PAGE, type ProjectDetails, type ProjectListing, type TeamChange } from '../team/protocol';
import type { Database } from './database/database';
import { NO_SUCH_PROJECT, refuse } from './refusal';

/**
 * A project is stored as a list of Yjs updates. Those merge in any order and any number of times, so processes that
 * add to it or compact it at once need no lock.
 */

const MOST_CHANGES = 5000;

export const listProjects = (database: Database): Promise<ProjectListing[]> =>
  database.query('select id, title from fretboard_projects order by title, id');

export async function projectDetails(database: Database, id: string): Promise<ProjectDetails> {
  const [found] = await database.query<ProjectDetails>(
    `select id, title, seed, array(select print from fretboard_files where project = $1) as files
     from fretboard_projects where id = $1`,
    [id],
  );
  return found ?? refuse('link', NO_SUCH_PROJECT);
}

export async function addProject(database: Database, seed: string, title: string, state: Uint8Array): Promise<string> {
  const id = newId();
  await database.query(
    `with added as (insert into fretboard_projects values ($1, $2, $3) returning id)
     insert into fretboard_updates (project, bytes) select id, $4 from added`,
    [id, seed, title, state],
  );
  return id;
}

export async function setTitle(database: Database, id: string, title: string): Promise<void> {
  await database.query('update fretboard_projects set title = $2 where id = $1', [id, title]);
}

export async function removeProject(database: Database, id: string): Promise<void> {
  await database.query('delete from fretboard_projects where id = $1', [id]);
}

export async function appendUpdate(database: Database, id: string, update: Uint8Array): Promise<void> {
  await database.query(
    'insert into fretboard_updates (project, bytes) select id, $2 from fretboard_projects where id = $1',
    [id, update],
  );
}

/** The project as stored, and the rows that it was read from. */
export async function loadDocument(database: Database, id: string): Promise<{ doc: Y.Doc; rows: string[] }> {
  const rows = await database.query<{ row: string; bytes: Uint8Array }>(
    'select seq::text as row, bytes from fretboard_updates where project = $1 order by seq',
    [id],
  );
  const doc = new Y.Doc();
  sharedTypesOf(doc);
  doc.transact(() => rows.forEach(({ bytes }) => Y.applyUpdate(doc, bytes)));
  return { doc, rows: rows.map(({ row }) => row) };
}

/** Joins the updates into one, and lets go of old history and of files that nothing lists. */
export async function compact(database: Database, id: string): Promise<void> {
  const { doc, rows } = await loadDocument(database, id);
  if (rows.length > 1)
    await database.query(
      `with joined as (delete from fretboard_updates where seq = any($3::text[]::bigint[]))
       insert into fretboard_updates (project, bytes) select id, $2 from fretboard_projects where id = $1`,
      [id, Y.encodeStateAsUpdate(doc), rows],
    );
  // A file is sent just before the change that lists it.
  await database.query(
    `delete from fretboard_files where project = $1 and print <> all($2::text[]) and touched < now() - interval '5 minutes'`,
    [id, [...sharedTypesOf(doc).others.values()]],
  );
  await database.query(
    `delete from fretboard_changes where id in
     (select id from fretboard_changes where project = $1 order by ended desc offset ${MOST_CHANGES})`,
    [id],
  );
}

export async function sizeOfFiles(
  database: Database,
  id: string,
  but: string,
): Promise<{ bytes: number; count: number }> {
  const [size = { bytes: 0, count: 0 }] = await database.query<{ bytes: number; count: number }>(
    'select coalesce(sum(length(bytes)), 0)::float8 as bytes, count(*)::int as count from fretboard_files where project = $1 and print <> $2',
    [id, but],
  );
  return size;
}

export async function putFile(database: Database, id: string, print: string, bytes: Uint8Array): Promise<void> {
  await database.query(
    `insert into fretboard_files (project, print, bytes) select id, $2, $3 from fretboard_projects where id = $1
     on conflict (project, print) do update set touched = now()`,
    [id, print, bytes],
  );
}

export async function getFile(database: Database, id: string, print: string): Promise<Bytes | undefined> {
  const [file] = await database.query<{ bytes: Uint8Array }>(
    'select bytes from fretboard_files where project = $1 and print = $2',
    [id, print],
  );
  return file && new Uint8Array(file.bytes);
}

/** Each is kept as JSON, which can hold any text. One that came to nothing is taken out. */
export async function saveChanges(database: Database, id: string, changes: readonly TeamChange[]): Promise<void> {
  const isVoid = ({ before, after }: TeamChange): boolean => before !== undefined && before === after;
  const kept = changes.filter((change) => !isVoid(change));
  await database.query(
    `with voided as (delete from fretboard_changes where id = any($5::text[]))
     insert into fretboard_changes select change.id, project.id, ended, entry
     from unnest($2::text[], $3::float8[], $4::text[]) as change (id, ended, entry), fretboard_projects as project where project.id = $1
     on conflict (id) do update set ended = excluded.ended, entry = excluded.entry`,
    [
      id,
      kept.map((change) => change.id),
      kept.map(({ ended }) => ended),
      kept.map((change) => JSON.stringify(change)),
      changes.filter(isVoid).map((change) => change.id),
    ],
  );
}

/** Latest first. */
export async function listChanges(database: Database, id: string, skip: number): Promise<TeamChange[]> {
  const rows = await database.query<{ entry: string }>(
    `select entry from fretboard_changes where project = $1 order by ended desc, id limit ${CHANGES_PER_PAGE} offset $2`,
    [id, skip],
  );
  return rows.map(({ entry }) => JSON.parse(entry));
}
