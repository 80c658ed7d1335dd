import * as v from 'valibot';
import { type Format, read, versionOf } from '../../storage/format';
import { type Database, SetupError } from './database';

/** The tables below, and the layout of the data folder. A change to either needs a migration. */
export const TEAM_DATA: Format<object> = { schema: v.object({}), migrations: [] };

/** Of several processes that start at once, one makes the tables. */
const TABLES = `do $$ begin
  perform pg_advisory_xact_lock(hashtext('fretboard'));
  if to_regclass('fretboard_format') is not null then return; end if;
  create table fretboard_projects (id text primary key, seed text not null, title text not null);
  create table fretboard_updates (
    seq bigserial primary key,
    project text not null references fretboard_projects on delete cascade,
    bytes bytea not null);
  create index on fretboard_updates (project);
  create table fretboard_files (
    project text not null references fretboard_projects on delete cascade,
    print text not null,
    bytes bytea not null,
    touched timestamptz not null default now(),
    primary key (project, print));
  create table fretboard_links (
    id text primary key,
    hash text not null unique,
    project text references fretboard_projects on delete cascade,
    parent text references fretboard_links on delete cascade,
    role text not null,
    label text not null,
    created float8 not null);
  create unique index on fretboard_links (role) where role = 'owner';
  create table fretboard_changes (
    id text primary key,
    project text not null references fretboard_projects on delete cascade,
    ended float8 not null,
    entry text not null);
  create index on fretboard_changes (project, ended);
  create table fretboard_parties (
    project text primary key references fretboard_projects on delete cascade,
    round text not null,
    print text not null,
    game bytea not null,
    progress text not null default '[]');
  create table fretboard_seats (
    id text primary key,
    project text not null references fretboard_parties on delete cascade,
    seat int not null,
    sitting serial,
    name text not null,
    held timestamptz not null,
    lines int not null default 0,
    standing text,
    unique (project, seat));
  create table fretboard_turns (
    player text not null references fretboard_seats on delete cascade,
    line int not null,
    entry text not null,
    primary key (player, line));
  create table fretboard_format as select ${versionOf(TEAM_DATA)} as version;
end $$`;

export async function prepareTables(database: Database): Promise<void> {
  await database.query(TABLES);
  const [stored] = await database.query('select version from fretboard_format');
  const reading = read(TEAM_DATA, stored);
  if (reading.fault) throw new SetupError(`The database ${reading.reason}. It has been left as it is.`);
}
