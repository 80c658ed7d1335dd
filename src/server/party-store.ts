import { createHash } from 'node:crypto';
import type { Progress } from '../../engine/playtest/remote-party';
import { MOST_SEATS } from '../../engine/steps/kinds';
import type { Bytes } from '../storage/files';
import { PARTY_LIMITS, type PartyDetails, type SeatListing, type Standing, type Turn } from '../team/party';
import type { Database } from './database/database';

/** A party's game, seats and transcripts. Each change is one statement, so that any number of processes can make them. */

/** A seat that is not renewed, because its process has died, is free after this. */
const HELD = `now() + interval '30 seconds'`;

export interface StoredParty extends PartyDetails {
  readonly progress: string;
  /** Someone has sat down. */
  readonly hasBegun: boolean;
}

export interface SeatHold {
  readonly seat: number;
  /** It stands for one connection's hold on the seat. */
  readonly sitting: number;
  readonly lines: number;
}

export async function partyOf(database: Database, project: string): Promise<StoredParty | undefined> {
  const [party] = await database.query<StoredParty>(
    `select round, print, progress, exists (select from fretboard_seats where project = $1) as "hasBegun"
     from fretboard_parties where project = $1`,
    [project],
  );
  return party;
}

export async function gameOf(database: Database, project: string, print: string): Promise<Bytes | undefined> {
  const [party] = await database.query<{ game: Uint8Array }>(
    'select game from fretboard_parties where project = $1 and print = $2',
    [project, print],
  );
  return party && new Uint8Array(party.game);
}

/** Unless `isAfresh`, a party that has begun is left alone. Those who are present keep their seats, and nothing else. */
export async function startParty(
  database: Database,
  project: string,
  { round, print }: PartyDetails,
  game: Uint8Array,
  isAfresh: boolean,
): Promise<void> {
  await database.query(
    `with emptied as (delete from fretboard_seats where $5 and project = $1 and held <= now()),
     kept as (update fretboard_seats set sitting = default, lines = 0, standing = null
       where $5 and project = $1 and held > now() returning id),
     forgotten as (delete from fretboard_turns where player in (select id from kept))
     insert into fretboard_parties (project, round, print, game) select id, $2, $3, $4 from fretboard_projects where id = $1
     on conflict (project) do update set round = $2, print = $3, game = $4, progress = default
     where $5 or (fretboard_parties.print <> $3 and not exists (select from fretboard_seats where project = $1))`,
    [project, round, print, game, isAfresh],
  );
}

/** The player's own seat, or else one that nobody has had, or else the longest empty. Nothing if the party is full. */
export async function takeSeat(
  database: Database,
  project: string,
  player: string,
  name: string,
): Promise<SeatHold | undefined> {
  const id = createHash('sha256').update(`${project} ${player}`).digest('hex');
  // Each try that fails has lost a seat to someone else, or has cleared one.
  for (let tries = 0; tries <= 2 * MOST_SEATS; tries++) {
    const [taken] = await database.query<SeatHold>(
      `with own as (update fretboard_seats set sitting = default, name = $3, held = ${HELD} where id = $1
         returning seat, sitting, lines),
       added as (insert into fretboard_seats (id, project, seat, name, held)
         select $1, $2, free, $3, ${HELD} from generate_series(1, ${MOST_SEATS}) as free
         where not exists (select from fretboard_seats where id = $1 or (project = $2 and seat = free))
         order by free limit 1 on conflict do nothing returning seat, sitting, lines)
       select * from own union all select * from added`,
      [id, project, name],
    );
    if (taken) return taken;
    if ((await heldSeats(database, project)).length >= MOST_SEATS) break;
    await database.query(
      `delete from fretboard_seats where held <= now() and (select count(*) from fretboard_seats where project = $1) >= ${MOST_SEATS}
       and id = (select id from fretboard_seats where project = $1 and held <= now() order by seat = 1, held limit 1)`,
      [project],
    );
  }
  return undefined;
}

export const heldSeats = (database: Database, project: string): Promise<{ seat: number; name: string }[]> =>
  database.query('select seat, name from fretboard_seats where project = $1 and held > now()', [project]);

/** False once the seat has gone to another page, or the party has started afresh. */
export async function renewSeat(database: Database, sitting: number): Promise<boolean> {
  const rows = await database.query(`update fretboard_seats set held = ${HELD} where sitting = $1 returning seat`, [
    sitting,
  ]);
  return rows.length > 0;
}

export async function leaveSeat(database: Database, sitting: number): Promise<void> {
  await database.query('update fretboard_seats set held = now() where sitting = $1', [sitting]);
}

/** Moves to seat 1, if the host is away. */
export async function takeHostSeat(database: Database, project: string, sitting: number): Promise<boolean> {
  await database.query('delete from fretboard_seats where project = $1 and seat = 1 and held <= now()', [project]);
  const moved = await database.query(
    `update fretboard_seats set seat = 1 where sitting = $2
     and not exists (select from fretboard_seats where project = $1 and seat = 1) returning seat`,
    [project, sitting],
  );
  return moved.length > 0;
}

export async function recordProgress(
  database: Database,
  sitting: number,
  progress: readonly Progress[],
): Promise<void> {
  await database.query(
    `update fretboard_parties set progress = $2
     where project = (select project from fretboard_seats where sitting = $1 and seat = 1)`,
    [sitting, JSON.stringify(progress)],
  );
}

/** Each is kept as JSON, which can hold any text. Lines that are there already stay as they are. */
export async function recordTurns(
  database: Database,
  sitting: number,
  turns: readonly Turn[],
  standing: Standing | undefined,
): Promise<void> {
  const lines = turns.map(({ line }) => line);
  await database.query(
    `with seat as (update fretboard_seats set lines = greatest(lines, $2), standing = coalesce($3, standing)
       where sitting = $1 returning id, lines - ${PARTY_LIMITS.turns} as first),
     dropped as (delete from fretboard_turns using seat where player = seat.id and line < first)
     insert into fretboard_turns select id, line, entry from seat, unnest($4::int[], $5::text[]) as turn (line, entry)
     where line >= first on conflict do nothing`,
    [
      sitting,
      Math.max(-1, ...lines) + 1,
      standing ? JSON.stringify(standing) : null,
      lines,
      turns.map((turn) => JSON.stringify(turn)),
    ],
  );
}

export async function listSeats(database: Database, project: string): Promise<SeatListing[]> {
  const rows = await database.query<Omit<SeatListing, 'standing'> & { standing: string | null }>(
    'select id, seat, name, lines, standing from fretboard_seats where project = $1 order by seat',
    [project],
  );
  return rows.map((row) => ({ ...row, standing: JSON.parse(row.standing ?? 'null') }));
}

export async function listTurns(database: Database, project: string, player: string, from: number): Promise<Turn[]> {
  const rows = await database.query<{ entry: string }>(
    `select entry from fretboard_turns join fretboard_seats on id = player
     where project = $1 and player = $2 and line >= $3 order by line`,
    [project, player, from],
  );
  return rows.map(({ entry }) => JSON.parse(entry));
}
